"""Gardner's machine: the tiles that need a matchbox, and the moves that need a bead."""

from dataclasses import replace

from hexaprint.game.board import Step
from hexaprint.game.brain import Brain, Tile
from hexaprint.game.graph import Position

Plays = dict[Position, list[Step]]


def every_play(brain: Brain) -> Plays:
    return {position: list(position.after) for position in brain.positions}


def matchbox_plays(brain: Brain) -> Plays:
    """The positions that the machine's games reach, and the moves allowed in each.

    While every move so far has been its own mirror image, only the left one of each mirror
    pair is allowed. A folded set needs no such rule.
    """
    if brain.rules.mirrors == "folded":
        return every_play(brain)
    plays: Plays = {}
    reached = {brain.start}
    symmetric = {brain.start}
    for position in brain.positions:
        if position not in reached:
            continue
        steps = list(position.after)
        if position in symmetric:
            mirror = position.board.mirrored_step
            steps = [step for step in steps if step <= mirror(step)]
            symmetric.update(position.after[step] for step in steps if step == mirror(step))
        plays[position] = steps
        reached.update(position.after[step] for step in steps)
    return plays


def matchboxes(brain: Brain) -> tuple[Tile, ...]:
    """The boxes as tiles with the mat's codes and letters, each move standing for one bead."""
    boxes = {}
    for position, allowed in matchbox_plays(brain).items():
        if position.is_tile:
            tile, steps = brain.tile_for(position)
            moves = (move for move, step in zip(tile.moves, steps, strict=True) if step in allowed)
            boxes[tile.code] = replace(tile, moves=tuple(moves))
    return tuple(boxes[tile.code] for tile in brain.tiles if tile.code in boxes)
