"""How a roll of the die becomes a letter: by counting along the live ones."""

from collections.abc import Mapping, Sequence

from hexaprint.base.grouping import chunks, even_chunks
from hexaprint.design.art import icons
from hexaprint.design.edition import Edition
from hexaprint.design.facts import reroll_cases
from hexaprint.design.theme import bold
from hexaprint.figures.alt_text import describe_step, describe_tile
from hexaprint.figures.tile import SMALLEST_SQUARE, draw_tile, tile_size
from hexaprint.figures.tile_boxes import CODE_ROW, Panel, crossing_off, panel_alone
from hexaprint.game.example import Count, Ply, count_for
from hexaprint.page.boxes import START, how_many_fit, padded, stack
from hexaprint.page.fit import DoesNotFitError
from hexaprint.page.mirror import fixed
from hexaprint.page.shapes import WHITE, Box, Node, Shape, circle
from hexaprint.page.table import ROW_HEAD, cell, table, table_row
from hexaprint.page.typeset import Style, label

# At a scale of 1, in points.
_GAP = 1.5
_NUMBER = 11
_ROUND_PITCH = 28
_LANE_GAP = 9
_HOOK = 5
_ARROWHEAD = 5
_RING_RADIUS = 7
_RING_WEIGHT = 1.5
_DIE = 15
_TABLE_ROW = 13


def counted_tile(edition: Edition, count: Count, square: float = SMALLEST_SQUARE) -> Box:
    """A whole tile, with the die and the numbers that a child would say beside its boxes."""
    size = tile_size(edition, square * edition.theme.zoom, [count.tile], for_counting=True)
    tile = draw_tile(edition, count.tile, size, crossing_off(edition.palette, count.crossed))
    if len(count.live) == 1:
        return tile
    alt = f"{describe_tile(edition, count.tile)} {_describe(edition, count)}"
    return _with_numbers(edition, tile, size.panel, count).tagged("Figure", alt)


def played_tile(edition: Edition, ply: Ply, square: float = SMALLEST_SQUARE) -> Box:
    """A robot move's counted tile, whose alt text ends with the pawn's move on the real board."""
    assert ply.tile and ply.move
    picture = counted_tile(edition, count_for(ply.tile, ply.move, edition.rules.die), square)
    assert picture.tag
    step = describe_step(edition, ply.position.board, ply.step)
    return picture.tagged("Figure", f"{picture.tag.alt} {step}")


def counted_boxes(edition: Edition, count: Count, code: str = "") -> Box:
    """A tile's boxes alone, with the die and the numbers that a child would say.

    With no `code` they are headed "Tile", lest a child take that for an order to cross one off.
    """
    boxes = crossing_off(edition.palette, count.crossed)
    title = code or edition.text.say("strip.example")
    picture, panel = panel_alone(edition.theme.zoom, title, count.tile.moves, boxes)
    return _with_numbers(edition, picture, panel, count).tagged("Figure", _describe(edition, count))


def facts_of(count: Count) -> dict[str, object]:
    """The variables with which a template tells of this count."""
    return {
        "roll": count.roll,
        "letter": count.picked.letter,
        "crossed": [move.letter for move in count.crossed],
        "live": [move.letter for move in count.live],
        "goes_around": count.roll > len(count.live),
    }


def _describe(edition: Edition, count: Count) -> str:
    return edition.text.say("alt.count", **facts_of(count))


def _with_numbers(edition: Edition, picture: Box, panel: Panel, count: Count) -> Box:
    """Adds the die and the counted numbers to the right of a picture's boxes.

    An arrow leads back to the top for each time around, and the last number is ringed.
    """
    scale = panel.scale
    style = edition.theme.accented(Style(_NUMBER * scale))
    radius = _RING_RADIUS * scale
    pitch = _ROUND_PITCH * scale
    heights = [panel.box_center(count.tile.moves.index(move))[1] for move in count.live]
    rounds = chunks(range(1, count.roll + 1), len(count.live))
    first_x = picture.width + _GAP * scale + radius
    last_x = first_x + (len(rounds) - 1) * pitch
    die = icons.rolled(count.roll, edition.rules.die, _DIE * scale)
    ink: list[Node] = [picture, die.centered_on((first_x + last_x) / 2, CODE_ROW * scale / 2)]
    for index, numbers in enumerate(rounds):
        x = first_x + index * pitch
        if index:
            lane = x - radius - _LANE_GAP * scale
            way_back = [
                (lane - _HOOK * scale, heights[-1]),
                (lane, heights[-1]),
                (lane, heights[0]),
                (x - radius - scale, heights[0]),
            ]
            ink += icons.arrow(way_back, _ARROWHEAD * scale, scale, style.color)
        for number, y in zip(numbers, heights, strict=False):
            if number == count.roll:
                ink.append(Shape(circle(x, y, radius), WHITE, style.color, _RING_WEIGHT * scale))
            ink.append(label(str(number), style).centered_on(x, y))
    return fixed(Box(last_x + radius + _RING_WEIGHT * scale, picture.height, ink))


def needs_reroll_table(edition: Edition) -> bool:
    """Whether more cases need a second roll than the one that a sentence can hold."""
    return len(reroll_cases(edition.brain)) > 1


def reroll_table(edition: Edition, width: float) -> Box:
    """A table of the faces to roll again, for each number of live moves that has any."""
    theme = edition.theme
    style = theme.small
    cases = {str(live): _span(faces) for live, faces in reroll_cases(edition.brain).items()}
    live_head, again_head = (
        padded(label(edition.text.say(key), bold(style)), theme.space.snug, 0)
        for key in ("die.live", "die.again")
    )
    side = max(live_head.width, again_head.width)
    each = max(label(faces, style).width for faces in cases.values()) + theme.space.broad

    def line(head: Box, entries: Sequence[str], fill: str | None = None) -> Box:
        cells = [cell(label(entry, style), each) for entry in entries]
        first = cell(head, side, tag=ROW_HEAD, align=START)
        return table_row([first, *cells], _TABLE_ROW * theme.zoom, fill)

    def part(some: Mapping[str, str]) -> Box:
        top = line(live_head, list(some), theme.palette.tint)
        return table([top, line(again_head, list(some.values()), WHITE)])

    across = how_many_fit(width - side, each)
    if across < 1:
        raise DoesNotFitError("The roll-again table is too wide for its place: shorten its words.")
    groups = even_chunks(list(cases.items()), across)
    return stack([part(dict(group)) for group in groups], theme.space.tight)


def _span(faces: Sequence[int]) -> str:
    return f"{faces[0]}–{faces[-1]}" if len(faces) > 1 else str(faces[0])
