"""The robot's turn in three pictured panels: find, roll, and play and write."""

from dataclasses import replace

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
from hexaprint.game.example import count_past_a_cross, example_game, telling_move
from hexaprint.page.boxes import MIDDLE, framed, padded, row, stack, within
from hexaprint.page.fit import first_that_fits, require
from hexaprint.page.shapes import Box
from hexaprint.page.typeset import Style

# Their keys under [turn] in strings.toml, and their shares of a row.
_PANELS = {"find": 0.29, "roll": 0.38, "write": 0.33}
_BOARD = 48  # its longer side, at regular size


def turn_panels(edition: Edition, style: Style, width: float, *, has_log: bool) -> list[Box]:
    """One robot move of the example game: one row of panels, or a panel to a row."""
    theme = edition.theme
    gap = theme.space.normal
    ply = telling_move(example_game(edition.brain))
    assert ply.tile and ply.move
    count = count_past_a_cross(ply.tile, ply.move, edition.rules.die)
    # Where the tiles are printed too, a whole one with its code would be taken for one of them.
    title = ply.tile.code if has_log else edition.text.say("strip.example")
    example = replace(ply.tile, code=title)
    if theme.has_compact_tiles:
        size = compact_tile_size(edition, SMALLEST_COMPACT_SQUARE, [example], for_counting=True)
    else:
        size = tile_size(edition, SMALLEST_SQUARE * theme.zoom, [example], for_counting=True)
    square = fitting_square(edition, _BOARD * theme.zoom, _BOARD * theme.zoom)
    played = pictured_board(edition, ply.position.board, square, ply.step)
    pictures = [
        draw_tile(edition, ply.tile, size, crossing_off(edition.palette, count.crossed), title),
        counted_boxes(edition, count, ply.tile.code),
        row([played, written_code(edition, ply.tile, ply.move)], theme.space.loose, MIDDLE),
    ]
    facts = facts_of(count) | {"has_log": has_log}
    words = [edition.text.rich(f"turn.{key}", **facts) for key in _PANELS]

    def panel(content: Box) -> Box:
        return framed(padded(content, gap, gap), theme.palette.tint, theme.palette.accent, RADIUS)

    def abreast() -> list[Box]:
        require(not theme.is_narrow)
        free = width - (3 * len(_PANELS) - 1) * gap
        widths = (free * share for share in _PANELS.values())
        texts = [prose.rich(edition, w, style, each) for w, each in zip(words, widths, strict=True)]
        above = max(text.height for text in texts) + gap
        below = max(picture.height for picture in pictures)
        insides = (
            stack([text._replace(height=above), within(picture, text.width, below)])
            for text, picture in zip(texts, pictures, strict=True)
        )
        return [row(list(map(panel, insides)), gap)]

    def in_turn() -> list[Box]:
        inside = width - 2 * gap
        texts = (prose.rich(edition, passage, style, inside) for passage in words)
        return [panel(stack(pair, gap, MIDDLE)) for pair in zip(texts, pictures, strict=True)]

    return first_that_fits(abreast, in_turn)
