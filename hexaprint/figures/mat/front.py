"""The mat's first page: the Play Board, with the robot's name and what to do after a game."""

from math import fsum

from hexaprint.design import prose
from hexaprint.design.art import icons
from hexaprint.design.art.mascot import Pose, mascot_figure
from hexaprint.design.edition import Edition
from hexaprint.design.theme import GUTTER, SPACE, bold
from hexaprint.figures.mat.tile_pages import Arrangement, arrange
from hexaprint.figures.play_board import (
    is_small_board,
    largest_square,
    play_board,
    smallest_square,
)
from hexaprint.figures.teaching import flipped_move
from hexaprint.page.boxes import END, MIDDLE, row, spread, stack, within
from hexaprint.page.fit import first_that_fits, require, shrinking, with_each
from hexaprint.page.flow import column
from hexaprint.page.shapes import Box
from hexaprint.page.typeset import label, paragraph

_NARROWEST_PANEL = 146
_WIDEST_PANEL = 190
_PANEL_GAP = 9
_GAP = 7
_SQUARE_STEP = 6  # between the sizes that are tried
_ROOMY_TILES = 130  # height to leave for the 1st move once a small board's squares are big enough
_WRITING_ROOM = 26
_LARGEST_MASCOT = 130
_SMALLEST_MASCOT = 60


def front_above_tiles(edition: Edition, height: float) -> tuple[Box, Arrangement]:
    """The biggest board that fits beside its panel and leaves room for the 1st-move tiles."""
    width = edition.width - _NARROWEST_PANEL - _PANEL_GAP
    smallest = smallest_square(edition)
    require(not edition.theme.has_brief_strip)
    require(largest_square(edition, width, height) >= smallest)
    board_height = height - _ROOMY_TILES if is_small_board(edition) else height
    spare = max(0, largest_square(edition, width, board_height) - smallest)

    def with_squares_of(square: float) -> tuple[Box, Arrangement]:
        board = play_board(edition, square)
        front = spread([board, _side_panel(edition, board)], edition.width)
        tiles = arrange(edition, edition.brain.turns[0], height - front.height)
        require(len(tiles.pages) == 1)
        return front, tiles

    squares = shrinking(smallest + spare // _SQUARE_STEP * _SQUARE_STEP, smallest, _SQUARE_STEP)
    return first_that_fits(*with_each(with_squares_of, squares))


def _side_panel(edition: Edition, board: Box) -> Box:
    width = min(edition.width - board.width - _PANEL_GAP, _WIDEST_PANEL)
    parts = [_name_panel(edition, width), *front_advice(edition, width)]
    spare = board.height - fsum(part.height + GUTTER for part in parts)
    if spare >= _SMALLEST_MASCOT:
        parts.insert(0, mascot_figure(edition, min(spare, _LARGEST_MASCOT), Pose.WAVING))
    gap = max(_GAP, (board.height - fsum(part.height for part in parts)) / len(parts))
    panel = stack(parts, min(gap, 2 * GUTTER), MIDDLE)
    return within(panel, width, max(board.height, panel.height))


def front_advice(edition: Edition, width: float) -> list[Box]:
    """The front page's advice on mirror images and on what to do after a game."""
    pictures = {"flipped-move": lambda width: flipped_move(edition, width)}
    sections = [edition.text.section(f"mat.{name}") for name in ("mirrors", "after_game")]
    sections.append([edition.text.rich("strip.no_tile")])
    return [
        column(prose.blocks(edition, passages, edition.theme.body, width, pictures))
        for passages in sections
        if passages
    ]


def _name_panel(edition: Edition, width: float) -> Box:
    inside = width - 2 * SPACE.wide
    style = bold(edition.theme.body).aligned(MIDDLE)
    greeting = paragraph(edition.text.say("mat.name"), style, inside)
    return prose.panel(edition, stack([greeting, icons.writing_line(inside)], _WRITING_ROOM))


def front_alone(edition: Edition, room: float) -> Box:
    """The robot's name and the Play Board, for a first page that has no tiles."""
    greeting = label(edition.text.say("mat.name"), edition.theme.heading).tagged("P")
    line = icons.writing_line(edition.width - greeting.width - _GAP)
    name = row([greeting, line], _GAP, END)
    name = within(name, edition.width, name.height + GUTTER, y=END)
    room -= name.height + GUTTER
    advice = fsum(
        box.height + edition.theme.space.loose for box in front_advice(edition, edition.width)
    )
    square = largest_square(edition, edition.width, room - advice)
    if edition.theme.has_brief_strip or square < smallest_square(edition):  # advice goes overleaf
        square = largest_square(edition, edition.width, room)
    return stack([name, play_board(edition, square)], GUTTER, MIDDLE)
