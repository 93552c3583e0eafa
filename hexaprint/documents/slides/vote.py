"""The question that opens the lesson, and closes it."""

from hexaprint.design.edition import Edition
from hexaprint.design.slides.slide import note
from hexaprint.design.slides.title import SMALL_TALLY, ballot, title_slide
from hexaprint.documents.slides.words import passage, passages
from hexaprint.page.shapes import Box


def opening(edition: Edition) -> Box:
    question, prompt = (passage(edition, name).text for name in ("question", "vote"))
    return title_slide(edition, question, prompt, _answers(edition))


def second_vote(edition: Edition) -> Box:
    words = passages(edition, "vote_again", question=passage(edition, "question").text)
    return note(edition, words, ballot(_answers(edition), edition.theme.subheading, SMALL_TALLY))


def _answers(edition: Edition) -> list[str]:
    return [passage(edition, name).text for name in ("yes", "no")]
