"""Recognises a board, its pawns and its lettered arrows among a page's marks."""

import re
from collections.abc import Sequence
from math import dist
from typing import NamedTuple

from hexaprint.proof.ink import Area, Mark, Outline, Point, Word, distance_to_line, is_dark

LETTER = re.compile("[A-Z]")
_OFF_CENTRE = 0.15  # of a square: further out, a pawn is not clearly on it
_PAWN_WIDTHS = (0.4, 0.7)
_THINNEST_ARROW = 1.5


class Grid(NamedTuple):
    order: int  # its place among the page's marks
    area: Area
    rows: int
    columns: int

    @property
    def square(self) -> float:
        return self.area.width / self.columns

    def square_at(self, point: Point) -> int:
        if not self.area.grown(-0.01).holds(point):
            return -1
        row = int((self.area.top - point[1]) / self.square)
        return row * self.columns + int((point[0] - self.area.left) / self.square)

    def centre(self, index: int) -> Point:
        row, column = divmod(index, self.columns)
        return self.area.left + (column + 0.5) * self.square, self.area.top - (
            row + 0.5
        ) * self.square


class Arrow(NamedTuple):
    letter: str  # "?" if it has none, or several
    origin: int
    target: int


class ReadBoard(NamedTuple):
    board: str
    arrows: list[Arrow]
    faults: list[str]


def find_grids(marks: Sequence[Mark]) -> list[Grid]:
    """A frame ruled into equal squares."""
    grids = []
    for order, mark in enumerate(marks):
        if not isinstance(mark, Outline) or mark.curved or mark.fill or not is_dark(mark.stroke):
            continue
        frame, *lines = mark.parts
        if len(frame) != 4 or any(len(line) != 2 for line in lines):
            continue
        area = mark.area
        xs = sorted(a[0] - area.left for a, b in lines if abs(a[1] - b[1]) > area.height - 0.1)
        ys = sorted(a[1] - area.bottom for a, b in lines if abs(a[0] - b[0]) > area.width - 0.1)
        grid = Grid(order, area, len(ys) + 1, len(xs) + 1)
        rulings = [*enumerate([*xs, area.width], 1), *enumerate([*ys, area.height], 1)]
        if xs and ys and all(abs(place - n * grid.square) < 0.2 for n, place in rulings):
            grids.append(grid)
    return grids


def read_board(grid: Grid, marks: Sequence[Mark]) -> ReadBoard:
    kinds: dict[str, list[Mark]] = {}
    inside = grid.area.grown(-1)
    for order, mark in enumerate(marks):
        if order != grid.order and inside.meets(mark.area):
            kinds.setdefault(_kind(mark, grid, order), []).append(mark)

    def outlines(kind: str) -> list[Outline]:
        return [mark for mark in kinds.get(kind, []) if isinstance(mark, Outline)]

    faults = []
    squares = ["."] * (grid.rows * grid.columns)
    for side in "RT":
        for pawn in outlines(side):
            index = grid.square_at(pawn.area.centre)
            if index < 0 or dist(pawn.area.centre, grid.centre(index)) > _OFF_CENTRE * grid.square:
                faults.append("a pawn stands between squares")
            elif squares[index] != ".":
                faults.append(f"two pawns stand on square {index}")
            else:
                squares[index] = side
    faces = outlines("face")
    if "stray" in kinds or not all(
        any(r.area.contains(f.area) for r in outlines("R")) for f in faces
    ):
        faults.append("something that does not belong is drawn on its board")
    letters = [
        word
        for word in kinds.get("letter", [])
        if isinstance(word, Word)
        and is_dark(word.colour) != any(d.area.contains(word.area) for d in outlines("disc"))
    ]
    arrows = _arrows(grid, outlines("shaft"), outlines("head"), letters, faults)
    starts = range(0, len(squares), grid.columns)
    board = "/".join("".join(squares[start : start + grid.columns]) for start in starts)
    return ReadBoard(board, arrows, faults)


def _kind(mark: Mark, grid: Grid, order: int) -> str:
    if isinstance(mark, Word):
        return "letter" if LETTER.fullmatch(mark.text) and order > grid.order else "stray"
    if mark.fill is None and mark.area.contains(grid.area.grown(1)):
        return "surround"
    solid = is_dark(mark.fill)
    outlined = is_dark(mark.stroke)
    if order < grid.order:
        return "stray" if solid or outlined else "background"
    if not mark.curved:
        if len(mark.parts) == 1 and solid and len(mark.parts[0]) == 3:
            return "head"
        thick = outlined and mark.fill is None and mark.weight >= _THINNEST_ARROW
        return "shaft" if thick and len(mark.parts) == 1 and len(mark.parts[0]) > 1 else "stray"
    pawn_sized = _PAWN_WIDTHS[0] < mark.area.width / grid.square < _PAWN_WIDTHS[1]
    if solid and len(mark.parts) == 1:
        return "disc" if mark.area.width < grid.square / 2 else "stray"
    if solid or outlined:
        return ("R" if solid else "T") if pawn_sized else "stray"
    return "face" if len(mark.parts) > 1 else "stray"


def _arrows(
    grid: Grid, shafts: list[Outline], heads: list[Outline], letters: list[Word], faults: list[str]
) -> list[Arrow]:
    arrows = []
    near = grid.square * 0.1
    for shaft in shafts:
        line = shaft.parts[0]
        ends = [head.parts[0] for head in heads]
        tips = [c[0] for c in ends if distance_to_line(line[-1], c[1:]) < near / 4]
        names = [word.text for word in letters if distance_to_line(word.area.centre, line) < near]
        if tips:
            letter = names[0] if len(names) == 1 else "?"
            arrows.append(Arrow(letter, grid.square_at(line[0]), grid.square_at(tips[0])))
    if not len(arrows) == len(shafts) == len(heads):
        faults.append("an arrow lacks its head or its shaft")
    if len(letters) > len(arrows):
        faults.append("a letter is on no arrow")
    return sorted(arrows)
