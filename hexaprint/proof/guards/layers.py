"""Divides each page into its drawing and its stamp, and checks each distinct one once."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from pypdf.errors import LimitReachedError

from hexaprint.proof.guards import features
from hexaprint.proof.guards.operators import (
    PAINTING,
    PATH_STEPS,
    SHOWING,
    Operation,
    is_self_contained,
    parse,
    syntax_anomalies,
)
from hexaprint.proof.guards.source import SourcePage
from hexaprint.proof.ink.geometry import Area

# pdfium ends the process if it runs out of memory, so these hold for one layer. A form counts each
# time that it is drawn.
_LONGEST_STREAM = 4_000_000
_MOST_BYTES = 16_000_000
_MOST_MARKS = 10_000

_FINAL_RESTORE = re.compile(rb"\sQ\s*$")
_TAIL = 8  # bytes at a stream's end in which to look for that
_NOT_IN_A_FORM = {b"cm", b"Do", b"BT", b"Tf"}
_OVERLAY = "an overlay or a stamp"


@dataclass(eq=False)
class Layer:
    """Content that can be drawn alone. pdfium must not be given one that has anomalies."""

    content: bytes
    resources: Any
    paper: Area
    anomalies: list[str]  # what it does that hexaprint never does
    is_self_contained: bool


class _Resource(NamedTuple):
    """What a font, form or image adds to a layer that uses it."""

    anomalies: list[str]
    size: int = 0  # in bytes, for each use


class Layers:
    """The layers of one file."""

    def __init__(self) -> None:
        self._layers: dict[object, Layer] = {}
        self._resources: dict[tuple[int, str, str], _Resource] = {}

    def of(self, page: SourcePage) -> list[Layer]:
        """A kit's page has two: the drawing that teams share, then the stamp of a team's names."""
        first, rest = page.streams[:1], page.streams[1:]
        # Other programs split a page between any two tokens, so not every stream can be parsed.
        if rest and _FINAL_RESTORE.search(first[0].get_data()[-_TAIL:]):
            drawing = self._layer(first, page)
            if drawing.is_self_contained:
                return [drawing, self._layer(rest, page)]
        return [self.whole(page)]

    def whole(self, page: SourcePage) -> Layer:
        return self._layer(page.streams, page)

    def _layer(self, streams: Sequence[Any], page: SourcePage) -> Layer:
        key = tuple(map(id, streams)), id(page.resources), page.paper
        if key not in self._layers:
            content = b"\n".join(stream.get_data() for stream in streams)
            operations = _parsed(content)
            anomalies = list(syntax_anomalies(operations))
            anomalies = anomalies or self._anomalies_in_use(operations, page.resources)
            anomalies += features.resource_anomalies(page.resources)
            anomalies += (each for stream in streams for each in features.stream_anomalies(stream))
            alone = is_self_contained(operations)
            self._layers[key] = Layer(content, page.resources, page.paper, anomalies, alone)
        return self._layers[key]

    def _anomalies_in_use(self, operations: Sequence[Operation], resources: Any) -> list[str]:
        """Checks the resources that a layer uses, and refuses one that would cost too much."""
        marks = size = 0
        anomalies: dict[str, None] = {}
        for operands, name in operations:
            marks += name == b"Do" or name in PAINTING or name in SHOWING
            if name in (b"Do", b"Tf"):
                kind = "/Font" if name == b"Tf" else "/XObject"
                used = self._resource(resources, kind, operands[0])
                size += used.size
                anomalies |= dict.fromkeys(used.anomalies)
        if marks > _MOST_MARKS or size > _MOST_BYTES:
            raise LimitReachedError("too intricate a drawing")
        return list(anomalies)

    def _resource(self, resources: Any, kind: str, name: str) -> _Resource:
        key = id(resources), kind, name
        if key not in self._resources:
            if kind not in resources or name not in resources[kind]:
                checked = _Resource(["a font or picture that is missing"])
            elif kind == "/Font":
                checked = _Resource(list(features.font_anomalies(resources[kind][name])))
            elif (drawn := resources[kind][name]).get("/Subtype") == "/Form":
                checked = _Resource(list(_form_anomalies(drawn)), len(drawn.get_data()))
            else:
                checked = _Resource(list(features.image_anomalies(drawn)), len(drawn.get_data()))
            self._resources[key] = checked
        return self._resources[key]


def _parsed(content: bytes) -> list[Operation]:
    if len(content) > _LONGEST_STREAM:
        raise LimitReachedError("too long a drawing")
    return parse(content)


def _form_anomalies(form: Any) -> Iterator[str]:
    """hexaprint's forms are one path each. More is the sign of a program that combines pages."""
    operations = _parsed(form.get_data())
    names = [name for _, name in operations]
    if _NOT_IN_A_FORM.intersection(names) or sum(name in PAINTING for name in names) != 1:
        yield _OVERLAY
    elif anomalies := [*syntax_anomalies(operations), *features.form_anomalies(form)]:
        yield from anomalies
    else:
        box = features.box_area(form["/BBox"])
        steps = (operands for operands, name in operations if name in PATH_STEPS - {b"re"})
        points = (point for each in steps for point in zip(each[::2], each[1::2], strict=True))
        if not all(map(box.holds, points)):
            yield "a form that is cut off by its /BBox"
