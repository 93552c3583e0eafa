"""What a teacher can expect in the room, simulated under the rules in force."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from random import Random
from typing import NamedTuple

from hexaprint.game.brain import Brain, brain_for
from hexaprint.game.curve import CURVE_BLOCK
from hexaprint.game.rules import Rules
from hexaprint.simulation.arena import LOST
from hexaprint.simulation.experiment import Results, quantile, simulate
from hexaprint.simulation.lesson import Opponents
from hexaprint.simulation.options import Experiment, TrainerName
from hexaprint.simulation.plans import (
    PLAN,
    TWO_PERIODS,
    Pace,
    Period,
    games_played,
    minutes_to_limit,
    seconds_a_game,
)

# The site takes the lesson's length from here.
__all__ = ["PLAN", "Bar", "Forecast", "Outlook", "forecast"]

# The defaults of `hexaprint simulate`, so that a teacher can reproduce the figures.
_EXPERIMENT = Experiment()
_LOW_QUANTILE = 0.1
_HIGH_QUANTILE = 0.9
_CLEAR_LEAD = 1.1  # one mean, as a multiple of another

# Every kit waits for the forecast, so its side figures come from fewer lessons.
_SIDE_RUNS = 150
_SIDE_STEP = 0.05  # what their shares are rounded to
_CLEAR_GAP = 0.15  # between two shares: more than so few lessons differ by chance


class Bar(NamedTuple):
    low: int
    mean: float
    high: int


class Outlook(NamedTuple):
    """How far tables of one pace get under one plan."""

    periods: int
    pace: Pace
    games: int
    graduated: float


class Forecast(NamedTuple):
    bars: list[Bar]  # games without a loss, in each block of games
    outlooks: list[Outlook]
    facts: dict[str, object]
    seed: int
    trainer_points: list[float]  # the mean for each game


class _Sample(NamedTuple):
    graduated: float
    crossed_off: float  # on the average mat


@lru_cache(maxsize=4)
def forecast(rules: Rules) -> Forecast:
    brain = brain_for(rules)
    results = simulate(rules, _EXPERIMENT, block=CURVE_BLOCK)

    def outlook(periods: Sequence[Period], pace: Pace) -> Outlook:
        games = games_played(brain, pace, periods)
        return Outlook(len(periods), pace, games, _graduated_by(results, games))

    outlooks = [outlook(periods, pace) for periods in ([PLAN], TWO_PERIODS) for pace in Pace]
    quick = outlook([PLAN], Pace.QUICK)
    facts = {
        "runs": results.runs,
        "side_runs": _SIDE_RUNS,
        "quick_games": quick.games,
        "quick_graduated": quick.graduated,
        "plays_on_day_two": _plays_on_day_two(brain, results),
        **_timing(brain),
        **_graduation(results),
        **_mat_reading(brain, quick),
        **_linking(rules, quick),
    }
    points = [total / results.runs for total in results.trainer_points]
    return Forecast(list(map(_bar, results.blocks)), outlooks, facts, _EXPERIMENT.seed, points)


def _plays_on_day_two(brain: Brain, results: Results) -> bool:
    """Whether some slow table has neither graduated nor reached the game limit on day one."""
    games = games_played(brain, Pace.SLOW, TWO_PERIODS[:1])
    return games < brain.rules.games and _graduated_by(results, games) < 1


def _timing(brain: Brain) -> dict[str, object]:
    slow = minutes_to_limit(brain, Pace.SLOW)
    quick = minutes_to_limit(brain, Pace.QUICK)
    return {
        "minutes": sum(PLAN.values()),
        "slow_seconds": seconds_a_game(brain, Pace.SLOW),
        "quick_seconds": seconds_a_game(brain, Pace.QUICK),
        "slow_minutes": slow,
        "quick_minutes": quick,
        "all_finish_early": slow < PLAN["train"],
        "quick_finish_early": quick < PLAN["train"],
    }


def _graduation(results: Results) -> dict[str, object]:
    facts: dict[str, object] = {
        "first_loss": results.trainer_points[0] / results.runs,
        "graduates": results.graduates,
        "graduated": results.graduates / results.runs,
        "beatable_graduates": results.beatable_graduates,
    }
    if results.graduates:
        facts |= {
            "mean_games": results.mean_games,
            "early": quantile(results.games_to_goal, _LOW_QUANTILE),
            "late": quantile(results.games_to_goal, _HIGH_QUANTILE),
        }
    return facts


def _mat_reading(brain: Brain, usual: Outlook) -> dict[str, object]:
    reader = _sample(brain, TrainerName.READER, usual.games)
    crossed_off = _sample(brain, _EXPERIMENT.trainer, usual.games).crossed_off
    return {
        "reader_graduated": _roughly(reader.graduated),
        "reader_slows": reader.graduated < usual.graduated - _CLEAR_GAP,
        "reader_crossed": round(reader.crossed_off),
        "usual_crossed": round(crossed_off),
        "reader_teaches_more": reader.crossed_off > max(crossed_off * _CLEAR_LEAD, crossed_off + 1),
    }


def _linking(rules: Rules, usual: Outlook) -> dict[str, object]:
    if rules.mirrors != "separate":
        return {"linking_helps": False}
    brain = brain_for(replace(rules, mirrors="linked"))
    graduated = _sample(brain, _EXPERIMENT.trainer, usual.games).graduated
    return {
        "linked_graduated": _roughly(graduated),
        "linking_helps": graduated > usual.graduated + _CLEAR_GAP,
    }


def _sample(brain: Brain, trainer: TrainerName, games: int) -> _Sample:
    """Lessons that stop as a team does: on graduating, or after this many games."""
    opponents = Opponents(brain, Experiment(trainer))
    random = Random(_EXPERIMENT.seed).random
    moves = sum(map(len, opponents.arena.blank))
    graduates = 0
    crossed_off = 0
    for _ in range(_SIDE_RUNS):
        streak = 0
        for result in islice(opponents.lesson(random), games):
            streak = 0 if result == LOST else streak + 1
            if streak == brain.rules.streak:
                graduates += 1
                break
        crossed_off += moves - sum(map(len, opponents.robot.live))
    return _Sample(graduates / _SIDE_RUNS, crossed_off / _SIDE_RUNS)


def _roughly(share: float) -> float:
    """Rounds a share, but never turns "a few" into "none", or "nearly all" into "all"."""
    rounded = round(share / _SIDE_STEP) * _SIDE_STEP
    return rounded if 0 < rounded < 1 else share


def _graduated_by(results: Results, game: int) -> float:
    graduates = sum(runs for games, runs in results.games_to_goal.items() if games <= game)
    return graduates / results.runs


def _bar(tally: Counter[int]) -> Bar:
    mean = sum(wins * runs for wins, runs in tally.items()) / tally.total()
    return Bar(quantile(tally, _LOW_QUANTILE), mean, quantile(tally, _HIGH_QUANTILE))
