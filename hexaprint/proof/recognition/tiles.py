"""Recognizes tiles and matchbox labels: a code, a board, and the boxes or beads beside it."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import pairwise
from math import dist, inf
from typing import NamedTuple

from hexaprint.proof.ink.geometry import EDGE, Area, Color, brightness, is_dark
from hexaprint.proof.ink.marks import FIVE_POINTED_STAR, LINE, RECTANGLE, Mark, Outline, Word
from hexaprint.proof.recognition.arrows import UNCLEAR, Arrow
from hexaprint.proof.recognition.boards import LETTER, ReadBoard, read_board
from hexaprint.proof.recognition.grids import Grid, find_grids
from hexaprint.proof.recognition.layouts import CODE, TileLayout, TileRegion, label_regions

_LEFT = -1
_RIGHT = 1
_BOARD_MARGIN = 0.06  # of a square: the line around a board may be drawn in any way
_DARKEST_BOX = 0.85  # in brightness: a pencil must show on it
_SMALLEST_BOX = 8  # points
_SMALLEST_BEAD = 4
# As shares of a box's or bead's width.
_LETTER_LEEWAY = 0.4  # either side of its letter's place
_SQUARENESS_TOLERANCE = 0.1
_SMALLEST_BOX_MARK = 0.4


class BoxState(StrEnum):
    EMPTY = "empty"
    CROSSED = "crossed"
    STARRED = "starred"


class TickBox(NamedTuple):
    letter: str
    state: BoxState
    twin: str  # the same move's letter on the twin tile, if mirrors are linked


class ReadBead(NamedTuple):
    letter: str
    color: Color | None
    name: str


class ReadTile(NamedTuple):
    """A tile or a matchbox label as it was read from the paper."""

    code: str
    board: str
    arrows: list[Arrow]
    arrow_colors: dict[str, set[Color | None]]
    boxes: list[TickBox]
    beads: list[ReadBead]
    twins: list[str]  # codes other than its own
    thumbnail: str  # the board in its mirror picture, if it has one
    faults: list[str]
    area: Area


class TilePart(NamedTuple):
    """A place on a tile that a child reads, and the marks that belong there, lowest first."""

    name: str
    area: Area
    marks: Sequence[Mark]


class Sighting(NamedTuple):
    """A tile, and the marks that it was read from. Those last only while the page is open."""

    tile: ReadTile
    grid: Grid
    parts: list[TilePart]

    @property
    def marks(self) -> list[Mark]:
        return [mark for part in self.parts for mark in part.marks]


def read_tiles(marks: Sequence[Mark], layout: TileLayout, *, labels: bool) -> list[Sighting]:
    """Reads all of a page's tiles, or its matchbox labels if `labels` is set."""
    codes = [mark for mark in marks if isinstance(mark, Word) and CODE.fullmatch(mark.text)]
    grids = find_grids(marks)
    if labels:
        regions = label_regions(grids, codes)
    else:
        lines = [mark for mark in marks if isinstance(mark, Outline) and not mark.fill]
        regions = layout.tile_regions(grids, codes, lines)
    return [_read_tile(region, marks, grids, layout, labels=labels) for region in regions]


def _read_tile(
    region: TileRegion,
    marks: Sequence[Mark],
    grids: Sequence[Grid],
    layout: TileLayout,
    *,
    labels: bool,
) -> Sighting:
    reach = Area.around_all([region.grid.area, region.side, region.code.area])
    nearby = [mark for mark in marks if reach.meets(mark.ink)]
    board = read_board(region.grid, nearby, layout)
    parts = [_board_part("its board", region.grid, board), *_word_parts("its code", [region.code])]
    parts += _word_parts("its twin's code", region.twins)
    faults, thumbnail = board.faults, ""
    if small := next((each for each in grids if region.side.holds(each.area.center)), None):
        mirrored = read_board(small, nearby, layout)
        parts.append(_board_part("its mirror picture", small, mirrored))
        thumbnail = mirrored.board
        faults += [f"in its mirror picture, {fault}" for fault in mirrored.faults]
    taken = {mark for part in parts for mark in part.marks}
    side = _TileSide(region.side, [mark for mark in nearby if mark not in taken])
    boxes = [] if labels else list(side.boxes())
    beads = sorted(side.beads(), key=lambda bead: bead.letter) if labels else []
    parts += side.parts
    area = region.frame or Area.around_all([region.grid.area, *(part.area for part in parts)])
    taken.update(mark for part in side.parts for mark in part.marks)
    others = (mark for mark in nearby if isinstance(mark, Word) and mark not in taken)
    if any(area.holds(word.area.center) for word in others):
        faults.append("something that does not belong is written on it")
    tile = ReadTile(
        code=region.code.text,
        board=board.board,
        arrows=board.arrows,
        arrow_colors=board.colors if layout.colors_arrows else {},
        boxes=boxes if layout.has_ordered_boxes else sorted(boxes),
        beads=beads,
        twins=[twin.text for twin in region.twins],
        thumbnail=thumbnail,
        faults=faults,
        area=area,
    )
    return Sighting(tile, region.grid, parts)


def _board_part(name: str, grid: Grid, board: ReadBoard) -> TilePart:
    return TilePart(name, grid.area.grown(-_BOARD_MARGIN * grid.square), board.marks)


def _word_parts(name: str, words: Sequence[Word]) -> list[TilePart]:
    return [TilePart(name, word.ink, [word]) for word in words]


class _TileSide:
    """The marks to the right of a board. `parts` gathers those that have been recognized."""

    def __init__(self, area: Area, marks: Sequence[Mark]) -> None:
        self.parts: list[TilePart] = []
        self._words = [m for m in marks if isinstance(m, Word) and area.holds(m.area.center)]
        self._outlines = [m for m in marks if isinstance(m, Outline) and area.holds(m.area.center)]

    def boxes(self) -> Iterator[TickBox]:
        """Reads the tick boxes down each column in turn, as a die roll is counted."""
        boxes = filter(_is_tick_box, self._outlines)
        for box in sorted(boxes, key=lambda box: (round(box.area.left), -box.area.top)):
            letter = self._letter_beside(box.area, _LEFT) or UNCLEAR
            marked = ((state, [mark]) for mark in self._outlines if (state := _state(mark, box)))
            state, marks = next(marked, (BoxState.EMPTY, []))
            self.parts.append(TilePart(f"box {letter}", box.area, [box, *marks]))
            yield TickBox(letter, state, self._letter_beside(box.area, _RIGHT))

    def beads(self) -> Iterator[ReadBead]:
        for bead in self._outlines:
            is_big_enough = min(bead.area.width, bead.area.height) >= _SMALLEST_BEAD
            if bead.curved and bead.fill and is_dark(bead.stroke) and is_big_enough:
                letter = self._letter_beside(bead.area, _LEFT) or UNCLEAR
                rest_of_line = bead.area._replace(left=bead.area.right, right=inf)
                name = [word for word in self._words if rest_of_line.holds(word.area.center)]
                self.parts.append(TilePart(f"bead {letter}", bead.area, [bead]))
                self.parts += _word_parts(f"the name of bead {letter}", name)
                yield ReadBead(letter, bead.fill, "".join(word.text for word in name))

    def _letter_beside(self, area: Area, direction: int) -> str:
        """Returns the letter to the left or right of a box or bead, or "" if there is none."""
        middle, _ = area.center
        x = middle + direction * area.width
        leeway = area.width * _LETTER_LEEWAY
        place = area._replace(left=x - leeway, right=x + leeway)
        there = (word for word in self._words if place.holds(word.area.center))
        letters = [word for word in there if LETTER.fullmatch(word.text)]
        text = "".join(letter.text for letter in letters)
        self.parts += _word_parts(f"letter {text}", letters)
        return text


def _is_tick_box(mark: Outline) -> bool:
    if mark.corner_counts != [RECTANGLE] or not is_dark(mark.stroke):
        return False
    (corners,), side = mark.parts, mark.area.width
    lengths = [mark.area.height, *(dist(*ends) for ends in pairwise([*corners, corners[0]]))]
    is_square = all(abs(length - side) < _SQUARENESS_TOLERANCE * side for length in lengths)
    is_white = not mark.fill or brightness(mark.fill) >= _DARKEST_BOX
    return is_square and is_white and side >= _SMALLEST_BOX


def _state(mark: Outline, box: Outline) -> BoxState | None:
    """What a mark makes of a box, if it is an X or a star in it."""
    if not box.area.grown(EDGE).contains(mark.area):
        return None
    sides = (side for part in map(Area.around, mark.parts) for side in (part.width, part.height))
    if min(sides) < _SMALLEST_BOX_MARK * box.area.width:
        return None
    if mark.corner_counts == [LINE, LINE] and is_dark(mark.stroke):
        return BoxState.CROSSED
    is_star = mark.corner_counts == [FIVE_POINTED_STAR] and is_dark(mark.fill)
    return BoxState.STARRED if is_star else None
