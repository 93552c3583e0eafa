"""Builds index.html, which says what the activity is and offers each lesson and document."""

from collections.abc import Sequence

from hexaprint.design.edition import Edition
from hexaprint.documents.registry import DOCUMENTS
from hexaprint.figures.board import draw_board
from hexaprint.figures.tile import draw_tile, tile_size
from hexaprint.figures.tile_boxes import crossing_off
from hexaprint.game.example import example_game, sample_move
from hexaprint.page.shapes import Box
from hexaprint.settings.printing import Printing
from hexaprint.svg import Sprites
from hexaprint.web.download_page import cards
from hexaprint.web.download_page.downloads import KIT_TEAMS, Downloads
from hexaprint.web.html import FONT_FILES, FONT_LICENSE, render_page
from hexaprint.web.switches import SWITCHES, printings, switched_to
from hexaprint.web.words import Words

FONT_FOLDER = "fonts"
FILE_FOLDER = "files"  # of those that a lesson hands out
_SQUARE = 40  # points: the size of a board's square


def index_page(
    translations: Sequence[Words], downloads: Downloads, chosen: Printing, *, has_maker: bool
) -> bytes:
    edition = translations[0].edition
    return render_page(
        "download_page/index.html",
        translations,
        Sprites(),
        fonts={weight: f"{FONT_FOLDER}/{path.name}" for weight, path in FONT_FILES.items()},
        font_license=f"{FONT_FOLDER}/{FONT_LICENSE.name}",
        chosen=chosen,
        downloads=downloads,
        printings=printings,
        switches=SWITCHES,
        switched_to=switched_to,
        cards=cards,
        documents=DOCUMENTS.values(),
        kit_teams=KIT_TEAMS,
        file_folder=FILE_FOLDER,
        has_maker=has_maker,
        start_board=draw_board(edition.palette, edition.brain.start.board, _SQUARE),
        crossed_tile=_crossed_tile(edition),
    )


def _crossed_tile(edition: Edition) -> Box:
    """Draws a sample tile, with a move crossed off if the robot can lose under these rules."""
    tile, move = sample_move(edition.brain)
    crossed = [move] if example_game(edition.brain).is_loss else []
    return draw_tile(
        edition,
        tile,
        tile_size(edition, _SQUARE, [tile]),
        crossing_off(edition.palette, crossed),
    )
