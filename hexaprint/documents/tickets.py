"""Exit tickets: one for each student, several to a sheet."""

from math import fsum

from hexaprint.design import prose
from hexaprint.design.art import icons
from hexaprint.design.art.mascot import mascot_head
from hexaprint.design.edition import Edition
from hexaprint.design.frame.header import header
from hexaprint.design.frame.pages import flowed
from hexaprint.design.theme import GUTTER, SPACE, bold
from hexaprint.figures.cut_grid import EDGE, cut_grid
from hexaprint.page.boxes import END, MIDDLE, row, stack, within
from hexaprint.page.flow import Block
from hexaprint.page.shapes import Box
from hexaprint.page.typeset import label, paragraph
from hexaprint.printout.print_job import Page

_LINES_A_QUESTION = 2
_MASCOT = 26


def users_of_a_copy(edition: Edition) -> int:
    return edition.theme.columns**2


def pages(edition: Edition) -> list[Page]:
    top = header(edition, edition.text.say("tickets.title"))
    count = edition.theme.columns  # across the sheet, and as many down it
    width = (edition.width - EDGE) / count
    height = (edition.height - top.height - SPACE.loose - EDGE) / count
    ticket = _ticket(edition, width - 2 * GUTTER, height - 2 * GUTTER)
    sheet = cut_grid([[within(ticket, width, height)] * count] * count)
    return flowed(edition, "tickets", [Block(sheet, SPACE.loose)], top)


def _ticket(edition: Edition, width: float, height: float) -> Box:
    """One ticket. Its lines to write on share whatever height the words leave."""
    theme = edition.theme
    title, *passages = edition.text.section("tickets.ticket")
    head = mascot_head(theme.palette, _MASCOT * theme.zoom)
    words = paragraph(title.text, theme.heading, width - head.width - theme.space.wide, "H2")
    top = row([head, words], theme.space.wide, MIDDLE)
    questions = [prose.list_item(edition, passage, theme.reading, width) for passage in passages]
    gap = theme.space.loose
    spare = height - top.height - fsum(question.height + gap for question in questions)
    pitch = spare / (1 + _LINES_A_QUESTION * len(questions))
    prompt = label(edition.text.say("tickets.your_name"), bold(theme.body)).tagged("P")
    name = row([prompt, icons.writing_line(width - prompt.width - SPACE.snug)], SPACE.snug, END)
    answer = [within(icons.writing_line(width), width, pitch, y=END)] * _LINES_A_QUESTION
    parts = [stack([top, within(name, width, pitch, y=END)])]
    parts += [stack([question, *answer]) for question in questions]
    return stack(parts, gap)
