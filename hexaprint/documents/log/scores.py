"""The Trainers' points, and the learning curve."""

from collections.abc import Sequence
from math import fsum

from hexaprint.design import prose
from hexaprint.design.edition import Edition
from hexaprint.design.theme import GUTTER, SPACE, bold
from hexaprint.documents.log.curve import empty_curve
from hexaprint.page.boxes import MIDDLE, padded, row, stack
from hexaprint.page.fit import first_that_fits, require
from hexaprint.page.flow import Block, column
from hexaprint.page.shapes import Box
from hexaprint.page.table import COLUMN_HEAD, DATA, cell, table_row
from hexaprint.page.typeset import paragraph, width_of

NAME_SLOT = "tally {}"

_TABLE_SHARE = 0.4  # of the page's width, beside the curve
_NAME_SHARE = 0.62  # of the table's width
_HEAD_HEIGHT = 14
_ROWS_HEIGHT = 72  # shared among the names, so that the table stands level with the curve
_MOST_GROWTH = 40
_TALLEST_ROW = 28
_LONG_NAME_ALLOWANCE = 1.6  # of a row: what long names may take from their neighbors' height


def name_width(edition: Edition) -> float:
    return _table_width(edition) * _NAME_SHARE - 2 * SPACE.snug


def scores(edition: Edition, name_lines: Sequence[int], spare: float = 0) -> list[Block]:
    """The table of points and the curve: side by side if both are small, or else in turn.

    Side by side, they grow into the `spare` height.
    """
    growth = min(spare, _MOST_GROWTH)
    gap = edition.theme.space.broad
    *rows, last = _points(edition, name_lines, _ROWS_HEIGHT)
    # The table stays on one page unless a big team or long names make it tall.
    is_short = fsum(each.height for each in (*rows, last)) < edition.height / 2

    def side_by_side() -> list[Block]:
        require(is_short and not edition.theme.is_narrow)
        table = stack(_points(edition, name_lines, _ROWS_HEIGHT + growth))
        heading, *charts = _curve(edition, edition.width - table.width - 2 * GUTTER, growth)
        require(len(charts) == 1)
        return [Block(row([table, column([heading, *charts])], 2 * GUTTER), gap)]

    def in_turn() -> list[Block]:
        points = [
            Block(rows[0], gap, keep=True),
            *(Block(each, keep=is_short) for each in rows[1:]),
        ]
        return [*points, Block(last), *_curve(edition, edition.width)]

    return first_that_fits(side_by_side, in_turn)


def _table_width(edition: Edition) -> float:
    return edition.width * (1 if edition.theme.is_narrow else _TABLE_SHARE)


def _curve(edition: Edition, width: float, growth: float = 0) -> list[Block]:
    """The curve's heading, with its hint, and then its charts."""
    theme = edition.theme
    words, hint = edition.text.say("log.curve_title"), edition.text.rich("log.curve_hint")
    style = theme.accented(theme.subheading)
    title = paragraph(words, style, min(width_of(words, style), width), "H2")

    def on_one_line() -> Box:
        beside = prose.rich(edition, hint, theme.small, width - title.width - SPACE.wide)
        require(beside.height <= title.height)
        return row([title, beside], SPACE.wide, MIDDLE)

    heading = first_that_fits(
        on_one_line, lambda: stack([title, prose.rich(edition, hint, theme.small, width)])
    )
    charts = [Block(chart, theme.space.snug) for chart in empty_curve(edition, width, growth)]
    return [Block(heading, theme.space.broad, keep=True), *charts]


def _points(edition: Edition, name_lines: Sequence[int], rows_height: float) -> list[Box]:
    theme = edition.theme
    style = theme.small
    width = _table_width(edition)
    points_width = width * (1 - _NAME_SHARE)
    heads = [
        cell(
            paragraph(edition.text.say(key), bold(style).aligned(MIDDLE), each, None),
            each,
            tag=COLUMN_HEAD,
        )
        for key, each in (("log.name", width * _NAME_SHARE), ("log.tally", points_width))
    ]
    rows = [table_row(heads, _HEAD_HEIGHT * theme.zoom, theme.palette.tint)]
    shares = min(sum(name_lines), len(name_lines) + _LONG_NAME_ALLOWANCE)
    height = min(rows_height / shares, _TALLEST_ROW) * theme.zoom
    for seat, lines in enumerate(name_lines):
        slot = Box(
            name_width(edition), lines * style.leading, tag=DATA, slot=NAME_SLOT.format(seat)
        )
        rows.append(
            table_row([padded(slot, SPACE.snug, SPACE.hair / 4), cell(None, points_width)], height)
        )
    return rows
