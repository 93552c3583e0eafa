"""One matchbox label."""

from typing import NamedTuple

from hexaprint.design.edition import Edition
from hexaprint.design.theme import CUT_LINE, MILLIMETRE
from hexaprint.figures.board import draw_board
from hexaprint.figures.tile import describe_tile, lettered_board
from hexaprint.game.board import Board
from hexaprint.game.brain import Tile
from hexaprint.page.boxes import MIDDLE, DoesNotFitError, row, stack, within
from hexaprint.page.shapes import BLACK, Box, Node, Shape, circle, line, rectangle
from hexaprint.page.typeset import Style, label

WIDTH = 50 * MILLIMETRE
HEIGHT = 34 * MILLIMETRE
CUT_MARK = 7
_EDGE = 4.5
_GAP = 3.5
_LEGEND = 43
_LARGEST_SQUARE = 28
_SMALLEST_SQUARE = 21.3
_THUMBNAIL_SQUARE = 8.5


class Bead(NamedTuple):
    name: str  # its key under [colours]
    colour: str


# Okabe and Ito's set for colour-blind readers, the least alike first. The red is Paul Tol's, since
# their vermilion would be called orange.
BEADS = {
    "A": Bead("blue", "#0072b2"),
    "B": Bead("yellow", "#f0e442"),
    "C": Bead("red", "#cc3311"),
    "D": Bead("black", "#000000"),
    "E": Bead("green", "#009e73"),
    "F": Bead("pink", "#cc79a7"),
    "G": Bead("light_blue", "#56b4e9"),
    "H": Bead("orange", "#e69f00"),
}


def bead(letter: str, size: float) -> Box:
    return Box(
        size, size, [Shape(circle(size / 2, size / 2, size / 2 - 0.5), BEADS[letter].colour, BLACK)]
    )


def bead_name(edition: Edition, letter: str) -> str:
    return edition.text.say(f"colours.{BEADS[letter].name}")


def _too_small(edition: Edition, problem: str) -> DoesNotFitError:
    rules = edition.rules
    return DoesNotFitError(
        f"No matchboxes for a {rules.rows}x{rules.columns} board: {problem} on a 50 x 34 mm label. "
        "Use a smaller board, or the Brain Mat."
    )


def label_square(edition: Edition) -> float:
    across = (WIDTH - 2 * _EDGE - _GAP - _LEGEND) / edition.rules.columns
    square = min(_LARGEST_SQUARE, across, (HEIGHT - 2 * _EDGE) / edition.rules.rows)
    if square < _SMALLEST_SQUARE:
        raise _too_small(edition, "its squares would be too small to read")
    return square


def matchbox_label(edition: Edition, box: Tile) -> Box:
    square = label_square(edition)
    board = lettered_board(box, square, Style(square * 0.315, bold=True), colour=BLACK)
    board = board.at(_EDGE, (HEIGHT - board.height) / 2)
    left = _EDGE + board.width + _GAP
    try:
        side = within(_legend(edition, box), WIDTH - left - 2, HEIGHT - board.y - 3, 0, 0)
    except DoesNotFitError:
        raise _too_small(edition, f"the beads of box {box.code} would not fit beside it") from None
    ink: list[Node] = [*_cut_marks(), board, side.at(left, board.y)]
    beads = [f"{move.letter} {bead_name(edition, move.letter)}" for move in box.moves]
    alt = f"{describe_tile(edition, box)} {edition.text.say('alt.beads', beads=beads)}"
    return Box(WIDTH, HEIGHT, ink).tagged("Figure", alt)


def _legend(edition: Edition, box: Tile) -> Box:
    folded = edition.rules.mirrors == "folded"
    pitch = 9.2 if folded or edition.brain.most_moves > 4 else 13
    lines = [
        row(
            [
                within(label(move.letter, Style(8.5, bold=True)), 6.6, pitch),
                bead(move.letter, 7.5),
                label(bead_name(edition, move.letter), Style(7.5)),
            ],
            1.3,
            MIDDLE,
        )
        for move in box.moves
    ]
    parts = [label(box.code, Style(12, bold=True)), stack(lines)]
    if folded:
        parts.append(draw_board(Board.parse(box.board).mirrored(), _THUMBNAIL_SQUARE))
    return stack(parts, 3)


def _cut_marks() -> list[Node]:
    marks = [
        line((x + dx * 2, y), (x + dx * CUT_MARK, y))
        + line((x, y + dy * 2), (x, y + dy * CUT_MARK))
        for x, dx in ((0, -1), (WIDTH, 1))
        for y, dy in ((0, -1), (HEIGHT, 1))
    ]
    outline = Shape(rectangle(0, 0, WIDTH, HEIGHT), stroke=BLACK, dash=CUT_LINE)
    return [outline, Shape(sum(marks, ()), stroke=BLACK)]
