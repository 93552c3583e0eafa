"""The examples that pages picture: a short game, a roll of the die, and a resignation."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from hexaprint.game.board import Step
from hexaprint.game.brain import Brain, Move, Tile, move_code
from hexaprint.game.die import teaching_roll
from hexaprint.game.graph import Ending, Outcome, Position, ending_of

_FEWEST_TO_SKIP = 3  # moves on a tile that still needs a roll with one crossed off


class Ply(NamedTuple):
    """One side's move in a game."""

    position: Position
    step: Step
    tile: Tile | None = None  # on the robot's turns
    move: Move | None = None

    @property
    def is_flipped(self) -> bool:
        """Whether the tile shows the board's mirror image, as on a folded mat."""
        return self.tile is not None and self.tile.board != str(self.position.board)


class Example(NamedTuple):
    plies: tuple[Ply, ...]
    end: Position

    @property
    def is_loss(self) -> bool:
        return self.end.value is Outcome.TRAINER

    @property
    def logged(self) -> list[tuple[Tile, Move]]:
        return [(ply.tile, ply.move) for ply in self.plies if ply.tile and ply.move]

    @property
    def codes(self) -> list[str]:
        """The game's row of the Log."""
        return [move_code(tile.code, move.letter) for tile, move in self.logged]


class Count(NamedTuple):
    """A roll of the die, counted along a tile's live moves."""

    tile: Tile
    crossed: tuple[Move, ...]
    roll: int
    picked: Move

    @property
    def live(self) -> list[Move]:
        return [move for move in self.tile.moves if move not in self.crossed]


class DeadEnd(NamedTuple):
    """A tile whose every move loses, and the robot move before it that takes the blame."""

    tile: Tile
    earlier: Tile
    blamed: Move


class _Flaws(NamedTuple):
    """What makes a game a poor example, the worst first. Lower is better."""

    logs_one_code: bool  # it takes two to show what "the last code" means
    ends_stuck: bool
    plies: int
    flipped_tiles: int
    forced_moves: int
    most_letters: int  # with few, a roll goes around them
    earlier_losing_moves: int


def dead_end(brain: Brain) -> DeadEnd | None:
    """The earliest tile on which a robot can come to resign, or None if there is none."""
    for position in brain.positions:
        for ply in _plies(brain, position):
            if not (ply.tile and ply.move):
                continue
            for later in position.after[ply.step].after.values():
                if later.is_tile and later.value is Outcome.TRAINER:
                    tile, _ = brain.tile_for(later)
                    return DeadEnd(tile, earlier=ply.tile, blamed=ply.move)
    return None


def sample_move(brain: Brain) -> tuple[Tile, Move]:
    """The move that pictures and sentences use as their example of a code."""
    return example_game(brain).logged[-1]


def count_for(tile: Tile, picked: Move, sides: int, crossed: tuple[Move, ...] = ()) -> Count:
    """The count that teaches best how a roll picks this move."""
    live = [move for move in tile.moves if move not in crossed]
    return Count(tile, crossed, teaching_roll(live.index(picked) + 1, len(live), sides), picked)


def telling_move(game: Example) -> Ply:
    """The robot's latest move that needs a roll and no mirror, or else the nearest to that."""
    moves = [(ply, ply.tile) for ply in reversed(game.plies) if ply.tile]
    ply, _ = min(moves, key=lambda move: (move[0].is_flipped, len(move[1].moves) == 1))
    return ply


def count_past_a_cross(tile: Tile, picked: Move, sides: int) -> Count:
    """A count that picks this move, and skips a crossed-off losing one if that leaves a choice."""
    losing = tuple(move for move in tile.moves if move.losing and move != picked)
    return count_for(tile, picked, sides, losing[:1] if len(tile.moves) >= _FEWEST_TO_SKIP else ())


@lru_cache(maxsize=8)
def sample_count(brain: Brain) -> Count:
    """The count that pages use to teach the die.

    It skips a crossed-off A and goes around the letters, so that nobody learns that 1 means A.
    """

    def drawbacks(tile: Tile) -> tuple[int, ...]:
        losing = [move for move in tile.moves if move.losing]
        needs_no_roll = len(tile.moves) == 1
        has_too_few_to_skip = len(tile.moves) < _FEWEST_TO_SKIP
        has_nothing_to_cross = not losing
        leaves_a_live = not tile.moves[0].losing
        has_more_to_cross = len(losing) > 1
        return (
            needs_no_roll,
            has_too_few_to_skip,
            has_nothing_to_cross,
            leaves_a_live,
            has_more_to_cross,
            len(tile.moves),
        )

    tile = min(brain.tiles, key=drawbacks)
    crossed: tuple[Move, ...] = ()
    if len(tile.moves) >= _FEWEST_TO_SKIP:
        crossed = tuple(move for move in tile.moves if move.losing)[:1]
    picked = next(move for move in tile.moves if move not in crossed)
    return count_for(tile, picked, brain.rules.die, crossed)


@lru_cache(maxsize=8)
def example_game(brain: Brain) -> Example:
    """The game that pages picture. The robot loses it, unless the rules leave it no way to."""
    games = one_game_for_each_end(brain)
    losses = [game for game in games if game.is_loss]
    return min(losses or games, key=_flaws)


@lru_cache(maxsize=8)
def one_game_for_each_end(brain: Brain) -> tuple[Example, ...]:
    """For each final position, the first game that reaches it."""
    first_way_to: dict[Position, Ply] = {}
    for position in brain.positions:
        for ply in _plies(brain, position):
            first_way_to.setdefault(position.after[ply.step], ply)
    return tuple(_trace(end, first_way_to) for end in brain.positions if end.finished)


def _plies(brain: Brain, position: Position) -> Iterator[Ply]:
    if position.is_tile:
        tile, steps = brain.tile_for(position)
        for move, step in zip(tile.moves, steps, strict=True):
            yield Ply(position, step, tile, move)
    else:
        yield from (Ply(position, step) for step in position.after)


def _trace(end: Position, first_way_to: dict[Position, Ply]) -> Example:
    plies: list[Ply] = []
    position = end
    while ply := first_way_to.get(position):
        plies.insert(0, ply)
        position = ply.position
    return Example(tuple(plies), end)


def _flaws(game: Example) -> _Flaws:
    logged = game.logged
    return _Flaws(
        logs_one_code=len(logged) <= 1,
        ends_stuck=ending_of(game.end) is Ending.STUCK,
        plies=len(game.plies),
        flipped_tiles=sum(1 for ply in game.plies if ply.is_flipped),
        forced_moves=sum(1 for tile, _ in logged if len(tile.moves) == 1),
        earlier_losing_moves=sum(1 for _, move in logged[:-1] if move.losing),
        most_letters=max((len(tile.moves) for tile, _ in logged), default=0),
    )
