"""The lab's forecast as a chart: for each training, a bar for the left tests and the right."""

from collections.abc import Sequence
from typing import NamedTuple

from hexaprint.design.edition import Edition
from hexaprint.design.theme import SPACE, bold
from hexaprint.page.boxes import END, MIDDLE, row, stack, within
from hexaprint.page.shapes import BLACK, WHITE, Box, Shape, rectangle
from hexaprint.page.typeset import label, paragraph
from hexaprint.simulation.bias import (
    SideScores,
    bias,
    trained_on_every_opening,
    with_linked_mirrors,
)

_BAR_HEIGHT = 10


class Training(NamedTuple):
    name: str
    scores: SideScores


def before_and_after(edition: Edition) -> list[Training]:
    """The robot that the class starts with, and the one that it tests."""
    expected = bias(edition.rules)
    return [
        Training(_words(edition, "blank"), SideScores(expected.blank, expected.blank)),
        Training(_words(edition, "left_only"), expected.trained),
    ]


def remedies(edition: Edition) -> list[Training]:
    """Two ways to close the gap: better data, and a robot that generalizes."""
    return [
        Training(_words(edition, "in_turn"), trained_on_every_opening(edition.rules)),
        Training(_words(edition, "linked"), with_linked_mirrors(edition.rules)),
    ]


def forecast_chart(
    edition: Edition, trainings: Sequence[Training], width: float, line_weight: float = 1
) -> Box:
    """The forecast as bars, each beside its side and its figure, so that it needs no key."""
    style = edition.theme.small
    percent = edition.text.language.percent
    side_names = [label(_words(edition, side), style) for side in SideScores._fields]
    names_width = max(name.width for name in side_names)
    full_bar = width - names_width - label(percent(1), bold(style)).width - 2 * SPACE.snug

    def bar(name: Box, score: float, fill: str) -> Box:
        outline = rectangle(0, 0, score * full_bar, _BAR_HEIGHT)
        ink = Box(score * full_bar, _BAR_HEIGHT, [Shape(outline, fill, BLACK, line_weight)])
        parts = [
            within(name, names_width, name.height, END),
            ink,
            label(percent(score), bold(style)),
        ]
        return row(parts, SPACE.snug, MIDDLE)

    def group(training: Training) -> Box:
        name = paragraph(training.name, bold(style), width, None)
        bars = map(bar, side_names, training.scores, (edition.palette.accent, WHITE))
        alt = _words(edition, "alt", name=training.name, **training.scores._asdict())
        return stack([name, *bars], SPACE.fine).tagged("Figure", alt)

    return stack([group(training) for training in trainings], SPACE.normal)


def _words(edition: Edition, block: str, **facts: object) -> str:
    (words,) = edition.text.section(f"lab-guide.chart_{block}", **facts)
    return words.text
