"""Finds the biggest tiles that a poster can hold, and where its steps must then go."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import product
from math import fsum
from typing import NamedTuple

from hexaprint.design.edition import Edition
from hexaprint.design.theme import INCH
from hexaprint.documents.poster import panels, sections
from hexaprint.documents.poster.sections import Section
from hexaprint.documents.poster.steps import StepColumns, game_steps, robot_steps
from hexaprint.figures.mat.bands import Band, bands_of
from hexaprint.figures.tile import SMALLEST_SQUARE, tile_size
from hexaprint.page.fit import first_that_fits, require
from hexaprint.page.typeset import Style

GAP = 7  # between the parts of the page, at least

_NARROWEST_SIDEBAR = 118
_WIDEST_SIDEBAR = 190
_TALLEST_SIDEBAR = 1.3  # times the height of the tiles beside it
_NARROWEST_TOP = 330  # beside the Play Board
_SQUARES = (72, 64, 56, 50, 46, 42, 39, 36, 34, 32, 31, 30, SMALLEST_SQUARE)
_SMALLEST_BOARD_SQUARE = 1.3 * INCH
_LARGEST_BOARD_SQUARE = 2 * INCH
_BOARD_TO_TILE = 2.7  # their squares, once there is room for both to grow

_Turns = Sequence[Sequence[Band]]  # each robot move's bands


class PosterPlan(NamedTuple):
    """Where each part goes. The title, the first steps and the 1st move are beside the board."""

    board_square: float
    top_width: float
    top_height: float
    first: Section
    later: Sequence[Section]
    game: StepColumns  # under the title
    robot: StepColumns
    robot_beside: Section | None  # if not, its steps follow the game's

    @property
    def height(self) -> float:
        return self.top_height + fsum(self.height_of(section) + GAP for section in self.later)

    @property
    def band_count(self) -> int:
        return sum(len(section.panels) for section in (self.first, *self.later))

    def height_of(self, section: Section) -> float:
        return max(section.height, self.robot.height if section is self.robot_beside else 0)


def plan_poster(edition: Edition) -> PosterPlan:
    """The plan with the biggest tiles.

    It sets the steps in small type only if it must, and gives up sorting tiles into bands last.
    """
    least = tile_size(edition, SMALLEST_SQUARE, edition.brain.tiles[:1])
    require(least.width * least.height * len(edition.brain.tiles) <= edition.width * edition.height)
    styles = (edition.theme.body, edition.theme.small)
    planners = [_Planner(edition, game, robot) for robot, game in product(styles, styles)]

    def in_largest_type(turns: _Turns) -> PosterPlan:
        smallest = planners[-1].best(turns)  # what small type cannot fit, none can
        larger = (partial(planner.best, turns) for planner in planners[:-1])
        return first_that_fits(*larger, lambda: smallest)

    return first_that_fits(*(partial(in_largest_type, turns) for turns in _groupings(edition)))


def _groupings(edition: Edition) -> Iterator[list[list[Band]]]:
    """The ways to band the tiles, best first: each leaves one more move's tiles unsorted."""
    turns = edition.brain.turns
    banded = [bands_of(tiles) for tiles in turns]
    yield banded
    for index in sorted(range(len(turns)), key=lambda index: len(turns[index])):
        if len(banded[index]) > 1:
            banded = [*banded[:index], [Band((), turns[index])], *banded[index + 1 :]]
            yield banded


class _Planner:
    def __init__(self, edition: Edition, game_style: Style, robot_style: Style) -> None:
        self._edition = edition
        self._game = cache(partial(game_steps, edition, game_style))
        self._robot = cache(partial(robot_steps, edition, robot_style))

    def best(self, turns: _Turns) -> PosterPlan:
        """The biggest tiles that fit, with the robot's steps beside a later move, or at the top."""
        choices = product(_SQUARES, [*range(1, len(turns)), None])
        return first_that_fits(*(partial(self._plan, turns, *choice) for choice in choices))

    def _plan(self, turns: _Turns, square: float, beside: int | None) -> PosterPlan:
        edition = self._edition
        board_square = max(_SMALLEST_BOARD_SQUARE, square * _BOARD_TO_TILE)
        board_square = min(board_square, _LARGEST_BOARD_SQUARE)
        board_width, board_height = panels.board_size(edition, board_square)
        top_width = edition.width - board_width - 2 * GAP
        require(top_width >= _NARROWEST_TOP)
        first = sections.arrange(edition, turns[0], square, top_width)
        later = [sections.arrange(edition, bands, square, edition.width) for bands in turns[1:]]
        game = self._game(top_width)
        top = panels.LOWEST_BANNER + GAP + game.height + GAP + first.height
        if beside:
            narrowed, robot = self._beside_steps(turns[beside], square)
            later[beside - 1] = narrowed
        else:
            narrowed, robot = None, self._robot(top_width)
            top += GAP + robot.height
        height = max(top, board_height)
        plan = PosterPlan(board_square, top_width, height, first, later, game, robot, narrowed)
        require(plan.height <= edition.height)
        return plan

    def _beside_steps(self, bands: Sequence[Band], square: float) -> tuple[Section, StepColumns]:
        """Narrows one move's tiles to make room for the robot's steps."""
        edition = self._edition
        most = sections.arrange(edition, bands, square, edition.width - _NARROWEST_SIDEBAR - GAP)
        sidebar = self._robot(min(edition.width - most.least_width - GAP, _WIDEST_SIDEBAR))
        require(sidebar.height <= most.height * _TALLEST_SIDEBAR)
        return most._replace(width=edition.width - sidebar.width - GAP), sidebar
