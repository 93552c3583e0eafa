"""Recognises tiles and matchbox labels: a code, a board, and the boxes or beads beside it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from hexaprint.proof.boards import LETTER, Arrow, Grid, find_grids, read_board
from hexaprint.proof.ink import Area, Colour, Mark, Outline, Word, is_dark

EMPTY = "empty"
CROSS = "crossed"
STAR = "starred"
SCRIBBLE = "drawn over"
_CODE = re.compile(r"\d+-\d{2,}")
_SIDE_REACH = 6  # squares: how far right of its board a tile's boxes may be
_LABEL_SIDE = 50  # points


class TickBox(NamedTuple):
    letter: str
    state: str
    twin: str


class Bead(NamedTuple):
    letter: str
    colour: Colour | None
    name: str


class ReadTile(NamedTuple):
    code: str
    board: str
    arrows: list[Arrow]
    boxes: list[TickBox]
    beads: list[Bead]
    twins: list[str]  # codes in its heading, other than its own
    thumbnail: str
    faults: list[str]
    area: Area


def read_tiles(marks: Sequence[Mark], *, labels: bool) -> list[ReadTile]:
    words = _legible_words(marks)
    codes = [word for word in words if _CODE.fullmatch(word.text)]
    grids = find_grids(marks)
    named = [(g, code) for g in grids for code in codes if _heads(code, g, labels=labels)]
    tiles = []
    for grid, code in named:
        side = _side(grid, [other for other, _ in named], labels=labels)
        beside = [m for m in marks if isinstance(m, Outline) and side.meets(m.area.grown(-1))]
        near = [word for word in words if side.holds(word.area.centre)]
        board, arrows, faults = read_board(grid, marks)
        heading = Area(grid.area.left, grid.area.top, grid.area.right, code.area.top + 1)
        small = [g for g in grids if side.contains(g.area.grown(-1))]
        round_ones = [m for m in beside if not any(g.area.contains(m.area) for g in small)]
        tiles.append(
            ReadTile(
                code=code.text,
                board=board,
                arrows=arrows,
                boxes=[] if labels else _boxes(beside, near),
                beads=_beads(round_ones, near) if labels else [],
                twins=[w.text for w in codes if w is not code and heading.holds(w.area.centre)],
                thumbnail=read_board(small[0], marks).board if small else "",
                faults=faults,
                area=Area(grid.area.left, grid.area.bottom, side.right, code.area.top),
            )
        )
    return tiles


def _legible_words(marks: Sequence[Mark]) -> list[Word]:
    """Dark, and with nothing painted over it afterwards."""
    words = []
    covers = []
    for mark in reversed(marks):
        if isinstance(mark, Outline):
            if mark.fill and len(mark.parts) == 1:
                covers.append(mark.area)
        elif is_dark(mark.colour):
            centre = mark.area.centre
            if not any(cover.holds(centre) for cover in covers):
                words.append(mark)
    return words[::-1]


def _heads(code: Word, grid: Grid, *, labels: bool) -> bool:
    """A tile's code is over its board's left corner; a label's is beside the right one."""
    area = code.area
    board = grid.area
    if labels:
        return 0 < area.left - board.right < area.height and abs(area.top - board.top) < 2
    return abs(area.left - board.left) < 2 and 0 < area.bottom - board.top < area.height


def _side(grid: Grid, grids: Sequence[Grid], *, labels: bool) -> Area:
    area = grid.area
    reach = _LABEL_SIDE if labels else _SIDE_REACH * grid.square
    side = Area(area.right + 1, area.bottom - 3 * labels, area.right + reach, area.top)
    neighbours = [other.area.left - 1 for other in grids if side.meets(other.area)]
    return side._replace(right=min([side.right, *neighbours]))


def _letter_beside(area: Area, words: Sequence[Word], direction: int) -> str:
    x = area.centre[0] + direction * area.width
    place = Area(x - area.width * 0.4, area.bottom, x + area.width * 0.4, area.top)
    return "".join(w.text for w in words if LETTER.fullmatch(w.text) and place.holds(w.area.centre))


def _is_tick_box(mark: Outline) -> bool:
    square = abs(mark.area.width - mark.area.height) < 0.1
    plain = not mark.curved and [len(part) for part in mark.parts] == [4]
    return square and plain and is_dark(mark.stroke) and not is_dark(mark.fill)


def _boxes(beside: Sequence[Outline], words: Sequence[Word]) -> list[TickBox]:
    boxes = []
    for order, box in enumerate(beside):
        if _is_tick_box(box):
            inside = box.area.grown(-1)
            over = [mark for mark in beside[order + 1 :] if inside.meets(mark.area)]
            written = any(inside.holds(word.area.centre) for word in words)
            letter, twin = (_letter_beside(box.area, words, way) for way in (-1, 1))
            boxes.append(TickBox(letter or "?", SCRIBBLE if written else _state(over), twin))
    return sorted(boxes)


def _state(over: Sequence[Outline]) -> str:
    if not over:
        return EMPTY
    corners = [len(part) for mark in over for part in mark.parts]
    if corners == [2, 2] and is_dark(over[0].stroke):
        return CROSS
    return STAR if corners == [10] and is_dark(over[0].fill) else SCRIBBLE


def _beads(beside: Sequence[Outline], words: Sequence[Word]) -> list[Bead]:
    beads = []
    for mark in beside:
        if mark.curved and mark.fill and mark.stroke:
            line = Area(mark.area.right, mark.area.bottom, float("inf"), mark.area.top)
            name = "".join(word.text for word in words if line.holds(word.area.centre))
            beads.append(Bead(_letter_beside(mark.area, words, -1) or "?", mark.fill, name))
    return sorted(beads, key=lambda bead: bead.letter)
