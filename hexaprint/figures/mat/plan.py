"""The mat's pages with slots where the tiles go. The mat and the answer key both fill it in."""

from functools import lru_cache
from math import fsum
from typing import NamedTuple

from hexaprint.design import prose
from hexaprint.design.cards import cards
from hexaprint.design.edition import Edition
from hexaprint.design.header import header, pawn_legend
from hexaprint.design.pages import closing_mascot
from hexaprint.design.theme import SPACE
from hexaprint.figures.die_table import die_table
from hexaprint.figures.mat.front import front_above_tiles, front_alone
from hexaprint.figures.mat.tile_pages import SPARE_SLOT, arrange
from hexaprint.figures.tile import TileSize
from hexaprint.page.boxes import DoesNotFitError
from hexaprint.page.flow import Block, column, height_of, paginate
from hexaprint.page.shapes import Box, walk

HEADER_SLOT = "header"
FRONT_SLOT = "front"
_GAP = 7


class Sheet(NamedTuple):
    body: Box
    turn: int  # 0 on a page with no tiles
    size: TileSize | None

    @property
    def codes(self) -> list[str]:
        slots = (node.slot for node, _, _ in walk(self.body) if isinstance(node, Box))
        return [slot for slot in slots if slot not in {"", HEADER_SLOT, FRONT_SLOT, SPARE_SLOT}]


class MatPlan(NamedTuple):
    sheets: list[Sheet]
    front: Box  # the Play Board and what goes with it

    def facts(self) -> dict[str, object]:
        """For prose that points to the mat."""
        turns = [sheet.turn for sheet in self.sheets]
        spans = [
            {
                "turn": turn,
                "first": turns.index(turn) + 1,
                "last": len(turns) - turns[::-1].index(turn),
            }
            for turn in range(1, turns[-1] + 1)
        ]
        return {
            "mat_pages": len(turns),
            "page_is_move": turns == list(range(1, len(turns) + 1)),
            "move_pages": spans,
        }


def turn_header(edition: Edition, turn: int, title: str, legend: Box) -> Box:
    return header(edition, edition.text.say("mat.turn", turn=turn), title, legend)


@lru_cache(maxsize=4)
def plan_mat(edition: Edition) -> MatPlan:
    typical = turn_header(edition, 1, edition.text.say("mat.title"), pawn_legend(edition))
    top = Box(edition.width, typical.height, slot=HEADER_SLOT)
    gap = _GAP * edition.theme.zoom
    room = edition.height - top.height - gap
    hint = prose.rich(edition, edition.text.rich("mat.hint"), edition.theme.body, edition.width)
    reminder = _reminder(edition)
    die_help = _die_help(edition)

    def sheet(blocks: list[Block], turn: int, size: TileSize | None, *extras: list[Block]) -> Sheet:
        for extra in extras:
            if height_of(blocks + extra) <= room:
                blocks = blocks + extra
        blocks = blocks + closing_mascot(edition, room - height_of(blocks))
        (body,) = paginate([Block(top), *blocks], edition.width, edition.height)
        return Sheet(body, turn, size)

    turns = edition.brain.turns
    lead = [prose.heading(edition, edition.text.say("mat.turn", turn=1), edition.width)]
    if edition.rules.mirrors != "separate":  # flips and twins matter from the first move on
        lead.append(Block(hint, SPACE.hair))
    if shared := front_above_tiles(edition, room - height_of(lead) - lead[0].gap - _GAP):
        front, opening = shared
        blocks = [Block(_slot_for(front), _GAP), *lead, *opening.pages[0]]
        sheets = [sheet(blocks, 1, opening.size, reminder)]
        turns = turns[1:]
    else:
        front = front_alone(edition, room)
        flow = [Block(top), Block(_slot_for(front), gap), *die_help, *reminder]
        sheets = [
            Sheet(body, 0, None) for body in paginate(flow, edition.width, edition.height, top)
        ]
    for tiles in turns:
        # Large print has room to say it only once.
        lead = [] if edition.theme.large and tiles[0].turn > 1 else [Block(hint, _GAP / 2)]
        taken = fsum(block.box.height + block.gap for block in lead)
        arrangement = arrange(edition, tiles, room - taken)
        if arrangement is None:
            raise DoesNotFitError("These tiles do not fit the paper: use fewer rows or columns.")
        for blocks in arrangement.pages:
            sheets.append(sheet(lead + blocks, tiles[0].turn, arrangement.size, die_help, reminder))
    return MatPlan(sheets, front)


def _slot_for(front: Box) -> Box:
    return Box(front.width, front.height, slot=FRONT_SLOT)


def _die_help(edition: Edition) -> list[Block]:
    title = prose.heading(edition, edition.text.say("die.title"), edition.width)
    return [title, Block(die_table(edition, edition.width), _GAP / 2)]


def _reminder(edition: Edition) -> list[Block]:
    title, *steps = edition.text.section("mat.reminder")
    steps_across = column(cards(edition, steps, edition.theme.small))
    return [prose.heading(edition, title.text, edition.width), Block(steps_across, _GAP / 2)]
