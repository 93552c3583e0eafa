"""The full rules."""

from collections.abc import Sequence

from hexaprint.design import icons, prose
from hexaprint.design.edition import Edition
from hexaprint.design.furniture import document, flowed, header, pawn_legend, tailpiece
from hexaprint.design.mascot import mascot, mascot_head
from hexaprint.design.theme import ACCENT, GUTTER, bold
from hexaprint.documents.instructions import how_to_play, tick_boxes
from hexaprint.figures.board import draw_board, grid
from hexaprint.figures.log_table import LogTable
from hexaprint.figures.teaching import captioned, fitting_square, pictured
from hexaprint.game.board import Side
from hexaprint.game.brain import count, move_code
from hexaprint.game.example import Example, Ply, example_game
from hexaprint.game.graph import is_stuck
from hexaprint.job import Document
from hexaprint.page.boxes import MIDDLE, even_chunks, how_many_fit, row, share, stack, within
from hexaprint.page.flow import Block, column, spare_height
from hexaprint.page.shapes import Box
from hexaprint.page.table import table
from hexaprint.page.typeset import label
from hexaprint.text.markdown import Passage

_FRAME = 80
_FRAME_GAP = 6
_SQUARE = 25
_EMBLEM = 34


def pages(edition: Edition) -> Document:
    text = edition.text
    style = edition.theme.reading
    legend = pawn_legend(edition)
    top = header(edition, text.say("rules.title"), aside=legend)
    intro = prose.blocks(edition, text.section("rules.intro"), style, edition.width)
    lessons_title, *lessons = text.section("rules.lessons")
    variants_title, *variants = text.section("rules.variants")
    flow = [
        *intro,
        *prose.in_columns(edition, how_to_play(edition, style, full=True)),
        *_example(edition),
        prose.heading(edition, lessons_title.text, edition.width),
        *_lessons(edition, lessons),
        prose.heading(edition, variants_title.text, edition.width),
        *prose.cards(edition, variants, style),
        *_history(edition),
    ]
    flow += tailpiece(edition, spare_height([Block(top), *flow], edition.height, top))
    return document(edition, "rules", flowed(edition, "rules", flow, top), duplex=True)


def _lessons(edition: Edition, lessons: Sequence[Passage]) -> list[Block]:
    """Each beside a picture of it: a cross-off, the odds, the die, a blank tile, the robot."""
    zoom = edition.theme.zoom
    counts = count(edition.brain.tiles)
    size = _EMBLEM * zoom
    odds = [
        label(str(counts[key]), bold(edition.theme.reading, ACCENT)) for key in ("losing", "moves")
    ]
    emblems = [
        icons.crossed_box(size * 0.66),
        stack([odds[0], icons.writing_line(odds[1].width + 4), odds[1]], 2.5 * zoom, MIDDLE),
        icons.die_face(5, size * 0.76),
        grid(3, 3, size / 4),
        mascot_head(size * 0.84),
    ]
    width = edition.width - size - _FRAME_GAP * zoom
    result = []
    for emblem, lesson in zip(emblems, lessons, strict=True):
        words = prose.rich(lesson, edition.theme.reading, width, "LBody")
        line = row([within(emblem, size, emblem.height), words], _FRAME_GAP * zoom, MIDDLE)
        result.append(Block(line.tagged("LI"), 3.5 * zoom))
    return result


def _history(edition: Edition) -> list[Block]:
    title, *story = edition.text.section("rules.history")
    heading = prose.heading(edition, title.text, edition.width)
    style = edition.theme.reading
    if edition.theme.large:
        return [heading, *prose.blocks(edition, story, style, edition.width)]
    picture = mascot(62).tagged("Figure", edition.text.say("alt.mascot"))
    words = column(prose.blocks(edition, story, style, edition.width - picture.width - GUTTER))
    return [heading, Block(row([words, picture], GUTTER, MIDDLE), 2)]


def _example(edition: Edition) -> list[Block]:
    game = example_game(edition.brain)
    if game is None:
        return []
    text = edition.text
    theme = edition.theme
    codes = [move_code(tile.code, move.letter) for tile, move in game.logged]
    title, *lesson = text.section("rules.example", codes=codes)
    width = prose.column_width(edition)
    log = LogTable(edition, width)
    if len(log.lines) > 1:
        log = LogTable(edition, edition.width)
        width = edition.width
    logged = table([log.head(), log.game(1, codes)])
    words = column(prose.blocks(edition, lesson, theme.reading, width))
    ending = (
        stack([logged, words], 6)
        if width == edition.width
        else row([logged, words], GUTTER, MIDDLE)
    )
    gap = 4 * theme.zoom
    return [
        prose.heading(edition, title.text, edition.width),
        *(Block(frames, gap, keep=not theme.large) for frames in _film(edition, game)),
        Block(ending, gap),
    ]


def _film(edition: Edition, game: Example) -> list[Box]:
    """A frame for each move, then one for the cross-off."""
    zoom = edition.theme.zoom
    style = edition.theme.body
    narrowest = max(_FRAME, edition.rules.columns * 19) * zoom
    rows = even_chunks(
        range(len(game.plies) + 1), how_many_fit(edition.width, narrowest, _FRAME_GAP)
    )
    width = share(edition.width, len(rows[0]), _FRAME_GAP)
    square = max(
        fitting_square(edition, width - 6, 3 * _SQUARE * zoom),
        min(18 * zoom, width / edition.rules.columns),
    )
    frames = []
    for number, ply in enumerate(game.plies, 1):
        board = ply.position.board
        picture = pictured(edition, board, draw_board(board, square, {ply.step: ""}))
        frames.append(captioned(picture, _caption(edition, game, number, ply), style, width))
    boxes = tick_boxes(edition, *game.logged[-1])
    boxes = Box(width, picture.height, [boxes.centred_on(width / 2, picture.height / 2)])
    frames.append(captioned(boxes, edition.text.say("example.cross_off"), style, width))
    return [row([frames[index] for index in indexes], _FRAME_GAP) for indexes in rows]


def _caption(edition: Edition, game: Example, number: int, ply: Ply) -> str:
    say = edition.text.say
    board = ply.position.board
    if ply.tile and ply.move:
        roll = ply.tile.moves.index(ply.move) + 1 if len(ply.tile.moves) > 1 else 0
        words = say("example.robot", code=ply.tile.code, roll=roll, letter=ply.move.letter)
    else:
        words = say("example.trainer", captures=board.squares[ply.step.target] == Side.ROBOT)
    if number == len(game.plies):
        crossed = game.end.board.has_crossed(Side.TRAINER)
        ending = "stuck" if is_stuck(game.end) else "far_row" if crossed else "last_pawn"
        words = f"{words} {say(f'example.{ending}')}" if ply.tile else say(f"example.{ending}")
    return f"{number}. {words}"
