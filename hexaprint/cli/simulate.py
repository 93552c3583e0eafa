"""`hexaprint simulate`"""

from argparse import Namespace
from math import ceil

from hexaprint.cli import terminal
from hexaprint.cli.settings import load_settings
from hexaprint.game.rules import Rules
from hexaprint.simulation.experiment import MOST_REWARD_GAMES, Experiment, Results, simulate

_BAR = 50
_MOST_BARS = 40


def run(arguments: Namespace) -> int:
    rules = load_settings(arguments).rules
    experiment = Experiment(*(getattr(arguments, field) for field in Experiment._fields))
    results = simulate(rules, experiment, watch=terminal.progress("lessons"))
    if arguments.json:
        terminal.say_json(_as_json(results))
    else:
        terminal.say(
            "\n".join([*_summary(rules, experiment, results), "", *_curve(rules, results)])
        )
    return 0


def _as_json(results: Results) -> dict[str, object]:
    runs = results.runs
    return {
        "runs": runs,
        "graduated": results.graduates / runs,
        "reached": results.reached / runs,
        "games": {"mean": results.mean_games, "median": results.median_games},
        "still_beatable": results.still_beatable,
        "curve": [wins / runs for wins in results.wins],
        "draws": [draws / runs for draws in results.draws],
    }


def _summary(rules: Rules, experiment: Experiment, results: Results) -> list[str]:
    runs = results.runs
    goal = experiment.until
    opening = f", opening in column {experiment.opening}" * bool(experiment.opening)
    lines = [
        f"{terminal.counted(runs, 'lesson')}: a {experiment.learner} robot against the "
        f"{experiment.trainer} Trainer{opening} (seed {experiment.seed})",
        f"Graduated within {terminal.counted(rules.games, 'game')}: {results.graduates / runs:.1%}",
    ]
    if results.still_beatable is not None:
        lines.append(f"Graduates that could still lose: {results.still_beatable:.1%}")
    if results.reached:
        lines.append(
            f"Games until {goal}: mean {results.mean_games:.1f}, median {results.median_games:g}"
        )
    if goal == "unbeatable" and results.reached < runs:
        reason = "the Trainer could no longer win"
        if experiment.learner == "reward":
            reason += f", or {MOST_REWARD_GAMES:,} games were up"
        lines.append(f"Never unbeatable: {1 - results.reached / runs:.1%} ({reason})")
    return lines


def _curve(rules: Rules, results: Results) -> list[str]:
    step = ceil(rules.games / _MOST_BARS)
    lines = ["   Game  Robot wins" + " (#) and draws (=)" * any(results.draws)]
    for start in range(0, rules.games, step):
        wins = results.wins[start : start + step]
        draws = results.draws[start : start + step]
        won, drawn = (sum(games) / len(games) / results.runs for games in (wins, draws))
        name = f"{start + 1}-{start + len(wins)}" if len(wins) > 1 else f"{start + 1}"
        lines.append(f"{name:>7}  {won:4.0%} {'#' * round(won * _BAR)}{'=' * round(drawn * _BAR)}")
    return lines
