"""The Brain Mat."""

from collections.abc import Callable

from hexaprint.design.edition import Edition
from hexaprint.design.furniture import document
from hexaprint.design.mascot import mascot
from hexaprint.figures.die_table import die_table
from hexaprint.figures.mat.plan import FRONT_SLOT, HEADER_SLOT, Sheet, mat_header, plan_mat
from hexaprint.figures.mat.tile_pages import SPARE_SLOT
from hexaprint.figures.tile import TileSize
from hexaprint.game.brain import Tile
from hexaprint.job import Document, Page
from hexaprint.page.boxes import within
from hexaprint.page.shapes import Box, filled, walk


def fill_plan(
    edition: Edition, name: str, front: Box, draw: Callable[[Tile, TileSize], Box]
) -> Document:
    tiles = {tile.code: tile for tile in edition.brain.tiles}

    def page(number: int, sheet: Sheet) -> Page:
        boxes = (node for node, _, _ in walk(sheet.body) if isinstance(node, Box))
        spares = [box for box in boxes if box.slot == SPARE_SLOT]

        def content(slot: Box) -> Box:
            if slot.slot == HEADER_SLOT:
                box = mat_header(edition, name, sheet.turn, first=number == 1)
            elif slot.slot == FRONT_SLOT:
                box = front
            elif slot.slot == SPARE_SLOT:
                box = _filler(edition, slot, first=slot is spares[0])
            else:
                assert sheet.size
                box = draw(tiles[slot.slot], sheet.size)
            return within(box, slot.width, slot.height)

        codes = sheet.codes or [""]
        return Page(filled(sheet.body, content), codes[0], codes[-1])

    sheets = plan_mat(edition).sheets
    return document(edition, name, [page(number, sheet) for number, sheet in enumerate(sheets, 1)])


def _filler(edition: Edition, slot: Box, *, first: bool) -> Box:
    """For the gap at the foot of a short band."""
    table = die_table(edition, slot.width)
    return table if first and table.height <= slot.height else mascot(slot.height * 0.85)
