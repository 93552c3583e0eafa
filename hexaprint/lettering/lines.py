"""A shaped name set into lines of outlines."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, islice, pairwise
from math import ceil, fsum
from typing import NamedTuple

from hexaprint.page.boxes import SLACK
from hexaprint.page.lines import BASELINE_DROP, Run, Style, Word, break_lines
from hexaprint.page.scripts.bidi import visual_order
from hexaprint.page.scripts.pieces import Piece, PlacedGlyph, ShapedName
from hexaprint.page.shapes import Box

_CLEARANCE = 0.06  # between the ink of two lines, as a share of the type size


class _Line(NamedTuple):
    """Measured from its baseline's left end, in shares of the type size."""

    glyphs: list[PlacedGlyph]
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
    longest = max(line.width for line in lines) * size
    ink: list[Box] = []
    for line, baseline in zip(lines, baselines, strict=True):
        left = (longest - line.width * size) * style.align
        ink += (glyph.drawn(size, style.color, left, baseline) for glyph in line.glyphs)
    words = Box(longest, height, ink, x=(width - longest) * style.align, actual_text=name.text)
    return Box(width, height, [words])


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
    while pieces and pieces[-1].text == " ":
        pieces.pop()
    glyphs = []
    width = 0.0
    for _, group in groupby(pieces, lambda piece: piece.part):
        part = list(group)
        for index in visual_order([piece.level for piece in part]):
            glyphs += [PlacedGlyph(glyph, width + x, y) for glyph, x, y in part[index].glyphs]
            width += part[index].advance
    top = min((y + glyph.top for glyph, _, y in glyphs), default=0)
    bottom = max((y + glyph.bottom for glyph, _, y in glyphs), default=0)
    return _Line(glyphs, width, top, bottom)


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
