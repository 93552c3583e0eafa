"""A page's marks: pdfium's objects as outlines, words and images.

A mark asks pdfium only for what is wanted of it, so it must not be used once its page is closed.
"""

from collections.abc import Callable, Iterable
from ctypes import c_float, c_int, c_uint
from functools import cached_property
from typing import Any

from pypdfium2 import PdfFont, PdfMatrix, PdfPage, PdfTextObj, PdfTextPage, raw

from hexaprint.proof.ink.geometry import Area, Color, Point

# How many corners a subpath of each figure has.
LINE = 2
TRIANGLE = 3
RECTANGLE = 4
ROUNDED_RECTANGLE = 9
FIVE_POINTED_STAR = 10

Segment = tuple[int, float, float]  # pdfium's type, x and y. A curve is three.

_CAP_HEIGHT = 0.725  # of the type size, near enough in any typeface
_POINTS_OF_A_CURVE = 3
_FULL_COLOR = 255


class Mark:
    """One thing that a page paints."""

    def __init__(self, handle: Any, order: int) -> None:
        self.handle = handle
        self.order = order  # of painting
        edges = c_float(), c_float(), c_float(), c_float()
        raw.FPDFPageObj_GetBounds(handle, *edges)
        self.ink = Area(*(edge.value for edge in edges))  # generous around a stroke


class ImageMark(Mark):
    """A bitmap, such as a logo."""


class Word(Mark):
    """A run of text in one font, size and color. It may hold spaces."""

    def __init__(self, handle: Any, order: int, text_page: Callable[[], PdfTextPage]) -> None:
        super().__init__(handle, order)
        self._text_page = text_page
        self._matrix = _matrix(handle)
        self.size = _number(raw.FPDFTextObj_GetFontSize, handle)

    @property
    def is_plain(self) -> bool:
        """Whether it is solid, upright and unstretched."""
        is_solid = raw.FPDFTextObj_GetTextRenderMode(self.handle) == raw.FPDF_TEXTRENDERMODE_FILL
        return bool(is_solid and self.size > 0 and self._matrix.get()[:4] == (1, 0, 0, 1))

    @cached_property
    def text(self) -> str:
        return str(PdfTextObj(self.handle, textpage=self._text_page()).extract().strip())

    @cached_property
    def color(self) -> Color:
        return _color(raw.FPDFPageObj_GetFillColor, self.handle)

    @cached_property
    def area(self) -> Area:
        """Its extent from the baseline to the height of a capital."""
        left, baseline = self._matrix.e, self._matrix.f
        return Area(left, baseline, self.ink.right, baseline + _CAP_HEIGHT * self.size)


class Outline(Mark):
    """A path that is filled, stroked or both, by itself or as all that a form holds."""

    def __init__(self, handle: Any, order: int, path: Any) -> None:
        super().__init__(handle, order)
        self._path = path

    @cached_property
    def _paints(self) -> tuple[bool, bool]:
        fills, strokes = c_int(), c_int()
        raw.FPDFPath_GetDrawMode(self._path, fills, strokes)
        return bool(fills), bool(strokes)

    @cached_property
    def _matrix(self) -> PdfMatrix:
        matrix = _matrix(self._path)
        return matrix if self._path is self.handle else matrix.multiply(_matrix(self.handle))

    @cached_property
    def fill(self) -> Color | None:
        return _color(raw.FPDFPageObj_GetFillColor, self._path) if self._paints[0] else None

    @cached_property
    def stroke(self) -> Color | None:
        return _color(raw.FPDFPageObj_GetStrokeColor, self._path) if self._paints[1] else None

    @cached_property
    def weight(self) -> float:
        """The width of its line, or 0 if it has none."""
        scale: float = max(self._matrix.a, self._matrix.d)
        return _number(raw.FPDFPageObj_GetStrokeWidth, self._path) * scale if self.stroke else 0

    @property
    def gap(self) -> float:
        """The space between its dashes, or 0 if it is solid. Dots that have no ends never show."""
        dash = (c_float * 2)()
        if not (self.stroke and raw.FPDFPageObj_GetDashArray(self._path, dash, len(dash))):
            return 0
        length, gap = map(float, dash)
        has_ends = raw.FPDFPageObj_GetLineCap(self._path) != raw.FPDF_LINECAP_BUTT
        return float("inf") if gap and length < self.weight and not has_ends else gap

    @cached_property
    def segments(self) -> list[Segment]:
        indexes = range(raw.FPDFPath_CountSegments(self._path))
        a, _, _, d, e, f = self._matrix.get()  # the guards allow only upright ones
        own = read_segments(raw.FPDFPath_GetPathSegment(self._path, index) for index in indexes)
        return [(kind, a * x + e, d * y + f) for kind, x, y in own]

    @cached_property
    def area(self) -> Area:
        """The extent of its path, whatever its weight."""
        return Area.around((x, y) for _, x, y in self.segments)

    @cached_property
    def parts(self) -> list[list[Point]]:
        """The corners of each subpath. Curves give their end points."""
        parts: list[list[Point]] = []
        curve_points = 0
        for kind, x, y in self.segments:
            curve_points += kind == raw.FPDF_SEGMENT_BEZIERTO
            if kind == raw.FPDF_SEGMENT_MOVETO:
                parts.append([])
            only_closes = kind == raw.FPDF_SEGMENT_LINETO and (x, y) == parts[-1][0]
            if not (only_closes or curve_points % _POINTS_OF_A_CURVE):
                parts[-1].append((x, y))
        return parts

    @cached_property
    def curved(self) -> bool:
        return any(kind == raw.FPDF_SEGMENT_BEZIERTO for kind, _, _ in self.segments)

    @property
    def corner_counts(self) -> list[int]:
        return [len(part) for part in self.parts]

    @property
    def is_rounded_rectangle(self) -> bool:
        return self.curved and self.corner_counts == [ROUNDED_RECTANGLE]

    @property
    def is_frame(self) -> bool:
        """Whether it is an unfilled rounded rectangle, like the one around a tile."""
        return self.fill is None and self.is_rounded_rectangle


def read_marks(page: PdfPage) -> list[Mark]:
    """Lists a page's marks in painting order, but for invisible text."""
    text_pages: list[PdfTextPage] = []

    def text_page() -> PdfTextPage:
        if not text_pages:
            words = [mark.handle for mark in marks if isinstance(mark, Word)]
            for word in words:
                # pdfium would give a tag's ActualText in place of what is printed,
                while raw.FPDFPageObj_CountMarks(word) > 0:
                    raw.FPDFPageObj_RemoveMark(word, raw.FPDFPageObj_GetMark(word, 0))
                # and would reorder a code that shares its line with right-to-left words.
                raw.FPDFPageObj_SetIsActive(word, not _is_shaped(word))
            text_pages.append(page.get_textpage())
            for word in words:
                raw.FPDFPageObj_SetIsActive(word, True)
        return text_pages[0]

    marks: list[Mark] = []
    for order in range(raw.FPDFPage_CountObjects(page)):
        handle = raw.FPDFPage_GetObject(page, order)
        kind = raw.FPDFPageObj_GetType(handle)
        if kind == raw.FPDF_PAGEOBJ_PATH:
            marks.append(Outline(handle, order, handle))
        elif kind == raw.FPDF_PAGEOBJ_FORM and raw.FPDFFormObj_CountObjects(handle):
            marks.append(Outline(handle, order, raw.FPDFFormObj_GetObject(handle, 0)))
        elif kind == raw.FPDF_PAGEOBJ_IMAGE:
            marks.append(ImageMark(handle, order))
        elif kind == raw.FPDF_PAGEOBJ_TEXT and not _is_invisible(handle):
            marks.append(Word(handle, order, text_page))
    return marks


def read_segments(handles: Iterable[Any]) -> list[Segment]:
    x, y = c_float(), c_float()
    return [
        (raw.FPDFPathSegment_GetType(handle), x.value, y.value)
        for handle in handles
        if raw.FPDFPathSegment_GetPoint(handle, x, y)
    ]


def _is_shaped(text: Any) -> bool:
    return str(PdfFont(raw.FPDFTextObj_GetFont(text)).get_base_name()).endswith("+ShapedText")


def _is_invisible(text: Any) -> bool:
    return bool(raw.FPDFTextObj_GetTextRenderMode(text) == raw.FPDF_TEXTRENDERMODE_INVISIBLE)


def _matrix(handle: Any) -> PdfMatrix:
    matrix = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(handle, matrix)
    return PdfMatrix.from_raw(matrix)


def _number(getter: Callable[..., Any], handle: Any) -> float:
    number = c_float()
    getter(handle, number)
    return number.value


def _color(getter: Callable[..., Any], handle: Any) -> Color:
    *parts, alpha = c_uint(), c_uint(), c_uint(), c_uint()
    getter(handle, *parts, alpha)
    return tuple(part.value / _FULL_COLOR for part in parts)
