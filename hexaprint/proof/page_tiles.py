"""Reads the tiles on one page, and finds all that is wrong with them."""

from collections.abc import Sequence
from typing import NamedTuple

from pypdfium2 import PdfPage

from hexaprint.documents.registry import TileStyle
from hexaprint.game.brain import Brain, Tile
from hexaprint.proof.band_differences import band_faults
from hexaprint.proof.ink.geometry import Area
from hexaprint.proof.ink.glyphs import Glyphs
from hexaprint.proof.ink.marks import Mark
from hexaprint.proof.limits import limit_faults
from hexaprint.proof.recognition.layouts import TileLayout
from hexaprint.proof.recognition.tiles import ReadTile, read_tiles
from hexaprint.proof.replay import replay_faults
from hexaprint.proof.tile_differences import Fault, differences

# In points.
_UNPRINTABLE_MARGIN = 18  # from the paper's edge
_SMALLEST_SQUARE = 21  # on a label or a compact tile


class ExpectedTiles(NamedTuple):
    """The tiles that a page should hold, and how they should be drawn."""

    tiles: Sequence[Tile]
    style: TileStyle
    layout: TileLayout
    brain: Brain
    number: int  # the page's, in its document


def check_tiles(
    page: PdfPage, marks: Sequence[Mark], expected: ExpectedTiles
) -> tuple[list[ReadTile], list[Fault]]:
    """Compares each tile with the game and then, if that agrees, with the limits and its replay."""
    tiles, style, layout, brain, number = expected
    is_small = style in (TileStyle.LABEL, TileStyle.COMPACT)
    smallest = _SMALLEST_SQUARE if is_small else layout.smallest_square
    printable = Area(0, 0, *page.get_size()).grown(-_UNPRINTABLE_MARGIN)
    sightings = read_tiles(marks, layout, labels=style is TileStyle.LABEL)
    not_yet_found = {tile.code: tile for tile in tiles}
    glyphs = Glyphs()
    faults: list[Fault] = []
    sound = []
    for sighting in sightings:
        found = sighting.tile
        if not (tile := not_yet_found.pop(found.code, None)):
            own = [f"it is repeated, or does not belong on page {number}"]
        elif not printable.contains(found.area):
            own = ["it is off the paper, or too near its edge to print"]
        else:
            is_enlarged = (
                style is TileStyle.COMPACT and sighting.grid.square >= layout.smallest_square
            )
            own = list(differences(found, tile, brain, TileStyle.BLANK if is_enlarged else style))
            own = own or list(limit_faults(sighting, smallest, glyphs))
        faults += [Fault(found.code, text) for text in own]
        if not own:
            sound.append(sighting)
    faults += band_faults(marks, sightings, {tile.code: tile for tile in tiles}, layout)
    faults += replay_faults(page, marks, sound)
    faults += [Fault(code, f"it is missing from page {number}") for code in not_yet_found]
    return [sighting.tile for sighting in sightings], list(dict.fromkeys(faults))
