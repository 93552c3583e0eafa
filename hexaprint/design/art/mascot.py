"""The mascot: a matchbox with its drawer of beads open on top, and a match for an antenna."""

from enum import Enum
from functools import cache

from hexaprint.design.edition import Edition
from hexaprint.design.theme import Palette
from hexaprint.page.shapes import (
    BLACK,
    WHITE,
    Box,
    Contour,
    Part,
    Shape,
    circle,
    curve,
    joined,
    line,
    polygon,
    rectangle,
    scaled,
)

_LINE = 2.4  # in the drawing's own units, of which the head is 100 across
_HEAD_SIZE = (98, 84)
_FULL_SIZE = (111, 137)


def _part(path: Contour, fill: str | None = None, weight: float = _LINE) -> Shape:
    return Shape(path, fill, BLACK, weight)


def _drawer(palette: Palette) -> list[Shape]:
    beads = [(31, 20, palette.accent), (43, 18, WHITE), (55, 20, BLACK)]
    return [
        _part(polygon((66, 26), (72.5, 8), (76.5, 9.5), (70.5, 27)), palette.tint, 1.8),
        _part(circle(75.5, 6.8, 5.3), palette.accent, 1.8),
        *(_part(circle(x, y, 6), color, 1.8) for x, y, color in beads),
        _part(rectangle(21, 22, 58, 14, 2), WHITE),
    ]


def _mortarboard(palette: Palette) -> list[Shape]:
    return [
        _part(rectangle(29, 18, 42, 16, 2), BLACK),
        Shape(polygon((50, 2), (94, 14), (50, 26), (6, 14)), BLACK, WHITE, 1.6),
        Shape(line((50, 14), (90, 17), (93, 28)), stroke=palette.accent, weight=2),
        Shape(polygon((93, 24), (97.5, 37), (89.5, 37)), palette.accent),
    ]


def _face(palette: Palette) -> list[Shape]:
    smile = (*curve((39, 67), (41, 78), (59, 78), (61, 67)), ("Z", ()))
    return [
        _part(rectangle(5, 46, 12, 22, 3.5) + rectangle(83, 46, 12, 22, 3.5), palette.accent),
        _part(rectangle(13, 32, 74, 50, 8), palette.tint),
        _part(circle(35, 52, 10.5) + circle(65, 52, 10.5), WHITE, 2),
        Shape(circle(36.5, 53, 5.6) + circle(63.5, 53, 5.6), BLACK),
        Shape(circle(38.3, 50.8, 1.8) + circle(65.3, 50.8, 1.8), WHITE),
        _part(smile, palette.accent, 1.8),
    ]


class Pose(Enum):
    """What the mascot's hands do. The value is its alt text's key."""

    WRITING = "mascot"
    WAVING = "waving"
    ROLLING = "rolling"


_HANGING_ARM = curve((30, 95), (16, 96), (8, 102), (12, 112))
_RAISED_ARM = curve((30, 97), (14, 101), (5, 96), (6, 84))
_HOLDING_ARM = curve((70, 95), (82, 99), (90, 99), (95, 94))
_ARM_ON_HIP = curve((70, 94), (90, 96), (92, 108), (77, 112))


def _body(palette: Palette, arms: tuple[Contour, Contour], holding: list[Shape]) -> list[Shape]:
    grid = [
        line((x, 93), (x, 114)) + line((39.5, x + 53.5), (60.5, x + 53.5)) for x in (46.5, 53.5)
    ]
    hands = (circle(*points[-1], 4.8) for *_, (_, points) in arms)
    return [
        _part(joined(arms) + line((41, 118), (41, 129)) + line((59, 118), (59, 129)), weight=3.6),
        _part(rectangle(43, 83, 14, 6), BLACK),
        _part(rectangle(28, 87, 44, 33, 7), palette.accent),
        _part(rectangle(39.5, 93, 21, 21) + joined(grid), WHITE, 1.3),
        _part(rectangle(29, 128, 17, 7, 3.5) + rectangle(54, 128, 17, 7, 3.5), BLACK),
        *holding,
        _part(joined(hands), WHITE, 2),
    ]


def _posed(palette: Palette, pose: Pose) -> list[Shape]:
    if pose is Pose.WAVING:
        return _body(palette, (_RAISED_ARM, _ARM_ON_HIP), [])
    holding = _pencil(palette) if pose is Pose.WRITING else _die()
    return _body(palette, (_HANGING_ARM, _HOLDING_ARM), holding)


def _pencil(palette: Palette) -> list[Shape]:
    return [
        _part(polygon((90, 106), (101, 74), (107.5, 76), (96.5, 108)), palette.accent, 1.6),
        _part(polygon((101, 74), (107.5, 65), (107.5, 76)), palette.tint, 1.6),
    ]


def _die() -> list[Shape]:
    pips = (circle(99.5 + 4.6 * step, 81 - 4.6 * step, 1.9) for step in (-1, 0, 1))
    return [_part(rectangle(90, 71.5, 19, 19, 4), WHITE, 1.8), Shape(joined(pips), BLACK)]


def _scroll() -> list[Shape]:
    return [_part(polygon((88, 108), (100, 73), (108.5, 76), (96.5, 111)), WHITE, 1.8)]


def _sized(shapes: list[Shape], drawn_size: tuple[float, float], to_height: float) -> Box:
    width, height = drawn_size
    factor = to_height / height
    resized = [
        shape._replace(path=scaled(shape.path, factor), weight=max(1, shape.weight * factor))
        for shape in shapes
    ]
    return Box(width * factor, to_height, resized)


@cache
def mascot_head(palette: Palette, height: float) -> Box:
    return _sized(_drawer(palette) + _face(palette), _HEAD_SIZE, height)


@cache
def mascot(palette: Palette, height: float, pose: Pose = Pose.WRITING) -> Box:
    shapes = _drawer(palette) + _face(palette) + _posed(palette, pose)
    return _sized(shapes, _FULL_SIZE, height)


@cache
def graduate(palette: Palette, height: float) -> Box:
    shapes = (
        _body(palette, (_RAISED_ARM, _HOLDING_ARM), _scroll())
        + _face(palette)
        + _mortarboard(palette)
    )
    return _sized(shapes, _FULL_SIZE, height)


def mascot_figure(edition: Edition, height: float, pose: Pose = Pose.WRITING) -> Box:
    alt = edition.text.say(f"alt.{pose.value}")
    return mascot(edition.palette, height, pose).tagged("Figure", alt).read_as(Part.OMITTED)


def graduate_figure(edition: Edition, height: float) -> Box:
    return graduate(edition.palette, height).tagged("Figure", edition.text.say("alt.graduate"))
