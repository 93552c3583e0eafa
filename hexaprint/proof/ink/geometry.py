"""Places and colors on a page. Here y runs up the page."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import dist
from typing import NamedTuple

Point = tuple[float, float]
Color = tuple[float, ...]  # red, green and blue, each from 0 to 1

WHITE = (1.0, 1.0, 1.0)
EDGE = 1  # points: ink this near an outline is on it, and neither inside nor outside

_MID_GRAY = 0.5
_BRIGHTNESS = (0.299, 0.587, 0.114)  # each channel's share, from ITU-R BT.601


class Area(NamedTuple):
    """An upright rectangle on the page, in points."""

    left: float
    bottom: float
    right: float
    top: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> "Area":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @classmethod
    def around_all(cls, areas: Iterable["Area"]) -> "Area":
        lefts, bottoms, rights, tops = zip(*areas, strict=True)
        return cls(min(lefts), min(bottoms), max(rights), max(tops))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    @property
    def center(self) -> Point:
        return (self.left + self.right) / 2, (self.bottom + self.top) / 2

    def grown(self, by: float) -> "Area":
        return Area(self.left - by, self.bottom - by, self.right + by, self.top + by)

    def holds(self, point: Point) -> bool:
        """Tells whether the point is inside, or on the edge."""
        x, y = point
        return self.left <= x <= self.right and self.bottom <= y <= self.top

    def contains(self, other: "Area") -> bool:
        return self.holds((other.left, other.bottom)) and self.holds((other.right, other.top))

    def meets(self, other: "Area") -> bool:
        """Tells whether the two overlap or touch."""
        across = self.left <= other.right and other.left <= self.right
        return across and self.bottom <= other.top and other.bottom <= self.top


def brightness(color: Color) -> float:
    return sum(share * part for share, part in zip(_BRIGHTNESS, color, strict=True))


def is_dark(color: Color | None) -> bool:
    """Tells whether a color prints black on a copier."""
    return color is not None and brightness(color) < _MID_GRAY


def distance_to_line(point: Point, corners: Sequence[Point]) -> float:
    """Measures the distance to the nearest point of a line through these corners."""
    return min(_distance_to_segment(point, start, end) for start, end in pairwise(corners))


def _distance_to_segment(point: Point, start: Point, end: Point) -> float:
    x, y = point
    start_x, start_y = start
    end_x, end_y = end
    dx = end_x - start_x
    dy = end_y - start_y
    length_squared = dx * dx + dy * dy
    if not length_squared:
        return dist(point, start)
    along = ((x - start_x) * dx + (y - start_y) * dy) / length_squared
    along = min(1, max(0, along))
    return dist(point, (start_x + along * dx, start_y + along * dy))
