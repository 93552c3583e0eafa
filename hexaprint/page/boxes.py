"""Ways to put boxes together."""

from collections.abc import Sequence
from math import fsum

from hexaprint.page.fit import DoesNotFitError
from hexaprint.page.shapes import Box, Shape, rectangle

START, MIDDLE, END = 0.0, 0.5, 1.0
SLACK = 0.01  # for rounding in sums of measures


def stack(boxes: Sequence[Box], gap: float = 0, align: float = START, width: float = 0) -> Box:
    """Boxes one under another, as wide as the widest unless a `width` is given."""
    width = width or max(box.width for box in boxes)
    placed = []
    y = 0.0
    for box in boxes:
        placed.append(box.at((width - box.width) * align, y))
        y += box.height + gap
    return Box(width, y - gap, placed)


def row(boxes: Sequence[Box], gap: float = 0, align: float = START) -> Box:
    """Boxes side by side, as high as the tallest."""
    height = max(box.height for box in boxes)
    placed = []
    x = 0.0
    for box in boxes:
        placed.append(box.at(x, (height - box.height) * align))
        x += box.width + gap
    return Box(x - gap, height, placed)


def spread(boxes: Sequence[Box], width: float, align: float = START) -> Box:
    """A row that runs from edge to edge."""
    spare = width - fsum(box.width for box in boxes)
    if spare < -SLACK:
        raise DoesNotFitError(f"A row is {-spare:.0f} pt too wide for the page: shorten its words.")
    return row(boxes, spare / max(len(boxes) - 1, 1), align)._replace(width=width)


def within(box: Box, width: float, height: float, x: float = MIDDLE, y: float = MIDDLE) -> Box:
    """A box of this size with `box` inside it, aligned by `x` and `y`. It must fit."""
    if box.width > width + SLACK or box.height > height + SLACK:
        raise DoesNotFitError(
            f"Something {box.width:.0f} x {box.height:.0f} pt does not fit its place of "
            f"{width:.0f} x {height:.0f} pt: shorten its words."
        )
    return Box(width, height, [box.at((width - box.width) * x, (height - box.height) * y)])


def padded(box: Box, x: float, y: float) -> Box:
    return Box(box.width + 2 * x, box.height + 2 * y, [box.at(x, y)])


def framed(
    box: Box,
    fill: str | None,
    stroke: str | None,
    radius: float = 0,
    *,
    weight: float = 1,
    dash: tuple[float, float] | None = None,
) -> Box:
    edge = weight / 2 if stroke else 0
    outline = rectangle(edge, edge, box.width - 2 * edge, box.height - 2 * edge, radius)
    return Box(box.width, box.height, [Shape(outline, fill, stroke, weight, dash), box])


def share(width: float, parts: int, gap: float) -> float:
    """The width of each of so many equal parts, with gaps between them."""
    return (width - gap * (parts - 1)) / parts


def how_many_fit(width: float, each: float, gap: float = 0) -> int:
    return int((width + gap + SLACK) // (each + gap))
