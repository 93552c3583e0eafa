"""The side to play on: every tile, the Play Board and the turn in brief."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import combinations, pairwise, product
from math import fsum, inf
from typing import NamedTuple

from hexaprint.design.edition import Edition
from hexaprint.design.frame.header import header, pawn_legend
from hexaprint.design.theme import INCH
from hexaprint.documents.home.shelves import Shelf, draw_shelf, shallowest_shelf
from hexaprint.documents.home.words import turn_in_brief
from hexaprint.figures.mat.bands import Band, bands_of
from hexaprint.figures.play_board import BORDER, largest_square, play_board
from hexaprint.figures.tile import SMALLEST_COMPACT_SQUARE, TileSize, compact_tile_size
from hexaprint.page.boxes import MIDDLE, spread, stack
from hexaprint.page.fit import all_that_fit, first_that_fits, require, with_each
from hexaprint.page.flow import Block, paginate
from hexaprint.page.shapes import Box
from hexaprint.page.typeset import Style
from hexaprint.printout.print_job import Page

_SQUARES = (30, 25, SMALLEST_COMPACT_SQUARE)
# Bands take room, so a crowded page keeps them only for moves with more tiles than this.
_MOST_UNSORTED = (0, 10, inf)
_MOST_SHELVES = 3
_SMALLEST_BOARD_SQUARE = 0.85 * INCH
_LARGEST_BOARD_SQUARE = 2.25 * INCH
_NARROWEST_BRIEF = 150
_LAST_SHELF_SHARE = 0.49  # of the width, up to which its gaps open
_SHELF_GAPS = (9, 3)
_GAP = 8  # around the Play Board

_Brief = Callable[[Style, float], Box]  # the turn in brief, in a style and to a width


class _Corner(NamedTuple):
    """The room that the tiles leave, with the Play Board under or beside the turn in brief."""

    width: float
    square: float
    brief: Box
    is_upright: bool


class _Plan(NamedTuple):
    top: Box
    shelves: Sequence[Shelf]  # across the page
    last_shelf: Shelf | None  # beside the corner
    corner: _Corner
    gap: float  # over each shelf


def play_side(edition: Edition) -> Page:
    """The side with the most bands, then the biggest tiles, then the biggest board."""
    top = board_header(edition)
    brief = cache(partial(turn_in_brief, edition))

    def plan_with(most_unsorted: float, square: float, gap: float) -> _Plan:
        moves = [
            bands_of(turn) if len(turn) > most_unsorted else [Band((), turn)]
            for turn in edition.brain.turns
        ]
        size = compact_tile_size(edition, square, edition.brain.tiles)
        shelved = partial(_plan, edition, top, moves, size, gap, brief)
        plans = list(all_that_fit(*with_each(shelved, _shelf_ends(len(moves)))))
        require(bool(plans))
        return max(plans, key=lambda plan: plan.corner.square)

    choices = product(_MOST_UNSORTED, _SQUARES, _SHELF_GAPS)
    return _draw(edition, first_that_fits(*(partial(plan_with, *choice) for choice in choices)))


def board_header(edition: Edition) -> Box:
    say = edition.text.say
    return header(edition, say("mat.play_board"), say("home.title"), pawn_legend(edition))


def _draw(edition: Edition, plan: _Plan) -> Page:
    shelves = [draw_shelf(edition, shelf.widened(edition.width)) for shelf in plan.shelves]
    foot = [_draw_corner(edition, plan.corner)]
    if plan.last_shelf:
        foot.insert(0, draw_shelf(edition, plan.last_shelf))
    parts = [plan.top, *shelves, spread(foot, edition.width)]
    (body,) = paginate([Block(part, plan.gap) for part in parts], edition.width, edition.height)
    tiles = edition.brain.tiles
    return Page(body, first_tile=tiles[0].code, last_tile=tiles[-1].code)


def _plan(
    edition: Edition,
    top: Box,
    moves: Sequence[Sequence[Band]],
    size: TileSize,
    gap: float,
    brief: _Brief,
    ends: Sequence[int],
) -> _Plan:
    """Shelves the moves in order, with a new shelf after each of these `ends`."""
    width = edition.width
    groups = [moves[start:end] for start, end in pairwise([0, *ends])]
    shelves = [shallowest_shelf(group, size, width) for group in groups]
    height = edition.height - (top.height + gap + fsum(shelf.height + gap for shelf in shelves))
    last = None
    if rest := moves[ends[-1] :]:
        board_width = edition.rules.columns * _SMALLEST_BOARD_SQUARE + BORDER
        last = shallowest_shelf(rest, size, width - board_width - _GAP)
        require(last.height <= height)
        last = last.widened(max(last.width, width * _LAST_SHELF_SHARE))
        width -= last.width + _GAP
    return _Plan(top, shelves, last, _corner(edition, width, height, brief), gap)


def _shelf_ends(moves: int) -> Iterator[tuple[int, ...]]:
    """After which moves the full-width shelves may end. Any later ones stand by the corner."""
    for shelves in range(1, _MOST_SHELVES + 1):
        yield from combinations(range(1, moves + 1), shelves)


def _corner(edition: Edition, width: float, height: float, brief_in: _Brief) -> _Corner:
    def square_in(across: float, down: float) -> float:
        square = min(largest_square(edition, across, down), _LARGEST_BOARD_SQUARE)
        require(square >= _SMALLEST_BOARD_SQUARE)
        return square

    def beside(style: Style) -> _Corner:
        square = square_in(width - _NARROWEST_BRIEF - _GAP, height)
        brief = brief_in(style, width - edition.rules.columns * square - BORDER - _GAP)
        require(brief.height <= height)
        return _Corner(width, square, brief, is_upright=False)

    def above(style: Style) -> _Corner:
        brief = brief_in(style, width)
        square = square_in(width, height - brief.height - _GAP)
        return _Corner(width, square, brief, is_upright=True)

    square_in(width, height)  # before any words are set
    styles = edition.theme.body, edition.theme.small
    return first_that_fits(*with_each(beside, styles), *with_each(above, styles))


def _draw_corner(edition: Edition, corner: _Corner) -> Box:
    board = play_board(edition, corner.square)
    if corner.is_upright:
        return stack([corner.brief, board], _GAP, MIDDLE)
    return spread([corner.brief, board], corner.width, MIDDLE)
