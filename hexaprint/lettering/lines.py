"""A shaped name set into lines."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, islice, pairwise
from math import ceil, fsum
from typing import NamedTuple

from hexaprint.page.boxes import SLACK
from hexaprint.page.lines import BASELINE_DROP, Run, Style, Word, break_lines
from hexaprint.page.scripts.bidi import visual_order
from hexaprint.page.scripts.pieces import Piece, ShapedName
from hexaprint.page.shapes import Box, Text

_CLEARANCE = 0.06  # between the ink of two lines, as a share of the type size


class _Line(NamedTuple):
    """Measured from its baseline's left end, in shares of the type size."""

    text: str
    pieces: tuple[Piece, ...]  # from left to right
    width: float
    top: float
    bottom: float


def set_shaped(name: ShapedName, style: Style, width: float) -> Box:
    """All its ink is within its height, which is a whole number of the style's lines.

    It is set smaller only if one piece is wider than its place.
    """
    widest = max(piece.advance for piece in name.pieces)
    size = min(style.size, width / widest) if widest else style.size
    lines = list(map(_line, _wrapped(name.pieces, style._replace(size=size), width)))
    baselines, height = _spaced(lines, style, size)
    ink = []
    for line, baseline in zip(lines, baselines, strict=True):
        left = (width - line.width * size) * style.align
        ink.append(Text(left, baseline, line.text, style.font, size, style.color, line.pieces))
    return Box(width, height, ink)


def _wrapped(pieces: Sequence[Piece], style: Style, width: float) -> Iterator[list[Piece]]:
    """The line breaker is shown each piece as an empty box, and says how many fit each line."""
    words: list[Word] = [[]]
    for piece in pieces:
        advance = piece.advance * style.size
        is_space = piece.text == " "
        words[-1].append((Run(" ", style.font) if is_space else Box(advance, 0), advance))
        if piece.text.startswith((" ", "-")):
            words.append([])
    waiting = iter(pieces)
    for line in break_lines(list(filter(None, words)), style, width, split_words=True):
        yield list(islice(waiting, len(line)))


def _line(pieces: list[Piece]) -> _Line:
    text = "".join(piece.text for piece in pieces)
    if pieces[-1].text == " ":  # a screen reader needs it, but it takes no room
        pieces[-1] = pieces[-1]._replace(advance=0)
    in_place: list[Piece] = []
    for _, group in groupby(pieces, lambda piece: piece.part):
        part = list(group)
        in_place += (part[index] for index in visual_order([piece.level for piece in part]))
    heights = [y for piece in pieces for glyph in piece.glyphs for y in glyph.heights] or [0]
    width = fsum(piece.advance for piece in pieces)
    return _Line(text, tuple(in_place), width, min(heights), max(heights))


def _spaced(lines: Sequence[_Line], style: Style, size: float) -> tuple[list[float], float]:
    """Baselines are where Andika's would be, unless tall ink must move them; and the height."""
    steps = [
        max(style.leading, (upper.bottom - lower.top + _CLEARANCE) * size)
        for upper, lower in pairwise(lines)
    ]
    above = -lines[0].top * size
    between = fsum(steps)
    below = lines[-1].bottom * size
    rows = max(len(lines), ceil((above + between + below - SLACK) / style.leading))
    height = rows * style.leading
    usual = (height - between) / 2 + style.size * BASELINE_DROP
    first = max(above, min(usual, height - below - between))
    return list(accumulate(steps, initial=first)), height
