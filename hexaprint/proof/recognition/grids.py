"""Finds the boards among a page's marks, by the lines that divide them into equal squares."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hexaprint.proof.ink.geometry import EDGE, Area, Point, is_dark
from hexaprint.proof.ink.marks import LINE, RECTANGLE, Mark, Outline

OFF_BOARD = -1

# In points.
_ROUNDING = 0.01  # of the coordinates in a file
_RULING_SHORTFALL = 0.1  # by which a line may miss the board's full width or height
_RULING_TOLERANCE = 0.2  # between a line and where equal squares would put it


class Grid(NamedTuple):
    """A board's lines, which are one path. Squares are numbered row by row from the top left."""

    ruling: Outline
    rows: int
    columns: int

    @property
    def area(self) -> Area:
        return self.ruling.area

    @property
    def square(self) -> float:
        """The length of a square's side."""
        return self.area.width / self.columns

    def is_in_corner_of(self, frame: Area) -> bool:
        """Tells whether the two share their top left corner."""
        return abs(frame.left - self.area.left) < EDGE and abs(frame.top - self.area.top) < EDGE

    def square_at(self, point: Point) -> int:
        if not self.area.grown(-_ROUNDING).holds(point):
            return OFF_BOARD
        x, y = point
        row = int((self.area.top - y) / self.square)
        column = int((x - self.area.left) / self.square)
        return row * self.columns + column

    def center(self, index: int) -> Point:
        row, column = divmod(index, self.columns)
        x = self.area.left + (column + 0.5) * self.square
        y = self.area.top - (row + 0.5) * self.square
        return x, y


def find_grids(marks: Sequence[Mark]) -> list[Grid]:
    return [grid for grid in _all_grids(marks) if grid.rows > 1]


def find_single_rows(marks: Sequence[Mark]) -> list[Grid]:
    """Finds the pictures of one row of a board, which head bands of tiles."""
    return [grid for grid in _all_grids(marks) if grid.rows == 1]


def _all_grids(marks: Sequence[Mark]) -> Iterator[Grid]:
    return filter(None, (_as_grid(mark) for mark in marks if isinstance(mark, Outline)))


def _as_grid(mark: Outline) -> Grid | None:
    """Reads a path as a grid, with or without a border, or returns None if it is not one."""
    if mark.fill or not is_dark(mark.stroke) or mark.curved:
        return None
    parts = mark.parts
    has_border = len(parts[0]) == RECTANGLE
    lines = parts[1:] if has_border else parts
    if any(len(line) != LINE for line in lines):
        return None
    area = mark.area
    vertical = []
    horizontal = []
    for (x, y), (end_x, end_y) in lines:
        if abs(end_y - y) > area.height - _RULING_SHORTFALL:
            vertical.append(x - area.left)
        if abs(end_x - x) > area.width - _RULING_SHORTFALL:
            horizontal.append(y - area.bottom)
    if not (vertical and (horizontal or has_border) and area.width and area.height):
        return None
    grid = Grid(mark, rows=len(horizontal) + 1, columns=len(vertical) + 1)
    even_columns = _evenly_spaced([*sorted(vertical), area.width], grid.square)
    even_rows = _evenly_spaced([*sorted(horizontal), area.height], grid.square)
    return grid if even_columns and even_rows else None


def _evenly_spaced(rulings: list[float], square: float) -> bool:
    drifts = (abs(ruling - number * square) for number, ruling in enumerate(rulings, 1))
    return all(drift < _RULING_TOLERANCE for drift in drifts)
