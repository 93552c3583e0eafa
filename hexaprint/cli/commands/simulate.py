"""`hexaprint simulate`"""

import csv
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import asdict
from functools import partial
from io import StringIO
from pathlib import Path

from hexaprint.base.errors import HexaprintError
from hexaprint.base.files import NewFile, read_limited, write_files
from hexaprint.cli import simulation_report as report
from hexaprint.cli import terminal
from hexaprint.cli.settings import load_settings
from hexaprint.game.rules import Rules
from hexaprint.simulation.comparison import Pairing, side_by_side, unfairness
from hexaprint.simulation.experiment import Run, simulate
from hexaprint.simulation.options import Experiment, Goal, LearnerName, TrainerName

_HEADINGS = ("learner", "trainer", *Run._fields)
_MOST_ROWS = 1_000_000  # a spreadsheet holds few more
_LARGEST_CSV = 100_000_000


def run(arguments: Namespace) -> int:
    rules = load_settings(arguments).rules
    shared = arguments.opening, Goal(arguments.until), arguments.runs, arguments.seed
    experiments = [
        Experiment(TrainerName(trainer), LearnerName(learner), *shared)
        for learner in arguments.learner
        for trainer in arguments.trainer
    ]
    if arguments.csv:
        _check_csv(arguments.csv, len(experiments) * arguments.runs)
    table = StringIO()
    writer = csv.writer(table)
    writer.writerow(_HEADINGS)

    def add_row(experiment: Experiment, lesson: Run) -> None:
        writer.writerow([experiment.learner, experiment.trainer, *lesson])

    watch = terminal.progress("lessons")
    finished = {
        each: simulate(rules, each, watch=watch, record=arguments.csv and partial(add_row, each))
        for each in experiments
    }
    pairings = side_by_side(rules, finished, watch)
    caveat = unfairness(pairings)
    files = []
    if arguments.csv:
        files.append(NewFile(arguments.csv, table.getvalue().encode(), flag="--csv"))
    if arguments.plot:
        plot = _plot(rules, pairings, caveat, arguments.plot.suffix[1:].lower())
        files.append(NewFile(arguments.plot, plot, flag="--plot"))
    write_files(files)
    if arguments.json:
        objects = [_as_json(rules, each) for each in pairings]
        terminal.say_json(objects if len(objects) > 1 else objects[0])
        if caveat:
            terminal.note(caveat)
    else:
        lines = [*report.summary(rules, pairings), *filter(None, [caveat]), ""]
        terminal.say("\n".join([*lines, *report.curves(pairings)]))
    for file in files:
        terminal.note(f"wrote {file.path}")
    return 0


def _check_csv(path: Path, rows: int) -> None:
    if rows > _MOST_ROWS:
        raise HexaprintError(
            f"--csv holds at most {_MOST_ROWS:,} runs, and these are {rows:,}: use fewer --runs."
        )
    earlier = read_limited(path, _LARGEST_CSV, "100 MB") if path.is_file() else b""
    if earlier and not earlier.startswith(",".join(_HEADINGS).encode() + b"\r\n"):
        raise HexaprintError(f"{path} is not a table that simulate wrote: give --csv another name.")


def _as_json(rules: Rules, pairing: Pairing) -> dict[str, object]:
    results = pairing.results
    runs = results.runs
    return {
        "settings": {**pairing.experiment._asdict(), "rules": asdict(rules)},
        "runs": runs,
        "tiles": len(results.tiles),
        "graduated": results.graduates / runs,
        "reached": results.reached / runs,
        "games": {"mean": results.mean_games, "median": results.median_games},
        "still_beatable": results.still_beatable,
        "curve": pairing.wins,
        "draws": pairing.draws,
    }


def _plot(rules: Rules, pairings: Sequence[Pairing], caveat: str, file_format: str) -> bytes:
    # Only a plot needs the PDF libraries, which are slow to load.
    from hexaprint.cli.formats import picture_file
    from hexaprint.design.edition import edition_for
    from hexaprint.documents.picture import cropped
    from hexaprint.figures.plot import plot
    from hexaprint.settings.printing import Printing

    edition = edition_for(Rules(), Printing())  # for its look: these rules may be too big to print
    blocks = report.blocks_of(pairings[0])
    shares = {each.name: [sum(each.shares_in(games)) for games in blocks] for each in pairings}
    title = "Games that the robot wins" + " or draws" * (rules.stuck == "draws")
    tweaks = asdict(rules).items() - asdict(Rules()).items()
    named = ", ".join(f"{key}={value}" for key, value in sorted(tweaks)) or "standard rules"
    notes = [f"Each curve is the mean of {report.method(pairings[0])}, with {named}.", caveat]
    drawing = plot(edition, title, shares, blocks, list(filter(None, notes)))
    ends = (f"{name} goes from {each[0]:.0%} to {each[-1]:.0%}" for name, each in shares.items())
    description = " ".join([f"{title}: {'; '.join(ends)}.", *notes]).strip()
    return picture_file(cropped(edition, drawing, title, description), file_format)
