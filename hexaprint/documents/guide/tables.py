"""The teacher guide's tables of words: the plans, the forecast, marking and standards."""

from collections.abc import Callable, Sequence

from hexaprint.design.edition import Edition
from hexaprint.design.tables import column_head, flowing, text_cell, text_table
from hexaprint.design.theme import bold
from hexaprint.page.boxes import START
from hexaprint.page.flow import Block
from hexaprint.page.shapes import Box, Tag
from hexaprint.page.table import DATA, ROW_HEAD, cell, table, table_row
from hexaprint.page.typeset import Style, label
from hexaprint.simulation.forecast import Outlook
from hexaprint.simulation.plans import PLAN, STEPS, TWO_PERIODS, clock
from hexaprint.text.markdown import Passage

Sections = Callable[[str], list[Passage]]  # the blocks of guide.md, by name

_CLOCK_WIDTH = 52
_NO_TIME = "–"
# Shares of the table's width.
_OUTLOOK_COLUMNS = {"outlook": 0.5, "games": 0.21, "graduated": 0.29}
_STANDARDS_COLUMNS = (0.17, 0.09, 0.255, 0.175, 0.31)


def plans(edition: Edition, section: Sections) -> list[Block]:
    """A row for each step, with its minutes in the one-period plan and on each of two days."""
    say = edition.text.say
    style = edition.theme.body
    days = [say("guide.day", day=day) for day, _ in enumerate(TWO_PERIODS, 1)]
    one_period = clock(PLAN)
    two_periods = [clock(period) for period in TWO_PERIODS]
    room = edition.width - _CLOCK_WIDTH * (1 + len(two_periods))

    def time(words: str, style: Style, tag: Tag = DATA) -> Box:
        return cell(label(words, style), _CLOCK_WIDTH, tag=tag)

    heads = [
        column_head(edition, say("guide.one_period"), _CLOCK_WIDTH),
        column_head(edition, say("guide.activity"), room, START),
        *(column_head(edition, day, _CLOCK_WIDTH) for day in days),
    ]
    (after_class,) = section("after_class")
    rows = []
    for step in STEPS:
        (words,) = section(f"step_{step}")
        single = one_period.get(step, after_class.text)
        spread = [spans.get(step, _NO_TIME) for spans in two_periods]
        cells = [
            time(single, edition.theme.accented(style), ROW_HEAD),
            text_cell(edition, words, style, room),
            *(time(span, style) for span in spread),
        ]
        rows.append(table_row(cells))
    return flowing(edition, heads, rows)


def outlook_table(edition: Edition, outlooks: Sequence[Outlook], width: float) -> Box:
    text = edition.text
    style = edition.theme.body
    widths = {key: width * part for key, part in _OUTLOOK_COLUMNS.items()}
    heads = [
        column_head(edition, text.say("guide.outlook"), widths["outlook"], START),
        column_head(edition, text.say("guide.games"), widths["games"]),
        column_head(edition, text.say("guide.graduated"), widths["graduated"]),
    ]
    rows = [table_row(heads, fill=edition.palette.tint)]
    for outlook in outlooks:
        name = text.rich("guide.pace", periods=outlook.periods, pace=outlook.pace.name.lower())
        share = label(text.language.percent(outlook.graduated), bold(style))
        cells = [
            text_cell(edition, name, style, widths["outlook"], ROW_HEAD),
            cell(label(str(outlook.games), style), widths["games"]),
            cell(share, widths["graduated"]),
        ]
        rows.append(table_row(cells))
    return table(rows)


def standards(edition: Edition, section: Sections) -> list[Block]:
    """A row for each standard, with the lesson's step and the evidence that meet it."""
    return text_table(edition, section("standards_table"), _STANDARDS_COLUMNS, edition.theme.body)
