"""Checks that a word shows the characters that its font claims for it.

The typeface may be any in `fonts/`. One that a released tile was set in must stay there.
"""

from ctypes import addressof, c_float, c_uint8
from functools import cache
from typing import Any, NamedTuple

from pypdfium2 import PdfDocument, PdfFont, raw

from hexaprint.base.resources import FONTS
from hexaprint.proof.ink.marks import Segment, Word, read_segments

# In ems.
_ROUNDING = 0.01
_SIDE_BEARINGS = 0.35  # by which a word's ink may differ from its letters' widths


class _Glyph(NamedTuple):
    """A character's shape and width, in ems."""

    outline: list[Segment]
    width: float

    def matches(self, other: "_Glyph") -> bool:
        return self.outline == other.outline and abs(self.width - other.width) < _ROUNDING


class Glyphs:
    """The fonts of one open page, in which each character is compared only once."""

    def __init__(self) -> None:
        self._widths: dict[tuple[int, str], float | None] = {}

    def are_true(self, word: Word) -> bool:
        font = raw.FPDFTextObj_GetFont(word.handle)
        width = 0.0
        for character in word.text:
            key = addressof(font.contents), character
            if key not in self._widths:
                _, _, name = PdfFont(font).get_base_name().rpartition("+")
                true = _shipped_glyph(name, character)
                is_same = true and true.matches(_glyph(font, character))
                self._widths[key] = true.width if true and is_same else None
            if (own := self._widths[key]) is None:
                return False
            width += own
        return abs(word.ink.width / word.size - width) < _SIDE_BEARINGS


@cache
def _shipped_glyph(name: str, character: str) -> _Glyph | None:
    loaded = _shipped_font(name)
    return _glyph(loaded.raw, character) if loaded else None


@cache
def _shipped_font(name: str) -> PdfFont | None:
    for path in FONTS.rglob("*.ttf"):
        if name in (path.stem, path.stem.removesuffix("-Regular")):
            program = path.read_bytes()
            data = (c_uint8 * len(program)).from_buffer_copy(program)
            document = PdfDocument.new()
            font = raw.FPDFText_LoadFont(document, data, len(data), raw.FPDF_FONT_TRUETYPE, False)
            return PdfFont(font, parent=document)
    return None


def _glyph(font: Any, character: str) -> _Glyph:
    width = c_float()
    raw.FPDFFont_GetGlyphWidth(font, ord(character), 1, width)
    path = raw.FPDFFont_GetGlyphPath(font, ord(character), 1)
    indexes = range(raw.FPDFGlyphPath_CountGlyphSegments(path))
    segments = read_segments(raw.FPDFGlyphPath_GetGlyphPathSegment(path, at) for at in indexes)
    return _Glyph(segments, width.value)
