"""Deals with headings that come again further down a sheet, and with the tables under them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from hexaprint.base.remark import remark
from hexaprint.roster.column_flags import refusal
from hexaprint.roster.layout import Columns
from hexaprint.roster.name_headings import name_spellings
from hexaprint.roster.notes import Notes
from hexaprint.roster.reading import commas
from hexaprint.roster.sheets.rows import Row, follows_gap
from hexaprint.roster.table import Table
from hexaprint.roster.words.cells import could_be_name
from hexaprint.roster.words.headings import TEAM_ROLES, Role, heading_of, is_sure_heading
from hexaprint.roster.words.vocabulary import is_a

FURTHER_TITLE = remark("rows.further_title", "skipped as a further title or header")
SEVERAL_NAMES = remark(
    "columns.several", "more than one column could be the students' names.", "name_column"
)
_OTHER_TABLE = remark("rows.other_table", "skipped as a table of something else")
_FURTHER_TABLE = remark("rows.further_table", "read a further table as students too")


class _Further(NamedTuple):
    """A table below the first."""

    caption: Row | None
    header: Row
    rows: Sequence[Row]
    is_set_apart: bool  # by a blank row


def rows_of_students(
    header: Row, rows: Sequence[Row], names: Columns, caption: Row | None, notes: Notes
) -> Iterator[Row]:
    """The rows of every table that lists students, all in the columns of the first."""
    rows = [header, *rows]
    starts = [at for at in range(1, len(rows)) if _is_header(rows, at, names[0])]
    tops = [at - 1 if at > 1 and _is_caption(rows, at - 1) else at for at in starts]
    first = Table(header, rows[1 : tops[0] if tops else None])
    if starts and _heads_other_people(caption):
        _skip([header, *first.rows], names, notes)
    else:
        yield from commas.mended(first, names)
    for start, (top, end) in zip(starts, pairwise([*tops, len(rows)]), strict=True):
        own_caption = rows[top] if top < start else None
        further = _Further(own_caption, rows[start], rows[start + 1 : end], follows_gap(rows, top))
        yield from _rows_of_further(further, header, names, notes)


def _rows_of_further(
    further: _Further, first_header: Row, names: Columns, notes: Notes
) -> Sequence[Row]:
    above = [row for row in (further.caption, further.header) if row]
    table = Table(further.header, further.rows)
    is_repeat = further.header.says_the_same_as(first_header)
    own_names = names if is_repeat else _names_in(table, first_header, names)
    if _heads_other_people(further.caption) or (further.is_set_apart and not own_names):
        _skip([*above, *further.rows], names, notes)
        return []
    for row in above:
        notes.skip(FURTHER_TITLE, row.number, row.first)
    if is_repeat or not own_names:
        return commas.mended(Table(first_header, further.rows), names)
    notes.add(_FURTHER_TABLE, further.header.number)
    return list(_moved(table, own_names, Table(first_header, []), names))


def _names_in(table: Table, first_header: Row, first_names: Columns) -> Columns:
    """The columns that are headed as the first table's names are, or else as any names are."""
    columns = {title.casefold(): column for column, title in table.titles.items()}
    titles = [first_header.joined([column]).casefold() for column in first_names]
    parts = next(iter(name_spellings(table)), [])
    if not parts and all(title in columns for title in titles):
        return tuple(columns[title] for title in titles)
    if any(len(part) > 1 for part in parts):
        raise refusal(table, SEVERAL_NAMES)
    return tuple(part[0] for part in parts)


def _moved(table: Table, names: Columns, first: Table, first_names: Columns) -> Iterator[Row]:
    """Moves each cell to the first table's column with the same heading, or the same meaning."""
    by_title = {title.casefold(): column for column, title in first.titles.items()}
    by_role = {heading.role: column for column, heading in reversed(first.headings.items())}
    moves = {old: by_title.get(title.casefold()) for old, title in table.titles.items()}
    for role in (Role.PERIOD, Role.CLASS, *TEAM_ROLES):
        moves |= {old: by_role[role] for old in table.headed(role)[:1] if role in by_role}
    has_same_name_parts = tuple(map(moves.get, names)) == first_names
    for row in commas.mended(table, names):
        cells = {
            new: text for old, text in row.cells.items() if (new := moves.get(old)) is not None
        }
        if not has_same_name_parts:
            cells = {column: text for column, text in cells.items() if column not in first_names}
            cells[first_names[0]] = row.joined(names)
        yield row._replace(cells=cells, typed=cells, comma_fields=()) if cells else row


def _skip(rows: Sequence[Row], names: Columns, notes: Notes) -> None:
    for row in rows:
        name = row.joined(names)
        notes.skip(_OTHER_TABLE, row.number, name if could_be_name(name) else "")


def _heads_other_people(caption: Row | None) -> bool:
    return caption is not None and is_a("not_students", caption.text)


def _is_header(rows: Sequence[Row], index: int, name_column: int) -> bool:
    """It repeats the first header, or it is set apart and has headings where a name should be."""
    row = rows[index]
    if row.says_the_same_as(rows[0]):
        return True
    if row.lone or not (follows_gap(rows, index) or _is_caption(rows, index - 1)):
        return False
    name = row.joined([name_column])
    headings = [text for text in row.cells.values() if heading_of(text)]
    has_heading_for_name = heading_of(name) and not is_a("lookalike", name)
    has_no_name = has_heading_for_name or len(headings) == len(row.cells)
    return bool(has_no_name) and len(headings) > 1 and any(map(is_sure_heading, headings))


def _is_caption(rows: Sequence[Row], index: int) -> bool:
    """Whether the row above a header belongs to it, and is not the last of the table before."""
    text = rows[index].lone
    if not text or is_a("lookalike", text):
        return False
    if is_a("not_students", text) or is_a("student", text):
        return True
    stands_out = follows_gap(rows, index) or not could_be_name(text)
    return stands_out and not rows[index - 1].lone
