"""One turn of the example game, in the pictures that the four cards share out."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise

from hexaprint.design.art import icons
from hexaprint.design.edition import Edition
from hexaprint.figures.counting import counted_boxes
from hexaprint.figures.teaching import pictured_board
from hexaprint.figures.tile import SMALLEST_SQUARE, draw_tile, tile_size
from hexaprint.figures.tile_boxes import crossing_off, panel_alone
from hexaprint.game.board import Step
from hexaprint.game.brain import Move, Tile, move_code
from hexaprint.game.example import Example, Ply, count_for, example_game
from hexaprint.game.graph import Outcome
from hexaprint.page.boxes import END, MIDDLE, framed, row, within
from hexaprint.page.mirror import fixed
from hexaprint.page.shapes import BLACK, WHITE, Box, Shape
from hexaprint.page.typeset import label

# At regular size, in points.
_CELL_WIDTH = 54
_CELL_HEIGHT = 21
_WINNER_PITCH = 19
_RING_RADIUS = 7.8
_PEN = 1.4
_ARROW = 18
_ARROWHEAD = 7
_ARROW_WEIGHT = 2


def _told_turn(game: Example) -> tuple[Ply, Ply]:
    """The Trainer's move and the robot's answer: the latest that needs a roll and no mirror."""

    def drawbacks(turn: tuple[Ply, Ply]) -> tuple[bool, bool]:
        _, answer = turn
        assert answer.tile
        return answer.is_flipped, len(answer.tile.moves) == 1

    turns = [(move, answer) for move, answer in pairwise(game.plies) if answer.tile]
    return min(reversed(turns), key=drawbacks)


@lru_cache(maxsize=8)
def turn_pictures(edition: Edition, square: float) -> Mapping[str, Box]:
    """The cards' pictures, by the names that jobs.md may use.

    `square` is the size of the boards' squares. The tile keeps its usual size.
    """
    game = example_game(edition.brain)
    trainer, robot = _told_turn(game)
    last = game.plies[-1]
    assert robot.tile and robot.move
    # With no twin or mirror picture, as on the instruction sheet: a card is too narrow for them.
    size = tile_size(edition, SMALLEST_SQUARE * edition.theme.zoom, [robot.tile], for_counting=True)
    return {
        "trainer-move": _board(edition, trainer, square, trainer.step),
        "board": _board(edition, robot, square),
        "tile": draw_tile(edition, robot.tile, size),
        "count": counted_boxes(edition, count_for(robot.tile, robot.move, edition.rules.die)),
        "robot-move": _board(edition, robot, square, robot.step),
        "code": _log_cell(edition, robot.tile, robot.move),
        "last-move": _board(edition, last, square, last.step),
        "winner": _winner_cell(edition, game.end.value),
        "cross-off": _cross_off(edition, *game.logged[-1]),
    }


def _alt(edition: Edition, block: str, **facts: object) -> str:
    return " ".join(passage.text for passage in edition.text.section(f"jobs.{block}", **facts))


def _board(edition: Edition, ply: Ply, square: float, step: Step | None = None) -> Box:
    return pictured_board(edition, ply.position.board, square, step)


def _cell(edition: Edition, content: Box) -> Box:
    """The content in a frame, as if cut from the Log."""
    zoom = edition.theme.zoom
    width = max(_CELL_WIDTH * zoom, content.width + edition.theme.space.wide)
    return framed(within(content, width, _CELL_HEIGHT * zoom), WHITE, BLACK)


def _log_cell(edition: Edition, tile: Tile, move: Move) -> Box:
    """A code as it stands in the Log, which prints the move's number; a child writes the rest."""
    theme = edition.theme
    code = move_code(tile.code, move.letter)
    turn, dash, rest = code.partition("-")
    parts = [label(turn + dash, theme.small), label(rest, theme.accented(theme.reading))]
    cell = _cell(edition, fixed(row(parts, theme.space.hair, MIDDLE)))
    return cell.tagged("Figure", _alt(edition, "alt_code", code=code))


def _winner_cell(edition: Edition, winner: Outcome) -> Box:
    theme = edition.theme
    say = edition.text.say
    marks = {
        side: label(say(f"log.{side.word}_initial"), theme.body)
        for side in (Outcome.ROBOT, Outcome.TRAINER)
    }
    if edition.rules.stuck == "draws":
        marks[Outcome.DRAW] = icons.draw_sign(theme.body.size)
    radius = _RING_RADIUS * theme.zoom
    height = _WINNER_PITCH * theme.zoom
    pitch = max(height, *(mark.width + radius for mark in marks.values()))
    places = {outcome: within(mark, pitch, height) for outcome, mark in marks.items()}
    outline = icons.ring(pitch / 2, height / 2, radius, around=marks[winner].width)
    ring = Shape(outline, stroke=theme.palette.accent, weight=_PEN * theme.zoom)
    places[winner] = Box(pitch, height, [places[winner], ring])
    cell = _cell(edition, row(list(places.values())))
    return cell.tagged("Figure", say("alt.winner", winner=winner.word))


def _cross_off(edition: Edition, tile: Tile, move: Move) -> Box:
    """An arrow from the game's last code to its box on the mat."""
    theme = edition.theme
    zoom = theme.zoom
    cell = _log_cell(edition, tile, move)
    boxes, _ = panel_alone(zoom, tile.code, [move], crossing_off(theme.palette, [move]))
    alt = edition.text.say("alt.crossed", code=move_code(tile.code, move.letter))
    length = _ARROW * zoom
    path = [(0, cell.height / 2), (length, cell.height / 2)]
    shapes = icons.arrow(path, _ARROWHEAD * zoom, _ARROW_WEIGHT * zoom, theme.palette.accent)
    arrow = Box(length, cell.height, shapes)
    return row([cell, arrow, boxes.tagged("Figure", alt)], theme.space.tight, END)
