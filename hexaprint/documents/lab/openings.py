"""The Trainer's left and right openings, and the tiles that each can lead to."""

from typing import NamedTuple

from hexaprint.game.board import Step
from hexaprint.game.brain import Brain, Tile


class Opening(NamedTuple):
    step: Step
    tiles: list[Tile]  # all that can follow it, in the mat's order


def left_and_right(brain: Brain) -> tuple[Opening, Opening]:
    """The Trainer's left opening, and its right one.

    The Trainer must go first: no other rules leave the lab a gap to find.
    """
    left, *_, right = brain.start.after
    return _opening(brain, left), _opening(brain, right)


def _opening(brain: Brain, step: Step) -> Opening:
    met = {brain.start.after[step]}
    for position in brain.positions:  # each comes before those that it leads to
        if position in met:
            met.update(position.after.values())
    found = {brain.tile_for(position)[0] for position in met if position.is_tile}
    return Opening(step, [tile for tile in brain.tiles if tile in found])
