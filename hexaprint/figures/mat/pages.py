"""The mat's plan with its slots filled in."""

from collections.abc import Callable
from typing import NamedTuple

from hexaprint.design.edition import Edition
from hexaprint.design.frame.header import header, pawn_legend
from hexaprint.figures.mat.plan import FRONT_SLOT, HEADER_SLOT, MatPage, plan_mat, turn_header
from hexaprint.figures.tile import TileSize
from hexaprint.game.brain import Tile
from hexaprint.page.boxes import within
from hexaprint.page.shapes import Box, filled
from hexaprint.printout.print_job import Page

TileDrawing = Callable[[Tile, TileSize], Box]

_TALL_ACCENTS = 2  # points by which one title's header may outgrow another's, into the gap below


class Filling(NamedTuple):
    """The parts in which the documents that follow the mat's plan differ."""

    title: str
    legend: Box
    first_header: Box
    front: Box
    tile: TileDrawing


def mat_pages(edition: Edition, tile: TileDrawing) -> list[Page]:
    """The Brain Mat itself, on paper or on screen."""
    title = edition.text.say("mat.title")
    legend = pawn_legend(edition)
    first_header = header(edition, edition.text.say("mat.play_board"), title, legend)
    return fill_plan(edition, Filling(title, legend, first_header, plan_mat(edition).front, tile))


def fill_plan(edition: Edition, filling: Filling) -> list[Page]:
    tiles = {tile.code: tile for tile in edition.brain.tiles}
    sheets = plan_mat(edition).sheets

    def top(sheet: MatPage) -> Box:
        if sheet is sheets[0]:
            return filling.first_header
        if sheet.turn:
            return turn_header(edition, sheet.turn, filling.title, filling.legend)
        return header(edition, filling.title, aside=filling.legend)

    def page(sheet: MatPage) -> Page:
        def content(slot: Box) -> Box:
            if slot.slot == HEADER_SLOT:
                box = top(sheet)
                if slot.height < box.height <= slot.height + _TALL_ACCENTS:
                    box = box._replace(height=slot.height)
            elif slot.slot == FRONT_SLOT:
                box = filling.front
            else:
                assert sheet.size
                box = filling.tile(tiles[slot.slot], sheet.size)
            return within(box, slot.width, slot.height)

        codes = sheet.codes or [""]
        return Page(filled(sheet.body, content), first_tile=codes[0], last_tile=codes[-1])

    return [page(sheet) for sheet in sheets]
