"""Finds the header row, or failing that the place where the pupils begin."""

from collections.abc import Sequence

from hexaprint.roster.clues import (
    could_be_name,
    has_title_word,
    is_punctuation,
    is_team_line,
    is_title,
    mostly_names,
)
from hexaprint.roster.headings import LOOKALIKES, PUPIL, heading_of, names_pupils, words_of
from hexaprint.roster.table import Row, by_column

_SEARCHED_ROWS = 30


def find_header(rows: Sequence[Row], wanted: str | None = None) -> int | None:
    """The index of the row that has the wanted heading, or else that best heads pupils' names."""
    top = rows[:_SEARCHED_ROWS]
    found = [index for index, row in enumerate(top) if wanted and column_headed(row, wanted)]
    found = found or [index for index in range(len(top)) if _heads_pupils(rows, index)]
    if found:
        return max(found, key=lambda index: _strength(rows[index]))
    start = count_titles(rows)
    return start if start < len(rows) and _heads_other_columns(rows[start:]) else None


def column_headed(header: Row, wanted: str) -> list[int]:
    """Letter case never matters; accents and punctuation only when they tell columns apart."""
    cells = header.cells.items()
    exact = [column for column, text in cells if text.casefold() == wanted.casefold()]
    loose = "".join(words_of(wanted))
    return exact or [column for column, text in cells if loose and "".join(words_of(text)) == loose]


def count_titles(rows: Sequence[Row]) -> int:
    """How many rows at the top of a list are not pupils."""
    top = rows[:_SEARCHED_ROWS]
    usual_width = len(top[len(top) // 2].cells) if top else 0
    for index, row in enumerate(top):
        first = next(iter(row.cells.values()))
        set_apart = index + 1 < len(top) and top[index + 1].number > row.number + 1
        titled = is_title(first) or (set_apart and has_title_word(first))
        narrow = set_apart and len(row.cells) == 1 and usual_width > 2
        if is_team_line(first) or not (titled or narrow or is_punctuation(row.text)):
            return index
    return 0  # titles of nothing are not titles


def is_lookalike(text: str) -> bool:
    return " ".join(words_of(text)) in LOOKALIKES


def _strength(row: Row) -> tuple[int, bool]:
    """A title such as "Students" yields to the "Name" below it."""
    known = [text for text in row.cells.values() if heading_of(text)]
    plain = any(not is_lookalike(text) and not PUPIL.issuperset(words_of(text)) for text in known)
    return len(known), plain


def _heads_pupils(rows: Sequence[Row], index: int) -> bool:
    row = rows[index]
    columns = [column for column, text in row.cells.items() if names_pupils(text)]
    if not columns:
        return False
    column = columns[0]
    pupils_above = [above for above in rows[:index] if _is_like_pupil(above, row, column)]
    known, plain = _strength(row)
    if known > 1:
        return len(pupils_above) < 3
    if len(row.cells) > 1 and not plain and _is_data(row, column, rows[index + 1 : index + 6]):
        return False
    set_apart = index > 0 and rows[index - 1].number < row.number - 1
    return len(pupils_above) <= (2 if set_apart else 1 if plain else 0)


def _is_data(row: Row, column: int, below: Sequence[Row]) -> bool:
    """Such as "Child, Ada" in a list of names, or "Student" all the way down a column of roles."""
    text = row.cells[column]
    return is_lookalike(text) or any(other.cells.get(column) == text for other in below)


def _is_like_pupil(row: Row, header: Row, column: int) -> bool:
    text, first = row.cells.get(column, ""), next(iter(row.cells.values()))
    labelled = is_title(first) or has_title_word(first) or heading_of(first)
    return could_be_name(text) and len(row.cells) >= len(header.cells) and not labelled


def _heads_other_columns(rows: Sequence[Row]) -> bool:
    """Whether the first row is a header although no heading in it is known to mean a pupil."""
    first, below = rows[0], by_column(rows[1:_SEARCHED_ROWS])
    for column, text in first.cells.items():
        values = below.get(column, [])
        if not values or text in values or is_lookalike(text):
            continue
        if heading_of(text) and (len(first.cells) > 1 or not names_pupils(text)) and len(text) > 2:
            return True
        above_numbers = len(values) > 1 and all(value[0].isdigit() for value in values)
        if above_numbers and could_be_name(text) and not mostly_names(values):
            return len(first.cells) > 1
    return False
