"""The host's page: the floor plan, the deal, the script and a chart of wins."""

from collections.abc import Sequence
from functools import partial
from itertools import chain, repeat

from hexaprint.design import prose
from hexaprint.design.edition import Edition
from hexaprint.design.frame.header import header, pawn_legend
from hexaprint.design.frame.pages import flowed, in_largest_type
from hexaprint.design.theme import GUTTER, SPACE, bold
from hexaprint.documents.crowd.dealing import CROWDS, TRAINERS, deal
from hexaprint.documents.crowd.forecast import CHART_GAMES, Forecast, forecast, start_times
from hexaprint.figures.board import draw_board
from hexaprint.figures.mat.bands import TOP, Band, orientations
from hexaprint.figures.teaching import fitting_square, pictured_board
from hexaprint.game.board import Board
from hexaprint.page.boxes import MIDDLE, START, padded, row, spread, stack
from hexaprint.page.flow import Block, column
from hexaprint.page.shapes import Box
from hexaprint.page.table import COLUMN_HEAD, DATA, ROW_HEAD, cell, table, table_row
from hexaprint.page.typeset import Style, label, paragraph
from hexaprint.printout.print_job import Page

_PLAN_BOARD = 57
_TIME_WIDTH = 30
_ROW_HEIGHT = 15
_BLANK_ROW_HEIGHT = 19
_ROW_SQUARE = 11
_CROWD_WIDTH = 20
_GAME_WIDTH = 30
_PERCENT_STEP = 5  # the simulation is no more exact


def host_pages(edition: Edition, groups: Sequence[Band]) -> list[Page]:
    say, theme = edition.text.say, edition.theme
    top = header(edition, say("crowd.headline"), say("crowd.title"), pawn_legend(edition))
    flow_in = partial(_flow, edition, groups, forecast(edition.brain))
    styles = theme.body, theme.body._replace(spacing=theme.small.spacing), theme.small
    return flowed(edition, "crowd", in_largest_type(edition, styles, flow_in, top), top)


def _flow(edition: Edition, groups: Sequence[Band], show: Forecast, style: Style) -> list[Block]:
    pawns = 2 * edition.rules.columns
    section = partial(
        edition.text.section,
        pawns=pawns,
        has_chairs=not deal(groups, pawns, CROWDS[0]).pawns,
        has_bands=any(group.rows for group in groups),
        opening=edition.text.say("mat.left" if show.opening == 1 else "mat.middle"),
        show_games=show.games,
        shows_learning=show.shows_learning,
    )

    def beside(block: str, picture: Box) -> list[Block]:
        title, *words = section(f"crowd.{block}")
        width = edition.width - picture.width - GUTTER - SPACE.hair
        text = column(prose.blocks(edition, words, style, width))
        both = row([text._replace(width=width), picture], GUTTER)
        return [prose.heading(edition, title.text, edition.width), Block(both, SPACE.tight)]

    title, *parts = section("crowd.script")
    script = [prose.heading(edition, title.text, edition.width)]
    for time, words in zip(start_times(), parts, strict=False):
        clock = paragraph(time, edition.theme.accented(style), _TIME_WIDTH)
        said = prose.rich(edition, words, style, edition.width - _TIME_WIDTH)
        script.append(Block(row([clock, said]), SPACE.tight))
    return [
        *beside("floor", _floor_plan(edition)),
        *beside("deal", _deal_table(edition, groups, pawns)),
        *script,
        *beside("chart", _chart(edition, show)),
    ]


def _floor_plan(edition: Edition) -> Box:
    """The floor board from above, with the audience at its bottom row."""
    say = edition.text.say
    square = fitting_square(edition, _PLAN_BOARD, _PLAN_BOARD)
    board = pictured_board(edition, edition.brain.start.board, square)
    seats = label(say("crowd.audience"), bold(edition.theme.small)).tagged("P")
    audience = prose.panel(edition, padded(seats, GUTTER, 0), SPACE.snug)
    return stack([board, audience], SPACE.snug, MIDDLE)


def _deal_table(edition: Edition, groups: Sequence[Band], pawns: int) -> Box:
    deals = [deal(groups, pawns, people) for people in CROWDS]
    names = [_codes(edition, group) for group in groups]
    shared = [_shared_rows(edition, group) for group in groups]
    width = max(name.width for name in names) + SPACE.loose + max(each.width for each in shared)
    heads = [_words(edition, f"crowd.{key}") for key in ("people", "trainer", "pawns")]
    heads += (spread(pair, width, MIDDLE) for pair in zip(names, shared, strict=True))
    columns = [(n, TRAINERS, d.pawns, *d.holders) for n, d in zip(CROWDS, deals, strict=True)]
    return _table(edition, heads, list(zip(*columns, strict=True)), _CROWD_WIDTH)


def _codes(edition: Edition, group: Band) -> Box:
    first, last = group.tiles[0], group.tiles[-1]
    return _words(edition, "crowd.cards", first_code=first.code, last_code=last.code)


def _shared_rows(edition: Edition, group: Band) -> Box:
    """The row of pawns that all of a group's cards have, and on a folded mat its mirror image."""
    say = edition.text.say
    parts = []
    for rows in zip(*orientations(edition, group), strict=True):
        which = rows[0].which
        name = say("mat.top_row" if which == TOP else "mat.bottom_row")
        ways = dict.fromkeys(each.squares for each in rows)
        for words, each in zip([name, say("grammar.or")], ways, strict=False):
            parts.append(label(words, edition.theme.small).tagged("P"))
            strip = draw_board(edition.palette, Board.parse(each), _ROW_SQUARE)
            parts.append(strip.tagged("Figure", say("alt.band", top=which == TOP, row=each)))
    return row(parts, SPACE.normal, MIDDLE) if parts else Box(0, 0)


def _chart(edition: Edition, show: Forecast) -> Box:
    """A column for each game. The robot's row is on top, so that its progress runs uphill."""
    results = ["robot_won", *["drawn"] * (edition.rules.stuck == "draws"), "trainer_won"]
    heads = [_words(edition, f"crowd.{key}") for key in ("game", *results, "chance")]
    percents = (_PERCENT_STEP * round(100 * each / _PERCENT_STEP) for each in show.chances)
    chances = [edition.text.say("grammar.percent", n=percent) for percent in percents]
    rows = [range(1, CHART_GAMES + 1), *[[""] * CHART_GAMES] * len(results), chances]
    return _table(edition, heads, rows, _GAME_WIDTH)


def _words(edition: Edition, key: str, **values: object) -> Box:
    return label(edition.text.say(key, **values), bold(edition.theme.small)).tagged("P")


def _table(
    edition: Edition, heads: Sequence[Box], rows: Sequence[Sequence[object]], each: float
) -> Box:
    """Rows of short entries, each after its head. The first row heads the columns."""
    side = max(head.width for head in heads) + 2 * SPACE.snug
    small = edition.theme.small
    looks = chain([(bold(small), COLUMN_HEAD, edition.palette.tint)], repeat((small, DATA, None)))
    lines = []
    for head, entries, (style, tag, fill) in zip(heads, rows, looks, strict=False):
        cells = [cell(padded(head, SPACE.snug, 0), side, tag=ROW_HEAD, align=START)]
        cells += (cell(label(e, style) if e else None, each, tag=tag) for e in map(str, entries))
        lines.append(table_row(cells, _ROW_HEIGHT if any(entries) else _BLANK_ROW_HEIGHT, fill))
    return table(lines)
