"""Content poured into pages, and pages given their margins and footers."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from hexaprint.design.art.mascot import mascot_figure
from hexaprint.design.edition import Edition
from hexaprint.design.frame.footer import footer
from hexaprint.design.frame.header import header, team_slot
from hexaprint.design.theme import SPACE
from hexaprint.page.boxes import START, within
from hexaprint.page.enlarge import enlarged
from hexaprint.page.fit import first_that_fits, require, with_each
from hexaprint.page.flow import Block, Flow, height_of, paginate
from hexaprint.page.mirror import mirrored
from hexaprint.page.overflow import check_words_fit
from hexaprint.page.shapes import Box
from hexaprint.page.typeset import Style
from hexaprint.printout.print_job import Document, Page

_TOO_EMPTY = 0.38  # of a page


def flowed(edition: Edition, name: str, flow: Flow, top: Box | None = None) -> list[Page]:
    """Pours a flow into pages, each headed by the document's title; `top` heads the first."""
    running = header(edition, edition.text.say(f"{name}.title"))
    bodies = paginate([Block(top or running), *flow], edition.width, edition.height, running)
    return [Page(body) for body in bodies]


def in_largest_type(
    edition: Edition,
    styles: Sequence[Style],
    flow_in: Callable[[Style], list[Block]],
    top: Box,
    air: float = 1,
) -> list[Block]:
    """The flow in the first style that needs only the pages it asks for, or else in the last.

    Each of those pages must have room for its gaps to be `air` times as wide.
    """

    def uncrowded(style: Style) -> list[Block]:
        flow = flow_in(style)
        starts = [index for index, block in enumerate(flow) if block.new_page]
        for start, end in pairwise([0, *starts, len(flow)]):
            require(height_of([Block(top), *flow[start:end]], air) <= edition.height)
        return flow

    *larger, smallest = dict.fromkeys(styles)
    return first_that_fits(*with_each(uncrowded, larger), partial(flow_in, smallest))


def closing_mascot(edition: Edition, spare: float) -> list[Block]:
    """A mascot to fill the end of a page, or nothing if little of it is `spare`."""
    if spare < edition.height * _TOO_EMPTY:
        return []
    picture = mascot_figure(edition, spare / 2)
    return [Block(within(picture, edition.width, picture.height), gap=spare / 10)]


def finished(
    edition: Edition, name: str, pages: Sequence[Page], *, duplex: bool = False
) -> Document:
    """Gives pages their margins and footers, and checks that all their words fit."""
    title = edition.text.say(f"{name}.title")
    width, height = (side / edition.scale for side in edition.size)
    margin = edition.theme.margin

    def on_paper(page: Page, number: int) -> Page:
        body = within(page.body, edition.width, edition.height, START, START)
        foot = footer(edition, title, number, len(pages))
        parts = [
            body.at(margin, margin + edition.name_height),
            foot.at(margin, height - margin - foot.height),
        ]
        if edition.name_lines:
            parts.insert(0, team_slot(edition).at(margin, margin + SPACE.hair))
        return page._replace(body=Box(width, height, parts))

    sheets = [on_paper(page, number) for number, page in enumerate(pages, 1)]
    if edition.is_mirrored:
        sheets = [sheet._replace(body=mirrored(sheet.body)) for sheet in sheets]
    for sheet in sheets:
        check_words_fit(sheet.body)
    if edition.scale != 1:
        sheets = [sheet._replace(body=enlarged(sheet.body, edition.scale)) for sheet in sheets]
    full_title = f"{edition.text.say('page.product')}: {title}"
    return Document(name, full_title, edition.printing.language, sheets, duplex)
