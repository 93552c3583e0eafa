"""The answer key: the mat, tile for tile, with its losing moves marked."""

from functools import partial

from hexaprint.design import prose
from hexaprint.design.art import icons
from hexaprint.design.art.mascot import graduate_figure
from hexaprint.design.edition import Edition
from hexaprint.design.frame.header import header, legend
from hexaprint.design.frame.pages import closing_mascot, flowed
from hexaprint.design.theme import GUTTER, SPACE, Palette, bold
from hexaprint.figures.alt_text import describe_tile
from hexaprint.figures.mat.pages import Filling, fill_plan
from hexaprint.figures.mat.plan import plan_mat
from hexaprint.figures.tile import TileSize, draw_tile
from hexaprint.game.brain import Move, Tile, count_with_essential
from hexaprint.page.boxes import MIDDLE, START, padded, row
from hexaprint.page.flow import Block, column, height_of
from hexaprint.page.shapes import Box
from hexaprint.page.table import COLUMN_HEAD, ROW_HEAD, cell, table, table_row
from hexaprint.page.typeset import label
from hexaprint.printout.print_job import Page

_MASCOT = 170
_PARAGRAPH_STRETCH = 2.4
_HEAD_HEIGHT = 22
_ROW_HEIGHT = 21


def pages(edition: Edition) -> list[Page]:
    title = edition.text.say("key.title")
    marks = legend(edition, "key.legend_losing", "key.legend_essential")
    # The teacher reads the words; only the tiles must match a large-print mat.
    words_edition = edition.for_teacher
    advice = _how_to_use(words_edition, edition.width)
    totals = Block(_totals(words_edition, edition.width), GUTTER)
    totals_fit = height_of([advice, totals]) <= plan_mat(edition).front.height
    filling = Filling(
        title=title,
        legend=marks,
        first_header=header(edition, title, aside=marks),
        front=column([advice, totals] if totals_fit else [advice]),
        tile=partial(_marked_tile, edition),
    )
    as_the_mat = fill_plan(edition, filling)
    if totals_fit:
        return as_the_mat
    # After the tiles, so that each stays on the page that the mat has it on.
    heading = prose.heading(words_edition, edition.text.say("key.totals"), edition.width)
    flow = [heading, totals._replace(gap=SPACE.snug)]
    flow += closing_mascot(edition, edition.height - height_of(flow))
    return [*as_the_mat, *flowed(edition, "key", flow)]


def _marked_tile(edition: Edition, tile: Tile, size: TileSize) -> Box:
    marks = edition.text.say(
        "alt.marks",
        losing_letters=[move.letter for move in tile.moves if move.losing],
        essential_letters=[move.letter for move in tile.moves if move.essential],
    )
    picture = draw_tile(edition, tile, size, partial(_marked_box, edition.palette))
    return picture.tagged("Figure", f"{describe_tile(edition, tile)} {marks}")


def _marked_box(palette: Palette, move: Move, size: float) -> Box:
    if move.essential:
        return icons.starred_box(palette, size)
    return icons.crossed_box(palette, size) if move.losing else icons.tick_box(size)


def _how_to_use(edition: Edition, width: float) -> Block:
    """The advice that stands in the Play Board's place."""
    picture = graduate_figure(edition, _MASCOT)
    beside = width - picture.width - GUTTER
    blocks = prose.blocks(edition, edition.text.section("mat.key"), edition.theme.reading, beside)
    return Block(row([column(blocks, _PARAGRAPH_STRETCH), picture], GUTTER, MIDDLE))


def _totals(edition: Edition, width: float) -> Box:
    text = edition.text
    style = edition.theme.body
    columns = {
        text.language.ordinal(turn[0].turn): count_with_essential(turn)
        for turn in edition.brain.turns
    }
    columns[text.say("key.all")] = overall = count_with_essential(edition.brain.tiles)
    names = {
        key: padded(label(text.say(f"key.{key}"), bold(style)), SPACE.wide, 0)
        for key in ("turn", *overall)
    }
    side = max(name.width for name in names.values())
    each = (width - side) / len(columns)
    corner = cell(names["turn"], side, tag=COLUMN_HEAD, align=START)
    heads = [cell(label(head, bold(style)), each, tag=COLUMN_HEAD) for head in columns]
    rows = [table_row([corner, *heads], _HEAD_HEIGHT, edition.palette.tint)]
    for key in overall:
        figures = [text.language.number(counts[key]) for counts in columns.values()]
        name = cell(names[key], side, tag=ROW_HEAD, align=START)
        cells = [cell(label(figure, style), each) for figure in figures]
        rows.append(table_row([name, *cells], _ROW_HEIGHT))
    return table(rows)
