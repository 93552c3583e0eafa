"""Type styles, and words broken into lines, in any script."""

from collections.abc import Iterator, Sequence
from math import fsum
from typing import NamedTuple

from hexaprint.page.boxes import MIDDLE, SLACK, START
from hexaprint.page.fit import DoesNotFitError
from hexaprint.page.fonts import Font, andika
from hexaprint.page.shapes import BLACK, Box

BASELINE_DROP = 0.31  # below the middle of a line, as a share of the type size
ORDINARY_SPACING = 1.24  # from baseline to baseline, likewise
_ICON_CLEARANCE = 1
_RUNT = 0.2  # of a line: a last word shorter than this should not stand alone


class Style(NamedTuple):
    size: float
    bold: bool = False
    color: str = BLACK
    align: float = START
    spacing: float = ORDINARY_SPACING

    @property
    def font(self) -> Font:
        return andika(self.bold)

    @property
    def leading(self) -> float:
        return self.size * self.spacing

    def aligned(self, align: float) -> "Style":
        return self._replace(align=align)


class Run(NamedTuple):
    text: str
    font: Font


Inline = Run | Box
Word = list[tuple[Inline, float]]  # each piece with its advance


def break_lines(words: list[Word], style: Style, width: float, *, split_words: bool) -> list[Word]:
    if split_words:
        words = [part for word in words for part in _split(word, style.size, width)]
    lines = list(_lines(words, style.size, width))
    if style.align == MIDDLE:
        return _evened(lines, words, style.size)
    return _without_runt(lines, words, style.size, width)


def line_height(icons: Sequence[Box], style: Style) -> float:
    return max([style.leading, *(icon.height + _ICON_CLEARANCE for icon in icons)])


def _split(word: Word, size: float, width: float) -> list[Word]:
    """A word too wide for a line as single letters, and any other word whole."""
    if visible_width(word, size) <= width:
        return [word]
    parts: list[Word] = []
    for piece, advance in word:
        if isinstance(piece, Box):
            parts.append([(piece, advance)])
        else:
            parts += [
                [(Run(letter, piece.font), piece.font.width(letter, size))] for letter in piece.text
            ]
    return parts


def visible_width(pieces: Word, size: float) -> float:
    """The width of a word or line, without a space at its end."""
    last = pieces[-1][0]
    width = fsum(advance for _, advance in pieces)
    if isinstance(last, Run) and last.text.endswith(" "):
        return width - last.font.width(" ", size)
    return width


def _lines(words: list[Word], size: float, width: float) -> Iterator[Word]:
    current: Word = []
    used = 0.0
    for word in words:
        needed = visible_width(word, size)
        if needed > width + SLACK:
            text = "".join(piece.text for piece, _ in word if isinstance(piece, Run)).strip()
            raise DoesNotFitError(
                f"'{text}' is too wide for its {width:.0f} pt at {size:g} pt: use a shorter word."
            )
        if used + needed > width + SLACK:
            yield current
            current = []
            used = 0.0
        current += word
        used += fsum(advance for _, advance in word)
    if current:
        yield current


def _evened(lines: list[Word], words: list[Word], size: float) -> list[Word]:
    """Rewraps lines as narrow as they can be without needing one more.

    Centered text looks wrong with a short last line.
    """
    longest_word = max((visible_width(word, size) for word in words), default=0)
    while len(lines) > 1:
        narrower = max(visible_width(line, size) for line in lines) - 1
        if narrower < longest_word:
            break
        attempt = list(_lines(words, size, narrower))
        if len(attempt) > len(lines):
            break
        lines = attempt
    return lines


def _without_runt(lines: list[Word], words: list[Word], size: float, width: float) -> list[Word]:
    """Brings a word down to a last line that would hold only one short word."""
    if len(lines) < 2 or lines[-1] != words[-1]:
        return lines
    last_two = words[-2] + words[-1]
    is_runt = visible_width(words[-1], size) < width * _RUNT
    if not is_runt or visible_width(last_two, size) > width / 2:
        return lines
    *earlier, before_last, _ = lines
    shortened = before_last[: -len(words[-2])]
    return [*earlier, shortened, last_two] if shortened else lines
