"""`hexaprint picture`"""

import re
from argparse import Namespace
from collections.abc import Iterator, Sequence

from hexaprint.base.errors import HexaprintError, did_you_mean
from hexaprint.base.files import write_files
from hexaprint.cli import terminal
from hexaprint.cli.formats import DEFAULT_DPI, chosen_format, picture_file
from hexaprint.cli.settings import Settings, load_settings, warn_of_gaps_in_templates
from hexaprint.design.edition import edition_for
from hexaprint.documents.picture import Picture, board_picture, tile_picture
from hexaprint.game.board import EMPTY
from hexaprint.game.brain import Brain, Tile
from hexaprint.game.notation import board_named, looks_like_board, moves_named, tile_named
from hexaprint.game.rules import Rules
from hexaprint.settings.printing import Printing

_ALL = "all"
_MOVE = re.compile(r"(\d+[-–]\d+\s*)?(?P<letter>[A-Za-z])")  # as in the Log, or its letter alone

_Named = tuple[str, Picture]  # after the stem of its file's name


def run(arguments: Namespace) -> int:
    boards = [typed for typed in arguments.subjects if looks_like_board(typed)]
    codes = [typed for typed in arguments.subjects if not looks_like_board(typed)]
    if boards and arguments.cross is not None:
        raise HexaprintError(
            f"--cross is for tiles, and the board {boards[0]!r} has no boxes to cross off: "
            "give a tile's code, such as 2-07."
        )
    settings = load_settings(arguments, whole=bool(codes))
    pictures = dict(_board_pictures(settings.printing, boards))
    if codes:
        pictures.update(_tile_pictures(settings, codes, arguments.cross))
    file_format = chosen_format(arguments, default="svg")
    dpi = arguments.dpi or DEFAULT_DPI
    ending = f"{_suffix(settings.printing)}.{file_format}"
    paths = {stem: arguments.output / f"{stem}{ending}" for stem in pictures}
    stems = terminal.progress("pictures")(list(pictures))
    write_files((paths[stem], picture_file(pictures[stem], file_format, dpi)) for stem in stems)
    warn_of_gaps_in_templates(settings.printing)
    terminal.say("\n".join(map(str, paths.values())))
    return 0


def _board_pictures(printing: Printing, boards: Sequence[str]) -> Iterator[_Named]:
    for board in map(board_named, boards):
        # No rule shows on a bare board, so one whose mat is too big to print can still be drawn.
        edition = edition_for(Rules(), printing)
        yield f"board-{'-'.join(board.rows).replace(EMPTY, 'x')}", board_picture(edition, board)


def _tile_pictures(
    settings: Settings, codes: Sequence[str], letters: str | None
) -> Iterator[_Named]:
    edition = edition_for(settings.rules, settings.printing)
    brain = edition.brain
    tiles = list(dict.fromkeys(tile for typed in codes for tile in _tiles(brain, typed)))
    crossed = set() if letters is None else _crossed(brain, tiles, letters)
    for tile in tiles:
        moves = [move for move in tile.moves if (tile.code, move.letter) in crossed]
        yield f"tile-{tile.code}", tile_picture(edition, tile, moves)


def _tiles(brain: Brain, typed: str) -> Sequence[Tile]:
    word = typed.strip()
    if word.lower() == _ALL:
        return brain.tiles
    if move := _MOVE.fullmatch(word):
        hint = f" To cross off a move, use --cross {move['letter'].upper()}."
    elif word[:1].isdigit():
        return [tile_named(brain, typed)]
    else:
        hint = did_you_mean(word, [_ALL])
    raise HexaprintError(
        f"WHAT cannot be {typed!r}: give a tile's code such as 2-07, {_ALL}, "
        f"or a board such as RRR/T../.TT.{hint}"
    )


def _crossed(brain: Brain, tiles: Sequence[Tile], letters: str) -> set[tuple[str, str]]:
    """Codes and letters. Linked twins are crossed off together, as on the mat."""
    chosen = [(tile, move) for tile in tiles for move in moves_named(tile, letters)]
    crossed = {(tile.code, move.letter) for tile, move in chosen}
    if brain.rules.mirrors != "linked":
        return crossed
    pictured = {tile.code for tile in tiles}
    for tile, move in dict.fromkeys(chosen):
        twin = brain.twin(tile)
        letter = twin.letters[tile.moves.index(move)]
        crossed.add((twin.code, letter))
        if twin.code not in pictured:
            terminal.note(
                f"{tile.code} {move.letter} has a twin, which is crossed off with it on the mat: "
                f"{twin.code} {letter}."
            )
    return crossed


def _suffix(printing: Printing) -> str:
    """Only the settings that change a picture: it is on no paper."""
    shown = Printing(language=printing.language, large_print=printing.large_print, ink=printing.ink)
    return shown.suffix
