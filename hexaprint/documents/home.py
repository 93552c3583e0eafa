"""The take-home: a note, the rules and a board on one sheet, and the tiles to lay beside it."""

from dataclasses import replace
from functools import partial

from hexaprint.base.remark import remark
from hexaprint.design import prose, writing
from hexaprint.design.edition import Canvas, Edition
from hexaprint.design.frame.header import header, pawn_legend
from hexaprint.design.frame.pages import flowed, in_largest_type
from hexaprint.design.theme import GUTTER, INCH
from hexaprint.figures.all_tiles import MOST_UNSORTED, all_tiles
from hexaprint.figures.mat.pages import Filling, fill_plan
from hexaprint.figures.play_board import largest_square, play_board
from hexaprint.figures.solo import how_it_learns, how_to_play, score_card, solo_words
from hexaprint.figures.tile import SMALLEST_COMPACT_SQUARE, compact_tile_size, draw_tile
from hexaprint.page.boxes import MIDDLE, row, share, stack
from hexaprint.page.fit import first_that_fits, require, shrinking, with_each
from hexaprint.page.flow import Block, column, column_filling, height_of
from hexaprint.page.shapes import Box
from hexaprint.page.typeset import Style
from hexaprint.printout.print_job import Page

_MOST_TILES = 60  # more would send a book home with every student
_SQUARES = shrinking(27, SMALLEST_COMPACT_SQUARE)  # of a tile
_SMALLEST_BOARD_SQUARE = 0.85 * INCH
_BOARD_SHARE = 0.41  # of the page's width, at most
_AIR = 1.1  # times the gaps


def pages(edition: Edition) -> list[Page]:
    tiles = len(edition.brain.tiles)
    sentence = (
        "No take-home sheet: its {tiles:,} tiles and Play Board would be too small "
        "to use on one page: use a smaller board, or send the Brain Mat home."
    )
    require(tiles <= _MOST_TILES, remark("documents.home", sentence, tiles=tiles))

    def with_one_page_of_tiles() -> list[Page]:
        require(edition.theme.has_compact_tiles)
        tiles = _tile_page(edition)
        return [*_play_pages(edition), tiles]

    return first_that_fits(with_one_page_of_tiles, partial(_with_the_mats_pages, edition))


def _play_pages(edition: Edition) -> list[Page]:
    theme = edition.theme
    top = header(edition, edition.text.say("home.headline"), edition.text.say("home.title"))

    def flow_in(style: Style) -> list[Block]:
        words = [_note(edition, style), *how_to_play(edition, style, edition.width)]
        room = edition.height - height_of([Block(top), *words], _AIR) - _AIR * GUTTER
        return [*words, *_foot(edition, style, room)]

    return flowed(
        edition, "home", in_largest_type(edition, (theme.body, theme.small), flow_in, top), top
    )


def _note(edition: Edition, style: Style) -> Block:
    """The student's note to the family, with lines for the two names."""
    theme = edition.theme
    inside = edition.width - 2 * theme.space.wide
    each = share(inside, theme.columns, GUTTER)
    student, *others = (prompt.text for prompt in solo_words(edition, "names"))
    names = [writing.name_line(edition, student, style, each)]
    names += [writing.lines(edition, prompt, style, each) for prompt in others]
    note = prose.blocks(edition, solo_words(edition, "note"), style, inside)
    signed = column([*note, Block(stack(names) if theme.is_narrow else row(names, GUTTER))])
    return Block(prose.panel(edition, signed, theme.space.wide), theme.space.wide)


def _foot(edition: Edition, style: Style, room: float) -> list[Block]:
    """The Play Board at the player's edge, beside the score card and things to talk about."""
    space = edition.theme.space
    if edition.theme.is_narrow:
        board = play_board(edition, largest_square(edition, edition.width, edition.height / 2))
        card = stack(score_card(edition, edition.width), space.broad)
        play = Block(stack([board, card], space.broad, MIDDLE), GUTTER)
        learning = how_it_learns(edition, style, edition.width)
        return [*learning, *_talk(edition, style, edition.width), play]
    square = largest_square(edition, edition.width * _BOARD_SHARE, room)
    board = play_board(edition, max(square, _SMALLEST_BOARD_SQUARE))
    width = edition.width - board.width - 2 * GUTTER
    card = row(score_card(edition, width / 2), GUTTER)
    learning = how_it_learns(edition, style, width)
    parts = [Block(card), *learning, *_talk(edition, style, width)]
    beside = column_filling(parts, max(board.height, height_of(parts)), most_stretch=2 * _AIR)
    return [Block(row([board, beside], 2 * GUTTER), GUTTER)]


def _talk(edition: Edition, style: Style, width: float) -> list[Block]:
    return prose.blocks(edition, solo_words(edition, "talk"), style, width)


def _tile_page(edition: Edition) -> Page:
    say, tiles = edition.text.say, edition.brain.tiles
    top = header(edition, say("home.tiles"), say("home.title"), pawn_legend(edition))
    gap = edition.theme.space.wide
    sizes = partial(compact_tile_size, edition, tiles=tiles)
    packed = partial(all_tiles, edition, edition.height - top.height - gap, _SQUARES, sizes)
    body = first_that_fits(*with_each(packed, MOST_UNSORTED))
    return Page(stack([top, body], gap), first_tile=tiles[0].code, last_tile=tiles[-1].code)


def _with_the_mats_pages(edition: Edition) -> list[Page]:
    """The words, and then the mat's pages of tiles. Its pages of advice speak of the Log."""
    if edition.theme.has_compact_tiles:
        roomy = edition.theme._replace(has_compact_tiles=False, has_brief_strip=True)
        edition = replace(edition, canvas=Canvas(edition.size, edition.scale, roomy))
    title, legend = edition.text.say("home.title"), pawn_legend(edition)
    filling = Filling(title, legend, Box(0, 0), Box(0, 0), partial(draw_tile, edition))
    return [*_play_pages(edition), *(p for p in fill_plan(edition, filling) if p.first_tile)]
