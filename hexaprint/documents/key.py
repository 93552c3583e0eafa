"""The answer key: the mat, tile for tile, with its losing moves marked."""

from hexaprint.design import icons, prose
from hexaprint.design.edition import Edition, at_regular_size
from hexaprint.design.mascot import graduate
from hexaprint.design.theme import GUTTER, TINT, bold
from hexaprint.figures.mat.pages import fill_plan
from hexaprint.figures.mat.plan import plan_mat
from hexaprint.figures.tile import TileSize, draw_tile
from hexaprint.game.brain import Move, Tile
from hexaprint.job import Document
from hexaprint.page.boxes import MIDDLE, START, padded, row
from hexaprint.page.flow import Block, column, height_of
from hexaprint.page.shapes import Box
from hexaprint.page.table import COLUMN_HEAD, ROW_HEAD, cell, table, table_row
from hexaprint.page.typeset import label

_MASCOT = 170


def pages(edition: Edition) -> Document:
    def draw(tile: Tile, size: TileSize) -> Box:
        box = draw_tile(edition, tile, size, _marked_box)
        marks = edition.text.say(
            "alt.marks",
            losing_letters=[move.letter for move in tile.moves if move.losing],
            essential_letters=[move.letter for move in tile.moves if move.essential],
        )
        assert box.tag
        return box.tagged("Figure", f"{box.tag.alt} {marks}")

    return fill_plan(edition, "key", _how_to_use(edition, plan_mat(edition).front.height), draw)


def _marked_box(move: Move, size: float) -> Box:
    if move.essential:
        return icons.starred_box(size)
    return icons.crossed_box(size) if move.losing else icons.tick_box(size)


def _how_to_use(edition: Edition, height: float) -> Box:
    """Takes the Play Board's place, with the totals too if they fit."""
    theme = edition.theme
    passages = edition.text.section("mat.key")
    if theme.large:
        # The teacher reads this; only the tiles must match a large-print mat.
        edition = at_regular_size(edition)
        theme = edition.theme
    picture = graduate(_MASCOT).tagged("Figure", edition.text.say("alt.graduate"))
    width = edition.width - picture.width - GUTTER
    words = column(prose.blocks(edition, passages, theme.reading, width), 2.4)
    blocks = [Block(row([words, picture], GUTTER, MIDDLE)), Block(_totals(edition), GUTTER)]
    return column(blocks if height_of(blocks) <= height else blocks[:1])


def _totals(edition: Edition) -> Box:
    text = edition.text
    style = edition.theme.body
    turns = edition.brain.turns
    groups = [*turns, edition.brain.tiles]
    figures = {
        "key.tiles": [len(tiles) for tiles in groups],
        "key.moves": [sum(len(tile.moves) for tile in tiles) for tiles in groups],
        "key.losing": [sum(m.losing for tile in tiles for m in tile.moves) for tiles in groups],
        "key.essential": [sum(m.essential for t in tiles for m in t.moves) for tiles in groups],
    }
    names = [padded(label(text.say(key), bold(style)), 6, 0) for key in ("key.turn", *figures)]
    side = max(name.width for name in names)
    each = (edition.width - side) / len(groups)
    heads = [*(text.language.ordinal(tiles[0].turn) for tiles in turns), text.say("key.all")]
    top = [cell(label(head, bold(style)), each, tag=COLUMN_HEAD) for head in heads]
    rows = [table_row([cell(names[0], side, tag=COLUMN_HEAD, align=START), *top], 22, TINT)]
    for name, counts in zip(names[1:], figures.values(), strict=True):
        cells = [cell(label(text.language.number(count), style), each) for count in counts]
        rows.append(table_row([cell(name, side, tag=ROW_HEAD, align=START), *cells], 21))
    return table(rows)
