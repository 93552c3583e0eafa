"""How the cards and the parts are shared out among the people in a room."""

from collections.abc import Sequence
from typing import NamedTuple

from hexaprint.figures.mat.bands import Band, bands_of
from hexaprint.game.brain import Brain

CROWDS = range(12, 61, 8)  # the numbers of people that the host's table has a column for
TRAINERS = 1
_MOST_GROUPS = 8  # that a host can keep in mind


class Deal(NamedTuple):
    """How many people have each part, besides the Trainer."""

    pawns: int  # 0 if too few would be left for the cards: chairs then wear the signs
    holders: list[int]  # in each group


def groups_of(brain: Brain) -> list[Band]:
    """The cards whose holders sit together: the mat's bands, or else each robot move's.

    No group spans two moves, so nobody has two cards to play in one game.
    """
    bands = [band for tiles in brain.turns for band in bands_of(tiles)]
    return bands if len(bands) <= _MOST_GROUPS else [Band((), tiles) for tiles in brain.turns]


def deal(groups: Sequence[Band], pawns: int, people: int) -> Deal:
    """Gives each group a holder, and each further one to the group with the most cards a head."""
    spare = people - TRAINERS - len(groups)
    if spare < pawns:
        pawns = 0
    holders = [1] * len(groups)
    for _ in range(spare - pawns):
        busiest = max(range(len(groups)), key=lambda at: len(groups[at].tiles) / holders[at])
        holders[busiest] += 1
    return Deal(pawns, holders)
