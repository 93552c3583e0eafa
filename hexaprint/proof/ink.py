"""The marks that a page's operators put on paper, in painting order. Here y runs up the page."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import dist
from typing import NamedTuple

Point = tuple[float, float]
Colour = tuple[float, ...]  # grey, RGB or CMYK, each part from 0 to 1

# How many corners a subpath of each figure has.
LINE = 2
TRIANGLE = 3
RECTANGLE = 4
ROUNDED_RECTANGLE = 9
FIVE_POINTED_STAR = 10

EDGE = 1  # points: ink this near an outline is on it, and neither inside nor outside

_MID_GREY = 0.5
# How bright each looks, as ITU-R BT.601 weighs them.
_RED_WEIGHT = 0.299
_GREEN_WEIGHT = 0.587
_BLUE_WEIGHT = 0.114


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
        x, y = point
        return self.left <= x <= self.right and self.bottom <= y <= self.top

    def contains(self, other: "Area") -> bool:
        return self.holds((other.left, other.bottom)) and self.holds((other.right, other.top))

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
    core: Colour | None = None  # painted over it, leaving only its edge

    @property
    def corner_counts(self) -> list[int]:
        return [len(part) for part in self.parts]

    @property
    def is_rounded_rectangle(self) -> bool:
        return self.curved and self.corner_counts == [ROUNDED_RECTANGLE]

    @property
    def is_frame(self) -> bool:
        return self.fill is None and self.is_rounded_rectangle


class Word(NamedTuple):
    area: Area  # from the baseline to the height of a capital
    text: str
    colour: Colour


Mark = Outline | Word


def is_dark(colour: Colour | None) -> bool:
    """Whether it prints black on a copier."""
    if colour is None:
        return False
    red, green, blue = _as_rgb(colour)
    return _RED_WEIGHT * red + _GREEN_WEIGHT * green + _BLUE_WEIGHT * blue < _MID_GREY


def is_white(colour: Colour | None) -> bool:
    return colour is not None and min(_as_rgb(colour)) == 1


def _as_rgb(colour: Colour) -> Colour:
    match colour:
        case (grey,):
            return grey, grey, grey
        case (cyan, magenta, yellow, black):
            return tuple(1 - min(1, ink + black) for ink in (cyan, magenta, yellow))
    return colour


def uncovered_words(marks: Sequence[Mark]) -> list[Word]:
    """Those with nothing painted over them afterwards."""
    words = []
    covers: list[Area] = []
    for mark in reversed(marks):
        if isinstance(mark, Word):
            centre = mark.area.centre
            if not any(cover.holds(centre) for cover in covers):
                words.append(mark)
        elif mark.fill and len(mark.parts) == 1:
            covers.append(mark.area)
    return words[::-1]


def distance_to_line(point: Point, corners: list[Point]) -> float:
    return min(_distance_to_segment(point, start, end) for start, end in pairwise(corners))


def _distance_to_segment(point: Point, start: Point, end: Point) -> float:
    x, y = point
    start_x, start_y = start
    end_x, end_y = end
    dx = end_x - start_x
    dy = end_y - start_y
    along = ((x - start_x) * dx + (y - start_y) * dy) / (dx * dx + dy * dy or 1)
    along = min(1, max(0, along))
    return dist(point, (start_x + along * dx, start_y + along * dy))
