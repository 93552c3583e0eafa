"""Where one robot move's tiles go: the arrangement with the fewest pages and the biggest tiles."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from hexaprint.base.grouping import balanced_groups
from hexaprint.design.art.mascot import Pose, mascot_figure
from hexaprint.design.edition import Edition
from hexaprint.design.theme import INCH
from hexaprint.figures.mat.bands import Band, band_heading, bands_of, has_one_pawn_home, numbered
from hexaprint.figures.tile import SMALLEST_SQUARE, TileSize, tile_size
from hexaprint.game.brain import Tile
from hexaprint.game.rules import Rules
from hexaprint.page.boxes import MIDDLE, START, how_many_fit, row, share, spread, stack, within
from hexaprint.page.fit import all_that_fit, first_that_fits, require, with_each
from hexaprint.page.flow import Block, height_of
from hexaprint.page.mirror import fixed, in_fixed_order
from hexaprint.page.shapes import Box

_SQUARES = (60, 52, 46, 44, 42, 40, 38, 36, 34, 33, 32, 31.5, 31, 30.5, 30, 29.5, 29, 28.5)
_TALLEST_LARGE_BOARD = 4.4 * INCH
_LARGE_SQUARE_EXTRAS = (10, 5, 0)  # over the least that large print allows
_TILE_GAP = 5
_WIDEST_TILE_GAP = 24
_ROW_GAP = 4.5
_HEADING_GAP = 3.5
_BAND_GAP = 6
_COLUMN_GAP = 14


class Arrangement(NamedTuple):
    """One move's tiles on their pages. Each tile is a slot, named by its code."""

    size: TileSize
    pages: list[list[Block]]
    has_orphan: bool  # a row of one tile among longer ones
    is_ragged: bool = False  # its rows are of different lengths


class _HeadedBand(NamedTuple):
    heading: Box | None
    tiles: Sequence[Tile]


def arrange(edition: Edition, tiles: Sequence[Tile], height: float) -> Arrangement:
    """The best arrangement of one move's tiles on pages of this height."""
    bands = bands_of(tiles)
    in_rows = _best(edition, bands, height)

    def unsorted() -> Arrangement:
        """One page without headings is quicker to search than two with them."""
        require(len(in_rows.pages) > 1 and len(bands) > 1)
        arrangement = _best(edition, [Band((), tiles)], height)
        require(len(arrangement.pages) == 1)
        return arrangement

    upright = [partial(_in_columns, edition, bands, height)] if in_rows.is_ragged else []
    return first_that_fits(*upright, unsorted, lambda: in_rows)


def _best(edition: Edition, bands: Sequence[Band], height: float) -> Arrangement:
    headed = [
        _HeadedBand(band_heading(edition, band) if band.rows else None, band.tiles)
        for band in bands
    ]
    fitting = []
    rows_of = partial(_in_rows, edition, headed, height)
    for arrangement in all_that_fit(*with_each(rows_of, _squares(edition))):
        if _cost(arrangement) == (1, False):
            return arrangement
        fitting.append(arrangement)
    require(bool(fitting), "These tiles do not fit the paper: use fewer rows or columns.")
    return min(fitting, key=_cost)


def _cost(arrangement: Arrangement) -> tuple[int, bool]:
    """Fewer pages are better. An orphan counts only against a single page."""
    pages = len(arrangement.pages)
    return pages, pages == 1 and arrangement.has_orphan


def _squares(edition: Edition) -> Sequence[float]:
    """The square sizes to try, the largest first."""
    if not (board := edition.theme.smallest_tile_board):
        return (*_SQUARES, SMALLEST_SQUARE)
    rows, columns = edition.rules.rows, edition.rules.columns
    least = min(board / min(rows, columns, Rules.columns), _TALLEST_LARGE_BOARD / rows)
    return [least + extra for extra in _LARGE_SQUARE_EXTRAS]


def _in_columns(edition: Edition, bands: Sequence[Band], height: float) -> Arrangement:
    """One page with a column for each band, on the side where that band's pawn stands."""
    require(len(bands) == edition.rules.columns and not edition.theme.is_narrow)
    require(all(band.rows and has_one_pawn_home(band) for band in bands))
    width = share(edition.width, len(bands), _COLUMN_GAP)
    longest = max(len(band.tiles) for band in bands)
    tiles = [tile for band in bands for tile in band.tiles]

    def with_squares_of(square: float) -> Arrangement:
        size = tile_size(edition, square, tiles)
        heading_height = max(band_heading(edition, band, size.width).height for band in bands)
        gap = min((height - heading_height) / longest - size.height, _WIDEST_TILE_GAP)
        require(size.width <= width and gap >= _BAND_GAP)
        columns = []
        for band in bands:
            heading = band_heading(edition, band, size.width, heading_height)
            parts = [heading, *_slots(band.tiles, size)]
            if len(band.tiles) < longest:
                parts.append(mascot_figure(edition, size.height, Pose.ROLLING))
            columns.append(stack(parts, gap, MIDDLE))
        page = in_fixed_order(spread(columns, edition.width))
        return Arrangement(size, [[Block(page, _BAND_GAP)]], has_orphan=False)

    return first_that_fits(*with_each(with_squares_of, _squares(edition)))


def _in_rows(
    edition: Edition, bands: Sequence[_HeadedBand], height: float, square: float
) -> Arrangement:
    size = tile_size(edition, square, [tile for band in bands for tile in band.tiles])
    fit = how_many_fit(edition.width, size.width, _TILE_GAP)
    require(fit > 0)
    rows = [balanced_groups(band.tiles, fit) for band in bands]
    lengths = [len(tiles) for band_rows in rows for tiles in band_rows]
    across = max(lengths)
    gap = min((edition.width - across * size.width) / max(across - 1, 1), _WIDEST_TILE_GAP)
    longest = across * (size.width + gap) - gap
    pages: list[list[Block]] = [[]]
    for band, band_rows in zip(bands, rows, strict=True):
        lines = [_line(edition, row(_slots(tiles, size), gap), longest) for tiles in band_rows]
        _add_band(edition, pages, band.heading, lines, height)
    has_orphan = any(map(_ends_in_orphan, rows))
    return Arrangement(size, pages, has_orphan, is_ragged=min(lengths) < across)


def _ends_in_orphan(rows: Sequence[Sequence[Tile]]) -> bool:
    return len(rows[0]) > 1 and len(rows[-1]) == 1


def _slots(tiles: Sequence[Tile], size: TileSize) -> list[Box]:
    return [Box(size.width, size.height, slot=tile.code) for tile in tiles]


def _line(edition: Edition, slots: Box, longest: float) -> Box:
    """A row of slots that starts where the longest row does, which is centered on the page.

    Tiles have the same places in every language, so that one answer key fits every mat.
    """
    line = within(within(slots, longest, slots.height, START), edition.width, slots.height)
    return fixed(line)


def _add_band(
    edition: Edition,
    pages: list[list[Block]],
    heading: Box | None,
    lines: Sequence[Box],
    height: float,
) -> None:
    """Adds a band's lines of tiles to the pages.

    Its heading is repeated, and numbered, on each page that it reaches.
    """
    zoom = edition.theme.zoom
    head = [Block(heading, _BAND_GAP * zoom)] if heading else []
    headings: list[tuple[list[Block], int]] = []  # each one's page, and its place there
    for line in lines:
        headed = [*head, Block(line, (_HEADING_GAP if head else _ROW_GAP) * zoom)]
        added = [Block(line, _ROW_GAP * zoom)] if headings else headed
        if height_of(pages[-1] + added) > height:
            require(height_of(headed) <= height)
            pages.append([])
            added = headed
        if added is headed:
            headings.append((pages[-1], len(pages[-1])))
        pages[-1] += added
    if heading and len(headings) > 1:
        for part, (page, place) in enumerate(headings, 1):
            page[place] = page[place]._replace(box=numbered(edition, heading, part, len(headings)))
