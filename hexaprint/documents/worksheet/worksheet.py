"""The worksheet: one for each student."""

from functools import partial

from hexaprint.design import prose, writing
from hexaprint.design.edition import Edition
from hexaprint.design.frame.header import header, pawn_legend
from hexaprint.design.frame.pages import flowed
from hexaprint.documents.worksheet.arrangement import question_cards
from hexaprint.documents.worksheet.words import type_for
from hexaprint.page.boxes import END, row, stack
from hexaprint.page.flow import Block, height_of
from hexaprint.page.shapes import Box
from hexaprint.printout.print_job import Page

_NAME_SHARE = 0.55  # of the page's width


def pages(edition: Edition) -> list[Page]:
    # A large-print legend would leave a school's name too little room.
    aside = None if edition.theme.is_narrow else pawn_legend(edition)
    top = header(edition, edition.text.say("worksheet.title"), aside=aside)
    name = Block(_name_and_hints(edition), edition.theme.space.snug)
    room = edition.height - height_of([Block(top), name])
    return flowed(edition, "worksheet", [name, *question_cards(edition, room, solved=False)], top)


def _name_and_hints(edition: Edition) -> Box:
    theme = edition.theme
    prompt = edition.text.say("tickets.your_name")
    name_line = partial(writing.name_line, edition, prompt, type_for(edition))
    hints = edition.text.section("worksheet.hints")
    if theme.is_narrow:
        legend = pawn_legend(edition)
        room = edition.width - legend.width - theme.space.snug
        words = [prose.rich(edition, hint, theme.small, room) for hint in hints]
        under = row([stack(words), legend], theme.space.snug)
        return stack([name_line(edition.width), under], theme.space.wide)
    name = name_line(edition.width * _NAME_SHARE)
    room = edition.width - name.width - theme.space.broad
    words = [prose.rich(edition, hint, theme.small.aligned(END), room) for hint in hints]
    return row([name, stack(words)], theme.space.broad, END)
