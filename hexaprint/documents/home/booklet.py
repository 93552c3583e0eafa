"""The take-home sheet where one sheet is too few: its own words, and then the mat's pages."""

from dataclasses import replace
from functools import partial

from hexaprint.design.edition import Canvas, Edition
from hexaprint.design.frame.header import pawn_legend
from hexaprint.design.frame.pages import flowed
from hexaprint.documents.home.note_side import note_blocks, rule_blocks, talk_blocks
from hexaprint.documents.home.play_side import board_header
from hexaprint.figures.mat.pages import Filling, fill_plan
from hexaprint.figures.mat.plan import plan_mat
from hexaprint.figures.tile import draw_tile
from hexaprint.printout.print_job import Page


def booklet(edition: Edition) -> list[Page]:
    """The note, the Play Board, the rules and the tiles, on as many pages as they need.

    The Play Board is page 2, so that neither tiles nor rules lie face down under the coins.
    """
    if edition.theme.has_compact_tiles:
        roomy = edition.theme._replace(has_compact_tiles=False, has_brief_strip=True)
        edition = replace(edition, canvas=Canvas(edition.size, edition.scale, roomy))
    style = edition.theme.reading
    notes = [*note_blocks(edition, style), *talk_blocks(edition, style)]
    opening, *more_notes = flowed(edition, "home", notes)
    rules = flowed(edition, "home", rule_blocks(edition, style))
    filling = Filling(
        edition.text.say("home.title"),
        pawn_legend(edition),
        board_header(edition),
        plan_mat(edition).front,
        partial(draw_tile, edition),
    )
    board, *rest = fill_plan(edition, filling)
    # The mat's pages of advice speak of the Log, which does not go home.
    tiles = [page for page in rest if page.first_tile]
    return [opening, board, *more_notes, *rules, *tiles]
