"""Places for a student's answer: an oval to fill in, and lines to write on."""

from hexaprint.design.art import icons
from hexaprint.design.edition import Edition
from hexaprint.design.theme import bold
from hexaprint.page.boxes import END, row, stack, within
from hexaprint.page.shapes import BLACK, WHITE, Box, Shape, rectangle
from hexaprint.page.typeset import Style, label, paragraph

# At regular size, in points. An oval is neither a tile's square box nor a Trainer's round pawn.
_OVAL_WIDTH = 15
_OVAL_HEIGHT = 9


def oval(edition: Edition, fill: str = WHITE) -> Box:
    across = _OVAL_WIDTH * edition.theme.zoom
    down = _OVAL_HEIGHT * edition.theme.zoom
    return Box(across, down, [Shape(rectangle(0, 0, across, down, down / 2), fill, BLACK)])


def choice(edition: Edition, marker: Box, words: str, style: Style, width: float) -> Box:
    """One answer to choose, after its oval."""
    gap = edition.theme.space.normal
    body = paragraph(words, style, width - marker.width - gap)
    return row([within(marker, marker.width, style.leading), body], gap)


def ruled(edition: Edition, width: float) -> Box:
    """A line, with room over it for handwriting."""
    return within(icons.writing_line(width), width, edition.theme.writing_height, y=END)


def lines(edition: Edition, prompt: str, style: Style, width: float, count: int = 1) -> Box:
    """Lines to write on, the first of which starts after the prompt."""
    words = label(prompt, bold(style)).tagged("P")
    gap = edition.theme.space.snug
    first = row([words, ruled(edition, width - words.width - gap)], gap, END)
    return stack([first, *[ruled(edition, width)] * (count - 1)])
