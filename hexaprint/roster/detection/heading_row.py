"""Finds which row of a sheet holds the headings, and which rows above them are titles."""

import re
from collections.abc import Sequence

from hexaprint.roster.column_flags import has_heading
from hexaprint.roster.reading.students import team_line_numbers
from hexaprint.roster.sheets.rows import Row, continuations, follows_gap
from hexaprint.roster.table import Table
from hexaprint.roster.words import cells
from hexaprint.roster.words.headings import heading_of, is_sure_heading, names_students
from hexaprint.roster.words.names import name_alone
from hexaprint.roster.words.vocabulary import is_a

SEARCHED_ROWS = 30
_NUMBERED = re.compile(r"(.*\D) ?#?\d{1,2}")
_MOST_TITLES_LIKE_NAMES = 2


def find_headings(rows: Sequence[Row], name_column: object) -> int | None:
    """The index of the row that has the heading asked for, or else that best heads students."""
    top = rows[:SEARCHED_ROWS]
    found = [index for index, row in enumerate(top) if has_heading(row, name_column)]
    if found := found or [index for index in range(len(top)) if _heads_names(top, index)]:
        strongest = max(found, key=lambda index: _strength(top[index]))
        # Stronger headings further down must not make titles of the students above them.
        return next(at for at in found if at == strongest or _has_student_below(top, at))
    first = count_titles(rows)
    return first if _stands_out(top[first:]) else None


def count_titles(rows: Sequence[Row]) -> int:
    """How many rows at the top of a list are not students."""
    top = rows[:SEARCHED_ROWS]
    usual_width = max(len(top[len(top) // 2].cells), 2)
    for index, row in enumerate(top):
        name = name_alone(row.first) or row.first
        is_label = name != row.first and heading_of(name) and not is_a("lookalike", name)
        is_title = is_label or cells.is_title(name) or cells.is_class_line(row.first)
        is_narrow = len(row.cells) < usual_width or ":" in row.first
        is_set_apart = (
            row.lone and usual_width > 2 and index + 1 < len(top) and follows_gap(top, index + 1)
        )
        if row.number in team_line_numbers(top[index:]):
            if len(team_line_numbers(rows[index:])) > 1:  # one alone is a title, as "Table 1" is
                return index
        elif not (cells.is_punctuation(row.text) or (is_title and is_narrow) or is_set_apart):
            return index
    return 0  # titles of nothing are not titles


def are_numbered_alike(headings: Sequence[str]) -> bool:
    """Whether headings differ only by number: "Member 1", "Member 2" and "Member 3"."""
    matches = [_NUMBERED.fullmatch(heading) for heading in headings]
    stems = {match[1].strip().casefold() for match in matches if match}
    return len(headings) > 1 and all(matches) and len(stems) == 1


def are_labels(headings: Sequence[str]) -> bool:
    """Whether headings each name other students: "Period 1", "Period 2" or "Member 1"."""
    are_members = are_numbered_alike(headings) and names_students(_NUMBERED.sub(r"\1", headings[0]))
    return len(headings) > 1 and (are_members or all(map(cells.is_label, headings)))


def _strength(row: Row) -> int:
    """How much a row looks like headings. "Students" alone has none, as it may be a title."""
    headings = [text for text in row.cells.values() if heading_of(text)]
    return len(headings) if any(map(is_sure_heading, headings)) or len(headings) > 1 else 0


def _heads_names(rows: Sequence[Row], index: int) -> bool:
    """Whether the row has a heading for names, and is not a student with an unlucky name."""
    row = rows[index]
    column = next((column for column, text in row.cells.items() if names_students(text)), None)
    if column is None:
        return False
    text = row.cells[column]
    others = [other for other in rows if not other.lone and not other.says_the_same_as(row)]
    is_a_role = is_a("student", text) and any(each.cells.get(column) == text for each in others)
    is_clear = _strength(row) > 1 or (not row.lone and _stands_over_numbers(rows[index:]))
    if not row.lone and (is_a_role or (is_a("lookalike", text) and not is_clear)):
        return False
    as_wide = [above for above in rows[:index] if len(above.cells) >= len(row.cells)]
    allowed = _MOST_TITLES_LIKE_NAMES if is_clear or follows_gap(rows, index) else _strength(row)
    return sum(_is_like_student(above, column) for above in as_wide) <= allowed


def _has_student_below(rows: Sequence[Row], index: int) -> bool:
    row = rows[index]
    columns = [column for column, text in row.cells.items() if names_students(text)]
    is_clear = _strength(row) >= min(len(row.cells), 2)
    below = rows[index + 1 :][: 1 if is_clear else _MOST_TITLES_LIKE_NAMES + 1]
    return any(all(_is_like_student(each, column) for each in below) for column in columns)


def _is_like_student(row: Row, column: int) -> bool:
    is_labeled = cells.is_title(row.first) or cells.mentions_title(row.first) or ":" in row.first
    return cells.could_be_name(row.joined([column])) and not (is_labeled or heading_of(row.first))


def _stands_out(rows: Sequence[Row]) -> bool:
    """Whether the first row is unlike those below it, although no heading of names is in it."""
    first, *rest = rows
    below = Table(None, rest)
    texts = [text for at, text in first.cells.items() if text not in below.values.get(at, [])]
    known = [text for text in texts if heading_of(text) and not is_a("lookalike", text)]
    has_name = any(cells.is_whole_name(name_alone(text)) for text in texts if text not in known)
    lists = [column for column in below.values if cells.mostly_names(below.sample(column))]
    labels = [first.joined([column]) for column in lists]
    is_new_row = len(texts) == len(first.cells) > 1 and len(rest) > 1 and not continuations(first)
    heads_names = is_new_row and any(map(below.has_whole_names, lists))
    is_unlike = any(len(text) > len("No") for text in known) or are_labels(labels) or heads_names
    if first.lone:
        return bool(rest and known) and is_unlike and not names_students(first.lone)
    return bool(rest) and (_stands_over_numbers(rows) or (is_unlike and not has_name))


def _stands_over_numbers(rows: Sequence[Row]) -> bool:
    """Whether the first row has a word above a column of numbers."""
    below = Table(None, [row for row in rows[1:] if not row.lone]).values
    return any(
        cells.could_be_name(rows[0].joined([column])) and not cells.mostly_names(values)
        for column, values in below.items()
        if len(values) > 1 and all(value[0].isdigit() for value in values)
    )
