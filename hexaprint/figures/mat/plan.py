"""The mat's pages with slots where the tiles go. The mat and the answer key both fill it in."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from hexaprint.design import prose
from hexaprint.design.edition import Edition
from hexaprint.design.frame.header import header, pawn_legend
from hexaprint.design.frame.pages import closing_mascot
from hexaprint.design.theme import SPACE
from hexaprint.figures.mat.front import front_above_tiles, front_advice, front_alone
from hexaprint.figures.mat.strip import full_help, turn_strip
from hexaprint.figures.mat.tile_pages import arrange
from hexaprint.figures.tile import TileSize
from hexaprint.game.brain import Tile
from hexaprint.page.boxes import stack
from hexaprint.page.fit import first_that_fits
from hexaprint.page.flow import Block, height_of, paginate
from hexaprint.page.shapes import Box, walk

HEADER_SLOT = "header"
FRONT_SLOT = "front"
_STRIP_GAP = 8
_FIRST_GAP = 6  # the most that stands over a page's first tiles or heading


class MatPage(NamedTuple):
    body: Box
    turn: int  # 0 on a page with no tiles
    size: TileSize | None

    @property
    def codes(self) -> list[str]:
        slots = (node.slot for node, _, _ in walk(self.body) if isinstance(node, Box))
        return [slot for slot in slots if slot not in {"", HEADER_SLOT, FRONT_SLOT}]


class MatPlan(NamedTuple):
    sheets: list[MatPage]
    front: Box  # the Play Board and what goes with it

    def page_of(self, code: str) -> int:
        return next(number for number, sheet in enumerate(self.sheets, 1) if code in sheet.codes)

    def facts(self) -> dict[str, object]:
        """The variables with which a template sends its reader to a page of the mat."""
        turns = [sheet.turn for sheet in self.sheets]
        spans = []
        for turn in range(1, turns[-1] + 1):
            pages = [number for number, each in enumerate(turns, 1) if each == turn]
            spans.append({"turn": turn, "first": pages[0], "last": pages[-1]})
        return {
            "mat_pages": len(turns),
            "page_is_move": turns == list(range(1, len(turns) + 1)),
            "move_pages": spans,
        }


def turn_header(edition: Edition, turn: int, title: str, legend: Box) -> Box:
    return header(edition, edition.text.say("mat.turn", turn=turn), title, legend)


@lru_cache(maxsize=4)
def plan_mat(edition: Edition) -> MatPlan:
    return _MatPlanner(edition).plan()


class _MatPlanner:
    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        self._gap = edition.theme.space.normal
        typical = turn_header(edition, 1, edition.text.say("mat.title"), pawn_legend(edition))
        self._top = Box(edition.width, typical.height, slot=HEADER_SLOT)
        self._strip = turn_strip(edition)
        self._above_strip = edition.height - self._strip.height - _STRIP_GAP
        hint = prose.rich(edition, edition.text.rich("mat.hint"), edition.theme.body, edition.width)
        self._hint = Block(hint, SPACE.tight)

    def plan(self) -> MatPlan:
        sheets, front = first_that_fits(self._front_with_tiles, self._front_alone)
        for tiles in self._edition.brain.turns[1:]:
            sheets += self._tile_sheets(tiles)
        return MatPlan(sheets, front)

    def _front_with_tiles(self) -> MatPlan:
        edition = self._edition
        title = prose.heading(edition, edition.text.say("mat.turn", turn=1), edition.width)
        lead = [title, self._hint._replace(gap=SPACE.hair)]
        front, opening = front_above_tiles(edition, self._room_under(lead) - self._gap)
        blocks = [Block(_slot_for(front), self._gap), *lead, *opening.pages[0]]
        return MatPlan([self._sheet(blocks, 1, opening.size)], front)

    def _front_alone(self) -> MatPlan:
        edition = self._edition
        front = front_alone(edition, edition.height - self._top.height - self._gap)
        first = edition.brain.turns[0]
        return MatPlan([*self._front_sheets(front), *self._tile_sheets(first)], front)

    def _room_under(self, lead: Sequence[Block]) -> float:
        return (
            self._above_strip
            - height_of([Block(self._top), *lead])
            - _FIRST_GAP * self._edition.theme.zoom
        )

    def _front_sheets(self, front: Box) -> list[MatPage]:
        edition = self._edition
        flow = [Block(self._top), Block(_slot_for(front), self._gap)]
        advice = front_advice(edition, edition.width)
        if edition.theme.has_brief_strip:
            advice = [self._hint.box, *full_help(edition), *advice]
        flow += [Block(box, edition.theme.space.loose) for box in advice]
        bodies = paginate(flow, edition.width, edition.height, self._top)
        return [MatPage(body, 0, None) for body in bodies]

    def _tile_sheets(self, tiles: Sequence[Tile]) -> list[MatPage]:
        lead = [] if self._edition.theme.has_brief_strip else [self._hint]
        arrangement = arrange(self._edition, tiles, self._room_under(lead))
        turn = tiles[0].turn
        return [self._sheet(lead + blocks, turn, arrangement.size) for blocks in arrangement.pages]

    def _sheet(self, blocks: list[Block], turn: int, size: TileSize) -> MatPage:
        edition = self._edition
        flow = [Block(self._top), *blocks]
        flow += closing_mascot(edition, self._above_strip - height_of(flow))
        (tiles,) = paginate(flow, edition.width, self._above_strip)
        return MatPage(stack([tiles, self._strip], _STRIP_GAP), turn, size)


def _slot_for(front: Box) -> Box:
    return Box(front.width, front.height, slot=FRONT_SLOT)
