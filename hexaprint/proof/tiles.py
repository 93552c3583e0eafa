"""Recognises tiles and matchbox labels: a code, a board, and the boxes or beads beside it."""

import re
from collections.abc import Sequence
from enum import StrEnum
from math import inf
from typing import NamedTuple

from hexaprint.proof.boards import LETTER, UNCLEAR, Arrow, Grid, find_grids, read_board
from hexaprint.proof.ink import (
    EDGE,
    FIVE_POINTED_STAR,
    LINE,
    RECTANGLE,
    Area,
    Colour,
    Mark,
    Outline,
    Word,
    is_dark,
)

_CODE = re.compile(r"\d+-\d{2,}")
_TILE_SIDE_WIDTH = 6  # squares: how far right of its board a tile's boxes may be
_LETTER_LEEWAY = 0.4  # of a box's or bead's width, either side of its letter's place
_LEFT = -1
_RIGHT = 1

# In points.
_LABEL_SIDE_WIDTH = 50.0
_LABEL_SIDE_OVERHANG = 3  # how far below its board a label's last bead may be
_CODE_DRIFT = 2  # out of line with the board's edge
_OUT_OF_SQUARE = 0.1  # between a tick box's width and height


class BoxState(StrEnum):
    EMPTY = "empty"
    CROSSED = "crossed"
    STARRED = "starred"
    DRAWN_OVER = "drawn over"


class TickBox(NamedTuple):
    letter: str
    state: BoxState
    twin: str


class ReadBead(NamedTuple):
    letter: str
    colour: Colour | None
    name: str


class ReadTile(NamedTuple):
    code: str
    board: str
    arrows: list[Arrow]
    boxes: list[TickBox]
    beads: list[ReadBead]
    twins: list[str]  # codes in its heading, other than its own
    thumbnail: str
    faults: list[str]
    area: Area


def read_tiles(marks: Sequence[Mark], *, labels: bool) -> list[ReadTile]:
    words = _legible_words(marks)
    codes = [word for word in words if _CODE.fullmatch(word.text)]
    grids = find_grids(marks)
    named = [(grid, code) for grid in grids for code in codes if _names(code, grid, labels=labels)]
    named_grids = [grid for grid, _ in named]
    outlines = [mark for mark in marks if isinstance(mark, Outline)]
    tiles = []
    for grid, code in named:
        side = _side(grid, named_grids, labels=labels)
        side_outlines = [mark for mark in outlines if side.meets(mark.area.grown(-EDGE))]
        side_words = [word for word in words if side.holds(word.area.centre)]
        thumbnails = [other for other in grids if side.contains(other.area.grown(-EDGE))]
        read = read_board(grid, marks)
        tiles.append(
            ReadTile(
                code=code.text,
                board=read.board,
                arrows=read.arrows,
                boxes=[] if labels else _boxes(side_outlines, side_words),
                beads=_beads(side_outlines, side_words, thumbnails) if labels else [],
                twins=_twins(code, grid, codes),
                thumbnail=read_board(thumbnails[0], marks).board if thumbnails else "",
                faults=read.faults,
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


def _names(code: Word, grid: Grid, *, labels: bool) -> bool:
    """A tile's code is over its board's left corner; a label's is beside the right one."""
    area = code.area
    board = grid.area
    if labels:
        gap = area.left - board.right
        drift = area.top - board.top
    else:
        gap = area.bottom - board.top
        drift = area.left - board.left
    return 0 < gap < area.height and abs(drift) < _CODE_DRIFT


def _twins(code: Word, grid: Grid, codes: Sequence[Word]) -> list[str]:
    heading = grid.area._replace(bottom=grid.area.top, top=code.area.top + EDGE)
    return [other.text for other in codes if other is not code and heading.holds(other.area.centre)]


def _side(grid: Grid, grids: Sequence[Grid], *, labels: bool) -> Area:
    """The room to the right of a board, as far as the next one."""
    board = grid.area
    if labels:
        width = _LABEL_SIDE_WIDTH
        bottom = board.bottom - _LABEL_SIDE_OVERHANG
    else:
        width = _TILE_SIDE_WIDTH * grid.square
        bottom = board.bottom
    side = Area(board.right + EDGE, bottom, board.right + width, board.top)
    neighbours = [other.area.left - EDGE for other in grids if side.meets(other.area)]
    return side._replace(right=min([side.right, *neighbours]))


def _letter_beside(area: Area, words: Sequence[Word], direction: int) -> str:
    middle, _ = area.centre
    x = middle + direction * area.width
    leeway = area.width * _LETTER_LEEWAY
    place = area._replace(left=x - leeway, right=x + leeway)
    letters = (word for word in words if LETTER.fullmatch(word.text))
    return "".join(letter.text for letter in letters if place.holds(letter.area.centre))


def _is_tick_box(mark: Outline) -> bool:
    square = abs(mark.area.width - mark.area.height) < _OUT_OF_SQUARE
    plain = not mark.curved and mark.corner_counts == [RECTANGLE]
    return square and plain and is_dark(mark.stroke) and not is_dark(mark.fill)


def _boxes(outlines: Sequence[Outline], words: Sequence[Word]) -> list[TickBox]:
    boxes = []
    for order, box in enumerate(outlines):
        if _is_tick_box(box):
            letter = _letter_beside(box.area, words, _LEFT) or UNCLEAR
            state = _state(box, outlines[order + 1 :], words)
            boxes.append(TickBox(letter, state, twin=_letter_beside(box.area, words, _RIGHT)))
    return sorted(boxes)


def _state(box: Outline, drawn_later: Sequence[Outline], words: Sequence[Word]) -> BoxState:
    inside = box.area.grown(-EDGE)
    if any(inside.holds(word.area.centre) for word in words):
        return BoxState.DRAWN_OVER
    over = [mark for mark in drawn_later if inside.meets(mark.area)]
    if not over:
        return BoxState.EMPTY
    figures = [count for mark in over for count in mark.corner_counts]
    if figures == [LINE, LINE] and is_dark(over[0].stroke):
        return BoxState.CROSSED
    if figures == [FIVE_POINTED_STAR] and is_dark(over[0].fill):
        return BoxState.STARRED
    return BoxState.DRAWN_OVER


def _beads(
    outlines: Sequence[Outline], words: Sequence[Word], thumbnails: Sequence[Grid]
) -> list[ReadBead]:
    beads = []
    for mark in outlines:
        is_pawn = any(thumbnail.area.contains(mark.area) for thumbnail in thumbnails)
        if mark.curved and mark.fill and mark.stroke and not is_pawn:
            letter = _letter_beside(mark.area, words, _LEFT) or UNCLEAR
            rest_of_line = mark.area._replace(left=mark.area.right, right=inf)
            name = "".join(word.text for word in words if rest_of_line.holds(word.area.centre))
            beads.append(ReadBead(letter, mark.fill, name))
    return sorted(beads, key=lambda bead: bead.letter)
