"""The Trainers' points, and the learning curve."""

from collections.abc import Sequence
from math import fsum

from hexaprint.design import prose
from hexaprint.design.edition import Edition
from hexaprint.design.theme import SPACE, bold
from hexaprint.documents.log.curve import empty_curve
from hexaprint.page.boxes import MIDDLE, padded, row, stack
from hexaprint.page.fit import first_that_fits, require
from hexaprint.page.flow import Block, column
from hexaprint.page.shapes import Box
from hexaprint.page.table import COLUMN_HEAD, DATA, cell, table_row
from hexaprint.page.typeset import paragraph

NAME_SLOT = "tally {}"

_NAME_SHARE = 0.58  # of the table's width
_HEAD_HEIGHT = 14
_ROWS_HEIGHT = 60  # shared among the names, so that the table stands level with the curve
_HINT_WIDTH = 78
_HEIGHT_FOR_A_HINT = 12  # what the bars gain when it stands beside them
_MOST_GROWTH = 40
_TALLEST_ROW = 25
_LONG_NAME_ALLOWANCE = 1.6  # of a row: what long names may take from their neighbors' height


def name_width(edition: Edition) -> float:
    return prose.column_width(edition) * _NAME_SHARE - 2 * SPACE.snug


def scores(edition: Edition, name_lines: Sequence[int], spare: float = 0) -> list[Block]:
    """The table of points and the curve: side by side if both are small, or else in turn.

    Side by side, they grow into the `spare` height.
    """
    growth = min(spare, _MOST_GROWTH)
    gap = edition.theme.space.snug
    *rows, last = _points(edition, name_lines, _ROWS_HEIGHT)
    # The table stays on one page unless a big team or long names make it tall.
    is_short = fsum(each.height for each in (*rows, last)) < edition.height / 2
    points = [Block(rows[0], gap, keep=True)]
    points += [Block(each, keep=is_short) for each in rows[1:]]
    points.append(Block(last))
    width = edition.width - prose.column_width(edition) - SPACE.loose

    def beside_table(charts: Sequence[Box], *above: Block) -> list[Block]:
        require(len(charts) == 1)
        curve = column([*above, Block(charts[0], edition.theme.space.fine)]) if above else charts[0]
        table = stack(_points(edition, name_lines, _ROWS_HEIGHT + growth))
        return [Block(row([table, curve], SPACE.loose), gap)]

    def hint_at_left() -> list[Block]:
        require(not edition.text.is_reworded("log.curve_up"))  # the hint takes that title's place
        hint = _hint(edition, _HINT_WIDTH)
        return beside_table(empty_curve(edition, width, growth + _HEIGHT_FOR_A_HINT, hint))

    def hint_above() -> list[Block]:
        return beside_table(empty_curve(edition, width, growth), Block(_hint(edition, width)))

    side_by_side = [hint_at_left, hint_above] if not edition.theme.is_narrow and is_short else []
    return first_that_fits(*side_by_side, lambda: [*points, *_curve(edition)])


def _hint(edition: Edition, width: float) -> Box:
    return prose.rich(edition, edition.text.rich("log.curve_hint"), edition.theme.small, width)


def _curve(edition: Edition) -> list[Block]:
    space, width = edition.theme.space, edition.width
    charts = [Block(chart, space.fine) for chart in empty_curve(edition, width, 0)]
    return [Block(_hint(edition, width), space.loose, keep=True), *charts]


def _points(edition: Edition, name_lines: Sequence[int], rows_height: float) -> list[Box]:
    theme = edition.theme
    style = theme.small
    width = prose.column_width(edition)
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
