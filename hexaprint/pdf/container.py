"""The PDF file itself: numbered objects, object streams and the cross-reference table.

reportlab's document model supplies the fonts. The rest is written here, since reportlab has no
object streams. A tagged kit has some 600 structure elements a team, which as plain objects would
outweigh the pages several times over.
"""

import hashlib
import struct
import zlib
from collections.abc import Sequence
from itertools import accumulate, chain, repeat
from typing import Any

from reportlab.pdfbase import pdfdoc

# A row of the cross-reference table has one of the kinds below, then the object's offset or its
# object stream's number, then its index in that stream.
_XREF_ROW = struct.Struct(">BIH")
_FREE = 0
_PLAIN = 1
_PACKED = 2
_NEVER_REUSED = 0xFFFF  # the generation that object 0 must have
_ID_DIGITS = 32

# zlib's levels. Tags are most of a big kit's bytes, and so repetitive that effort gains little.
_QUICK = 1
_USUAL = 4


def is_untouched(pdf: bytes) -> bool:
    """Tells whether a file is as written: its ID is a digest of all before its last object."""
    offset = pdf.rpartition(b"startxref\n")[-1].removesuffix(b"\n%%EOF\n")
    start = int(offset) if offset.isdigit() and len(offset) < _ID_DIGITS else len(pdf)
    return _file_id(pdf[:start]) in pdf[start:]


def _file_id(objects: bytes | bytearray) -> bytes:
    return hashlib.sha256(objects).hexdigest()[:_ID_DIGITS].encode()


def text_string(text: str) -> bytes:
    """Encodes text as a PDF string: as it is if it is printable ASCII, or else in UTF-16."""
    if text.isascii() and text.isprintable():
        return literal(text.encode())
    return b"<FEFF%s>" % text.encode("utf-16-be").hex().encode()


def literal(data: bytes) -> bytes:
    """Writes bytes as a PDF literal string, on one line."""
    for special in (b"\\", b"(", b")"):
        data = data.replace(special, b"\\" + special)
    return b"(%s)" % data.replace(b"\r", b"\\r").replace(b"\n", b"\\n")


def references(numbers: Sequence[int]) -> bytes:
    """Writes an indirect reference to each object number."""
    return b" ".join([b"%d 0 R"] * len(numbers)) % tuple(numbers)


class Container:
    """A PDF file that grows an object at a time."""

    def __init__(self) -> None:
        self.document: Any = pdfdoc.PDFDocument(compression=1, invariant=1)
        fonts, _version = self.document.idToObjectNumberAndVersion[pdfdoc.BasicFonts]
        self.fonts: int = fonts
        self._file = bytearray(b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n")
        self._xref = bytearray(_XREF_ROW.pack(_FREE, 0, _NEVER_REUSED))

    def reserve(self, count: int = 1) -> int:
        """Sets aside `count` consecutive object numbers, and returns the first."""
        first: int = self.document.objectcounter + 1
        self.document.objectcounter += count
        self._xref += bytes(_XREF_ROW.size * (first + count) - len(self._xref))
        return first

    def add(self, body: bytes, number: int = 0) -> int:
        """Writes an object under a reserved number or else a new one, and returns the number."""
        number = number or self.reserve()
        self._record_offset(number)
        self._file += b"%d 0 obj\n%s\nendobj\n" % (number, body)
        return number

    def add_stream(
        self, data: bytes, keys: bytes = b"", number: int = 0, *, level: int = _USUAL
    ) -> int:
        """Writes a compressed stream. `keys` are further entries for its dictionary."""
        packed = zlib.compress(data, level)
        head = b"<<%s/Filter/FlateDecode/Length %d>>" % (keys, len(packed))
        return self.add(b"%s\nstream\n%s\nendstream" % (head, packed), number)

    def pack(self, first: int, bodies: Sequence[bytes]) -> None:
        """Writes objects with consecutive reserved numbers into one object stream."""
        count = len(bodies)
        numbers = range(first, first + count)
        offsets = accumulate([len(body) + 1 for body in bodies], initial=0)
        pairs = zip(numbers, offsets, strict=False)
        # No Python loop for the index or the rows: a kit packs a hundred objects a page.
        index = (b"%d %d " * count) % tuple(chain.from_iterable(pairs))
        keys = b"/Type/ObjStm/N %d/First %d" % (count, len(index))
        stream = self.add_stream(index + b"\n".join(bodies), keys, level=_QUICK)
        rows = map(_XREF_ROW.pack, repeat(_PACKED), repeat(stream), range(count))
        self._set_rows(first, b"".join(rows))

    def name_font(self, name: str, number: int) -> None:
        """Lists a font that is already written among those of reportlab."""
        self.document.idToObject[pdfdoc.BasicFonts][name] = b"%d 0 R" % number

    def finish(self, catalog: int, info: int) -> bytes:
        """Writes the fonts and the cross-reference table, and returns the whole file."""
        self._add_fonts()
        number = self.reserve()
        offset = len(self._file)
        self._record_offset(number)  # the table lists itself
        digest = _file_id(self._file)
        keys = b"/Type/XRef/W[1 4 2]/Size %d" % (number + 1)
        keys += b"/Root %d 0 R/Info %d 0 R" % (catalog, info)
        keys += b"/ID[<%s><%s>]" % (digest, digest)
        self.add_stream(bytes(self._xref), keys, number)
        return bytes(self._file + b"startxref\n%d\n%%%%EOF\n" % offset)

    def _record_offset(self, number: int) -> None:
        self._set_rows(number, _XREF_ROW.pack(_PLAIN, len(self._file), 0))

    def _set_rows(self, first: int, rows: bytes) -> None:
        start = first * _XREF_ROW.size
        self._xref[start : start + len(rows)] = rows

    def _add_fonts(self) -> None:
        document = self.document
        for font in document.delayedFonts:
            font.addObjects(document)
        self.reserve(0)  # rows for the numbers that the fonts just took
        for number, name in list(document.numberToId.items()):
            self.add(pdfdoc.format(document.idToObject[name], document, toplevel=1), number)
