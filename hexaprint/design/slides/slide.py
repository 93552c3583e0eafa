"""The frame of any deck: the screen, a slide's title and logo, a note and a chart's row."""

from collections.abc import Sequence
from itertools import accumulate

from hexaprint.design import prose
from hexaprint.design.art.mascot import mascot_head
from hexaprint.design.edition import Canvas, Edition
from hexaprint.design.frame.branding import emblem
from hexaprint.design.theme import RADIUS, SPACE, FooterKind, regular_theme
from hexaprint.page.boxes import MIDDLE, framed, padded, row, stack, within
from hexaprint.page.fit import first_that_fits, require, shrinking, with_each
from hexaprint.page.shapes import BLACK, WHITE, Box, Node, Shape, Tag, joined, line, rectangle
from hexaprint.page.typeset import Style, paragraph, width_of
from hexaprint.text.markdown import Passage

GAP = SPACE.loose
COLUMN_GAP = 14
FINE_LINE = 0.4  # just over 1 pt, once enlarged

_SCREEN = (960, 540)
_SMALLEST_TYPE = 24  # once enlarged
_SMALLEST_TITLE = 13
_WIDEST_LOGO = 54
_NOTE_INDENT = SPACE.loose


def canvas(edition: Edition) -> Canvas:
    """The screen, at a scale that makes the other documents' small type legible across a room."""
    usual = regular_theme(edition.palette)
    theme = usual._replace(
        margin=16,
        header_mascot=18,
        footer_kind=FooterKind.SCREEN,
        footer_height=0,
        footer=Style(4.5),
        small=usual.small._replace(spacing=1.15),
        body=Style(10, spacing=1.18),
        step_number=usual.small,
        title=Style(17, bold=True, spacing=1.05),
    )
    return Canvas(_SCREEN, _SMALLEST_TYPE / theme.small.size, theme)


class Slide:
    """A title with the mascot or logo across from it, and the room that is left under them."""

    def __init__(self, edition: Edition, title: Passage) -> None:
        self._header = _header(edition, title.text)
        self.width = edition.width
        self.height = edition.height - self._header.height - GAP

    def room_above(self, foot: Box) -> float:
        return self.height - foot.height - GAP

    def showing(self, content: Box, foot: Box | None = None) -> Box:
        """The whole slide, with the content centered in the room above any `foot`."""
        if foot is None:
            return stack([self._header, within(content, self.width, self.height)], GAP)
        return stack([self._header, within(content, self.width, self.room_above(foot)), foot], GAP)


def _header(edition: Edition, title: str) -> Box:
    """A long title is set smaller, since a second line would take the pictures' room."""
    style = edition.theme.title
    head = mascot_head(edition.palette, edition.theme.header_mascot)
    smallest = style._replace(size=_SMALLEST_TITLE)
    spare = edition.width - head.width - GAP - width_of(title, smallest)
    corner = emblem(edition, head, spare=min(spare, _WIDEST_LOGO - head.width))
    room = edition.width - corner.width - GAP

    def on_one_line(size: float) -> Style:
        smaller = style._replace(size=size)
        require(width_of(title, smaller) <= room)
        return smaller

    sizes = shrinking(style.size, _SMALLEST_TITLE)
    chosen = first_that_fits(*with_each(on_one_line, sizes), lambda: smallest)
    return row([paragraph(title, chosen, room, "H1"), corner], GAP, MIDDLE)


def note(edition: Edition, words: Sequence[Passage], picture: Box) -> Box:
    """A tinted band for the foot of a slide, with the picture at its right-hand end."""
    room = edition.width - picture.width - GAP - 2 * _NOTE_INDENT
    text = stack([prose.rich(edition, each, edition.theme.small, room) for each in words])
    content = padded(row([text, picture], GAP, MIDDLE), _NOTE_INDENT, SPACE.snug)
    tint = edition.palette.tint
    edge = BLACK if tint == WHITE else None
    return framed(content, tint, edge, RADIUS, weight=FINE_LINE)


def open_row(cells: Sequence[Box], fill: str | None) -> Box:
    """A row with fine lines under it and between its cells, and none at its ends."""
    content = row(cells)
    width, height = content.width, content.height
    walls = [line((x, 0), (x, height)) for x in accumulate(box.width for box in cells[:-1])]
    floor = line((0, height), (width, height))
    # The fill starts clear of the line under the row above.
    ground = rectangle(0, FINE_LINE / 2, width, height - FINE_LINE / 2)
    ink: list[Node] = [Shape(ground, fill)] if fill else []
    ink.append(Shape(joined([*walls, floor]), stroke=BLACK, weight=FINE_LINE))
    return Box(width, height, [*ink, *content.children], Tag("TR"))
