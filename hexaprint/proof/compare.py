"""How a tile on paper differs from the tile in the game."""

from collections.abc import Iterator, Sequence

from hexaprint.documents.registry import (
    TileStyle,
)
from hexaprint.errors import listed
from hexaprint.game.board import Board
from hexaprint.game.brain import Brain, Move, Tile
from hexaprint.proof.tiles import CROSS, EMPTY, STAR, ReadTile


def differences(read: ReadTile, tile: Tile, brain: Brain, style: TileStyle) -> Iterator[str]:
    yield from read.faults
    if read.board != tile.board:
        yield f"its pawns show {read.board}, but should show {tile.board}"
    yield from _arrows(read, tile)
    mirrors = brain.rules.mirrors
    letters = [move.letter for move in tile.moves]
    if style is TileStyle.LABEL:
        if (beads := [bead.letter for bead in read.beads]) != letters:
            yield f"it lists beads {_some(beads)}, but should list {_some(letters)}"
    elif (boxes := [box.letter for box in read.boxes]) != letters:
        yield f"it has tick boxes {_some(boxes)}, but should have {_some(letters)}"
    else:
        twin = brain.twin(tile) if mirrors == "linked" else None
        if read.twins != (twins := [twin.code] if twin else []):
            yield f"its heading names twin {_some(read.twins)}, but should name {_some(twins)}"
        for index, (box, move) in enumerate(zip(read.boxes, tile.moves, strict=True)):
            if box.state != (state := _mark(move) if style is TileStyle.MARKED else EMPTY):
                yield f"box {box.letter} is {box.state}, but should be {state}"
            if box.twin != (letter := twin.letters[index] if twin else ""):
                yield f"box {box.letter} has twin {box.twin or 'none'}, not {letter or 'none'}"
    mirrored = str(Board.parse(tile.board).mirrored()) if mirrors == "folded" else ""
    if read.thumbnail != mirrored:
        yield f"its mirror picture shows {read.thumbnail or 'nothing'}, not {mirrored or 'nothing'}"


def bead_clashes(tiles: Sequence[ReadTile]) -> Iterator[tuple[str, str]]:
    """Each letter must have one colour and one name for it, which no other letter has."""
    colours: dict[str, tuple[object, str]] = {}
    for tile in tiles:
        for letter, colour, name in tile.beads:
            shared = any(
                o != letter and (c == colour or n == name) for o, (c, n) in colours.items()
            )
            if not name or shared or colours.setdefault(letter, (colour, name)) != (colour, name):
                yield tile.code, f"bead {letter} is not the colour that it has on other labels"


def _mark(move: Move) -> str:
    return STAR if move.essential else CROSS if move.losing else EMPTY


def _some(items: Sequence[str]) -> str:
    return listed(items, "and") or "none"


def _arrows(read: ReadTile, tile: Tile) -> Iterator[str]:
    expected = {(move.origin, move.target): move.letter for move in tile.moves}
    for letter, origin, target in read.arrows:
        right = expected.pop((origin, target), None)
        if right is None:
            yield f"arrow {letter} goes from square {origin} to {target}, which is not legal"
        elif letter != right:
            found = "has no clear letter" if letter == "?" else f"is lettered {letter}"
            yield f"the arrow from square {origin} to {target} {found}, but should be {right}"
    for (origin, target), letter in expected.items():
        yield f"arrow {letter}, from square {origin} to {target}, is missing"
