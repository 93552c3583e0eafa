"""Checks that the row pictured over each band of tiles is a row of every one of them."""

from collections.abc import Iterator, Mapping, Sequence

from hexaprint.game.brain import Tile
from hexaprint.proof.ink.marks import Mark
from hexaprint.proof.recognition.boards import read_board
from hexaprint.proof.recognition.grids import Grid, find_single_rows
from hexaprint.proof.recognition.layouts import TileLayout
from hexaprint.proof.recognition.tiles import Sighting
from hexaprint.proof.tile_differences import Fault


def band_faults(
    marks: Sequence[Mark], found: Sequence[Sighting], tiles: Mapping[str, Tile], layout: TileLayout
) -> Iterator[Fault]:
    """Yields a fault for each tile that its band's picture does not fit.

    A picture may stand above its tiles or on either side, but is always painted just before them.
    Its band ends at the next picture, or with the tiles of that robot move.
    """
    places: list[tuple[int, Grid | Tile]] = [
        (grid.ruling.order, grid) for grid in find_single_rows(marks)
    ]
    places += [(t.grid.ruling.order, tiles[t.tile.code]) for t in found if t.tile.code in tiles]
    pictured: list[str] = []
    turn = None  # of the band's tiles, once the first has been met
    for _, part in sorted(places, key=lambda place: place[0]):
        if isinstance(part, Grid):
            row = read_board(part, marks, layout).board
            pictured = [*pictured, row] if turn is None else [row]
            turn = None
            continue
        if turn not in (None, part.turn):
            pictured = []
        turn = part.turn
        if not _fits(pictured, part):
            yield Fault(
                part.code, f"its band's picture shows {' and '.join(pictured)}, not its row"
            )


def _fits(pictured: Sequence[str], tile: Tile) -> bool:
    """The first row must be the tile's own. A folded mat goes on to show mirror images."""
    top, *_, bottom = tile.board.split("/")
    own = {top, bottom}
    if pictured and pictured[0] not in own:
        return False
    return all(row in own or row[::-1] in own for row in pictured)
