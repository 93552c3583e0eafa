"""The code lab's pictures: a tile as data, and one step of the search."""

from hexaprint.design.art import icons
from hexaprint.design.edition import Edition
from hexaprint.design.theme import bold
from hexaprint.documents.code.facts import fork
from hexaprint.figures.board import center, grid
from hexaprint.figures.teaching import pictured_board
from hexaprint.figures.tile import SMALLEST_SQUARE, draw_tile, tile_size
from hexaprint.game.board import Board
from hexaprint.game.brain import Tile
from hexaprint.game.graph import Outcome
from hexaprint.page.boxes import MIDDLE, row, stack
from hexaprint.page.shapes import Box
from hexaprint.page.typeset import label

# At regular size, in points.
_STRIP_SQUARE = 17
_SMALL_SQUARE = 14
_THEN_SIGN = 9


def tile_picture(edition: Edition, tile: Tile) -> Box:
    size = tile_size(edition, SMALLEST_SQUARE * edition.theme.zoom, [tile])
    return draw_tile(edition, tile, size)


def then(edition: Edition) -> Box:
    return icons.then_sign(_THEN_SIGN * edition.theme.zoom)


def numbered_board(edition: Edition, board: Board, alt: str) -> Box:
    """An empty board, with each square's number."""
    square = SMALLEST_SQUARE * edition.theme.zoom
    base = grid(edition.palette, len(board.rows), board.columns, square)
    numbers = [
        label(str(index), edition.theme.subheading).centered_on(*center(board, index, square))
        for index in range(len(board.squares))
    ]
    return Box(base.width, base.height, [base, *numbers]).tagged("Figure", alt)


def board_as_string(edition: Edition, board: Board, alt: str) -> Box:
    """The board's characters in one row, each over its index."""
    theme = edition.theme
    square = _STRIP_SQUARE * theme.zoom
    base = grid(edition.palette, 1, len(board.squares), square)
    ink = [base]
    for index, character in enumerate(board.squares):
        x = (index + 0.5) * square
        ink.append(label(character, theme.subheading).centered_on(x, square / 2))
        ink.append(
            label(str(index), theme.small).centered_on(x, square + theme.small.leading * 0.6)
        )
    return Box(base.width, square + theme.small.leading, ink).tagged("Figure", alt)


def search_step(edition: Edition) -> Box:
    """A tile, and what can_beat says of the board after each of its moves."""
    theme = edition.theme
    tile, position = fork(edition.brain)
    style = bold(theme.small)
    branches = []
    for move, following in zip(tile.moves, position.after.values(), strict=True):
        parts = [
            label(move.letter, style).tagged("P"),
            then(edition),
            pictured_board(edition, following.board, _SMALL_SQUARE * theme.zoom),
            label(str(following.value is Outcome.TRAINER), style).tagged("P"),
        ]
        branches.append(row(parts, theme.space.snug, MIDDLE))
    results = stack(branches, theme.space.wide)
    return row([tile_picture(edition, tile), results], theme.space.broad, MIDDLE)
