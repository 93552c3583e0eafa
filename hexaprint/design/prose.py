"""Template passages as blocks: headings, paragraphs, lists and notes."""

from collections.abc import Callable, Mapping, Sequence

from hexaprint.design.art import icons
from hexaprint.design.edition import Edition
from hexaprint.design.theme import GUTTER, RADIUS, SPACE
from hexaprint.page.boxes import framed, padded, share, within
from hexaprint.page.flow import Block, Flow, TwoColumns
from hexaprint.page.fonts import andika
from hexaprint.page.shapes import Box, Part, Shape, Tag, circle, line
from hexaprint.page.typeset import Inline, Run, Style, paragraph, width_of
from hexaprint.text.markdown import Passage

Pictures = Mapping[str, Callable[[float], Box]]  # by name, each drawn to a width

_SIGNS = {"box": "☐", "crossed": "☒", "star": "★"}
_ITEM_GAP = 2.5
_HEADING_RULE_DROP = 0.56  # of the heading's height
_LINE_CAP = 0.5  # how far a hairline's round end reaches
# These are shares of the type size.
_STEP_GAP = 0.4
_BULLET_CENTER = 0.28
_BULLET_RADIUS = 0.2
_BULLET_INDENT = 0.95


def rich(
    edition: Edition, passage: Passage, style: Style, width: float, role: str | None = "P"
) -> Box:
    """A passage as a wrapped paragraph, with its bold words and icons."""
    return paragraph(inlines(edition, passage, style), style, width, role)


def inlines(edition: Edition, passage: Passage, style: Style) -> list[Inline]:
    return [
        _icon(edition, span.text, style.size)
        if span.icon
        else Run(span.text, andika(span.bold or style.bold))
        for span in passage.spans
    ]


def _icon(edition: Edition, name: str, size: float) -> Box:
    """An icon in a line of text, with what a file that flows has in its place, if anything."""
    icon = icons.named_icons(edition.palette)[name](size)
    if name in ("robot", "trainer"):  # these show which pawn is whose
        return icon.read_as(Part.PICTURE, edition.text.rich(f"page.legend_{name}").text.strip())
    if name == "mirror":
        return icon.read_as(Part.WORDS, edition.text.say("alt.mirror_sign"))
    return icon.read_as(Part.WORDS, _SIGNS[name]) if name in _SIGNS else icon


def leading_picture(passage: Passage) -> tuple[str, Passage]:
    """The name of the picture that a passage opens with, and the rest of the passage."""
    picture, first, *rest = passage.spans
    if words := first.text.lstrip():
        rest.insert(0, first._replace(text=words))
    return picture.text, passage._replace(spans=tuple(rest))


def heading(edition: Edition, text: str, width: float) -> Block:
    """A section's heading, with a rule that runs on from its last word."""
    style = edition.theme.heading
    box = paragraph(text, style, width, "H2")
    start = width_of(text, style) + style.size / 2
    if start < width - style.size:
        y = box.height * _HEADING_RULE_DROP
        rule = Shape(line((start, y), (width - _LINE_CAP, y)), stroke=style.color)
        box = Box(width, box.height, [box, rule])
    return Block(box, edition.theme.space.loose, keep=True)


def step_number(edition: Edition, number: int, beside: Style) -> Box:
    size = min(beside.size, edition.theme.step_number.size)
    return icons.badge(str(number), Style(size), edition.palette.accent)


def numbered(edition: Edition, number: int, words: Passage, style: Style, width: float) -> Box:
    """A paragraph that opens with a step number. Its later lines run under the number."""
    badge = step_number(edition, number, style)
    return paragraph([badge, Run(" ", andika(True)), *inlines(edition, words, style)], style, width)


def list_item(edition: Edition, passage: Passage, style: Style, width: float) -> Box:
    if passage.kind != "step":
        words = rich(edition, passage, style, width - bullet_indent(style), None)
        return bulleted(edition, words, style, width)
    marker = step_number(edition, passage.number, style).tagged("Lbl")
    indent = marker.width + style.size * _STEP_GAP
    words = rich(edition, passage, style, width - indent, None)
    return _item(marker, words.at(indent, 0), style, width, numbered=True)


def bullet_indent(style: Style) -> float:
    return style.size * _BULLET_INDENT


def bulleted(edition: Edition, words: Box, style: Style, width: float) -> Box:
    """A list's item, of words that were set `bullet_indent` narrower than `width`."""
    size = style.size
    dot = circle(size * _BULLET_CENTER, size / 2, size * _BULLET_RADIUS)
    marker = Box(size, size, [Shape(dot, edition.palette.accent)])
    return _item(marker, words.at(bullet_indent(style), 0), style, width, numbered=False)


def _item(marker: Box, words: Box, style: Style, width: float, *, numbered: bool) -> Box:
    parts = [marker.at(0, (style.leading - marker.height) / 2), words.tagged("LBody")]
    return Box(width, words.height, parts, Tag("LI", numbered=numbered))


def panel(edition: Edition, content: Box, padding: float = SPACE.wide, height: float = 0) -> Box:
    """The content in a tinted frame, at least `height` high."""
    inside = padded(content, padding, padding)
    inside = inside._replace(height=max(inside.height, height))
    return framed(inside, edition.palette.tint, edition.palette.accent, RADIUS)


def blocks(
    edition: Edition,
    passages: Sequence[Passage],
    style: Style,
    width: float,
    pictures: Pictures | None = None,
) -> list[Block]:
    """A block for each passage, set as its kind asks. `pictures` draws those that it names."""
    space = edition.theme.space
    result: list[Block] = []
    previous = ""
    for passage in passages:
        if passage.kind == "heading":
            result.append(heading(edition, passage.text, width))
        elif passage.kind == "picture":
            picture = (pictures or {})[passage.spans[0].text](width)
            if result:
                result[-1] = result[-1]._replace(keep=True)
            result.append(Block(within(picture, width, picture.height), space.normal))
        elif passage.kind == "note":
            note = rich(edition, passage, style, width - 2 * space.wide).read_as(Part.NOTE)
            result.append(Block(panel(edition, note, space.wide), space.normal))
        elif passage.kind == "paragraph":
            result.append(Block(rich(edition, passage, style, width), space.tight))
        else:
            gap = space.loose if previous == "picture" else _ITEM_GAP * edition.theme.zoom
            result.append(Block(list_item(edition, passage, style, width), gap))
        previous = passage.kind
    return result


def column_width(edition: Edition) -> float:
    return share(edition.width, edition.theme.columns, GUTTER)


def in_columns(edition: Edition, content: Sequence[Block]) -> Flow:
    """Blocks of `column_width`, set to flow in as many columns as the theme has."""
    if edition.theme.is_narrow:
        return content
    return [TwoColumns(content, column_width(edition) + GUTTER)]
