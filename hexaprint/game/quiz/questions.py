"""Each kind of question as data, with its answer. The words are in worksheet.md."""

from typing import NamedTuple

from hexaprint.game.board import Board
from hexaprint.game.brain import Move, Tile
from hexaprint.game.example import Count, Example
from hexaprint.game.graph import Position


class Option(NamedTuple):
    name: str
    is_right: bool = False
    about: str = ""  # the letter or code that it names


class FindTile(NamedTuple):
    board: Board
    tiles: tuple[Tile, ...]
    answer: Tile
    mirror: Tile | None  # the wrong tile that is the board's mirror image


class Roll(NamedTuple):
    counted: Count
    miscounted: Move  # where the roll stops if crossed letters are counted too


class CrossOff(NamedTuple):
    """A lost game. The answer is its last code."""

    game: Example
    tiles: tuple[Tile, ...]


class Resign(NamedTuple):
    tile: Tile
    options: tuple[Option, ...]


class StillLose(NamedTuple):
    tile: Tile
    crossed: tuple[Move, ...]
    options: tuple[Option, ...]


class NeverMet(NamedTuple):
    tile: Tile
    options: tuple[Option, ...]


class NoLoss(NamedTuple):
    """A game that the robot won or drew."""

    game: Example
    options: tuple[Option, ...]


class WhoWon(NamedTuple):
    end: Position
    options: tuple[Option, ...]


class CountMoves(NamedTuple):
    position: Position


Question = FindTile | Roll | CrossOff | Resign | StillLose | NeverMet | NoLoss | WhoWon | CountMoves
