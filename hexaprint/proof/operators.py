"""Plays a page's drawing and text operators, and keeps the marks that they make."""

import re
from math import hypot
from typing import Any, NamedTuple

from pypdf.generic import ContentStream

from hexaprint.proof.ink import Area, Colour, Mark, Outline, Point, Word

_Matrix = tuple[float, ...]
_IDENTITY = (1.0, 0.0, 0.0, 1.0, 0.0, 0.0)
_CAP_HEIGHT = 0.725
_FILLS = {b"f", b"F", b"f*", b"B", b"B*", b"b", b"b*"}
_STROKES = {b"S", b"s", b"B", b"B*", b"b", b"b*"}
# hexaprint uses none of these, and any of them could change or hide what it drew.
_FOREIGN = {b"W", b"W*", b"gs", b"sh", b"INLINE IMAGE", b"scn", b"SCN", b"sc", b"SC", b"'", b'"'}
_DEEPEST_FORM = 4


class State(NamedTuple):
    matrix: _Matrix = _IDENTITY
    fill: Colour = (0.0,)
    stroke: Colour = (0.0,)
    weight: float = 1
    font: str = ""
    size: float = 0
    invisible_text: bool = False


class Layer(NamedTuple):
    """One content stream's work."""

    marks: list[Mark]
    foreign: bool
    states: tuple[State, ...]  # the graphics stack that it leaves


def _times(a: _Matrix, b: _Matrix) -> _Matrix:
    return (
        *(a[0] * b[0] + a[1] * b[2], a[0] * b[1] + a[1] * b[3]),
        *(a[2] * b[0] + a[3] * b[2], a[2] * b[1] + a[3] * b[3]),
        *_apply(b, a[4], a[5]),
    )


def _apply(m: _Matrix, x: float, y: float) -> Point:
    return m[0] * x + m[2] * y + m[4], m[1] * x + m[3] * y + m[5]


class Interpreter:
    """One for each file: it parses a shared stream, form or font only once."""

    def __init__(self) -> None:
        self._operations: dict[int, list[tuple[Any, bytes]]] = {}
        self._fonts: dict[int, dict[int, tuple[str, float]]] = {}
        self._layers: dict[tuple[int, int, tuple[State, ...]], Layer] = {}

    def layers(self, streams: list[Any], resources: Any) -> list[Layer]:
        layers: list[Layer] = []
        for stream in streams:
            states = layers[-1].states if layers else (State(),)
            key = id(stream), id(resources), states
            if key not in self._layers:
                self._layers[key] = _Run(self, resources, states).play(stream)
            layers.append(self._layers[key])
        return layers

    def operations(self, stream: Any, *, keep: bool) -> list[tuple[Any, bytes]]:
        if id(stream) in self._operations:
            return self._operations[id(stream)]
        operations = ContentStream(stream, None, "bytes").operations
        if keep:
            self._operations[id(stream)] = operations
        return operations

    def glyphs(self, font: Any) -> dict[int, tuple[str, float]]:
        """Each code's character and width."""
        if id(font) not in self._fonts:
            table = font["/ToUnicode"].get_data() if "/ToUnicode" in font else b""
            pairs = re.findall(rb"<(\w\w)> <(\w{4})>", table)
            widths = font.get("/Widths", [])
            self._fonts[id(font)] = {
                int(code, 16): (chr(int(character, 16)), float(widths[int(code, 16)]) / 1000)
                for code, character in pairs
            }
        return self._fonts[id(font)]


class _Run:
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
        self._line: _Matrix = _IDENTITY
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
            self._state = state._replace(matrix=_times(tuple(map(float, operands)), state.matrix))
        elif operator in {b"g", b"rg", b"k"}:
            self._state = state._replace(fill=tuple(map(float, operands)))
        elif operator in {b"G", b"RG", b"K"}:
            self._state = state._replace(stroke=tuple(map(float, operands)))
        elif operator == b"w":
            self._state = state._replace(weight=float(operands[0]))

    def _path(self, operator: bytes, operands: Any) -> None:
        state = self._state
        if operator in {b"m", b"l", b"c", b"v", b"y"}:
            if operator == b"m" or not self._parts:
                self._parts.append([])
            self._parts[-1].append(_apply(state.matrix, float(operands[-2]), float(operands[-1])))
            self._curved |= len(operands) > 2
        elif operator == b"re":
            x, y, width, height = map(float, operands)
            corners = (x, y), (x + width, y), (x + width, y + height), (x, y + height)
            self._parts.append([_apply(state.matrix, *corner) for corner in corners])
        elif operator in _FILLS or operator in _STROKES or operator == b"n":
            if self._parts and operator != b"n":
                area = Area.around(point for part in self._parts for point in part)
                fill = state.fill if operator in _FILLS else None
                stroke = state.stroke if operator in _STROKES else None
                weight = state.weight * hypot(*state.matrix[:2])
                self._marks.append(Outline(area, self._parts, self._curved, fill, stroke, weight))
            self._parts = []
            self._curved = False

    def _text(self, operator: bytes, operands: Any) -> None:
        if operator == b"BT":
            self._line = _IDENTITY
            self._advance = 0
        elif operator == b"Tm":
            self._line = tuple(map(float, operands))
            self._advance = 0
        elif operator in {b"Td", b"TD"}:
            self._line = _times((1, 0, 0, 1, *map(float, operands)), self._line)
            self._advance = 0
        elif operator == b"Tf":
            self._state = self._state._replace(font=operands[0], size=float(operands[1]))
        elif operator == b"Tr":
            self._state = self._state._replace(invisible_text=operands[0] in {3, 7})
        elif operator == b"Tj":
            self._show(operands[0])
        elif operator == b"TJ":
            self._show(b"".join(part for part in operands[0] if isinstance(part, bytes)))

    def _show(self, codes: bytes) -> None:
        state = self._state
        known = self._interpreter.glyphs(self._resources["/Font"][state.font])
        glyphs = [known.get(code, ("\N{REPLACEMENT CHARACTER}", 0.5)) for code in codes]
        start = self._advance
        self._advance += sum(width for _, width in glyphs) * state.size
        matrix = _times(self._line, state.matrix)
        corners = _apply(matrix, start, 0), _apply(matrix, self._advance, state.size * _CAP_HEIGHT)
        if not state.invisible_text:
            text = "".join(character for character, _ in glyphs)
            self._marks.append(Word(Area.around(corners), text, state.fill))

    def _form(self, form: Any) -> None:
        if form["/Subtype"] != "/Form" or self._depth >= _DEEPEST_FORM:
            self._foreign = True
            return
        matrix = _times(tuple(map(float, form.get("/Matrix", _IDENTITY))), self._state.matrix)
        resources = form.get("/Resources", self._resources).get_object()
        states = (self._state._replace(matrix=matrix),)
        layer = _Run(self._interpreter, resources, states, self._depth + 1).play(form)
        self._marks += layer.marks
        self._foreign |= layer.foreign
