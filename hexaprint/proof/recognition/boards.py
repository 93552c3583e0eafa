"""Recognizes a board, its pawns and its lettered arrows among a page's marks.

A mark that is none of those is passed over. The replay finds it, if it shows.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import pairwise
from math import dist
from typing import NamedTuple

from hexaprint.game.board import EMPTY, Board, Side
from hexaprint.proof.ink.geometry import EDGE, WHITE, Color, is_dark
from hexaprint.proof.ink.marks import LINE, TRIANGLE, Mark, Outline, Word
from hexaprint.proof.recognition.arrows import Arrow, arrow_faults, find_unlettered_arrows
from hexaprint.proof.recognition.grids import OFF_BOARD, Grid
from hexaprint.proof.recognition.layouts import TileLayout

LETTER = re.compile("[A-Z]")

# In points.
_THINNEST_ARROW = 1.5
_THINNEST_EDGES = 1  # the two black edges of a colored arrow together

# As shares of a square's side.
_SMALLEST_PAWN = 0.4
_LARGEST_PAWN = 0.8
_LARGEST_TAG = 0.5


class _Kind(Enum):
    """What a mark on a board is."""

    ROBOT = auto()
    FACE = auto()  # a robot pawn's eyes and mouth
    TRAINER = auto()
    SHAFT = auto()
    HEAD = auto()
    TAG = auto()  # the patch or disc behind a letter


class ReadBoard(NamedTuple):
    """A board as it was read from the paper."""

    board: str
    arrows: list[Arrow]
    colors: dict[str, set[Color | None]]  # of each letter's shaft and head
    faults: list[str]
    marks: list[Mark]  # those that were recognized, from the lowest to the topmost


def read_board(grid: Grid, marks: Sequence[Mark], layout: TileLayout) -> ReadBoard:
    """Sorts the marks on a grid into pawns, arrows and letters."""
    nearby = [mark for mark in marks if grid.area.meets(mark.ink)]
    outlines = [mark for mark in nearby if isinstance(mark, Outline)]
    frames = [mark for mark in outlines if mark.is_frame and grid.is_in_corner_of(mark.area)]
    inner, outer = grid.area.grown(-EDGE), grid.area.grown(EDGE)
    outlines = [mark for mark in outlines if inner.meets(mark.area) and outer.contains(mark.area)]
    cores = {edge: core for edge, core in pairwise(outlines) if _is_core(core, edge)}
    found: dict[_Kind | None, list[Outline]] = defaultdict(list)
    for outline in outlines:
        if outline not in cores.values():
            found[_kind(outline, grid)].append(outline)
    words = (mark for mark in nearby if isinstance(mark, Word))
    letters = [w for w in words if LETTER.fullmatch(w.text) and grid.area.holds(w.area.center)]
    robots, trainers = found[_Kind.ROBOT], found[_Kind.TRAINER]
    faces = [face for face in found[_Kind.FACE] if any(r.area.contains(face.area) for r in robots)]
    tags = [tag for tag in found[_Kind.TAG] if any(tag.area.holds(w.area.center) for w in letters)]

    faults: list[str] = []
    pawns = {Side.ROBOT: robots, Side.TRAINER: trainers}
    board = _place_pawns(grid, pawns, layout.off_center * grid.square, faults)
    if layout.keeps_pawns_clear:
        covered = (pawn.area for pawn in robots + trainers)
        if any(area.holds(word.area.center) for area in covered for word in letters):
            faults.append("a letter is on a pawn")
    if len(faces) != len(robots):
        faults.append("a robot pawn has no face")
    unlettered = find_unlettered_arrows(grid, found[_Kind.SHAFT], found[_Kind.HEAD])
    if not len(unlettered) == len(found[_Kind.SHAFT]) == len(found[_Kind.HEAD]):
        faults.append("an arrow lacks its head or its shaft")
    if len(letters) > len(unlettered):
        faults.append("a letter is on no arrow")
    named = list(zip(layout.find_letters(grid, unlettered, letters, tags), unlettered, strict=True))
    colors = {}
    for letter, arrow in named:
        faults += arrow_faults(letter, arrow, grid, robots + trainers)
        shaft, head = (cores.get(part, part) for part in (arrow.shaft, arrow.head))
        colors[letter] = {shaft.stroke, head.fill}
    arrows = sorted(Arrow(letter, arrow.origin, arrow.target) for letter, arrow in named)
    strokes = _with_cores(found[_Kind.SHAFT] + found[_Kind.HEAD], cores)
    halos = [tag for tag in tags if tag.fill == WHITE and not tag.stroke]  # they hide no arrow
    on_top = [*robots, *trainers, *faces, *(tag for tag in tags if tag not in halos)]
    recognized = [grid.ruling, *halos, *strokes, *on_top, *frames, *letters]
    return ReadBoard(str(board), arrows, colors, faults, recognized)


def _is_core(outline: Outline, edge: Outline) -> bool:
    """Tells whether it is an arrow's second coat: narrower, and in a bead's color."""
    if outline.curved or outline.segments != edge.segments or not is_dark(edge.stroke):
        return False
    return edge.weight - outline.weight >= _THINNEST_EDGES


def _with_cores(strokes: list[Outline], cores: dict[Outline, Outline]) -> Iterator[Outline]:
    for stroke in sorted(strokes, key=lambda mark: mark.order):
        yield stroke
        if stroke in cores:
            yield cores[stroke]


def _kind(mark: Outline, grid: Grid) -> _Kind | None:
    if not mark.curved:
        if mark.corner_counts == [TRIANGLE] and is_dark(mark.fill):
            return _Kind.HEAD
        is_thick = is_dark(mark.stroke) and mark.weight >= _THINNEST_ARROW
        is_line = len(mark.parts) == 1 and len(mark.parts[0]) >= LINE and not mark.fill
        return _Kind.SHAFT if is_line and is_thick else None
    smaller, larger = sorted(side / grid.square for side in (mark.area.width, mark.area.height))
    is_solid, is_one_piece = is_dark(mark.fill), len(mark.parts) == 1
    if mark.is_rounded_rectangle or (is_solid and is_one_piece):
        return _Kind.TAG if mark.fill and larger < _LARGEST_TAG else None
    if not (is_solid or is_dark(mark.stroke)):
        return None if is_one_piece else _Kind.FACE
    if smaller < _SMALLEST_PAWN or larger > _LARGEST_PAWN:
        return None
    return _Kind.ROBOT if is_solid else _Kind.TRAINER


def _place_pawns(
    grid: Grid, pawns: dict[Side, list[Outline]], furthest: float, faults: list[str]
) -> Board:
    """Puts each pawn on its square, and adds to `faults` for any that has none to itself."""
    squares = [EMPTY] * (grid.rows * grid.columns)
    for side, outlines in pawns.items():
        for pawn in outlines:
            index = grid.square_at(pawn.area.center)
            if index == OFF_BOARD or dist(pawn.area.center, grid.center(index)) > furthest:
                faults.append("a pawn stands between squares")
            elif squares[index] != EMPTY:
                faults.append(f"two pawns stand on square {index}")
            else:
                squares[index] = side
    return Board("".join(squares), grid.columns)
