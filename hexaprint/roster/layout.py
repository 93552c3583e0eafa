"""Works out how one table is arranged: its titles, its header, and the columns that matter."""

from collections.abc import Sequence
from typing import NamedTuple

from hexaprint.roster.clues import has_title_word
from hexaprint.roster.columns import Choice, Columns, is_position
from hexaprint.roster.commas import mend_list, mend_table
from hexaprint.roster.header import count_titles, find_header, is_lookalike
from hexaprint.roster.table import RosterError, Row, quoted


class Layout(NamedTuple):
    header: Row | None
    body: Sequence[Row]
    choice: Choice
    notes: tuple[str, ...]


def header_index(rows: Sequence[Row], wanted: str | None) -> int | None:
    """A column's number or letter says nothing about which row is the header."""
    if wanted is None or is_position(wanted):
        return find_header(rows)
    return find_header(rows, wanted.partition("+")[0].strip())


def lay_out(rows: Sequence[Row], wanted: str | None) -> Layout:
    index = header_index(rows, wanted)
    start = count_titles(rows) if index is None else index
    header, body = (None, rows[start:]) if index is None else (rows[index], rows[index + 1 :])
    if not body:
        raise no_pupils()
    notes = [f"skipped row {row.number} as a title: {quoted(row.text)}." for row in rows[:start]]
    if header:
        body = mend_table(header, body, Columns(header, body).names(wanted)[-1])
        if len(header.cells) == 1 and is_lookalike(header.text):
            notes.append(
                f"took {quoted(header.text)} in row {header.number} for a heading. "
                "If it is a pupil, put a row that says 'Name' above it."
            )
    else:
        body = mend_list(body) if _keeps_commas(body, wanted) else body
        if _might_be_title(body):
            notes.append(
                f"took {quoted(body[0].text)} in row {body[0].number} for a pupil. "
                "If it is a title, put a row that says 'Name' below it."
            )
    choice = Columns(header, body).choose(wanted)
    return Layout(header, body, choice, (*notes, *choice.notes))


def no_pupils() -> RosterError:
    return RosterError("lists no pupils. Put one name in each row.")


def _keeps_commas(rows: Sequence[Row], wanted: str | None) -> bool:
    """Asking for a column of what reads as one list says that its commas are separators."""
    return wanted is None or any(len(row.cells) > 1 for row in mend_list(rows))


def _might_be_title(rows: Sequence[Row]) -> bool:
    first, *rest = rows[:4]
    set_apart = len(rest) == 3 and rest[-1].number - 2 == rest[0].number > first.number + 1
    return len(first.cells) == 1 and (set_apart or has_title_word(first.text))
