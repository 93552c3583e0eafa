"""One example tile, shown as the die picks a letter and as the coin marks it."""

from dataclasses import replace

from hexaprint.design.art import icons
from hexaprint.design.edition import Edition
from hexaprint.design.theme import SPACE, bold
from hexaprint.documents.home.words import section
from hexaprint.figures.counting import counted_tile
from hexaprint.figures.tile_boxes import crossing_off, panel_alone
from hexaprint.game.example import sample_count
from hexaprint.page.boxes import MIDDLE, row, within
from hexaprint.page.mirror import fixed
from hexaprint.page.shapes import BLACK, Box, Node, Shape, circle
from hexaprint.page.typeset import paragraph

# In points.
_COIN_RADIUS = 25
_COIN_WEIGHT = 2
_WORDS_WIDTH = 42
_REACH = 3.5  # of the coin over the frame, up to the letter
_THEN_SIGN = 8
_PANEL_SCALE = 0.9


def example_tile(edition: Edition) -> Box:
    """The usual count, on a tile with no code, lest a family copy its X to the real one."""
    count = sample_count(edition.brain)
    unnamed = replace(count.tile, code=edition.text.say("log.example"))
    return counted_tile(edition, count._replace(tile=unnamed))


def marked_letter(edition: Edition) -> Box:
    """The coin against the letter that was played, and then the X that a loss puts there."""
    count = sample_count(edition.brain)
    moves = count.tile.moves
    title = edition.text.say("log.example")
    name, alt = (passage.text for passage in section(edition, "coin"))
    earlier = crossing_off(edition.palette, count.crossed)
    later = crossing_off(edition.palette, [*count.crossed, count.picked])
    before, panel = panel_alone(_PANEL_SCALE, title, moves, earlier)
    after, _ = panel_alone(_PANEL_SCALE, title, moves, later)
    _, y = panel.box_center(moves.index(count.picked))
    words = paragraph(name, bold(edition.theme.small).aligned(MIDDLE), _WORDS_WIDTH, None)
    left = 2 * _COIN_RADIUS - _REACH
    ink: list[Node] = [
        before.at(left, 0),
        Shape(circle(_COIN_RADIUS, y, _COIN_RADIUS), edition.palette.tint, BLACK, _COIN_WEIGHT),
        words.centered_on(_COIN_RADIUS, y),
    ]
    marked = fixed(Box(left + before.width, max(before.height, y + _COIN_RADIUS), ink))
    then = within(icons.then_sign(_THEN_SIGN), _THEN_SIGN, after.height)
    return row([marked, then, after], SPACE.snug).tagged("Figure", alt)
