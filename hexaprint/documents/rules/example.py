"""The example game: a frame for each move, then its row of the Log."""

from collections.abc import Sequence

from hexaprint.design import prose
from hexaprint.design.edition import Edition
from hexaprint.design.theme import GUTTER, SPACE
from hexaprint.figures.board import draw_board
from hexaprint.figures.log_table import LogTable
from hexaprint.figures.teaching import captioned, fitting_square, is_capture, pictured, tick_boxes
from hexaprint.game.brain import move_code
from hexaprint.game.example import Example, Ply, example_game
from hexaprint.game.graph import ending_of
from hexaprint.page.boxes import MIDDLE, even_chunks, how_many_fit, row, share, stack
from hexaprint.page.flow import Block, column
from hexaprint.page.shapes import Box
from hexaprint.page.table import table
from hexaprint.text.markdown import Passage

_NARROWEST_FRAME = 80
_FRAME_PER_COLUMN = 19
_BOARD_HEIGHT = 75
_SMALLEST_SQUARE = 18


def example(edition: Edition) -> list[Block]:
    game = example_game(edition.brain)
    if game is None:
        return []
    theme = edition.theme
    codes = [move_code(tile.code, move.letter) for tile, move in game.logged]
    title, *moral = edition.text.section("rules.example", codes=codes)
    rows = _rows_of_frames(edition, game)
    return [
        prose.heading(edition, title.text, edition.width),
        *(Block(frames, theme.space.snug, keep=not theme.large) for frames in rows),
        Block(_logged(edition, codes, moral), theme.space.snug),
    ]


def _logged(edition: Edition, codes: Sequence[str], moral: Sequence[Passage]) -> Box:
    width = prose.column_width(edition)
    if len(LogTable(edition, width).lines) > 1:
        width = edition.width
    log = LogTable(edition, width)
    logged = table([log.head(), log.game(1, codes)])
    words = column(prose.blocks(edition, moral, edition.theme.reading, width))
    if width == edition.width:
        return stack([logged, words], SPACE.wide)
    return row([logged, words], GUTTER, MIDDLE)


def _rows_of_frames(edition: Edition, game: Example) -> list[Box]:
    """A frame for each move, then one for the cross-off."""
    zoom = edition.theme.zoom
    style = edition.theme.body
    columns = edition.rules.columns
    narrowest = max(_NARROWEST_FRAME, columns * _FRAME_PER_COLUMN) * zoom
    most_across = how_many_fit(edition.width, narrowest, SPACE.wide)
    rows = even_chunks(range(len(game.plies) + 1), most_across)
    width = share(edition.width, len(rows[0]), SPACE.wide)
    square = max(
        fitting_square(edition, width - SPACE.wide, _BOARD_HEIGHT * zoom),
        min(_SMALLEST_SQUARE * zoom, width / columns),
    )
    frames = []
    for number, ply in enumerate(game.plies, 1):
        board = ply.position.board
        picture = draw_board(edition.palette, board, square, {ply.step: ""})
        caption = f"{number}. {_caption(edition, ply)}"
        frames.append(captioned(pictured(edition, board, picture), caption, style, width))
    height = edition.rules.rows * square
    boxes = tick_boxes(edition, *game.logged[-1]).centred_on(width / 2, height / 2)
    caption = edition.text.say("example.cross_off")
    frames.append(captioned(Box(width, height, [boxes]), caption, style, width))
    return [row([frames[index] for index in indexes], SPACE.wide) for indexes in rows]


def _caption(edition: Edition, ply: Ply) -> str:
    say = edition.text.say
    ending = ending_of(ply.position.after[ply.step])
    sentences = []
    if ply.tile and ply.move:
        moves = ply.tile.moves
        roll = moves.index(ply.move) + 1 if len(moves) > 1 else 0
        sentences.append(
            say("example.robot", code=ply.tile.code, roll=roll, letter=ply.move.letter)
        )
    elif not ending:
        sentences.append(say("example.trainer", captures=is_capture(ply.position, ply.step)))
    if ending:
        sentences.append(say(f"example.{ending}"))
    return " ".join(sentences)
