"""Draws the printed Brain Mat as SVG: pages for each language, and tiles that they all share.

Each mark that play could add to a tile is drawn here in a named slot, for the scripts to show.
"""

from collections.abc import Sequence
from functools import partial

from hexaprint.design.art import icons
from hexaprint.design.edition import Edition
from hexaprint.design.frame.pages import finished
from hexaprint.design.theme import Palette
from hexaprint.figures.alt_text import describe_tile
from hexaprint.figures.mat.pages import mat_pages
from hexaprint.figures.mat.plan import plan_mat
from hexaprint.figures.tile import TileSize, arrow_letters, draw_tile, tile_size
from hexaprint.game.brain import Move, Tile
from hexaprint.page.shapes import BLACK, Box, Shape, circle, rectangle
from hexaprint.svg import Sprites

_GLOW = 4.0  # how far the highlight reaches around a tile, in points
_PAGE_EDGE = 12.0  # how much of the paper's margin is shown, in points
# The ring around the letter that the die picks, as fractions of that letter's size.
_RING_RADIUS = 0.68
_RING_OUTLINE = 0.26
_RING_WEIGHT = 0.16
# The counting numbers' distance from the tile and from each other, in points at a scale of 1.
_COUNT_GAP = 3
_COUNT_PITCH = 16


def mat_data(editions: Sequence[Edition], sprites: Sprites) -> dict[str, object]:
    first = editions[0]
    sizes = {code: sheet.size for sheet in plan_mat(first).sheets for code in sheet.codes}
    sized = [(tile, size) for tile in first.brain.tiles if (size := sizes[tile.code])]
    return {
        "tiles": [sprites.svg(_markable_tile(first, tile, size), _GLOW) for tile, size in sized],
        "closeUps": {
            tile.code: sprites.svg(_close_up(first, tile, size), _GLOW)
            for tile, size in sized
            if _needs_close_up(tile, size)
        },
        "languages": {edition.printing.language: _pages(edition, sprites) for edition in editions},
    }


def _pages(edition: Edition, sprites: Sprites) -> dict[str, object]:
    plan = plan_mat(edition)
    tiles = edition.brain.tiles
    document = finished(edition, "mat", mat_pages(edition, partial(_tile_slot, edition.palette)))
    page_of = {code: page for page, sheet in enumerate(plan.sheets) for code in sheet.codes}
    return {
        "pages": [
            sprites.svg(page.body, _PAGE_EDGE - edition.theme.margin) for page in document.pages
        ],
        "pageOf": [page_of[tile.code] for tile in tiles],
        "descriptions": [describe_tile(edition, tile) for tile in tiles],
    }


def _tile_slot(palette: Palette, tile: Tile, size: TileSize) -> Box:
    """Draws an empty slot for the script to put a tile in, with the highlight behind it."""
    width, height = size.width + 2 * _GLOW, size.height + 2 * _GLOW
    highlight = Shape(rectangle(0, 0, width, height, 2 * _GLOW), palette.highlight)
    slot = Box(width, height, [highlight], slot=f"tile {tile.code}")
    return Box(size.width, size.height, [slot.at(-_GLOW, -_GLOW)])


def _markable_tile(edition: Edition, tile: Tile, size: TileSize) -> Box:
    """Draws a tile with slots for its crosses, its rings and the numbers of a count."""
    drawing = draw_tile(edition, tile, size, partial(_markable_box, edition.palette))
    marks = [*_rings(edition.palette, tile, size), *_count_slots(tile, size)]
    return drawing._replace(children=[*drawing.children, *marks])


def _needs_close_up(tile: Tile, size: TileSize) -> bool:
    """Whether a twin's letter or a second box would come between a box and its count."""
    return size.mirrors == "linked" or len(tile.moves) > size.panel.down


def _close_up(edition: Edition, tile: Tile, size: TileSize) -> Box:
    one_column = tile_size(edition, size.square, [tile], for_counting=True)
    return _markable_tile(edition, tile, one_column)


def _count_slots(tile: Tile, size: TileSize) -> list[Box]:
    """Places a slot outside the frame, level with each box, for the numbers of a count."""
    panel = size.panel
    pitch = _COUNT_PITCH * panel.scale
    left = size.width + _COUNT_GAP * panel.scale
    slots = []
    for index, move in enumerate(tile.moves):
        _, y = panel.box_center(index)
        slots.append(Box(pitch, pitch, slot=f"count {move.letter}").at(left, y - pitch / 2))
    return slots


def _markable_box(palette: Palette, move: Move, size: float) -> Box:
    crossed = icons.cross(palette, size)._replace(slot=f"cross {move.letter}")
    return Box(size, size, [icons.tick_box(size), crossed])


def _rings(palette: Palette, tile: Tile, size: TileSize) -> list[Box]:
    """Draws a ring around each arrow's letter, for the script to show when the die picks it."""
    centers, type_size = arrow_letters(tile, size)
    ring = circle(0, 0, type_size * _RING_RADIUS)
    ink = [
        Shape(ring, stroke=BLACK, weight=type_size * _RING_OUTLINE),
        Shape(ring, stroke=palette.highlight, weight=type_size * _RING_WEIGHT),
    ]
    return [Box(0, 0, ink, slot=f"pick {letter}").at(*at) for letter, at in centers.items()]
