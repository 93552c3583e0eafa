"""reportlab's document model, written out with compressed object streams.

A tagged kit has some 600 structure elements a team. As plain objects they would outweigh the
pages several times over; packed, they cost a few kilobytes and no memory to speak of.
"""

import hashlib
import struct
import zlib
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from reportlab.pdfbase import pdfdoc

_XREF_ROW = struct.Struct(">BIH")  # kind; offset or containing stream; place in that stream
_PLAIN = 1
_PACKED = 2
_QUICK = 1  # tags are most of a big kit's bytes, and so repetitive that more effort gains little


def text_string(text: str) -> bytes:
    if text.isascii() and text.isprintable():
        return literal(text.encode())
    return b"<FEFF%s>" % text.encode("utf-16-be").hex().encode()


def literal(data: bytes) -> bytes:
    for special in (b"\\", b"(", b")"):
        data = data.replace(special, b"\\" + special)
    return b"(%s)" % data.replace(b"\r", b"\\r").replace(b"\n", b"\\n")


def references(numbers: Sequence[int]) -> bytes:
    return b" ".join([b"%d 0 R" % number for number in numbers])


class Container:
    def __init__(self) -> None:
        self.document: Any = pdfdoc.PDFDocument(compression=1, invariant=1)
        self.fonts: int = self.document.idToObjectNumberAndVersion[pdfdoc.BasicFonts][0]
        self._file = bytearray(b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n")
        self._xref = bytearray(_XREF_ROW.pack(0, 0, 0xFFFF))

    def reserve(self, count: int = 1) -> int:
        """The first of `count` new object numbers."""
        first: int = self.document.objectcounter + 1
        self.document.objectcounter += count
        self._xref += bytes(_XREF_ROW.size * (first + count) - len(self._xref))
        return first

    def add(self, body: bytes, number: int = 0) -> int:
        number = number or self.reserve()
        _XREF_ROW.pack_into(self._xref, number * _XREF_ROW.size, _PLAIN, len(self._file), 0)
        self._file += b"%d 0 obj\n%s\nendobj\n" % (number, body)
        return number

    def add_stream(self, data: bytes, keys: bytes = b"", number: int = 0, *, level: int = 6) -> int:
        packed = zlib.compress(data, level)
        head = b"<<%s/Filter/FlateDecode/Length %d>>" % (keys, len(packed))
        return self.add(b"%s\nstream\n%s\nendstream" % (head, packed), number)

    def pack(self, first: int, bodies: Sequence[bytes]) -> None:
        """Store objects with consecutive numbers in one object stream."""
        numbers = range(first, first + len(bodies))
        offsets = accumulate((len(body) + 1 for body in bodies), initial=0)
        index = b"".join([b"%d %d " % pair for pair in zip(numbers, offsets, strict=False)])
        keys = b"/Type/ObjStm/N %d/First %d" % (len(bodies), len(index))
        stream = self.add_stream(index + b"\n".join(bodies), keys, level=_QUICK)
        for place, number in enumerate(numbers):
            _XREF_ROW.pack_into(self._xref, number * _XREF_ROW.size, _PACKED, stream, place)

    def finish(self, catalog: int, info: int) -> bytes:
        self._add_fonts()
        number = self.reserve()
        offset = len(self._file)
        _XREF_ROW.pack_into(self._xref, number * _XREF_ROW.size, _PLAIN, offset, 0)
        digest = hashlib.sha256(self._file).hexdigest()[:32].encode()
        keys = b"/Type/XRef/W[1 4 2]/Size %d/Root %d 0 R/Info %d 0 R/ID[<%s><%s>]"
        self.add_stream(
            bytes(self._xref), keys % (number + 1, catalog, info, digest, digest), number
        )
        return bytes(self._file + b"startxref\n%d\n%%%%EOF\n" % offset)

    def _add_fonts(self) -> None:
        document = self.document
        for font in document.delayedFonts:
            font.addObjects(document)
        self.reserve(0)
        for number, name in list(document.numberToId.items()):
            self.add(pdfdoc.format(document.idToObject[name], document, toplevel=1), number)
