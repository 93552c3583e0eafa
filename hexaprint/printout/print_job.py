"""Finished documents, and the print jobs made from them."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple

from hexaprint.game.rules import Rules
from hexaprint.page.shapes import Box
from hexaprint.printout.manifest import KIT_EDITION, KitShape, NameRoom, OwnEdition


class Page(NamedTuple):
    body: Box
    first_tile: str = ""
    last_tile: str = ""


class Document(NamedTuple):
    name: str
    title: str
    language: str
    pages: Sequence[Page]
    duplex: bool = False
    name_room: NameRoom | None = None  # if its layout follows a team's names


class Copy(NamedTuple):
    """Some pages of a document. Copies share their pages and differ only in their slots."""

    document: Document
    numbers: Sequence[int | None]  # from 1; None is a blank side
    slots: Mapping[str, Box] = {}
    team: str = ""
    bookmark: tuple[str, ...] = ()  # its title, after those of the bookmarks that it is under
    edition: OwnEdition = KIT_EDITION


class Job(NamedTuple):
    title: str
    language: str
    size: tuple[float, float]
    rules: Rules
    copies: Sequence[Copy]
    duplex: bool = False
    kit: KitShape | None = None
    ink: str = "color"  # the print setting
    is_right_to_left: bool = False

    @property
    def page_count(self) -> int:
        return sum(len(copy.numbers) for copy in self.copies)

    @property
    def sheet_count(self) -> int:
        return ceil(self.page_count / 2) if self.duplex else self.page_count
