"""Each job's emblem. They differ in outline, so that none needs color to be known."""

from functools import cache

from hexaprint.page.shapes import (
    WHITE,
    Box,
    Shape,
    circle,
    curve,
    joined,
    line,
    polygon,
    rectangle,
    scaled,
)

# These are drawn in a unit square, with line weights as shares of its side.


def _trophy(color: str) -> list[Shape]:
    bowl = curve((0.22, 0.04), (0.2, 0.84), (0.8, 0.84), (0.78, 0.04))
    left = curve((0.24, 0.17), (-0.06, 0.1), (0.02, 0.46), (0.34, 0.48))
    right = curve((0.76, 0.17), (1.06, 0.1), (0.98, 0.46), (0.66, 0.48))
    return [
        Shape(left + right, stroke=color, weight=0.08),
        Shape(bowl, color),
        Shape(rectangle(0.43, 0.58, 0.14, 0.28), color),
        Shape(rectangle(0.25, 0.82, 0.5, 0.15, 0.04), color),
    ]


def _magnifier(color: str) -> list[Shape]:
    return [
        Shape(line((0.66, 0.66), (0.89, 0.89)), stroke=color, weight=0.19),
        Shape(circle(0.39, 0.39, 0.32), WHITE, color, 0.12),
    ]


def _die(color: str) -> list[Shape]:
    pips = [(0.28, 0.28), (0.72, 0.28), (0.5, 0.5), (0.28, 0.72), (0.72, 0.72)]
    return [
        Shape(rectangle(0.05, 0.05, 0.9, 0.9, 0.18), color),
        Shape(joined(circle(x, y, 0.095) for x, y in pips), WHITE),
    ]


def _pencil(color: str) -> list[Shape]:
    point = polygon((0.04, 0.96), (0.14, 0.66), (0.34, 0.86))
    return [
        Shape(point, WHITE, color, 0.05),
        Shape(polygon((0.04, 0.96), (0.09, 0.81), (0.19, 0.91)), color),
        Shape(polygon((0.11, 0.65), (0.58, 0.18), (0.82, 0.42), (0.35, 0.89)), color),
        Shape(polygon((0.63, 0.13), (0.76, 0), (1, 0.24), (0.87, 0.37)), color),
    ]


_DRAWINGS = {"trainer": _trophy, "finder": _magnifier, "roller": _die, "recorder": _pencil}
JOBS = tuple(_DRAWINGS)  # in the order of a turn


@cache
def job_emblem(job: str, size: float, color: str) -> Box:
    shapes = [
        shape._replace(path=scaled(shape.path, size), weight=max(shape.weight * size, 1))
        for shape in _DRAWINGS[job](color)
    ]
    return Box(size, size, shapes)
