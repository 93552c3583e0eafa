"""The original machine, ready to cut and glue: a how-to page, a Play Board and the labels."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from hexaprint.design import prose
from hexaprint.design.edition import Edition, at_regular_size
from hexaprint.design.furniture import document, flowed, header, pawn_legend
from hexaprint.design.mascot import mascot
from hexaprint.design.theme import GUTTER, TINT, bold
from hexaprint.documents.matchboxes import labels
from hexaprint.figures.play_board import largest_square, play_board
from hexaprint.figures.teaching import rule_pictures
from hexaprint.game.board import Side
from hexaprint.game.brain import Tile
from hexaprint.game.matchboxes import matchbox_plays, matchboxes
from hexaprint.job import Document, Page
from hexaprint.page.boxes import (
    MIDDLE,
    chunks,
    framed,
    how_many_fit,
    padded,
    row,
    share,
    within,
)
from hexaprint.page.flow import Block, column, height_of, paginate
from hexaprint.page.shapes import BLACK, Box
from hexaprint.page.table import COLUMN_HEAD, ROW_HEAD, cell, table, table_row
from hexaprint.page.typeset import label

_LABEL_GAP = 30
_PLACE = 96


def pages(pupils: Edition) -> Document:
    edition = at_regular_size(pupils)
    boxes = matchboxes(edition.brain)
    label_pages = _label_pages(edition, boxes)
    return document(
        edition, "matchboxes", [*_how_to(edition, boxes), _board(edition), *label_pages]
    )


def _top(edition: Edition, title: str) -> Box:
    legend = pawn_legend(edition)
    return header(edition, edition.text.say(title), edition.text.say("matchboxes.title"), legend)


def _opening_facts(edition: Edition) -> dict[str, object]:
    """Where the opening restriction binds the Trainer; the labels themselves bind the robot."""
    columns = edition.rules.columns
    limited = {
        position.turn: sorted({step.origin % columns + 1 for step in steps})
        for position, steps in matchbox_plays(edition.brain).items()
        if position.mover is Side.TRAINER and len(steps) < len(position.after)
    }
    return {"openings": limited.get(1, []), "limited_later": any(turn > 1 for turn in limited)}


def _how_to(edition: Edition, boxes: Sequence[Tile]) -> list[Page]:
    text = edition.text
    style = edition.theme.reading
    width = prose.column_width(edition)
    beads = Counter(move.letter for box in boxes for move in box.moves)
    facts = {"boxes": len(boxes), "beads": beads.total(), **_opening_facts(edition)}
    pictures = {
        **rule_pictures(edition, 60),
        "bead-list": lambda width: _bead_list(edition, beads, width),
    }
    names = [
        "matchboxes.build",
        "play.moves",
        "play.winning",
        "matchboxes.play",
        "matchboxes.learn",
    ]
    passages = [passage for name in names for passage in text.section(name, **facts)]
    picture = mascot(64).tagged("Figure", text.say("alt.mascot"))
    story = text.section("matchboxes.intro", **facts)
    words = prose.blocks(
        edition, story, edition.theme.reading, edition.width - picture.width - GUTTER
    )
    flow = [
        Block(row([column(words), picture], GUTTER, MIDDLE), 4),
        *prose.in_columns(edition, prose.blocks(edition, passages, style, width, pictures)),
    ]
    return flowed(edition, "matchboxes", flow, _top(edition, "matchboxes.how_to"))


def _bead_list(edition: Edition, beads: Counter[str], width: float) -> Box:
    text = edition.text
    style = edition.theme.body
    widths = [width * part for part in (0.26, 0.46, 0.28)]
    heads = [
        label(text.say(f"matchboxes.{key}"), bold(style)) for key in ("letter", "colour", "beads")
    ]
    rows = [
        table_row(
            [cell(h, w, tag=COLUMN_HEAD) for h, w in zip(heads, widths, strict=True)], 16, TINT
        )
    ]
    for letter, count in sorted(beads.items()):
        colour = row(
            [labels.bead(letter, 10), label(labels.bead_name(edition, letter), style)], 5, MIDDLE
        )
        cells = [
            cell(label(letter, bold(style)), widths[0], tag=ROW_HEAD),
            cell(padded(colour, widths[1] / 4, 0)._replace(width=widths[1]), widths[1]),
            cell(label(text.language.number(count), style), widths[2]),
        ]
        rows.append(table_row(cells, 15))
    return table(rows)


def _board(edition: Edition) -> Page:
    top = _top(edition, "mat.play_board")
    places = _bead_places(edition)
    room = edition.height - top.height - GUTTER - height_of(places) - places[0].gap
    board = play_board(edition, largest_square(edition, edition.width, room))
    flow = [Block(top), Block(within(board, edition.width, board.height), GUTTER), *places]
    (body,) = paginate(flow, edition.width, edition.height)
    return Page(body)


def _bead_places(edition: Edition) -> list[Block]:
    """Somewhere to rest each bead that is drawn until the game ends."""
    turns = len(edition.brain.turns)
    style = bold(edition.theme.body)
    width = share(edition.width, turns, 6)
    names = [label(edition.text.language.ordinal(turn), style) for turn in range(1, turns + 1)]
    places = [framed(within(name, width, _PLACE, y=0.1), None, BLACK, 10) for name in names]
    title = edition.text.say("matchboxes.bead_places")
    strip = row(places, 6).tagged("Figure", title)
    return [prose.heading(edition, title, edition.width), Block(strip, 4)]


def _label_pages(edition: Edition, boxes: Sequence[Tile]) -> list[Page]:
    top = Block(_top(edition, "matchboxes.labels"))
    hint = Block(
        prose.rich(edition.text.rich("matchboxes.hint"), edition.theme.body, edition.width), 4
    )
    across = how_many_fit(edition.width - 2 * labels.CUT_MARK, labels.WIDTH, _LABEL_GAP)
    left = (edition.width - across * (labels.WIDTH + _LABEL_GAP) + _LABEL_GAP) / 2
    pages: list[tuple[list[Block], list[Tile]]] = [([top, hint], [])]
    for turn, group in groupby(boxes, lambda box: box.turn):
        title = prose.heading(edition, edition.text.say("mat.turn", turn=turn), edition.width)
        for index, part in enumerate(chunks(list(group), across)):
            drawn = row([labels.matchbox_label(edition, box) for box in part], _LABEL_GAP)
            line = Block(padded(drawn, left, labels.CUT_MARK + 0.5), 3)
            blocks, printed = pages[-1]
            added = [line] if index else [title, line]
            if height_of(blocks + added) <= edition.height:
                pages[-1] = blocks + added, [*printed, *part]
            else:
                pages.append(([top, hint, title, line], list(part)))
    return [
        Page(paginate(blocks, edition.width, edition.height)[0], printed[0].code, printed[-1].code)
        for blocks, printed in pages
    ]
