"""Where one robot move's tiles go: the arrangement with the fewest pages and the biggest tiles."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from hexaprint.design.edition import Edition
from hexaprint.design.theme import INCH
from hexaprint.figures.mat.bands import Band, band_heading, bands_of, numbered
from hexaprint.figures.tile import TileSize, tile_size
from hexaprint.game.brain import Tile
from hexaprint.game.rules import Rules
from hexaprint.page.boxes import DoesNotFitError, even_chunks, how_many_fit, share
from hexaprint.page.flow import Block, height_of
from hexaprint.page.shapes import Box

_SQUARES = (60, 52, 46, 42, 40, 38, 36, 35, 34, 33, 32, 31, 30)  # smaller ones clog with arrows
_LARGE_BOARD = 2.5 * INCH
_TALLEST_LARGE_BOARD = 6 * INCH
_LARGE_SQUARE_EXTRAS = (10, 5, 0)  # over the least that large print allows
_TILE_GAP = 7
_WIDEST_TILE_GAP = 48
_ROW_GAP = 5.5
_HEADING_GAP = 3
_BAND_GAP = 6.5
_MOST_COLUMNS = 3
# Between one tile and the next, down a column.
_NARROWEST_COLUMN_GAP = 4.5
_WIDEST_COLUMN_GAP = 22


class Arrangement(NamedTuple):
    """Each tile is a slot named by its code, and `SPARE_SLOT` is room to use or leave."""

    size: TileSize
    pages: list[list[Block]]
    has_orphan: bool = False  # a last row of one tile


SPARE_SLOT = "spare"
_Heading = Callable[[int, float], Box]


def arrange(edition: Edition, tiles: Sequence[Tile], height: float) -> Arrangement | None:
    """None if not even one row fits the height."""
    best = None
    for candidate in _candidates(edition, tiles, height):
        if best is None or _cost(candidate) < _cost(best):
            best = candidate
        if len(best.pages) == 1 and not best.has_orphan:
            break
    return best


def _cost(arrangement: Arrangement) -> tuple[int, bool]:
    pages = len(arrangement.pages)
    return pages, pages == 1 and arrangement.has_orphan


def _squares(edition: Edition) -> Sequence[float]:
    if not edition.theme.large:
        return _SQUARES
    rows, columns = edition.rules.rows, edition.rules.columns
    least = min(_LARGE_BOARD / min(rows, columns, Rules.columns), _TALLEST_LARGE_BOARD / rows)
    return [least + extra for extra in _LARGE_SQUARE_EXTRAS]


def _candidates(edition: Edition, tiles: Sequence[Tile], height: float) -> Iterator[Arrangement]:
    bands = bands_of(tiles)
    most_moves = max(len(tile.moves) for tile in tiles)

    @cache
    def heading(index: int, width: float) -> Box:
        return band_heading(edition, bands[index], width)

    for square in _squares(edition):
        size = tile_size(edition, square, most_moves)
        for way in (_in_columns, _in_rows):
            try:
                yield way(edition, bands, heading, size, height)
            except DoesNotFitError:
                continue


def _slot(tile: Tile, size: TileSize) -> Box:
    return Box(size.width, size.height, slot=tile.code)


def _in_rows(
    edition: Edition, bands: list[Band], heading: _Heading, size: TileSize, height: float
) -> Arrangement:
    width = edition.width
    zoom = edition.theme.zoom
    fit = how_many_fit(width, size.width, _TILE_GAP)
    if not fit:
        raise DoesNotFitError
    rows = [even_chunks(band.tiles, fit) for band in bands]
    across = max(len(band_rows[0]) for band_rows in rows)
    spare = width - across * size.width
    gap = min(spare / max(across - 1, 1), _WIDEST_TILE_GAP)
    left = (spare - gap * (across - 1)) / 2
    pages: list[list[Block]] = [[]]
    for index, band in enumerate(bands):
        head = [Block(heading(index, width), _BAND_GAP * zoom)] if band.rows else []
        starts = []  # where each of the band's headings went
        for number, tiles in enumerate(rows[index]):
            slots = [
                _slot(t, size).at(left + i * (size.width + gap), 0) for i, t in enumerate(tiles)
            ]
            line = Box(width, size.height, slots)
            headed = [*head, Block(line, (_HEADING_GAP if head else _ROW_GAP) * zoom)]
            added = [Block(line, _ROW_GAP * zoom)] if number else headed
            if height_of(pages[-1] + added) <= height:
                pages[-1] += added
                if not number:
                    starts.append((pages[-1], len(pages[-1]) - len(added)))
            elif height_of(headed) <= height:
                pages.append(headed)
                starts.append((headed, 0))
            else:
                raise DoesNotFitError
        if head and len(starts) > 1:
            for part, (page, place) in enumerate(starts, 1):
                box = numbered(edition, head[0].box, part, len(starts))
                page[place] = head[0]._replace(box=box)
    has_orphan = any(len(band_rows[-1]) == 1 < len(band_rows[0]) for band_rows in rows)
    return Arrangement(size, pages, has_orphan)


def _in_columns(
    edition: Edition, bands: list[Band], heading: _Heading, size: TileSize, height: float
) -> Arrangement:
    """Bands of nearly equal length side by side, as left, middle and right are on the board."""
    lengths = [len(band.tiles) for band in bands]
    width = share(edition.width, len(bands), _TILE_GAP)
    if not 1 < len(bands) <= _MOST_COLUMNS or max(lengths) - min(lengths) > 1 or width < size.width:
        raise DoesNotFitError
    headings = [heading(index, width) for index in range(len(bands))]
    top = max(box.height for box in headings) + _HEADING_GAP
    gap = min((height - top - max(lengths) * size.height) / max(lengths), _WIDEST_COLUMN_GAP)
    if gap < _NARROWEST_COLUMN_GAP:
        raise DoesNotFitError
    pitch = size.height + gap
    placed = []
    for index, band in enumerate(bands):
        x = index * (width + _TILE_GAP)
        placed.append(headings[index].at(x, 0))
        for number, tile in enumerate(band.tiles):
            placed.append(
                _slot(tile, size).at(x + (width - size.width) / 2, top + gap / 2 + number * pitch)
            )
        if len(band.tiles) < max(lengths):
            spare = Box(width - _TILE_GAP, size.height, slot=SPARE_SLOT)
            placed.append(spare.at(x + _TILE_GAP / 2, top + gap / 2 + len(band.tiles) * pitch))
    columns = Box(edition.width, top + max(lengths) * pitch - gap / 2, placed)
    return Arrangement(size, [[Block(columns, _BAND_GAP)]])
