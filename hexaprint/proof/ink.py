"""The marks that a page's operators put on paper, in painting order. Here y runs up the page."""

from collections.abc import Iterable
from itertools import pairwise
from math import dist
from typing import NamedTuple

Point = tuple[float, float]
Colour = tuple[float, ...]


class Area(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> "Area":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.bottom + self.top) / 2

    def grown(self, by: float) -> "Area":
        return Area(self.left - by, self.bottom - by, self.right + by, self.top + by)

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.bottom <= point[1] <= self.top

    def contains(self, other: "Area") -> bool:
        return self.holds(other[:2]) and self.holds(other[2:])

    def meets(self, other: "Area") -> bool:
        across = self.left <= other.right and other.left <= self.right
        return across and self.bottom <= other.top and other.bottom <= self.top


class Outline(NamedTuple):
    area: Area
    parts: list[list[Point]]  # the corners of each subpath; curves give their end points
    curved: bool
    fill: Colour | None
    stroke: Colour | None
    weight: float


class Word(NamedTuple):
    area: Area  # from the baseline to the height of a capital
    text: str
    colour: Colour


Mark = Outline | Word


def is_dark(colour: Colour | None) -> bool:
    """Whether it prints black on a copier."""
    if colour is None:
        return False
    if len(colour) == 4:
        colour = tuple(1 - min(1, part + colour[3]) for part in colour[:3])
    red, green, blue = colour * 3 if len(colour) == 1 else colour
    return 0.299 * red + 0.587 * green + 0.114 * blue < 0.5


def distance_to_line(point: Point, corners: list[Point]) -> float:
    distances = []
    for (ax, ay), (bx, by) in pairwise(corners):
        dx, dy = bx - ax, by - ay
        along = ((point[0] - ax) * dx + (point[1] - ay) * dy) / (dx * dx + dy * dy or 1)
        along = min(1, max(0, along))
        distances.append(dist(point, (ax + along * dx, ay + along * dy)))
    return min(distances)
