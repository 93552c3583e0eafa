"""The way from a game's last code, in the Log, to its box on the mat."""

from hexaprint.design.art import icons
from hexaprint.design.edition import Edition
from hexaprint.figures.log_table import LogTable
from hexaprint.figures.tile import SMALLEST_SQUARE, draw_tile, tile_size
from hexaprint.figures.tile_boxes import crossing_off, panel_alone
from hexaprint.game.brain import Move, Tile, move_code
from hexaprint.game.example import DeadEnd, example_game
from hexaprint.page.boxes import MIDDLE, framed, row, stack, within
from hexaprint.page.mirror import fixed
from hexaprint.page.shapes import BLACK, WHITE, Box, Node, Part, Point, Shape, rectangle
from hexaprint.page.table import table
from hexaprint.page.typeset import label

# At regular size, in points.
_ARROW_ROOM = 22
_ARROW_DOWN = 14
_ARROWHEAD = 7
_WEIGHT = 2
_CELL_WIDTH = 54
_CELL_HEIGHT = 21
_DETOUR = 5  # below the row


def logged_game(edition: Edition, width: float) -> Box:
    """The example game's row. If the robot lost, an arrow leads from its last code to an X."""
    game = example_game(edition.brain)
    codes = game.codes
    log = LogTable(edition, width, is_example=True)
    if len(log.lines) > 1:  # empty cells would stand in the arrow's way
        log = LogTable(edition, width, turns=len(codes), is_example=True)
    head = log.head()
    rows = table([head, log.game(1, codes, game.end.value)])
    if not game.is_loss:
        return rows
    zoom = edition.theme.zoom
    boxes, box_y = _crossed_box(edition, *game.logged[-1])
    place = log.code_place(len(codes))
    below = rows.height + _DETOUR * zoom
    top = below - box_y  # so that the arrow is level with the crossed box
    left = width + _ARROW_ROOM * zoom
    x = place.x + place.width / 2
    path = [(x, head.height + place.y + place.height), (x, below), (left - _WEIGHT, below)]
    ring = rectangle(place.x, head.height + place.y, place.width, place.height)
    ink: list[Node] = [
        rows,
        Shape(ring, stroke=edition.palette.accent, weight=_WEIGHT * zoom),
        *_arrow(edition, path),
        boxes.at(left, top),
    ]
    return Box(left + boxes.width, max(below + _WEIGHT, top + boxes.height), ink)


def log_cell(edition: Edition, content: Box) -> Box:
    """The content in a frame, as if cut from the Log."""
    zoom = edition.theme.zoom
    width = max(_CELL_WIDTH * zoom, content.width + edition.theme.space.wide)
    return framed(within(content, width, _CELL_HEIGHT * zoom), WHITE, BLACK)


def written_code(edition: Edition, tile: Tile, move: Move) -> Box:
    """A code as it stands in the Log, which prints the move's number; a child writes the rest."""
    theme = edition.theme
    code = move_code(tile.code, move.letter)
    turn, dash, rest = code.partition("-")
    parts = [label(turn + dash, theme.small), label(rest, theme.accented(theme.reading))]
    cell = log_cell(edition, fixed(row(parts, theme.space.hair, MIDDLE)))
    (alt,) = edition.text.section("jobs.alt_code", code=code)
    return cell.tagged("Figure", alt.text)


def room_for_boxes(edition: Edition) -> float:
    """The width that the arrow and the crossed box add to `logged_game`."""
    tile, move = example_game(edition.brain).logged[-1]
    boxes, _ = _crossed_box(edition, tile, move)
    return _ARROW_ROOM * edition.theme.zoom + boxes.width


def resignation(edition: Edition, found: DeadEnd, width: float) -> Box:
    """A tile with every box crossed, and the earlier box that is crossed because of it."""
    theme = edition.theme
    size = tile_size(edition, SMALLEST_SQUARE * theme.zoom, [found.tile])
    dead = draw_tile(edition, found.tile, size, crossing_off(theme.palette, found.tile.moves))
    earlier, _ = _crossed_box(edition, found.earlier, found.blamed)
    title = label(edition.text.say("log.last_code"), theme.small)
    code = label(move_code(found.earlier.code, found.blamed.letter), theme.accented(theme.body))
    logged = stack([title, code], theme.space.normal, MIDDLE).tagged("P")
    length = _ARROW_DOWN * theme.zoom
    arrow = Box(0, length, _arrow(edition, [(0, 0), (0, length)]))
    cross_off = stack([logged, arrow, earlier], theme.space.snug, MIDDLE)
    gap = min(width - dead.width - cross_off.width, _ARROW_ROOM * theme.zoom)
    if gap >= theme.space.normal:
        return row([dead, cross_off], gap, MIDDLE).read_as(Part.PICTURE)
    return stack([dead, cross_off], theme.space.wide, MIDDLE).read_as(Part.PICTURE)


def _crossed_box(edition: Edition, tile: Tile, move: Move) -> tuple[Box, float]:
    """A tile's code over one crossed box, and how far down that box is."""
    boxes = crossing_off(edition.palette, [move])
    picture, panel = panel_alone(edition.theme.zoom, tile.code, [move], boxes)
    alt = edition.text.say("alt.crossed", code=move_code(tile.code, move.letter))
    _, y = panel.box_center(0)
    return picture.tagged("Figure", alt), y


def _arrow(edition: Edition, path: list[Point]) -> list[Shape]:
    zoom = edition.theme.zoom
    return icons.arrow(path, _ARROWHEAD * zoom, _WEIGHT * zoom, edition.palette.accent)
