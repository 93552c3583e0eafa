"""What the starter's checks expect, worked out from the game and not from the solution."""

from collections.abc import Iterator
from dataclasses import replace

from hexaprint.game.board import Side, Step
from hexaprint.game.brain import Brain, Tile, brain_for, step_of
from hexaprint.game.graph import Ending, Outcome, Position, ending_of

TALL_ROWS = 4  # of the board that no robot trains on
_TALL_SAMPLE = 45  # one of so many of its positions is checked
_TRIAL_WEIGHTS = ((0, 0, 0, 0, 0), (-1, 0, -2, -6, -3), (2, 5, -1, -4, 1))
_TRIAL_SAMPLE = 9  # one of so many tiles is tried with each

_TileStep = tuple[Position, Step]


def features(position: Position, step: Step) -> list[int]:
    """The five things that the robot of weights knows about a move."""
    board = position.board
    following = board.after(step)
    replies = [reply.target for reply in following.steps(Side.TRAINER)]
    found = (
        board.is_capture(step),
        following.has_crossed(Side.ROBOT),
        0 < step.target % board.columns < board.columns - 1,
        any(target < board.columns for target in replies),
        step.target in replies,
    )
    return [int(each) for each in found]


def score(position: Position, step: Step, weights: tuple[int, ...]) -> int:
    return sum(w for w, has in zip(weights, features(position, step), strict=True) if has)


def tile_positions(brain: Brain) -> dict[Tile, Position]:
    """Each tile's position, in the mat's order."""
    found = {brain.tile_for(each)[0]: each for each in brain.positions if each.is_tile}
    return {tile: found[tile] for tile in brain.tiles}


def board_records(brain: Brain) -> Iterator[str]:
    """Every position and some of a taller board, as `_Case` in program.py reads them.

    A record is board|side|tile|winner|moves|verdicts. A move is two squares in hexadecimal, and
    for the robot also the level of mat from which it is crossed off, and its features. There is
    a verdict for each level: a blank mat, one that lacks a single essential X, and a full one.
    """
    tiles = tile_positions(brain)
    moves = {(at, step_of(move)): move for tile, at in tiles.items() for move in tile.moves}
    levels = {key: 1 for key, move in moves.items() if move.losing}
    *_, last_essential = (key for key, move in moves.items() if move.essential)
    levels[last_essential] = 2
    mats = [{key for key in levels if levels[key] <= level} for level in range(3)]
    verdicts = [_beatable(brain, mat) for mat in mats]
    codes = {position: tile.code for tile, position in tiles.items()}
    for position in brain.positions:
        digits = "".join(str(int(position in each)) for each in verdicts)
        yield _record(position, codes.get(position, ""), levels, digits)
    for position in brain_for(replace(brain.rules, rows=TALL_ROWS)).positions[::_TALL_SAMPLE]:
        yield _record(position, "", {}, "")


def weight_trials(brain: Brain) -> Iterator[tuple[object, ...]]:
    """A board, weights, its moves' scores, the best moves, and the weights once the first loses."""
    with_a_choice = [each for each in tile_positions(brain).values() if len(each.after) > 1]
    for offset, weights in enumerate(_TRIAL_WEIGHTS):
        for position in with_a_choice[offset::_TRIAL_SAMPLE]:
            scores = {step: score(position, step, weights) for step in position.after}
            best = [step for step in scores if scores[step] == max(scores.values())]
            lowered = [w - has for w, has in zip(weights, features(position, best[0]), strict=True)]
            pairs = [tuple(step) for step in best]
            yield position.board.squares, list(weights), list(scores.values()), pairs, lowered


def _beatable(brain: Brain, crossed: set[_TileStep]) -> set[Position]:
    """The positions from which the Trainer may yet beat a robot with this mat."""
    found: set[Position] = set()
    for position in reversed(brain.positions):
        live = [to for step, to in position.after.items() if (position, step) not in crossed]
        is_lost = position.value is Outcome.TRAINER if position.finished else not live
        if is_lost or found.intersection(live):
            found.add(position)
    return found


def _record(position: Position, code: str, levels: dict[_TileStep, int], verdicts: str) -> str:
    moves = []
    for step in position.after:
        facts = [levels.get((position, step), 0), *features(position, step)]
        digits = "".join(map(str, facts)) if position.is_tile else ""
        moves.append(f"{step.origin:x}{step.target:x}{digits}")
    # Once a pawn has crossed, it is a matter of taste whether the other side still has moves.
    listed = "-" if ending_of(position) is Ending.FAR_ROW else ",".join(moves)
    won = Side[position.value.name] if position.finished else ""
    return "|".join((position.board.squares, position.mover, code, won, listed, verdicts))
