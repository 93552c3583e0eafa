"""Template passages as blocks: headings, paragraphs, lists, notes and cards."""

from collections.abc import Callable, Mapping, Sequence

from hexaprint.design import icons
from hexaprint.design.edition import Edition
from hexaprint.design.theme import ACCENT, GUTTER, RADIUS, TINT, bold
from hexaprint.page.boxes import MIDDLE, even_chunks, framed, padded, row, share, stack, within
from hexaprint.page.flow import Block, Flow, TwoColumns
from hexaprint.page.fonts import andika
from hexaprint.page.shapes import Box, Shape, Tag, circle, line
from hexaprint.page.typeset import Inline, Run, Style, paragraph
from hexaprint.text.markdown import Passage

Pictures = Mapping[str, Callable[[float], Box]]  # by name, each drawn to a width

_HEADING_GAP = 8
_PARAGRAPH_GAP = 3
_ITEM_GAP = 2.5
_PICTURE_GAP = 5
_PADDING = 6


def rich(passage: Passage, style: Style, width: float, role: str | None = "P") -> Box:
    inlines: list[Inline] = [
        icons.ICONS[span.text](style.size)
        if span.icon
        else Run(span.text, andika(span.bold or style.bold))
        for span in passage.spans
    ]
    return paragraph(inlines, style, width, role)


def heading(edition: Edition, text: str, width: float) -> Block:
    """With a rule that runs on from its last word."""
    style = edition.theme.heading
    box = paragraph(text, style, width, "H2")
    start = style.font.width(text, style.size) + style.size / 2
    y = box.height * 0.56
    if start < width - style.size:
        rule = Shape(line((start, y), (width - 0.5, y)), stroke=ACCENT)
        box = Box(width, box.height, [box, rule])
    return Block(box, _HEADING_GAP * edition.theme.zoom, keep=True)


def _step_number(passage: Passage, style: Style) -> Box:
    """A point smaller than reading type, so that the discs of one-line steps stay apart."""
    return icons.badge(str(passage.number), Style(10 if style.size == 11 else style.size))


def list_item(passage: Passage, style: Style, width: float) -> Box:
    if passage.kind == "step":
        marker = _step_number(passage, style)
        indent = marker.width + style.size * 0.4
    else:
        dot = Shape(circle(style.size * 0.28, style.size / 2, style.size * 0.2), ACCENT)
        marker = Box(style.size, style.size, [dot])
        indent = style.size * 0.95
    marker = marker.at(0, (style.leading - marker.height) / 2)
    body = rich(passage, style, width - indent, "LBody").at(indent, 0)
    numbered = passage.kind == "step"
    parts = [marker.tagged("Lbl") if numbered else marker, body]
    return Box(width, body.height, parts, Tag("LI", numbered=numbered))


def panel(content: Box, padding: float = _PADDING, height: float = 0) -> Box:
    inside = padded(content, padding, padding)
    return framed(inside._replace(height=max(inside.height, height)), TINT, ACCENT, RADIUS)


def blocks(
    edition: Edition,
    passages: Sequence[Passage],
    style: Style,
    width: float,
    pictures: Pictures | None = None,
) -> list[Block]:
    zoom = edition.theme.zoom
    result = []
    previous = ""
    for passage in passages:
        if passage.kind == "heading":
            result.append(heading(edition, passage.text, width))
        elif passage.kind == "picture":
            picture = (pictures or {})[passage.spans[0].text](width)
            if result:
                result[-1] = result[-1]._replace(keep=True)
            result.append(Block(within(picture, width, picture.height), _PICTURE_GAP * zoom))
        elif passage.kind == "note":
            note = rich(passage, style, width - 2 * _PADDING * zoom)
            result.append(Block(panel(note, _PADDING * zoom), _PICTURE_GAP * zoom))
        elif passage.kind == "paragraph":
            result.append(Block(rich(passage, style, width), _PARAGRAPH_GAP * zoom))
        else:
            gap = _HEADING_GAP if previous == "picture" else _ITEM_GAP
            result.append(Block(list_item(passage, style, width), gap * zoom))
        previous = passage.kind
    return result


def column_width(edition: Edition) -> float:
    return edition.width if edition.theme.large else share(edition.width, 2, GUTTER)


def in_columns(edition: Edition, content: Sequence[Block]) -> Flow:
    """Two columns of `column_width`; large print has one."""
    return content if edition.theme.large else [TwoColumns(content, column_width(edition) + GUTTER)]


def cards(
    edition: Edition,
    passages: Sequence[Passage],
    style: Style,
    pictures: Sequence[Box] = (),
    most_across: int = 5,
) -> list[Block]:
    """List items side by side, each under its bold opening words; large print stacks them."""
    zoom = edition.theme.zoom
    large = edition.theme.large
    gap = 5 * zoom
    padding = 5.5 * zoom
    rows = even_chunks(range(len(passages)), 1 if large else most_across)
    inside = share(edition.width, len(rows[0]), gap) - 2 * padding
    tallest = max((picture.height for picture in pictures), default=0)
    widest = max((picture.width for picture in pictures), default=0)

    def card(index: int) -> Box:
        if not pictures:
            return stack(_card_text(passages[index], style, inside), 2 * zoom)
        if large:
            words = stack(_card_text(passages[index], style, inside - widest - padding), 2 * zoom)
            picture = within(pictures[index], widest, pictures[index].height)
            return row([picture, words], padding, MIDDLE)
        title, text = _card_text(passages[index], style, inside)
        return stack([title, within(pictures[index], inside, tallest), text], 4)

    result = []
    for indexes in rows:
        contents = [card(index) for index in indexes]
        height = max(content.height for content in contents) + 2 * padding
        panels = [panel(content, padding, height) for content in contents]
        result.append(Block(row(panels, gap), 4 * zoom))
    return result


def _card_text(passage: Passage, style: Style, width: float) -> list[Box]:
    lead, first, *rest = passage.spans
    words: list[Inline] = [Run(lead.text.rstrip("."), andika(True))]
    if passage.kind == "step":
        number = _step_number(passage, style)
        words = [number, Run(" ", andika(True)), *words]
    title = paragraph(words, bold(style, ACCENT), width, "H3")
    text = passage._replace(spans=(first._replace(text=first.text.lstrip()), *rest))
    return [title, rich(text, style, width)]
