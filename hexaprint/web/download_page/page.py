"""Builds index.html, which says what the activity is and has a card for each document."""

from collections.abc import Sequence
from functools import partial

from hexaprint.design.art import icons
from hexaprint.design.art.job_emblems import job_emblem
from hexaprint.design.edition import Edition
from hexaprint.figures.board import draw_board
from hexaprint.figures.tile import draw_tile, tile_size
from hexaprint.figures.tile_boxes import crossing_off
from hexaprint.game.example import example_game, sample_move
from hexaprint.page.shapes import Box
from hexaprint.settings.printing import Printing
from hexaprint.simulation.forecast import PLAN
from hexaprint.svg import Sprites
from hexaprint.text.language import language
from hexaprint.web.download_page.cards import groups, needs_of
from hexaprint.web.download_page.downloads import Downloads
from hexaprint.web.html import FONT_FILES, FONT_LICENSE, render_page
from hexaprint.web.switches import SWITCHES, printings, switched_to
from hexaprint.web.words import Words, student_language_labels

FONT_FOLDER = "fonts"
_SQUARE = 40  # points: the size of a board's square, and of an icon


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
        groups=groups(),
        student_languages=partial(student_language_labels, chosen.templates),
        language=language,
        needs_of=needs_of,
        has_maker=has_maker,
        minutes=sum(PLAN.values()),
        start_board=draw_board(edition.palette, edition.brain.start.board, _SQUARE),
        crossed_tile=_crossed_tile(edition),
        die=icons.rolled(edition.rules.die, edition.rules.die, _SQUARE),
        pencil=job_emblem("recorder", _SQUARE, edition.palette.accent),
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
