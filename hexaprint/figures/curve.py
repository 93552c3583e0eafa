"""The learning curve that pupils shade in."""

from collections.abc import Sequence

from hexaprint.design.edition import Edition
from hexaprint.game.curve import block_name, game_blocks
from hexaprint.page.boxes import even_chunks, how_many_fit
from hexaprint.page.shapes import BLACK, Box, Node, Shape, joined, line, rectangle
from hexaprint.page.typeset import label

_AXIS = 12
_CELL = 12.5
_LARGE_CELL = 40


def empty_curve(edition: Edition, width: float) -> list[Box]:
    """One chart, or several if its bars do not fit side by side."""
    zoom = edition.theme.zoom
    blocks = game_blocks(edition.rules.games)
    widest = max(label(block_name(games), edition.theme.small).width for games in blocks)
    groups = even_chunks(blocks, how_many_fit(width - _AXIS * zoom, widest + 5 * zoom))
    pitch = min((width - _AXIS * zoom) / len(groups[0]), 60 * zoom)
    return [_chart(edition, group, pitch) for group in groups]


def _chart(edition: Edition, blocks: Sequence[range], pitch: float) -> Box:
    zoom = edition.theme.zoom
    style = edition.theme.small
    axis = _AXIS * zoom
    tallest = len(blocks[0])
    cell = _LARGE_CELL if edition.theme.large else _CELL
    floor = tallest * cell + 1
    right = axis + pitch * len(blocks)
    ink: list[Node] = [
        label(str(wins), style).centred_on(axis * 0.35, floor - (wins - 0.5) * cell)
        for wins in range(1, tallest + 1)
    ]
    for index, games in enumerate(blocks):
        x = axis + (index + 0.12) * pitch
        cells = (
            rectangle(x, floor - n * cell, pitch * 0.76, cell) for n in range(1, len(games) + 1)
        )
        ink.append(Shape(joined(cells), stroke=BLACK))
        ink.append(label(block_name(games), style).centred_on(x + pitch * 0.38, floor + 7.5 * zoom))
    ink.append(Shape(line((axis, floor), (right - 1, floor)), stroke=BLACK, weight=1.6))
    return Box(right, floor + 12 * zoom, ink).tagged("Figure", edition.text.say("alt.curve"))
