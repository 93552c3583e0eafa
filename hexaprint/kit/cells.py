"""The parts that the tables of the cover and of the private notes share."""

from collections.abc import Sequence

from hexaprint.design.art import icons
from hexaprint.design.edition import Edition
from hexaprint.design.names import set_name, spaced_for
from hexaprint.design.theme import SPACE, bold
from hexaprint.lettering import Name
from hexaprint.page.boxes import END, START, padded, within
from hexaprint.page.flow import Block, headed, kept_together
from hexaprint.page.shapes import Box, Tag
from hexaprint.page.table import COLUMN_HEAD, DATA, cell, table_row
from hexaprint.page.typeset import Style, label

ROW_HEIGHT = 18
INSET = SPACE.wide
_WRITING_HEIGHT = 16
_TALLEST_LAST_ROWS = 150  # two that are taller may be parted, since a page must hold them


def set_clear(name: Name, style: Style, width: float) -> Box:
    """The name, with its accents clear of whatever is above it."""
    return set_name(name, spaced_for([name], style), width)


def inset_name(name: Name, style: Style, width: float) -> Box:
    """A name clear of a cell's sides, or a line to write it on if it cannot be printed."""
    inside = width - 2 * INSET
    if name:
        return padded(set_clear(name, style, inside), INSET, 0)
    return padded(within(icons.writing_line(inside), inside, _WRITING_HEIGHT, y=END), INSET, 0)


def name_cell(name: Name, style: Style, width: float, tag: Tag = DATA) -> Box:
    return cell(padded(inset_name(name, style, width), 0, SPACE.fine), width, tag=tag)


def head_cell(edition: Edition, text: str, width: float, span: int = 1) -> Box:
    words = padded(label(text, bold(edition.theme.body)), INSET, 0)
    return cell(words, width, tag=COLUMN_HEAD._replace(span=span), align=START)


def head_row(edition: Edition, cells: Sequence[Box]) -> Block:
    return Block(table_row(cells, ROW_HEIGHT, edition.palette.tint), SPACE.snug, keep=True)


def table_under(head: Sequence[Block], rows: Sequence[Block]) -> list[Block]:
    """A table that flows over pages, and leaves no last row by itself on one."""
    return headed(head, [*rows[:-2], *kept_together(rows[-2:], _TALLEST_LAST_ROWS)])
