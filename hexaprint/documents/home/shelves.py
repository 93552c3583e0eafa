"""Compact tiles on shelves: moves stand side by side, and so do the bands of each move."""

from collections.abc import Sequence
from math import ceil, fsum
from typing import NamedTuple

from hexaprint.base.grouping import chunks
from hexaprint.design.art import icons
from hexaprint.design.art.mascot import mascot_figure
from hexaprint.design.edition import Edition
from hexaprint.design.theme import SPACE
from hexaprint.documents.home.words import section
from hexaprint.figures.mat.bands import TOP, Band, band_bar
from hexaprint.figures.tile import TileSize, draw_tile
from hexaprint.page.boxes import END, START, row, spread, stack, within
from hexaprint.page.fit import first_that_fits, require, with_each
from hexaprint.page.mirror import in_fixed_order
from hexaprint.page.shapes import Box
from hexaprint.page.typeset import Style, label, paragraph, width_of

# In points.
_TITLE_HEIGHT = 13.5
_BAR_HEIGHT = 15.5
_TILE_GAP = 2.3
_WIDEST_TILE_GAP = 6
# These are multiples of the gap between tiles.
_BAND_GAP = 1.75
_MOVE_GAP = 3.25


class Shelf(NamedTuple):
    """The bands of one or more moves, under their titles, and so many tiles deep."""

    moves: Sequence[Sequence[Band]]
    size: TileSize
    down: int
    gap: float = _TILE_GAP

    def across(self, band: Band) -> int:
        return ceil(len(band.tiles) / self.down)

    def band_width(self, band: Band) -> float:
        return self.across(band) * (self.size.width + self.gap) - self.gap

    def move_width(self, bands: Sequence[Band]) -> float:
        return fsum(map(self.band_width, bands)) + (len(bands) - 1) * _BAND_GAP * self.gap

    @property
    def width(self) -> float:
        gaps = (len(self.moves) - 1) * _MOVE_GAP * self.gap
        return fsum(map(self.move_width, self.moves)) + gaps

    @property
    def height(self) -> float:
        return _TITLE_HEIGHT + _BAR_HEIGHT + self.down * (self.size.height + _TILE_GAP)

    def widened(self, width: float) -> "Shelf":
        """The same shelf, with its gaps opened toward this width."""
        solid = self._replace(gap=0).width
        if solid == self.width:
            return self
        gap = self.gap * (width - solid) / (self.width - solid)
        return self._replace(gap=min(gap, _WIDEST_TILE_GAP))


def shallowest_shelf(moves: Sequence[Sequence[Band]], size: TileSize, width: float) -> Shelf:
    """The shelf of these moves with the fewest rows."""

    def so_deep(down: int) -> Shelf:
        shelf = Shelf(moves, size, down)
        require(shelf.width <= width)
        return shelf

    longest = max(len(band.tiles) for bands in moves for band in bands)
    return first_that_fits(*with_each(so_deep, range(1, longest + 1)))


def draw_shelf(edition: Edition, shelf: Shelf) -> Box:
    return row([_move(edition, shelf, bands) for bands in shelf.moves], _MOVE_GAP * shelf.gap)


def _move(edition: Edition, shelf: Shelf, bands: Sequence[Band]) -> Box:
    title = _title(edition, bands[0], shelf.move_width(bands))
    columns = [_band(edition, shelf, band) for band in bands]
    side_by_side = in_fixed_order(row(columns, _BAND_GAP * shelf.gap))
    return stack([title, side_by_side], 0 if bands[0].rows else _TILE_GAP)


def _title(edition: Edition, band: Band, width: float) -> Box:
    """A move's title. It says how the bands are sorted, or else it also has their bars' room."""
    theme = edition.theme
    words = edition.text.say("mat.turn", turn=band.tiles[0].turn)
    style = theme.accented(theme.subheading)._replace(spacing=1.15)
    if not band.rows:

        def ruled(style: Style) -> Box:
            lines = [paragraph(words, style, width, "H2"), icons.writing_line(width, style.color)]
            return within(stack(lines, SPACE.hair), width, _TITLE_HEIGHT + _BAR_HEIGHT, START, END)

        return first_that_fits(*with_each(ruled, (style, theme.accented(theme.small))))
    parts = [label(words, style).tagged("H2")]
    (hint,) = section(edition, "sorting", top=band.rows[0].which == TOP)
    if parts[0].width + SPACE.normal + width_of(hint.text, theme.small) <= width:
        parts.append(label(hint.text, theme.small).tagged("P"))
    return within(spread(parts, width, END), width, _TITLE_HEIGHT)


def _band(edition: Edition, shelf: Shelf, band: Band) -> Box:
    size = shelf.size
    across = shelf.across(band)
    places = [draw_tile(edition, tile, size) for tile in band.tiles]
    is_first_move = band.tiles[0].turn == 1
    if is_first_move and len(places) < across * shelf.down:
        mascot = mascot_figure(edition, size.height - SPACE.loose)
        places.append(within(mascot, size.width, size.height))
    rows = [row(line, shelf.gap) for line in chunks(places, across)]
    if band.rows:
        rows.insert(0, band_bar(edition, band, shelf.band_width(band), _BAR_HEIGHT))
    return stack(rows, _TILE_GAP)
