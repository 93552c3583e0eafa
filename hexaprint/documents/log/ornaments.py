"""The diploma's rosette and border. Their numbers are the drawings' own coordinates."""

from hexaprint.design.art import icons
from hexaprint.design.edition import Edition
from hexaprint.design.theme import Palette
from hexaprint.page.shapes import (
    WHITE,
    Box,
    Contour,
    Node,
    Shape,
    circle,
    polygon,
    rectangle,
    scaled,
    star,
)
from hexaprint.page.typeset import Style, label

_CORNER_STAR = 10
_CORNER_INSET = 15


def rosette(edition: Edition, height: float) -> Box:
    """The rosette, which shows the streak: that is all that the diploma claims."""
    palette = edition.palette
    factor = height / 104
    streak = str(edition.rules.streak)
    size = (26 if len(streak) == 1 else 18) * factor
    number = label(f"{streak}×", edition.theme.accented(Style(size)))
    x, y = 40, 40
    left_tail = polygon((22, 60), (12, 98), (25, 92), (33, 103), (42, 66))
    right_tail = polygon((58, 60), (68, 98), (55, 92), (47, 103), (38, 66))
    shapes = [
        Shape(left_tail + right_tail, WHITE, palette.accent, weight=1.4),
        Shape(star(x, y, radius=38, points=20, waist=0.86), palette.accent),
        Shape(circle(x, y, radius=27), WHITE),
        Shape(circle(x, y, radius=23.5), palette.tint, palette.accent),
    ]
    ink: list[Node] = [shape._replace(path=scaled(shape.path, factor)) for shape in shapes]
    ink.append(number.centered_on(x * factor, y * factor))
    return Box(80 * factor, height, ink).tagged("Figure", edition.text.say("alt.rosette"))


def bordered(palette: Palette, content: Box) -> Box:
    width, height = content.width, content.height

    def frame(inset: float, radius: float) -> Contour:
        return rectangle(inset, inset, width - 2 * inset, height - 2 * inset, radius)

    ink: list[Node] = [
        Shape(frame(inset=1.2, radius=9), stroke=palette.accent, weight=2.4),
        Shape(frame(inset=5.5, radius=5), stroke=palette.accent),
    ]
    for x in (_CORNER_INSET, width - _CORNER_INSET):
        for y in (_CORNER_INSET, height - _CORNER_INSET):
            ink.append(icons.solid_star(palette, _CORNER_STAR).centered_on(x, y))
    return Box(width, height, [*ink, content])
