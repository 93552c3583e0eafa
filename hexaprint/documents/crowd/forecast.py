"""The show's clock, and what the robot can be expected to do in that time."""

from dataclasses import replace
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from hexaprint.game.brain import Brain
from hexaprint.simulation.experiment import simulate
from hexaprint.simulation.options import Experiment

CHART_GAMES = 8
_SECONDS = {"welcome": 45, "first_game": 60, "cross_off": 15, "more_games": 135, "ending": 45}
_SECONDS_A_MOVE = 15  # an estimate, for each robot move of the longest game
_RUNS = 2_000
_CLEAR_RISE = 0.25  # in the chance of not losing, from the show's first game to its last


class Forecast(NamedTuple):
    """What comes of a Trainer who opens every game with the same pawn."""

    opening: int  # that pawn's column, from 1
    games: int  # that the show has time for
    chances: list[float]  # that the robot does not lose game 1, 2, ... of the chart

    @property
    def rise(self) -> float:
        return self.chances[self.games - 1] - self.chances[0]

    @property
    def shows_learning(self) -> bool:
        return self.rise >= _CLEAR_RISE


def start_times() -> list[str]:
    """When each part of the script starts, such as 1:45."""
    *starts, _ = accumulate(_SECONDS.values(), initial=0)
    return ["{}:{:02}".format(*divmod(start, 60)) for start in starts]


def forecast(brain: Brain) -> Forecast:
    """The forecast for the opening, left or middle, against which the robot improves most."""
    rules = replace(brain.rules, games=CHART_GAMES, streak=1)
    games = 1 + _SECONDS["more_games"] // (_SECONDS_A_MOVE * len(brain.turns))

    def against(opening: int) -> Forecast:
        results = simulate(rules, Experiment(opening=opening, runs=_RUNS))
        tallies = zip(results.wins, results.draws, strict=True)
        return Forecast(opening, games, [sum(tally) / _RUNS for tally in tallies])

    openings = range(1, ceil(rules.columns / 2) + 1)
    return max(map(against, openings), key=lambda each: each.rise)
