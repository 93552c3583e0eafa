"""The font in which a PDF shows its shaped text: just the clusters that the file uses.

Shaping splits, joins and reorders glyphs, and viewers cannot undo that. So here each character has
one code, as in plain text. A cluster's first character draws all its ink, and the rest are blank.
"""

import unicodedata
from collections.abc import Sequence
from hashlib import sha256
from string import ascii_uppercase
from typing import NamedTuple

from hexaprint.base.errors import HexaprintError
from hexaprint.base.grouping import chunks
from hexaprint.page.scripts.pieces import EM, Piece, PlacedGlyph
from hexaprint.pdf.cff import charstring, cid_font
from hexaprint.pdf.container import Container

_MOST_CODES = 0xFFFF
_MOST_IN_A_BLOCK = 100  # of a CMap
_TAG_LENGTH = 6
_CMAP = b"""/CIDInit/ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo<</Registry(Adobe)/Ordering(UCS)/Supplement 0>>def
/CMapName/Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
%s
endcmap CMapName currentdict/CMap defineresource pop end end"""
_METRICS = b"/Flags 4/FontBBox[-1000 -600 2000 1200]/ItalicAngle 0/StemV 80"
_METRICS += b"/Ascent 900/Descent -300/CapHeight 725"


class _Letter(NamedTuple):
    """What one code spells and draws."""

    character: str
    advance: int
    ink: tuple[PlacedGlyph, ...]


class ShapedFont:
    """A font that grows as text is shown in it."""

    def __init__(self) -> None:
        self._codes = {_Letter("", 0, ()): 0}  # every font starts with its .notdef
        self._shown: dict[Piece, bytes] = {}

    def show(self, pieces: Sequence[Piece]) -> bytes:
        """The string that shows these pieces, from left to right."""
        for piece in pieces:
            if piece not in self._shown:
                codes = (self._codes.setdefault(each, len(self._codes)) for each in _letters(piece))
                self._shown[piece] = b"".join(b"%04X" % code for code in codes)
        return b"<%s>" % b"".join(map(self._shown.__getitem__, pieces))

    def write(self, container: Container) -> int:
        """Embeds the font, and returns its object's number."""
        letters = list(self._codes)
        if len(letters) > _MOST_CODES:
            raise HexaprintError(
                "The names have too many different letters: print fewer at a time."
            )
        programs = [charstring(letter.advance, letter.ink) for letter in letters]
        digest = sha256(b"".join(programs)).digest()[:_TAG_LENGTH]
        tag = "".join(ascii_uppercase[byte % len(ascii_uppercase)] for byte in digest)
        name = f"{tag}+ShapedText".encode()
        file = container.add_stream(cid_font(name, programs), b"/Subtype/CIDFontType0C")
        about = b"/Type/FontDescriptor/FontName/%s%s/FontFile3 %d 0 R" % (name, _METRICS, file)
        keys = b"/Type/Font/Subtype/CIDFontType0/BaseFont/%s" % name
        keys += b"/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"
        keys += b"/FontDescriptor %d 0 R" % container.add(b"<<%s>>" % about)
        keys += b"/W[0[%s]]" % b" ".join(b"%d" % letter.advance for letter in letters)
        glyphs = container.add(b"<<%s>>" % keys)
        keys = b"/Type/Font/Subtype/Type0/Encoding/Identity-H/BaseFont/%s" % name
        keys += b"/DescendantFonts[%d 0 R]" % glyphs
        keys += b"/ToUnicode %d 0 R" % container.add_stream(_to_unicode(letters))
        return container.add(b"<<%s>>" % keys)


def _letters(piece: Piece) -> list[_Letter]:
    """A cluster's characters from left to right. They share its width, but for its marks."""
    is_wide = [unicodedata.category(each) not in ("Mn", "Cf") for each in piece.text]
    is_wide[0] = True
    advance = round(piece.advance * EM)
    each = advance // sum(is_wide)
    rest = [_Letter(c, each * wide, ()) for c, wide in zip(piece.text, is_wide, strict=True)][1:]
    others = sum(letter.advance for letter in rest)
    if piece.level % 2 == 0:
        return [_Letter(piece.text[0], advance - others, piece.glyphs), *rest]
    ink = tuple(glyph._replace(x=glyph.x - others) for glyph in piece.glyphs)
    return [*reversed(rest), _Letter(piece.text[0], advance - others, ink)]


def _to_unicode(letters: Sequence[_Letter]) -> bytes:
    texts = [letter.character.encode("utf-16-be").hex().encode() for letter in letters]
    pairs = [b"<%04X> <%s>" % pair for pair in enumerate(texts)][1:]
    blocks = (
        b"%d beginbfchar\n%s\nendbfchar" % (len(block), b"\n".join(block))
        for block in chunks(pairs, _MOST_IN_A_BLOCK)
    )
    return _CMAP % b"\n".join(blocks)
