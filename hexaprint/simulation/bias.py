"""The lab's experiment: a robot trained on one opening, and then tested on two."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import cycle, islice
from math import fsum
from random import Random
from statistics import fmean
from typing import NamedTuple

from hexaprint.game.brain import brain_for
from hexaprint.game.rules import Rules
from hexaprint.simulation.arena import LOST, NO_TILE, START
from hexaprint.simulation.lesson import Opponents
from hexaprint.simulation.options import Experiment

TRAINING_GAMES = 6
TEST_GAMES = 3  # on each side
TEAMS = 7  # in a class
RUNS = 100 * TEAMS


class SideScores(NamedTuple):
    """A figure for the Trainer's left opening, and the same for the right one."""

    left: float
    right: float


class Bias(NamedTuple):
    """What a class can expect. A robot's score is the share of its games that it does not lose."""

    blank: float  # the score of a robot that has learned nothing, on either side
    trained: SideScores  # the mean scores after training on the left alone
    teams_with_gap: float  # the share whose robot passes more tests on the left
    classes_with_gap: float  # the same, with a class's tests pooled


@lru_cache(maxsize=4)
def bias(rules: Rules, runs: int = RUNS) -> Bias:
    """Trains robots on the left opening alone, and tests them as a class would."""
    lab = _Lab(rules)
    blank = lab.scores().left
    robots = [lab.trained_on([1]) for _ in range(runs)]
    gaps = [lab.tests_passed(robot.left) - lab.tests_passed(robot.right) for robot in robots]
    classes = [sum(gaps[start : start + TEAMS]) for start in range(0, runs, TEAMS)]
    return Bias(blank, _mean(robots), _share_above_zero(gaps), _share_above_zero(classes))


@lru_cache(maxsize=4)
def trained_on_every_opening(rules: Rules, runs: int = RUNS) -> SideScores:
    """The mean scores after as many games, with the Trainer's pawns opening in turn."""
    lab = _Lab(rules)
    return _mean([lab.trained_on(range(1, rules.columns + 1)) for _ in range(runs)])


def with_linked_mirrors(rules: Rules, runs: int = RUNS) -> SideScores:
    """The mean scores after training on the left, if each move is crossed off with its twin."""
    return bias(replace(rules, mirrors="linked"), runs).trained


def _mean(robots: Sequence[SideScores]) -> SideScores:
    return SideScores(*(fmean(scores) for scores in zip(*robots, strict=True)))


def _share_above_zero(gaps: Sequence[int]) -> float:
    return fmean(gap > 0 for gap in gaps)


class _Lab:
    """One robot, and a greedy Trainer who can be told which pawn to open with."""

    def __init__(self, rules: Rules) -> None:
        brain = brain_for(rules)
        self._columns = rules.columns
        self._opponents = Opponents(brain, Experiment())
        # Every arena of one game numbers its nodes alike, so a Trainer's replies can be swapped.
        self._replies = {
            column: Opponents(brain, Experiment(opening=column)).trainer.replies
            for column in range(1, rules.columns + 1)
        }
        self._random: Callable[[], float] = Random(0).random

    def trained_on(self, openings: Sequence[int]) -> SideScores:
        """Trains a blank robot with these columns opening in turn, and returns its scores."""
        games = self._opponents.lesson(self._random)
        for column in islice(cycle(openings), TRAINING_GAMES):
            self._opponents.trainer.replies.update(self._replies[column])
            next(games)
        return self.scores()

    def scores(self) -> SideScores:
        return SideScores(self._score(1), self._score(self._columns))

    def tests_passed(self, score: float) -> int:
        return sum(self._random() < score for _ in range(TEST_GAMES))

    def _score(self, opening: int) -> float:
        """The exact chance that the robot, as it stands, does not lose against this opening."""
        arena = self._opponents.arena
        live = self._opponents.robot.live
        replies = self._replies[opening]

        @cache
        def chance(node: int) -> float:
            if node < START:
                return node != LOST
            tile = arena.tile[node]
            if tile == NO_TILE:
                following = replies[node]
            else:
                following = [arena.after[node][move] for move in live[tile]] or [LOST]
            return fsum(map(chance, following)) / len(following)

        return chance(START)
