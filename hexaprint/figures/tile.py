"""One tile of the mat: its code, its board, and a box for each lettered move."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from hexaprint.design import icons
from hexaprint.design.edition import Edition
from hexaprint.design.theme import Palette
from hexaprint.figures.board import draw_board, letter_centres
from hexaprint.game.board import Board, Side, Step
from hexaprint.game.brain import Move, Tile, step_of
from hexaprint.page.boxes import MIDDLE, even_chunks, how_many_fit, row
from hexaprint.page.shapes import Box, Node, Point
from hexaprint.page.typeset import Style, label

# At a scale of 1, in points.
_LETTER = 10
_CODE = 11
_HEADING = 12.5
_BOX = 14
_BOX_PITCH = 19
_TIGHT_BOX_PITCH = 16.8
_LETTER_ROOM = 14
_TWIN_ROOM = 10.5
_COLUMN_GAP = 7
_THUMBNAIL_SQUARE = 11
_THUMBNAIL_GAP = 5

BoxDrawing = Callable[[Move, float], Box]


class TileSize(NamedTuple):
    square: float
    scale: float
    width: float
    height: float
    boxes_down: int
    box_column: float
    box_pitch: float
    thumbnail_x: float  # from the board's right edge


def tile_size(edition: Edition, square: float, most_moves: int) -> TileSize:
    rules = edition.rules
    scale = edition.theme.zoom if edition.theme.large else min(max(square / 35, 1), 1.5)
    board_width = rules.columns * square
    board_height = rules.rows * square
    fit = how_many_fit(board_height, _BOX * scale, (_TIGHT_BOX_PITCH - _BOX) * scale)
    down = len(even_chunks(range(most_moves), fit)[0])
    pitch = min(_BOX_PITCH * scale, (board_height - _BOX * scale) / max(down - 1, 1))
    twin_room = _TWIN_ROOM if rules.mirrors == "linked" else 0
    column = (_LETTER_ROOM + _BOX + twin_room) * scale
    if down < most_moves:  # each column of boxes then needs clear space after it
        column += _COLUMN_GAP * scale
    side = column * ceil(most_moves / down)
    thumbnail_x = 0.0
    if rules.mirrors == "folded":
        thumbnail = (rules.columns * _THUMBNAIL_SQUARE + _THUMBNAIL_GAP) * scale
        above = (board_height - rules.rows * _THUMBNAIL_SQUARE * scale) / most_moves
        if above >= _TIGHT_BOX_PITCH * scale:  # under the boxes, it is plainly this tile's
            side = max(side, thumbnail)
            pitch = min(pitch, above)
            thumbnail_x = _THUMBNAIL_GAP * scale
        else:
            thumbnail_x = side + _THUMBNAIL_GAP * scale
            side += thumbnail
        if not edition.theme.large:  # keep it nearer its own board than the next one
            side += _COLUMN_GAP * scale
    width, height = board_width + side, board_height + _HEADING * scale
    return TileSize(square, scale, width, height, down, column, pitch, thumbnail_x)


def empty_box(move: Move, size: float) -> Box:
    return icons.tick_box(size)


def crossing_off(palette: Palette, moves: Sequence[Move]) -> BoxDrawing:
    def box(move: Move, size: float) -> Box:
        return icons.crossed_box(palette, size) if move in moves else icons.tick_box(size)

    return box


def draw_tile(edition: Edition, tile: Tile, size: TileSize, box: BoxDrawing = empty_box) -> Box:
    scale = size.scale
    mirrors = edition.rules.mirrors
    letters = Style(_LETTER * scale, bold=True)
    top = _HEADING * scale
    board = lettered_board(edition.palette, tile, size.square, letters)
    ink: list[Node] = [label(tile.code, Style(_CODE * scale, bold=True)).at(0, scale)]
    twin = edition.brain.twin(tile) if mirrors == "linked" else None
    if twin:
        sign = row([icons.mirror_sign(8 * scale), label(twin.code, Style(letters.size))], 2, MIDDLE)
        ink.append(sign.at(board.width - sign.width, 1.4 * scale))
    ink.append(board.at(0, top))
    for index, move in enumerate(tile.moves):
        across, down = divmod(index, size.boxes_down)
        x = board.width + across * size.box_column + _LETTER_ROOM * scale
        y = top + down * size.box_pitch + _BOX * scale / 2
        ink.append(label(move.letter, letters).centred_on(x - 6 * scale, y))
        ink.append(box(move, _BOX * scale).at(x, y - _BOX * scale / 2))
        if twin:
            twin_letter = label(twin.letters[index], Style(letters.size))
            ink.append(twin_letter.centred_on(x + (_BOX + 6) * scale, y))
    if mirrors == "folded":
        thumbnail = draw_board(
            edition.palette, Board.parse(tile.board).mirrored(), _THUMBNAIL_SQUARE * scale
        )
        ink.append(thumbnail.at(board.width + size.thumbnail_x, size.height - thumbnail.height))
    return Box(size.width, size.height, ink).tagged("Figure", describe_tile(edition, tile))


def lettered_board(
    palette: Palette, tile: Tile, square: float, letters: Style, colour: str | None = None
) -> Box:
    return draw_board(palette, Board.parse(tile.board), square, _arrows(tile), letters, colour)


def arrow_letters(tile: Tile, size: TileSize) -> tuple[dict[str, Point], float]:
    """Where in a drawn tile each arrow's letter is centred, and the letters' type size."""
    top = _HEADING * size.scale
    centres = letter_centres(Board.parse(tile.board), size.square, _arrows(tile))
    return {letter: (x, top + y) for letter, (x, y) in centres.items()}, _LETTER * size.scale


def _arrows(tile: Tile) -> dict[Step, str]:
    return {step_of(move): move.letter for move in tile.moves}


def describe_tile(edition: Edition, tile: Tile) -> str:
    say = edition.text.say
    board = Board.parse(tile.board)
    moves = [
        say(
            "alt.move",
            letter=move.letter,
            origin=_square(edition, move.origin),
            target=_square(edition, move.target),
        )
        for move in tile.moves
    ]
    parts = [say("alt.tile", code=tile.code), describe_board(edition, board), *moves]
    if edition.rules.mirrors == "linked":
        parts.append(say("alt.twin", code=edition.brain.twin(tile).code))
    return " ".join(parts)


def describe_board(edition: Edition, board: Board) -> str:
    def squares(indexes: Sequence[int]) -> str:
        return "; ".join(_square(edition, index) for index in indexes)

    robots, trainers = board.pawns(Side.ROBOT), board.pawns(Side.TRAINER)
    return edition.text.say("alt.board", robots=squares(robots), trainers=squares(trainers))


@lru_cache(maxsize=64)
def _square(edition: Edition, index: int) -> str:
    row, column = divmod(index, edition.rules.columns)
    return edition.text.say("alt.square", row=row + 1, column=column + 1)
