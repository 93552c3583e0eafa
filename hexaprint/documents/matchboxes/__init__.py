"""The original machine, ready to cut and glue: a how-to page, a Play Board and the labels."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from hexaprint.base.grouping import chunks
from hexaprint.design import prose
from hexaprint.design.edition import Edition
from hexaprint.design.frame.header import header, pawn_legend
from hexaprint.design.frame.pages import flowed
from hexaprint.design.theme import GUTTER, SPACE, bold
from hexaprint.documents.matchboxes import labels
from hexaprint.documents.matchboxes.how_to import how_to
from hexaprint.figures.play_board import largest_square, play_board
from hexaprint.game.brain import Tile
from hexaprint.game.matchboxes import matchbox_plays, matchboxes
from hexaprint.page.boxes import MIDDLE, framed, how_many_fit, padded, row, share, within
from hexaprint.page.flow import Block, height_of, paginate
from hexaprint.page.shapes import BLACK, Box
from hexaprint.page.typeset import label
from hexaprint.printout.print_job import Page

_LABEL_GAP = 30
_PLACE_HEIGHT = 96
_PLACE_RADIUS = 10
_PLACE_NAME_DROP = 0.1  # of the way down


class _LabelSheet(NamedTuple):
    blocks: list[Block]
    boxes: list[Tile]


def pages(edition: Edition) -> list[Page]:
    boxes = matchboxes(edition.brain)
    label_pages = _label_pages(edition, boxes)  # first, since they are what may be refused
    top = _header(edition, "matchboxes.how_to")
    how_to_pages = flowed(edition, "matchboxes", how_to(edition, boxes), top)
    return [*how_to_pages, _board_page(edition), *label_pages]


def _header(edition: Edition, title_key: str) -> Box:
    say = edition.text.say
    return header(edition, say(title_key), say("matchboxes.title"), pawn_legend(edition))


def _board_page(edition: Edition) -> Page:
    top = _header(edition, "mat.play_board")
    places = _bead_places(edition)
    room = edition.height - top.height - GUTTER - height_of(places) - places[0].gap
    square = largest_square(edition, edition.width, room)
    board = play_board(edition, square, _barred_squares(edition))
    flow = [Block(top), Block(within(board, edition.width, board.height), GUTTER), *places]
    (body,) = paginate(flow, edition.width, edition.height)
    return Page(body)


def _barred_squares(edition: Edition) -> list[int]:
    """The squares of the pawns that may not open: no box answers their move."""
    start = edition.brain.start
    allowed = {step.origin for step in matchbox_plays(edition.brain)[start]}
    return sorted({step.origin for step in start.after} - allowed)


def _bead_places(edition: Edition) -> list[Block]:
    """Somewhere to rest each bead that is drawn until the game ends."""
    turns = len(edition.brain.turns)
    width = share(edition.width, turns, SPACE.wide)
    places = []
    for turn in range(1, turns + 1):
        name = label(edition.text.language.ordinal(turn), bold(edition.theme.body))
        place = within(name, width, _PLACE_HEIGHT, MIDDLE, _PLACE_NAME_DROP)
        places.append(framed(place, None, BLACK, _PLACE_RADIUS))
    title = edition.text.say("matchboxes.bead_places")
    strip = row(places, SPACE.wide).tagged("Figure", title)
    return [prose.heading(edition, title, edition.width), Block(strip, SPACE.snug)]


def _label_pages(edition: Edition, boxes: Sequence[Tile]) -> list[Page]:
    text = edition.text
    hint = prose.rich(edition, text.rich("matchboxes.hint"), edition.theme.body, edition.width)
    lead = [Block(_header(edition, "matchboxes.labels")), Block(hint, SPACE.snug)]
    across = how_many_fit(edition.width - 2 * labels.CUT_MARK, labels.WIDTH, _LABEL_GAP)
    left = (edition.width - across * (labels.WIDTH + _LABEL_GAP) + _LABEL_GAP) / 2
    sheets = [_LabelSheet(lead.copy(), [])]
    for turn, group in groupby(boxes, lambda box: box.turn):
        title = prose.heading(edition, text.say("mat.turn", turn=turn), edition.width)
        for index, part in enumerate(chunks(list(group), across)):
            drawn = row([labels.matchbox_label(edition, box) for box in part], _LABEL_GAP)
            line = Block(padded(drawn, left, labels.CUT_MARK + SPACE.hair / 2), SPACE.tight)
            added = [line] if index else [title, line]
            if height_of(sheets[-1].blocks + added) <= edition.height:
                sheets[-1].blocks.extend(added)
                sheets[-1].boxes.extend(part)
            else:
                sheets.append(_LabelSheet([*lead, title, line], list(part)))
    return [_label_page(edition, sheet) for sheet in sheets]


def _label_page(edition: Edition, sheet: _LabelSheet) -> Page:
    (body,) = paginate(sheet.blocks, edition.width, edition.height)
    return Page(body, first_tile=sheet.boxes[0].code, last_tile=sheet.boxes[-1].code)
