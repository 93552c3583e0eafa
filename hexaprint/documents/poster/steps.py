"""The poster's numbered steps, which teach the whole game with no other page."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from hexaprint.design import prose
from hexaprint.design.edition import Edition
from hexaprint.design.theme import GUTTER, RADIUS, SPACE
from hexaprint.figures.counting import counted_boxes, facts_of, reroll_table
from hexaprint.figures.teaching import endings_row, moves_row, rule_square
from hexaprint.game.example import sample_count
from hexaprint.page.boxes import START, framed, padded, row, share, within
from hexaprint.page.flow import Block, column, column_filling, even_columns, height_of
from hexaprint.page.shapes import BLACK, WHITE, Box
from hexaprint.page.typeset import Run, Style, label, paragraph
from hexaprint.text.markdown import Passage

_STEPS = ("setup", "moves", "winning", "robot_turn", "after_game")  # the blocks of poster.md
_BOARD_HEIGHT = 45
_MOVES_SHARE = 0.56  # of the width that moving and winning have together
_NARROWEST_COLUMN = 135
_MOST_STRETCH = 3


class StepColumns(NamedTuple):
    """Some of the steps, divided into columns."""

    columns: Sequence[Sequence[Block]]
    width: float

    @property
    def height(self) -> float:
        return max(map(height_of, self.columns)) + 2 * SPACE.wide


def game_steps(edition: Edition, style: Style, width: float) -> StepColumns:
    """Setting up, and under it moving and winning, side by side with their pictures level."""
    inside = width - 2 * SPACE.wide
    moves_width = inside * _MOVES_SHARE
    square = rule_square(edition, moves_width, _BOARD_HEIGHT)
    pictures = {
        "pawn-moves": partial(moves_row, edition, square, captions="poster"),
        "endings": partial(endings_row, edition, square, captions="poster"),
    }
    setup = column(_run_in_step(edition, "setup", style, inside, pictures))
    pair = [
        _run_in_step(edition, "moves", style, moves_width, pictures),
        _run_in_step(edition, "winning", style, inside - moves_width - GUTTER, pictures),
    ]
    tallest = max(opening.box.height for opening, *_ in pair)
    level = [column([Block(first.box._replace(height=tallest)), *rest]) for first, *rest in pair]
    return StepColumns([[Block(setup), Block(row(level, GUTTER), SPACE.normal)]], width)


def robot_steps(edition: Edition, style: Style, width: float) -> StepColumns:
    """The robot's turn and crossing off, in as many columns as the width allows."""
    inside = width - 2 * SPACE.wide
    count = max(1, int(inside // _NARROWEST_COLUMN))
    each = share(inside, count, SPACE.broad)
    pictures: prose.Pictures = {
        "counting": lambda _: counted_boxes(edition, sample_count(edition.brain)),
        "roll-again": partial(reroll_table, edition),
    }
    blocks = []
    for name in ("robot_turn", "after_game"):
        title, *passages = _passages(edition, name)
        heading = prose.numbered(edition, _number(name), title, _title_style(edition), each)
        first, *rest = prose.blocks(edition, passages, style, each, pictures)
        # As one block, a heading cannot end a column.
        blocks += [Block(column([Block(heading.tagged("H2")), first]), SPACE.loose), *rest]
    return StepColumns(even_columns(blocks, count), width)


def steps_panel(steps: StepColumns, height: float) -> Box:
    """The steps in a white frame, which nobody will take for a band of tiles."""
    room = height - 2 * SPACE.wide
    filling = [column_filling(each, room, most_stretch=_MOST_STRETCH) for each in steps.columns]
    columns = padded(row(filling, SPACE.broad), SPACE.wide, SPACE.wide)
    return framed(within(columns, steps.width, height, START, START), WHITE, BLACK, RADIUS)


def _run_in_step(
    edition: Edition, name: str, style: Style, width: float, pictures: prose.Pictures
) -> list[Block]:
    """A step whose number and title run into its first paragraph, to save height."""
    title, first, *rest = _passages(edition, name)
    number = prose.step_number(edition, _number(name), _title_style(edition))
    heading = label(f" {title.text} ", _title_style(edition))
    words = [number, heading, Run(" ", style.font), *prose.inlines(edition, first, style)]
    opening = Block(paragraph(words, style, width))
    return [opening, *prose.blocks(edition, rest, style, width, pictures)]


def _passages(edition: Edition, name: str) -> list[Passage]:
    return edition.text.section(f"poster.{name}", **facts_of(sample_count(edition.brain)))


def _number(name: str) -> int:
    return _STEPS.index(name) + 1


def _title_style(edition: Edition) -> Style:
    return edition.theme.accented(edition.theme.subheading)
