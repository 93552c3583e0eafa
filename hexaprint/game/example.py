"""The example game that the full rules picture: a short one that ends in a cross-off."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from hexaprint.game.board import Side, Step
from hexaprint.game.brain import Brain, Move, Tile
from hexaprint.game.graph import Outcome, Position, is_stuck


class Ply(NamedTuple):
    position: Position
    step: Step
    tile: Tile | None = None  # on the robot's turns
    move: Move | None = None


class Example(NamedTuple):
    plies: tuple[Ply, ...]
    end: Position

    @property
    def logged(self) -> list[tuple[Tile, Move]]:
        return [(ply.tile, ply.move) for ply in self.plies if ply.tile and ply.move]


class DeadEnd(NamedTuple):
    """A tile whose every move loses, and the robot move before it that takes the blame."""

    tile: Tile
    earlier: Tile
    blamed: Move


def dead_end(brain: Brain) -> DeadEnd | None:
    found = (
        DeadEnd(brain.tile_for(later)[0], ply.tile, ply.move)
        for position in brain.positions
        for ply in _plies(brain, position)
        if ply.tile and ply.move
        for later in position.after[ply.step].after.values()
        if later.is_tile and later.value is Outcome.TRAINER
    )
    return next(found, None)


def sample_move(brain: Brain) -> tuple[Tile, Move]:
    """The move that pictures and sentences use as their example of a code."""
    example = example_game(brain)
    return example.logged[-1] if example else (brain.tiles[0], brain.tiles[0].moves[0])


@lru_cache(maxsize=8)
def example_game(brain: Brain) -> Example | None:
    """None under rules in which a blank robot cannot lose."""
    losses = [p for p in brain.positions if p.finished and p.value is Outcome.TRAINER]
    if not losses:
        return None
    before: dict[Position, list[Ply]] = {}
    for position in brain.positions:
        for ply in _plies(brain, position):
            before.setdefault(position.after[ply.step], []).append(ply)
    return min((_trace(end, before) for end in losses), key=lambda game: _flaws(brain, game))


def _plies(brain: Brain, position: Position) -> Iterator[Ply]:
    if position.is_tile:
        tile, steps = brain.tile_for(position)
        for move, step in zip(tile.moves, steps, strict=True):
            yield Ply(position, step, tile, move)
    else:
        yield from (Ply(position, step) for step in position.after)


def _trace(end: Position, before: dict[Position, list[Ply]]) -> Example:
    plies: list[Ply] = []
    position = end
    while position in before:
        plies.insert(0, before[position][0])
        position = plies[0].position
    return Example(tuple(plies), end)


def _flaws(brain: Brain, game: Example) -> tuple[int, ...]:
    """Lower is better. Two codes show what "the last code" means; a flipped tile would confuse."""
    turns = [ply for ply in game.plies if ply.position.mover is Side.ROBOT]
    return (
        len(turns) < 2,
        is_stuck(game.end),
        len(game.plies),
        sum(ply.tile is not None and ply.tile.board != str(ply.position.board) for ply in turns),
        sum(len(tile.moves) == 1 for tile, _ in game.logged),
        sum(move.losing for _, move in game.logged[:-1]),
    )
