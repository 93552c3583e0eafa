"""The lesson plans' minutes, and how many games they leave time for."""

from collections.abc import Mapping, Sequence
from enum import Enum
from itertools import accumulate, pairwise
from math import ceil

from hexaprint.game.brain import Brain

Period = Mapping[str, int]  # minutes for each step, in order

PLAN: Period = {
    "hook": 2,
    "hand_out": 2,
    "practice": 3,
    "demo": 5,
    "train": 20,
    "tidy": 2,
    "debrief": 7,
    "exit": 4,
}
TWO_PERIODS: Sequence[Period] = (
    {"hook": 4, "hand_out": 3, "practice": 6, "demo": 7, "train": 22, "tidy": 3},
    {"hand_out": 3, "train": 18, "tidy": 3, "debrief": 10, "exit": 4, "worksheet": 7},
)
STEPS = (*PLAN, "worksheet")  # one period leaves the worksheet for later
# Between the opening question and the exit ticket, these are the numbered steps of the lab's sheet.
LAB_PLAN: Period = {
    "hook": 4,
    "predict": 2,
    "train": 12,
    "test": 10,
    "pool": 3,
    "explain": 4,
    "plan": 2,
    "real_ai": 4,
    "exit": 4,
}
CODE_PERIODS: Sequence[Period] = (
    {"recall": 10, "rules": 35},
    {"mat": 15, "verdict": 20, "duel": 10},
    {"weights": 33, "debrief": 12},
)

_SECONDS_A_MINUTE = 60


class Pace(Enum):
    """Estimated seconds for each robot move of the longest game."""

    SLOW = 40
    QUICK = 25


def clock(period: Period) -> dict[str, str]:
    """The minutes at which each step starts and ends, such as 12–32."""
    spans = pairwise(accumulate(period.values(), initial=0))
    return {step: f"{start}–{end}" for step, (start, end) in zip(period, spans, strict=True)}


def seconds_a_game(brain: Brain, pace: Pace) -> int:
    return pace.value * len(brain.turns)


def games_played(brain: Brain, pace: Pace, periods: Sequence[Period]) -> int:
    """How many games a table plays in these periods, if its robot does not graduate first."""
    seconds = sum(period["train"] for period in periods) * _SECONDS_A_MINUTE
    return min(seconds // seconds_a_game(brain, pace), brain.rules.games)


def minutes_to_limit(brain: Brain, pace: Pace) -> int:
    return ceil(brain.rules.games * seconds_a_game(brain, pace) / _SECONDS_A_MINUTE)
