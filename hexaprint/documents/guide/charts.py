"""The teacher guide's simulated curve, and the chart that pools a class's results."""

from collections.abc import Sequence
from math import ceil

from hexaprint.design.edition import Edition
from hexaprint.design.theme import bold
from hexaprint.game.curve import block_name, game_blocks
from hexaprint.page.boxes import MIDDLE, START, padded
from hexaprint.page.shapes import BLACK, WHITE, Box, Node, Shape, circle, line, rectangle
from hexaprint.page.table import COLUMN_HEAD, ROW_HEAD, cell, table, table_row
from hexaprint.page.typeset import label, paragraph
from hexaprint.simulation.forecast import Bar

_AXIS = 14
_PLOT = 118
_TEAMS = 8
_MOST_BLOCKS = 8


def expected_curve(edition: Edition, bars: Sequence[Bar], width: float) -> Box:
    """A dot for the average team, on a bar that holds most teams."""
    style = edition.theme.small
    blocks = game_blocks(edition.rules.games)
    pitch = (width - _AXIS) / len(bars)
    most = len(blocks[0])
    half = min(pitch * 0.3, 9)

    def y(wins: float) -> float:
        return 6 + _PLOT * (1 - wins / most)

    floor = y(0) + 5
    ink: list[Node] = [Shape(line((_AXIS, 0), (_AXIS, floor), (width - 1, floor)), stroke=BLACK)]
    for wins in range(most + 1):
        ink.append(label(str(wins), style).centred_on(4, y(wins)))
        ink.append(Shape(line((_AXIS - 3, y(wins)), (_AXIS, y(wins))), stroke=BLACK))
    every = ceil((label(block_name(blocks[-1]), style).width + 6) / pitch)
    means = []
    for index, (games, bar) in enumerate(zip(blocks, bars, strict=True)):
        x = _AXIS + (index + 0.5) * pitch
        tall = y(bar.low) - y(bar.high)
        ink.append(
            Shape(
                rectangle(x - half, y(bar.high) - 2, 2 * half, tall + 4, 1.5),
                edition.palette.tint,
                BLACK,
            )
        )
        name = label(block_name(games), style).centred_on(x, floor + 8)
        if index % every == every // 2 and name.x + name.width <= width:
            ink.append(name)
        means.append((x, y(bar.mean)))
    if len(means) > 1:
        ink.append(Shape(line(*means), stroke=edition.palette.accent, weight=2))
    ink += (
        Shape(circle(*point, min(3.6, half + 0.5)), edition.palette.accent, WHITE)
        for point in means
    )
    alt = edition.text.say("alt.forecast", start=bars[0].mean, end=bars[-1].mean)
    return Box(width, floor + 13, ink).tagged("Figure", alt)


def class_chart(edition: Edition, width: float) -> Box:
    say = edition.text.say
    style = bold(edition.theme.small)
    blocks = game_blocks(edition.rules.games)[:_MOST_BLOCKS]
    side = 96.0
    last = 78.0
    each = (width - side - last) / len(blocks)
    heads = [(say("guide.team"), side), *((block_name(games), each) for games in blocks)]
    heads.append((say("guide.graduated_after"), last))
    cells = [
        cell(paragraph(words, style.aligned(MIDDLE), room, None), room, tag=COLUMN_HEAD)
        for words, room in heads
    ]
    rows = [table_row(cells, 26, edition.palette.tint)]
    for name in [*map(str, range(1, _TEAMS + 1)), say("guide.average")]:
        first = cell(padded(label(name, style), 5, 0), side, tag=ROW_HEAD, align=START)
        blanks = [cell(None, room) for _, room in heads[1:]]
        rows.append(
            table_row([first, *blanks], 58, None if name.isdigit() else edition.palette.tint)
        )
    return table(rows)
