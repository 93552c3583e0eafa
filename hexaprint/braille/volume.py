"""Words poured into braille pages, and those pages as a BRF file.

The indents are those of North American textbooks: a title is centered, a heading starts in cell 5,
a paragraph in cell 3, and a list's item in cell 1. The last line has the page's number.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from hexaprint.base.errors import HexaprintError
from hexaprint.braille.ueb import brailled
from hexaprint.text.markdown import Passage

_HEADING_INDENT = 4
_BEFORE_PAGE_NUMBER = 3  # blank cells, at least


class Line(NamedTuple):
    """One line of braille, in print."""

    text: str = ""
    indent: int = 0  # in cells
    is_heading: bool = False

    @property
    def cells(self) -> str:
        return " " * self.indent + brailled(self.text)


class BraillePage(NamedTuple):
    guide: str  # what it holds, for its last line
    lines: list[Line]


class Volume:
    """The pages of one file, each so many cells wide and so many lines long."""

    def __init__(self, title: str, cells: int, lines: int) -> None:
        self.title = title
        self.cells = cells
        self.room = lines - 1  # above the page's number
        self.pages: list[BraillePage] = []
        self._lines_lacking = 0  # for the longest item so far

    def wrapped(self, text: str, indent: int, runover: int) -> list[Line]:
        lines: list[Line] = []
        for word in text.split(" "):
            longer = lines[-1]._replace(text=f"{lines[-1].text} {word}") if lines else None
            if longer and len(longer.cells) <= self.cells:
                lines[-1] = longer
                continue
            lines.append(Line(word, runover if lines else indent))
            if (needed := len(lines[-1].cells)) > self.cells:
                raise HexaprintError(
                    f"{word!r} needs a line of {needed} cells, and --cells is {self.cells}: "
                    "use more cells, or shorten it in your templates."
                )
        return lines

    def heading(self, text: str) -> list[Line]:
        lines = self.wrapped(text, _HEADING_INDENT, _HEADING_INDENT)
        return [line._replace(is_heading=True) for line in lines]

    def start_page(self, guide: str) -> None:
        self.pages.append(BraillePage(guide, []))

    def add_title(self, text: str) -> None:
        for line in self.wrapped(text, 0, 0):
            self._add([Line(line.text, (self.cells - len(line.cells)) // 2, is_heading=True)])
        self._add([Line()])

    def add_prose(self, passages: Iterable[Passage]) -> None:
        """A heading stays with what follows it, and no passage is split unless it must be."""
        lines: list[Line] = []
        for passage in passages:
            if passage.kind == "heading":
                lines += self.heading(passage.text)
                continue
            if passage.kind == "step":
                lines += self.wrapped(f"{passage.number}. {passage.text}", 0, 2)
            else:
                lines += self.wrapped(passage.text, *(0, 2) if passage.kind == "bullet" else (2, 0))
            for start in range(0, len(lines), self.room):
                self._add(lines[start : start + self.room])
            lines = []

    def add_group(self, heading: Callable[[int, int], str], items: Sequence[list[Line]]) -> None:
        """Items under a heading, on one page if any can hold them, and else in numbered parts.

        `heading` is given the number of a part, and how many there are. No item is ever split.
        """
        parts = [[line for item in items for line in item]]
        if len(self.heading(heading(1, 1))) + len(parts[0]) > self.room:
            room = self.room - len(self.heading(heading(len(items), len(items))))
            self._lines_lacking = max(self._lines_lacking, max(map(len, items)) - room)
            parts = [[]]
            for item in items:
                if len(parts[-1]) + len(item) > room:
                    parts.append([])
                parts[-1] += item
        for number, part in enumerate(parts, 1):
            self._add([*self.heading(heading(number, len(parts))), *part])

    def _add(self, lines: list[Line]) -> None:
        """Puts lines on one page. A heading has a blank line above it."""
        page = self.pages[-1]
        last = page.lines[-1] if page.lines else Line()
        gap = [Line()] if lines[0].is_heading and last.text and not last.is_heading else []
        if len(page.lines) + len(gap) + len(lines) > self.room:
            self.pages.append(BraillePage(page.guide, lines))
        else:
            page.lines.extend([*gap, *lines])

    def guide_on(self, number: int) -> str:
        """The words on a page's last line, which give way if its number needs the room."""
        guide = self.pages[number - 1].guide
        needed = len(brailled(guide)) + _BEFORE_PAGE_NUMBER + len(brailled(str(number)))
        return guide if needed <= self.cells else ""

    def as_brf(self) -> bytes:
        """Refuses only now, when the length of page that would hold every item is known."""
        if self._lines_lacking:
            length = self.room + 1
            raise HexaprintError(
                f"With these rules and {self.cells} cells, a tile and its heading do not fit "
                f"a page of {length} lines: use --lines {length + self._lines_lacking} or more."
            )
        text = []
        for number, page in enumerate(self.pages, 1):
            guide = brailled(self.guide_on(number))
            lines = [line.cells for line in page.lines] + [""] * (self.room - len(page.lines))
            lines.append(guide + brailled(str(number)).rjust(self.cells - len(guide)))
            text.append("".join(f"{line}\r\n" for line in lines) + "\f")
        return "".join(text).encode("ascii")
