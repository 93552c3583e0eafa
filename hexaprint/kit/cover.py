"""The cover of a class kit. It lies face up in a shared tray, so it says nothing private."""

from collections.abc import Mapping, Sequence

from hexaprint.base.grouping import chunks
from hexaprint.design import prose
from hexaprint.design.art.mascot import mascot_figure
from hexaprint.design.edition import Edition
from hexaprint.design.frame.pages import finished, flowed
from hexaprint.design.names import spaced_for
from hexaprint.design.theme import GUTTER, SPACE, bold
from hexaprint.kit.cells import (
    INSET,
    ROW_HEIGHT,
    head_cell,
    head_row,
    inset_name,
    name_cell,
    set_clear,
    table_under,
)
from hexaprint.kit.naming import NamedTeam
from hexaprint.kit.places import ClassPages, page_span
from hexaprint.lettering import Name
from hexaprint.page.boxes import MIDDLE, START, padded, row, stack, within
from hexaprint.page.flow import Block, column, kept_together
from hexaprint.page.shapes import Box
from hexaprint.page.table import DATA, ROW_HEAD, cell, table_row
from hexaprint.page.typeset import label, paragraph
from hexaprint.printout.manifest import COVER
from hexaprint.printout.print_job import Document

_MASCOT = 96
_PARAGRAPH_STRETCH = 1.5
_TEAM_WIDTH = 104
_NUMBER_WIDTH = 92
_NAMES_ACROSS = 2
_NAMES_A_ROW = 6  # a big team takes several rows, so that it can flow over pages


class Cover:
    """A kit's first pages. Its tables are laid out once, and its opening words on each call."""

    def __init__(
        self, edition: Edition, classes: Sequence[ClassPages], facts: Mapping[str, object]
    ) -> None:
        self._edition = edition
        self._facts = facts
        self._style = edition.theme.body
        self._page_slots: dict[str, range] = {}
        self._tables = self._class_table(classes) if len(classes) > 1 else []
        for each in classes:
            self._tables += self._team_table(each)

    def document(self, **sheet_counts: int) -> Document:
        edition = self._edition
        facts = {**self._facts, **sheet_counts}
        style = edition.theme.reading
        picture = mascot_figure(edition, _MASCOT)
        advice = [
            *edition.text.section("cover.lessons", **facts),
            *edition.text.section("cover.printing", **facts),
        ]
        words = prose.blocks(edition, advice, style, edition.width - picture.width - GUTTER)
        lists = [*self._list(facts, "gather"), *self._list(facts, "contents", "more_contents")]
        flow = [
            Block(row([column(words, _PARAGRAPH_STRETCH), picture], GUTTER, MIDDLE), SPACE.wide),
            *prose.in_columns(edition, lists),
            *self._tables,
        ]
        return finished(edition, COVER, flowed(edition, COVER, flow), duplex=True)

    def page_numbers(self, first: int) -> dict[str, Box]:
        """What fills the slots for page numbers, which depend on the cover's own length."""
        width = _NUMBER_WIDTH - 2 * INSET
        return {
            slot: paragraph(page_span(pages, first), self._style, width, None)
            for slot, pages in self._page_slots.items()
        }

    def _list(self, facts: Mapping[str, object], *names: str) -> list[Block]:
        """A headed list that stays in one column, or nothing if it has no items."""
        edition = self._edition
        passages = [
            each for name in names for each in edition.text.section(f"cover.{name}", **facts)
        ]
        if all(passage.kind == "heading" for passage in passages):
            return []
        width = prose.column_width(edition)
        blocks = prose.blocks(edition, passages, edition.theme.reading, width)
        return kept_together(blocks, edition.height / 2)

    def _class_table(self, classes: Sequence[ClassPages]) -> list[Block]:
        numbers = dict.fromkeys(("cover.pupils", "cover.teams", "cover.pages"), _NUMBER_WIDTH)
        name_width = self._edition.width - len(numbers) * _NUMBER_WIDTH
        head = [self._heading("cover.classes"), self._head({"cover.class": name_width} | numbers)]
        blocks = []
        for each in classes:
            cells = [
                name_cell(each.named.name, bold(self._style), name_width, ROW_HEAD),
                self._number(each.named.students),
                self._number(len(each.named.teams)),
                self._page_cell(each.pages),
            ]
            blocks.append(Block(table_row(cells, ROW_HEIGHT)))
        return table_under(head, blocks)

    def _team_table(self, each: ClassPages) -> list[Block]:
        edition = self._edition
        heading = self._heading("cover.teams")
        if each.named.name:
            title = set_clear(each.named.name, edition.theme.heading, edition.width)
            heading = heading._replace(box=title.tagged("H2"))
        widths = {
            "cover.team": _TEAM_WIDTH,
            "cover.members": self._members_width,
            "cover.page": _NUMBER_WIDTH,
        }
        largest = max((len(team.members) for team in each.named.teams), default=1)
        places = min(largest, _NAMES_A_ROW)
        blocks = []
        for index, team in enumerate(each.named.teams):
            start = each.team_starts[index] if each.team_starts else None
            pages = range(0) if start is None else range(start, start + 1)
            blocks += self._team_rows(team, pages, places)
        return table_under([heading, self._head(widths, places)], blocks)

    @property
    def _members_width(self) -> float:
        return self._edition.width - _TEAM_WIDTH - _NUMBER_WIDTH

    def _team_rows(self, team: NamedTeam, pages: range, places: int) -> list[Block]:
        title = name_cell(team.name, bold(self._style), _TEAM_WIDTH, ROW_HEAD)
        blocks: list[Block] = []
        for names in chunks(team.members, _NAMES_A_ROW):
            cells = [
                title,
                self._members(names, places),
                self._page_cell(range(0) if blocks else pages),
            ]
            blocks.append(Block(table_row(cells, ROW_HEIGHT)))
        return blocks

    def _members(self, names: Sequence[Name], places: int) -> Box:
        """A team's names in one ruled space, a cell each, so that a screen reader parts them."""
        lines = [self._side_by_side(pair) for pair in chunks(names, _NAMES_ACROSS)]
        empty_cells = [cell(None, 0)] * (places - len(names))
        inside = padded(stack([*lines, *empty_cells]), 0, SPACE.tight)
        return within(inside, self._members_width, inside.height, START)

    def _side_by_side(self, names: Sequence[Name]) -> Box:
        style = spaced_for(names, self._style)  # one spacing for all, so that they share a baseline
        width = self._members_width / _NAMES_ACROSS
        return row([cell(inset_name(name, style, width), width, align=START) for name in names])

    def _heading(self, key: str) -> Block:
        return prose.heading(self._edition, self._edition.text.say(key), self._edition.width)

    def _head(self, widths: Mapping[str, float], member_places: int = 1) -> Block:
        cells = []
        for key, width in widths.items():
            span = member_places if key == "cover.members" else 1
            cells.append(head_cell(self._edition, self._edition.text.say(key), width, span))
        return head_row(self._edition, cells)

    def _number(self, number: int) -> Box:
        words = label(self._edition.text.language.number(number), self._style)
        return cell(padded(words, INSET, 0), _NUMBER_WIDTH, align=START)

    def _page_cell(self, pages: range) -> Box:
        """A cell that is filled in once the number of the page after the cover is known."""
        if not pages:
            return cell(None, _NUMBER_WIDTH)
        name = f"pages {len(self._page_slots)}"
        self._page_slots[name] = pages
        slot = Box(_NUMBER_WIDTH - 2 * INSET, self._style.leading, tag=DATA, slot=name)
        return padded(slot, INSET, 0)
