"""One face of a font file, as HarfBuzz reads it."""

from functools import cached_property
from pathlib import Path

import uharfbuzz as hb

from hexaprint.page.scripts.pieces import EM, Glyph
from hexaprint.page.shapes import Point, Segment

REGULAR_WEIGHT = 400

_MOST_FACES = 100  # read from one collection
_OUTLINE_TABLES = {"glyf", "CFF ", "CFF2"}
_COLOR_TABLES = {"COLR", "CBDT", "sbix", "SVG "}
_THICKENING = 0.035  # of the type size, added to each stroke to make a bold
# Fields of OpenType's tables, and their bits.
_EMBEDDING = slice(8, 10)  # OS/2
_PERMISSIONS = 0x000E
_RESTRICTED = 0x0002
_WHOLE_OR_BITMAPS_ONLY = 0x0300
_FLAGS = slice(16, 18)  # head
_LAST_RESORT = 0x4000  # its glyphs only stand for blocks of characters


class Face:
    def __init__(self, path: Path, source: hb.Face, *, thickened: bool = False) -> None:
        self.path = path
        self.source = source
        self.tables = set(source.table_tags)
        self.font = hb.Font(source)
        self.font.set_variations({"wght": REGULAR_WEIGHT})  # a variable font may start out thin
        if thickened:
            self.font.synthetic_bold = (_THICKENING, _THICKENING, True)
        self._glyphs: dict[int, Glyph] = {}

    @cached_property
    def bold(self) -> "Face":
        """The same face with thickened strokes, since only regular weights are shipped."""
        return Face(self.path, self.source, thickened=True)

    @cached_property
    def family(self) -> str:
        name = self.source.get_name(hb.OTNameIdPredefined.FONT_FAMILY) or self.path.stem
        return "".join(filter(str.isprintable, name))

    def table(self, tag: str) -> bytes:
        """Empty if the face has none."""
        return bytes(self.source.reference_table(tag).data) if tag in self.tables else b""

    @property
    def may_be_embedded(self) -> bool:
        bits = int.from_bytes(self.table("OS/2")[_EMBEDDING])
        return bits & _PERMISSIONS != _RESTRICTED and not bits & _WHOLE_OR_BITMAPS_ONLY

    @property
    def is_blank(self) -> bool:
        return not any(self._draws(chr(code)) for code in self.source.unicodes)

    def has(self, characters: str) -> bool:
        return all(map(self._draws, characters)) and self._is_for_text

    def _draws(self, character: str) -> bool:
        number = self.font.get_nominal_glyph(ord(character))
        extents = self.font.get_glyph_extents(number) if number else None
        return bool(extents and extents.width)

    @cached_property
    def _is_for_text(self) -> bool:
        is_last_resort = int.from_bytes(self.table("head")[_FLAGS]) & _LAST_RESORT
        return not is_last_resort and not self.tables & _COLOR_TABLES

    def glyph(self, number: int) -> Glyph:
        if number not in self._glyphs:
            pen = _Pen(EM / self.source.upem)
            self.font.draw_glyph_with_pen(number, pen)
            # Another thread may have drawn it meanwhile.
            self._glyphs.setdefault(number, Glyph(tuple(pen.segments)))
        return self._glyphs[number]


def faces_in(path: Path, blob: hb.Blob) -> list[Face]:
    """Those with outlines that may be embedded. HarfBuzz reads a damaged table as empty."""
    count = min(hb.Face(blob).count, _MOST_FACES)
    try:
        faces = [Face(path, hb.Face(blob, index)) for index in range(count)]
    except UnicodeError:  # a damaged table's name
        return []
    return [face for face in faces if face.tables & _OUTLINE_TABLES and face.may_be_embedded]


class _Pen:
    """A fontTools-style pen, to which HarfBuzz gives one segment a call."""

    def __init__(self, scale: float) -> None:
        self._scale = scale
        self.segments: list[Segment] = []

    def _scaled(self, *points: Point) -> tuple[Point, ...]:
        return tuple([(x * self._scale, -y * self._scale) for x, y in points])

    def moveTo(self, point: Point) -> None:  # noqa: N802
        self.segments.append(("M", self._scaled(point)))

    def lineTo(self, point: Point) -> None:  # noqa: N802
        self.segments.append(("L", self._scaled(point)))

    def curveTo(self, *points: Point) -> None:  # noqa: N802
        self.segments.append(("C", self._scaled(*points)))

    def qCurveTo(self, *points: Point) -> None:  # noqa: N802
        _, (*_, start) = self.segments[-1]
        (x, y), end = self._scaled(*points)
        handles = [((end_x + 2 * x) / 3, (end_y + 2 * y) / 3) for end_x, end_y in (start, end)]
        self.segments.append(("C", (*handles, end)))

    def closePath(self) -> None:  # noqa: N802
        self.segments.append(("Z", ()))
