"""Deals with headings that come again further down a sheet, and with the tables under them."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from hexaprint.base.remark import remark
from hexaprint.roster.column_flags import refusal
from hexaprint.roster.layout import Columns
from hexaprint.roster.name_headings import name_spellings
from hexaprint.roster.notes import Notes
from hexaprint.roster.reading import commas
from hexaprint.roster.sheets.rows import Row, follows_gap, row_of
from hexaprint.roster.table import Table
from hexaprint.roster.words.cells import could_be_name
from hexaprint.roster.words.headings import CLASS_ROLES, TEAM_ROLES, heading_of, is_sure_heading
from hexaprint.roster.words.names import name_alone
from hexaprint.roster.words.vocabulary import is_a

FURTHER_TITLE = remark("rows.further_title", "skipped as a further title or header")
SEVERAL_NAMES = remark(
    "columns.several", "more than one column could hold the names, or half of each."
)
_OTHER_TABLE = remark("rows.other_table", "skipped as a table of something else")
_FURTHER_TABLE = remark("rows.further_table", "read a further table as students too")


def rows_of_students(
    header: Row, rows: Sequence[Row], names: Columns, caption: Row | None, notes: Notes
) -> Iterator[Row]:
    """The rows of every table that lists students, all in the columns of the first."""
    rows = [header, *rows]
    starts = [0, *(at for at in range(1, len(rows)) if _is_header(rows, at, names[0]))]
    tops = [at - 1 if at > 1 and _is_caption(rows, at - 1) else at for at in starts]
    for start, (top, end) in zip(starts, pairwise([*tops, len(rows)]), strict=True):
        table = Table(rows[start], rows[start + 1 : end])
        own_names = names if rows[start].says_the_same_as(header) else _names_in(table)
        above = rows[top] if start else caption
        is_of_adults = len(starts) > 1 and above is not None and is_a("not_students", above.text)
        if is_of_adults or (not own_names and follows_gap(rows, top)):
            for row in rows[top:end]:
                name = row.joined(names)
                notes.add(_OTHER_TABLE, row.number, name if could_be_name(name) else "")
            continue
        for row in rows[top : start + 1] if start else ():
            notes.add(FURTHER_TITLE, row.number, row.first)
        if not own_names or rows[start].says_the_same_as(header):
            yield from commas.mended(Table(header, table.rows), names)
        else:
            notes.add(_FURTHER_TABLE, rows[start].number)
            moves = _moves(table, Table(header, []))
            yield from (
                moved(row, moves, own_names, names) for row in commas.mended(table, own_names)
            )


def moved(row: Row, moves: Mapping[int, int], names: Columns, new_names: Columns) -> Row:
    """A row with its name, and the other cells that `moves` has, in other columns."""
    cells = {moves[at]: text for at, text in row.cells.items() if at in moves}
    parts = [row.typed.get(column, "") for column in names]
    if len(names) != len(new_names):
        parts = [" ".join(map(name_alone, parts)), *[""] * len(new_names)]
    new = row_of(
        row.number, dict(sorted((cells | dict(zip(new_names, parts, strict=False))).items()))
    )
    return row._replace(cells=new.cells, typed=new.typed, comma_fields=()) if new.cells else row


def _names_in(table: Table) -> Columns:
    parts = next(iter(name_spellings(table)), [])
    if any(len(part) > 1 for part in parts):
        raise refusal(table, SEVERAL_NAMES)
    return tuple(part[0] for part in parts)


def _moves(table: Table, first: Table) -> dict[int, int]:
    """For each column, the first table's with the same heading, or else the same meaning."""
    by_title = {title.casefold(): column for column, title in first.titles.items()}
    by_role = {heading.role: column for column, heading in reversed(first.headings.items())}
    titles = {column: title.casefold() for column, title in table.titles.items()}
    roles = {at: table.headings[at].role for at in table.headed(*CLASS_ROLES, *TEAM_ROLES)}
    moves = {column: by_role[role] for column, role in roles.items() if role in by_role}
    return moves | {
        column: by_title[title] for column, title in titles.items() if title in by_title
    }


def _is_header(rows: Sequence[Row], index: int, name_column: int) -> bool:
    """Whether a row repeats the first header, or is set apart with headings for a name."""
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
