"""Which live move each roll of the die picks."""

from collections.abc import Sequence

from hexaprint.design import icons
from hexaprint.design.edition import Edition
from hexaprint.design.prose import rich
from hexaprint.design.theme import TINT, bold
from hexaprint.game.die import pick
from hexaprint.page.boxes import MIDDLE, even_chunks, how_many_fit, stack
from hexaprint.page.shapes import Box
from hexaprint.page.table import COLUMN_HEAD, DATA, ROW_HEAD, cell, table, table_row
from hexaprint.page.typeset import label, paragraph

_ROW = 13.5
_FACE = 13
_WIDEST_CELL = 34


def die_table(edition: Edition, width: float) -> Box:
    text = edition.text
    style = edition.theme.small
    zoom = edition.theme.zoom
    sides = edition.rules.die
    counts = range(2, edition.brain.most_moves + 1)
    ordinals = [label(text.language.ordinal(n), style) for n in range(1, counts.stop)]
    corner = text.say("die.live_moves")
    side = max(label(word, bold(style)).width for word in corner.split()) + 4 * zoom
    narrowest = max(ordinal.width for ordinal in ordinals) + 2.5 * zoom
    groups = even_chunks(range(1, sides + 1), how_many_fit(width - side, max(narrowest, 16 * zoom)))
    one_line = label(corner, bold(style)).width + 8 * zoom
    if width - one_line >= len(groups[0]) * (narrowest + 4 * zoom):
        side = one_line
    each = min((width - side) / len(groups[0]), _WIDEST_CELL * zoom)

    def face(roll: int) -> Box:
        pipped = sides <= icons.PIPPED_SIDES
        ink = icons.die_face(roll, _FACE * zoom) if pipped else label(str(roll), bold(style))
        return cell(ink, each, tag=COLUMN_HEAD._replace(alt=text.say("alt.roll", roll=roll)))

    def result(roll: int, live: int) -> Box:
        if choice := pick(roll, live, sides):
            return cell(ordinals[choice - 1], each)
        return cell(
            icons.roll_again(9.5 * zoom), each, tag=DATA._replace(alt=text.say("alt.again"))
        )

    def part(rolls: Sequence[int]) -> Box:
        title = paragraph(corner, bold(style).aligned(MIDDLE)._replace(spacing=1.05), side, None)
        head = [cell(title, side, title.height + 3, COLUMN_HEAD), *map(face, rolls)]
        rows = [table_row(head, (_FACE + 5) * zoom, TINT)]
        for live in counts:
            count = cell(label(str(live), bold(style)), side, tag=ROW_HEAD)
            rows.append(table_row([count, *(result(roll, live) for roll in rolls)], _ROW * zoom))
        return table(rows)

    parts = [part(rolls) for rolls in groups]
    rerolls = any(pick(sides, live, sides) is None for live in counts)
    caption = rich(text.rich("die.caption", rerolls=rerolls), style.aligned(MIDDLE), width)
    return stack([stack(parts, 4 * zoom), caption], 3 * zoom, MIDDLE)
