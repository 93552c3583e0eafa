"""What the code lab's documents may say of the program, all of it from the game."""

from typing import NamedTuple

from hexaprint.design.edition import Edition
from hexaprint.game.brain import Brain, Tile
from hexaprint.game.graph import Outcome, Position
from hexaprint.page.fit import DoesNotFitError
from hexaprint.starter import SOLUTION, STARTER, program
from hexaprint.starter.expected import TALL_ROWS, features, score, tile_positions
from hexaprint.starter.files import objection_to

_EXAMPLE_WEIGHTS = (0, 0, -1, -2, -2)


class Example(NamedTuple):
    tile: Tile
    position: Position


def first_tile(brain: Brain) -> Example:
    return Example(*next(iter(tile_positions(brain).items())))


def fork(brain: Brain) -> Example:
    """A tile with two moves: one wins at once, and the other loses."""

    def is_fork(position: Position) -> bool:
        ends = {(each.finished, each.value) for each in position.after.values()}
        return len(position.after) == 2 and ends == {
            (True, Outcome.ROBOT),
            (False, Outcome.TRAINER),
        }

    return next(Example(*each) for each in tile_positions(brain).items() if is_fork(each[1]))


def code_facts(edition: Edition) -> dict[str, object]:
    """The variables of the code lab's templates. Rules that the starter refuses are refused."""
    if objection := objection_to(edition.rules):
        raise DoesNotFitError(objection)
    tile, position = first_tile(edition.brain)
    forked = fork(edition.brain).tile
    moves = [
        {
            "letter": move.letter,
            "pair": str(tuple(step)).replace(" ", "\N{NO-BREAK SPACE}"),
            "features": features(position, step),
            "score": score(position, step, _EXAMPLE_WEIGHTS),
        }
        for move, step in zip(tile.moves, position.after, strict=True)
    ]
    return {
        "starter": STARTER,
        "solution": SOLUTION,
        "nodes": _nodes(edition.brain.start),
        "tall_rows": TALL_ROWS,
        "training_games": program.TRAINING_GAMES,
        "tile": tile.code,
        "board": position.board.squares,
        "tile_moves": moves,
        "weights": _EXAMPLE_WEIGHTS,
        "fork": forked.code,
        "fork_loser": next(move.letter for move in forked.moves if move.losing),
    }


def _nodes(position: Position) -> int:
    return 1 + sum(map(_nodes, position.after.values()))
