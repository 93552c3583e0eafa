"""One robot move's tiles, under a heading, on a panel for each band."""

from collections.abc import Sequence
from math import fsum
from typing import NamedTuple

from hexaprint.base.grouping import balanced_groups
from hexaprint.design.art.mascot import mascot_figure
from hexaprint.design.edition import Edition
from hexaprint.design.theme import RADIUS
from hexaprint.figures.mat.bands import Band, band_label
from hexaprint.figures.tile import TileSize, draw_tile, tile_size
from hexaprint.game.brain import Tile
from hexaprint.page.boxes import MIDDLE, START, framed, how_many_fit, padded, row, stack, within
from hexaprint.page.fit import require
from hexaprint.page.shapes import Box, Shape, line
from hexaprint.page.typeset import Style, label, longest_word, paragraph

HEADING_HEIGHT = 20

_HEADING_TYPE = 15
_HEADING_GAP = 6  # between its words and its rule
_RULE_WEIGHT = 1.5
_NARROWEST_TITLE = 56
_NARROWEST_LABEL = 72
_WIDEST_LABEL = 120
_PADDING = 3.5
_TILE_GAP = 4.5
_WIDEST_TILE_GAP = 14
_BAND_GAP = 4


class _Panel(NamedTuple):
    band: Band
    rows: Sequence[Sequence[Tile]]


class Section(NamedTuple):
    panels: Sequence[_Panel]
    size: TileSize
    width: float
    label_width: float  # at least

    @property
    def across(self) -> int:
        return max(len(tiles) for panel in self.panels for tiles in panel.rows)

    @property
    def least_width(self) -> float:
        tiles = self.across * (self.size.width + _TILE_GAP) - _TILE_GAP
        return self.label_width + tiles + 2 * _PADDING

    @property
    def height(self) -> float:
        panels = fsum(self.inside_height(panel) + 2 * _PADDING for panel in self.panels)
        over = 0 if self.has_title_beside else HEADING_HEIGHT
        return over + panels + _BAND_GAP * (len(self.panels) - 1)

    @property
    def has_title_beside(self) -> bool:
        """Whether this is the 1st move, with room for its title where other bands have a label."""
        is_first_move = self.panels[0].band.tiles[0].turn == 1
        return is_first_move and self.width - self.least_width >= _NARROWEST_TITLE

    @property
    def panel_with_room(self) -> _Panel | None:
        """The first band whose last row leaves a place empty."""
        return next((each for each in self.panels if len(each.rows[-1]) < self.across), None)

    def inside_height(self, panel: _Panel) -> float:
        return len(panel.rows) * (self.size.height + _TILE_GAP) - _TILE_GAP


def arrange(edition: Edition, bands: Sequence[Band], square: float, width: float) -> Section:
    size = tile_size(edition, square, [tile for band in bands for tile in band.tiles])
    label_width = _NARROWEST_LABEL if bands[0].rows else 0
    most = how_many_fit(width - label_width - 2 * _PADDING, size.width, _TILE_GAP)
    require(most > 0)
    panels = [_Panel(band, balanced_groups(band.tiles, most)) for band in bands]
    return Section(panels, size, width, label_width)


def draw_section(edition: Edition, section: Section, extra_padding: float = 0) -> Box:
    """One move's heading and bands, with `extra_padding` above and below each band's tiles."""
    panels = [_draw_panel(edition, section, panel, extra_padding) for panel in section.panels]
    bands = stack(panels, _BAND_GAP)
    if section.has_title_beside:
        return bands
    return stack([heading(edition, _title(edition, section.panels[0]), section.width), bands])


def _title(edition: Edition, panel: _Panel) -> str:
    return edition.text.say("mat.turn", turn=panel.band.tiles[0].turn)


def heading(edition: Edition, title: str, width: float) -> Box:
    accent = edition.palette.accent
    parts = [label(title, edition.theme.accented(Style(_HEADING_TYPE))).tagged("H2")]
    length = width - fsum(part.width + _HEADING_GAP for part in parts)
    if length > _HEADING_GAP:
        rule = Shape(line((0, 0), (length - _RULE_WEIGHT, 0)), stroke=accent, weight=_RULE_WEIGHT)
        parts.append(Box(length, 0, [rule]))
    words = within(row(parts, _HEADING_GAP, MIDDLE), width, HEADING_HEIGHT - _BAND_GAP, START)
    return words._replace(height=HEADING_HEIGHT)


def _draw_panel(edition: Edition, section: Section, panel: _Panel, extra_padding: float) -> Box:
    """One band. Spare width goes between its tiles first, and then to its label."""
    spare = section.width - section.least_width
    least_label = section.label_width
    if section.has_title_beside:
        least_label = min(spare, _WIDEST_LABEL)
        spare -= least_label
    gap = min(_TILE_GAP + spare / max(section.across - 1, 1), _WIDEST_TILE_GAP)
    spare -= (gap - _TILE_GAP) * (section.across - 1)
    label_width = min(least_label + spare, _WIDEST_LABEL) if least_label else 0
    drawn = [[draw_tile(edition, tile, section.size) for tile in tiles] for tiles in panel.rows]
    if panel is section.panel_with_room:
        drawn[-1].append(_mascot_in_place(edition, section.size))
    rows = [row(tiles, gap) for tiles in drawn]
    height = section.inside_height(panel)
    widest = section.across * (section.size.width + gap) - gap
    tiles = stack(rows, _TILE_GAP, width=widest)
    parts = [within(tiles, section.width - label_width - 2 * _PADDING, height)]
    if label_width:
        words = _label(edition, section, panel, label_width - _PADDING)
        parts.insert(0, within(words, label_width, height, START))
    palette = edition.palette
    inside = padded(row(parts), _PADDING, _PADDING + extra_padding)
    return framed(inside, palette.tint, palette.accent, RADIUS)


def _label(edition: Edition, section: Section, panel: _Panel, width: float) -> Box:
    """What stands beside a band's tiles: the band's label, or the title of the 1st move."""
    if not section.has_title_beside:
        return band_label(edition, panel.band, width)
    title = _title(edition, panel)
    style = edition.theme.accented(Style(_HEADING_TYPE, align=MIDDLE, spacing=1.15))
    size = style.size * min(1, (width - _PADDING) / longest_word(title, style))
    return paragraph(title, style._replace(size=size), width, "H2")


def _mascot_in_place(edition: Edition, size: TileSize) -> Box:
    mascot = mascot_figure(edition, min(size.width, size.height))
    return within(mascot, size.width, size.height)
