"""What the braille mat and the braille Log say."""

from collections.abc import Collection
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from hexaprint.base.grouping import chunks
from hexaprint.braille.ueb import BOX, TIE, brailled
from hexaprint.braille.volume import Line, Volume
from hexaprint.design.edition import Edition
from hexaprint.figures.mat.bands import TOP, Band, bands_of, orientations
from hexaprint.game.board import EMPTY, Board, Step
from hexaprint.game.brain import Tile, move_code, step_of
from hexaprint.game.curve import CURVE_BLOCK
from hexaprint.game.example import sample_move
from hexaprint.game.rules import fingerprint

_MOVE_INDENT = 2  # so that a finger down the left margin meets only boards
_RUNOVER = 5  # clear of the column of boxes


class _Entry(NamedTuple):
    """A tile in words."""

    boards: list[str]  # its own with its code, then any mirror picture
    moves: list[str]


def mat(edition: Edition, cells: int, lines: int) -> Volume:
    """The key, then the tiles in the print mat's bands. Each robot move starts a page."""
    say = edition.text.say
    volume = _opened(edition, "mat", cells, lines)
    entries = {tile: _entry(edition, tile) for tile in edition.brain.tiles}
    column = _column_of_boxes(entries.values(), cells)
    for tiles in edition.brain.turns:
        turn = say("braille.turn", turn=tiles[0].turn)
        volume.start_page(turn)
        for band in bands_of(tiles):
            heading = ", ".join([turn, *_shared_rows(edition, band)])
            items = [_lines(volume, entries[tile], column) for tile in band.tiles]
            volume.add_group(partial(_part, edition, heading), items)
    return volume


def log(edition: Edition, cells: int, lines: int) -> Volume:
    """A line of boxes for each game, in the groups of the print Log's learning curve."""
    say = edition.text.say
    volume = _opened(edition, "log", cells, lines)
    boxes = " ".join(f"{BOX}{TIE}{initial}" for initial in say("braille.results").split())
    games = range(1, edition.rules.games + 1)
    volume.start_page(say("braille.results_guide"))
    for group in chunks(games, CURVE_BLOCK):
        heading = say("braille.games", start=group[0], end=group[-1])
        rows = [  # numbers end in one column, so that the boxes line up
            volume.wrapped(f"{game}. {boxes}", len(str(games[-1])) - len(str(game)), _RUNOVER)
            for game in group
        ]
        volume.add_group(partial(_part, edition, heading), rows)
    return volume


def _opened(edition: Edition, name: str, cells: int, lines: int) -> Volume:
    """A volume with its title and its key."""
    text = edition.text
    volume = Volume(text.say(f"{name}.title"), cells, lines)
    volume.start_page(text.say("braille.key"))
    volume.add_title(f"{text.say('page.product')}: {volume.title}")
    tile, move = sample_move(edition.brain)
    board = Board.parse(tile.board)
    key = text.section(
        f"braille.{name}",
        fingerprint=fingerprint(edition.rules).lower(),
        start=_written(edition.brain.start.board),
        sample_step=_step(edition, board, step_of(move)),
    )
    volume.add_prose(key)
    return volume


def _written(board: Board) -> str:
    return TIE.join(board.rows).lower().replace(EMPTY, "-")


def _shared_rows(edition: Edition, band: Band) -> list[str]:
    def row(which: int, squares: str) -> str:
        return edition.text.say("braille.row", top=which == TOP, row=_written(Board.parse(squares)))

    choices = [", ".join(row(*shared) for shared in rows) for rows in orientations(edition, band)]
    return [edition.text.language.listed(choices, "or")] if band.rows else []


def _part(edition: Edition, heading: str, part: int, parts: int) -> str:
    if parts == 1:
        return heading
    return edition.text.say("braille.part", heading=heading, part=part, parts=parts)


def _step(edition: Edition, board: Board, step: Step) -> str:
    squares = {"origin": step.origin + 1, "target": step.target + 1}
    return edition.text.say("braille.step", capture=board.is_capture(step), **squares)


def _entry(edition: Edition, tile: Tile) -> _Entry:
    say = edition.text.say
    board = Board.parse(tile.board)
    mirrored = board.mirrored()
    has_mirror = edition.rules.mirrors == "folded" and mirrored != board
    twin = edition.brain.twin(tile) if edition.rules.mirrors == "linked" else None
    entry = _Entry([f"{_written(board)} {tile.code}"], [])
    if has_mirror:
        entry.boards.append(f"{_written(mirrored)} {say('braille.mirror')}")
    for index, move in enumerate(tile.moves):
        words = f"{BOX} {move.letter} {_step(edition, board, step_of(move))}"
        if has_mirror:
            flipped = _step(edition, mirrored, board.mirrored_step(step_of(move)))
            words += ", " + f"{say('braille.mirror')} {flipped}".replace(" ", TIE)
        if twin and (twin.code, twin.letters[index]) != (tile.code, move.letter):
            words += f", {say('braille.twin')}{TIE}{move_code(twin.code, twin.letters[index])}"
        entry.moves.append(words)
    return entry


def _column_of_boxes(entries: Collection[_Entry], cells: int) -> int:
    """Where moves start if all have room beside their boards, and else 0."""
    column = 1 + max(len(brailled(board)) for entry in entries for board in entry.boards)
    longest = max(len(brailled(move)) for entry in entries for move in entry.moves)
    return column if column + longest <= cells else 0


def _lines(volume: Volume, entry: _Entry, column: int) -> list[Line]:
    if not column:
        texts = [(board, 0) for board in entry.boards]
        texts += [(move, _MOVE_INDENT) for move in entry.moves]
        return [line for text, indent in texts for line in volume.wrapped(text, indent, _RUNOVER)]
    return [
        Line(f"{board}{' ' * (column - len(brailled(board)))}{move}".rstrip())
        if board
        else Line(move, column)
        for board, move in zip_longest(*entry, fillvalue="")
    ]
