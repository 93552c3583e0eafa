"""A CID-keyed font in the Compact Font Format: Adobe's Technical Notes 5176 and 5177."""

import struct
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import accumulate

from hexaprint.page.scripts.pieces import PlacedGlyph

_HEADER = bytes([1, 0, 4, 4])
_OPERATORS = {"M": b"\x15", "L": b"\x05", "C": b"\x08"}  # rmoveto, rlineto and rrcurveto
_END = b"\x0e"
_FIRST_OWN_STRING = 391
_MOST_IN_ONE_BYTE = 107
_MOST_IN_TWO_BYTES = 1131
# The keys of a font's dictionary.
_ROS, _CID_COUNT, _FD_ARRAY, _FD_SELECT = b"\x0c\x1e", b"\x0c\x22", b"\x0c\x24", b"\x0c\x25"
_CHARSET, _CHARSTRINGS, _PRIVATE, _DEFAULT_WIDTH = b"\x0f", b"\x11", b"\x12", b"\x14"


@lru_cache(maxsize=4096)  # a language's documents share most of their clusters
def charstring(advance: int, ink: tuple[PlacedGlyph, ...]) -> bytes:
    """One glyph's program, which draws all of this ink."""
    program = [_number(advance)]
    x = y = 0
    for glyph, right, down in ink:
        for command, points in glyph.outline:
            for point_x, point_y in points:
                to_x, to_y = round(point_x + right), -round(point_y + down)
                program += _number(to_x - x), _number(to_y - y)
                x, y = to_x, to_y
            program.append(_OPERATORS.get(command, b""))  # a contour closes by itself
    return b"".join(program) + _END


def cid_font(name: bytes, charstrings: Sequence[bytes]) -> bytes:
    """The font with these glyphs, whose CIDs count from 0."""
    count = len(charstrings)
    strings = _index([b"Adobe", b"Identity"]) + _index([])  # and no subroutines
    private = _number(0) + _DEFAULT_WIDTH
    tables = [
        struct.pack(">BHH", 2, 1, count - 2),  # the charset: one range of CIDs
        struct.pack(">BHHBH", 3, 1, 0, 0, count),  # one range of glyphs, in the only dictionary
        _index(charstrings),
        private,
    ]

    def opening(charset: int, select: int, programs: int, _private: int, array: int) -> bytes:
        top = b"".join(map(_number, (_FIRST_OWN_STRING, _FIRST_OWN_STRING + 1, 0))) + _ROS
        top += _entry(_CID_COUNT, count)
        top += _entry(_CHARSET, charset) + _entry(_FD_SELECT, select)
        top += _entry(_CHARSTRINGS, programs) + _entry(_FD_ARRAY, array)
        return _HEADER + _index([name]) + _index([top]) + strings

    offsets = list(accumulate(map(len, tables), initial=len(opening(0, 0, 0, 0, 0))))
    dictionaries = _index([_entry(_PRIVATE, len(private), offsets[-2])])
    return opening(*offsets) + b"".join(tables) + dictionaries


def _index(items: Sequence[bytes]) -> bytes:
    if not items:
        return bytes(2)
    offsets = accumulate(map(len, items), initial=1)
    return struct.pack(f">HB{len(items) + 1}I", len(items), 4, *offsets) + b"".join(items)


def _entry(key: bytes, *values: int) -> bytes:
    """A dictionary's entry, whose length does not depend on its values."""
    return b"".join(struct.pack(">Bi", 29, value) for value in values) + key


@cache
def _number(value: int) -> bytes:
    """A whole number in one byte, two or three."""
    if abs(value) <= _MOST_IN_ONE_BYTE:
        return bytes([value + 139])
    if abs(value) <= _MOST_IN_TWO_BYTES:
        high, low = divmod(abs(value) - _MOST_IN_ONE_BYTE - 1, 256)
        return bytes([high + (247 if value > 0 else 251), low])
    return struct.pack(">Bh", 28, value)
