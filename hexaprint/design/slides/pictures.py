"""The slides' emblems. Each only repeats the words beside it, so it is not tagged."""

from collections.abc import Callable
from itertools import pairwise, product

from hexaprint.design.art import icons
from hexaprint.design.art.mascot import graduate, mascot_head
from hexaprint.design.edition import Edition
from hexaprint.design.theme import Palette
from hexaprint.page.boxes import within
from hexaprint.page.enlarge import enlarged
from hexaprint.page.shapes import (
    BLACK,
    WHITE,
    Box,
    Node,
    Shape,
    circle,
    joined,
    line,
    rectangle,
)

_SIDE = 30  # of the square that each is drawn in, before it is brought to size
_MIDDLE = _SIDE / 2
_NETWORK = {3: (9, 21), 15: (3, 15, 27), 27: (9, 21)}  # each layer's x, and its nodes' y


def picture_named(edition: Edition, name: str, size: float) -> Box:
    drawing = _DRAWINGS[name](edition.palette)
    fitted = enlarged(drawing, size / max(drawing.width, drawing.height))
    return within(fitted, size, size)


def _square(*ink: Node) -> Box:
    return Box(_SIDE, _SIDE, ink)


def _die(palette: Palette) -> Box:
    return _square(icons.die_face(5, 26).centered_on(_MIDDLE, _MIDDLE))


def _sheet(palette: Palette, across: int, down: int, crossed: set[tuple[int, int]]) -> Box:
    """A mat's boxes in small, with those at some (column, row) crossed off."""
    box = 5.5
    pitch = 8
    edge = pitch - box
    width = across * pitch + edge
    height = down * pitch + edge
    ink: list[Node] = [Shape(rectangle(0, 0, width, height, edge), WHITE, BLACK)]
    for column, row in product(range(across), range(down)):
        x = edge + column * pitch
        y = edge + row * pitch
        ink.append(Shape(rectangle(x, y, box, box), stroke=BLACK, weight=0.6))
        if (column, row) in crossed:
            strokes = line((x, y), (x + box, y + box)) + line((x + box, y), (x, y + box))
            ink.append(Shape(strokes, stroke=palette.accent, weight=1.3))
    return Box(width, height, ink)


def _mat(palette: Palette) -> Box:
    return _sheet(palette, 3, 3, {(0, 0), (2, 1), (1, 2)})


def _two_mats(palette: Palette) -> Box:
    first = _sheet(palette, 1, 3, {(0, 0)})
    second = _sheet(palette, 1, 3, {(0, 1), (0, 2)})
    return _square(first.centered_on(7.5, _MIDDLE), second.centered_on(22.5, _MIDDLE))


def _crossed(palette: Palette) -> Box:
    return _square(icons.crossed_box(palette, 22).centered_on(_MIDDLE, _MIDDLE))


def _network(palette: Palette) -> Box:
    layers = [[(x, y) for y in ys] for x, ys in _NETWORK.items()]
    links = (line(*ends) for left, right in pairwise(layers) for ends in product(left, right))
    nodes = (circle(x, y, 2.8) for layer in layers for x, y in layer)
    return _square(
        Shape(joined(links), stroke=BLACK, weight=0.7),
        Shape(joined(nodes), palette.accent, BLACK, 0.7),
    )


_DRAWINGS: dict[str, Callable[[Palette], Box]] = {
    "mascot": lambda palette: mascot_head(palette, _SIDE),
    "graduate": lambda palette: graduate(palette, 2 * _SIDE),
    "mat": _mat,
    "two-mats": _two_mats,
    "crossed": _crossed,
    "die": _die,
    "network": _network,
}
