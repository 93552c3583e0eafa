"""The board that the pawns stand on."""

from collections.abc import Sequence

from hexaprint.design.edition import Edition
from hexaprint.design.theme import INCH, RADIUS, SPACE, bold
from hexaprint.figures.alt_text import square_name
from hexaprint.figures.board import grid
from hexaprint.page.boxes import MIDDLE, framed, padded, stack
from hexaprint.page.fit import first_that_fits, with_each
from hexaprint.page.mirror import fixed
from hexaprint.page.shapes import BLACK, WHITE, Box, Node, Shape, line
from hexaprint.page.typeset import paragraph

BORDER = 2.0
_SMALL_BOARD_SQUARE = 1.75 * INCH
_BIG_BOARD_SQUARE = 1.2 * INCH
_WORDS_WIDTH = 7  # times the type size
_CHEVRON_SIZE = (22, 9)
_POINTING_DOWN = line((1, 1), (11, 8), (21, 1))
_POINTING_UP = line((1, 8), (11, 1), (21, 8))


def is_small_board(edition: Edition) -> bool:
    return max(edition.rules.rows, edition.rules.columns) <= 3


def smallest_square(edition: Edition) -> float:
    return _SMALL_BOARD_SQUARE if is_small_board(edition) else _BIG_BOARD_SQUARE


def largest_square(edition: Edition, width: float, height: float) -> float:
    return min((width - BORDER) / edition.rules.columns, (height - BORDER) / edition.rules.rows)


def play_board(edition: Edition, square: float, barred: Sequence[int] = ()) -> Box:
    """The Play Board. `barred` lists the squares of any pawns that may not open."""
    rows, columns = edition.rules.rows, edition.rules.columns
    base = grid(edition.palette, rows, columns, square, BORDER)
    marks = {
        0: _start_mark(edition, "mat.robot_start", square, moves_down=True),
        rows - 1: _start_mark(edition, "mat.trainer_start", square, moves_down=False),
    }
    ink: list[Node] = [base]
    for row, mark in marks.items():
        y = (row + MIDDLE) * square
        ink += (mark.centered_on((column + MIDDLE) * square, y) for column in range(columns))
    alt = [edition.text.say("alt.play_board")]
    for index in barred:
        row, column = divmod(index, columns)
        ink.append(_barred_note(edition, square, row, column))
        place = square_name(edition, index, columns)
        alt.append(edition.text.say("matchboxes.no_opening_alt", square=place))
    board = padded(fixed(Box(base.width, base.height, ink)), BORDER / 2, BORDER / 2)
    return board.tagged("Figure", " ".join(alt))


def _barred_note(edition: Edition, square: float, row: int, column: int) -> Box:
    """A note that this pawn may not open, at the board's edge, where the pawn won't hide it."""
    style = bold(edition.theme.body).aligned(MIDDLE)
    width = square - 2 * (SPACE.wide + SPACE.tight)
    words = paragraph(edition.text.say("matchboxes.no_opening"), style, width, None)
    note = framed(padded(words, SPACE.tight, SPACE.tight), WHITE, BLACK, RADIUS)
    top = SPACE.wide if row == 0 else (row + 1) * square - SPACE.wide - note.height
    return note.at(column * square + SPACE.wide, top)


def _start_mark(edition: Edition, key: str, square: float, *, moves_down: bool) -> Box:
    """The words and chevron on a home square. Nothing in it could pass for a pawn."""
    style = edition.theme.accented(edition.theme.body).aligned(MIDDLE)
    path = _POINTING_DOWN if moves_down else _POINTING_UP
    chevron = Box(*_CHEVRON_SIZE, [Shape(path, stroke=style.color, weight=BORDER)])

    def with_words(size: float) -> Box:
        width = min(square - SPACE.snug, size * _WORDS_WIDTH)
        words = paragraph(edition.text.say(key), style._replace(size=size), width, None)
        return stack([words, chevron] if moves_down else [chevron, words], SPACE.snug, MIDDLE)

    # A big board's squares may be too small for a long word in large print.
    return first_that_fits(
        *with_each(with_words, (style.size, edition.theme.small.size)), lambda: chevron
    )
