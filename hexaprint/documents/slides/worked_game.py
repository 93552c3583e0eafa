"""The example game, from its first move to its last."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

from hexaprint.base.remark import remark
from hexaprint.design.edition import Edition
from hexaprint.design.prose import numbered
from hexaprint.design.slides.slide import COLUMN_GAP, GAP, Slide
from hexaprint.design.theme import SPACE
from hexaprint.documents.slides.words import passage
from hexaprint.figures.counting import facts_of, played_tile
from hexaprint.figures.teaching import pictured_board
from hexaprint.figures.tile import SMALLEST_SQUARE
from hexaprint.figures.tile_boxes import LETTER
from hexaprint.game.board import Board, Step
from hexaprint.game.brain import move_code
from hexaprint.game.example import Ply, count_for, example_game
from hexaprint.game.graph import ending_of
from hexaprint.page.boxes import MIDDLE, row, stack, within
from hexaprint.page.enlarge import enlarged
from hexaprint.page.fit import DoesNotFitError, first_that_fits, require
from hexaprint.page.shapes import Box
from hexaprint.page.typeset import Style
from hexaprint.text.markdown import Passage

# Of pictures over their words, the best first, by how many stand abreast.
_PICTURE_HEIGHTS = {2: range(90, 59, -3), 3: range(78, 59, -3)}
_NARROWEST_BOARD_COLUMNS = (74, 62)  # the usual, and beside a wide tile
_WIDEST_BOARD_COLUMN = 112
_BOARD_BESIDE_WORDS = 90
_NARROWEST_WORDS = 105  # beside a picture
_WIDEST_WORDS = 130
_LARGE_WORDS = Style(12, spacing=1.2)
_SMALLEST_BOARD_SQUARE = 14
_TIGHTEST_TILE_SQUARE = 23  # for a tall board: its letters still clear its pawns


class _Moment(NamedTuple):
    number: int
    title: Passage
    words: Passage
    draw: Callable[[float, float], Box]  # its picture, to a width and a height


def worked_game(edition: Edition) -> list[Box]:
    """A slide for each of the robot's moves, the last with the ending too, if they fit."""
    *play, ending = _scenes(edition)
    *earlier, last = zip(play[::2], play[1::2], strict=True)
    slides = [slide for turn in earlier for slide in _turn(edition, *turn)]
    return slides + first_that_fits(
        lambda: [_abreast(edition, *last, ending)],
        lambda: [*_turn(edition, *last), _alone(edition, ending)],
    )


def _scenes(edition: Edition) -> list[_Moment]:
    """The game's boards and tiles by turns. The first and the last are always boards."""
    game = example_game(edition.brain)
    scenes: list[_Moment] = []
    result = {"ending": ending_of(game.end), "winner": game.end.value.word}

    def add_board(title: str, words: Passage, board: Board, step: Step | None = None) -> None:
        def draw(width: float, height: float) -> Box:
            return _board(edition, board, step, width, height)

        scenes.append(_Moment(len(scenes) + 1, passage(edition, title), words, draw))

    if game.plies[0].tile:
        add_board("setup_title", passage(edition, "setup"), edition.brain.start.board)
    for ply in game.plies:
        if ply.tile:
            scenes.append(_robot_scene(edition, len(scenes) + 1, ply))
        elif ply is not game.plies[-1]:
            captures = ply.position.board.is_capture(ply.step)
            words = passage(edition, "trainer", opens=not scenes, captures=captures)
            add_board("trainer_title", words, ply.position.board, ply.step)
    last = game.plies[-1]
    words = passage(edition, "ending", robot_moved_last=bool(last.tile), **result)
    if last.tile:
        add_board("ending_title", words, game.end.board)
    else:
        add_board("ending_title", words, last.position.board, last.step)
    return scenes


def _robot_scene(edition: Edition, number: int, ply: Ply) -> _Moment:
    assert ply.tile and ply.move
    count = count_for(ply.tile, ply.move, edition.rules.die)
    words = passage(
        edition,
        "robot",
        **facts_of(count),
        code=move_code(ply.tile.code, ply.move.letter),
        flipped=ply.is_flipped,
    )

    def draw(width: float, height: float) -> Box:
        square = min(max(height / edition.rules.rows, _TIGHTEST_TILE_SQUARE), SMALLEST_SQUARE)
        tile = played_tile(edition, ply, square)
        factor = min(width / tile.width, height / tile.height)
        if LETTER * factor < edition.theme.small.size:
            sentence = (
                "A tile is too big for a slide, with letters that a class can read: "
                "use a smaller board, or a shorter title."
            )
            raise DoesNotFitError(remark("documents.slides", sentence))
        return enlarged(tile, factor)

    return _Moment(number, passage(edition, "robot_title", turn=ply.position.turn), words, draw)


def _board(edition: Edition, board: Board, step: Step | None, width: float, height: float) -> Box:
    square = min(width / edition.rules.columns, height / edition.rules.rows)
    require(square >= _SMALLEST_BOARD_SQUARE)
    return pictured_board(edition, board, square, step)


def _turn(edition: Edition, board: _Moment, answer: _Moment) -> list[Box]:
    return first_that_fits(
        lambda: [_abreast(edition, board, answer)],
        lambda: [_words_beside(edition, board, answer)],
        lambda: [_alone(edition, board), _alone(edition, answer)],
    )


def _abreast(edition: Edition, *scenes: _Moment) -> Box:
    """A board, the robot's answer and perhaps the ending, each as large as fits over its words."""
    slide = Slide(edition, scenes[1].title)
    sizes = product(_NARROWEST_BOARD_COLUMNS, _PICTURE_HEIGHTS[len(scenes)])
    return first_that_fits(*(partial(_columns, edition, slide, scenes, *size) for size in sizes))


def _columns(
    edition: Edition, slide: Slide, scenes: Sequence[_Moment], narrowest: float, height: float
) -> Box:
    answer = scenes[1]
    boards = len(scenes) - 1
    room = slide.width - boards * COLUMN_GAP
    tile = answer.draw(room, height)
    board_width = min((room - tile.width) / boards, _WIDEST_BOARD_COLUMN)
    require(board_width >= narrowest)
    columns = []
    for scene in scenes:
        width = room - boards * board_width if scene is answer else board_width
        picture = tile if scene is answer else scene.draw(width, height)
        words = _words(edition, scene, width)
        columns.append(stack([within(picture, picture.width, height), words], SPACE.wide))
    return slide.showing(row(columns, COLUMN_GAP))


def _words_beside(edition: Edition, board: _Moment, answer: _Moment) -> Box:
    """A slide with its words at the side, for a tall board that needs the whole height."""
    slide = Slide(edition, answer.title)
    before = board.draw(_BOARD_BESIDE_WORDS, slide.height)
    room = slide.width - before.width - 2 * GAP
    tile = answer.draw(room - _NARROWEST_WORDS, slide.height)
    width = room - tile.width
    texts = [_words(edition, scene, width) for scene in (board, answer)]
    return slide.showing(row([stack(texts, GAP), before, tile], GAP, MIDDLE))


def _alone(edition: Edition, scene: _Moment) -> Box:
    slide = Slide(edition, scene.title)
    picture = scene.draw(slide.width - _NARROWEST_WORDS - COLUMN_GAP, slide.height)
    width = min(slide.width - picture.width - COLUMN_GAP, _WIDEST_WORDS)
    words = numbered(edition, scene.number, scene.words, _LARGE_WORDS, width)
    return slide.showing(row([picture, words], COLUMN_GAP, MIDDLE))


def _words(edition: Edition, scene: _Moment, width: float) -> Box:
    return numbered(edition, scene.number, scene.words, edition.theme.small, width)
