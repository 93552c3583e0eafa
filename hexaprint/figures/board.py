"""A board with its pawns and arrows."""

from collections.abc import Mapping
from functools import cache

from hexaprint.design import icons
from hexaprint.design.theme import Palette
from hexaprint.game.board import EMPTY, Board, Step
from hexaprint.page.shapes import BLACK, WHITE, Box, Node, Point, Shape, joined, line, rectangle
from hexaprint.page.typeset import Style

_PAWN = 0.5  # of a square
_BARE_PAWN = 0.64  # on boards with no arrows to make room for

# An arrow's letter and tip, in squares across and forward from the pawn that moves.
_STRAIGHT = (0, 0.66), (0, 1.24)
_DIAGONAL = (0.44, 0.44), (0.83, 0.83)
# Crossing captures share their midpoint. Both pawns are blocked from stepping straight, so each
# letter drops into that free lane, and the arrows cross further on, clear of both letters.
_CROSSING = (0.16, 0.46), (0.8, 0.86)
_CROSSING_BOTH_WAYS = (0.215, 0.44), (0.8, 0.87)


@cache
def grid(palette: Palette, rows: int, columns: int, square: float, weight: float = 1) -> Box:
    width, height = columns * square, rows * square
    cells = [(r, c) for r in range(rows) for c in range(columns) if (r + c) % 2]
    tinted = joined(rectangle(c * square, r * square, square, square) for r, c in cells)
    lines = rectangle(0, 0, width, height)
    for r in range(1, rows):
        lines += line((0, r * square), (width, r * square))
    for c in range(1, columns):
        lines += line((c * square, 0), (c * square, height))
    ink = [Shape(rectangle(0, 0, width, height), WHITE)]
    if rows > 1:
        ink.append(Shape(tinted, palette.tint))
    return Box(width, height, [*ink, Shape(lines, stroke=BLACK, weight=weight)])


def centre(board: Board, index: int, square: float) -> Point:
    row, column = divmod(index, board.columns)
    return (column + 0.5) * square, (row + 0.5) * square


@cache
def _arrow(points: tuple[Point, ...], square: float, colour: str) -> list[Shape]:
    """Many tiles have the same arrow, and the PDF writer spells out each shape only once."""
    return icons.arrow(list(points), max(5.5, square * 0.225), max(2, square / 16), colour)


def draw_board(
    palette: Palette,
    board: Board,
    square: float,
    arrows: Mapping[Step, str] | None = None,
    letters: Style | None = None,
    colour: str | None = None,
) -> Box:
    """`arrows` gives each step's letter, which is drawn if there is a style for `letters`."""
    colour = colour or palette.accent
    base = grid(palette, len(board.rows), board.columns, square)
    shafts: list[Node] = []
    badges: list[Node] = []
    for step, letter in (arrows or {}).items():
        points = _route(board, step, square, arrows or {})
        shafts += _arrow(tuple(points), square, colour)
        if letters and letter:
            # A black-and-white printer halftones any other colour, which frays a small letter.
            badges.append(icons.badge(letter, letters, BLACK).centred_on(*points[1]))
    size = square * (_BARE_PAWN if arrows is None else _PAWN)
    pawns = [
        icons.pawn(side, size).centred_on(*centre(board, index, square))
        for index, side in enumerate(board.squares)
        if side != EMPTY
    ]
    return Box(base.width, base.height, [base, *shafts, *pawns, *badges])


def letter_centres(board: Board, square: float, arrows: Mapping[Step, str]) -> dict[str, Point]:
    return {letter: _route(board, step, square, arrows)[1] for step, letter in arrows.items()}


def _route(board: Board, step: Step, square: float, arrows: Mapping[Step, str]) -> list[Point]:
    x, y = centre(board, step.origin, square)
    across = step.target % board.columns - step.origin % board.columns
    forward = 1 if step.target > step.origin else -1
    shape = _DIAGONAL if across else _STRAIGHT
    if across and Step(step.origin + across, step.target - across) in arrows:
        both_ways = Step(step.origin, step.target - 2 * across) in arrows
        shape = _CROSSING_BOTH_WAYS if both_ways else _CROSSING
    return [(x, y), *((x + a * across * square, y + f * forward * square) for a, f in shape)]
