"""Reads finished pages back into paragraphs and tables, by their boxes' tags and parts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hexaprint.page.shapes import Box, Part, Sides, Text, walk
from hexaprint.word.styles import Style

_SPACES = " \N{NO-BREAK SPACE}"
_STYLES: dict[str | Part | None, Style] = {
    "H1": Style.HEADING_1,
    "H2": Style.HEADING_2,
    "H3": Style.HEADING_3,
    "LBody": Style.BULLET,
    "P": Style.BODY,
    Part.CHOICE: Style.CHOICE,
    Part.CAPTION: Style.CAPTION,
    Part.NOTE: Style.NOTE,
}


class Words(NamedTuple):
    text: str
    bold: bool = False


class Picture(NamedTuple):
    drawing: Box
    alt: str


class Blank(NamedTuple):
    width: float


Inline = Words | Picture | Blank


@dataclass
class Paragraph:
    style: Style
    inlines: list[Inline]
    number: str = ""  # such as "3" or "B"
    starts_page: bool = False


class Cell(NamedTuple):
    inlines: list[Inline]
    width: float
    span: int
    scope: str  # of a header: "Row" or "Column"
    is_left_to_right: bool  # in any language


class Row(NamedTuple):
    cells: list[Cell]
    height: float


Table = list[Row]


class Reading:
    """A document's content in the order that it is read, and the words of its footer."""

    def __init__(self, pages: Sequence[Box]) -> None:
        self.blocks: list[Paragraph | Table] = []
        self.footer = ""
        self._number = ""
        self._starts_page = False
        for page in pages:
            self._read(page)

    def _read(self, box: Box) -> None:
        role = box.tag.role if box.tag else None
        last = self.blocks[-1] if self.blocks else None
        self._starts_page |= box.part is Part.NEW_PAGE
        if box.part is Part.OMITTED:
            return
        if box.part is Part.FOOTER:
            self.footer = box.words
        elif box.part is Part.NUMBER:
            self._number = _text(box).rstrip(".")
        elif box.part is Part.BLANK and isinstance(last, Paragraph):
            last.inlines += [Words(" "), Blank(box.width)]
            if last.style is Style.BODY:
                last.style = Style.ANSWER
        elif box.part is Part.RULED:
            self._add(Style.ANSWER, [Blank(box.width)])
        elif box.part is Part.PICTURE or role == "Figure":
            self._add_picture(box)
        elif role == "Table":
            self.blocks.append([])
            self._read_children(box)
        elif role == "TR":
            if not isinstance(last, list):
                last = []
                self.blocks.append(last)
            last.append(Row(list(_cells(box)), box.height))
        elif role in _STYLES:
            self._add_words(box, _STYLES.get(box.part) or _STYLES[role])
        else:
            self._read_children(box)

    def _read_children(self, box: Box) -> None:
        for child in _boxes_in(box):
            self._read(child)

    def _add_words(self, box: Box, style: Style) -> None:
        for number in (child for child in _boxes_in(box) if child.part is Part.NUMBER):
            self._read(number)
        if self._number and style in (Style.BODY, Style.BULLET):
            style = Style.NUMBER
        if inlines := _inlines(box):
            self._add(style, inlines)

    def _add_picture(self, box: Box) -> None:
        picture = Picture(box, " ".join(_descriptions(box)))
        last = self.blocks[-1] if self.blocks else None
        if isinstance(last, Paragraph) and last.style is Style.PICTURES:
            last.inlines += [Words("   "), picture]
        else:
            self._add(Style.PICTURES, [picture])
        if box.words:
            self._add(Style.CAPTION, [Words(box.words)])

    def _add(self, style: Style, inlines: list[Inline]) -> None:
        self.blocks.append(Paragraph(style, inlines, self._number, self._starts_page))
        self._number, self._starts_page = "", False


def _boxes_in(box: Box) -> Iterator[Box]:
    return (child for child in box.children if isinstance(child, Box))


def _text(box: Box) -> str:
    return " ".join(node.text for node, _, _ in walk(box) if isinstance(node, Text))


def _descriptions(box: Box) -> Iterator[str]:
    """The alt text of each figure in a picture, and the labels between them."""
    if box.tag:
        yield box.tag.alt or f"{_text(box)}."
    else:
        for child in _boxes_in(box):
            yield from _descriptions(child)


def _cells(box: Box, is_fixed: bool = False) -> Iterator[Cell]:
    for child in _boxes_in(box):
        if child.tag:
            yield Cell(_inlines(child), child.width, child.tag.span, child.tag.scope, is_fixed)
        else:
            yield from _cells(child, is_fixed or child.sides is Sides.FIXED)


def _inlines(box: Box) -> list[Inline]:
    """A paragraph's content, with its lines joined and no space doubled or at either end."""
    joined: list[Inline] = []
    for inline in _pieces(box):
        last = joined[-1] if joined else Words(" ")
        if isinstance(inline, Words) and isinstance(last, Words):
            if last.text.endswith(tuple(_SPACES)):
                inline = inline._replace(text=inline.text.lstrip(_SPACES))
            if not inline.text:
                continue
            if joined and (inline.bold == last.bold or inline.text == " "):
                joined[-1] = last._replace(text=last.text + inline.text)
                continue
        joined.append(inline)
    if joined and isinstance(end := joined[-1], Words):
        joined[-1] = end._replace(text=end.text.rstrip(" "))
    return joined


def _pieces(box: Box) -> Iterator[Inline]:
    """Lines keep the spaces at their ends, but labels that only stand side by side need some."""
    is_prose = any(isinstance(child, Text) for child in box.children)
    for child in box.children:
        if isinstance(child, Text):
            yield Words(child.text, child.font.bold)
        elif isinstance(child, Box) and child.part not in (Part.NUMBER, Part.OMITTED):
            pieces = _stand_in(child) or list(_pieces(child))
            yield from pieces
            is_open = pieces and isinstance(end := pieces[-1], Words) and end.text.endswith("-")
            if not is_prose and not is_open:
                yield Words(" ")


def _stand_in(box: Box) -> list[Inline]:
    if box.part is Part.WORDS:
        return [Words(box.words)]
    if box.part is Part.PICTURE:
        return [Picture(box, box.words)]
    return [Blank(box.width)] if box.part is Part.BLANK else []
