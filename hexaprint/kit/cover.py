"""The teacher's cover of a class kit."""

from collections.abc import Sequence
from typing import NamedTuple

from hexaprint.design import icons, prose
from hexaprint.design.edition import Edition
from hexaprint.design.furniture import document, flowed
from hexaprint.design.mascot import mascot
from hexaprint.design.names import Name, set_name
from hexaprint.design.theme import GUTTER, TINT, bold
from hexaprint.job import Document
from hexaprint.page.boxes import END, MIDDLE, START, chunks, padded, row, stack, within
from hexaprint.page.flow import Block, column
from hexaprint.page.shapes import Box
from hexaprint.page.table import COLUMN_HEAD, ROW_HEAD, cell, table_row
from hexaprint.page.typeset import Style, label

_TEAM = 104
_FIRST_PAGE = 76
_INSET = 6
_ACROSS = 2
_NAMES_A_ROW = 6  # a big team takes several rows, so that it can flow over pages
_PAGE_SLOT = "page {}"


class Listing(NamedTuple):
    name: Name
    members: Sequence[Name]


def team_rows(edition: Edition, teams: Sequence[Listing]) -> list[Block]:
    say = edition.text.say
    style = edition.theme.body
    members = edition.width - _TEAM - _FIRST_PAGE
    heads = {"cover.team": _TEAM, "cover.members": members, "cover.page": _FIRST_PAGE}
    cells = [
        cell(padded(label(say(key), bold(style)), _INSET, 0), width, tag=COLUMN_HEAD, align=START)
        for key, width in heads.items()
    ]
    rows = [Block(table_row(cells, 18, TINT), 4, keep=True)]
    each = members / _ACROSS
    for number, team in enumerate(teams):
        for index, names in enumerate(chunks(team.members, _NAMES_A_ROW)):
            lines = [
                row([_name(name, style, each) for name in pair]) for pair in chunks(names, _ACROSS)
            ]
            slot = Box(_FIRST_PAGE - 2 * _INSET, style.leading, slot=_PAGE_SLOT.format(number))
            cells = [
                cell(_name(team.name, bold(style), _TEAM), _TEAM, tag=ROW_HEAD),
                cell(padded(stack(lines), 0, 2), members, align=START),
                cell(None, _FIRST_PAGE) if index else padded(slot.tagged("TD"), _INSET, 0),
            ]
            rows.append(Block(table_row(cells, 34)))
    return rows


def _name(name: Name, style: Style, width: float) -> Box:
    inside = width - 2 * _INSET
    if name:
        return padded(set_name(name, style, inside), _INSET, 1.5)
    return padded(within(icons.writing_line(inside), inside, style.leading + 2, y=END), _INSET, 1.5)


def page_number_slots(edition: Edition, first_pages: Sequence[int]) -> dict[str, Box]:
    """They depend on the cover's own length, so they are filled in afterwards."""
    style = edition.theme.body
    width = _FIRST_PAGE - 2 * _INSET
    return {
        _PAGE_SLOT.format(number): within(label(str(page), style), width, style.leading, START)
        for number, page in enumerate(first_pages)
    }


def cover(edition: Edition, rows: Sequence[Block], **facts: object) -> Document:
    text = edition.text
    style = edition.theme.reading
    picture = mascot(110).tagged("Figure", text.say("alt.mascot"))
    width = edition.width - picture.width - GUTTER
    printing = column(
        prose.blocks(edition, text.section("cover.printing", **facts), style, width), 1.5
    )
    passages = [
        p for name in ("gather", "contents") for p in text.section(f"cover.{name}", **facts)
    ]
    flow = [
        Block(row([printing, picture], GUTTER, MIDDLE), 6),
        *prose.in_columns(
            edition, prose.blocks(edition, passages, style, prose.column_width(edition))
        ),
        prose.heading(edition, text.say("cover.teams"), edition.width),
        *rows,
    ]
    return document(edition, "cover", flowed(edition, "cover", flow))
