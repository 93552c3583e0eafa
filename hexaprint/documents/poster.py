"""The poster: an invitation, every tile, and the rules beside a board at the player's edge."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import product

from hexaprint.base.remark import remark
from hexaprint.design.art.mascot import Pose, mascot_figure
from hexaprint.design.edition import Canvas, Edition
from hexaprint.design.frame.branding import emblem, school_line
from hexaprint.design.theme import GUTTER, INCH, RADIUS, SPACE, bold
from hexaprint.figures.all_tiles import MOST_UNSORTED, all_tiles
from hexaprint.figures.play_board import play_board
from hexaprint.figures.solo import how_it_learns, how_to_play, score_card
from hexaprint.figures.tile import SMALLEST_SQUARE, compact_tile_size, tile_size
from hexaprint.page.boxes import END, MIDDLE, framed, padded, row, spread, stack
from hexaprint.page.fit import (
    DoesNotFitError,
    all_that_fit,
    first_that_fits,
    require,
    shrinking,
    with_each,
)
from hexaprint.page.flow import Block, column, column_filling, paginate
from hexaprint.page.shapes import BLACK, WHITE, Box
from hexaprint.page.typeset import Style, paragraph, width_of
from hexaprint.printout.print_job import Page
from hexaprint.settings.printing import PAPERS, WALL_POSTERS

_WALL_PAPER = "a4"  # two of these have the proportions of every wall size
_HARDLY_ENLARGED = 1.05
_SMALLER = 2**-0.25  # half the step from one paper size to the next
_SQUARES = (72, 64, 56, 50, 46, 42, 39, 36, 34, 32, 30, SMALLEST_SQUARE)  # of a tile
_BOARD_SQUARES = (1.3 * INCH, 1.1 * INCH, INCH)
_WIDEST_RULES = 620
_MOST_STRETCH = 3
# The banner, in points.
_MASCOT = 48
_LARGEST_QUESTION = 32
_SMALLEST_QUESTION = 20
_BANNER_EDGE = 3


def canvas(edition: Edition) -> Canvas:
    """The poster's size and scale. If it cannot hold the tiles, the refusal names one that can."""
    chosen = edition.printing.poster_size
    if fitting := _fitting_canvas(edition, chosen):
        return fitting
    sizes = list(WALL_POSTERS)
    larger = sizes[sizes.index(chosen) + 1 :] if chosen in sizes else sizes
    enough = next((size for size in larger if _fitting_canvas(edition, size)), None)
    fix = f"use --poster-size {enough}" if enough else "no size holds them, so use the Brain Mat"
    sentence = (
        "No poster: its {tiles:,} tiles and Play Board would be too small "
        "to use at this size: {fix}."
    )
    tiles = len(edition.brain.tiles)
    raise DoesNotFitError(remark("documents.poster", sentence, tiles=tiles, fix=fix, enough=enough))


def pages(edition: Edition) -> list[Page]:
    theme, tiles = edition.theme, edition.brain.tiles
    # Compact tiles have no room to name their twins.
    sizing = tile_size if edition.rules.mirrors == "linked" else compact_tile_size

    banner_of = cache(partial(_banner, edition))
    foot_of = cache(partial(_foot, edition))
    sizes = cache(partial(sizing, edition, tiles=tiles))

    def arranged(most_unsorted: float, style: Style, board_square: float, type_size: float) -> Box:
        banner, foot = banner_of(type_size), foot_of(style, board_square)
        room = edition.height - banner.height - foot.height - 2 * SPACE.loose
        brain = all_tiles(edition, room, _SQUARES, sizes, most_unsorted)
        flow = [Block(part, SPACE.loose) for part in (banner, brain, foot)]
        (body,) = paginate(flow, edition.width, edition.height)
        return body

    choices = [
        (*choice, type_size)
        for type_size in (_LARGEST_QUESTION, _SMALLEST_QUESTION)
        for choice in product(MOST_UNSORTED, (theme.body, theme.small), _BOARD_SQUARES)
    ]
    body = first_that_fits(*(partial(arranged, *choice) for choice in choices))
    return [Page(body, first_tile=tiles[0].code, last_tile=tiles[-1].code)]


def _banner(edition: Edition, largest_type: float) -> Box:
    """The invitation, drawn like the label on a matchbox. A black ground would waste toner."""
    theme, accent = edition.theme, edition.palette.accent
    ground, ink = (WHITE, BLACK) if accent == BLACK else (accent, WHITE)
    picture = emblem(edition, mascot_figure(edition, _MASCOT, Pose.WAVING), spare=_MASCOT)
    plate = framed(padded(picture, SPACE.wide, SPACE.fine), WHITE, None, RADIUS)
    width = edition.width - plate.width - GUTTER - 2 * SPACE.normal
    name = edition.text.say("page.product")
    question, promise = edition.text.section("poster.invitation", product=name)
    plain = bold(theme.subheading)._replace(color=ink)

    def on_one_line(size: float) -> Box:
        style = Style(size, bold=True, color=ink, spacing=1.1)
        require(width_of(question.text, style) <= width or size == _SMALLEST_QUESTION)
        return paragraph(question.text, style, width, "H1")

    title = first_that_fits(*with_each(on_one_line, shrinking(largest_type, _SMALLEST_QUESTION, 2)))
    lines = [title, paragraph(promise.text, plain, width)]
    if edition.school:
        lines.insert(0, school_line(edition, width, theme.small.leading, color=ink))
    content = padded(row([plate, stack(lines)], GUTTER, MIDDLE), SPACE.normal, SPACE.normal)
    return framed(content, ground, accent, 2 * RADIUS, weight=_BANNER_EDGE)


def _foot(edition: Edition, style: Style, board_square: float) -> Box:
    """The rules, beside the score card and the Play Board."""
    board = play_board(edition, board_square)
    card = row(score_card(edition, board.width * 3 / 4), GUTTER)
    side = max(board.width, card.width)
    learning = column(how_it_learns(edition, style, side))
    width = min(edition.width - side - GUTTER, _WIDEST_RULES)
    rules = how_to_play(edition, style, width)
    play = stack([learning, card, board], SPACE.wide, MIDDLE)
    height = max(column(rules).height, play.height)
    parts = [column_filling(rules, height, most_stretch=_MOST_STRETCH), play]
    return spread(parts, edition.width, END)


def _fitting_canvas(edition: Edition, name: str) -> Canvas | None:
    """The most enlarged canvas of this size that holds the poster."""

    def holding(canvas: Canvas) -> Canvas:
        pages(replace(edition, canvas=canvas))
        return canvas

    return next(all_that_fit(*with_each(holding, _canvases(edition, name))), None)


def _canvases(edition: Edition, name: str) -> Iterator[Canvas]:
    """The scales to try for a size, largest first. A smaller scale holds more tiles."""
    if name not in WALL_POSTERS:
        yield Canvas(_two_sheets(edition.printing.paper), 1, edition.theme)
        return
    size = WALL_POSTERS[name]
    scale = size[0] / _two_sheets(_WALL_PAPER)[0]
    while scale > _HARDLY_ENLARGED:
        yield Canvas(size, scale, edition.theme)
        scale *= _SMALLER
    yield Canvas(size, 1, edition.theme)


def _two_sheets(paper: str) -> tuple[float, float]:
    width, height = PAPERS[paper]
    return height, 2 * width
