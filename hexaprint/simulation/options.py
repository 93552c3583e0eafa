"""What can be simulated, and the defaults. Every command imports this, so it must stay light."""

from enum import StrEnum
from typing import NamedTuple

MOST_RUNS = 1_000_000_000


class TrainerName(StrEnum):
    GREEDY = "greedy"
    RANDOM = "random"
    PERFECT = "perfect"
    READER = "reader"
    LEARNER = "learner"


class LearnerName(StrEnum):
    MAT = "mat"
    BEADS = "beads"
    REWARD = "reward"


class Goal(StrEnum):
    GRADUATED = "graduated"
    UNBEATABLE = "unbeatable"


class Experiment(NamedTuple):
    trainer: TrainerName = TrainerName.GREEDY
    learner: LearnerName = LearnerName.MAT
    opening: int | None = None  # the column of the Trainer's first move, from 1
    until: Goal = Goal.GRADUATED
    runs: int = 1_000
    seed: int = 0
