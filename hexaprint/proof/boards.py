"""Recognises a board, its pawns and its lettered arrows among a page's marks."""

import re
from collections import defaultdict
from collections.abc import Sequence
from enum import Enum, auto
from math import dist
from typing import NamedTuple

from hexaprint.game.board import EMPTY, Board, Side
from hexaprint.proof.ink import (
    EDGE,
    LINE,
    RECTANGLE,
    TRIANGLE,
    Area,
    Mark,
    Outline,
    Point,
    Word,
    distance_to_line,
    is_dark,
)

LETTER = re.compile("[A-Z]")
UNCLEAR = "?"  # in place of a letter, where there is none or there are several
_OFF_BOARD = -1

# In points.
_ROUNDING = 0.01  # of the coordinates in a file
_RULING_SHORTFALL = 0.1  # from the frame's full width or height
_RULING_DRIFT = 0.2  # from where equal squares would put it
_THINNEST_ARROW = 1.5

# As shares of a square's side.
_OFF_CENTRE = 0.15  # further out, a pawn is not clearly on its square
_NARROWEST_PAWN = 0.4
_WIDEST_PAWN = 0.7
_WIDEST_DISC = 0.5
_LETTER_FROM_SHAFT = 0.1
_HEAD_FROM_SHAFT = 0.025


class _Kind(Enum):
    """What a mark on a board is."""

    ROBOT = auto()
    FACE = auto()
    TRAINER = auto()
    SHAFT = auto()
    HEAD = auto()
    DISC = auto()  # behind a letter
    LETTER = auto()
    BACKGROUND = auto()  # pale and under the grid, or a border round it
    STRAY = auto()


class Grid(NamedTuple):
    order: int  # its place among the page's marks
    area: Area
    rows: int
    columns: int

    @property
    def square(self) -> float:
        return self.area.width / self.columns

    def square_at(self, point: Point) -> int:
        if not self.area.grown(-_ROUNDING).holds(point):
            return _OFF_BOARD
        x, y = point
        row = int((self.area.top - y) / self.square)
        column = int((x - self.area.left) / self.square)
        return row * self.columns + column

    def centre(self, index: int) -> Point:
        row, column = divmod(index, self.columns)
        x = self.area.left + (column + 0.5) * self.square
        y = self.area.top - (row + 0.5) * self.square
        return x, y


class Arrow(NamedTuple):
    letter: str
    origin: int
    target: int


class ReadBoard(NamedTuple):
    board: str
    arrows: list[Arrow]
    faults: list[str]


def find_grids(marks: Sequence[Mark]) -> list[Grid]:
    grids = (_as_grid(mark, order) for order, mark in enumerate(marks) if isinstance(mark, Outline))
    return [grid for grid in grids if grid]


def _as_grid(mark: Outline, order: int) -> Grid | None:
    """A grid is a frame ruled into equal squares."""
    if mark.curved or mark.fill or not is_dark(mark.stroke):
        return None
    frame, *lines = mark.parts
    if len(frame) != RECTANGLE or any(len(line) != LINE for line in lines):
        return None
    area = mark.area
    upright = []
    level = []
    for (x, y), (end_x, end_y) in lines:
        if abs(end_y - y) > area.height - _RULING_SHORTFALL:
            upright.append(x - area.left)
        if abs(end_x - x) > area.width - _RULING_SHORTFALL:
            level.append(y - area.bottom)
    if not (upright and level):
        return None
    grid = Grid(order, area, rows=len(level) + 1, columns=len(upright) + 1)
    even_columns = _evenly_spaced([*sorted(upright), area.width], grid.square)
    even_rows = _evenly_spaced([*sorted(level), area.height], grid.square)
    return grid if even_columns and even_rows else None


def _evenly_spaced(rulings: list[float], square: float) -> bool:
    drifts = (abs(ruling - number * square) for number, ruling in enumerate(rulings, 1))
    return all(drift < _RULING_DRIFT for drift in drifts)


def read_board(grid: Grid, marks: Sequence[Mark]) -> ReadBoard:
    outlines: dict[_Kind, list[Outline]] = defaultdict(list)
    words: dict[_Kind, list[Word]] = defaultdict(list)
    inside = grid.area.grown(-EDGE)
    for order, mark in enumerate(marks):
        if order == grid.order or not inside.meets(mark.area):
            continue
        if isinstance(mark, Outline):
            outlines[_outline_kind(mark, grid, order)].append(mark)
        elif order > grid.order and LETTER.fullmatch(mark.text):
            words[_Kind.LETTER].append(mark)
        else:
            words[_Kind.STRAY].append(mark)

    faults: list[str] = []
    robots = outlines[_Kind.ROBOT]
    board = _board(grid, {Side.ROBOT: robots, Side.TRAINER: outlines[_Kind.TRAINER]}, faults)
    loose_faces = [face for face in outlines[_Kind.FACE] if not _is_on_any(face, robots)]
    if outlines[_Kind.STRAY] or words[_Kind.STRAY] or loose_faces:
        faults.append("something that does not belong is drawn on its board")
    # A letter shows if it is dark on paper, or pale on a disc.
    letters = [
        word
        for word in words[_Kind.LETTER]
        if is_dark(word.colour) != _is_on_any(word, outlines[_Kind.DISC])
    ]
    arrows = _arrows(grid, outlines[_Kind.SHAFT], outlines[_Kind.HEAD], letters, faults)
    return ReadBoard(str(board), arrows, faults)


def _is_on_any(mark: Mark, outlines: list[Outline]) -> bool:
    return any(outline.area.contains(mark.area) for outline in outlines)


def _outline_kind(mark: Outline, grid: Grid, order: int) -> _Kind:
    if mark.fill is None and mark.area.contains(grid.area.grown(EDGE)):
        return _Kind.BACKGROUND
    if order < grid.order:
        return _Kind.STRAY if is_dark(mark.fill) or is_dark(mark.stroke) else _Kind.BACKGROUND
    return _curved_kind(mark, grid) if mark.curved else _straight_kind(mark)


def _straight_kind(mark: Outline) -> _Kind:
    if len(mark.parts) != 1:
        return _Kind.STRAY
    (corners,) = mark.corner_counts
    if corners == TRIANGLE and is_dark(mark.fill):
        return _Kind.HEAD
    thick = is_dark(mark.stroke) and mark.weight >= _THINNEST_ARROW
    return _Kind.SHAFT if corners >= LINE and thick and mark.fill is None else _Kind.STRAY


def _curved_kind(mark: Outline, grid: Grid) -> _Kind:
    width = mark.area.width / grid.square
    solid = is_dark(mark.fill)
    if solid and len(mark.parts) == 1:
        return _Kind.DISC if width < _WIDEST_DISC else _Kind.STRAY
    if not solid and not is_dark(mark.stroke):
        return _Kind.FACE if len(mark.parts) > 1 else _Kind.STRAY
    if not _NARROWEST_PAWN < width < _WIDEST_PAWN:
        return _Kind.STRAY
    return _Kind.ROBOT if solid else _Kind.TRAINER


def _board(grid: Grid, pawns: dict[Side, list[Outline]], faults: list[str]) -> Board:
    squares = [EMPTY] * (grid.rows * grid.columns)
    furthest = _OFF_CENTRE * grid.square
    for side, outlines in pawns.items():
        for pawn in outlines:
            index = grid.square_at(pawn.area.centre)
            if index == _OFF_BOARD or dist(pawn.area.centre, grid.centre(index)) > furthest:
                faults.append("a pawn stands between squares")
            elif squares[index] != EMPTY:
                faults.append(f"two pawns stand on square {index}")
            else:
                squares[index] = side
    return Board("".join(squares), grid.columns)


def _arrows(
    grid: Grid, shafts: list[Outline], heads: list[Outline], letters: list[Word], faults: list[str]
) -> list[Arrow]:
    arrows = []
    triangles = [head.parts[0] for head in heads]
    head_reach = _HEAD_FROM_SHAFT * grid.square
    letter_reach = _LETTER_FROM_SHAFT * grid.square
    for shaft in shafts:
        (line,) = shaft.parts
        tips = [tip for tip, *base in triangles if distance_to_line(line[-1], base) < head_reach]
        names = [
            word.text for word in letters if distance_to_line(word.area.centre, line) < letter_reach
        ]
        if tips:
            letter = names[0] if len(names) == 1 else UNCLEAR
            arrows.append(Arrow(letter, grid.square_at(line[0]), grid.square_at(tips[0])))
    if not len(arrows) == len(shafts) == len(heads):
        faults.append("an arrow lacks its head or its shaft")
    if len(letters) > len(arrows):
        faults.append("a letter is on no arrow")
    return sorted(arrows)
