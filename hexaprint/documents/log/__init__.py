"""The Learning Log: games, points, the curve and the diploma."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, fsum

from hexaprint.design import prose
from hexaprint.design.edition import Edition
from hexaprint.design.header import header, pawn_legend
from hexaprint.design.names import Name, set_name
from hexaprint.design.pages import finished, flowed
from hexaprint.design.theme import GUTTER, bold
from hexaprint.documents.log import diploma
from hexaprint.figures.curve import empty_curve
from hexaprint.figures.log_table import LogTable
from hexaprint.job import Document, Page
from hexaprint.page.boxes import even_chunks, how_many_fit, padded, row, share
from hexaprint.page.flow import Block, column, height_of, spare_height
from hexaprint.page.shapes import Box
from hexaprint.page.table import COLUMN_HEAD, DATA, cell, table, table_row
from hexaprint.page.typeset import label, line_count

SEATS = 4  # on a Log with no names
_TALLY_SLOT = "tally {}"
# Of the tally's width; the total has the rest.
_NAME_SHARE = 0.5
_POINTS_SHARE = 0.33
_BLOCK_GAP = 8
_GAP = 5
_INSET = 4
_NEARLY_FULL = 0.82
_TALLY_HEIGHT = 73  # shared among its rows, so that it stands level with the curve


def pages(edition: Edition) -> list[Page]:
    return _pages(edition, (1,) * SEATS, (1,) * SEATS)


def team_document(edition: Edition, members: Sequence[Name]) -> tuple[Document, dict[str, Box]]:
    """Teams whose names take the same room share one Log, and differ only in its slots."""
    places = {
        _TALLY_SLOT: (edition.theme.small, _name_width(edition)),
        diploma.SIGNATURE_SLOT: (
            diploma.signature_style(edition),
            diploma.signature_width(edition, len(members)),
        ),
    }
    slots: dict[str, Box] = {}
    lines = []
    for slot, (style, width) in places.items():
        names = [set_name(name, style, width) for name in members]
        slots |= {slot.format(seat): name for seat, name in enumerate(names)}
        lines.append(tuple(line_count(name, style) for name in names))
    # Signatures sit in rows, so giving each the most lines costs little and shares more Logs.
    return _shared_log(edition, lines[0], (max(lines[1]),) * len(members)), slots


@lru_cache(maxsize=256)
def _shared_log(
    edition: Edition, tally_lines: tuple[int, ...], signature_lines: tuple[int, ...]
) -> Document:
    return finished(edition, "log", _pages(edition, tally_lines, signature_lines))


def _pages(
    edition: Edition, tally_lines: Sequence[int], signature_lines: Sequence[int]
) -> list[Page]:
    say = edition.text.say
    theme = edition.theme
    top = header(edition, say("log.title"), aside=pawn_legend(edition))
    intro = Block(
        prose.rich(edition, edition.text.rich("log.how"), theme.small, edition.width), _GAP - 1
    )
    lead = [Block(top), intro]
    games = _games(edition, edition.height - height_of(lead) - 2 * _GAP)
    cut = Block(diploma.cut_line(edition), _GAP - 2, keep=True)
    before = [intro, *games, *_scores(edition, tally_lines), cut]

    def award(spare: float) -> list[Block]:
        room = edition.height - height_of([Block(top), cut]) - _GAP
        return [
            Block(box, cut.gap) for box in diploma.diploma(edition, signature_lines, room, spare)
        ]

    tight = award(0)
    spare = spare_height([Block(top), *before, *tight], edition.height, top)
    roomy = award(spare * 0.8)
    grows = len(roomy) == 1 and height_of(roomy) - height_of(tight) <= spare
    flow = [*before, *(roomy if grows else tight)]
    return flowed(edition, "log", flow, top)


@lru_cache(maxsize=4)
def _games(edition: Edition, room: float) -> list[Block]:
    """Two blocks side by side where a game fits one line of half a page."""
    half = LogTable(edition, share(edition.width, 2, _BLOCK_GAP))
    across = 2 if len(half.lines) == 1 and not edition.theme.large else 1
    log = half if across == 2 else LogTable(edition, edition.width)
    head = log.head()
    down = how_many_fit(room - head.height, log.game(1).height)
    pages = []
    for games in even_chunks(range(1, edition.rules.games + 1), down * across):
        parts = even_chunks(games, ceil(len(games) / across))
        # Rows that leave no room for anything else on their page may as well be taller.
        share_each = (room - head.height) / len(parts[0]) / len(log.lines)
        height = share_each if len(parts[0]) > _NEARLY_FULL * down else 0
        tables = [table([head, *(log.game(n, height=height) for n in part)]) for part in parts]
        pages.append(Block(row(tables, _BLOCK_GAP), _GAP))
    return pages


def _name_width(edition: Edition) -> float:
    return prose.column_width(edition) * _NAME_SHARE - 2 * _INSET


def _scores(edition: Edition, name_lines: Sequence[int]) -> list[Block]:
    say = edition.text.say
    zoom = edition.theme.zoom
    width = prose.column_width(edition)

    def curve(width: float) -> list[Block]:
        hint = prose.rich(edition, edition.text.rich("log.curve_hint"), edition.theme.small, width)
        charts = [Block(chart, 3 * zoom) for chart in empty_curve(edition, width)]
        return [prose.heading(edition, say("log.curve"), width), Block(hint, keep=True), *charts]

    title = prose.heading(edition, say("log.points"), width)
    rows = _tally(edition, name_lines)
    # A tally stays on one page unless a big team or long names make it tall.
    together = len(rows) - 1 if fsum(line.height for line in rows) < edition.height / 2 else 1
    tally = [
        title,
        *(Block(line, 0 if n else 2 * zoom, keep=n < together) for n, line in enumerate(rows)),
    ]
    beside = curve(width)
    if edition.theme.large or len(beside) > 3 or height_of(tally) > edition.height / 2:
        return [*tally, *curve(edition.width)]
    return [Block(row([column(tally), column(beside)], GUTTER), _GAP)]


def _tally(edition: Edition, name_lines: Sequence[int]) -> list[Box]:
    style = edition.theme.small
    zoom = edition.theme.zoom
    width = prose.column_width(edition)
    widths = [
        width * part for part in (_NAME_SHARE, _POINTS_SHARE, 1 - _NAME_SHARE - _POINTS_SHARE)
    ]
    heads = [
        label(edition.text.say(f"log.{key}"), bold(style)) for key in ("name", "tally", "total")
    ]
    cells = [cell(head, each, tag=COLUMN_HEAD) for head, each in zip(heads, widths, strict=True)]
    rows = [table_row(cells, 14 * zoom, edition.palette.tint)]
    # A long name may take some of its neighbours' height, but not their room to write.
    shares = min(sum(name_lines), len(name_lines) + 0.6)
    height = _TALLY_HEIGHT * zoom / max(shares, SEATS - 1)
    for seat, lines in enumerate(name_lines):
        slot = Box(
            _name_width(edition), lines * style.leading, tag=DATA, slot=_TALLY_SLOT.format(seat)
        )
        cells = [padded(slot, _INSET, 1), cell(None, widths[1]), cell(None, widths[2])]
        rows.append(table_row(cells, height))
    return rows
