"""Where a team records the experiment: its games, the pooled results, and two bars to shade."""

from math import ceil

from hexaprint.design.art import icons
from hexaprint.design.edition import Edition
from hexaprint.design.theme import bold
from hexaprint.documents.lab.sheet_words import SIDES, phrase
from hexaprint.figures.log_table import LogTable
from hexaprint.page.boxes import END, MIDDLE, START, padded, row, stack, within
from hexaprint.page.shapes import BLACK, Box, Node, Part, Shape, joined, line, rectangle, rulings
from hexaprint.page.table import COLUMN_HEAD, ROW_HEAD, cell, table, table_row
from hexaprint.page.typeset import label, paragraph, width_of
from hexaprint.simulation.bias import TEST_GAMES, TRAINING_GAMES

_HEADS_SHARE = 0.28  # of the results' width
_DIVISIONS = 12  # of a bar: each is one team's tests, unless a kit's class has more teams
# At regular size, in points.
_BLANK = 24
_BAR_HEIGHT = 15
_TICK = 3


def training_log(edition: Edition, width: float) -> Box:
    return LogTable(edition, width).blank(range(1, TRAINING_GAMES + 1))


def logs_of_tests(edition: Edition, width: float) -> list[Box]:
    """A table for each opening, under its name."""
    theme = edition.theme
    log = LogTable(edition, width, is_test=True)
    tables = []
    for index, side in enumerate(SIDES):
        first = index * TEST_GAMES + 1
        name = paragraph(phrase(edition, side), theme.subheading, width)
        tables.append(stack([name, log.blank(range(first, first + TEST_GAMES))], theme.space.fine))
    return tables


def results(edition: Edition, width: float) -> Box:
    """The table of the team's score and the class's, on each opening."""
    theme = edition.theme
    margin = theme.space.tight
    heads_width = width * _HEADS_SHARE
    each = (width - heads_width) / len(SIDES)

    def heading(block: str, room: float) -> Box:
        style = bold(theme.small).aligned(MIDDLE)
        words = paragraph(phrase(edition, block), style, room - 2 * margin, None)
        return padded(words, margin, margin)

    head = [cell(heading("score", heads_width), heads_width, tag=COLUMN_HEAD)]
    head += [cell(heading(side, each), each, tag=COLUMN_HEAD) for side in SIDES]
    rows = [table_row(head, fill=theme.palette.tint)]
    blank = icons.writing_line(_BLANK * theme.zoom).read_as(Part.BLANK)
    out_of = label(phrase(edition, "out_of"), theme.small)
    team_total = within(label(str(TEST_GAMES), theme.small), blank.width, out_of.height, START)
    for block, total in (("team", team_total), ("whole_class", blank)):
        score = row([blank, out_of, total], margin, END)
        low = within(score, each, theme.writing_height - margin, y=END)
        place = cell(stack([low, Box(each, theme.space.normal)]), each)
        name = cell(heading(block, heads_width), heads_width, tag=ROW_HEAD)
        rows.append(table_row([name, place, place]))
    return table(rows)


def bars(edition: Edition, width: float) -> Box:
    """An empty bar for each opening, over a scale that is long enough for the class's tests."""
    theme = edition.theme
    per_division = TEST_GAMES * ceil(edition.teams / _DIVISIONS)
    most = per_division * _DIVISIONS
    names = [label(phrase(edition, side), bold(theme.small)) for side in SIDES]
    overhang = width_of(str(most), theme.small) / 2
    length = width - 2 * overhang
    if not theme.is_narrow:
        length -= max(name.width for name in names) + overhang
    height = _BAR_HEIGHT * theme.zoom
    cells = _DIVISIONS * TEST_GAMES
    outline = rectangle(0, 0, length, height) + rulings(1, cells, length / cells, height)
    bar = Box(length, height, [Shape(outline, stroke=BLACK)])
    if theme.is_narrow:  # the scale's numbers need the whole width
        named = [stack([name, bar], theme.space.snug) for name in names]
    else:
        named = [row([name, bar], overhang, MIDDLE) for name in names]
    both = padded(stack(named, theme.space.snug, END), overhang, 0)
    scale = _scale(edition, length, per_division, overhang)
    chart = stack([both, scale], align=END, width=width)
    return chart.tagged("Figure", phrase(edition, "alt_bars", most=most))


def _scale(edition: Edition, length: float, per_division: int, overhang: float) -> Box:
    """Ticks and their numbers, with room at each end for a number's `overhang`."""
    style = edition.theme.small
    tick = _TICK * edition.theme.zoom
    places = [overhang + length * index / _DIVISIONS for index in range(_DIVISIONS + 1)]
    ink: list[Node] = [Shape(joined(line((x, 0), (x, tick)) for x in places), stroke=BLACK)]
    for index, x in enumerate(places):
        number = label(str(index * per_division), style)
        ink.append(number.centered_on(x, tick + style.leading / 2))
    return Box(length + 2 * overhang, tick + style.leading, ink)
