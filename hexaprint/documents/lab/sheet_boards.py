"""The lab sheet's boards: the two openings, and a board for each game of a better training."""

from hexaprint.base.grouping import even_chunks
from hexaprint.design.edition import Edition
from hexaprint.design.theme import bold
from hexaprint.documents.lab.sheet_words import SIDES, phrase
from hexaprint.figures.board import draw_board
from hexaprint.figures.teaching import fitting_square, pictured_board
from hexaprint.game.board import Side
from hexaprint.page.boxes import MIDDLE, row, share, spread, stack
from hexaprint.page.mirror import in_fixed_order
from hexaprint.page.shapes import Box
from hexaprint.page.typeset import label, paragraph
from hexaprint.simulation.bias import TRAINING_GAMES

# At regular size, in points.
_OPENING_HEIGHT = 60
_PLAN_HEIGHT = 45


def openings(edition: Edition, width: float) -> Box:
    """The Trainer's left opening and the right one, each over its name."""
    theme = edition.theme
    board = edition.brain.start.board
    left, *_, right = board.steps(Side.TRAINER)
    each = share(width, len(SIDES), theme.space.broad)
    square = fitting_square(edition, each, _OPENING_HEIGHT * theme.zoom)
    pictures = []
    for side, step in zip(SIDES, (left, right), strict=True):
        picture = pictured_board(edition, board, square, step)
        name = paragraph(phrase(edition, side), bold(theme.body).aligned(MIDDLE), each)
        pictures.append(stack([picture, name], theme.space.snug, MIDDLE))
    return in_fixed_order(row(pictures, theme.space.broad))


def plan_boards(edition: Edition, width: float) -> Box:
    """A numbered starting board for each training game."""
    theme = edition.theme
    across = min(TRAINING_GAMES, theme.small_boards_across)
    each = share(width, across, theme.space.normal)
    square = fitting_square(edition, each, _PLAN_HEIGHT * theme.zoom)
    board = draw_board(edition.palette, edition.brain.start.board, square)
    games = []
    for number in range(1, TRAINING_GAMES + 1):
        picture = stack([label(str(number), bold(theme.small)), board], theme.space.tight, MIDDLE)
        games.append(picture.tagged("Figure", phrase(edition, "alt_plan", number=number)))
    return stack([spread(line, width) for line in even_chunks(games, across)], theme.space.broad)
