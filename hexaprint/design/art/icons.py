"""Small vector pictures: pawns, dice, tick boxes and icons. Each fills a square of `size`."""

from collections.abc import Callable
from functools import cache, partial
from math import hypot

from hexaprint.design.art.job_emblems import JOBS, job_emblem
from hexaprint.design.theme import Palette
from hexaprint.game.board import Side
from hexaprint.page.mirror import fixed
from hexaprint.page.shapes import (
    BLACK,
    WHITE,
    Box,
    Contour,
    Part,
    Point,
    Shape,
    circle,
    joined,
    line,
    polygon,
    rectangle,
    scaled,
    star,
)
from hexaprint.page.typeset import Style, label

_PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (1, -1), (-1, 1), (1, 1)],
    5: [(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
    6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
}
PIPPED_SIDES = len(_PIPS)  # a bigger die shows numbers
DRAW_SIGN = "="  # as text
_LARGEST_WITHOUT_MOUTH = 13  # on a smaller robot it would be a speck


def _picture(size: float, *shapes: Shape) -> Box:
    """Scales shapes drawn in a unit square to this size. Line weights stay in points."""
    return Box(size, size, [shape._replace(path=scaled(shape.path, size)) for shape in shapes])


def _pen(path: Contour, weight: float = 1.2, color: str = BLACK) -> Shape:
    return Shape(path, stroke=color, weight=max(weight, 1))


@cache
def robot_pawn(size: float) -> Box:
    head = rectangle(0.02, 0.25, 0.96, 0.73, 0.2)
    antenna = rectangle(0.45, 0.1, 0.1, 0.2) + circle(0.5, 0.1, 0.1)
    face = circle(0.3, 0.53, 0.115) + circle(0.7, 0.53, 0.115)
    if size > _LARGEST_WITHOUT_MOUTH:
        face += rectangle(0.32, 0.76, 0.36, 0.08, 0.04)
    return _picture(size, Shape(head + antenna, BLACK), Shape(face, WHITE))


@cache
def trainer_pawn(size: float) -> Box:
    return _picture(size, Shape(circle(0.5, 0.5, 0.45), WHITE, BLACK, max(1.1, size * 0.09)))


def pawn(side: str, size: float) -> Box:
    return robot_pawn(size) if side == Side.ROBOT else trainer_pawn(size)


def padlock(size: float, color: str) -> Box:
    shackle = _pen(rectangle(0.29, 0.06, 0.42, 0.7, 0.21), size * 0.11, color)
    body = Shape(rectangle(0.12, 0.42, 0.76, 0.58, 0.11), color)
    keyhole = [circle(0.5, 0.65, 0.085), rectangle(0.46, 0.65, 0.08, 0.21, 0.04)]
    return _picture(size, shackle, body, *(Shape(part, WHITE) for part in keyhole))


@cache
def tick_box(size: float) -> Box:
    return _picture(size, Shape(rectangle(0, 0, 1, 1), WHITE, BLACK, max(1.1, size / 15)))


@cache
def cross(palette: Palette, size: float) -> Box:
    strokes = line((0.18, 0.18), (0.82, 0.82)) + line((0.82, 0.18), (0.18, 0.82))
    return _picture(size, _pen(strokes, max(1.5, size / 7), palette.accent))


@cache
def crossed_box(palette: Palette, size: float) -> Box:
    return Box(size, size, [tick_box(size), cross(palette, size)])


@cache
def solid_star(palette: Palette, size: float) -> Box:
    return _picture(size, Shape(star(0.5, 0.54, 0.5, waist=0.5), palette.accent))


def empty_star(size: float) -> Box:
    return _picture(size, Shape(star(0.5, 0.54, 0.5, waist=0.5), WHITE, BLACK, 1.1))


@cache
def starred_box(palette: Palette, size: float) -> Box:
    mark = solid_star(palette, size * 0.92)
    return Box(size, size, [tick_box(size), mark.centered_on(size / 2, size / 2)])


@cache
def die_face(roll: int, size: float) -> Box:
    spots = (circle(0.5 + x * 0.23, 0.5 + y * 0.24, 0.088) for x, y in _PIPS[roll])
    return fixed(_picture(size, _die_body(size), Shape(joined(spots), BLACK)))


@cache
def rolled(roll: int, sides: int, size: float) -> Box:
    """A die with pips, or with a number if it has too many sides for them."""
    if sides <= PIPPED_SIDES:
        return die_face(roll, size)
    number = label(str(roll), Style(size * 0.68, bold=True))
    return Box(
        size, size, [_picture(size, _die_body(size)), number.centered_on(size / 2, size / 2)]
    )


def _die_body(size: float) -> Shape:
    return Shape(rectangle(0.03, 0.03, 0.94, 0.94, 0.2), WHITE, BLACK, max(1, size / 16))


@cache
def mirror_sign(size: float) -> Box:
    left = polygon((0.38, 0.2), (0.38, 0.8), (0, 0.5))
    right = polygon((0.62, 0.2), (0.62, 0.8), (1, 0.5))
    return _picture(size, Shape(left + right, BLACK))


@cache
def draw_sign(size: float) -> Box:
    bars = line((0.15, 0.36), (0.85, 0.36)) + line((0.15, 0.66), (0.85, 0.66))
    return _picture(size, _pen(bars, size / 7)).read_as(Part.WORDS, DRAW_SIGN)


@cache
def then_sign(size: float) -> Box:
    """A triangle that leads from one picture to the next. It cannot pass for a move's arrow."""
    return _picture(size, Shape(polygon((0.1, 0), (1, 0.5), (0.1, 1)), BLACK))


def scissors(size: float) -> Box:
    rings = circle(0.16, 0.27, 0.14) + circle(0.16, 0.73, 0.14)
    blades = line((0.28, 0.35), (1, 0.74)) + line((0.28, 0.65), (1, 0.26))
    return _picture(size, _pen(rings + blades, size / 11))


@cache
def badge(text: str, style: Style, color: str) -> Box:
    """A letter or number, white on a disc."""
    ink = label(text, style._replace(bold=True, color=WHITE))
    size = max(style.size * 1.24, ink.width + style.size * 0.4)
    disc = Box(size, size, [_disc(size, color), ink.centered_on(size / 2, size / 2)])
    return disc.read_as(Part.NUMBER)


@cache
def _disc(size: float, color: str) -> Shape:
    return Shape(circle(size / 2, size / 2, size / 2), color)


def arrow(points: list[Point], head: float, weight: float, color: str) -> list[Shape]:
    """A line through the points, with its tip on the last."""
    (from_x, from_y), (x, y) = points[-2:]
    length = hypot(x - from_x, y - from_y)
    dx, dy = (x - from_x) / length * head, (y - from_y) / length * head
    base_x, base_y = x - dx, y - dy
    wings = (base_x - dy / 2, base_y + dx / 2), (base_x + dy / 2, base_y - dx / 2)
    shaft = line(*points[:-1], (base_x, base_y))
    return [Shape(shaft, stroke=color, weight=weight), Shape(polygon((x, y), *wings), color)]


def ring(x: float, y: float, radius: float, around: float) -> Contour:
    """A circle, drawn out sideways if it must go `around` something wider than a letter."""
    half = (around + radius) / 2
    if half <= radius:
        return circle(x, y, radius)
    return rectangle(x - half, y - radius, 2 * half, 2 * radius, radius)


def writing_line(width: float, color: str = BLACK) -> Box:
    return Box(width, 1, [Shape(line((0.5, 0.5), (width - 0.5, 0.5)), stroke=color)])


@cache
def named_icons(palette: Palette) -> dict[str, Callable[[float], Box]]:
    """The icons that a template can set in a line of text, as `![](robot)`."""
    return {
        "robot": robot_pawn,
        "trainer": trainer_pawn,
        "crossed": partial(crossed_box, palette),
        "star": partial(starred_box, palette),
        "box": tick_box,
        "mirror": mirror_sign,
        "draw": draw_sign,
        **{f"job-{job}": partial(job_emblem, job, color=palette.accent) for job in JOBS},
    }
