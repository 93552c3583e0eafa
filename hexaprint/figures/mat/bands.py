"""Headed groups of tiles, so that a search covers a few tiles and not a page of them."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from hexaprint.design.edition import Edition
from hexaprint.design.theme import ACCENT, RADIUS, TINT, bold
from hexaprint.figures.board import draw_board
from hexaprint.game.board import EMPTY, Board
from hexaprint.game.brain import Tile
from hexaprint.page.boxes import MIDDLE, framed, padded, row, stack
from hexaprint.page.shapes import Box
from hexaprint.page.typeset import Inline, Run, label, paragraph

TOP, BOTTOM = 0, -1
_FEW_TILES = 6  # quicker to scan than to sort
_MANY_TILES = 14  # in a band, on average: worth sorting by a second row
_SQUARE = 13.5
_PART = 30
_PLACES = ("mat.left", "mat.middle", "mat.right")


class Band(NamedTuple):
    rows: tuple[tuple[int, str], ...]  # (TOP or BOTTOM, its squares) that all the tiles share
    tiles: Sequence[Tile]


def bands_of(tiles: Sequence[Tile]) -> list[Band]:
    """Later moves are sorted by bottom row and then top row, so these bands keep code order."""
    if tiles[0].turn == 1 or len(tiles) <= _FEW_TILES:
        return [Band((), tiles)]
    bands = _grouped(tiles, [BOTTOM])
    if len(bands) == 1:
        return _grouped(tiles, [TOP])
    return _grouped(tiles, [BOTTOM, TOP]) if len(tiles) > _MANY_TILES * len(bands) else bands


def _grouped(tiles: Sequence[Tile], rows: list[int]) -> list[Band]:
    def shared(tile: Tile) -> tuple[tuple[int, str], ...]:
        return tuple((index, tile.board.split("/")[index]) for index in rows)

    return [Band(key, list(members)) for key, members in groupby(tiles, shared)]


def band_heading(edition: Edition, band: Band, width: float) -> Box:
    """A full-width heading keeps its right end free for `numbered`."""
    zoom = edition.theme.zoom
    style = bold(edition.theme.body)
    say = edition.text.say
    inside = width - 6 * zoom
    if width == edition.width:
        inside -= _PART * zoom
    versions = [[squares for _, squares in band.rows]]
    mirrored = [squares[::-1] for squares in versions[0]]
    if edition.rules.mirrors == "folded" and mirrored != versions[0]:
        versions.append(mirrored)
    (which, squares), *others = band.rows
    if not others and len(squares) == 3 and squares.count(EMPTY) == 2:
        # One pawn of three is home, and it has a name.
        places = [say(_PLACES[len(version[0].rstrip(EMPTY)) - 1]) for version in versions]
        words = say("mat.band_robot" if which == TOP else "mat.band_trainer", places=places)
        strips = row([_strip(edition, version[0]) for version in versions], 5 * zoom)
        text = paragraph(words, style, inside - strips.width - 6 * zoom, None)
        content = row([strips, text], 6 * zoom, MIDDLE)
    else:
        lines = [_row_by_row(edition, band, v, bool(i)) for i, v in enumerate(versions)]
        if not edition.theme.large:
            lines = [[inline for part in lines for inline in part]]
        content = stack([paragraph(part, style, inside, None) for part in lines], 2)
        words = " ".join(say("alt.band", top=index == TOP, row=s) for index, s in band.rows)
    banner = padded(content, 3 * zoom, 2.8 * zoom)._replace(width=width)
    return framed(banner, TINT, ACCENT, RADIUS / 1.5).tagged("H2", words)


def numbered(edition: Edition, heading: Box, part: int, parts: int) -> Box:
    """A band that runs over pages says so, lest a child stop searching at the first."""
    mark = label(f"{part}/{parts}", bold(edition.theme.body, ACCENT))
    x = heading.width - mark.width - 5 * edition.theme.zoom
    return heading._replace(
        children=[*heading.children, mark.at(x, (heading.height - mark.height) / 2)]
    )


def _row_by_row(edition: Edition, band: Band, rows: list[str], other: bool) -> list[Inline]:
    say = edition.text.say
    font = bold(edition.theme.body).font
    inlines: list[Inline] = [Run(f"{say('grammar.or')}  ", font)] * other
    for (which, _), squares in zip(band.rows, rows, strict=True):
        name = say("mat.top_row" if which == TOP else "mat.bottom_row")
        inlines += [Run(f"{name}\N{NO-BREAK SPACE}", font), _strip(edition, squares)]
        inlines.append(Run("   ", font))
    return inlines


def _strip(edition: Edition, squares: str) -> Box:
    return draw_board(Board.parse(squares), _SQUARE * edition.theme.zoom)
