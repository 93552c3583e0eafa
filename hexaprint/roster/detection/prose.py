"""Refuses a plain list that has a title or sentences among its names."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from hexaprint.base.remark import remark
from hexaprint.roster import NO_HEADINGS
from hexaprint.roster.detection.heading_row import mentions_title
from hexaprint.roster.doubt import Option, UnclearError
from hexaprint.roster.notes import quoted
from hexaprint.roster.sheets.rows import Row, Sheet, follows_gap
from hexaprint.roster.words import cells
from hexaprint.roster.words.names import name_alone, outside_brackets

_SENTENCE_ENDS = tuple(":!?：！？。؟।")
_LONGEST_ABBREVIATION = len("Jnr.")
_LINES_COMPARED = 3


def check_is_only_names(sheet: Sheet, rows: Sequence[Row], column: int) -> None:
    """`rows` are those below the titles that were known as such."""
    rows = [row for row in rows if column in row.cells]
    has_commas = cells.most(map(_ends_with_comma, rows)) or not all(row.lone for row in rows)
    has_capitals = cells.most(not row.cells[column].islower() for row in rows)
    prose = [
        row
        for row in rows
        if _is_prose(row.cells[column], has_capitals) or (_ends_with_comma(row) and not has_commas)
    ]
    if prose:
        options = list(_between(prose, rows, sheet))
    elif _starts_with_a_title(rows, column):
        prose, options = rows[:1], [{"heading_row": rows[0].number}]
    else:
        return
    first = prose[0]
    sentence = "row {row}, {text}, may be no student's name. Delete all lines but the names."
    doubt = remark(
        "roster.prose", sentence, "name_column", row=first.number, text=quoted(first.text)
    )
    if len(prose) == 1:  # it may be a name after all
        options.append({"heading_row": _row_above(rows[0], sheet)})
    raise UnclearError(doubt, sheet.rows, options)


def _ends_with_comma(row: Row) -> bool:
    return row.text.endswith(",") or (
        len(row.comma_fields) > 1 and not row.comma_fields[-1].strip()
    )


def _is_prose(text: str, has_capitals: bool) -> bool:
    name = cells.without_marker(name_alone(text))
    if not name or cells.is_label(text) or cells.is_title(name) or cells.is_total(text):
        return False
    words = name.split()
    ends_a_sentence = name.endswith(_SENTENCE_ENDS) or (
        name.endswith(".") and len(words[-1].strip(".")) >= _LONGEST_ABBREVIATION
    )
    introduces = text.endswith(_SENTENCE_ENDS) and text[:-1].strip() == name
    # Particles are in lower case, but a name of several words does not end with one.
    ends_in_lower_case = has_capitals and len(words) > 2 and words[-1].islower() and "," not in name
    return ends_a_sentence or ends_in_lower_case or (introduces and not cells.is_whole_name(name))


def _starts_with_a_title(rows: Sequence[Row], column: int) -> bool:
    """Whether the first line is unlike those below it."""
    if len(rows) < _LINES_COMPARED or not rows[0].lone or cells.is_label(rows[0].lone):
        return False
    first, *rest = (cells.without_marker(name_alone(row.cells[column])) for row in rows)
    gaps = [follows_gap(rows, index) for index in range(1, len(rows))][:_LINES_COMPARED]
    is_only_half_name = " " not in first and all(" " in name for name in rest)
    is_only_code = not cells.could_be_name(first) and all(map(cells.could_be_name, rest))
    line = outside_brackets(rows[0].lone)
    is_worded = " " in line and mentions_title(line) and not cells.is_whole_name(line)
    has_title_words = is_worded or cells.is_title(line)
    return gaps == [True, False, False] or is_only_half_name or is_only_code or has_title_words


def _between(prose: Sequence[Row], rows: Sequence[Row], sheet: Sheet) -> Iterator[Option]:
    """The option that reads the longest run of lines with no prose."""
    numbers = {row.number for row in prose}
    runs = [list(run) for _, run in groupby(rows, key=lambda row: row.number in numbers)]
    longest = max((run for run in runs if run[0].number not in numbers), key=len, default=[])
    if longest:
        below = {"last_row": longest[-1].number} if longest[-1] is not rows[-1] else {}
        yield {"heading_row": _row_above(longest[0], sheet), **below}


def _row_above(row: Row, sheet: Sheet) -> int:
    return max(
        (each.number for each in sheet.rows if each.number < row.number), default=NO_HEADINGS
    )
