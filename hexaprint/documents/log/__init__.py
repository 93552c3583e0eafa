"""The Learning Log: a sample row, the games, the points, the curve and the diploma."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from hexaprint.base.grouping import even_chunks
from hexaprint.design import prose
from hexaprint.design.edition import Edition
from hexaprint.design.frame.header import header
from hexaprint.design.frame.pages import finished, flowed
from hexaprint.design.names import Name, fitted_name
from hexaprint.design.theme import GUTTER, SPACE
from hexaprint.documents.log import diploma, scores
from hexaprint.figures.cross_off import logged_game, room_for_boxes
from hexaprint.figures.log_table import LogTable
from hexaprint.game.curve import CURVE_BLOCK
from hexaprint.page.boxes import END, MIDDLE, START, how_many_fit, row, share, stack
from hexaprint.page.flow import Block, height_of, spare_height
from hexaprint.page.shapes import Box
from hexaprint.page.table import table
from hexaprint.page.typeset import Style, line_count
from hexaprint.printout.manifest import NameRoom
from hexaprint.printout.print_job import Document, Page

_SAMPLE_WIDTH = 268
_SEATS = 4  # on a Log with no names
_TALLEST_NAME = 0.7  # of a page
_NEARLY_FULL = 0.82  # of a page
_AIR_OVER_CUT = 5
_GROWTH_SHARE = 0.8  # of the height that is left over; the gaps take the rest


def pages(edition: Edition) -> list[Page]:
    return _pages(edition, NameRoom(on_diploma=1, in_points=(1,) * _SEATS))


def team_document(edition: Edition, members: Sequence[Name]) -> tuple[Document, dict[str, Box]]:
    """The Log for a team, and its members' names for the slots.

    Teams whose names take the same room share one Log.
    """
    points_style = edition.theme.small.aligned(END if edition.is_mirrored else START)
    signature_style = diploma.signature_style(edition)

    def set_in(style: Style, width: float) -> list[Box]:
        return [fitted_name(name, style, width, _TALLEST_NAME * edition.height) for name in members]

    in_points = set_in(points_style, scores.name_width(edition))
    on_diploma = set_in(signature_style, diploma.signature_width(edition, len(members)))
    slots = {scores.NAME_SLOT.format(seat): name for seat, name in enumerate(in_points)}
    slots |= {diploma.SIGNATURE_SLOT.format(seat): name for seat, name in enumerate(on_diploma)}
    # Signatures sit in rows, so giving each the most lines costs little and shares more Logs.
    most = max(line_count(name, signature_style) for name in on_diploma)
    name_room = NameRoom(most, tuple(line_count(name, points_style) for name in in_points))
    return document_with_room(edition, name_room), slots


@lru_cache(maxsize=256)
def document_with_room(edition: Edition, name_room: NameRoom) -> Document:
    return finished(edition, "log", _pages(edition, name_room))._replace(name_room=name_room)


def _pages(edition: Edition, name_room: NameRoom) -> list[Page]:
    signature_lines = (name_room.on_diploma,) * len(name_room.in_points)
    top = header(edition, edition.text.say("log.title"))
    cut = Block(diploma.cut_line(edition), SPACE.tight, keep=True)

    def records(spare: float) -> list[Block]:
        games = _sample_and_games(edition, top.height)
        air = min(spare, _AIR_OVER_CUT)
        results = scores.scores(edition, name_room.in_points, spare - air)
        return [*games, *results, cut._replace(gap=cut.gap + air)]

    def award(spare: float) -> list[Block]:
        room = edition.height - height_of([Block(top), cut]) - SPACE.normal
        boxes = diploma.diploma(edition, signature_lines, room, spare)
        return [Block(box, SPACE.hair) for box in boxes]

    tight = award(0)
    before = records(0)
    one_page_spare = edition.height - height_of([Block(top), *before, *tight])
    if one_page_spare > 0:  # the curve has first call on it
        before = records(one_page_spare * _GROWTH_SHARE)
    spare = spare_height([Block(top), *before, *tight], edition.height, top)
    roomy = award(spare * _GROWTH_SHARE)
    can_grow = len(roomy) == 1 and height_of(roomy) - height_of(tight) <= spare
    return flowed(edition, "log", [*before, *(roomy if can_grow else tight)], top)


@lru_cache(maxsize=4)
def _sample_and_games(edition: Edition, header_height: float) -> list[Block]:
    sample = _sample(edition)
    room = edition.height - header_height - height_of(sample) - edition.theme.space.broad
    return [*sample, *_games(edition, room)]


def _table_width(edition: Edition) -> float:
    return share(edition.width, edition.theme.columns, GUTTER)


def _sample(edition: Edition) -> list[Block]:
    """The example game's row, between what to write and what to cross off."""
    text = edition.text
    theme = edition.theme
    advice = [text.rich("log.how"), text.rich("log.cross_off")]

    def words(width: float) -> Box:
        return stack([prose.rich(edition, each, theme.small, width) for each in advice], SPACE.hair)

    if theme.is_narrow:
        picture = logged_game(edition, edition.width - room_for_boxes(edition))
        return [Block(part, theme.space.snug) for part in (words(edition.width), picture)]
    picture = logged_game(edition, _SAMPLE_WIDTH)
    sample = row([words(edition.width - picture.width - GUTTER), picture], GUTTER, MIDDLE)
    return [Block(sample, theme.space.normal)]


def _games(edition: Edition, room: float) -> list[Block]:
    """The tables of games. They stand side by side if a game then still fits one line."""
    log = LogTable(edition, _table_width(edition))
    across = edition.theme.columns
    if len(log.lines) > 1:
        log = LogTable(edition, edition.width)
        across = 1
    head = log.head()
    down = how_many_fit(room - head.height, log.game(1).height)
    blocks = []
    for games in even_chunks(range(1, edition.rules.games + 1), down * across):
        parts = even_chunks(games, ceil(len(games) / across))
        height = 0.0
        # Rows that leave no room for anything else on their page may as well be taller.
        if len(parts[0]) > _NEARLY_FULL * down:
            height = (room - head.height) / len(parts[0]) / len(log.lines)
        tables = [
            table([head, *(log.game(n, height=height, fill=_stripe(edition, n)) for n in part)])
            for part in parts
        ]
        blocks.append(Block(row(tables, GUTTER), SPACE.wide))
    return blocks


def _stripe(edition: Edition, game: int) -> str | None:
    """The ground of a game's row, which tells the games of one bar of the curve from the next."""
    return edition.palette.tint if (game - 1) // CURVE_BLOCK % 2 else None
