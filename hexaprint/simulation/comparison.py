"""Experiments side by side: curves of one length, and whether it is fair to compare them."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from hexaprint.base.errors import listed
from hexaprint.game.brain import brain_for
from hexaprint.game.rules import Rules
from hexaprint.simulation.arena import DRAWN, WON
from hexaprint.simulation.experiment import Results, quantile
from hexaprint.simulation.lesson import Opponents
from hexaprint.simulation.options import Experiment

_COVERED = 0.95  # of the runs that reach their goal: a few stragglers would flatten the curve


class Pairing(NamedTuple):
    """One learner against one Trainer, with the shares that it wins and draws in each game."""

    experiment: Experiment
    results: Results
    wins: list[float]
    draws: list[float]

    @property
    def name(self) -> str:
        return f"{self.experiment.learner} against {self.experiment.trainer}"

    def shares_in(self, games: range) -> tuple[float, float]:
        """The shares won and drawn in a block of games, which count from 1."""
        block = slice(games.start - 1, games.stop - 1)
        return fmean(self.wins[block]), fmean(self.draws[block])


def side_by_side(
    rules: Rules, finished: dict[Experiment, Results], watch: Callable[[range], Iterable[int]]
) -> list[Pairing]:
    """The experiments with their curves, which go on past the game limit if the runs did."""
    taken = (quantile(each.games_to_goal, _COVERED) for each in finished.values() if each.reached)
    games = max([rules.games, *taken])
    pairings = []
    for experiment, results in finished.items():
        wins, draws = _past_the_limit(rules, experiment, games, watch)
        tallies = results.wins + wins, results.draws + draws
        shares = ([count / results.runs for count in tally] for tally in tallies)
        pairings.append(Pairing(experiment, results, *shares))
    return pairings


def _past_the_limit(
    rules: Rules, experiment: Experiment, games: int, watch: Callable[[range], Iterable[int]]
) -> tuple[list[int], list[int]]:
    """Wins and draws in each later game. Runs stop at their goal, so this plays fresh ones."""
    if games == rules.games:
        return [], []
    opponents = Opponents(brain_for(rules), experiment)
    random = Random(experiment.seed).random
    tallies = {WON: [0] * games, DRAWN: [0] * games}
    for _ in watch(range(experiment.runs)):
        for game, result in zip(range(games), opponents.lesson(random), strict=False):
            if result in tallies:
                tallies[result][game] += 1
    return tallies[WON][rules.games :], tallies[DRAWN][rules.games :]


def unfairness(pairings: Sequence[Pairing]) -> str:
    """Why these learners cannot be compared as they are, or "" if they can."""
    tiles = {each.experiment.learner: each.results.tiles for each in pairings}
    if len(set(tiles.values())) == 1:
        return ""
    counts = listed([f"{learner} on {len(own):,}" for learner, own in tiles.items()], "and")
    return (
        f"These learners play on different numbers of tiles: {counts}. Matchboxes skip "
        "mirror-image openings, and fewer tiles are learned sooner by any rule. "
        "To compare the rules alone, add --mirrors folded."
    )
