"""The full rules."""

from collections.abc import Callable
from functools import cache, partial
from itertools import product

from hexaprint.design import prose
from hexaprint.design.art import icons
from hexaprint.design.art.mascot import mascot_figure, mascot_head
from hexaprint.design.cards import cards
from hexaprint.design.edition import Edition
from hexaprint.design.frame.header import header, pawn_legend
from hexaprint.design.frame.pages import closing_mascot, flowed
from hexaprint.design.theme import GUTTER, SPACE
from hexaprint.documents.how_to_play.sections import section, section_pictures
from hexaprint.documents.how_to_play.story import story
from hexaprint.figures.board import grid
from hexaprint.game.brain import count
from hexaprint.page.boxes import MIDDLE, row, stack, within
from hexaprint.page.fit import first_that_fits, require
from hexaprint.page.flow import Block, Flow, column, spare_height
from hexaprint.page.shapes import Box, Part
from hexaprint.page.typeset import Style, label
from hexaprint.printout.print_job import Page

_THE_GAME = ("setup", "moves", "winning", "scoring")
_THE_ROBOT = ("robot_turn", "after_game")
_SIDES = 2
_BOARD_HEIGHT = 60
_EMBLEM = 26
_LESSON_GAP = 2.5
_FRACTION_GAP = 2
_MASCOT = 44


def pages(edition: Edition) -> list[Page]:
    """The rules at reading size, unless it takes body size to keep them on one sheet."""
    theme = edition.theme
    top = header(edition, edition.text.say("rules.title"), aside=pawn_legend(edition))
    flow_in = cache(partial(_flow, edition))

    def poured(flow: Flow) -> list[Page]:
        spare = spare_height([Block(top), *flow], edition.height, top)
        return flowed(edition, "rules", [*flow, *closing_mascot(edition, spare)], top)

    def on_one_sheet(style: Style, robot_on_new_page: bool) -> list[Page]:
        sides = poured(flow_in(style)(robot_on_new_page))
        require(len(sides) <= _SIDES)
        return sides

    # If the back can hold the robot's whole turn, nobody must turn the sheet in the middle of it.
    choices = product(dict.fromkeys((theme.reading, theme.body)), (True, False))
    return first_that_fits(
        *(partial(on_one_sheet, *choice) for choice in choices),
        lambda: poured(flow_in(theme.reading)(False)),
    )


def _flow(edition: Edition, style: Style) -> Callable[[bool], Flow]:
    """The rules in this style, given whether the robot's turn starts a page."""
    text = edition.text
    narrow = prose.column_width(edition)
    the_game = [
        *prose.blocks(edition, text.section("rules.intro"), style, edition.width),
        *prose.in_columns(edition, _sections(edition, _THE_GAME, style, narrow)),
        *_sections(edition, ("jobs",), style, edition.width),
        prose.heading(edition, text.say("rules.example"), edition.width),
        *story(edition, style),
    ]
    the_robot = _sections(edition, _THE_ROBOT, style, narrow)
    ending = [*_lessons(edition), *_variants(edition), *_history(edition)]

    def joined(robot_on_new_page: bool) -> Flow:
        opening = [block._replace(new_page=robot_on_new_page) for block in the_robot[:1]]
        return [*the_game, *prose.in_columns(edition, opening + the_robot[1:]), *ending]

    return joined


def _sections(edition: Edition, names: tuple[str, ...], style: Style, width: float) -> list[Block]:
    """These sections of play.md."""
    passages = [passage for name in names for passage in section(edition, name, full=True)]
    pictures = section_pictures(edition, style, _BOARD_HEIGHT)
    return prose.blocks(edition, passages, style, width, pictures)


def _lessons(edition: Edition) -> list[Block]:
    """What the robot teaches: each lesson beside the emblem that its template names."""
    theme = edition.theme
    title, *lessons = edition.text.section("rules.lessons")
    emblems = _emblems(edition, _EMBLEM * theme.zoom)
    size = max(emblem.width for emblem in emblems.values())
    width = edition.width - size - theme.space.wide
    blocks = [prose.heading(edition, title.text, edition.width)]
    for name, lesson in map(prose.leading_picture, lessons):
        emblem = within(emblems[name], size, emblems[name].height).read_as(Part.OMITTED)
        words = prose.rich(edition, lesson, theme.body, width, "LBody")
        item = row([emblem, words], theme.space.wide, MIDDLE).tagged("LI")
        blocks.append(Block(item, _LESSON_GAP * theme.zoom))
    return blocks


def _emblems(edition: Edition, size: float) -> dict[str, Box]:
    """The lessons' emblems by name, each scaled by eye to look as heavy as the others."""
    palette = edition.palette
    return {
        "cross-off": icons.crossed_box(palette, size * 0.66),
        "odds": _odds(edition),
        "die": icons.die_face(roll=5, size=size * 0.76),
        "blank-tile": grid(palette, rows=3, columns=3, square=size / 4),
        "robot-head": mascot_head(palette, size * 0.84),
    }


def _odds(edition: Edition) -> Box:
    """A fraction: the losing moves over all the moves."""
    theme = edition.theme
    counts = count(edition.brain.tiles)
    losing = label(str(counts["losing"]), theme.accented(theme.small))
    moves = label(str(counts["moves"]), theme.accented(theme.small))
    bar = icons.writing_line(moves.width + SPACE.snug)
    return stack([losing, bar, moves], _FRACTION_GAP * theme.zoom, MIDDLE)


def _variants(edition: Edition) -> list[Block]:
    title, *variants = edition.text.section("rules.variants")
    heading = prose.heading(edition, title.text, edition.width)
    return [heading, *cards(edition, variants, edition.theme.body)]


def _history(edition: Edition) -> list[Block]:
    title, *passages = edition.text.section("rules.history")
    heading = prose.heading(edition, title.text, edition.width)
    style = edition.theme.body
    if edition.theme.is_narrow:  # the words need the whole width
        return [heading, *prose.blocks(edition, passages, style, edition.width)]
    picture = mascot_figure(edition, _MASCOT)
    words = column(prose.blocks(edition, passages, style, edition.width - picture.width - GUTTER))
    return [heading, Block(row([words, picture], GUTTER, MIDDLE), SPACE.fine)]
