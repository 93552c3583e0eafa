"""What a teacher can expect in the room, simulated under the rules in force."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from hexaprint.game.brain import brain_for
from hexaprint.game.curve import CURVE_BLOCK
from hexaprint.game.rules import Rules
from hexaprint.simulation.experiment import Results, quantile, simulate
from hexaprint.simulation.options import Experiment

# The defaults of `hexaprint simulate`, so that a teacher can reproduce the figures.
_EXPERIMENT = Experiment()
_LOW_QUANTILE = 0.1
_HIGH_QUANTILE = 0.9
_SEATS = 4  # pupils who take turns as the Trainer
_CLEAR_LEAD = 1.1  # one seat's points, as a multiple of another's

PLAN = {"hook": 4, "demo": 6, "train": 24, "debrief": 8, "exit": 3}  # minutes
_SECONDS_A_MINUTE = 60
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
    training_seconds = PLAN["train"] * _SECONDS_A_MINUTE
    games_in_time = min(training_seconds // seconds_a_game, rules.games)
    first_seat = _mean_points(results, seat=0)
    last_seat = _mean_points(results, seat=_SEATS - 1)
    facts: dict[str, object] = {
        "runs": results.runs,
        "seed": _EXPERIMENT.seed,
        "minutes": sum(PLAN.values()),
        "seconds_a_game": seconds_a_game,
        "games_in_time": games_in_time,
        "first_loss": results.trainer_points[0] / results.runs,
        "graduated": results.graduates / results.runs,
        "in_time": _graduated_by(results, games_in_time),
        "linked_in_time": 0,
        "first_seat": first_seat,
        "last_seat": last_seat,
        "first_seat_leads": first_seat > last_seat * _CLEAR_LEAD,
    }
    if results.graduates:
        facts |= {
            "mean_games": results.mean_games,
            "quick": quantile(results.games_to_goal, _LOW_QUANTILE),
            "slow": quantile(results.games_to_goal, _HIGH_QUANTILE),
            "still_beatable": results.still_beatable,
        }
    if rules.mirrors == "separate":
        short = replace(rules, mirrors="linked", games=max(games_in_time, rules.streak))
        linked = simulate(short, _EXPERIMENT)
        facts["linked_in_time"] = _graduated_by(linked, games_in_time)
    return Forecast([_bar(tally) for tally in results.blocks], facts)


def _mean_points(results: Results, seat: int) -> float:
    return sum(results.trainer_points[seat::_SEATS]) / results.runs


def _graduated_by(results: Results, game: int) -> float:
    graduates = sum(runs for games, runs in results.games_to_goal.items() if games <= game)
    return graduates / results.runs


def _bar(tally: Counter[int]) -> Bar:
    mean = sum(wins * runs for wins, runs in tally.items()) / tally.total()
    return Bar(quantile(tally, _LOW_QUANTILE), mean, quantile(tally, _HIGH_QUANTILE))
