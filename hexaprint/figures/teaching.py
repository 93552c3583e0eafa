"""Boards that teach: one move, or a row of them for each way to move or to end a game."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hexaprint.design import prose
from hexaprint.design.art import icons
from hexaprint.design.edition import Edition
from hexaprint.design.theme import SPACE, bold
from hexaprint.figures.alt_text import describe_board, describe_step
from hexaprint.figures.board import PAWN, center, draw_board
from hexaprint.game import scenes
from hexaprint.game.board import Board, Step
from hexaprint.game.brain import step_of
from hexaprint.game.graph import Ending
from hexaprint.page.boxes import MIDDLE, row, stack, within
from hexaprint.page.shapes import Box, Part, Shape, line, rectangle
from hexaprint.page.typeset import label

_SMALLEST_SQUARE = 13
_WIDEST_FLIP = 200
_FLIP_HEIGHT = 54
_MIRROR_SIGN = 12
_MIDDLE_PLACE = 0.41  # of a row of three, at least: a capture takes two boards
# These are shares of a square.
_BLOCK_WEIGHT = 0.15  # of the frames around two pawns that block each other
_THEN = 0.7  # the room for the sign between a capture and its result
_THEN_SIGN = 0.36
_ASIDE = 0.9  # the room for a pawn that has been taken off


class _Captioned(NamedTuple):
    picture: Box
    key: str  # of its caption, in a table of strings.toml
    facts: Mapping[str, str] = {}


def rule_pictures(edition: Edition, board_height: float) -> prose.Pictures:
    """The rows of boards that show how pawns move and how a game ends, by their names."""

    def square(width: float) -> float:
        return rule_square(edition, width, board_height)

    return {
        "pawn-moves": lambda width: moves_row(edition, square(width), width),
        "endings": lambda width: endings_row(edition, square(width), width),
    }


def moves_row(edition: Edition, square: float, width: float, captions: str = "move") -> Box:
    """A step, a capture and a blocked pawn. `captions` is a table of strings.toml."""
    board, step = scenes.forward_step(edition.brain)
    pictures = [
        _Captioned(pictured_board(edition, board, square, step), "forward"),
        _Captioned(_capture(edition, square), "capture"),
        _Captioned(_blocked(edition, square), "blocked"),
    ]
    return _in_a_row(edition, pictures, captions, width)


def endings_row(edition: Edition, square: float, width: float, captions: str = "move") -> Box:
    """Each way for a game to end that these rules allow. `captions` is a table of strings.toml."""
    pictures = [
        _Captioned(pictured_board(edition, scene.board, square, scene.step), ending)
        for ending in (Ending.FAR_ROW, Ending.LAST_PAWN)
        if (scene := scenes.last_move(edition.brain, ending))
    ]
    stuck = scenes.stuck_position(edition.brain)
    facts = {"mover": stuck.mover.name.lower(), "winner": stuck.value.word}
    pictures.append(_Captioned(pictured_board(edition, stuck.board, square), "stuck", facts))
    return _in_a_row(edition, pictures, captions, width)


def rule_square(edition: Edition, width: float, board_height: float) -> float:
    """The square size of every board in a row of this width."""
    columns = edition.rules.columns
    squares_in_a_row = 4 * columns + _THEN + _ASIDE  # a step, a capture, its result, and a block
    largest = (width - 3 * edition.theme.space.broad) / squares_in_a_row
    return fitting_square(edition, largest * columns, board_height * edition.theme.zoom)


def fitting_square(edition: Edition, width: float, height: float) -> float:
    """The square size that fits a board in this room, or the smallest legible one."""
    rules = edition.rules
    smallest = _SMALLEST_SQUARE * edition.theme.zoom
    return min(width / rules.columns, max(height / rules.rows, smallest))


def pictured(edition: Edition, board: Board, picture: Box, caption: str = "") -> Box:
    """Tags a board's picture as a figure, with the pawns' places as its alt text."""
    return picture.tagged("Figure", f"{caption} {describe_board(edition, board)}".strip())


def pictured_board(edition: Edition, board: Board, square: float, step: Step | None = None) -> Box:
    """A board, with an arrow for any step. Its alt text says which pawn goes where."""
    alt = describe_board(edition, board)
    if step:
        alt += f" {describe_step(edition, board, step)}"
    return draw_board(edition.palette, board, square, step).tagged("Figure", alt)


def labeled_start(edition: Edition, square: float) -> Box:
    """The opening position, with each side's name beside its row."""
    board = pictured_board(edition, edition.brain.start.board, square)
    style = bold(edition.theme.small)
    names = [
        label(edition.text.say(key), style).tagged("P")
        for key in ("mat.robot_start", "mat.trainer_start")
    ]
    robot, trainer = (within(name, name.width, square) for name in names)
    beside = stack([robot, trainer], board.height - 2 * square)
    caption = edition.text.say("alt.play_board")
    return row([board, beside], edition.theme.space.wide).read_as(Part.PICTURE, caption)


def flipped_move(edition: Edition, width: float) -> Box:
    """A move on a folded mat's tile, beside the same move on the mirrored board."""
    tile = next(tile for tile in edition.brain.tiles if _is_lopsided(Board.parse(tile.board)))
    board = Board.parse(tile.board)
    step = step_of(tile.moves[0])
    sign = icons.mirror_sign(_MIRROR_SIGN * edition.theme.zoom)
    each = (min(width, _WIDEST_FLIP * edition.theme.zoom) - sign.width) / 2
    square = fitting_square(edition, each - SPACE.snug, _FLIP_HEIGHT * edition.theme.zoom)
    on_tile = pictured_board(edition, board, square, step)
    on_board = pictured_board(edition, board.mirrored(), square, board.mirrored_step(step))
    left = _over_caption(edition, _Captioned(on_tile, "on_tile"), "move", each)
    right = _over_caption(edition, _Captioned(on_board, "on_board"), "move", each)
    return row([left, within(sign, sign.width, on_tile.height), right])


def _is_lopsided(board: Board) -> bool:
    return board != board.mirrored()


def _in_a_row(edition: Edition, pictures: Sequence[_Captioned], table: str, width: float) -> Box:
    places = [width / len(pictures)] * len(pictures)
    if len(pictures) == 3:
        middle = max(width * _MIDDLE_PLACE, pictures[1].picture.width + SPACE.snug)
        places = [(width - middle) / 2, middle, (width - middle) / 2]
    captioned = zip(pictures, places, strict=True)
    return row([_over_caption(edition, picture, table, place) for picture, place in captioned])


def _over_caption(edition: Edition, captioned: _Captioned, table: str, width: float) -> Box:
    theme = edition.theme
    words = edition.text.rich(f"{table}.{captioned.key}", **captioned.facts)
    caption = prose.rich(edition, words, theme.small.aligned(MIDDLE), width - SPACE.fine)
    return stack(
        [captioned.picture, caption.read_as(Part.CAPTION)], theme.space.snug, MIDDLE, width
    )


def _capture(edition: Edition, square: float) -> Box:
    """A capture, and then its result, with the captured pawn beside the board."""
    board, step = scenes.capture(edition.brain)
    before = pictured_board(edition, board, square, step)
    result = board.after(step)
    taken = icons.pawn(board.squares[step.target], square * PAWN)
    aside = within(taken, square * _ASIDE, before.height)
    drawing = row([draw_board(edition.palette, result, square), aside])
    after = pictured(edition, result, drawing, edition.text.say("alt.taken_off"))
    then = within(icons.then_sign(square * _THEN_SIGN), square * _THEN, before.height)
    return row([before, then, after]).read_as(Part.PICTURE)


def _blocked(edition: Edition, square: float) -> Box:
    board, robot = scenes.blocked_pair(edition.brain)
    picture = draw_board(edition.palette, board, square)
    x, y = center(board, robot, square)
    left, top = x - square / 2, y - square / 2
    between = line((left, top + square), (left + square, top + square))
    path = rectangle(left, top, square, 2 * square) + between
    frames = Shape(path, stroke=edition.palette.accent, weight=square * _BLOCK_WEIGHT)
    alt = edition.text.say("alt.blocked", column=robot % board.columns + 1)
    return pictured(edition, board, picture._replace(children=[picture, frames]), alt)
