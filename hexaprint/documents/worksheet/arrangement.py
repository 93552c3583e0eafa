"""The cards, arranged on the page."""

from collections.abc import Sequence
from math import fsum

from hexaprint.base.grouping import chunks
from hexaprint.design.edition import Edition
from hexaprint.design.theme import RADIUS, SPACE
from hexaprint.documents.worksheet.cards import QuestionCard
from hexaprint.game.quiz.choosing import questions_for
from hexaprint.game.quiz.questions import CrossOff, NoLoss, Question
from hexaprint.page.boxes import START, framed, padded, row, within
from hexaprint.page.flow import Block
from hexaprint.page.shapes import Box

_Numbered = tuple[int, Question]

_GAP = SPACE.wide
_SIDE_PADDING = 11  # inside a frame, in large print too
_SHARE_FOR_A_LOG = 0.62  # of a row
_SHARE_FOR_LINES = 0.5  # of the height that is left over
_MOST_GROWTH = 20  # of a card, in points


def question_cards(edition: Edition, room: float, *, solved: bool) -> list[Block]:
    """The rows of cards, grown to fill the `room`. If it is too little, they flow on."""
    first, *middle, last = enumerate(questions_for(edition.brain), 1)
    question_rows = [[first], *chunks(middle, edition.theme.columns), [last]]
    rows = [_insides(edition, questions, solved=solved) for questions in question_rows]

    def spare() -> float:
        return max(room - fsum(_framed(edition, each).box.height + _GAP for each in rows), 0)

    rows[-1] = _insides(edition, [last], solved=solved, spare=spare() * _SHARE_FOR_LINES)
    growth = min(spare() / len(rows), _MOST_GROWTH)
    return [_framed(edition, each, growth) for each in rows]


def _insides(
    edition: Edition, questions: Sequence[_Numbered], *, solved: bool, spare: float = 0
) -> list[Box]:
    """The contents of one row of cards. A card with a Log row gets more of the width."""
    has_log = [isinstance(question, CrossOff | NoLoss) for _, question in questions]
    shares = [1 / len(questions)] * len(questions)
    if len(set(has_log)) > 1:
        shares = [_SHARE_FOR_A_LOG if wide else 1 - _SHARE_FOR_A_LOG for wide in has_log]
    free = edition.width - _GAP * (len(questions) - 1)
    insides = []
    for (number, question), share in zip(questions, shares, strict=True):
        width = free * share - 2 * _SIDE_PADDING
        inside = QuestionCard(edition, number, width, solved=solved, spare=spare).draw(question)
        insides.append(within(inside, width, inside.height, START))
    return insides


def _framed(edition: Edition, insides: Sequence[Box], growth: float = 0) -> Block:
    tallest = max(inside.height for inside in insides)
    panels = []
    for inside in insides:
        grown = Box(inside.width, tallest + growth, [inside.at(0, growth / 2)])
        aired = padded(grown, _SIDE_PADDING, edition.theme.space.wide)
        # No tint: every student has a copy, and writes on it.
        panels.append(framed(aired, None, edition.palette.accent, RADIUS))
    return Block(row(panels, _GAP), _GAP)
