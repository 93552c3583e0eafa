"""The worksheet filled in, with a rubric."""

from hexaprint.design.edition import Edition
from hexaprint.design.frame.header import header, pawn_legend
from hexaprint.design.frame.pages import flowed
from hexaprint.design.theme import SPACE
from hexaprint.documents.worksheet.arrangement import question_cards
from hexaprint.documents.worksheet.rubric import rubric
from hexaprint.page.flow import Block, height_of
from hexaprint.printout.print_job import Page


def pages(edition: Edition) -> list[Page]:
    top = header(edition, edition.text.say("answers.title"), aside=pawn_legend(edition))
    grading = Block(rubric(edition), SPACE.normal)
    room = edition.height - height_of([Block(top), grading])
    return flowed(edition, "answers", [*question_cards(edition, room, solved=True), grading], top)
