"""One tile of the mat: a frame around its board, its code, and a box for each lettered move."""

from collections.abc import Sequence
from typing import NamedTuple

from hexaprint.design.art import icons
from hexaprint.design.edition import Edition
from hexaprint.figures.alt_text import describe_tile
from hexaprint.figures.board import Arrows, draw_board, letter_centers, lettered_board
from hexaprint.figures.tile_boxes import (
    COMPACT,
    LETTER,
    BoxDrawing,
    Panel,
    draw_panel,
    empty_box,
    in_frame,
    one_column_height,
    panel_for,
    rule,
)
from hexaprint.game.board import Board
from hexaprint.game.brain import Tile, step_of
from hexaprint.page.boxes import MIDDLE, row
from hexaprint.page.shapes import Box, Node, Point
from hexaprint.page.typeset import Style, label

SMALLEST_SQUARE = 28  # in smaller ones, arrows and letters run together
SMALLEST_COMPACT_SQUARE = 22

# Letters and boxes grow with squares bigger than this, up to the theme's limit.
_PLAIN_SQUARE = 34
_PLAIN_COMPACT_SQUARE = 26
# At a scale of 1, in points.
_TWIN_ROW = 12.5
_MIRROR_SIGN = 9
_SIGN_GAP = 3
_THUMBNAIL_SQUARE = 12
_WIDEST_THUMBNAIL = 48
_THUMBNAIL_PADDING = 4


class TileSize(NamedTuple):
    square: float
    width: float
    height: float
    panel: Panel
    mirrors: str  # the rule whose twins or mirror picture it shows


def tile_size(
    edition: Edition, square: float, tiles: Sequence[Tile], *, for_counting: bool = False
) -> TileSize:
    """The one size that holds any of these tiles.

    A tile `for_counting` has numbers beside its boxes, so those are in one column, however tall,
    with no twins or mirror picture in between.
    """
    rules = edition.rules
    theme = edition.theme
    scale = min(max(square / _PLAIN_SQUARE, theme.zoom), theme.largest_tile_zoom)
    mirrors = "separate" if for_counting else rules.mirrors
    is_linked = mirrors == "linked"
    most_moves = max(len(tile.moves) for tile in tiles)
    height = rules.rows * square
    if is_linked:
        height += _TWIN_ROW * scale
    if for_counting:
        height = max(height, one_column_height(scale, most_moves))
    longest_code = max((tile.code for tile in tiles), key=len)
    panel = panel_for(scale, most_moves, height, longest_code, twins=is_linked)
    width = rules.columns * square + panel.width
    if mirrors == "folded":
        width += _mirror_width(edition, scale)
    return TileSize(square, width, height, panel, mirrors)


def compact_tile_size(
    edition: Edition, square: float, tiles: Sequence[Tile], *, for_counting: bool = False
) -> TileSize:
    """The one size that holds any of these tiles in the compact form, which names no twins."""
    rules = edition.rules
    height = rules.rows * square
    most_moves = max(len(tile.moves) for tile in tiles)
    longest_code = max((tile.code for tile in tiles), key=len)
    scale = max(square / _PLAIN_COMPACT_SQUARE, 1)
    panel = panel_for(scale, most_moves, height, longest_code, twins=False, form=COMPACT)
    width = rules.columns * square + panel.width
    if rules.mirrors == "folded" and not for_counting:
        return TileSize(square, width + _mirror_width(edition, scale), height, panel, "folded")
    return TileSize(square, width, height, panel, "separate")


def draw_tile(
    edition: Edition, tile: Tile, size: TileSize, box: BoxDrawing = empty_box, title: str = ""
) -> Box:
    """A tile, headed by its code unless it is given another `title`."""
    panel = size.panel
    scale = panel.scale
    letters = Style(panel.form.letter * scale, bold=True)
    pawns = Board.parse(tile.board)
    board = lettered_board(edition.palette, pawns, size.square, arrows_of(tile), letters)
    ink: list[Node] = [board, rule((board.width, 0), (board.width, size.height))]
    if board.height < size.height:
        ink.append(rule((0, board.height), (board.width, board.height)))
    twin_letters = {}
    if size.mirrors == "linked":
        twin = edition.brain.twin(tile)
        twin_letters = dict(zip(tile.moves, twin.letters, strict=True))
        y = board.height + _TWIN_ROW * scale / 2
        ink.append(_twin_code(twin.code, scale).centered_on(board.width / 2, y))
    ink.append(
        draw_panel(panel, title or tile.code, tile.moves, box, twin_letters).at(board.width, 0)
    )
    if size.mirrors == "folded":
        ink.append(_mirror_picture(edition, pawns, size).at(board.width + panel.width, 0))
    framed = in_frame(Box(size.width, size.height, ink), scale, panel.form)
    return framed.tagged("Figure", describe_tile(edition, tile))


def arrows_of(tile: Tile) -> Arrows:
    return {step_of(move): move.letter for move in tile.moves}


def arrow_letters(tile: Tile, size: TileSize) -> tuple[dict[str, Point], float]:
    """Where in a drawn tile each arrow's letter is centered, and the letters' type size."""
    type_size = size.panel.form.letter * size.panel.scale
    board = Board.parse(tile.board)
    return letter_centers(board, size.square, arrows_of(tile), type_size), type_size


def _twin_code(code: str, scale: float) -> Box:
    parts = [icons.mirror_sign(_MIRROR_SIGN * scale), label(code, Style(LETTER * scale))]
    return row(parts, _SIGN_GAP * scale, MIDDLE)


def _thumbnail_square(edition: Edition) -> float:
    return min(_THUMBNAIL_SQUARE, _WIDEST_THUMBNAIL / edition.rules.columns)


def _mirror_width(edition: Edition, scale: float) -> float:
    return (edition.rules.columns * _thumbnail_square(edition) + 2 * _THUMBNAIL_PADDING) * scale


def _mirror_picture(edition: Edition, board: Board, size: TileSize) -> Box:
    scale = size.panel.scale
    width = _mirror_width(edition, scale)
    top = size.panel.form.code_row * scale
    thumbnail = draw_board(edition.palette, board.mirrored(), _thumbnail_square(edition) * scale)
    ink: list[Node] = [
        rule((0, 0), (0, size.height)),
        rule((0, top), (width, top)),
        icons.mirror_sign(_MIRROR_SIGN * scale).centered_on(width / 2, top / 2),
        thumbnail.centered_on(width / 2, (top + size.height) / 2),
    ]
    return Box(width, size.height, ink)
