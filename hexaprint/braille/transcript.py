"""For a sighted teacher: how to prepare, and then each braille page in print, line for line."""

import re
from collections.abc import Iterator, Sequence

from hexaprint.base.grouping import chunks
from hexaprint.braille.ueb import BOX, TIE, brailled, dots_of
from hexaprint.braille.volume import Line, Volume
from hexaprint.design import prose
from hexaprint.design.edition import Edition
from hexaprint.design.frame.pages import finished, flowed
from hexaprint.design.theme import GUTTER, RADIUS, SPACE, bold
from hexaprint.figures.board import draw_board
from hexaprint.page.boxes import END, MIDDLE, framed, padded, row, share, spread, stack, within
from hexaprint.page.flow import Block
from hexaprint.page.shapes import BLACK, Box, Shape, circle, rectangle
from hexaprint.page.table import cell, table_row
from hexaprint.page.typeset import Style, label, paragraph
from hexaprint.printout.manifest import BRAILLE
from hexaprint.printout.print_job import Document

_TYPE = Style(9.5, spacing=1.2)
_ACROSS = 2  # braille pages side by side
_LINE_NUMBER = 12
_BOX_SIDE = 7
_DOT_PITCH, _DOT_RADIUS, _CELL_WIDTH = 3.6, 1.2, 9
_SQUARE = 30
_ROW = re.compile(r"(?<!\S)[rt-]{2,}(?!\S)")


def transcript(edition: Edition, files: dict[str, Volume]) -> Document:
    """`files` has each volume by the name of its file."""
    (mat_file, mat), (log_file, log) = files.items()
    advice = edition.text.section(
        "braille.teacher",
        mat_file=mat_file,
        log_file=log_file,
        mat_pages=len(mat.pages),
        log_pages=len(log.pages),
        cells=mat.cells,
        lines=mat.room + 1,
    )
    pictures = {"squares": lambda _width: _squares(edition)}
    flow = prose.blocks(edition, advice, edition.theme.reading, edition.width, pictures)
    width = share(edition.width, _ACROSS, GUTTER)
    pages = [page for volume in files.values() for page in _pages(edition, volume, width)]
    for index, some in enumerate(chunks(pages, _ACROSS)):
        flow.append(Block(row(some, GUTTER), SPACE.wide, new_page=index == 0))
    return finished(edition, BRAILLE, flowed(edition, BRAILLE, flow))


def _squares(edition: Edition) -> Box:
    """The board at the start, beside the numbers of its squares."""
    board = edition.brain.start.board
    numbers = [label(str(n), edition.theme.subheading) for n in range(1, len(board.squares) + 1)]
    cells = [cell(number, _SQUARE, _SQUARE)._replace(tag=None) for number in numbers]
    grid = stack([table_row(each)._replace(tag=None) for each in chunks(cells, board.columns)])
    both = row([draw_board(edition.palette, board, _SQUARE), grid], _SQUARE, MIDDLE)
    return both.tagged("Figure", edition.text.say("braille.squares_alt"))


def _pages(edition: Edition, volume: Volume, width: float) -> Iterator[Box]:
    theme = edition.theme
    inside = width - 2 * SPACE.wide
    words = inside - _LINE_NUMBER - SPACE.loose
    for number, page in enumerate(volume.pages, 1):
        lines = [_line(line, words, words / volume.cells) for line in page.lines]
        lines += [Box(words, _TYPE.leading)] * (volume.room - len(lines))
        lines.append(_last_line(volume.guide_on(number), number, words))
        numbered = [
            row([_line_number(edition, place), line], SPACE.loose)
            for place, line in enumerate(lines, 1)
        ]
        sheet = framed(padded(stack(numbered), SPACE.wide, SPACE.snug), None, BLACK, RADIUS)
        title = edition.text.say("braille.page", title=volume.title, number=number)
        heading = paragraph(title, theme.accented(theme.body), width, "H2")
        yield stack([heading, sheet], SPACE.fine)


def _line_number(edition: Edition, number: int) -> Box:
    style = edition.theme.small._replace(color=edition.palette.accent)
    return within(label(str(number), style), _LINE_NUMBER, _TYPE.leading, END)


def _line(line: Line, width: float, pitch: float) -> Box:
    """The indent and each box are at their cells, which are `pitch` apart, so columns line up."""
    if not line.text:
        return Box(width, _TYPE.leading)
    style = bold(_TYPE) if line.is_heading else _TYPE
    box = Box(_BOX_SIDE, _BOX_SIDE, [Shape(rectangle(0, 0, _BOX_SIDE, _BOX_SIDE), stroke=BLACK)])
    parts = []
    x = line.indent * pitch
    for index, words in enumerate(line.text.split(BOX)):
        if index:
            parts.append(box.at(x, (style.leading - _BOX_SIDE) / 2))
            x += len(brailled(BOX)) * pitch
        if words.strip():
            apart = _ROW.sub(_spaced_out, words.strip())
            parts.append(paragraph(f"{apart} ", style, width - x, None).at(x, 0))
        x += len(brailled(words)) * pitch
    return Box(width, max(style.leading, *(part.height for part in parts)), parts).tagged("P")


def _spaced_out(squares: re.Match[str]) -> str:
    """A board's row, whose hyphens would run together in print, and into the next row's."""
    return "\N{HAIR SPACE}".join(squares[0]) + 2 * TIE


def _last_line(guide: str, number: int, width: float) -> Box:
    """The page's number is also drawn in dots, by which to know the embossed sheet."""
    place = row([label(str(number), _TYPE), _dots(brailled(str(number)))], SPACE.wide, MIDDLE)
    return spread([_line(Line(guide), width - place.width, 0), place], width, MIDDLE)


def _dots(cells: Sequence[str]) -> Box:
    ink = []
    for index, each in enumerate(cells):
        for dot in dots_of(each):
            across, down = divmod(dot - 1, 3)
            x = index * _CELL_WIDTH + across * _DOT_PITCH + _DOT_RADIUS
            ink.append(Shape(circle(x, down * _DOT_PITCH + _DOT_RADIUS, _DOT_RADIUS), BLACK))
    return Box(len(cells) * _CELL_WIDTH, 2 * (_DOT_PITCH + _DOT_RADIUS), ink)
