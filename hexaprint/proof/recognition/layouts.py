"""Where the parts of a tile are, in each format that has been released."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from hexaprint.proof.ink.geometry import EDGE, Area, is_dark
from hexaprint.proof.ink.marks import Outline, Word
from hexaprint.proof.recognition.arrows import (
    LetterFinder,
    letters_beside_arrows,
    letters_on_shafts,
    letters_on_tags_or_targets,
)
from hexaprint.proof.recognition.grids import Grid

CODE = re.compile(r"\d+-\d{2,}")
_TILE_SIDE_WIDTH = 6  # squares: how far right of its board an unframed tile's boxes may be

# In points.
_LABEL_SIDE_WIDTH = 50.0
_LABEL_SIDE_OVERHANG = 3  # how far below its board a label's last bead may be
_CODE_TOLERANCE = 2  # how far a code may be out of line with the board's edge


class TileRegion(NamedTuple):
    """Where the parts of one tile or label are on the page."""

    grid: Grid
    code: Word
    side: Area  # right of the board: it has the boxes or beads, and any mirror picture
    twins: list[Word]  # codes other than its own
    frame: Area | None = None


_RegionFinder = Callable[[Sequence[Grid], Sequence[Word], Sequence[Outline]], Iterator[TileRegion]]


class TileLayout(NamedTuple):
    """How to read the tiles of one format."""

    tile_regions: _RegionFinder  # takes a page's grids, codes and outlines
    find_letters: LetterFinder
    smallest_square: float  # on a mat, in points
    has_ordered_boxes: bool  # their order matters if a die roll is counted along them
    colors_arrows: bool  # whether a label's arrows have their beads' colors
    keeps_pawns_clear: bool = False  # of letters
    off_center: float = 0.15  # in squares: a pawn further out is not clearly on its square


def label_regions(grids: Sequence[Grid], codes: Sequence[Word]) -> Iterator[TileRegion]:
    """Finds matchbox labels, whose code is beside the board's top right corner."""
    coded_grids = [
        (grid, code)
        for grid in grids
        for code in codes
        if _adjoins(code, code.area.left - grid.area.right, code.area.top - grid.area.top)
    ]
    for grid, code in coded_grids:
        board = grid.area
        bottom = board.bottom - _LABEL_SIDE_OVERHANG
        side = Area(board.right + EDGE, bottom, board.right + _LABEL_SIDE_WIDTH, board.top)
        side = _clipped_at_neighbors(side, [other for other, _ in coded_grids])
        yield TileRegion(grid, code, side, [])


def _unframed_regions(
    grids: Sequence[Grid], codes: Sequence[Word], outlines: Sequence[Outline]
) -> Iterator[TileRegion]:
    """Finds tiles of format 1, whose code is over the board's left corner, beside any twin's."""
    coded_grids = [
        (grid, code)
        for grid in grids
        for code in codes
        if _adjoins(code, code.area.bottom - grid.area.top, code.area.left - grid.area.left)
    ]
    for grid, code in coded_grids:
        board = grid.area
        right = board.right + _TILE_SIDE_WIDTH * grid.square
        side = board._replace(left=board.right + EDGE, right=right)
        side = _clipped_at_neighbors(side, [other for other, _ in coded_grids])
        heading = board._replace(bottom=board.top, top=code.area.top + EDGE)
        twins = [other for other in _within(heading, codes) if other is not code]
        yield TileRegion(grid, code, side, twins)


def _framed_regions(
    grids: Sequence[Grid], codes: Sequence[Word], outlines: Sequence[Outline]
) -> Iterator[TileRegion]:
    """Finds tiles of formats 2 and 3.

    The board is in a frame's top left corner, with the code to its right and any twin's under it.
    """
    frames = [mark for mark in outlines if mark.is_frame and is_dark(mark.stroke)]
    for grid in grids:
        board = grid.area
        for outline in frames:
            frame = outline.area
            if grid.is_in_corner_of(frame):
                side = frame._replace(left=board.right + EDGE)
                foot = frame._replace(right=board.right, top=board.bottom)
                twins = _within(foot, codes)
                for code in _within(side, codes):
                    yield TileRegion(grid, code, side, twins, frame)


def _adjoins(code: Word, gap: float, misalignment: float) -> bool:
    """Tells whether a code is next to a board and in line with its edge."""
    return 0 < gap < code.area.height and abs(misalignment) < _CODE_TOLERANCE


def _within(area: Area, codes: Sequence[Word]) -> list[Word]:
    return [code for code in codes if area.holds(code.area.center)]


def _clipped_at_neighbors(side: Area, grids: Sequence[Grid]) -> Area:
    """Ends a tile's side area before the next board to its right."""
    neighbors = [other.area.left - EDGE for other in grids if side.meets(other.area)]
    return side._replace(right=min([side.right, *neighbors]))


# By the manifest's format.
LAYOUTS = {
    1: TileLayout(
        _unframed_regions,
        letters_on_shafts,
        smallest_square=21,
        has_ordered_boxes=False,
        colors_arrows=False,
    ),
    2: TileLayout(
        _framed_regions,
        letters_on_tags_or_targets,
        smallest_square=28,
        has_ordered_boxes=True,
        colors_arrows=True,
    ),
}
LAYOUTS[3] = LAYOUTS[2]._replace(
    find_letters=letters_beside_arrows, keeps_pawns_clear=True, off_center=0.22
)
