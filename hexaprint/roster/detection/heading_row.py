"""Finds which row of a sheet holds the headings, and which rows above them are titles."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from hexaprint.roster.column_flags import has_heading
from hexaprint.roster.reading.students import team_line_numbers
from hexaprint.roster.sheets.rows import Row, by_column, follows_gap
from hexaprint.roster.table import Table
from hexaprint.roster.words import cells
from hexaprint.roster.words.headings import heading_of, is_sure_heading, names_students
from hexaprint.roster.words.names import name_alone
from hexaprint.roster.words.vocabulary import is_a, mentions

SEARCHED_ROWS = 30
_NEARBY = 5  # rows on either side
_NUMBERED = re.compile(r"(.*\D) ?#?\d{1,2}")
_SHORTEST_HEADING = 3  # "M" or "No" may be a student's own cell

# A title can look like a student, so a few such rows may stand above the headings.
_MOST_ABOVE_CLEAR_HEADINGS = 2
_MOST_ABOVE_ONE_HEADING = 1


class _Strength(NamedTuple):
    """How much a row looks like headings. "Students" is not sure, as it may be a title."""

    headings: int
    is_sure: bool


def find_headings(rows: Sequence[Row], name_column: str | None) -> int | None:
    """The index of the row that has the heading asked for, or else that best heads students."""
    top = rows[:SEARCHED_ROWS]
    found = [index for index, row in enumerate(top) if has_heading(row, name_column)]
    found = found or [index for index in range(len(top)) if _heads_names(rows, index)]
    if found:
        strongest = max(found, key=lambda index: _strength(rows[index]))
        # Stronger headings further down must not make titles of the students above them.
        return next(at for at in found if at == strongest or _has_student_below(rows, at))
    titles = count_titles(rows)
    # The first row may be a title with no known word, if it names nobody.
    names_nobody = not any(map(cells.is_whole_name, map(name_alone, top[titles].cells.values())))
    for index in range(min(titles + 2 if names_nobody else titles + 1, len(top))):
        if _labels_lists(top[index:]):
            return index
    return titles if _stands_out(top[titles:]) else None


def count_titles(rows: Sequence[Row]) -> int:
    """How many rows at the top of a list are not students."""
    top = rows[:SEARCHED_ROWS]
    usual_width = len(top[len(top) // 2].cells)
    for index, row in enumerate(top):
        lines = team_line_numbers(top[index:])
        if lines == {row.number} and not team_line_numbers(rows[index + 1 :]):
            continue  # one team of everybody is a title, as "Table 1" is in Numbers
        starts_team = cells.is_team_line(row.first) or row.number in lines
        is_title = _is_title(row.first) or cells.is_punctuation(row.text)
        may_be_title = mentions_title(name_alone(row.first)) or (row.lone and usual_width > 2)
        is_set_apart = index + 1 < len(top) and follows_gap(top, index + 1)
        is_wide = len(row.cells) >= max(usual_width, 2) and ":" not in row.first
        is_header = is_wide and heading_of(row.first)  # "Teacher, Room" heads a table of adults
        if starts_team or is_header or not (is_title or (may_be_title and is_set_apart)):
            return index
    return 0  # titles of nothing are not titles


def _is_title(text: str) -> bool:
    """Whether a line is a title in itself, as "Teacher: Ms Vole" is and "Ada: ELL" is not."""
    bare = name_alone(text)
    is_known_label = bare != text and bool(heading_of(bare)) and not is_a("lookalike", bare)
    return cells.is_title(bare or text) or cells.is_class_line(text) or is_known_label


def mentions_title(text: str) -> bool:
    return mentions("title", text) or mentions("honorific", text)


def are_numbered_alike(headings: Sequence[str]) -> bool:
    """Such as "Member 1", "Member 2" and "Member 3"."""
    matches = [_NUMBERED.fullmatch(heading) for heading in headings]
    stems = {match[1].strip().casefold() for match in matches if match}
    return len(headings) > 1 and all(matches) and len(stems) == 1


def _strength(row: Row) -> _Strength:
    headings = [text for text in row.cells.values() if heading_of(text)]
    if any(map(is_sure_heading, headings)):
        return _Strength(len(headings), is_sure=True)
    return _Strength(sum(map(names_students, headings)), is_sure=False)


def _heads_names(rows: Sequence[Row], index: int) -> bool:
    """Whether the row has a heading for names, and is not a student with an unlucky name."""
    row = rows[index]
    column = next((column for column, text in row.cells.items() if names_students(text)), None)
    if column is None or _is_a_role(rows, index, column) or _has_names_beside(rows, index):
        return False
    strength = _strength(row)
    is_lookalike = not row.lone and is_a("lookalike", row.cells[column])  # as in "Child, Ada"
    is_clear = strength.headings > 1 or (
        not row.lone and _stands_over_numbers(rows[index:][:SEARCHED_ROWS])
    )
    if is_lookalike and not is_clear:
        return False
    as_wide = [above for above in rows[:index] if len(above.cells) >= len(row.cells)]
    students_above = sum(_is_like_student(above, column) for above in as_wide)
    if is_clear or follows_gap(rows, index):
        return students_above <= _MOST_ABOVE_CLEAR_HEADINGS
    if strength.is_sure:
        return students_above <= _MOST_ABOVE_ONE_HEADING
    return students_above == 0


def _has_names_beside(rows: Sequence[Row], index: int) -> bool:
    """Whether the row is a list that runs across, as "Name, Ada, Bo" does, and heads nothing."""
    others = [text for text in rows[index].cells.values() if not heading_of(text)]
    heads_nothing = all(row.first == rows[index].first for row in rows[index + 1 : index + 2])
    return heads_nothing and bool(others) and all(map(cells.looks_like_a_name, others))


def _is_a_role(rows: Sequence[Row], index: int, column: int) -> bool:
    """Whether a cell is one of many that say "Student", down a column of roles."""
    row = rows[index]
    text = row.cells[column]
    if row.lone or not is_a("student", text):
        return False
    nearby = rows[max(index - _NEARBY, 0) : index + _NEARBY + 1]
    others = [other for other in nearby if not other.lone and not other.says_the_same_as(row)]
    return any(other.cells.get(column) == text for other in others)


def _has_student_below(rows: Sequence[Row], index: int) -> bool:
    row = rows[index]
    strength = _strength(row)
    is_clear = strength.is_sure and (strength.headings > 1 or bool(row.lone))
    columns = [column for column, text in row.cells.items() if names_students(text)]
    return is_clear and any(_is_like_student(rows[index + 1], column) for column in columns)


def _is_like_student(row: Row, column: int) -> bool:
    is_labeled = cells.is_title(row.first) or mentions_title(row.first) or heading_of(row.first)
    return cells.could_be_name(row.cells.get(column, "")) and not (is_labeled or ":" in row.first)


def are_labels(headings: Sequence[str]) -> bool:
    """Whether headings each name other students: "Period 1", "Period 2" or "Member 1"."""
    are_members = are_numbered_alike(headings) and names_students(_NUMBERED.sub(r"\1", headings[0]))
    return len(headings) > 1 and (are_members or all(map(cells.is_label, headings)))


def _labels_lists(rows: Sequence[Row]) -> bool:
    """Whether the first row names the lists below it, and is not the first of "Student 1" to 9."""
    first, *rest = rows
    below = Table(None, rest)
    lists = [column for column in below.values if cells.mostly_names(below.sample(column))]
    labels = [first.joined([column]) for column in lists]
    pairs = [[first.joined([column]), below.values[column][0]] for column in lists]
    has_names = any(cells.is_whole_name(name_alone(text)) for text in first.cells.values())
    return are_labels(labels) and not has_names and not all(map(are_numbered_alike, pairs))


def _stands_out(rows: Sequence[Row]) -> bool:
    """Whether the first row is unlike those below it, although no heading of names is in it."""
    first, *rest = rows
    if not rest or names_students(first.lone):
        return False
    below = Table(None, rest)
    unknown = [name_alone(text) for text in first.cells.values() if not heading_of(text)]
    has_name = any(map(cells.is_whole_name, unknown))
    new = [text for at, text in first.cells.items() if text not in below.values.get(at, [text])]
    has_known_heading = any(map(_is_known_heading, new)) and not (has_name and len(new) < 3)
    whole = [at for at in below.values if cells.mostly_whole_names(below.sample(at))]
    heads_names = bool(whole) and not has_name and len(new) == len(first.cells) > 1 < len(rest)
    return has_known_heading or heads_names or (not first.lone and _stands_over_numbers(rows))


def _is_known_heading(text: str) -> bool:
    return bool(heading_of(text)) and not is_a("lookalike", text) and len(text) >= _SHORTEST_HEADING


def _stands_over_numbers(rows: Sequence[Row]) -> bool:
    """Whether the first row has a word above a column of numbers."""
    first, *rest = rows
    return any(
        cells.could_be_name(first.joined([column]))
        and len(values) > 1
        and all(value[0].isdigit() for value in values)
        and not cells.mostly_names(values)
        for column, values in by_column(row for row in rest if not row.lone).items()
    )
