"""Fonts and their measures."""

from functools import cache
from math import fsum
from pathlib import Path
from threading import Lock

from reportlab.pdfbase.ttfonts import TTFont

from hexaprint.errors import HexaprintError
from hexaprint.resources import FONTS

CAP_HEIGHT = 0.725  # Andika's, as a share of the type size
_LOADING = Lock()


class Font:
    def __init__(self, name: str, path: Path, *, bold: bool = False) -> None:
        self.name = name
        self.path = path
        self.bold = bold
        with path.open("rb") as file:
            self.face = TTFont(name, file, asciiReadable=True)
        glyphs = self.face.face.charToGlyph
        widths = self.face.face.charWidths
        self._widths: dict[str, float] = {
            chr(code): widths[code] / 1000
            for code, glyph in glyphs.items()
            # reportlab cannot map characters beyond U+FFFF back to text.
            if glyph and 0x20 <= code <= 0xFFFF and code in widths
        }

    def has(self, character: str) -> bool:
        return character in self._widths

    def width(self, text: str, size: float) -> float:
        try:
            return fsum(map(self._widths.__getitem__, text)) * size
        except KeyError as missing:
            raise MissingGlyphError(self, missing.args[0], text) from None


class MissingGlyphError(HexaprintError):
    def __init__(self, font: Font, character: str, text: str) -> None:
        super().__init__(
            f"{font.path.name} has no glyph for U+{ord(character):04X} in {text!r}: "
            "use another character in the template."
        )


def andika(bold: bool) -> Font:
    # `cache` alone lets two threads load a font each, and a PDF cannot hold two of one name.
    with _LOADING:
        return _load_andika(bold)


@cache
def _load_andika(bold: bool) -> Font:
    name = "Andika-Bold" if bold else "Andika-Regular"
    return Font(name, FONTS / f"{name}.ttf", bold=bold)
