"""The side to read: the student's note, the rules, and things to talk about."""

from collections.abc import Sequence
from functools import partial

from hexaprint.design import prose
from hexaprint.design.art import icons
from hexaprint.design.cards import cards
from hexaprint.design.edition import Edition
from hexaprint.design.frame.header import header
from hexaprint.design.frame.pages import flowed, in_largest_type
from hexaprint.design.steps import TALLEST_WHOLE_STEP
from hexaprint.design.theme import GUTTER, SPACE, bold
from hexaprint.documents.home.pictures import example_tile, marked_letter
from hexaprint.documents.home.words import section
from hexaprint.figures.counting import reroll_table
from hexaprint.figures.teaching import rule_pictures
from hexaprint.page.boxes import END, MIDDLE, row, share, stack, within
from hexaprint.page.flow import Block, column, kept_together
from hexaprint.page.shapes import Box
from hexaprint.page.typeset import Style, label
from hexaprint.printout.print_job import Page
from hexaprint.text.markdown import Passage

_BOARD_HEIGHT = 42
_WRITING_ROOM = 19
_ROW_SHARE = 0.66  # of a step's width, for a row of boards


def note_side(edition: Edition) -> list[Page]:
    """The side at body size if that fits one page, and else in small type."""
    theme = edition.theme
    top = header(edition, edition.text.say("home.title"))

    def flow_in(style: Style) -> list[Block]:
        parts = note_blocks, rule_blocks, talk_blocks
        return [block for part in parts for block in part(edition, style)]

    flow = in_largest_type(edition, (theme.body, theme.small), flow_in, top)
    return flowed(edition, "home", flow, top)


def note_blocks(edition: Edition, style: Style) -> list[Block]:
    """The note, which the student signs, and how to bring the team's robot home."""
    space = edition.theme.space
    inside = edition.width - 2 * space.wide
    note = prose.blocks(edition, section(edition, "note"), style, inside)
    signed = column([*note, Block(_names(edition, style, inside))])
    copying = prose.blocks(edition, section(edition, "copying"), style, edition.width)
    panel = Block(prose.panel(edition, signed, space.wide), space.normal)
    return [panel, *(block._replace(gap=space.normal) for block in copying)]


def rule_blocks(edition: Edition, style: Style) -> list[Block]:
    """The numbered steps, of which two are the instruction sheet's."""
    steps = [
        section(edition, "setup"),
        edition.text.section("play.moves", full=False),
        edition.text.section("play.winning", full=False),
        section(edition, "robot_turn"),
        section(edition, "after_game"),
    ]
    blocks = []
    for number, passages in enumerate(steps, 1):
        blocks += _step(edition, number, passages, style)
    return blocks


def talk_blocks(edition: Edition, style: Style) -> list[Block]:
    title, *questions = section(edition, "talk")
    heading = prose.heading(edition, title.text, edition.width)
    if edition.theme.is_narrow:  # cards would not fit under the note
        return [heading, *prose.blocks(edition, questions, style, edition.width)]
    return [heading._replace(gap=SPACE.snug), *cards(edition, questions, style)]


def _names(edition: Edition, style: Style, width: float) -> Box:
    theme = edition.theme
    each = share(width, theme.columns, GUTTER)
    lines = []
    for passage in section(edition, "names"):
        prompt = label(passage.text, bold(style)).tagged("P")
        line = icons.writing_line(each - prompt.width - SPACE.snug)
        place = row([prompt, line], SPACE.snug, END)
        lines.append(within(place, each, _WRITING_ROOM * theme.zoom, y=END))
    return stack(lines) if theme.is_narrow else row(lines, GUTTER)


def _step(edition: Edition, number: int, passages: Sequence[Passage], style: Style) -> list[Block]:
    """One step, with its pictures at the right and its notes under both, unless in large print."""
    theme = edition.theme
    pictures: prose.Pictures = {
        **rule_pictures(edition, _BOARD_HEIGHT),
        "counting": lambda _: example_tile(edition),
        "coin": lambda _: marked_letter(edition),
        "roll-again": partial(reroll_table, edition),
    }
    title, *rest = passages

    def words(some: Sequence[Passage], width: float) -> list[Block]:
        heading = prose.numbered(edition, number, title, theme.accented(theme.subheading), width)
        opening = Block(heading.tagged("H2"), theme.space.broad, keep=True)
        return [opening, *prose.blocks(edition, some, style, width, pictures)]

    if theme.is_narrow:
        return kept_together(words(rest, edition.width), TALLEST_WHOLE_STEP * edition.height)
    names = [each.spans[0].text for each in rest if each.kind == "picture"]
    drawn = [pictures[name](edition.width * _ROW_SHARE) for name in names]
    beside = [stack(drawn, SPACE.normal, MIDDLE)] if drawn else []
    width = edition.width - (beside[0].width + GUTTER if beside else 0)
    left = column(words([each for each in rest if each.kind not in ("picture", "note")], width))
    rule = icons.writing_line(edition.width, edition.palette.accent)
    notes = [
        prose.rich(edition, each, style, edition.width) for each in rest if each.kind == "note"
    ]
    parts = [row([left, *beside], GUTTER), *notes]
    return [Block(rule, SPACE.tight, keep=True), *(Block(part, SPACE.tight) for part in parts)]
