"""The example game as numbered cards, from the opening position to the cross-off."""

from collections.abc import Sequence
from math import fsum
from typing import NamedTuple

from hexaprint.design import prose
from hexaprint.design.edition import Edition
from hexaprint.figures.counting import facts_of, played_tile
from hexaprint.figures.cross_off import logged_game, room_for_boxes
from hexaprint.figures.mat.plan import plan_mat
from hexaprint.figures.teaching import fitting_square, pictured_board
from hexaprint.game.brain import move_code
from hexaprint.game.example import Ply, count_for, example_game
from hexaprint.game.graph import ending_of
from hexaprint.page.boxes import SLACK, row, within
from hexaprint.page.flow import Block
from hexaprint.page.shapes import Box
from hexaprint.page.typeset import Style
from hexaprint.text.markdown import Passage

# At regular size, in points.
_BOARD_WIDTH = 96
_BOARD_HEIGHT = 66
_LOG_WIDTH = 262
_NARROWEST_WORDS_BESIDE = 85
_TRAINER_WORDS_BESIDE = 90  # a card's least
_ROBOT_WORDS_BESIDE = 125
_NEARLY_IN_LINE = 12


class _StoryCard(NamedTuple):
    picture: Box
    words: Passage
    narrowest: float  # inside its frame


class _Parts(NamedTuple):
    """A card's words, at its top left, and its picture, in the middle of the room that is left."""

    words: Box
    picture: Box
    width: float
    left: float
    top: float

    @property
    def height(self) -> float:
        return max(self.words.height, self.top + self.picture.height)

    def placed(self, height: float) -> Box:
        picture = within(self.picture, self.width - self.left, height - self.top)
        return Box(self.width, height, [self.words, picture.at(self.left, self.top)])


def story(edition: Edition, style: Style) -> list[Block]:
    """The example game's cards, in rows."""
    cards = _Story(edition).cards()
    space = edition.theme.space
    blocks = []
    numbers = iter(range(1, len(cards) + 1))
    lines = _lines(edition, cards)
    for line, widths in zip(lines, _lined_up(edition, lines), strict=True):
        parts = [
            _parts(edition, card, next(numbers), style, width)
            for card, width in zip(line, widths, strict=True)
        ]
        height = max(each.height for each in parts)
        panels = [prose.panel(edition, each.placed(height), space.normal) for each in parts]
        blocks.append(Block(row(panels, space.normal), space.snug))
    return blocks


class _Story:
    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        self._game = example_game(edition.brain)
        self._zoom = edition.theme.zoom

    def cards(self) -> list[_StoryCard]:
        cards = [self._robot(ply) if ply.tile else self._trainer(ply) for ply in self._game.plies]
        return [*cards, self._after()]

    def _words(self, block: str, **facts: object) -> Passage:
        (passage,) = self._edition.text.section(f"story.{block}", **facts)
        return passage

    def _beside(self, picture: Box, words: float) -> float:
        return picture.width + self._edition.theme.space.wide + words * self._zoom

    def _trainer(self, ply: Ply) -> _StoryCard:
        edition = self._edition
        square = fitting_square(edition, _BOARD_WIDTH * self._zoom, _BOARD_HEIGHT * self._zoom)
        picture = pictured_board(edition, ply.position.board, square, ply.step)
        words = self._words("trainer", **_facts(ply))
        return _StoryCard(picture, words, self._beside(picture, _TRAINER_WORDS_BESIDE))

    def _robot(self, ply: Ply) -> _StoryCard:
        assert ply.tile and ply.move
        edition = self._edition
        count = count_for(ply.tile, ply.move, edition.rules.die)
        words = self._words(
            "robot",
            **_facts(ply),
            **facts_of(count),
            tile=ply.tile.code,
            code=move_code(ply.tile.code, ply.move.letter),
            page=plan_mat(edition.for_teams).page_of(ply.tile.code),
            flipped=ply.is_flipped,
        )
        picture = played_tile(edition, ply)
        return _StoryCard(picture, words, self._beside(picture, _ROBOT_WORDS_BESIDE))

    def _after(self) -> _StoryCard:
        edition = self._edition
        widest = edition.width - 2 * edition.theme.space.normal - room_for_boxes(edition)
        picture = logged_game(edition, min(_LOG_WIDTH * self._zoom, widest))
        return _StoryCard(picture, self._words("after", codes=self._game.codes), picture.width)


def _facts(ply: Ply) -> dict[str, object]:
    following = ply.position.after[ply.step]
    return {
        "turn": ply.position.turn,
        "captures": ply.position.board.is_capture(ply.step),
        "ending": ending_of(following),
        "winner": following.value.word,
    }


def _lines(edition: Edition, cards: Sequence[_StoryCard]) -> list[list[_StoryCard]]:
    """Divides the cards into lines, with as many on each as fit."""
    gap = edition.theme.space.normal
    lines: list[list[_StoryCard]] = []
    left = 0.0
    for card in cards:
        width = card.narrowest + 2 * gap
        if width > left + SLACK or len(lines[-1]) == edition.theme.cards_across:
            lines.append([])
            left = edition.width
        lines[-1].append(card)
        left -= width + gap
    return lines


def _widths(edition: Edition, line: Sequence[_StoryCard]) -> list[float]:
    """The width of each card on a line. Those with more to say get more of what is spare."""
    gap = edition.theme.space.normal
    taken = fsum(card.narrowest + 2 * gap for card in line) + gap * (len(line) - 1)
    characters = sum(len(card.words.text) for card in line)
    extra = (edition.width - taken) / characters
    return [card.narrowest + extra * len(card.words.text) for card in line]


def _lined_up(edition: Edition, lines: Sequence[Sequence[_StoryCard]]) -> list[list[float]]:
    """Each line's widths, with gaps between pairs of cards put in line where they nearly are."""
    all_widths = [_widths(edition, line) for line in lines]
    edge = min(widths[0] for widths in all_widths)
    for line, widths in zip(lines, all_widths, strict=True):
        excess = widths[0] - edge
        if len(line) == 2 and excess < _NEARLY_IN_LINE and edge >= line[0].narrowest:
            widths[:] = edge, widths[1] + excess
    return all_widths


def _parts(edition: Edition, card: _StoryCard, number: int, style: Style, width: float) -> _Parts:
    """Sets a card's words, with its picture beside them if they keep enough width, or below."""
    space = edition.theme.space
    beside = width - card.picture.width - space.wide
    if beside >= _NARROWEST_WORDS_BESIDE * edition.theme.zoom:
        words = prose.numbered(edition, number, card.words, style, beside)
        return _Parts(words, card.picture, width, left=beside + space.wide, top=0)
    words = prose.numbered(edition, number, card.words, style, width)
    return _Parts(words, card.picture, width, left=0, top=words.height + space.tight)
