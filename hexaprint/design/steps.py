"""The parts of a sheet that is one numbered path: numbers in the margin, dividers and notes."""

from collections.abc import Sequence

from hexaprint.base.grouping import balanced_groups
from hexaprint.design import prose
from hexaprint.design.art import icons
from hexaprint.design.edition import Edition
from hexaprint.page.boxes import START, row, within
from hexaprint.page.flow import Block, column
from hexaprint.page.shapes import Box
from hexaprint.page.typeset import Style, paragraph
from hexaprint.text.markdown import Passage

STEP_GAP = 5  # over and under the line between two steps
TALLEST_WHOLE_STEP = 0.85  # of a page: no page ends inside a shorter step

_NOTES_ACROSS = 3
_NOTE_SLACK = 16  # characters that a note's ragged line ends waste


class Steps:
    """Steps with their words in one style. Each has `width` for its content, after `indent`."""

    def __init__(self, edition: Edition, style: Style) -> None:
        self.edition = edition
        self.style = style
        # With one column, only the heading stands beside a step's number.
        self.is_narrow = edition.theme.is_narrow
        self._number_width = self._number(1).width + edition.theme.space.loose
        self.indent = 0 if self.is_narrow else self._number_width
        self.width = edition.width - self.indent

    def words(
        self, passages: Sequence[Passage], width: float, pictures: prose.Pictures | None = None
    ) -> Box:
        """The passages in a column. An opening heading has no rule, since its number marks it."""
        edition = self.edition
        blocks = prose.blocks(edition, passages, self.style, width, pictures)
        if not blocks:
            return Box(width, 0)
        if passages[0].kind == "heading":
            blocks[0] = Block(paragraph(passages[0].text, edition.theme.heading, width, "H2"))
        return column(blocks)

    def numbered(self, number: int, content: Box) -> Box:
        badge = self._number(number).tagged("P")
        return row([within(badge, self._number_width, badge.height, START), content])

    def one_under_another(
        self, number: int, passages: Sequence[Passage], pictures: prose.Pictures | None = None
    ) -> list[Block]:
        """A step on a narrow page, with a block for each passage."""
        edition = self.edition
        opening = self.words(passages[:1], self.width - self._number_width, pictures)
        rest = prose.blocks(edition, passages[1:], self.style, self.width, pictures)
        return [Block(self.numbered(number, opening), edition.theme.space.broad, keep=True), *rest]

    def indented(self, content: Box) -> Box:
        return row([Box(self.indent, 0), content])

    def divider(self) -> Block:
        rule = icons.writing_line(self.edition.width, self.edition.palette.accent)
        return Block(rule, STEP_GAP, keep=True)

    def _number(self, number: int) -> Box:
        theme = self.edition.theme
        return icons.badge(str(number), theme.heading, theme.palette.accent)


def note_rows(edition: Edition, notes: Sequence[Passage], width: float) -> list[Box]:
    """The notes in panels, as many side by side as the theme allows."""
    across = min(_NOTES_ACROSS, edition.theme.cards_across)
    return [_note_panels(edition, group, width) for group in balanced_groups(notes, across)]


def _note_panels(edition: Edition, notes: Sequence[Passage], width: float) -> Box:
    """A row of panels. A longer note gets more of the width, so that all are about as high."""
    padding = edition.theme.space.normal
    room = width - padding * (3 * len(notes) - 1)
    weights = [len(note.text) + _NOTE_SLACK for note in notes]
    texts = [
        prose.rich(edition, note, edition.theme.body, room * weight / sum(weights))
        for note, weight in zip(notes, weights, strict=True)
    ]
    height = max(text.height for text in texts) + 2 * padding
    return row([prose.panel(edition, text, padding, height) for text in texts], padding)
