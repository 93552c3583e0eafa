"""The boards, tiles and Log rows that the questions are about."""

from collections.abc import Sequence

from hexaprint.design.art import icons
from hexaprint.design.edition import Edition
from hexaprint.design.theme import bold
from hexaprint.documents.worksheet.words import phrase
from hexaprint.figures.alt_text import describe_board, describe_tile
from hexaprint.figures.board import draw_board
from hexaprint.figures.log_table import LogTable
from hexaprint.figures.teaching import fitting_square, pictured
from hexaprint.figures.tile import SMALLEST_SQUARE, draw_tile, tile_size
from hexaprint.figures.tile_boxes import CODE_ROW, crossing_off, in_frame, panel_alone
from hexaprint.game.board import Board
from hexaprint.game.brain import Move, Tile
from hexaprint.game.example import Example
from hexaprint.page.boxes import MIDDLE, padded, row, stack, within
from hexaprint.page.shapes import Box
from hexaprint.page.table import table
from hexaprint.page.typeset import label

# At regular size, in points.
_SMALL_BOARD_WIDTH = 96
_SMALL_BOARD_HEIGHT = 66
_DIE = 30


def tile_square(edition: Edition) -> float:
    return SMALLEST_SQUARE * edition.theme.zoom


def small_square(edition: Edition) -> float:
    """The square size of a board with no arrows."""
    zoom = edition.theme.zoom
    return fitting_square(edition, _SMALL_BOARD_WIDTH * zoom, _SMALL_BOARD_HEIGHT * zoom)


def board(edition: Edition, pawns: Board, square: float) -> Box:
    return pictured(edition, pawns, draw_board(edition.palette, pawns, square))


def whole_tile(edition: Edition, tile: Tile, crossed: Sequence[Move] = ()) -> Box:
    """A tile, without the twins or mirror picture that no question needs."""
    size = tile_size(edition, tile_square(edition), [tile], for_counting=True)
    picture = draw_tile(edition, tile, size, crossing_off(edition.palette, crossed))
    alt = f"{describe_tile(edition, tile)} {_describe_boxes(edition, tile, crossed)}"
    return picture.tagged("Figure", alt)


def small_tile(edition: Edition, tile: Tile) -> Box:
    """A tile with only its code and its pawns."""
    theme = edition.theme
    pawns = Board.parse(tile.board)
    picture = draw_board(edition.palette, pawns, small_square(edition))
    code = label(tile.code, bold(theme.reading))
    head = within(code, max(code.width, picture.width), CODE_ROW * theme.zoom)
    margin = theme.space.snug
    content = padded(stack([head, picture], align=MIDDLE), margin, 0)
    framed = in_frame(content._replace(height=content.height + margin), theme.zoom)
    return framed.tagged("Figure", f"{_name(edition, tile)} {describe_board(edition, pawns)}")


def small_tile_and_boxes(edition: Edition, tile: Tile) -> Box:
    pawns = board(edition, Board.parse(tile.board), small_square(edition))
    return row([pawns, boxes(edition, tile)], edition.theme.space.snug)


def boxes(edition: Edition, tile: Tile, crossed: Sequence[Move] = ()) -> Box:
    """A tile without its board."""
    drawing = crossing_off(edition.palette, crossed)
    picture, _ = panel_alone(edition.theme.zoom, tile.code, tile.moves, drawing)
    alt = f"{_name(edition, tile)} {_describe_boxes(edition, tile, crossed)}"
    return picture.tagged("Figure", alt)


def die(edition: Edition, roll: int) -> Box:
    face = icons.rolled(roll, edition.rules.die, _DIE * edition.theme.zoom)
    return face.tagged("Figure", phrase(edition, "alt_die", roll=roll))


def log_row(edition: Edition, game: Example, width: float) -> Box:
    """A game's row just as the game ends, before anything is crossed off."""
    log = LogTable(edition, width, turns=len(game.codes))
    return table([log.head(), log.game(1, game.codes, game.end.value, checked=False)])


def _name(edition: Edition, tile: Tile) -> str:
    return edition.text.say("alt.tile", code=tile.code)


def _describe_boxes(edition: Edition, tile: Tile, crossed: Sequence[Move]) -> str:
    return phrase(
        edition,
        "alt_boxes",
        live=[move.letter for move in tile.moves if move not in crossed],
        crossed=[move.letter for move in crossed],
    )
