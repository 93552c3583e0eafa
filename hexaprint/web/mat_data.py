"""The printed Brain Mat as SVG: its pages in each language, and one set of tiles for them all."""

from collections.abc import Iterator, Sequence

from hexaprint.design import icons
from hexaprint.design.edition import Edition
from hexaprint.design.theme import MARGIN
from hexaprint.figures.mat.pages import fill_plan
from hexaprint.figures.mat.plan import plan_mat
from hexaprint.figures.tile import TileSize, describe_tile, draw_tile
from hexaprint.game.brain import Move, Tile
from hexaprint.page.shapes import BLACK, WHITE, Box, Shape, Text, circle, rectangle, walk
from hexaprint.svg import Sprites

FLAME = "#ffd45e"  # the screen's one extra colour: what is lit up now
_GLOW = 4.0  # how far the light reaches around a tile
_PAGE_EDGE = 12.0  # what is left of the paper's margin


def mat_data(editions: Sequence[Edition], sprites: Sprites) -> dict[str, object]:
    first = editions[0]
    sizes = {code: sheet.size for sheet in plan_mat(first).sheets for code in sheet.codes}
    drawings = [
        _markable_tile(first, tile, size)
        for tile in first.brain.tiles
        if (size := sizes[tile.code])
    ]
    return {
        "tiles": [sprites.svg(drawing, _GLOW) for drawing in drawings],
        "languages": {edition.printing.language: _pages(edition, sprites) for edition in editions},
    }


def _pages(edition: Edition, sprites: Sprites) -> dict[str, object]:
    plan = plan_mat(edition)
    tiles = edition.brain.tiles
    document = fill_plan(edition, "mat", plan.front, _place_for)
    page_of = {code: page for page, sheet in enumerate(plan.sheets) for code in sheet.codes}
    return {
        "pages": [sprites.svg(page.body, _PAGE_EDGE - MARGIN) for page in document.pages],
        "pageOf": [page_of[tile.code] for tile in tiles],
        "descriptions": [describe_tile(edition, tile) for tile in tiles],
    }


def _place_for(tile: Tile, size: TileSize) -> Box:
    """A slot for the script to put the tile in, with the light that goes behind it."""
    width, height = size.width + 2 * _GLOW, size.height + 2 * _GLOW
    light = Shape(rectangle(0, 0, width, height, 2 * _GLOW), FLAME)
    place = Box(width, height, [light], slot=f"tile {tile.code}")
    return Box(size.width, size.height, [place.at(-_GLOW, -_GLOW)])


def _markable_tile(edition: Edition, tile: Tile, size: TileSize) -> Box:
    drawing = draw_tile(edition, tile, size, _markable_box)
    return drawing._replace(children=[*drawing.children, *_rings(drawing)])


def _markable_box(move: Move, size: float) -> Box:
    crossed = icons.cross(size)._replace(slot=f"cross {move.letter}")
    return Box(size, size, [icons.tick_box(size), crossed])


def _rings(drawing: Box) -> Iterator[Box]:
    """One around the letter on each arrow: those are a tile's only white text."""
    for node, x, y in walk(drawing):
        if isinstance(node, Text) and node.colour == WHITE:
            ring = circle(
                node.font.width(node.text, node.size) / 2, node.baseline / 2, node.size * 0.72
            )
            ink = [
                Shape(ring, None, BLACK, node.size * 0.3),
                Shape(ring, None, FLAME, node.size * 0.19),
            ]
            yield Box(0, 0, ink, slot=f"pick {node.text}").at(x, y)
