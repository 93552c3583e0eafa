"""The lab sheet's boards: the two openings, and every opening for a better training."""

from hexaprint.design import writing
from hexaprint.design.edition import Edition
from hexaprint.design.theme import bold
from hexaprint.documents.lab.sheet_words import SIDES, phrase
from hexaprint.figures.teaching import fitting_square, pictured_board
from hexaprint.game.board import Side
from hexaprint.page.boxes import MIDDLE, row, share, stack
from hexaprint.page.mirror import in_fixed_order
from hexaprint.page.shapes import Box, Part
from hexaprint.page.typeset import paragraph

# At regular size, in points.
_OPENING_HEIGHT = 60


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
        pictures.append(stack([picture, name.read_as(Part.CAPTION)], theme.space.snug, MIDDLE))
    return in_fixed_order(row(pictures, theme.space.broad))


def plan_boards(edition: Edition, width: float) -> Box:
    """Each opening, over a blank for how many training games are to start with it."""
    theme = edition.theme
    board = edition.brain.start.board
    steps = list(board.steps(Side.TRAINER))
    each = share(width, len(steps), theme.space.broad)
    square = fitting_square(edition, each, _OPENING_HEIGHT * theme.zoom)
    blank = writing.lines(edition, phrase(edition, "plan_games"), theme.small, each)
    places = [
        stack([pictured_board(edition, board, square, s), blank], align=MIDDLE) for s in steps
    ]
    return in_fixed_order(row(places, theme.space.broad))
