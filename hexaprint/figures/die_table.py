"""Which live move each roll of the die picks."""

from collections.abc import Sequence

from hexaprint.design import icons
from hexaprint.design.edition import Edition
from hexaprint.design.prose import rich
from hexaprint.design.theme import SPACE, bold
from hexaprint.game.die import pick
from hexaprint.page.boxes import MIDDLE, even_chunks, how_many_fit, stack
from hexaprint.page.shapes import Box
from hexaprint.page.table import COLUMN_HEAD, DATA, ROW_HEAD, cell, table, table_row
from hexaprint.page.typeset import label, paragraph

_ROW = 13.5
_FACE = 13
_AGAIN = 9.5
_NARROWEST_CELL = 16
_WIDEST_CELL = 34
_CELL_PADDING = 2.5
_CORNER_SPACING = 1.05


def die_table(edition: Edition, width: float) -> Box:
    text = edition.text
    theme = edition.theme
    style = theme.small
    sides = edition.rules.die
    live_counts = range(2, edition.brain.most_moves + 1)
    ordinals = {n: label(text.language.ordinal(n), style) for n in range(1, live_counts.stop)}
    corner = text.say("die.live_moves")
    side = max(label(word, bold(style)).width for word in corner.split()) + theme.space.snug
    narrowest = max(ordinal.width for ordinal in ordinals.values()) + _CELL_PADDING * theme.zoom
    most_across = how_many_fit(width - side, max(narrowest, _NARROWEST_CELL * theme.zoom))
    groups = even_chunks(range(1, sides + 1), most_across)
    one_line = label(corner, bold(style)).width + theme.space.loose
    if width - one_line >= len(groups[0]) * (narrowest + theme.space.snug):
        side = one_line
    each = min((width - side) / len(groups[0]), _WIDEST_CELL * theme.zoom)

    def face(roll: int) -> Box:
        pipped = sides <= icons.PIPPED_SIDES
        ink = icons.die_face(roll, _FACE * theme.zoom) if pipped else label(str(roll), bold(style))
        return cell(ink, each, tag=COLUMN_HEAD._replace(alt=text.say("alt.roll", roll=roll)))

    def result(roll: int, live: int) -> Box:
        if choice := pick(roll, live, sides):
            return cell(ordinals[choice], each)
        again = icons.roll_again(theme.palette, _AGAIN * theme.zoom)
        return cell(again, each, tag=DATA._replace(alt=text.say("alt.again")))

    def part(rolls: Sequence[int]) -> Box:
        title_style = bold(style).aligned(MIDDLE)._replace(spacing=_CORNER_SPACING)
        title = paragraph(corner, title_style, side, None)
        head = [cell(title, side, title.height + SPACE.tight, COLUMN_HEAD), *map(face, rolls)]
        rows = [table_row(head, (_FACE + SPACE.normal) * theme.zoom, theme.palette.tint)]
        for live in live_counts:
            count = cell(label(str(live), bold(style)), side, tag=ROW_HEAD)
            results = [result(roll, live) for roll in rolls]
            rows.append(table_row([count, *results], _ROW * theme.zoom))
        return table(rows)

    tables = stack([part(rolls) for rolls in groups], theme.space.snug)
    rerolls = any(pick(sides, live, sides) is None for live in live_counts)
    caption = rich(edition, text.rich("die.caption", rerolls=rerolls), style.aligned(MIDDLE), width)
    return stack([tables, caption], theme.space.tight, MIDDLE)
