"""What a class can expect of the program, found by running the solution."""

from functools import cache
from random import Random
from statistics import fmean, median
from typing import Any, NamedTuple

from hexaprint.starter.files import solution

ROBOTS = 400
FEW_ROBOTS = 20  # for the results that take a search of each robot
LONG_TRAINING = 100  # games


class Forecast(NamedTuple):
    """A list of scores is for the left opening, the right one and the taller board."""

    curve: dict[str, float]  # the share of games won, by their numbers
    games_until_unbeatable: float  # the median
    duel_games: float
    unbeatable_after_duels: int  # of FEW_ROBOTS, as are the other counts
    blank_scores: list[float]
    mat_scores: list[float]
    weight_scores: list[float]
    unbeatable_weights: int
    unbeatable_after_long_left: int
    unbeatable_after_long_any: int


@cache
def forecast() -> Forecast:
    run: dict[str, Any] = {"__name__": "solution"}
    exec(solution(), run)  # a copy of its own, so that nobody else's dice are seeded
    run["random"] = Random(0)
    for name in ("legal_moves", "winner", "after", "features", "_tiles"):
        run[name] = cache(run[name])

    def unbeatable(weights: list[list[int]]) -> int:
        return sum(map(run["_is_unbeatable"], weights[:FEW_ROBOTS]))

    mats, weights = run["_trained"](ROBOTS, run["TRAINING_GAMES"], "left")
    duelists: list[list[object]] = [[] for _ in range(FEW_ROBOTS)]
    return Forecast(
        run["_curve"](ROBOTS // 4),
        median(run["_games_until_unbeatable"]([]) for _ in range(FEW_ROBOTS)),
        fmean(len(run["_duels"](mat)) for mat in duelists),
        sum(not run["can_beat"](run["START"], "T", mat) for mat in duelists),
        run["_scores"](run["choose"], [[]] * ROBOTS),
        run["_scores"](run["choose"], mats),
        run["_scores"](run["best_move"], weights),
        unbeatable(weights),
        unbeatable(run["_trained"](FEW_ROBOTS, LONG_TRAINING, "left")[1]),
        unbeatable(run["_trained"](FEW_ROBOTS, LONG_TRAINING, "any")[1]),
    )
