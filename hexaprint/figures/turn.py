"""The robot's turn in three pictured panels: find, roll, and play and write."""

from hexaprint.design import prose
from hexaprint.design.edition import Edition
from hexaprint.design.theme import RADIUS
from hexaprint.figures.counting import counted_boxes, facts_of
from hexaprint.figures.cross_off import written_code
from hexaprint.figures.teaching import fitting_square, pictured_board
from hexaprint.figures.tile import (
    SMALLEST_COMPACT_SQUARE,
    SMALLEST_SQUARE,
    compact_tile_size,
    draw_tile,
    tile_size,
)
from hexaprint.figures.tile_boxes import crossing_off
from hexaprint.game.example import count_past_a_cross, example_game
from hexaprint.page.boxes import MIDDLE, framed, padded, row, share, stack, within
from hexaprint.page.fit import first_that_fits, require
from hexaprint.page.shapes import Box
from hexaprint.page.typeset import Style

_PANELS = ("find", "roll", "write")  # their keys under [turn] in strings.toml
_BOARD = 48  # its longer side, at regular size


def turn_panels(edition: Edition, style: Style, width: float, *, has_log: bool) -> list[Box]:
    """The example game's last robot move: one row of panels, or a panel to a row."""
    theme = edition.theme
    gap = theme.space.normal
    ply = next(ply for ply in reversed(example_game(edition.brain).plies) if ply.tile)
    assert ply.tile and ply.move
    count = count_past_a_cross(ply.tile, ply.move, edition.rules.die)
    if theme.has_compact_tiles:
        size = compact_tile_size(edition, SMALLEST_COMPACT_SQUARE, [ply.tile])
    else:
        size = tile_size(edition, SMALLEST_SQUARE * theme.zoom, [ply.tile], for_counting=True)
    square = fitting_square(edition, _BOARD * theme.zoom, _BOARD * theme.zoom)
    played = pictured_board(edition, ply.position.board, square, ply.step)
    pictures = [
        draw_tile(edition, ply.tile, size, crossing_off(edition.palette, count.crossed)),
        counted_boxes(edition, count, ply.tile.code),
        row([played, written_code(edition, ply.tile, ply.move)], theme.space.loose, MIDDLE),
    ]
    facts = facts_of(count) | {"has_log": has_log}
    words = [edition.text.rich(f"turn.{key}", **facts) for key in _PANELS]

    def panel(content: Box) -> Box:
        return framed(padded(content, gap, gap), theme.palette.tint, theme.palette.accent, RADIUS)

    def abreast() -> list[Box]:
        each = share(width, len(_PANELS), gap) - 2 * gap
        require(not theme.is_narrow)
        texts = [prose.rich(edition, passage, style, each) for passage in words]
        above = max(text.height for text in texts) + gap
        below = max(picture.height for picture in pictures)
        insides = (
            stack([text._replace(height=above), within(picture, each, below)])
            for text, picture in zip(texts, pictures, strict=True)
        )
        return [row(list(map(panel, insides)), gap)]

    def in_turn() -> list[Box]:
        inside = width - 2 * gap
        texts = (prose.rich(edition, passage, style, inside) for passage in words)
        return [panel(stack(pair, gap, MIDDLE)) for pair in zip(texts, pictures, strict=True)]

    return first_that_fits(abreast, in_turn)
