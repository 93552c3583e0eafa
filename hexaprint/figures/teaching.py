"""The teaching pictures. Every board in them comes from a legal game."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from hexaprint.design.edition import Edition
from hexaprint.design.prose import Pictures, column_width, rich
from hexaprint.design.theme import SPACE, bold
from hexaprint.figures.board import centre, draw_board
from hexaprint.figures.die_table import die_table
from hexaprint.figures.tile import TileSize, crossing_off, describe_board, draw_tile, tile_size
from hexaprint.game.board import EMPTY, Board, Side, Step
from hexaprint.game.brain import Move, Tile, move_code
from hexaprint.game.example import sample_move
from hexaprint.game.graph import Ending, Position, ending_of
from hexaprint.page.boxes import MIDDLE, row, share, stack
from hexaprint.page.shapes import Box, Shape, line
from hexaprint.page.typeset import Style, label, paragraph

_BOARDS_ACROSS = 3
_SMALLEST_SQUARE = 13
_TILE_SQUARE = 30
_MOST_EXPLAINED_ROWS = 4
_WIDEST_TILE_BESIDE_WORDS = 0.6  # of the column
# The bar between two pawns that block each other, as shares of a square.
_BAR_REACH = 0.34
_BAR_WEIGHT = 1 / 5.5
# A tile's boxes, shown without its board.
_BOX = 14
_WIDEST_BOXES = 72
_BOX_GAP = 2.5
_CODE_SIZE = 12
_CODE_GAP = 7


class Scene(NamedTuple):
    board: Board
    picture: Box


def rule_pictures(edition: Edition, board_height: float) -> Pictures:
    def square(width: float) -> float:
        board_width = share(width, _BOARDS_ACROSS, SPACE.snug) - SPACE.loose
        return fitting_square(edition, board_width, board_height * edition.theme.zoom)

    return {
        "pawn-moves": lambda width: _pawn_moves(edition, width, square(width)),
        "endings": lambda width: _endings(edition, width, square(width)),
        "tile": lambda width: _tile_explained(edition, width),
        "die-table": lambda width: die_table(edition, width),
    }


def fitting_square(edition: Edition, width: float, height: float) -> float:
    """Tall boards get more height than asked, sooner than illegible squares."""
    rules = edition.rules
    smallest = _SMALLEST_SQUARE * edition.theme.zoom
    return min(width / rules.columns, max(height / rules.rows, smallest))


def pictured(edition: Edition, board: Board, picture: Box, caption: str = "") -> Box:
    return picture.tagged("Figure", f"{caption} {describe_board(edition, board)}".strip())


def captioned(picture: Box, caption: str, style: Style, width: float) -> Box:
    return stack([picture, paragraph(caption, style.aligned(MIDDLE), width)], SPACE.tight, MIDDLE)


def steps_where(
    positions: Sequence[Position], wanted: Callable[[Position, Step], bool]
) -> Iterator[tuple[Board, Step]]:
    """The earliest first, and the Trainer's before the robot's."""
    for position in sorted(positions, key=lambda position: position.mover is Side.ROBOT):
        yield from ((position.board, step) for step in position.after if wanted(position, step))


def is_capture(position: Position, step: Step) -> bool:
    return position.board.squares[step.target] != EMPTY


def _moving(edition: Edition, board: Board, step: Step, square: float) -> Scene:
    return Scene(board, draw_board(edition.palette, board, square, {step: ""}))


def _strip(edition: Edition, width: float, scenes: Mapping[str, Scene], **facts: object) -> Box:
    """Each scene over the caption that its key names."""
    each = share(width, _BOARDS_ACROSS, SPACE.snug)
    frames = []
    for key, scene in scenes.items():
        caption = edition.text.say(key, **facts)
        figure = pictured(edition, scene.board, scene.picture, f"{caption}.")
        frames.append(captioned(figure, caption, bold(edition.theme.small), each))
    return row(frames, SPACE.snug)


def _pawn_moves(edition: Edition, width: float, square: float) -> Box:
    positions = edition.brain.positions
    forward = next(steps_where(positions, lambda position, step: not is_capture(position, step)))
    capture = next(steps_where(positions, is_capture))
    scenes = {
        "move.forward": _moving(edition, *forward, square),
        "move.capture": _moving(edition, *capture, square),
        "move.blocked": _blocked(edition, square),
    }
    return _strip(edition, width, scenes)


def _blocked(edition: Edition, square: float) -> Scene:
    board, robot = next(
        (board, index)
        for board in (position.board for position in edition.brain.positions)
        for index in board.pawns(Side.ROBOT)
        if board.squares[index + board.columns :].startswith(Side.TRAINER)
    )
    picture = draw_board(edition.palette, board, square, {})
    x, y = centre(board, robot, square)
    y += square / 2
    reach = square * _BAR_REACH
    path = line((x - reach, y), (x + reach, y))
    bar = Shape(path, stroke=edition.palette.accent, weight=square * _BAR_WEIGHT)
    return Scene(board, Box(picture.width, picture.height, [picture, bar]))


def _endings(edition: Edition, width: float, square: float) -> Box:
    """Each way for a game to end that these rules allow."""
    positions = edition.brain.positions
    scenes = {}
    for key, wanted in (("move.far_row", _steps_to_far_row), ("move.last_pawn", _takes_last_pawn)):
        if found := next(steps_where(positions, wanted), None):
            scenes[key] = _moving(edition, *found, square)
    stuck = min(
        (position for position in positions if ending_of(position) is Ending.STUCK),
        key=lambda position: position.mover is Side.TRAINER,
    )
    scenes["move.stuck"] = Scene(stuck.board, draw_board(edition.palette, stuck.board, square, {}))
    return _strip(edition, width, scenes, robot_stuck=stuck.mover is Side.ROBOT)


def _steps_to_far_row(position: Position, step: Step) -> bool:
    return ending_of(position.after[step]) is Ending.FAR_ROW and not is_capture(position, step)


def _takes_last_pawn(position: Position, step: Step) -> bool:
    return ending_of(position.after[step]) is Ending.LAST_PAWN


def _explained_size(edition: Edition) -> TileSize:
    tile, _ = sample_move(edition.brain)
    return tile_size(edition, _TILE_SQUARE * edition.theme.zoom, len(tile.moves))


def explained_tile_fits(edition: Edition) -> bool:
    if edition.rules.rows > _MOST_EXPLAINED_ROWS:
        return False
    return _explained_size(edition).width <= column_width(edition)


def _tile_explained(edition: Edition, width: float) -> Box:
    theme = edition.theme
    tile, crossed = sample_move(edition.brain)
    boxes = crossing_off(theme.palette, [crossed])
    picture = draw_tile(edition, tile, _explained_size(edition), boxes)
    caption = edition.text.rich("rules.tile_caption")
    if picture.width > width * _WIDEST_TILE_BESIDE_WORDS:
        words = rich(edition, caption, theme.reading, width)
        return stack([picture, words], theme.space.normal, MIDDLE)
    words = rich(edition, caption, theme.reading, width - picture.width - theme.space.broad)
    return row([picture, words], theme.space.broad, MIDDLE)


def tick_boxes(edition: Edition, tile: Tile, crossed: Move) -> Box:
    """A tile's code and boxes, with one move crossed off."""
    theme = edition.theme
    size = min(_BOX, _WIDEST_BOXES / len(tile.moves)) * theme.zoom
    box = crossing_off(theme.palette, [crossed])
    boxes = [
        stack([label(move.letter, bold(theme.body)), box(move, size)], theme.space.tight, MIDDLE)
        for move in tile.moves
    ]
    code = label(tile.code, Style(_CODE_SIZE * theme.zoom, bold=True))
    picture = stack([code, row(boxes, _BOX_GAP * theme.zoom)], _CODE_GAP * theme.zoom, MIDDLE)
    alt = edition.text.say("alt.crossed", code=move_code(tile.code, crossed.letter))
    return picture.tagged("Figure", alt)
