"""What a teacher can expect in the room, simulated under the rules in force."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from hexaprint.game.brain import brain_for
from hexaprint.game.curve import CURVE_BLOCK
from hexaprint.game.rules import Rules
from hexaprint.simulation.experiment import Experiment, Results, quantile, simulate

# The defaults of `hexaprint simulate`, so that a teacher can reproduce the figures.
_EXPERIMENT = Experiment()
_LOW = 0.1
_HIGH = 0.9
_SEATS = 4
_CLEARLY_MORE = 1.1

PLAN = {"hook": 4, "demo": 6, "train": 24, "debrief": 8, "exit": 3}  # minutes
_SECONDS_A_TURN = 30  # an estimate, for each robot move of the longest game


class Bar(NamedTuple):
    low: int
    mean: float
    high: int


class Forecast(NamedTuple):
    bars: list[Bar]  # games without a loss, in each block of games
    facts: dict[str, object]


@lru_cache(maxsize=4)
def forecast(rules: Rules) -> Forecast:
    results = simulate(rules, _EXPERIMENT, block=CURVE_BLOCK)
    seconds_a_game = _SECONDS_A_TURN * len(brain_for(rules).turns)
    games_in_time = min(PLAN["train"] * 60 // seconds_a_game, rules.games)
    points = [sum(results.points[seat::_SEATS]) / results.runs for seat in range(_SEATS)]
    facts: dict[str, object] = {
        "runs": results.runs,
        "seed": _EXPERIMENT.seed,
        "minutes": sum(PLAN.values()),
        "seconds_a_game": seconds_a_game,
        "games_in_time": games_in_time,
        "first_loss": results.points[0] / results.runs,
        "graduated": results.graduates / results.runs,
        "in_time": _graduated_by(results, games_in_time),
        "linked_in_time": 0,
        "first_seat": points[0],
        "last_seat": points[-1],
        "first_seat_leads": points[0] > points[-1] * _CLEARLY_MORE,
    }
    if results.graduates:
        facts |= {
            "mean_games": results.mean_games,
            "quick": quantile(results.games_to_goal, _LOW),
            "slow": quantile(results.games_to_goal, _HIGH),
            "still_beatable": results.still_beatable,
        }
    if rules.mirrors == "separate":
        short = replace(rules, mirrors="linked", games=max(games_in_time, rules.streak))
        linked = simulate(short, _EXPERIMENT)
        facts["linked_in_time"] = _graduated_by(linked, games_in_time)
    return Forecast([_bar(tally) for tally in results.blocks], facts)


def _graduated_by(results: Results, game: int) -> float:
    return (
        sum(runs for games, runs in results.games_to_goal.items() if games <= game) / results.runs
    )


def _bar(tally: Counter[int]) -> Bar:
    mean = sum(wins * runs for wins, runs in tally.items()) / tally.total()
    return Bar(quantile(tally, _LOW), mean, quantile(tally, _HIGH))
