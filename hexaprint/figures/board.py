"""A board with its pawns and arrows."""

from collections.abc import Mapping
from functools import cache
from math import sqrt
from typing import NamedTuple

from hexaprint.design.art import icons
from hexaprint.design.theme import Palette
from hexaprint.game.board import EMPTY, Board, Side, Step
from hexaprint.page.mirror import fixed
from hexaprint.page.shapes import (
    BLACK,
    WHITE,
    Box,
    Node,
    Point,
    Shape,
    joined,
    rectangle,
    rulings,
)
from hexaprint.page.typeset import Style, label

Arrows = Mapping[Step, str]  # each step's letter

# These are shares of a square.
PAWN = 0.64
_TILE_PAWNS = {Side.ROBOT: 0.5, Side.TRAINER: 0.54}  # smaller, to make room for letters
_PAWN_WITH_TWO_LETTERS = 0.74
_STEP_TIP = 1.14  # forward from the middle of the pawn that moves
_LETTERED_STEP_TIP = 0.86
_STEP_LETTER = 1.09
_CAPTURE_LETTER = 0.44  # both forward and across
_ARROWHEAD = 0.21
_SHAFT = 1 / 16
_DOT = 1 / 36
# These are shares of the letters' type size.
_PLATE_RADIUS = 0.3
_PAIR_OFFSET = 0.34
# In points.
_SMALLEST_ARROWHEAD = 5.5
_THINNEST_SHAFT = 2
_SMALLEST_DOT = 1.1
_DOT_PITCH = 2.6  # times a dot's size


class LetterRoom(NamedTuple):
    """The room that a board gives to a capture's letter."""

    plate: float = 1.12  # as a share of the type size
    pawn: float = _TILE_PAWNS[Side.TRAINER]  # with the letter inside, as a share of a square


USUAL_ROOM = LetterRoom()


def _checkers(palette: Palette, rows: int, columns: int, square: float) -> list[Shape]:
    if rows == 1 or palette.tint == WHITE:
        return []
    cells = [(r, c) for r in range(rows) for c in range(columns) if (r + c) % 2]
    squares = joined(rectangle(c * square, r * square, square, square) for r, c in cells)
    return [Shape(squares, palette.tint)]


@cache
def grid(palette: Palette, rows: int, columns: int, square: float, weight: float = 1) -> Box:
    width, height = columns * square, rows * square
    frame = rectangle(0, 0, width, height)
    lines = Shape(frame + rulings(rows, columns, square, square), stroke=BLACK, weight=weight)
    ink = [Shape(frame, WHITE), *_checkers(palette, rows, columns, square), lines]
    return fixed(Box(width, height, ink))


@cache
def _dotted_grid(palette: Palette, rows: int, columns: int, square: float) -> Box:
    """A grid with no frame, in dots, which cannot be taken for an arrow's shaft."""
    dot = max(_SMALLEST_DOT, square * _DOT)
    dots = (0, round(dot * _DOT_PITCH, 2))
    lines = Shape(rulings(rows, columns, square, square), stroke=BLACK, weight=dot, dash=dots)
    ink = [*_checkers(palette, rows, columns, square), lines]
    return Box(columns * square, rows * square, ink)


def center(board: Board, index: int, square: float) -> Point:
    row, column = divmod(index, board.columns)
    return (column + 0.5) * square, (row + 0.5) * square


def draw_board(palette: Palette, board: Board, square: float, step: Step | None = None) -> Box:
    """A board as it stands on the table, with an arrow for the step about to be played."""
    base = grid(palette, len(board.rows), board.columns, square)
    ink: list[Node] = [base]
    sizes = dict.fromkeys(range(len(board.squares)), PAWN)
    if step:
        ink += _arrow(*_arrow_ends(board, step, square, sizes, _STEP_TIP), square, palette.accent)
    return fixed(Box(base.width, base.height, [*ink, *_pawns(board, square, sizes)]))


def lettered_board(
    palette: Palette,
    board: Board,
    square: float,
    arrows: Arrows,
    letters: Style,
    colors: Mapping[str, str] | None = None,
    room: LetterRoom = USUAL_ROOM,
) -> Box:
    """A tile's board, with no frame, and with a lettered arrow for each move.

    `colors` gives an arrow, by its letter, another color than the accent. Letters are always black:
    a black-and-white printer halftones any other color, and frays them.
    """
    base = _dotted_grid(palette, len(board.rows), board.columns, square)
    sizes = _pawn_sizes(board)
    for step in arrows:
        if _shares_its_target(step, board, arrows):
            sizes[step.target] = _PAWN_WITH_TWO_LETTERS
        elif _crosses_another(step, board, arrows):
            sizes[step.target] = room.pawn
    centers = letter_centers(board, square, arrows, letters.size)
    shafts: list[Node] = []
    names: list[Node] = []
    for step, letter in arrows.items():
        color = (colors or {}).get(letter, palette.accent)
        shafts += _arrow(
            *_arrow_ends(board, step, square, sizes, _LETTERED_STEP_TIP), square, color
        )
        if _sideways(board, step) and not _crosses_another(step, board, arrows):
            plate = _letter_plate(letters.size, room.plate, color)
            names.append(plate.centered_on(*centers[letter]))
        names.append(label(letter, letters).centered_on(*centers[letter]))
    ink = [base, *shafts, *_pawns(board, square, sizes), *names]
    return fixed(Box(base.width, base.height, ink))


def letter_centers(board: Board, square: float, arrows: Arrows, size: float) -> dict[str, Point]:
    """Where each arrow's letter goes: at a forward arrow's tip, or on a capture's shaft.

    Two captures that cross share their middle, so each letter is in the pawn that it takes.
    """
    centers = {}
    for step, letter in arrows.items():
        x, y = center(board, step.origin, square)
        across = _sideways(board, step)
        if not across:
            y += _STEP_LETTER * square
        elif _crosses_another(step, board, arrows):
            x, y = center(board, step.target, square)
            if _shares_its_target(step, board, arrows):
                x -= across * _PAIR_OFFSET * size
        else:
            x += across * _CAPTURE_LETTER * square
            y += _CAPTURE_LETTER * square
        centers[letter] = x, y
    return centers


def _sideways(board: Board, step: Step) -> int:
    """The columns that a step moves across: 1 to the right, -1 to the left, or 0."""
    return step.target % board.columns - step.origin % board.columns


def _crosses_another(step: Step, board: Board, arrows: Arrows) -> bool:
    across = _sideways(board, step)
    return across != 0 and Step(step.origin + across, step.target - across) in arrows


def _shares_its_target(step: Step, board: Board, arrows: Arrows) -> bool:
    """Whether crossing arrows come at one pawn from both sides, as only wide boards allow."""
    crossing = [s for s in arrows if s.target == step.target and _crosses_another(s, board, arrows)]
    return len(crossing) > 1


def _pawn_sizes(board: Board) -> dict[int, float]:
    return {index: _TILE_PAWNS[side] for side in Side for index in board.pawns(side)}


def _pawns(board: Board, square: float, sizes: Mapping[int, float]) -> list[Box]:
    return [
        icons.pawn(side, square * sizes[index]).centered_on(*center(board, index, square))
        for index, side in enumerate(board.squares)
        if side != EMPTY
    ]


def _arrow_ends(
    board: Board, step: Step, square: float, sizes: Mapping[int, float], step_tip: float
) -> tuple[Point, Point]:
    """An arrow's tail, in its pawn, and its tip, in an empty square or at the pawn taken."""
    x, y = center(board, step.origin, square)
    across = _sideways(board, step)
    forward = 1 if step.target > step.origin else -1
    reach = 1 - sizes[step.target] / 2 / sqrt(2) if across else step_tip
    return (x, y), (x + across * reach * square, y + forward * reach * square)


@cache
def _arrow(tail: Point, tip: Point, square: float, color: str) -> list[Shape]:
    """An arrow's shapes. They are cached, so that the PDF holds each arrow only once."""
    head = max(_SMALLEST_ARROWHEAD, square * _ARROWHEAD)
    return icons.arrow([tail, tip], head, max(_THINNEST_SHAFT, square * _SHAFT), color)


@cache
def _letter_plate(type_size: float, share: float, color: str) -> Box:
    """The small white plate that keeps a letter clear of its arrow's shaft."""
    side = type_size * share
    outline = rectangle(0, 0, side, side, type_size * _PLATE_RADIUS)
    return Box(side, side, [Shape(outline, WHITE, color)])
