"""The board that the pawns stand on."""

from hexaprint.design.edition import Edition
from hexaprint.design.theme import ACCENT, INCH, bold
from hexaprint.figures.board import grid
from hexaprint.page.boxes import MIDDLE, DoesNotFitError, stack
from hexaprint.page.shapes import Box, Node, Shape, line
from hexaprint.page.typeset import paragraph

_WEIGHT = 2.0


def smallest_square(edition: Edition) -> float:
    return INCH * (1.75 if max(edition.rules.rows, edition.rules.columns) == 3 else 1.2)


def largest_square(edition: Edition, width: float, height: float) -> float:
    return min((width - _WEIGHT) / edition.rules.columns, (height - _WEIGHT) / edition.rules.rows)


def play_board(edition: Edition, square: float) -> Box:
    rows, columns = edition.rules.rows, edition.rules.columns
    base = grid(rows, columns, square, _WEIGHT)
    ink: list[Node] = [base]
    for key, row, forward in (("mat.robot_start", 0, 1), ("mat.trainer_start", rows - 1, -1)):
        mark = _start_mark(edition, edition.text.say(key), square, forward)
        ink += (mark.centred_on((c + 0.5) * square, (row + 0.5) * square) for c in range(columns))
    board = Box(base.width, base.height, ink).at(_WEIGHT / 2, _WEIGHT / 2)
    outer = Box(base.width + _WEIGHT, base.height + _WEIGHT, [board])
    return outer.tagged("Figure", edition.text.say("alt.play_board"))


def _start_mark(edition: Edition, words: str, square: float, forward: int) -> Box:
    """Words and a chevron, and nothing round or solid that could pass for a pawn."""
    style = bold(edition.theme.body, ACCENT).aligned(MIDDLE)
    low, high = (1, 8)[::forward]
    chevron = Box(22, 9, [Shape(line((1, low), (11, high), (21, low)), stroke=ACCENT, weight=2)])
    try:
        text = paragraph(words, style, min(square - 8, style.size * 7), None)
    except DoesNotFitError:  # a long word in large print, on a big board's small squares
        return chevron
    return stack([text, chevron][::forward], 4, MIDDLE)
