"""Decides whether a name can be set properly, and in which fonts."""

import unicodedata
from itertools import groupby
from pathlib import Path

from hexaprint.design.names import Name
from hexaprint.errors import HexaprintError
from hexaprint.page.fonts import Font, andika
from hexaprint.page.typeset import Run

_RIGHT_TO_LEFT = {"R", "AL", "AN", "RLE", "RLO", "RLI"}
# Scripts whose letters join, reorder or stack: reportlab sets one glyph after another.
_NEEDS_SHAPING = (
    range(0x0900, 0x0E00),  # Devanagari to Sinhala
    range(0x0E00, 0x10A0),  # Thai, Lao, Tibetan, Myanmar
    range(0x1100, 0x1200),  # Hangul jamo that did not compose
    range(0x1780, 0x18B0),  # Khmer, Mongolian
    range(0x1A00, 0x1C50),  # Buginese to Lepcha
    range(0xA800, 0xAB00),  # Syloni Nagri to Meetei Mayek
)
# Andika's loose accents sit right over these without positioning, as in Yoruba's ọ̀.
_SHORT_LETTERS = "aeouɛɔəẹọ"
_ABOVE = 230


def load_fallback(path: Path) -> Font:
    try:
        return Font("Fallback", path)
    except OSError as error:
        raise HexaprintError(f"Cannot read {path}: {error.strerror}. Check its name.") from None
    except Exception as error:  # reportlab's parser raises whatever a bad table leads it to
        raise HexaprintError(
            f"{path} is not a font that can be embedded: give --fallback-font a TrueType file "
            "(.ttf or .ttc) with glyph outlines, whose licence allows embedding."
        ) from error


def lettered(name: str, fallback: Font | None, *, bold: bool = False) -> Name:
    """Empty if any of the name would come out wrong."""
    if not can_be_laid_out(name):
        return ()
    main = andika(bold)
    fonts = [
        main if main.has(c) else fallback if fallback and fallback.has(c) else None for c in name
    ]
    runs = []
    for font, group in groupby(zip(fonts, name, strict=True), lambda pair: pair[0]):
        if font is None:
            return ()
        runs.append(Run("".join(character for _, character in group), font))
    return runs


def can_be_laid_out(name: str) -> bool:
    """Whether any font could do, given the glyphs."""
    for before, character in zip(f" {name}", name, strict=False):
        category = unicodedata.category(character)
        if (
            ord(character) > 0xFFFF
            or unicodedata.bidirectional(character) in _RIGHT_TO_LEFT
            or any(ord(character) in script for script in _NEEDS_SHAPING)
            or category.startswith("C")
        ):
            return False
        loose_accent = unicodedata.combining(character) == _ABOVE and before in _SHORT_LETTERS
        if category.startswith("M") and not loose_accent:
            return False
    return True
