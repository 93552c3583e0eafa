"""List items side by side, each on a card under its bold opening words."""

from collections.abc import Sequence

from hexaprint.design import prose
from hexaprint.design.edition import Edition
from hexaprint.design.theme import SPACE
from hexaprint.page.boxes import MIDDLE, even_chunks, row, share, stack, within
from hexaprint.page.flow import Block
from hexaprint.page.shapes import Box
from hexaprint.page.typeset import Inline, Run, Style, paragraph
from hexaprint.text.markdown import Passage

_MOST_ACROSS = 5
_PADDING = 5.5


def cards(
    edition: Edition, passages: Sequence[Passage], style: Style, pictures: Sequence[Box] = ()
) -> list[Block]:
    """Large print stacks them, each with its picture at the left."""
    theme = edition.theme
    space = theme.space
    padding = _PADDING * theme.zoom
    rows = even_chunks(range(len(passages)), 1 if theme.large else _MOST_ACROSS)
    inside = share(edition.width, len(rows[0]), space.normal) - 2 * padding
    tallest = max((picture.height for picture in pictures), default=0)
    widest = max((picture.width for picture in pictures), default=0)

    def card(index: int) -> Box:
        passage = passages[index]
        if not pictures:
            return stack(_title_and_text(edition, passage, style, inside), space.fine)
        picture = pictures[index]
        if theme.large:
            words = _title_and_text(edition, passage, style, inside - widest - padding)
            beside = [within(picture, widest, picture.height), stack(words, space.fine)]
            return row(beside, padding, MIDDLE)
        title, text = _title_and_text(edition, passage, style, inside)
        return stack([title, within(picture, inside, tallest), text], SPACE.snug)

    result = []
    for indexes in rows:
        contents = [card(index) for index in indexes]
        height = max(content.height for content in contents) + 2 * padding
        panels = [prose.panel(edition, content, padding, height) for content in contents]
        result.append(Block(row(panels, space.normal), space.snug))
    return result


def _title_and_text(edition: Edition, passage: Passage, style: Style, width: float) -> list[Box]:
    lead, first, *rest = passage.spans
    title_style = edition.theme.accented(style)
    words: list[Inline] = [Run(lead.text.rstrip("."), title_style.font)]
    if passage.kind == "step":
        number = prose.step_number(edition, passage.number, style)
        words = [number, Run(" ", title_style.font), *words]
    text = passage._replace(spans=(first._replace(text=first.text.lstrip()), *rest))
    return [paragraph(words, title_style, width, "H3"), prose.rich(edition, text, style, width)]
