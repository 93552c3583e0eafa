"""Loose limits on a tile's type and lines, within which its drawing is free to change."""

from collections.abc import Iterator
from itertools import combinations

from hexaprint.proof.ink.glyphs import Glyphs
from hexaprint.proof.ink.marks import Outline, Word
from hexaprint.proof.recognition.layouts import CODE
from hexaprint.proof.recognition.tiles import Sighting

# In points.
_SMALLEST_CODE = 8.5
_SMALLEST_TYPE = 6.5  # a label's letters are just over this
_THINNEST_LINE = 0.5
_ROUNDING = 0.05
# As shares of a square's side.
_LARGEST_TYPE = 0.7
_THICKEST_LINE = 0.2
_WIDEST_GAP = 0.2  # in a board's dotted lines

_THICKEST_RING = 0.25  # as a share of its own width: a pawn or a box must stay hollow
_KERNING = 0.1  # ems by which two words may overlap


def limit_faults(sighting: Sighting, smallest_square: float, glyphs: Glyphs) -> Iterator[str]:
    """Yields each limit that a tile breaks, as a sentence about the tile."""
    square = sighting.grid.square
    if square < smallest_square - _ROUNDING:
        yield "it is too small to use"
        return
    for part in sighting.parts:
        lines = (mark for mark in part.marks if isinstance(mark, Outline) and mark.stroke)
        if not all(_is_clear(line, sighting) for line in lines):
            yield f"{part.name} has a line that is too thin, too thick or broken"
    words = [mark for mark in sighting.marks if isinstance(mark, Word)]
    for word in words:
        smallest = _SMALLEST_CODE if CODE.fullmatch(word.text) else _SMALLEST_TYPE
        if not smallest <= word.size <= _LARGEST_TYPE * square:
            yield f"its {word.text!r} is too small or too big to read"
        elif not glyphs.are_true(word):
            yield f"its {word.text!r} is not printed in the letters that its font claims"
    for one, other in combinations(words, 2):
        if one.ink.grown(-_KERNING * one.size).meets(other.ink):
            yield f"its {one.text!r} and {other.text!r} overlap"


def _is_clear(line: Outline, sighting: Sighting) -> bool:
    square = sighting.grid.square
    thickest = _THICKEST_LINE * square
    if line.fill and line.fill != line.stroke:
        thickest = min(thickest, _THICKEST_RING * line.area.width)
    widest_gap = _WIDEST_GAP * square if line is sighting.grid.ruling else 0
    return _THINNEST_LINE <= line.weight <= thickest and line.gap <= widest_gap
