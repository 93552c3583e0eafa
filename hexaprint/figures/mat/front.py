"""The mat's first page: the Play Board, with the robot's name and the die table."""

from hexaprint.design import icons, prose
from hexaprint.design.edition import Edition
from hexaprint.design.mascot import mascot
from hexaprint.design.theme import GUTTER, bold
from hexaprint.figures.die_table import die_table
from hexaprint.figures.mat.tile_pages import Arrangement, arrange
from hexaprint.figures.play_board import largest_square, play_board, smallest_square
from hexaprint.page.boxes import END, MIDDLE, row, spread, stack, within
from hexaprint.page.shapes import Box
from hexaprint.page.typeset import label, paragraph

_SIDE_PANEL = 146
_WIDEST_SIDE_PANEL = 190
_SIDE_GAP = 9
_GAP = 7
_STEP = 6
_ROOMY_TILES = 250  # height to leave for the 1st move once a small board's squares are big enough
_MASCOT = 130
_SMALLEST_MASCOT = 60


def front_above_tiles(edition: Edition, height: float) -> tuple[Box, Arrangement] | None:
    """The biggest board that fits beside its panel and leaves room for the 1st-move tiles."""
    width = edition.width - _SIDE_PANEL - _SIDE_GAP
    smallest = smallest_square(edition)
    if edition.theme.large or largest_square(edition, width, height) < smallest:
        return None
    is_small = max(edition.rules.rows, edition.rules.columns) == 3
    spare = largest_square(edition, width, height - _ROOMY_TILES * is_small) - smallest
    for steps in range(max(0, int(spare // _STEP)), -1, -1):
        board = play_board(edition, smallest + steps * _STEP)
        front = spread([board, _side_panel(edition, board)], edition.width)
        tiles = arrange(edition, edition.brain.turns[0], height - front.height)
        if tiles and len(tiles.pages) == 1:
            return front, tiles
    return None


def _side_panel(edition: Edition, board: Box) -> Box:
    say = edition.text.say
    theme = edition.theme
    height = board.height
    width = min(edition.width - board.width - _SIDE_GAP, _WIDEST_SIDE_PANEL)
    greeting = paragraph(say("mat.name"), bold(theme.body).aligned(MIDDLE), width - 12)
    name = prose.panel(stack([greeting, icons.writing_line(width - 12)], 26))
    title = prose.heading(edition, say("die.title"), width).box
    parts = [name, stack([title, die_table(edition, width)], 4)]
    spare = height - sum(part.height + GUTTER for part in parts)
    if spare >= _SMALLEST_MASCOT:
        parts.insert(0, mascot(min(spare, _MASCOT)).tagged("Figure", say("alt.mascot")))
    gap = max(_GAP, (height - sum(part.height for part in parts)) / len(parts))
    panel = stack(parts, min(gap, 2 * GUTTER), MIDDLE)
    return within(panel, width, max(height, panel.height))


def front_alone(edition: Edition, room: float) -> Box:
    greeting = label(edition.text.say("mat.name"), bold(edition.theme.heading)).tagged("P")
    line = icons.writing_line(edition.width - greeting.width - _GAP)
    name = row([greeting, line], _GAP, END)
    name = within(name, edition.width, name.height + GUTTER, y=END)
    square = largest_square(edition, edition.width, room - name.height - GUTTER)
    return stack([name, play_board(edition, square)], GUTTER, MIDDLE)
