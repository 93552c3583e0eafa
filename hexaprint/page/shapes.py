"""What a page is made of. Measures are points, with y running down the page."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import Enum, auto
from itertools import chain
from math import cos, fsum, pi, sin
from typing import NamedTuple

from hexaprint.base.bitmap import Bitmap
from hexaprint.page.fonts import Font
from hexaprint.page.scripts.pieces import Piece

Point = tuple[float, float]
# An SVG-style command: "M" or "L" and a point, "C" and three, or "Z" and none.
Segment = tuple[str, tuple[Point, ...]]
Contour = tuple[Segment, ...]

BLACK, WHITE = "#000000", "#ffffff"
_ARC = 0.5523  # how far along its tangents a Bézier quarter circle's handles reach


class Shape(NamedTuple):
    path: Contour
    fill: str | None = None
    stroke: str | None = None
    weight: float = 1
    dash: tuple[float, float] | None = None  # lengths on and off


class Text(NamedTuple):
    """A run of type on one line: Andika's glyphs one after another, or else shaped `pieces`."""

    x: float
    baseline: float
    text: str
    font: Font
    size: float
    color: str = BLACK
    pieces: tuple[Piece, ...] = ()  # from left to right

    @property
    def width(self) -> float:
        """Its width, without the space at a line's end."""
        if self.pieces:
            return fsum(piece.advance for piece in self.pieces) * self.size
        return self.font.width(self.text.rstrip(" "), self.size)


class Image(NamedTuple):
    """A bitmap, with its top left corner at that of the box that holds it."""

    bitmap: Bitmap
    width: float
    height: float


class Tag(NamedTuple):
    """A PDF structure role. Ink under no tag is decoration."""

    role: str
    alt: str = ""
    scope: str = ""  # of a table header: "Row" or "Column"
    span: int = 1  # table columns
    numbered: bool = False  # of a list item


class Sides(Enum):
    """What happens inside a box on a page that reads from right to left."""

    MIRRORED = auto()
    FIXED_ORDER = auto()  # its children stay in their places, but are mirrored inside
    FIXED = auto()


class Part(Enum):
    """What a box is to a file whose text flows, where its tag does not say. It changes no ink."""

    OMITTED = auto()  # an ornament, or a repeat such as a running header
    WORDS = auto()  # its `words` stand in for its ink
    PICTURE = auto()  # one, whatever it holds. Its `words` are its caption, or an icon's name
    NUMBER = auto()  # of the heading or paragraph that follows
    BLANK = auto()  # to fill in, after the words before it
    RULED = auto()  # a whole line to write on
    CHOICE = auto()
    CAPTION = auto()
    NOTE = auto()
    NEW_PAGE = auto()  # must not be seen beside what comes before it
    FOOTER = auto()  # its `words` lack the page's number


class Box(NamedTuple):
    """A rectangle that holds shapes, type and other boxes.

    Its children are placed from its top left corner, and it is placed at `x` and `y` in its parent.
    """

    width: float
    height: float
    children: Sequence["Shape | Text | Image | Box"] = ()
    tag: Tag | None = None
    x: float = 0
    y: float = 0
    slot: str = ""  # room kept for something that differs from copy to copy, by this name
    sides: Sides = Sides.MIRRORED
    part: Part | None = None
    words: str = ""

    def at(self, x: float, y: float) -> "Box":
        width, height, children, tag, _, _, slot, sides, part, words = self  # _replace is slow
        return Box(width, height, children, tag, x, y, slot, sides, part, words)

    def centered_on(self, x: float, y: float) -> "Box":
        return self.at(x - self.width / 2, y - self.height / 2)

    def tagged(self, role: str, alt: str = "") -> "Box":
        return self._replace(tag=Tag(role, alt))

    def read_as(self, part: Part, words: str = "") -> "Box":
        return self._replace(part=part, words=words)


Node = Shape | Text | Image | Box


def walk(node: Node, x: float = 0, y: float = 0) -> Iterator[tuple[Node, float, float]]:
    """Every node in painting order, with the place of its own origin."""
    if isinstance(node, Box):
        x, y = x + node.x, y + node.y
    yield node, x, y
    if isinstance(node, Box):
        for child in node.children:
            yield from walk(child, x, y)


def filled(box: Box, content: Callable[[Box], Box]) -> Box:
    """The box with each slot inside it replaced by `content(slot)`."""
    if box.slot:
        return content(box).at(box.x, box.y)
    children = [
        filled(child, content) if isinstance(child, Box) else child for child in box.children
    ]
    return box._replace(children=children)


def line(*points: Point) -> Contour:
    start, *rest = points
    return (("M", (start,)), *(("L", (point,)) for point in rest))


def polygon(*points: Point) -> Contour:
    return (*line(*points), ("Z", ()))


def curve(start: Point, *controls: Point) -> Contour:
    arcs = (("C", controls[index : index + 3]) for index in range(0, len(controls), 3))
    return (("M", (start,)), *arcs)


def rectangle(x: float, y: float, width: float, height: float, radius: float = 0) -> Contour:
    right, bottom = x + width, y + height
    if not radius:
        return polygon((x, y), (right, y), (right, bottom), (x, bottom))
    r = radius
    k = radius * (1 - _ARC)
    return (
        ("M", ((x + r, y),)),
        ("L", ((right - r, y),)),
        ("C", ((right - k, y), (right, y + k), (right, y + r))),
        ("L", ((right, bottom - r),)),
        ("C", ((right, bottom - k), (right - k, bottom), (right - r, bottom))),
        ("L", ((x + r, bottom),)),
        ("C", ((x + k, bottom), (x, bottom - k), (x, bottom - r))),
        ("L", ((x, y + r),)),
        ("C", ((x, y + k), (x + k, y), (x + r, y))),
        ("Z", ()),
    )


def rulings(rows: int, columns: int, cell_width: float, cell_height: float) -> Contour:
    """The lines between the cells of a grid, without its outline."""
    width = columns * cell_width
    height = rows * cell_height
    level = [line((0, n * cell_height), (width, n * cell_height)) for n in range(1, rows)]
    upright = [line((n * cell_width, 0), (n * cell_width, height)) for n in range(1, columns)]
    return joined([*level, *upright])


def circle(x: float, y: float, radius: float) -> Contour:
    square = rectangle(x - radius, y - radius, 2 * radius, 2 * radius, radius)
    return tuple(segment for segment in square if segment[0] != "L")


def star(x: float, y: float, radius: float, points: int = 5, waist: float = 0.45) -> Contour:
    reaches = [radius, radius * waist] * points
    angles = (index * pi / points for index in range(2 * points))
    corners = [
        (x + reach * sin(angle), y - reach * cos(angle))
        for reach, angle in zip(reaches, angles, strict=True)
    ]
    return polygon(*corners)


def joined(contours: Iterable[Contour]) -> Contour:
    return tuple(chain.from_iterable(contours))


def scaled(path: Contour, factor: float) -> Contour:
    return tuple((op, tuple((x * factor, y * factor) for x, y in points)) for op, points in path)
