"""The learning curve that students shade in."""

from collections.abc import Sequence

from hexaprint.base.grouping import even_chunks
from hexaprint.design.edition import Edition
from hexaprint.design.theme import bold
from hexaprint.game.curve import CURVE_BLOCK, block_name, game_blocks
from hexaprint.page.boxes import END, how_many_fit
from hexaprint.page.shapes import BLACK, Box, Node, Shape, joined, line, rectangle
from hexaprint.page.typeset import label, longest_word, paragraph, width_of

_WIDEST_PITCH = 60
_BAR = 0.76  # of its pitch
_FLOOR_WEIGHT = 1.6


def empty_curve(edition: Edition, width: float, growth: float = 0) -> list[Box]:
    """One chart, or several if its bars do not fit side by side. `growth` adds to its height."""
    theme = edition.theme
    blocks = game_blocks(edition.rules.games)
    title = _axis_title(edition)
    room = width - _axis_width(edition, title)
    widest = max(label(block_name(games), theme.small).width for games in blocks)
    groups = even_chunks(blocks, how_many_fit(room, widest + theme.space.broad))
    pitch = min(room / len(groups[0]), _WIDEST_PITCH * theme.zoom)
    cell = theme.curve_cell + growth / CURVE_BLOCK
    return [_chart(edition, group, title, pitch, cell) for group in groups]


def _axis_title(edition: Edition) -> Box:
    """The upright axis's title, as narrow as the longest word of either axis allows."""
    style = bold(edition.theme.small).aligned(END)
    up, across = (edition.text.say(key) for key in ("log.curve_up", "log.curve_across"))
    width = max(longest_word(up, style), width_of(across, style))
    return paragraph(up, style, width, None)


def _axis_width(edition: Edition, title: Box) -> float:
    """The width of the upright axis: its title, then a digit."""
    return title.width + edition.theme.small.size + edition.theme.space.fine


def _chart(edition: Edition, blocks: Sequence[range], up: Box, pitch: float, cell: float) -> Box:
    say = edition.text.say
    theme = edition.theme
    style = theme.small
    axis = _axis_width(edition, up)
    tallest = len(blocks[0])
    floor = max(tallest * cell, up.height) + theme.space.hair
    right = axis + pitch * len(blocks)
    names_y = floor + style.leading / 2 + theme.space.fine
    across = label(say("log.curve_across"), bold(style))
    ink: list[Node] = [
        across.at(up.width - across.width, names_y - across.height / 2),
    ]
    for wins in range(1, tallest + 1):
        y = floor - (wins - 0.5) * cell
        ink.append(label(str(wins), style).centered_on(axis - style.size / 3, y))
    for index, games in enumerate(blocks):
        middle = axis + (index + 0.5) * pitch
        left = middle - pitch * _BAR / 2
        tops = (floor - wins * cell for wins in range(1, len(games) + 1))
        cells = joined(rectangle(left, top, pitch * _BAR, cell) for top in tops)
        ink.append(Shape(cells, stroke=BLACK))
        ink.append(label(block_name(games), style).centered_on(middle, names_y))
    base = line((axis, floor), (right - _FLOOR_WEIGHT, floor))
    ink.append(Shape(base, stroke=BLACK, weight=_FLOOR_WEIGHT))
    height = floor + style.leading + theme.space.hair
    chart = Box(right, height, ink).tagged("Figure", say("alt.curve"))
    return Box(right, height, [up.at(0, (floor - up.height) / 2), chart])
