"""One matchbox label."""

from functools import partial
from string import ascii_uppercase

from hexaprint.base.remark import remark
from hexaprint.design.edition import Edition
from hexaprint.design.theme import CUT_LINE, MILLIMETER, SPACE, Bead
from hexaprint.figures.alt_text import describe_tile
from hexaprint.figures.board import draw_board, lettered_board
from hexaprint.figures.tile import arrows_of
from hexaprint.figures.tile_boxes import in_frame
from hexaprint.game.board import Board
from hexaprint.game.brain import Tile
from hexaprint.page.boxes import MIDDLE, START, row, stack, within
from hexaprint.page.fit import first_that_fits, refusal, require
from hexaprint.page.mirror import fixed
from hexaprint.page.shapes import BLACK, WHITE, Box, Node, Shape, circle, joined, line, rectangle
from hexaprint.page.typeset import Style, label

WIDTH = 50 * MILLIMETER
HEIGHT = 34 * MILLIMETER
CUT_MARK = 7

_EDGE = 4.5
_BOARD_GAP = 3.5
_LARGEST_SQUARE = 28
_SMALLEST_SQUARE = 21.3
_THUMBNAIL_SQUARE = 8.5
_ARROW_LETTER = 0.315  # of a square
_ARROW_EDGES = 1.4  # both together
_CODE = Style(12, bold=True)
# The list of beads beside the board.
_LEGEND_WIDTH = 43
_LETTER = Style(8.5, bold=True)
_LETTER_WIDTH = 6.6
_BEAD = 7.5
_BEAD_NAME = Style(7.5)
_BEAD_GAP = 1.3
_ROOMY_PITCH = 13
_TIGHT_PITCH = 9.2
_MOST_ROOMY_LINES = 4


def bead(edition: Edition, letter: str, size: float) -> Box:
    outline = circle(size / 2, size / 2, (size - SPACE.hair) / 2)
    return Box(size, size, [Shape(outline, _bead_for(edition, letter).color, BLACK)])


def bead_name(edition: Edition, letter: str) -> str:
    return edition.text.say(f"colours.{_bead_for(edition, letter).name}")


def _bead_for(edition: Edition, letter: str) -> Bead:
    return edition.palette.beads[ascii_uppercase.index(letter)]


def _too_small(edition: Edition, problem: str) -> str:
    return remark(
        "documents.matchboxes",
        "No matchboxes for a {rows}x{columns} board: {problem} on a 50 x 34 mm label. "
        "Use a smaller board, or the Brain Mat.",
        rows=edition.rules.rows,
        columns=edition.rules.columns,
        problem=problem,
    )


def _square(edition: Edition) -> float:
    across = (WIDTH - 2 * _EDGE - _BOARD_GAP - _LEGEND_WIDTH) / edition.rules.columns
    down = (HEIGHT - 2 * _EDGE) / edition.rules.rows
    square = min(_LARGEST_SQUARE, across, down)
    require(
        square >= _SMALLEST_SQUARE, _too_small(edition, "its squares would be too small to read")
    )
    return square


def matchbox_label(edition: Edition, box: Tile) -> Box:
    board = _board(edition, box)
    board = board.at(_EDGE, (HEIGHT - board.height) / 2)
    left = _EDGE + board.width + _BOARD_GAP
    width, height = WIDTH - left - SPACE.fine, HEIGHT - board.y - SPACE.tight
    side = first_that_fits(
        partial(within, _legend(edition, box), width, height, START, START),
        refusal(_too_small(edition, f"the beads of box {box.code} would not fit beside it")),
    )
    ink: list[Node] = [*_cut_marks(), board, side.at(left, board.y)]
    beads = [f"{move.letter} {bead_name(edition, move.letter)}" for move in box.moves]
    alt = f"{describe_tile(edition, box)} {edition.text.say('alt.beads', beads=beads)}"
    return fixed(Box(WIDTH, HEIGHT, ink)).tagged("Figure", alt)


def _board(edition: Edition, box: Tile) -> Box:
    square = _square(edition)
    letters = Style(square * _ARROW_LETTER, bold=True)
    beads = {move.letter: _bead_for(edition, move.letter).color for move in box.moves}
    colors = {letter: color for letter, color in beads.items() if color != WHITE}
    pawns = Board.parse(box.board)
    board = lettered_board(edition.palette, pawns, square, arrows_of(box), letters, colors)
    return in_frame(_edged(board, set(colors.values()) - {BLACK}), scale=1)


def _edged(picture: Box, colors: set[str]) -> Box:
    """Gives a black edge to what is in these colors, so that a copier cannot lose it."""
    ink: list[Node] = []
    for node in picture.children:
        if isinstance(node, Box):
            ink.append(_edged(node, colors))
        elif isinstance(node, Shape) and {node.fill, node.stroke} & colors:
            ink += _edged_shape(node)
        else:
            ink.append(node)
    return picture._replace(children=ink)


def _edged_shape(shape: Shape) -> list[Shape]:
    if shape.fill:
        return [Shape(shape.path, BLACK, BLACK, _ARROW_EDGES), shape]
    return [shape._replace(stroke=BLACK, weight=shape.weight + _ARROW_EDGES), shape]


def _legend(edition: Edition, box: Tile) -> Box:
    folded = edition.rules.mirrors == "folded"
    crowded = folded or edition.brain.most_moves > _MOST_ROOMY_LINES
    pitch = _TIGHT_PITCH if crowded else _ROOMY_PITCH
    lines = [_bead_line(edition, move.letter, pitch) for move in box.moves]
    parts = [label(box.code, _CODE), stack(lines)]
    if folded:
        mirrored = Board.parse(box.board).mirrored()
        parts.append(draw_board(edition.palette, mirrored, _THUMBNAIL_SQUARE))
    return stack(parts, SPACE.tight)


def _bead_line(edition: Edition, letter: str, height: float) -> Box:
    parts = [
        within(label(letter, _LETTER), _LETTER_WIDTH, height),
        bead(edition, letter, _BEAD),
        label(bead_name(edition, letter), _BEAD_NAME),
    ]
    return row(parts, _BEAD_GAP, MIDDLE)


def _cut_marks() -> list[Node]:
    marks = [
        line((x + outward_x * SPACE.fine, y), (x + outward_x * CUT_MARK, y))
        + line((x, y + outward_y * SPACE.fine), (x, y + outward_y * CUT_MARK))
        for x, outward_x in ((0, -1), (WIDTH, 1))
        for y, outward_y in ((0, -1), (HEIGHT, 1))
    ]
    outline = Shape(rectangle(0, 0, WIDTH, HEIGHT), stroke=BLACK, dash=CUT_LINE)
    return [outline, Shape(joined(marks), stroke=BLACK)]
