"""What `simulate` prints: a column of figures for each pairing, and the curves as text."""

from collections.abc import Iterator, Sequence
from math import ceil

from hexaprint.cli.terminal import counted
from hexaprint.game.curve import CURVE_BLOCK, game_blocks
from hexaprint.game.rules import Rules
from hexaprint.simulation.comparison import Pairing
from hexaprint.simulation.learners import LEARNERS
from hexaprint.simulation.options import Goal

_FULL_BAR = 50  # characters
_MOST_BLOCKS = 40
_COLUMN = 9  # characters


def blocks_of(pairing: Pairing) -> list[range]:
    games = len(pairing.wins)
    size = 1 if games <= _MOST_BLOCKS else CURVE_BLOCK * ceil(games / _MOST_BLOCKS / CURVE_BLOCK)
    return game_blocks(games, size)


def method(pairing: Pairing) -> str:
    """What all the pairings have in common."""
    experiment = pairing.experiment
    opening = f", opening in column {experiment.opening}" if experiment.opening else ""
    return f"{counted(experiment.runs, 'lesson')}{opening} (seed {experiment.seed})"


def summary(rules: Rules, pairings: Sequence[Pairing]) -> list[str]:
    columns = [_figures(rules, each) for each in pairings]
    rows = {name: [each[name] for each in columns] for name in columns[0]}
    width = max(map(len, rows))
    lines = [f"{name:<{width}}{_cells(cells)}" for name, cells in rows.items()]
    first = pairings[0]
    if first.experiment.until is Goal.UNBEATABLE:
        lines += dict.fromkeys(_why_given_up(pairings))
    return [method(first), *lines]


def _figures(rules: Rules, pairing: Pairing) -> dict[str, str]:
    experiment, results = pairing.experiment, pairing.results
    goal = experiment.until
    figures = {
        "Learner": (experiment.learner, ""),
        "Trainer": (experiment.trainer, ""),
        "Tiles in play": (len(results.tiles), ","),
        f"Graduated within {counted(rules.games, 'game')}": (
            results.graduates / results.runs,
            ".1%",
        ),
        "Graduates that could still lose": (results.still_beatable, ".1%"),
        f"Games until {goal}: mean": (results.mean_games, ".1f"),
        f"Games until {goal}: median": (results.median_games, "g"),
    }
    if goal is Goal.UNBEATABLE:
        figures["Never unbeatable"] = (1 - results.reached / results.runs, ".1%")
    return {
        name: "-" if value is None else format(value, form)
        for name, (value, form) in figures.items()
    }


def _why_given_up(pairings: Sequence[Pairing]) -> Iterator[str]:
    for each in pairings:
        if each.results.reached < each.results.runs:
            most_games = LEARNERS[each.experiment.learner].most_games
            also = f", or {most_games:,} games are up" if most_games else ""
            yield f"A {each.experiment.learner} run is given up once its Trainer cannot win{also}."


def curves(pairings: Sequence[Pairing]) -> list[str]:
    """The share won in each block of games: as bars for one pairing, and else as columns."""
    has_draws = any(any(each.draws) for each in pairings)
    if len(pairings) == 1:
        heading = "Robot wins (#) and draws (=)" if has_draws else "Robot wins"
    else:
        heading = f"Robot wins{'/draws' * has_draws}, in the same order"
    lines = [f"{'Game':>{_COLUMN}}  {heading}"]
    for games in blocks_of(pairings[0]):
        name = f"{games[0]}-{games[-1]}" if len(games) > 1 else str(games[0])
        shares = [each.shares_in(games) for each in pairings]
        if len(shares) == 1:
            ((won, drawn),) = shares
            bar = "#" * round(won * _FULL_BAR) + "=" * round(drawn * _FULL_BAR)
            lines.append(f"{name:>{_COLUMN}}  {won:4.0%} {bar}")
        else:
            cells = [f"{won:.0%}" + f"/{drawn:.0%}" * has_draws for won, drawn in shares]
            lines.append(_cells([name, *cells]))
    return lines


def _cells(cells: Sequence[str]) -> str:
    return "".join(f"{cell:>{_COLUMN}}" for cell in cells)
