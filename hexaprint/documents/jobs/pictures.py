"""One turn of the example game, in the pictures that the four cards share out."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise

from hexaprint.design.art import icons
from hexaprint.design.edition import Edition
from hexaprint.figures.counting import counted_boxes
from hexaprint.figures.cross_off import log_cell, written_code
from hexaprint.figures.teaching import pictured_board
from hexaprint.figures.tile import SMALLEST_SQUARE, draw_tile, tile_size
from hexaprint.figures.tile_boxes import crossing_off, panel_alone
from hexaprint.game.board import Step
from hexaprint.game.brain import Move, Tile, move_code
from hexaprint.game.example import Example, Ply, count_for, example_game
from hexaprint.game.graph import Outcome
from hexaprint.page.boxes import END, row, within
from hexaprint.page.shapes import Box, Shape
from hexaprint.page.typeset import label

# At regular size, in points.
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
        "code": written_code(edition, robot.tile, robot.move),
        "last-move": _board(edition, last, square, last.step),
        "winner": _winner_cell(edition, game.end.value),
        "cross-off": _cross_off(edition, *game.logged[-1]),
    }


def _board(edition: Edition, ply: Ply, square: float, step: Step | None = None) -> Box:
    return pictured_board(edition, ply.position.board, square, step)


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
    cell = log_cell(edition, row(list(places.values())))
    return cell.tagged("Figure", say("alt.winner", winner=winner.word))


def _cross_off(edition: Edition, tile: Tile, move: Move) -> Box:
    """An arrow from the game's last code to its box on the mat."""
    theme = edition.theme
    zoom = theme.zoom
    cell = written_code(edition, tile, move)
    boxes, _ = panel_alone(zoom, tile.code, [move], crossing_off(theme.palette, [move]))
    alt = edition.text.say("alt.crossed", code=move_code(tile.code, move.letter))
    length = _ARROW * zoom
    path = [(0, cell.height / 2), (length, cell.height / 2)]
    shapes = icons.arrow(path, _ARROWHEAD * zoom, _ARROW_WEIGHT * zoom, theme.palette.accent)
    arrow = Box(length, cell.height, shapes)
    return row([cell, arrow, boxes.tagged("Figure", alt)], theme.space.tight, END)
