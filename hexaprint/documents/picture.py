"""One tile, board or plot on its own, cropped close, to go in someone's slides or worksheet."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from hexaprint.design.edition import Edition
from hexaprint.figures.alt_text import describe_board, describe_tile
from hexaprint.figures.board import draw_board
from hexaprint.figures.tile import TileSize, draw_tile, tile_size
from hexaprint.figures.tile_boxes import crossing_off
from hexaprint.game.board import Board
from hexaprint.game.brain import Move, Tile, move_code
from hexaprint.game.rules import Rules
from hexaprint.page.boxes import padded
from hexaprint.page.shapes import Box
from hexaprint.printout.manifest import PICTURE
from hexaprint.printout.print_job import Copy, Document, Job, Page

_MARGIN = 1.5  # points: room for the outer half of the frame's line


class Picture(NamedTuple):
    drawing: Box
    title: str
    description: str
    language: str
    rules: Rules
    ink: str

    def job(self) -> Job:
        page = Page(self.drawing.tagged("Figure", self.description))
        copy = Copy(Document(PICTURE, self.title, self.language, [page]), [1])
        size = self.drawing.width, self.drawing.height
        return Job(self.title, self.language, size, self.rules, [copy], ink=self.ink)


def tile_picture(edition: Edition, tile: Tile, crossed: Sequence[Move] = ()) -> Picture:
    say = edition.text.say
    drawing = draw_tile(
        edition, tile, _common_size(edition), crossing_off(edition.palette, crossed)
    )
    crosses = [say("alt.crossed", code=move_code(tile.code, move.letter)) for move in crossed]
    name = say("alt.tile", code=tile.code).removesuffix(".")
    return cropped(edition, drawing, name, " ".join([describe_tile(edition, tile), *crosses]))


def board_picture(edition: Edition, board: Board) -> Picture:
    """A picture of any board, which need not be the size that the edition's rules give."""
    drawing = draw_board(edition.palette, board, edition.theme.picture_square)
    name = f"{edition.text.say('mat.play_board')} {board}"
    return cropped(edition, drawing, name, describe_board(edition, board))


def cropped(edition: Edition, drawing: Box, name: str, description: str) -> Picture:
    framed = padded(drawing._replace(tag=None), _MARGIN, _MARGIN)
    title = f"{edition.text.say('page.product')}: {name}"
    printing = edition.printing
    return Picture(framed, title, description, printing.language, edition.rules, printing.ink)


@lru_cache(maxsize=4)
def _common_size(edition: Edition) -> TileSize:
    """One size for every tile, so that one's picture can take the place of another's."""
    return tile_size(edition, edition.theme.picture_square, edition.brain.tiles)
