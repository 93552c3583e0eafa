"""Job cards to cut out: four for each team."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from math import ceil
from typing import NamedTuple

from hexaprint.base.grouping import chunks
from hexaprint.design.art.job_emblems import JOBS
from hexaprint.design.edition import Edition
from hexaprint.design.frame.header import header
from hexaprint.design.frame.pages import flowed
from hexaprint.design.theme import SPACE
from hexaprint.documents.jobs.card import JobCard, card_words, draw_card
from hexaprint.documents.jobs.pictures import turn_pictures
from hexaprint.figures.cut_grid import EDGE, cut_grid
from hexaprint.page.fit import first_that_fits
from hexaprint.page.flow import Block
from hexaprint.page.shapes import Box
from hexaprint.printout.print_job import Page


class _CardGrid(NamedTuple):
    """The cards on one sheet."""

    across: int
    down: int
    squares: tuple[int, ...]  # the sizes to try for a pictured board's squares, at regular size

    @property
    def teams(self) -> int:
        return ceil(self.across * self.down / len(JOBS))


class _CardSheets(NamedTuple):
    teams: int  # that one copy serves
    sheets: list[Box]


_SMALL_SQUARES = (18, 14)  # any bigger would take a narrow card's air
_SQUARES = (28, 22, *_SMALL_SQUARES)
# The first that fits is used: big boards and large print need bigger cards.
_GRIDS = (
    _CardGrid(4, 2, _SMALL_SQUARES),
    _CardGrid(2, 2, _SQUARES),
    _CardGrid(2, 1, _SQUARES),
    _CardGrid(1, 1, _SQUARES),
)


def users_of_a_copy(edition: Edition) -> int:
    return _card_sheets(edition).teams


def pages(edition: Edition) -> list[Page]:
    return flowed(
        edition, "jobs", [Block(sheet, SPACE.loose) for sheet in _card_sheets(edition).sheets]
    )


@lru_cache(maxsize=4)
def _card_sheets(edition: Edition) -> _CardSheets:
    cards = [card_words(edition, job) for job in JOBS]
    top = header(edition, edition.text.say("jobs.title"))
    room = edition.height - top.height - SPACE.loose

    def arranged(grid: _CardGrid, square: float, *left_out: str) -> _CardSheets:
        pictures = turn_pictures(edition, square * edition.theme.zoom)
        kept = {**pictures, **dict.fromkeys(left_out, Box(0, 0))}
        return _on_grid(edition, cards, kept, room, grid)

    return first_that_fits(
        *(partial(arranged, grid, square) for grid in _GRIDS for square in grid.squares),
        # The biggest tiles, in large print, leave no room for the boards that repeat them.
        partial(arranged, _GRIDS[-1], min(_SQUARES), "board", "robot-move"),
    )


def _on_grid(
    edition: Edition,
    cards: Sequence[JobCard],
    pictures: Mapping[str, Box],
    room: float,
    grid: _CardGrid,
) -> _CardSheets:
    width = (edition.width - EDGE) / grid.across
    height = (room - EDGE) / grid.down
    drawn = [draw_card(edition, card, pictures, width, height) for card in cards]
    rows = chunks(drawn * grid.teams, grid.across)
    return _CardSheets(grid.teams, [cut_grid(sheet) for sheet in chunks(rows, grid.down)])
