"""Pawns to cut out, for a class with no counters."""

from hexaprint.design import prose
from hexaprint.design.art import icons
from hexaprint.design.edition import Edition
from hexaprint.design.frame.header import header, pawn_legend
from hexaprint.design.frame.pages import flowed
from hexaprint.design.theme import SPACE
from hexaprint.figures.cut_grid import EDGE, cut_grid
from hexaprint.figures.play_board import smallest_square
from hexaprint.game.board import Side
from hexaprint.page.boxes import within
from hexaprint.page.flow import Block
from hexaprint.printout.print_job import Page

_TEAMS_ACROSS = 2
_TEAMS_DOWN = 4
_TEAMS_A_SHEET = _TEAMS_ACROSS * _TEAMS_DOWN
_LARGEST_PIECE = 0.9  # of a square of the Play Board
_PAWN = 0.62  # of its piece of paper


def users_of_a_copy(edition: Edition) -> int:
    return _TEAMS_A_SHEET


def pages(edition: Edition) -> list[Page]:
    text = edition.text
    top = header(edition, text.say("pawns.title"), aside=pawn_legend(edition))
    advice = text.rich("pawns.hint", teams=_TEAMS_A_SHEET)
    hint = prose.rich(edition, advice, edition.theme.body, edition.width)
    across = _TEAMS_ACROSS * edition.rules.columns
    down = _TEAMS_DOWN * len(Side)
    room = edition.height - top.height - hint.height - 2 * SPACE.wide - EDGE
    largest = smallest_square(edition) * _LARGEST_PIECE
    width = min((edition.width - EDGE) / across, largest)
    height = min(room / down, largest)
    size = min(width, height) * _PAWN
    rows = [[within(icons.pawn(side, size), width, height)] * across for side in Side]
    alt = text.say("alt.pawns", count=across * _TEAMS_DOWN)
    sheet = cut_grid(rows * _TEAMS_DOWN).tagged("Figure", alt)
    flow = [Block(hint, SPACE.wide), Block(within(sheet, edition.width, sheet.height), SPACE.wide)]
    return flowed(edition, "pawns", flow, top)
