"""Every tile on one page, move by move, for the poster and the take-home sheet."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import product
from math import ceil, inf

from hexaprint.base.grouping import balanced_groups, chunks
from hexaprint.design.art.mascot import Pose, mascot_figure
from hexaprint.design.edition import Edition
from hexaprint.design.theme import SPACE
from hexaprint.figures.mat.bands import TOP, Band, band_bar, bands_of
from hexaprint.figures.tile import TileSize, draw_tile
from hexaprint.page.boxes import END, MIDDLE, START, how_many_fit, row, spread, stack, within
from hexaprint.page.fit import all_that_fit, first_that_fits, require, with_each
from hexaprint.page.flow import Block, column_filling, height_of
from hexaprint.page.mirror import fixed, in_fixed_order
from hexaprint.page.shapes import Box, filled
from hexaprint.page.typeset import paragraph, width_of

# Bands take room, so a crowded page keeps them only for moves with more tiles than these.
MOST_UNSORTED = (0, 10, 30, inf)

_SPARE_PLACE = "spare"
_MOST_STRETCH = 3
# In points.
_ROW_GAPS = (10, 7, 5, 4)
_NARROWEST_GAP = 4  # between two tiles of a row
_WIDEST_GAP = 26
_COLUMN_GAP = 14  # between two moves
_BAND_GAP = 6  # more than that
_MOVE_GAP = 8
_BAR_HEIGHT = 15.5


def all_tiles(
    edition: Edition,
    height: float,
    squares: Sequence[float],
    size_of: Callable[[float], TileSize],
    most_unsorted: float,
) -> Box:
    """The tiles within this height, on the biggest of these squares that fits."""
    tiles = {tile.code: tile for tile in edition.brain.tiles}
    moves = [
        bands_of(turn) if len(turn) > most_unsorted else [Band((), turn)]
        for turn in edition.brain.turns
    ]

    def packed(square: float, gap: float) -> tuple[list[Block], TileSize]:
        size = size_of(square)
        require(size.width * size.height * len(tiles) <= edition.width * height)
        blocks = [Block(box, _MOVE_GAP) for box in _Packer(edition, size, gap).shelves(moves)]
        require(height_of(blocks) <= height)
        return blocks, size

    packed(squares[-1], _ROW_GAPS[-1])  # if the tightest has no room, no other is worth trying
    blocks, size = first_that_fits(*(partial(packed, *way) for way in product(squares, _ROW_GAPS)))
    poses = reversed(Pose)

    def content(slot: Box) -> Box:
        if slot.slot in tiles:
            return draw_tile(edition, tiles[slot.slot], size)
        pose = next(poses, None)
        picture = mascot_figure(edition, size.height - SPACE.wide, pose) if pose else Box(0, 0)
        return within(picture, size.width, size.height)

    return filled(column_filling(blocks, height, most_stretch=_MOST_STRETCH), content)


class _Packer:
    """Arranges places for tiles of one size. Each is a slot, named by its tile's code."""

    def __init__(self, edition: Edition, size: TileSize, gap: float) -> None:
        self._edition = edition
        self._size = size
        self._row_gap = gap

    def shelves(self, moves: Sequence[Sequence[Band]]) -> list[Box]:
        """A box for each move, or for two side by side where that is lower."""
        return [
            shelf
            for pair in chunks(moves, 2)
            for shelf in _lowest(partial(self._apart, pair), partial(self._together, pair))
        ]

    def _apart(self, moves: Sequence[Sequence[Band]]) -> list[Box]:
        return [self._move(bands, self._edition.width) for bands in moves]

    def _together(self, pair: Sequence[Sequence[Band]]) -> list[Box]:
        """The move with fewer tiles in one column, beside the other."""
        require(len(pair) == 2)
        few, many = sorted(pair, key=lambda bands: sum(len(band.tiles) for band in bands))
        width, size = self._edition.width, self._size
        column = self._move(few, size.width)
        title_height = self._title(few[0], size.width).height
        block = self._move(many, width - size.width - _COLUMN_GAP, title_height)
        if (spare := block.height - column.height - size.height) >= 0:
            column = stack([column, Box(size.width, size.height, slot=_SPARE_PLACE)], spare / 2)
        return [
            in_fixed_order(spread([column, block] if few is pair[0] else [block, column], width))
        ]

    def _move(self, bands: Sequence[Band], width: float, title_height: float = 0) -> Box:
        title = self._title(bands[0], width)
        title = within(title, width, max(title.height, title_height), START, END)
        (tiles,) = _lowest(*(partial(way, bands, width) for way in (self._abreast, self._in_rows)))
        return stack([title, within(tiles, width, tiles.height, START)], SPACE.tight)

    def _abreast(self, bands: Sequence[Band], width: float) -> list[Box]:
        """The bands side by side, each under its bar, in as few rows as the width allows."""

        def so_deep(down: int) -> list[Box]:
            widths = [ceil(len(band.tiles) / down) for band in bands]
            gap = self._gap_for(sum(widths), width - _BAND_GAP * (len(bands) - 1))
            columns = []
            for band, across in zip(bands, widths, strict=True):
                grid = self._grid(chunks([tile.code for tile in band.tiles], across), gap)
                bar = [band_bar(self._edition, band, grid.width, _BAR_HEIGHT)] if band.rows else []
                columns.append(stack([*bar, grid], SPACE.tight))
            return [in_fixed_order(row(columns, gap + _BAND_GAP))]

        deepest = max(len(band.tiles) for band in bands)
        return first_that_fits(*with_each(so_deep, range(1, deepest + 1)))

    def _in_rows(self, bands: Sequence[Band], width: float) -> list[Box]:
        """The bands one under another, each with its bar at its side."""
        require(bool(bands[0].rows))
        side = max(band_bar(self._edition, band, 0, 0).width for band in bands)
        room = width - side - _NARROWEST_GAP
        most = how_many_fit(room, self._size.width, _NARROWEST_GAP)
        require(most > 0)
        rows = [balanced_groups([tile.code for tile in band.tiles], most) for band in bands]
        across = max(len(lines[0]) for lines in rows)
        gap = self._gap_for(across, room)
        grids = [self._grid(lines, gap, across) for lines in rows]
        barred = [
            in_fixed_order(
                row([band_bar(self._edition, band, side, grid.height), grid], _NARROWEST_GAP)
            )
            for band, grid in zip(bands, grids, strict=True)
        ]
        return [stack(barred, self._row_gap)]

    def _gap_for(self, across: int, width: float) -> float:
        spare = width - across * self._size.width
        require(spare >= (across - 1) * _NARROWEST_GAP)
        return min(spare / max(across - 1, 1), _WIDEST_GAP)

    def _grid(self, lines: Sequence[Sequence[str]], gap: float, across: int = 0) -> Box:
        """Rows of places, with a spare one after a short last row."""
        *full, last = lines
        if len(last) < (across or len(lines[0])):
            last = [*last, _SPARE_PLACE]
        size = self._size
        places = [
            [Box(size.width, size.height, slot=code) for code in line] for line in (*full, last)
        ]
        return fixed(stack([row(line, gap) for line in places], self._row_gap))

    def _title(self, band: Band, width: float) -> Box:
        """A move's title and, if there is room, how its bands are sorted."""
        edition, theme = self._edition, self._edition.theme
        words = edition.text.say("mat.turn", turn=band.tiles[0].turn)
        style = theme.accented(theme.subheading)
        if band.rows:
            (hint,) = edition.text.section("home.sorting", top=band.rows[0].which == TOP)
            room = width - width_of(words, style) - SPACE.broad
            if width_of(hint.text, theme.body) <= room:
                parts = [
                    paragraph(words, style, width - room, "H2"),
                    paragraph(hint.text, theme.body, room),
                ]
                return row(parts, align=MIDDLE)
        return paragraph(words, style, width, "H2")


def _lowest(*arrangements: Callable[[], list[Box]]) -> list[Box]:
    fitting = list(all_that_fit(*arrangements))
    require(bool(fitting))
    return min(fitting, key=lambda boxes: stack(boxes, _MOVE_GAP).height)
