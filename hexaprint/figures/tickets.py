"""A sheet of exit tickets, to cut up for several students."""

from collections.abc import Sequence
from functools import partial
from math import fsum

from hexaprint.base.grouping import chunks
from hexaprint.design import prose, writing
from hexaprint.design.art.mascot import mascot_head
from hexaprint.design.edition import Edition
from hexaprint.design.frame.header import header
from hexaprint.design.frame.pages import flowed
from hexaprint.design.theme import GUTTER, SPACE
from hexaprint.figures.cut_grid import EDGE, cut_grid
from hexaprint.page.boxes import MIDDLE, row, stack, within
from hexaprint.page.flow import Block
from hexaprint.page.shapes import Box, Part
from hexaprint.page.typeset import paragraph
from hexaprint.printout.print_job import Page
from hexaprint.text.markdown import Passage

_LINES_A_QUESTION = 2
_MASCOT = 26


def tickets_a_sheet(edition: Edition) -> int:
    return edition.theme.columns**2


def ticket_sheet(edition: Edition, name: str, words: Sequence[Passage]) -> list[Page]:
    """The document with this name. Each ticket has the `words`: a title, and then questions."""
    top = header(edition, edition.text.say(f"{name}.title"))
    count = edition.theme.columns  # across the sheet, and as many down it
    width = (edition.width - EDGE) / count
    height = (edition.height - top.height - SPACE.loose - EDGE) / count
    ticket = partial(_ticket, edition, words, width - 2 * GUTTER, height - 2 * GUTTER)
    first, *others = (within(ticket(number), width, height) for number in range(count**2))
    tickets = [first, *(other.read_as(Part.OMITTED) for other in others)]
    return flowed(edition, name, [Block(cut_grid(chunks(tickets, count)), SPACE.loose)], top)


def _ticket(
    edition: Edition, words: Sequence[Passage], width: float, height: float, number: int
) -> Box:
    """One ticket. Its lines to write on share whatever height the words leave."""
    theme = edition.theme
    title, *passages = words
    head = mascot_head(theme.palette, _MASCOT * theme.zoom)
    heading = paragraph(title.text, theme.heading, width - head.width - theme.space.wide, "H2")
    top = row([head, heading], theme.space.wide, MIDDLE)
    questions = [prose.list_item(edition, passage, theme.reading, width) for passage in passages]
    gap = theme.space.loose
    spare = height - top.height - fsum(question.height + gap for question in questions)
    name = writing.name_line(
        edition, edition.text.say("tickets.your_name"), theme.body, width, number
    )
    pitch = (spare - name.height) / (_LINES_A_QUESTION * len(questions))
    answer = [writing.ruled(edition, width, pitch)] * _LINES_A_QUESTION
    parts = [stack([top, name])]
    parts += [stack([question, *answer]) for question in questions]
    return stack(parts, gap)
