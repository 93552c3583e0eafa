"""Plays a page's drawing and text operators, and keeps the marks that they make."""

import re
from math import fsum, hypot
from typing import Any, NamedTuple

from pypdf.generic import ContentStream

from hexaprint.proof.ink import Area, Colour, Mark, Outline, Point, Word

_CAP_HEIGHT = 0.725  # of the type size
_WIDTH_UNITS = 1000  # in the type size, as a font gives its glyphs' widths
_INVISIBLE_TEXT_MODES = {3, 7}
_CURVES = {b"c", b"v", b"y"}
_FILLS = {b"f", b"F", b"f*", b"B", b"B*", b"b", b"b*"}
_STROKES = {b"S", b"s", b"B", b"B*", b"b", b"b*"}
# hexaprint uses none of these, and any of them could change or hide what it drew.
_FOREIGN = {b"W", b"W*", b"gs", b"sh", b"INLINE IMAGE", b"scn", b"SCN", b"sc", b"SC", b"'", b'"'}
_DEEPEST_FORM = 4
_BLACK = (0.0,)


class Matrix(NamedTuple):
    """A transformation, lettered as in the PDF standard."""

    a: float
    b: float
    c: float
    d: float
    e: float
    f: float

    @classmethod
    def parse(cls, operands: Any) -> "Matrix":
        return cls(*map(float, operands))

    @property
    def scale(self) -> float:
        return hypot(self.a, self.b)

    def apply(self, x: float, y: float) -> Point:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def then(self, other: "Matrix") -> "Matrix":
        return Matrix(
            self.a * other.a + self.b * other.c,
            self.a * other.b + self.b * other.d,
            self.c * other.a + self.d * other.c,
            self.c * other.b + self.d * other.d,
            *other.apply(self.e, self.f),
        )


_IDENTITY = Matrix(1.0, 0.0, 0.0, 1.0, 0.0, 0.0)


class Glyph(NamedTuple):
    character: str
    width: float  # as a share of the type size


_UNKNOWN_GLYPH = Glyph("\N{REPLACEMENT CHARACTER}", 0.5)


class State(NamedTuple):
    matrix: Matrix = _IDENTITY
    fill: Colour = _BLACK
    stroke: Colour = _BLACK
    weight: float = 1
    font: str = ""
    size: float = 0
    invisible_text: bool = False


class Layer(NamedTuple):
    """One content stream's work."""

    marks: list[Mark]
    foreign: bool
    states: tuple[State, ...]  # the graphics stack that it leaves


class Interpreter:
    """One for each file: it parses a shared stream, form or font only once."""

    def __init__(self) -> None:
        self._operations: dict[int, list[tuple[Any, bytes]]] = {}
        self._fonts: dict[int, dict[int, Glyph]] = {}
        self._layers: dict[tuple[int, int, tuple[State, ...]], Layer] = {}

    def layers(self, streams: list[Any], resources: Any) -> list[Layer]:
        layers: list[Layer] = []
        for stream in streams:
            states = layers[-1].states if layers else (State(),)
            key = id(stream), id(resources), states
            if key not in self._layers:
                self._layers[key] = _Playback(self, resources, states).play(stream)
            layers.append(self._layers[key])
        return layers

    def operations(self, stream: Any, *, keep: bool) -> list[tuple[Any, bytes]]:
        if id(stream) in self._operations:
            return self._operations[id(stream)]
        operations = ContentStream(stream, None, "bytes").operations
        if keep:
            self._operations[id(stream)] = operations
        return operations

    def glyphs(self, font: Any) -> dict[int, Glyph]:
        if id(font) not in self._fonts:
            self._fonts[id(font)] = _glyphs_by_code(font)
        return self._fonts[id(font)]


def _glyphs_by_code(font: Any) -> dict[int, Glyph]:
    table = font["/ToUnicode"].get_data() if "/ToUnicode" in font else b""
    widths = font.get("/Widths", [])
    glyphs = {}
    for hex_code, hex_character in re.findall(rb"<(\w\w)> <(\w{4})>", table):
        code = int(hex_code, 16)
        character = chr(int(hex_character, 16))
        glyphs[code] = Glyph(character, float(widths[code]) / _WIDTH_UNITS)
    return glyphs


class _Playback:
    """Of one content stream or form."""

    def __init__(
        self, interpreter: Interpreter, resources: Any, states: tuple[State, ...], depth: int = 0
    ) -> None:
        self._interpreter = interpreter
        self._resources = resources
        self._depth = depth
        *self._saved, self._state = states
        self._marks: list[Mark] = []
        self._foreign = False
        self._parts: list[list[Point]] = []
        self._curved = False
        self._line = _IDENTITY
        self._advance = 0.0

    def play(self, stream: Any) -> Layer:
        for operands, operator in self._interpreter.operations(stream, keep=self._depth > 0):
            if operator in _FOREIGN:
                self._foreign = True
            elif operator == b"Do":
                self._form(self._resources["/XObject"][operands[0]])
            else:
                self._path(operator, operands)
                self._graphics(operator, operands)
                self._text(operator, operands)
        return Layer(self._marks, self._foreign, (*self._saved, self._state))

    def _graphics(self, operator: bytes, operands: Any) -> None:
        state = self._state
        if operator == b"q":
            self._saved.append(state)
        elif operator == b"Q":
            self._state = self._saved.pop()
        elif operator == b"cm":
            self._state = state._replace(matrix=Matrix.parse(operands).then(state.matrix))
        elif operator in {b"g", b"rg", b"k"}:
            self._state = state._replace(fill=tuple(map(float, operands)))
        elif operator in {b"G", b"RG", b"K"}:
            self._state = state._replace(stroke=tuple(map(float, operands)))
        elif operator == b"w":
            self._state = state._replace(weight=float(operands[0]))

    def _path(self, operator: bytes, operands: Any) -> None:
        state = self._state
        if operator in {b"m", b"l"} or operator in _CURVES:
            if operator == b"m" or not self._parts:
                self._parts.append([])
            *_, x, y = operands
            self._parts[-1].append(state.matrix.apply(float(x), float(y)))
            if operator in _CURVES:
                self._curved = True
        elif operator == b"re":
            x, y, width, height = map(float, operands)
            corners = (x, y), (x + width, y), (x + width, y + height), (x, y + height)
            self._parts.append([state.matrix.apply(*corner) for corner in corners])
        elif operator in _FILLS or operator in _STROKES or operator == b"n":
            if self._parts and operator != b"n":
                area = Area.around(point for part in self._parts for point in part)
                fill = state.fill if operator in _FILLS else None
                stroke = state.stroke if operator in _STROKES else None
                weight = state.weight * state.matrix.scale
                self._marks.append(Outline(area, self._parts, self._curved, fill, stroke, weight))
            self._parts = []
            self._curved = False

    def _text(self, operator: bytes, operands: Any) -> None:
        if operator == b"BT":
            self._line = _IDENTITY
            self._advance = 0
        elif operator == b"Tm":
            self._line = Matrix.parse(operands)
            self._advance = 0
        elif operator in {b"Td", b"TD"}:
            x, y = map(float, operands)
            self._line = _IDENTITY._replace(e=x, f=y).then(self._line)
            self._advance = 0
        elif operator == b"Tf":
            self._state = self._state._replace(font=operands[0], size=float(operands[1]))
        elif operator == b"Tr":
            self._state = self._state._replace(invisible_text=operands[0] in _INVISIBLE_TEXT_MODES)
        elif operator == b"Tj":
            self._show(operands[0])
        elif operator == b"TJ":
            self._show(b"".join(part for part in operands[0] if isinstance(part, bytes)))

    def _show(self, codes: bytes) -> None:
        state = self._state
        known = self._interpreter.glyphs(self._resources["/Font"][state.font])
        glyphs = [known.get(code, _UNKNOWN_GLYPH) for code in codes]
        start = self._advance
        self._advance += fsum(glyph.width for glyph in glyphs) * state.size
        matrix = self._line.then(state.matrix)
        corners = matrix.apply(start, 0), matrix.apply(self._advance, state.size * _CAP_HEIGHT)
        if not state.invisible_text:
            text = "".join(glyph.character for glyph in glyphs)
            self._marks.append(Word(Area.around(corners), text, state.fill))

    def _form(self, form: Any) -> None:
        if form["/Subtype"] != "/Form" or self._depth >= _DEEPEST_FORM:
            self._foreign = True
            return
        matrix = Matrix.parse(form.get("/Matrix", _IDENTITY)).then(self._state.matrix)
        resources = form.get("/Resources", self._resources).get_object()
        states = (self._state._replace(matrix=matrix),)
        layer = _Playback(self._interpreter, resources, states, self._depth + 1).play(form)
        self._marks += layer.marks
        if layer.foreign:
            self._foreign = True
