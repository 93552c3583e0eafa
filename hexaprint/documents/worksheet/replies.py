"""Where a student answers: ovals, a blank or lines. Each can be drawn filled in."""

from collections.abc import Sequence

from hexaprint.design import writing
from hexaprint.design.edition import Edition
from hexaprint.design.theme import MILLIMETER, bold
from hexaprint.documents.worksheet.words import phrase, type_for
from hexaprint.game.quiz.questions import Option
from hexaprint.page.boxes import END, row, stack, within
from hexaprint.page.shapes import Box, Node
from hexaprint.page.typeset import Style, label, paragraph

# At regular size, in points.
_BLANK_WIDTH = 22 * MILLIMETER
_WRITTEN = Style(16)
_ABOVE_THE_LINE = 3


def ovals(edition: Edition, options: Sequence[Option], width: float, *, solved: bool) -> Box:
    items = [_option(edition, each, width, marked=solved and each.is_right) for each in options]
    return stack(items, edition.theme.space.snug)


def _option(edition: Edition, option: Option, width: float, *, marked: bool) -> Box:
    style = type_for(edition)
    oval = writing.oval(edition)
    if marked:
        style = edition.theme.accented(style)
        oval = writing.oval(edition, style.color).tagged("Figure", phrase(edition, "alt_right"))
    words = phrase(edition, "option", name=option.name, about=option.about)
    return writing.choice(edition, oval, words, style, width)


def blank(edition: Edition, prompt: str, answer: str, *, solved: bool) -> Box:
    """A prompt and a short line, for a code, a letter or a number."""
    theme = edition.theme
    width = _BLANK_WIDTH * theme.zoom
    height = theme.writing_height
    ink: list[Node] = [writing.blank(edition, width)]
    if solved:
        written = label(answer, theme.accented(_WRITTEN)).tagged("P")
        ink.append(within(written, width, height - _ABOVE_THE_LINE, y=END))
    words = label(f"{prompt} ", bold(type_for(edition))).tagged("P")
    return row([words, Box(width, height, ink)], theme.space.fine, END)


def lines(edition: Edition, prompt: str, width: float, count: int) -> Box:
    return writing.lines(edition, prompt, type_for(edition), width, count)


def model_answer(edition: Edition, prompt: str, answer: str, width: float) -> Box:
    """The answer that the teacher's copy has in place of `lines`."""
    theme = edition.theme
    return paragraph(f"{prompt} {answer}", theme.accented(theme.body), width)
