"""Describes how a tile that was read from paper differs from the tile in the game."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hexaprint.base.errors import listed
from hexaprint.documents.registry import TileStyle
from hexaprint.game.board import Board, Step
from hexaprint.game.brain import Brain, Move, Tile, step_of
from hexaprint.proof.ink.geometry import WHITE
from hexaprint.proof.recognition.arrows import UNCLEAR
from hexaprint.proof.recognition.beads import is_miscolored, is_misnamed
from hexaprint.proof.recognition.tiles import BoxState, ReadBead, ReadTile


class Fault(NamedTuple):
    code: str  # of the tile that has the fault
    text: str


def differences(read: ReadTile, tile: Tile, brain: Brain, style: TileStyle) -> Iterator[str]:
    """Yields each difference as a sentence about the tile."""
    yield from read.faults
    if read.board != tile.board:
        yield f"its pawns show {read.board}, but should show {tile.board}"
    yield from _arrow_differences(read, tile)
    if style is TileStyle.LABEL:
        yield from _bead_differences(read, tile)
    else:
        yield from _box_differences(read, tile, brain, style)
    has_mirror_picture = brain.rules.mirrors == "folded"
    mirrored = str(Board.parse(tile.board).mirrored()) if has_mirror_picture else ""
    if read.thumbnail != mirrored:
        yield f"its mirror picture shows {read.thumbnail or 'nothing'}, not {mirrored or 'nothing'}"


def bead_clashes(tiles: Sequence[ReadTile]) -> Iterator[Fault]:
    """Finds beads whose color or name varies between labels, or is also another letter's.

    In black ink every bead is left white, and is known by its name alone.
    """
    in_color = any(bead.color != WHITE for tile in tiles for bead in tile.beads)
    first_seen: dict[str, ReadBead] = {}
    for tile in tiles:
        for bead in tile.beads:
            others = [other for other in first_seen.values() if other.letter != bead.letter]
            shares_name = any(other.name == bead.name for other in others)
            shares_color = in_color and any(other.color == bead.color for other in others)
            is_distinct = bool(bead.name) and not (shares_name or shares_color)
            if is_distinct:
                first_seen.setdefault(bead.letter, bead)
            if not is_distinct or bead != first_seen[bead.letter]:
                text = f"bead {bead.letter} is not the color that it has on other labels"
                yield Fault(tile.code, text)


def _arrow_differences(read: ReadTile, tile: Tile) -> Iterator[str]:
    undrawn = {step_of(move): move for move in tile.moves}
    for arrow in read.arrows:
        move = undrawn.pop(Step(arrow.origin, arrow.target), None)
        path = f"from square {arrow.origin} to {arrow.target}"
        if move is None:
            yield f"arrow {arrow.letter} goes {path}, which is not legal"
        elif arrow.letter == UNCLEAR:
            yield f"the arrow {path} has no clear letter, but should be {move.letter}"
        elif arrow.letter != move.letter:
            yield f"the arrow {path} is lettered {arrow.letter}, but should be {move.letter}"
    for move in undrawn.values():
        yield f"arrow {move.letter}, from square {move.origin} to {move.target}, is missing"


def _bead_differences(read: ReadTile, tile: Tile) -> Iterator[str]:
    beads = [bead.letter for bead in read.beads]
    letters = [move.letter for move in tile.moves]
    if beads != letters:
        yield f"it lists beads {_in_words(beads)}, but should list {_in_words(letters)}"
    for bead in read.beads:
        colors = read.arrow_colors.get(bead.letter)
        if colors and bead.color != WHITE and colors != {bead.color}:
            yield f"arrow {bead.letter} is not the color of its bead"
        if bead.color and is_miscolored(bead.letter, bead.color):
            yield f"bead {bead.letter} has another bead's color"
        if is_misnamed(bead.letter, bead.name):
            yield f"bead {bead.letter} is called {bead.name}, which is another bead's color"


def _box_differences(read: ReadTile, tile: Tile, brain: Brain, style: TileStyle) -> Iterator[str]:
    boxes = [box.letter for box in read.boxes]
    letters = [move.letter for move in tile.moves]
    if boxes != letters:
        yield f"it has tick boxes {_in_words(boxes)}, but should have {_in_words(letters)}"
        return
    names_twin = brain.rules.mirrors == "linked" and style is not TileStyle.COMPACT
    twin = brain.twin(tile) if names_twin else None
    twins = [twin.code] if twin else []
    if read.twins != twins:
        yield f"it names twin {_in_words(read.twins)}, but should name {_in_words(twins)}"
    for index, (box, move) in enumerate(zip(read.boxes, tile.moves, strict=True)):
        state = _expected_state(move, style)
        if box.state is not state:
            yield f"box {box.letter} is {box.state}, but should be {state}"
        twin_letter = twin.letters[index] if twin else ""
        if box.twin != twin_letter:
            yield f"box {box.letter} has twin {box.twin or 'none'}, not {twin_letter or 'none'}"


def _expected_state(move: Move, style: TileStyle) -> BoxState:
    if style is not TileStyle.MARKED:
        return BoxState.EMPTY
    if move.essential:
        return BoxState.STARRED
    return BoxState.CROSSED if move.losing else BoxState.EMPTY


def _in_words(items: Sequence[str]) -> str:
    return listed(items, "and") or "none"
