"""The teacher's private notes: what a kit must not say, since it goes to a shared copier."""

from collections.abc import Mapping, Sequence
from textwrap import wrap

from hexaprint.design import prose
from hexaprint.design.art import icons
from hexaprint.design.edition import Edition
from hexaprint.design.frame.header import header
from hexaprint.design.frame.pages import closing_mascot, finished
from hexaprint.design.theme import GUTTER, SPACE, bold
from hexaprint.kit.cells import (
    INSET,
    ROW_HEIGHT,
    head_cell,
    head_row,
    inset_name,
    name_cell,
    set_clear,
    table_under,
)
from hexaprint.kit.contents import Kit
from hexaprint.kit.places import OwnPages, page_span
from hexaprint.kit.wishes import Offer
from hexaprint.lettering import Lettering
from hexaprint.page.boxes import MIDDLE, padded, row, spread, stack
from hexaprint.page.flow import Block, column, paginate, spare_height
from hexaprint.page.shapes import BLACK, Box, Shape, line
from hexaprint.page.table import ROW_HEAD, cell, table_row
from hexaprint.page.typeset import BASELINE_DROP, Style, label, paragraph, width_of
from hexaprint.printout.manifest import PRIVATE, OwnEdition
from hexaprint.printout.print_job import Document, Page

_LOCK = 40
_HEADER_LOCK = 14
_TEAM_WIDTH = 112
_EDITION_WIDTH = 100
_PAGES_WIDTH = 190
_DOTS = (0, 4)  # lengths on and off
_LONGEST_PARAGRAPH = 1500  # characters: no page break falls inside one, so it must fit a page


def private_document(
    edition: Edition,
    kit: Kit,
    students: Sequence[OwnPages],
    facts: Mapping[str, object],
    first_page: int,
) -> Document:
    """The notes on the list, and who gets which pages. `first_page` follows the kit's cover."""
    running = header(edition, edition.text.say("private.title"), aside=_badge(edition))
    flow = [
        Block(running),
        *_opening(edition, facts),
        *_notes(edition, kit.notes),
        *_braille(edition, kit, facts),
        *_own_pages(edition, students, facts, first_page),
    ]
    if not students:
        flow += closing_mascot(edition, spare_height(flow, edition.height, running))
    bodies = paginate(flow, edition.width, edition.height, running)
    return finished(edition, PRIVATE, [Page(body) for body in bodies])


def _badge(edition: Edition) -> Box:
    """The words at the top of every page, in case the pages are parted."""
    words = label(edition.text.say("private.badge"), edition.theme.accented(edition.theme.body))
    lock = icons.padlock(_HEADER_LOCK, edition.palette.accent)
    return row([lock, words.tagged("P")], SPACE.snug, MIDDLE)


def _opening(edition: Edition, facts: Mapping[str, object]) -> list[Block]:
    lock = icons.padlock(_LOCK, edition.palette.accent)
    width = edition.width - 2 * SPACE.broad - lock.width - GUTTER
    warning = column(_passages(edition, "private_warning", facts, width))
    panel = prose.panel(edition, row([lock, warning], GUTTER, MIDDLE), SPACE.broad)
    its_kit = [each._replace(gap=SPACE.wide) for each in _passages(edition, "private_kit", facts)]
    return [Block(panel, SPACE.loose), *its_kit]


def _notes(edition: Edition, notes: Sequence[str]) -> list[Block]:
    heading = prose.heading(edition, edition.text.say("cover.notes"), edition.width)
    if not notes:
        return [heading, *_passages(edition, "no_notes", {})]
    lettering = edition.lettering or Lettering()
    style = edition.theme.body
    indent = prose.bullet_indent(style)
    width = edition.width - indent
    blocks = [heading]
    for note in notes:
        parts = wrap(note, _LONGEST_PARAGRAPH, break_on_hyphens=False) or [""]
        first, *rest = (set_clear(lettering.sentence(part), style, width) for part in parts)
        blocks.append(Block(prose.bulleted(edition, first, style, edition.width), SPACE.fine))
        blocks += [Block(row([Box(indent, 0), part.tagged("P")])) for part in rest]
    return blocks


def _braille(edition: Edition, kit: Kit, facts: Mapping[str, object]) -> list[Block]:
    """Who reads braille, and what to prepare for them, since the kit holds none of it."""
    style, name_width = edition.theme.body, edition.width - _EDITION_WIDTH - _PAGES_WIDTH
    team_width = edition.width - name_width
    rows = []
    for team in kit.teams:
        for seat in team.braille_seats:
            cells = [
                name_cell(team.members[seat], style, name_width, ROW_HEAD),
                name_cell(team.name_in_header, bold(style), team_width),
            ]
            rows.append(Block(table_row(cells, ROW_HEIGHT)))
    if not rows:
        return []
    student, _ = edition.text.section("cover.own_headings")
    titles = [
        head_cell(edition, student.text, name_width),
        head_cell(edition, edition.text.say("cover.team"), team_width),
    ]
    opening = [block._replace(keep=True) for block in _passages(edition, "braille", facts)]
    head = head_row(edition, titles)._replace(gap=SPACE.wide)
    return [*opening, *table_under([head], rows), *_passages(edition, "braille_to_prepare", facts)]


def _own_pages(
    edition: Edition, students: Sequence[OwnPages], facts: Mapping[str, object], first_page: int
) -> list[Block]:
    if not students:
        return _passages(edition, "no_own_pages", facts)
    style = edition.theme.body
    name_width = edition.width - _TEAM_WIDTH - _EDITION_WIDTH - _PAGES_WIDTH
    student, version = (each.text for each in edition.text.section("cover.own_headings"))
    titles = [
        head_cell(edition, student, name_width),
        head_cell(edition, edition.text.say("cover.team"), _TEAM_WIDTH),
        head_cell(edition, version, _EDITION_WIDTH),
        head_cell(edition, edition.text.say("cover.pages"), _PAGES_WIDTH),
    ]
    offer = Offer(edition.printing)
    editions = {reader.edition for reader, _ in students}
    versions = {own: _edition_cell(edition, own, offer) for own in editions}
    rows = []
    for reader, pages in students:
        cells = [
            name_cell(reader.team.members[reader.seat], style, name_width, ROW_HEAD),
            name_cell(reader.team.name_in_header, bold(style), _TEAM_WIDTH),
            versions[reader.edition],
            _pages_cell(edition, pages, first_page),
        ]
        rows.append(Block(table_row(cells, ROW_HEIGHT)))
    advice = [block._replace(keep=True) for block in _passages(edition, "own_pages", facts)]
    head = head_row(edition, titles)._replace(gap=SPACE.wide)
    return [*advice, *table_under([head], rows)]


def _edition_cell(edition: Edition, own: OwnEdition, offer: Offer) -> Box:
    lettering = edition.lettering or Lettering()
    lines = []
    if own.language:
        lines.append(offer.name_of(own.language, edition.text.language.code))
    if own.large_print:
        lines += [each.text for each in edition.text.section("cover.own_large_print")]
    style = edition.theme.body
    names = [inset_name(lettering.sentence(each), style, _EDITION_WIDTH) for each in lines]
    return cell(padded(stack(names), 0, SPACE.fine), _EDITION_WIDTH)


def _pages_cell(edition: Edition, pages: Mapping[str, range], first_page: int) -> Box:
    lines = [
        _led_to(title, page_span(span, first_page), edition.theme.body)
        for title, span in pages.items()
    ]
    return cell(padded(stack(lines), INSET, SPACE.tight), _PAGES_WIDTH)


def _led_to(title: str, numbers: str, style: Style) -> Box:
    """A line as in a table of contents: a title, dots, and page numbers at the right."""
    width = _PAGES_WIDTH - 2 * INSET
    numbers_width = width_of(numbers, style)
    dots_end = width - numbers_width - SPACE.snug
    dots_start = width_of(title, style) + SPACE.snug
    words = spread(
        [paragraph(title, style, dots_end), paragraph(numbers, style, numbers_width)], width
    )
    if dots_start >= dots_end:
        return words
    y = style.leading / 2 + style.size * BASELINE_DROP
    dots = Shape(line((dots_end, y), (dots_start, y)), stroke=BLACK, dash=_DOTS)
    return Box(width, words.height, [words, dots])


def _passages(
    edition: Edition, block: str, facts: Mapping[str, object], width: float = 0
) -> list[Block]:
    passages = edition.text.section(f"cover.{block}", **facts)
    return prose.blocks(edition, passages, edition.theme.reading, width or edition.width)
