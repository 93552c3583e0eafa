"""Fonts in which every glyph is the same triangle."""

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection


def _triangle(pen, height):
    if height:
        pen.moveTo((100, 0))
        pen.lineTo((500, height))
        pen.lineTo((900, 0))
        pen.closePath()
    return pen


def font(characters, family="Triangles", *, cff=False, height=700, advance=1000, **os2):
    names = [".notdef", *(f"u{ord(character):05X}" for character in characters)]
    builder = FontBuilder(1000, isTTF=not cff)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(dict(zip(map(ord, characters), names[1:], strict=True)))
    if cff:
        glyph = _triangle(T2CharStringPen(advance, None), height).getCharString()
        builder.setupCFF("Triangles", {}, dict.fromkeys(names, glyph), {})
    else:
        builder.setupGlyf(dict.fromkeys(names, _triangle(TTGlyphPen(None), height).glyph()))
    builder.setupHorizontalMetrics(dict.fromkeys(names, (advance, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": "Regular"})
    builder.setupOS2(**{"fsType": 0, **os2})
    builder.setupPost()
    return builder.font


def collection(*fonts):
    together = TTCollection()
    together.fonts = list(fonts)
    return together
