"""The teacher guide's sheet to cut up: exit tickets and pawns."""

from math import fsum

from hexaprint.design import icons, prose
from hexaprint.design.edition import Edition
from hexaprint.design.mascot import mascot_head
from hexaprint.design.theme import CUT_LINE, bold
from hexaprint.game.board import Side
from hexaprint.page.boxes import END, MIDDLE, how_many_fit, row, stack, within
from hexaprint.page.flow import Block
from hexaprint.page.shapes import BLACK, Box, Node, Shape, line, rectangle
from hexaprint.page.typeset import label

TICKETS = 4
_TICKET_HEIGHT = 218
_PADDING = 11
_COUNTER = 44
_PAWN_ROWS = 4


def pawn_sets(edition: Edition) -> int:
    return _sets_across(edition) * _PAWN_ROWS // 2


def _sets_across(edition: Edition) -> int:
    return how_many_fit(edition.width - 1, _COUNTER * edition.rules.columns)


def cut_outs(edition: Edition) -> list[Block]:
    say = edition.text.say
    width = edition.width
    ticket = _ticket(edition, (width - 1) / 2)
    tickets = _cut_grid([[ticket] * 2] * (TICKETS // 2))
    across = _sets_across(edition) * edition.rules.columns
    counters = [within(icons.pawn(side, _COUNTER * 0.66), _COUNTER, _COUNTER) for side in Side]
    pawns = _cut_grid([[counter] * across for counter in counters] * (_PAWN_ROWS // 2))
    title = say("guide.pawns", sets=pawn_sets(edition))
    return [
        prose.heading(edition, say("guide.tickets"), width)._replace(new_page=True),
        Block(tickets, 4),
        prose.heading(edition, title, width),
        Block(within(pawns.tagged("Figure", title), width, pawns.height), 4),
    ]


def _cut_grid(rows: list[list[Box]]) -> Box:
    """Neighbours share one dashed line, so that one cut does for both."""
    grid = stack([row(boxes) for boxes in rows])
    piece = rows[0][0]
    width = grid.width
    height = grid.height
    cuts = rectangle(0, 0, width, height)
    for down in range(1, len(rows)):
        cuts += line((0, down * piece.height), (width, down * piece.height))
    for across in range(1, len(rows[0])):
        cuts += line((across * piece.width, 0), (across * piece.width, height))
    ink: list[Node] = [Shape(cuts, stroke=BLACK, dash=CUT_LINE), grid]
    return Box(width + 1, height + 1, [Box(width, height, ink).at(0.5, 0.5)])


def _ticket(edition: Edition, width: float) -> Box:
    theme = edition.theme
    inside = width - 2 * _PADDING
    title, *questions = edition.text.section("guide.ticket")
    top = row(
        [mascot_head(edition.palette, 24), label(title.text, theme.heading).tagged("H3")], 6, MIDDLE
    )
    prompt = label(edition.text.say("guide.your_name"), bold(theme.small)).tagged("P")
    name = row([prompt, icons.writing_line(inside - prompt.width - 4)], 4, END)
    items = [prose.list_item(edition, question, theme.body, inside) for question in questions]
    spare = _TICKET_HEIGHT - 2 * _PADDING - fsum(box.height + 4 for box in (top, name, *items))
    answer = within(
        icons.writing_line(inside), inside, max(12, (spare - 6) / len(items) - 4), y=END
    )
    parts = [top, within(name, inside, name.height + 6, y=0.4)]
    content = stack(parts + [part for item in items for part in (item, answer)], 4)
    return within(content, width, _TICKET_HEIGHT)
