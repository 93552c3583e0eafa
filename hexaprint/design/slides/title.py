"""A deck's title slide, which asks a question, and the ballot for a show of hands."""

from collections.abc import Sequence
from functools import partial

from hexaprint.design.art.mascot import mascot_figure
from hexaprint.design.edition import Edition
from hexaprint.design.frame.branding import emblem, school_line
from hexaprint.design.slides.slide import COLUMN_GAP, GAP
from hexaprint.design.theme import RADIUS, SPACE
from hexaprint.page.boxes import MIDDLE, framed, padded, row, stack, within
from hexaprint.page.fit import first_that_fits, with_each
from hexaprint.page.shapes import BLACK, WHITE, Box, Shape, circle
from hexaprint.page.typeset import Style, label, paragraph

_HALO = 136  # the disc behind the mascot
_MASCOT = 124
_LOGO = 18
_QUESTION_SIZES = (26, 24, 22, 18, 14)
_ANSWER = Style(13, bold=True)
_TALLY = Box(40, 24)  # room to write a number of hands in
SMALL_TALLY = Box(26, 20)
_TALLY_EDGE = 0.7


def title_slide(edition: Edition, question: str, prompt: str, answers: Sequence[str]) -> Box:
    """The title slide, with its question as large as will fit."""
    hint = paragraph(prompt, edition.theme.reading, edition.width - _HALO - GAP)
    vote = stack([hint, ballot(answers, _ANSWER, _TALLY)], SPACE.snug)
    asking = partial(_title_slide, edition, question, vote)
    return first_that_fits(*with_each(asking, _QUESTION_SIZES))


def _title_slide(edition: Edition, question: str, vote: Box, question_size: float) -> Box:
    theme = edition.theme
    width = edition.width - _HALO - GAP
    style = Style(question_size, bold=True, spacing=1.04)
    product = paragraph(edition.text.say("page.product"), theme.heading, width)
    title = paragraph(question, style, width, "H1")
    words = stack([stack([product, title], SPACE.tight), vote], COLUMN_GAP)
    head = _school(edition)
    content = row([words, _mascot(edition)], GAP, MIDDLE)
    body = within(padded(content, 0, SPACE.snug), edition.width, edition.height - head.height)
    return stack([head, body])


def _mascot(edition: Edition) -> Box:
    middle = _HALO / 2
    halo = Shape(circle(middle, middle, middle), edition.palette.tint)
    return Box(_HALO, _HALO, [halo, mascot_figure(edition, _MASCOT).centered_on(middle, middle)])


def _school(edition: Edition) -> Box:
    """The school's logo and name, or an empty box if there is neither."""
    parts = []
    room = edition.width
    if edition.logo:
        parts.append(emblem(edition, Box(_LOGO, _LOGO), spare=room))
        room -= parts[0].width + GAP
    if edition.school:
        parts.append(school_line(edition, room, edition.theme.small.leading))
    return row(parts, GAP, MIDDLE) if parts else Box(0, 0)


def ballot(answers: Sequence[str], style: Style, tally: Box) -> Box:
    """Each answer, beside a blank for its number of hands."""
    blank = framed(tally, WHITE, BLACK, RADIUS / 2, weight=_TALLY_EDGE)
    names = [label(answer, style).tagged("P") for answer in answers]
    return row([row([name, blank], SPACE.snug, MIDDLE) for name in names], SPACE.broad)
