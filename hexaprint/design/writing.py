"""Places for a student's answer: an oval to fill in, lines to write on, and one for a name."""

from hexaprint.design.art import icons
from hexaprint.design.edition import Edition
from hexaprint.design.names import Name, fitted_name, spaced_for
from hexaprint.design.theme import SPACE, bold
from hexaprint.page.boxes import END, START, row, stack, within
from hexaprint.page.shapes import BLACK, WHITE, Box, Part, Shape, Tag, rectangle, walk
from hexaprint.page.typeset import Style, label, paragraph, width_of
from hexaprint.printout.print_job import Document

# At regular size, in points. An oval is neither a tile's square box nor a Trainer's round pawn.
_OVAL_WIDTH = 15
_OVAL_HEIGHT = 9
_STUDENT_SLOT = "student "  # and then a number


def oval(edition: Edition, fill: str = WHITE) -> Box:
    across = _OVAL_WIDTH * edition.theme.zoom
    down = _OVAL_HEIGHT * edition.theme.zoom
    return Box(across, down, [Shape(rectangle(0, 0, across, down, down / 2), fill, BLACK)])


def choice(edition: Edition, marker: Box, words: str, style: Style, width: float) -> Box:
    """One answer to choose, after its oval."""
    gap = edition.theme.space.normal
    body = paragraph(words, style, width - marker.width - gap).read_as(Part.CHOICE)
    return row([within(marker, marker.width, style.leading), body], gap)


def ruled(edition: Edition, width: float, height: float = 0) -> Box:
    """A line, with room over it for handwriting."""
    height = height or edition.theme.writing_height
    return within(icons.writing_line(width), width, height, y=END).read_as(Part.RULED)


def blank(edition: Edition, width: float) -> Box:
    """A ruled line that goes on from the words before it."""
    return ruled(edition, width).read_as(Part.BLANK)


def lines(edition: Edition, prompt: str, style: Style, width: float, count: int = 1) -> Box:
    """Lines to write on, the first of which starts after the prompt."""
    words = label(prompt, bold(style)).tagged("P")
    gap = edition.theme.space.snug
    first = row([words, blank(edition, width - words.width - gap)], gap, END)
    return stack([first, *[ruled(edition, width)] * (count - 1)])


def name_line(edition: Edition, prompt: str, style: Style, width: float, number: int = 0) -> Box:
    """A line for a student's name. In a kit it has a slot, for one of the page's students."""
    line = lines(edition, prompt, style, width)
    if not edition.in_kit:
        return line
    indent = width_of(prompt, bold(style)) + 2 * edition.theme.space.snug
    height = line.height - SPACE.fine
    slot = Box(width - indent, height, tag=Tag("P"), slot=f"{_STUDENT_SLOT}{number}")
    return Box(width, line.height, [line, slot.at(indent, 0)])


def student_slots(document: Document) -> list[Box]:
    """The slots of the `name_line`s on a document's first page, in order."""
    boxes = (node for node, _, _ in walk(document.pages[0].body) if isinstance(node, Box))
    return sorted((b for b in boxes if b.slot.startswith(_STUDENT_SLOT)), key=lambda b: b.slot)


def student_name(edition: Edition, name: Name, slot: Box) -> Box:
    """The name, standing on its line."""
    style = spaced_for([name], edition.theme.reading.aligned(END if edition.is_mirrored else START))
    return within(fitted_name(name, style, slot.width, slot.height), slot.width, slot.height, y=END)
