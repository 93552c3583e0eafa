"""A board with its pawns and arrows."""

from collections.abc import Mapping
from functools import cache
from math import sqrt

from hexaprint.design.art import icons
from hexaprint.design.theme import Palette
from hexaprint.game.board import EMPTY, Board, Step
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
_PAWN_BY_AN_ARROW = 0.54
_TILE_PAWN = 0.48  # smaller, to make room for letters
_USUAL_LETTER = 0.32  # its type size
_STEP_TIP = 1.14  # forward from the middle of the pawn that moves
_LETTERED_STEP_TIP = 0.78
# Across and forward from the middle of the pawn's square.
_STEP_LETTER = (0, 0.98)
_CAPTURE_LETTER = (0.76, 0.44)
# Two captures that cross leave no room beside them, so each starts at its letter.
_CROSSING_PAWN = (-0.11, -0.09)
_CROSSING_LETTER = (0.26, 0.19)
_CROSSING_TAIL = (0.34, 0.38)
_CROSSING_TIP = (0.9, 0.93)
_CROSSED_PAWN = (1.08, 1.1)  # the one that it takes
_ARROWHEAD = 0.26
_SHAFT = 1 / 14
_DOT = 1 / 36
# In points.
_SMALLEST_ARROWHEAD = 6
_THINNEST_SHAFT = 2
_SMALLEST_DOT = 1.1
_DOT_PITCH = 2.6  # times a dot's size
_HALO = 1  # of white around a letter that stands on the grid's lines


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
    size = _PAWN_BY_AN_ARROW if step else PAWN
    if step:
        tail = center(board, step.origin, square)
        ink += _arrow(tail, _tip(board, step, square, size, _STEP_TIP), square, palette.accent)
    places = {index: center(board, index, square) for index in range(len(board.squares))}
    return fixed(Box(base.width, base.height, [*ink, *_pawns(board, square * size, places)]))


def lettered_board(
    palette: Palette,
    board: Board,
    square: float,
    arrows: Arrows,
    letters: Style,
    colors: Mapping[str, str] | None = None,
) -> Box:
    """A tile's board, with no frame, and with a lettered arrow for each move.

    `colors` gives an arrow, by its letter, another color than the accent. Letters are always black:
    a black-and-white printer halftones any other color, and frays them.
    """
    base = _dotted_grid(palette, len(board.rows), board.columns, square)
    places = {index: center(board, index, square) for index in range(len(board.squares))}
    centers = letter_centers(board, square, arrows, letters.size)
    halos: list[Node] = []
    shafts: list[Node] = []
    names: list[Node] = []
    for step, letter in arrows.items():
        tail = center(board, step.origin, square)
        tip = _tip(board, step, square, _TILE_PAWN, _LETTERED_STEP_TIP)
        if _crosses_another(step, board, arrows):
            tail, tip = (_along(board, step, square, at) for at in (_CROSSING_TAIL, _CROSSING_TIP))
            for index, shares in (step.origin, _CROSSING_PAWN), (step.target, _CROSSED_PAWN):
                # A pawn that is crossed from both sides is moved both ways.
                (x, y), (from_x, from_y) = places[index], center(board, index, square)
                to_x, to_y = _along(board, step, square, shares)
                places[index] = x + to_x - from_x, y + to_y - from_y
        shafts += _arrow(tail, tip, square, (colors or {}).get(letter, palette.accent))
        name = label(letter, letters)
        names.append(name.centered_on(*centers[letter]))
        if _sideways(board, step):
            halos.append(_halo(name.width, name.height).centered_on(*centers[letter]))
    ink = [base, *halos, *shafts, *_pawns(board, square * _TILE_PAWN, places), *names]
    return fixed(Box(base.width, base.height, ink))


def letter_centers(board: Board, square: float, arrows: Arrows, size: float) -> dict[str, Point]:
    """Where each arrow's letter goes: at a step's tip, and beside a capture or at its tail."""
    across, forward = _CAPTURE_LETTER
    further = max(size / square - _USUAL_LETTER, 0) / 2  # for big letters on small squares
    beside = across + further, forward
    centers = {}
    for step, letter in arrows.items():
        capture = _CROSSING_LETTER if _crosses_another(step, board, arrows) else beside
        place = capture if _sideways(board, step) else _STEP_LETTER
        centers[letter] = _along(board, step, square, place)
    return centers


def _along(board: Board, step: Step, square: float, shares: Point) -> Point:
    """The point that is so far across and forward from the middle of a robot pawn's square."""
    x, y = center(board, step.origin, square)
    across, forward = shares
    return x + _sideways(board, step) * across * square, y + forward * square


def _sideways(board: Board, step: Step) -> int:
    """The columns that a step moves across: 1 to the right, -1 to the left, or 0."""
    return step.target % board.columns - step.origin % board.columns


def _crosses_another(step: Step, board: Board, arrows: Arrows) -> bool:
    across = _sideways(board, step)
    return across != 0 and Step(step.origin + across, step.target - across) in arrows


def _pawns(board: Board, size: float, places: Mapping[int, Point]) -> list[Box]:
    return [
        icons.pawn(side, size).centered_on(*places[index])
        for index, side in enumerate(board.squares)
        if side != EMPTY
    ]


def _tip(board: Board, step: Step, square: float, pawn: float, step_tip: float) -> Point:
    """An arrow's tip: in an empty square, or at the edge of the pawn that it takes."""
    x, y = center(board, step.origin, square)
    across = _sideways(board, step)
    forward = 1 if step.target > step.origin else -1
    reach = 1 - pawn / 2 / sqrt(2) if across else step_tip
    return x + across * reach * square, y + forward * reach * square


@cache
def _arrow(tail: Point, tip: Point, square: float, color: str) -> list[Shape]:
    """An arrow's shapes. They are cached, so that the PDF holds each arrow only once."""
    head = max(_SMALLEST_ARROWHEAD, square * _ARROWHEAD)
    return icons.arrow([tail, tip], head, max(_THINNEST_SHAFT, square * _SHAFT), color)


@cache
def _halo(width: float, height: float) -> Box:
    width, height = width + 2 * _HALO, height + 2 * _HALO
    return Box(width, height, [Shape(rectangle(0, 0, width, height, 2 * _HALO), WHITE)])
