"""Simulated learning curves, for the teacher guide and for `simulate --plot`."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple

from hexaprint.design.edition import Edition
from hexaprint.design.theme import SPACE
from hexaprint.game.curve import block_name, game_blocks
from hexaprint.page.shapes import BLACK, WHITE, Box, Node, Point, Shape, circle, line, rectangle
from hexaprint.page.typeset import label
from hexaprint.simulation.forecast import Bar

_GUIDES_HEIGHT = 78
_HEADROOM = 6  # for the top number
_FLOOR_DROP = 5  # below zero
_TICK = 3
_NAME_DROP = 8
_NAMES_HEIGHT = 13
_BAR_SHARE = 0.6  # of its pitch
_WIDEST_BAR = 18
_BAR_OVERHANG = 2  # so that a bar with one value still shows
_BAR_RADIUS = 1.5
_LINE_WEIGHT = 2
_DOT_RADIUS = 3.6


class Curve(NamedTuple):
    """One line of a chart, with a value for each block of games."""

    means: Sequence[float]
    color: str
    dash: tuple[float, float] | None = None  # lengths on and off
    spans: Sequence[tuple[float, float]] = ()  # of the bar behind each dot

    def drawn(self, points: Sequence[Point], radius: float = _DOT_RADIUS) -> list[Shape]:
        """Its line through these points. Dots would hide dashes, so it has one or the other."""
        ink = []
        if len(points) > 1:
            ink.append(Shape(line(*points), stroke=self.color, weight=_LINE_WEIGHT, dash=self.dash))
        if not ink or not self.dash:
            ink += (Shape(circle(*point, radius), self.color, WHITE) for point in points)
        return ink


def expected_curve(edition: Edition, bars: Sequence[Bar], width: float) -> Box:
    """A dot for the average team, on a bar that holds most teams."""
    blocks = game_blocks(edition.rules.games)
    spans = [(bar.low, bar.high) for bar in bars]
    curve = Curve([bar.mean for bar in bars], edition.palette.accent, spans=spans)
    scale = {float(wins): str(wins) for wins in range(len(blocks[0]) + 1)}
    alt = edition.text.say("alt.forecast", start=bars[0].mean, end=bars[-1].mean)
    return chart(edition, [curve], blocks, scale, width, _GUIDES_HEIGHT).tagged("Figure", alt)


def chart(
    edition: Edition,
    curves: Sequence[Curve],
    blocks: Sequence[range],
    scale: Mapping[float, str],
    width: float,
    height: float,
) -> Box:
    """Curves over blocks of games. `scale` names the values that are marked, from 0 up."""
    style = edition.theme.small
    marks = {value: label(name, style) for value, name in scale.items()}
    axis = max(mark.width for mark in marks.values()) + _TICK + SPACE.normal
    pitch = (width - axis) / len(blocks)
    bar_width = min(pitch * _BAR_SHARE, _WIDEST_BAR)
    places = [axis + (index + 0.5) * pitch for index in range(len(blocks))]

    def y(value: float) -> float:
        return _HEADROOM + height * (1 - value / max(scale))

    floor = y(0) + _FLOOR_DROP
    axes = line((axis, 0), (axis, floor), (width - SPACE.hair, floor))
    ink: list[Node] = [Shape(axes, stroke=BLACK)]
    for value, mark in marks.items():
        ink.append(mark.centered_on(axis - _TICK - SPACE.snug - mark.width / 2, y(value)))
        ink.append(Shape(line((axis - _TICK, y(value)), (axis, y(value))), stroke=BLACK))
    blocks_a_name = ceil((label(block_name(blocks[-1]), style).width + SPACE.wide) / pitch)
    for index in range(blocks_a_name // 2, len(blocks), blocks_a_name):
        name = label(block_name(blocks[index]), style)
        if places[index] + name.width / 2 <= width:
            ink.append(name.centered_on(places[index], floor + _NAME_DROP))
    for curve in curves:
        for x, (low, high) in zip(places, curve.spans, strict=False):
            top = y(high) - _BAR_OVERHANG
            bar = rectangle(
                x - bar_width / 2, top, bar_width, y(low) + _BAR_OVERHANG - top, _BAR_RADIUS
            )
            ink.append(Shape(bar, edition.palette.tint, BLACK))
        points = list(zip(places, map(y, curve.means), strict=True))
        ink += curve.drawn(points, min(_DOT_RADIUS, (bar_width + SPACE.hair) / 2))
    return Box(width, floor + _NAMES_HEIGHT, ink)
