"""The teacher's cover of a class kit."""

from collections.abc import Sequence
from typing import NamedTuple

from hexaprint.design import icons, prose
from hexaprint.design.edition import Edition
from hexaprint.design.mascot import mascot_figure
from hexaprint.design.names import Name, set_name
from hexaprint.design.pages import finished, flowed
from hexaprint.design.theme import GUTTER, SPACE, bold
from hexaprint.job import Document
from hexaprint.page.boxes import END, MIDDLE, START, chunks, padded, row, stack, within
from hexaprint.page.flow import Block, column
from hexaprint.page.shapes import Box
from hexaprint.page.table import COLUMN_HEAD, ROW_HEAD, cell, table_row
from hexaprint.page.typeset import Style, label

_MASCOT = 110
_PARAGRAPH_STRETCH = 1.5
_TEAM_WIDTH = 104
_PAGE_WIDTH = 76
_HEAD_HEIGHT = 18
_ROW_HEIGHT = 34
_INSET = SPACE.wide
_NAME_PADDING = 1.5
_NAMES_ACROSS = 2
_NAMES_A_ROW = 6  # a big team takes several rows, so that it can flow over pages
_PAGE_SLOT = "page {}"


class Listing(NamedTuple):
    name: Name
    members: Sequence[Name]


def team_rows(edition: Edition, teams: Sequence[Listing]) -> list[Block]:
    say = edition.text.say
    style = edition.theme.body
    members = edition.width - _TEAM_WIDTH - _PAGE_WIDTH
    heads = {"cover.team": _TEAM_WIDTH, "cover.members": members, "cover.page": _PAGE_WIDTH}
    cells = [
        cell(padded(label(say(key), bold(style)), _INSET, 0), width, tag=COLUMN_HEAD, align=START)
        for key, width in heads.items()
    ]
    rows = [Block(table_row(cells, _HEAD_HEIGHT, edition.palette.tint), SPACE.snug, keep=True)]
    each = members / _NAMES_ACROSS
    for number, team in enumerate(teams):
        for index, names in enumerate(chunks(team.members, _NAMES_A_ROW)):
            lines = [
                row([_name(name, style, each) for name in pair])
                for pair in chunks(names, _NAMES_ACROSS)
            ]
            slot = Box(_PAGE_WIDTH - 2 * _INSET, style.leading, slot=_PAGE_SLOT.format(number))
            cells = [
                cell(_name(team.name, bold(style), _TEAM_WIDTH), _TEAM_WIDTH, tag=ROW_HEAD),
                cell(padded(stack(lines), 0, SPACE.fine), members, align=START),
                cell(None, _PAGE_WIDTH) if index else padded(slot.tagged("TD"), _INSET, 0),
            ]
            rows.append(Block(table_row(cells, _ROW_HEIGHT)))
    return rows


def _name(name: Name, style: Style, width: float) -> Box:
    inside = width - 2 * _INSET
    if name:
        return padded(set_name(name, style, inside), _INSET, _NAME_PADDING)
    return padded(
        within(icons.writing_line(inside), inside, style.leading + SPACE.fine, y=END),
        _INSET,
        _NAME_PADDING,
    )


def page_number_slots(edition: Edition, first_pages: Sequence[int]) -> dict[str, Box]:
    """They depend on the cover's own length, so they are filled in afterwards."""
    style = edition.theme.body
    width = _PAGE_WIDTH - 2 * _INSET
    return {
        _PAGE_SLOT.format(number): within(label(str(page), style), width, style.leading, START)
        for number, page in enumerate(first_pages)
    }


def cover(edition: Edition, rows: Sequence[Block], **facts: object) -> Document:
    text = edition.text
    style = edition.theme.reading
    picture = mascot_figure(edition, _MASCOT)
    width = edition.width - picture.width - GUTTER
    printing = column(
        prose.blocks(edition, text.section("cover.printing", **facts), style, width),
        _PARAGRAPH_STRETCH,
    )
    passages = [
        p for name in ("gather", "contents") for p in text.section(f"cover.{name}", **facts)
    ]
    flow = [
        Block(row([printing, picture], GUTTER, MIDDLE), SPACE.wide),
        *prose.in_columns(
            edition, prose.blocks(edition, passages, style, prose.column_width(edition))
        ),
        prose.heading(edition, text.say("cover.teams"), edition.width),
        *rows,
    ]
    return finished(edition, "cover", flowed(edition, "cover", flow))
