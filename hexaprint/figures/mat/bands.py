"""Headed groups of tiles, so that a search covers a few tiles and not a page of them."""

from collections.abc import Sequence
from itertools import chain, groupby
from typing import NamedTuple

from hexaprint.base.grouping import chunks
from hexaprint.design.edition import Edition
from hexaprint.design.theme import SPACE, bold
from hexaprint.figures.board import draw_board
from hexaprint.game.board import EMPTY, Board
from hexaprint.game.brain import Tile
from hexaprint.page.boxes import MIDDLE, framed, padded, row, stack, within
from hexaprint.page.shapes import Box
from hexaprint.page.typeset import Inline, Run, label, paragraph

TOP, BOTTOM = 0, -1
_FEW_TILES = 6  # quicker to scan than to sort
_MANY_TILES = 14  # in a band, on average: worth sorting by a second row
_SQUARE = 11.5
_PART_NUMBER_ROOM = 30
_PADDING_DOWN = 3
_RADIUS = 4
_PLACES = ("mat.left", "mat.middle", "mat.right")


class SharedRow(NamedTuple):
    which: int  # TOP or BOTTOM
    squares: str


class Band(NamedTuple):
    rows: tuple[SharedRow, ...]  # the same on all its tiles
    tiles: Sequence[Tile]


def bands_of(tiles: Sequence[Tile]) -> list[Band]:
    """Groups one move's tiles by their bottom row, their top row or both.

    Codes are in the order of those rows, so the bands keep the tiles in code order.
    """
    if tiles[0].turn == 1 or len(tiles) <= _FEW_TILES:
        return [Band((), tiles)]
    bands = _grouped(tiles, [BOTTOM])
    if len(bands) == 1:
        return _grouped(tiles, [TOP])
    return _grouped(tiles, [BOTTOM, TOP]) if len(tiles) > _MANY_TILES * len(bands) else bands


def _grouped(tiles: Sequence[Tile], rows: list[int]) -> list[Band]:
    def shared(tile: Tile) -> tuple[SharedRow, ...]:
        return tuple(SharedRow(which, tile.board.split("/")[which]) for which in rows)

    return [Band(key, list(members)) for key, members in groupby(tiles, shared)]


def band_heading(
    edition: Edition, band: Band, column_width: float = 0, least_height: float = 0
) -> Box:
    """The banner over a band's tiles, across the page unless it heads a column.

    Across the page, its right end is kept free for `numbered`.
    """
    theme = edition.theme
    width = column_width or edition.width
    inside = width - 2 * theme.space.normal
    if not column_width:
        inside -= _PART_NUMBER_ROOM * theme.zoom
    if has_one_pawn_home(band):
        content, alt = _named_pawn(edition, band, inside)
    else:
        content, alt = _row_by_row(edition, band, inside)
    above = max(_PADDING_DOWN * theme.zoom, (least_height - content.height) / 2)
    banner = padded(content, theme.space.normal, above)._replace(width=width)
    return framed(
        banner,
        theme.palette.tint,
        theme.palette.accent,
        _RADIUS,
        weight=theme.palette.banner_weight,
    ).tagged("H2", alt)


def band_bar(edition: Edition, band: Band, width: float, height: float) -> Box:
    """A band's heading with no words: the picture of its row. A side of 0 is as small as can be."""
    rows = chain.from_iterable(orientations(edition, band))
    strips = [_strip(edition, shared.squares) for shared in rows]
    pictures = (row if 0 < height < 2 * strips[0].height else stack)(strips, SPACE.normal)
    inside = within(pictures, width or pictures.width + 2 * SPACE.snug, height or pictures.height)
    palette = edition.palette
    bar = framed(inside, palette.tint, palette.accent, _RADIUS)
    return bar.tagged("H3", _rows_in_words(edition, band))


def numbered(edition: Edition, heading: Box, part: int, parts: int) -> Box:
    """Marks a heading as one part of several, lest a child stop searching at the first page."""
    theme = edition.theme
    mark = label(f"{part}/{parts}", theme.accented(theme.body))
    x = heading.width - mark.width - theme.space.normal
    y = (heading.height - mark.height) / 2
    return heading._replace(children=[*heading.children, mark.at(x, y)])


def has_one_pawn_home(band: Band) -> bool:
    """Whether the band is known by one pawn in a row of three: the left, middle or right one."""
    if len(band.rows) > 1:
        return False
    squares = band.rows[0].squares
    pawns = len(squares) - squares.count(EMPTY)
    return len(squares) == len(_PLACES) and pawns == 1


def orientations(edition: Edition, band: Band) -> list[tuple[SharedRow, ...]]:
    """The rows that a band stands for: its own, and on a folded mat their mirror images."""
    mirrored = tuple(SharedRow(which, squares[::-1]) for which, squares in band.rows)
    if edition.rules.mirrors == "folded" and mirrored != band.rows:
        return [band.rows, mirrored]
    return [band.rows]


def _pawn_in_words(edition: Edition, band: Band) -> str:
    say = edition.text.say
    homes = [home.squares for (home,) in orientations(edition, band)]
    places = [
        say(place)
        for squares in homes
        for place, square in zip(_PLACES, squares, strict=True)
        if square != EMPTY
    ]
    key = "mat.band_robot" if band.rows[0].which == TOP else "mat.band_trainer"
    return say(key, places=places)


def _rows_in_words(edition: Edition, band: Band) -> str:
    say = edition.text.say
    return " ".join(say("alt.band", top=which == TOP, row=squares) for which, squares in band.rows)


def _row_name(edition: Edition, shared: SharedRow) -> str:
    return edition.text.say("mat.top_row" if shared.which == TOP else "mat.bottom_row")


def _named_pawn(edition: Edition, band: Band, width: float) -> tuple[Box, str]:
    space = edition.theme.space
    homes = [home.squares for (home,) in orientations(edition, band)]
    words = _pawn_in_words(edition, band)
    strips = row([_strip(edition, squares) for squares in homes], space.normal)
    text = paragraph(words, bold(edition.theme.body), width - strips.width - space.wide, None)
    return row([strips, text], space.wide, MIDDLE), words


def _row_by_row(edition: Edition, band: Band, width: float) -> tuple[Box, str]:
    say = edition.text.say
    style = bold(edition.theme.body)
    choices: list[list[Inline]] = []
    for rows in orientations(edition, band):
        inlines: list[Inline] = [Run(f"{say('grammar.or')}  ", style.font)] if choices else []
        for shared in rows:
            name = _row_name(edition, shared)
            inlines.append(Run(f"{name}\N{NO-BREAK SPACE}", style.font))
            inlines.append(_strip(edition, shared.squares))
            inlines.append(Run("   ", style.font))
        choices.append(inlines)
    lines = [list(chain.from_iterable(line)) for line in chunks(choices, edition.theme.columns)]
    content = stack([paragraph(inlines, style, width, None) for inlines in lines], SPACE.fine)
    return content, _rows_in_words(edition, band)


def _strip(edition: Edition, squares: str) -> Box:
    return draw_board(edition.palette, Board.parse(squares), _SQUARE * edition.theme.zoom)
