"""The sheets that are read from across the room: a tile's card, and the signs."""

from collections.abc import Sequence

from hexaprint.design import prose
from hexaprint.design.art import icons
from hexaprint.design.edition import Edition
from hexaprint.design.facts import reroll_cases
from hexaprint.design.frame.header import header, pawn_legend
from hexaprint.design.theme import GUTTER, SPACE
from hexaprint.figures.mat.bands import Band, band_heading
from hexaprint.figures.teaching import moves_row, rule_square
from hexaprint.figures.tile import draw_tile, tile_size
from hexaprint.game.board import Side
from hexaprint.game.brain import Tile
from hexaprint.page.boxes import MIDDLE, stack, within
from hexaprint.page.enlarge import enlarged
from hexaprint.page.fit import first_that_fits, require, shrinking, with_each
from hexaprint.page.flow import Block, column
from hexaprint.page.shapes import Box
from hexaprint.page.typeset import Style, paragraph
from hexaprint.printout.print_job import Page

_ZOOM = 1.3  # of the words for whoever has the sheet
_STEP_AIR = 1.6  # times the usual gap between steps
_TILE_SQUARE = 34  # before the tile is enlarged to fill its card
_FRAME_ROOM = 3  # for the half of an enlarged frame's line that is outside it
_PAWN = 270  # a bigger robot would take more ink than the print standards allow
_ARROW = 200
_NAME_SIZES = shrinking(96, 48, 8)
_START = Style(40, align=MIDDLE)
_RULE_BOARD = 54


def card(edition: Edition, group: Band, tile: Tile) -> Page:
    """A tile as big as the page allows, over all that its holder has to do."""
    top = _header(edition, edition.text.say("mat.turn", turn=tile.turn))
    width = edition.width / _ZOOM
    if group.rows:
        top = stack([top, enlarged(band_heading(edition, group, width), _ZOOM)], SPACE.loose)
    cases = reroll_cases(edition.brain).items()
    steps = edition.text.section(
        "crowd.card",
        boxes=len(tile.moves),
        again={live: faces for live, faces in cases if live <= len(tile.moves)},
        code=tile.code,
        twin=edition.brain.twin(tile).code if edition.rules.mirrors == "linked" else "",
    )
    words = column(prose.blocks(edition, steps, edition.theme.body, width), _STEP_AIR)
    foot = enlarged(words, _ZOOM)
    drawn = draw_tile(edition, tile, tile_size(edition, _TILE_SQUARE, edition.brain.tiles))
    room = _room_between(edition, top, foot)
    zoom = min((edition.width - 2 * _FRAME_ROOM) / drawn.width, room / drawn.height)
    require(zoom >= 1)
    return Page(_sheet(edition, top, enlarged(drawn, zoom), foot), tile.code, tile.code)


def signs(edition: Edition) -> list[Page]:
    """A sign for each end of the floor board, and then one for each pawn to wear."""
    ends = [_end_sign(edition, side) for side in Side]
    pawns = [_pawn_sign(edition, side) for side in Side]
    return [*ends, *(sign for sign in pawns for _ in range(edition.rules.columns))]


def _end_sign(edition: Edition, side: Side) -> Page:
    """It lies on the floor, upright for the audience, and its arrow is the way that pawns go."""
    who = side.name.lower()
    start = edition.text.say(f"mat.{who}_start")
    way = [(_ARROW / 2, _ARROW / 10), (_ARROW / 2, _ARROW * 9 / 10)]
    shapes = icons.arrow(
        way if side is Side.ROBOT else way[::-1], _ARROW / 2, _ARROW / 6, edition.palette.accent
    )
    arrow = Box(_ARROW, _ARROW, shapes)
    name = paragraph(start, edition.theme.accented(_START), edition.width)
    pawn = icons.pawn(side, _PAWN / 2)
    parts = [pawn, name, arrow] if side is Side.ROBOT else [arrow, name, pawn]
    return _sign(edition, f"{who}_end", stack(parts, SPACE.broad, MIDDLE), [])


def _pawn_sign(edition: Edition, side: Side) -> Page:
    who = side.name.lower()
    pawn = icons.pawn(side, _PAWN).tagged("Figure", edition.text.rich(f"page.legend_{who}").text)
    width = edition.width / _ZOOM
    moves = moves_row(edition, rule_square(edition, width, _RULE_BOARD), width)
    return _sign(edition, f"{who}_pawn", pawn, [Block(moves, SPACE.broad)])


def _sign(edition: Edition, block: str, picture: Box, under: Sequence[Block]) -> Page:
    """A picture and a name in large type. The block has a title, that name, and what to do."""
    title, name, *advice = edition.text.section(f"crowd.{block}")
    top = _header(edition, title.text)
    words = prose.blocks(edition, advice, edition.theme.body, edition.width / _ZOOM)
    foot = enlarged(column([*words, *under]), _ZOOM)

    def named(size: float) -> Page:
        style = Style(size, bold=True, align=MIDDLE, spacing=1.2)
        middle = stack([paragraph(name.text, style, edition.width), picture], SPACE.broad, MIDDLE)
        return Page(_sheet(edition, top, middle, foot))

    return first_that_fits(*with_each(named, _NAME_SIZES))


def _header(edition: Edition, title: str) -> Box:
    return header(edition, title, edition.text.say("crowd.title"), pawn_legend(edition))


def _room_between(edition: Edition, top: Box, foot: Box) -> float:
    return edition.height - top.height - foot.height - 2 * GUTTER - SPACE.wide


def _sheet(edition: Edition, top: Box, middle: Box, foot: Box) -> Box:
    return stack(
        [top, within(middle, edition.width, _room_between(edition, top, foot)), foot], GUTTER
    )
