"""Tables of words, for the teacher's pages."""

from collections.abc import Callable, Sequence

from hexaprint.base.grouping import chunks
from hexaprint.design import prose
from hexaprint.design.edition import Edition
from hexaprint.design.theme import SPACE, bold
from hexaprint.page.boxes import MIDDLE, START, padded
from hexaprint.page.flow import Block, headed
from hexaprint.page.shapes import Box, Tag
from hexaprint.page.table import COLUMN_HEAD, DATA, ROW_HEAD, cell, table_row
from hexaprint.page.typeset import Style, paragraph
from hexaprint.text.markdown import Passage, Span

_RUBRIC_COLUMNS = {"question": 0.26, "full_marks": 0.45, "part_marks": 0.29}


def text_table(
    edition: Edition, passages: Sequence[Passage], shares: Sequence[float], style: Style
) -> list[Block]:
    """A passage in each cell, row by row from the heads. Columns take these shares of the page."""
    widths = [edition.width * part for part in shares]
    first_width, *other_widths = widths
    titles, *entries = chunks(passages, len(widths))
    heads = [
        column_head(edition, title.text, width, START)
        for title, width in zip(titles, widths, strict=True)
    ]
    rows = []
    for first, *others in entries:
        cells = [text_cell(edition, first, edition.theme.accented(style), first_width, ROW_HEAD)]
        for words, width in zip(others, other_widths, strict=True):
            cells.append(text_cell(edition, words, style, width))
        rows.append(table_row(cells))
    return flowing(edition, heads, rows)


def rubric(
    edition: Edition,
    ticket: Sequence[Passage],
    section: Callable[[str], Sequence[Passage]],
    style: Style,
) -> list[Block]:
    """Each question of a ticket, and the answers in its section that earn full and part marks."""
    cells = [edition.text.rich(f"guide.{key}") for key in _RUBRIC_COLUMNS]
    for question in ticket:
        if question.kind == "step":
            numbered = question._replace(spans=(Span(f"{question.number}. "), *question.spans))
            cells += [numbered, *section(f"answer_{question.number}")]
    return text_table(edition, cells, list(_RUBRIC_COLUMNS.values()), style)


def flowing(edition: Edition, heads: Sequence[Box], rows: Sequence[Box]) -> list[Block]:
    """A table whose head is repeated on each page that it reaches."""
    head = Block(table_row(heads, fill=edition.palette.tint), SPACE.snug, keep=True)
    return headed([head], [Block(row) for row in rows])


def column_head(edition: Edition, words: str, width: float, align: float = MIDDLE) -> Box:
    style = bold(edition.theme.small).aligned(align)
    inset = SPACE.normal if align == START else SPACE.snug
    box = padded(paragraph(words, style, width - 2 * inset, None), inset, SPACE.tight)
    return cell(box, width, tag=COLUMN_HEAD)


def text_cell(
    edition: Edition, passage: Passage, style: Style, width: float, tag: Tag = DATA
) -> Box:
    box = prose.rich(edition, passage, style, width - 2 * SPACE.normal, None)
    return cell(padded(box, SPACE.normal, SPACE.tight), width, tag=tag)
