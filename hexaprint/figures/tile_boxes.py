"""The right-hand side of a tile: its code, and a letter and a box for each move."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from hexaprint.base.grouping import even_chunks
from hexaprint.design.art import icons
from hexaprint.design.theme import Palette, bold
from hexaprint.game.brain import Move
from hexaprint.page.boxes import how_many_fit
from hexaprint.page.mirror import fixed
from hexaprint.page.shapes import BLACK, WHITE, Box, Node, Point, Shape, line, rectangle
from hexaprint.page.typeset import Style, label

BoxDrawing = Callable[[Move, float], Box]

# At a scale of 1, in points.
LETTER = 10
CODE_ROW = 16
_BOX_GAP = 2  # at least, between one box and the next below
_TWIN_ROOM = 8.5


class TileForm(NamedTuple):
    """The measures of one form of tile, in points at a scale of 1. The defaults are the mat's."""

    letter: float = LETTER
    code: float = 11
    code_row: float = CODE_ROW
    code_padding: float = 3
    box: float = 14
    padding: float = 3  # over and under the boxes
    widest_pitch: float = 19
    letter_room: float = 16  # to the left of a box
    letter_offset: float = 13.5  # from the middle of its box
    right_padding: float = 5
    frame_radius: float = 3.5
    frame_weight: float = 1.3


FULL = TileForm()
# The least that the print standards allow, so that one page holds every tile.
COMPACT = TileForm(
    letter=9,
    code=9,
    code_row=13,
    code_padding=2.6,
    box=10,
    padding=3.4,
    widest_pitch=14,
    letter_room=12,
    letter_offset=10.6,
    right_padding=3.6,
    frame_radius=2.5,
    frame_weight=1,
)


class Panel(NamedTuple):
    """The measures of a tile's right-hand side."""

    scale: float
    width: float
    height: float
    down: int  # boxes in a column
    column_width: float
    pitch: float
    form: TileForm

    def box_center(self, index: int) -> Point:
        form = self.form
        across, down = divmod(index, self.down)
        x = across * self.column_width + (form.letter_room + form.box / 2) * self.scale
        return x, (form.code_row + form.padding + form.box / 2) * self.scale + down * self.pitch


def one_column_height(scale: float, moves: int) -> float:
    pitch = FULL.box + _BOX_GAP
    return (FULL.code_row + 2 * FULL.padding + FULL.box + (moves - 1) * pitch) * scale


def panel_for(
    scale: float,
    moves: int,
    height: float,
    longest_code: str,
    *,
    twins: bool,
    form: TileForm = FULL,
) -> Panel:
    """Measures a panel for so many moves, in as many columns as this height needs."""
    room = height - (form.code_row + 2 * form.padding) * scale
    most_down = how_many_fit(room, form.box * scale, _BOX_GAP * scale)
    down = len(even_chunks(range(moves), most_down)[0])
    pitch = min(form.widest_pitch * scale, (room - form.box * scale) / max(down - 1, 1))
    twin_room = _TWIN_ROOM if twins else 0
    column_width = (form.letter_room + form.box + twin_room + form.right_padding) * scale
    code_width = _code(longest_code, form.code * scale).width + 2 * form.code_padding * scale
    width = max(column_width * ceil(moves / down), code_width)
    return Panel(scale, width, height, down, column_width, pitch, form)


def empty_box(move: Move, size: float) -> Box:
    return icons.tick_box(size)


def crossing_off(palette: Palette, moves: Sequence[Move]) -> BoxDrawing:
    """A way to draw boxes, in which those of these moves have an X."""

    def box(move: Move, size: float) -> Box:
        return icons.crossed_box(palette, size) if move in moves else icons.tick_box(size)

    return box


def draw_panel(
    panel: Panel,
    code: str,
    moves: Sequence[Move],
    box: BoxDrawing,
    twin_letters: Mapping[Move, str] | None = None,
) -> Box:
    scale = panel.scale
    form = panel.form
    letters = Style(form.letter * scale)
    code_row = form.code_row * scale
    ink: list[Node] = [
        _code(code, form.code * scale).centered_on(panel.width / 2, code_row / 2),
        rule((0, code_row), (panel.width, code_row)),
    ]
    offset = form.letter_offset * scale
    for index, move in enumerate(moves):
        x, y = panel.box_center(index)
        ink.append(label(move.letter, bold(letters)).centered_on(x - offset, y))
        ink.append(box(move, form.box * scale).centered_on(x, y))
        if twin_letters:
            ink.append(label(twin_letters[move], letters).centered_on(x + offset, y))
    return Box(panel.width, panel.height, ink)


def panel_alone(
    scale: float, code: str, moves: Sequence[Move], box: BoxDrawing
) -> tuple[Box, Panel]:
    """A framed panel with no board, as if cut from its tile, and its measures."""
    panel = panel_for(scale, len(moves), one_column_height(scale, len(moves)), code, twins=False)
    return in_frame(draw_panel(panel, code, moves, box), scale), panel


def in_frame(content: Box, scale: float, form: TileForm = FULL) -> Box:
    paper, frame = _frame(
        content.width, content.height, form.frame_radius * scale, form.frame_weight
    )
    return fixed(Box(content.width, content.height, [paper, content, frame]))


@lru_cache(maxsize=64)
def rule(start: Point, end: Point) -> Shape:
    return Shape(line(start, end), stroke=BLACK)


@lru_cache(maxsize=64)
def _frame(width: float, height: float, radius: float, weight: float) -> tuple[Shape, Shape]:
    outline = rectangle(0, 0, width, height, radius)
    return Shape(outline, WHITE), Shape(outline, stroke=BLACK, weight=weight)


def _code(code: str, size: float) -> Box:
    return label(code, Style(size, bold=True))
