"""The teacher guide."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from hexaprint.design import prose
from hexaprint.design.cards import cards
from hexaprint.design.edition import Edition
from hexaprint.design.mascot import mascot_figure
from hexaprint.design.pages import flowed
from hexaprint.design.theme import GUTTER, bold
from hexaprint.documents.guide.charts import class_chart, expected_curve
from hexaprint.figures.mat.plan import plan_mat
from hexaprint.figures.tile import draw_tile, tile_size
from hexaprint.figures.tile_boxes import crossing_off
from hexaprint.game.brain import Move, Tile, move_code
from hexaprint.game.example import dead_end
from hexaprint.job import Page
from hexaprint.page.boxes import MIDDLE, padded, row
from hexaprint.page.flow import Block, Flow, column
from hexaprint.page.shapes import Box
from hexaprint.page.table import COLUMN_HEAD, ROW_HEAD, cell, table_row
from hexaprint.page.typeset import label
from hexaprint.simulation.forecast import PLAN, forecast
from hexaprint.text.markdown import Passage

_CLOCK = 58
_MASCOT = 78
_TILE_SQUARE = 30
_TALLEST_TILE = 130


def pages(edition: Edition) -> list[Page]:
    """Always at regular size, but it describes the mat that the pupils have."""
    bars, figures = forecast(edition.rules)
    facts = figures | plan_mat(edition.for_teams).facts()
    style = edition.theme.reading
    width = edition.width
    pictures: prose.Pictures = {
        "curve": lambda width: expected_curve(edition, bars, width),
        "class-chart": lambda width: class_chart(edition, width),
    }

    def section(name: str) -> list[Passage]:
        return edition.text.section(f"guide.{name}", **facts)

    def across(name: str) -> list[Block]:
        return prose.blocks(edition, section(name), style, width, pictures)

    def in_columns(*names: str) -> Flow:
        passages = [passage for name in names for passage in section(name)]
        narrow = prose.column_width(edition)
        return prose.in_columns(edition, prose.blocks(edition, passages, style, narrow, pictures))

    def headed_columns(name: str, *, new_page: bool = False) -> Flow:
        title, *rest = section(name)
        body = prose.blocks(edition, rest, style, prose.column_width(edition), pictures)
        heading = prose.heading(edition, title.text, width)._replace(new_page=new_page)
        return [heading, *prose.in_columns(edition, body)]

    def as_cards(name: str) -> Flow:
        title, *rest = section(name)
        items = [passage for passage in rest if passage.kind == "bullet"]
        notes = prose.blocks(edition, rest[len(items) :], edition.theme.small, width)
        return [
            prose.heading(edition, title.text, width),
            *cards(edition, items, style),
            *notes,
        ]

    debrief = across("debrief")
    picture = mascot_figure(edition, _MASCOT)
    intro = prose.blocks(edition, section("intro"), style, width - picture.width - GUTTER)
    chart = across("class_chart")
    flow = [
        Block(row([column(intro), picture], GUTTER, MIDDLE), 4),
        *in_columns("aims", "materials"),
        *_plan(edition, section("plan")),
        *as_cards("jobs"),
        *headed_columns("trouble", new_page=True),
        *headed_columns("expect"),
        debrief[0]._replace(new_page=True),
        *debrief[1:],
        *_blame(edition),
        *as_cards("misconceptions"),
        *headed_columns("further"),
        chart[0]._replace(new_page=True),
        *chart[1:],
    ]
    return flowed(edition, "guide", flow)


def _blame(edition: Edition) -> list[Block]:
    """A resignation, pictured, where the rules have one and its tiles fit."""
    found = dead_end(edition.brain)
    if found is None or edition.rules.rows * _TILE_SQUARE > _TALLEST_TILE:
        return []

    def drawn(tile: Tile, crossed: Sequence[Move]) -> Box:
        size = tile_size(edition, _TILE_SQUARE, [tile])
        return draw_tile(edition, tile, size, crossing_off(edition.palette, crossed))

    tiles = row([drawn(found.earlier, [found.blamed]), drawn(found.tile, found.tile.moves)], GUTTER)
    room = edition.width - tiles.width - GUTTER
    if room < edition.width / 3:
        return []
    blamed = move_code(found.earlier.code, found.blamed.letter)
    title, *story = edition.text.section("guide.blame", dead_tile=found.tile.code, blamed=blamed)
    words = column(prose.blocks(edition, story, edition.theme.reading, room))
    heading = prose.heading(edition, title.text, edition.width)
    return [heading, Block(row([tiles, words], GUTTER, MIDDLE), 3)]


def _plan(edition: Edition, passages: Sequence[Passage]) -> list[Block]:
    say = edition.text.say
    style = edition.theme.reading
    width = edition.width
    title, *steps = passages[: len(PLAN) + 1]
    heads = [
        cell(label(say("guide.minutes"), bold(style)), _CLOCK, tag=COLUMN_HEAD),
        cell(
            padded(label(say("guide.activity"), bold(style)), 6, 0),
            width - _CLOCK,
            0,
            COLUMN_HEAD,
            0,
        ),
    ]
    rows = [Block(table_row(heads, 16, edition.palette.tint), 3, keep=True)]
    for (start, end), step in zip(
        pairwise(accumulate(PLAN.values(), initial=0)), steps, strict=True
    ):
        clock = cell(label(f"{start}–{end}", edition.theme.accented(style)), _CLOCK, tag=ROW_HEAD)
        words = padded(prose.rich(edition, step, style, width - _CLOCK - 12, None), 6, 3.5)
        rows.append(Block(table_row([clock, cell(words, words.width)])))
    notes = prose.blocks(edition, passages[len(PLAN) + 1 :], style, width)
    return [prose.heading(edition, title.text, width), *rows, *notes]
