"""Numbered steps: a number in the margin, words, and pictures beside or under them."""

from collections.abc import Callable, Sequence

from hexaprint.base.grouping import balanced_groups
from hexaprint.design import prose
from hexaprint.design.art import icons
from hexaprint.design.edition import Edition
from hexaprint.design.theme import GUTTER
from hexaprint.page.boxes import START, row, share, within
from hexaprint.page.flow import Block, column, kept_together
from hexaprint.page.shapes import Box
from hexaprint.page.typeset import Style, paragraph
from hexaprint.text.markdown import Passage

STEP_GAP = 5  # over and under the line between two steps

_TALLEST_WHOLE_STEP = 0.85  # of a page: no page ends inside a shorter step
_NOTES_ACROSS = 3


class Steps:
    """Steps with their words in one style. Each has `width` for its content, after `indent`."""

    def __init__(
        self, edition: Edition, style: Style, width: float = 0, heading: Style | None = None
    ) -> None:
        """They take the page's width and its headings' style, unless others are given."""
        self.edition = edition
        self.style = style
        self._heading = heading or edition.theme.heading
        # With one column, only the heading stands beside a step's number.
        self.is_narrow = edition.theme.is_narrow
        self._number_width = self._number(1).width + edition.theme.space.wide
        self.indent = 0 if self.is_narrow else self._number_width
        self.width = (width or edition.width) - self.indent

    def room(self, beside_words: float) -> float:
        """The width of what stands beside a step's words, or under them on a narrow page."""
        return self.width if self.is_narrow else beside_words

    def step(
        self,
        number: int,
        passages: Sequence[Passage],
        *under: Box,
        beside: Box | None = None,
        reply: Callable[[float], Box] | None = None,
        pictures: prose.Pictures | None = None,
    ) -> list[Block]:
        """A step's words and any `reply`, drawn to their width, with boxes `beside` and `under`."""
        edition, space = self.edition, self.edition.theme.space
        aside = [beside] if beside else []
        if self.is_narrow:
            opening = self.words(passages[:1], self.width - self._number_width, pictures)
            blocks = [Block(self._numbered(number, opening), space.broad, keep=True)]
            blocks += prose.blocks(edition, passages[1:], self.style, self.width, pictures)
            blocks += self.under(*aside, *([reply(self.width)] if reply else []), *under)
            tallest = _TALLEST_WHOLE_STEP * edition.height
            # A step that is too tall for one page gives up its last part first.
            return kept_together([*kept_together(blocks[:-1], tallest), blocks[-1]], tallest)
        room = self.width - beside.width - GUTTER if beside else self.width
        words = self.words(passages, room, pictures)
        if reply:
            words = column([Block(words), Block(reply(room), space.loose)])
        top = self._numbered(number, row([words, *aside], GUTTER))
        return [Block(top, STEP_GAP), *self.under(*under)]

    def under(self, *boxes: Box) -> list[Block]:
        gap = self.edition.theme.space.normal
        return [Block(row([Box(self.indent, 0), box]), gap) for box in boxes]

    def divided(self, *steps: Sequence[Block]) -> list[Block]:
        """Steps in turn, with a line between each two unless the page is narrow."""
        line = icons.writing_line(self.width + self.indent, self.edition.palette.accent)
        between = [] if self.is_narrow else [Block(line, STEP_GAP, keep=True)]
        return [block for step in steps for block in (*between, *step)][len(between) :]

    def words(
        self, passages: Sequence[Passage], width: float, pictures: prose.Pictures | None = None
    ) -> Box:
        """The passages in a column. An opening heading has no rule, since its number marks it."""
        blocks = prose.blocks(self.edition, passages, self.style, width, pictures)
        if not blocks:
            return Box(width, 0)
        if passages[0].kind == "heading":
            blocks[0] = Block(paragraph(passages[0].text, self._heading, width, "H2"))
        return column(blocks)

    def notes(self, passages: Sequence[Passage]) -> list[Box]:
        """The notes among the passages, as many side by side as the theme allows."""
        theme = self.edition.theme
        notes = [each for each in passages if each.kind == "note"]
        rows = []
        for group in balanced_groups(notes, min(_NOTES_ACROSS, theme.cards_across)):
            each = share(self.width, len(group), GUTTER)
            rows.append(row([prose.rich(self.edition, n, theme.body, each) for n in group], GUTTER))
        return rows

    def _numbered(self, number: int, content: Box) -> Box:
        badge = self._number(number).tagged("P")
        return row([within(badge, self._number_width, badge.height, START), content])

    def _number(self, number: int) -> Box:
        return icons.badge(str(number), self._heading, self.edition.palette.accent)


def without_notes(passages: Sequence[Passage]) -> list[Passage]:
    return [each for each in passages if each.kind != "note"]
