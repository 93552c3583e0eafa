"""Mends names and asides that an unquoted comma has split, as in Quill, Ada."""

from collections.abc import Sequence

from hexaprint.base.remark import remark
from hexaprint.roster.layout import Columns
from hexaprint.roster.sheets.delimited import row_of_fields
from hexaprint.roster.sheets.rows import LONGEST_CELL, MOST_COLUMNS, RosterError, Row, continuations
from hexaprint.roster.table import Table
from hexaprint.roster.words.cells import could_be_name, is_remark, is_whole_name, most
from hexaprint.roster.words.names import bare_name, ends_in_aside, is_in_brackets
from hexaprint.roster.words.vocabulary import is_a


def mend_list(rows: Sequence[Row], *, is_headed: bool) -> list[Row]:
    """Mends a list that has no second heading to show how many cells a row should have."""
    if not any(map(continuations, rows)):
        return list(rows)
    rows = [_joined(row, _asides(row, to_the_end=len(rows) > 1)) for row in rows]
    starts = [next((at for at in row.cells if could_be_name(_name(row, at))), 0) for row in rows]
    pairs = [
        (_name(row, at), _name(row, at + 1))
        for row, at in zip(rows, starts, strict=True)
        if _given_name_follows(row, at) and not _given_name_follows(row, at + 1)
    ]
    # Two words before the comma could be a whole name. Only a heading says that they are not.
    has_two_surnames = is_headed and not all(is_whole_name(given) for _, given in pairs)
    is_believed = has_two_surnames or not most(" " in family for family, _ in pairs)
    is_inverted = is_believed and len(pairs) * 2 >= len(rows)
    # Among whole names, one word before a comma is a family name. Among given names it is all.
    has_whole_names = most(" " in row.lone for row in rows if row.lone)
    return [
        _with_rest_of_name(row, at, is_inverted or (has_whole_names and " " not in _name(row, at)))
        for row, at in zip(rows, starts, strict=True)
    ]


def mended(table: Table, names: Columns) -> Sequence[Row]:
    """Mends the rows under headings, where a split shows as more fields than there are headings."""
    if not table.header or not table.header.comma_fields:
        return table.rows
    width, name = len(table.header.comma_fields), names[-1]
    if width == 1:
        rows = mend_list(table.rows, is_headed=True)
        return [_joined(row, continuations(row)) if _lists_names(row) else row for row in rows]
    is_spaced = bool(continuations(table.header))  # so a space after a comma shows nothing
    long_rows = (row for row in table.rows if len(row.comma_fields) > width)
    splits_names = not is_spaced and any(_given_name_follows(row, name) for row in long_rows)
    return [_mend_row(row, width, name, is_spaced, splits_names) for row in table.rows]


def _mend_row(row: Row, width: int, name: int, is_spaced: bool, splits_names: bool) -> Row:
    if name + 1 in (asides := _asides(row, to_the_end=not is_spaced)):
        row = _joined(row, asides)
    extra_cells, pieces = max(row.cells) + 1 - width, continuations(row)
    if not is_spaced and len(pieces) == extra_cells:
        return _joined(row, pieces)
    name_may_go_on = name in row.cells and could_be_name(row.cells.get(name + 1, ""))
    if extra_cells > 0 and not pieces and (name_may_go_on or name > 0):
        sentence = (
            "row {row} has more cells than the header, so its name is in doubt. "
            'Put quotes around a cell that holds a comma ("Quill, Ada"), or add a heading.'
        )
        raise RosterError(remark("roster.extra_cells", sentence, row=row.number))
    is_split = splits_names and (" " not in row.joined([name]) or len(row.comma_fields) > width)
    return _with_rest_of_name(row, name, extra_cells > 0 or is_split)


def _asides(row: Row, *, to_the_end: bool) -> list[int]:
    """The cells that go on with an aside: to its closing bracket, or to the line's end."""
    pieces: list[int] = []
    so_far = ""
    for column in continuations(row):
        so_far = so_far if column - 1 in pieces[-1:] else row.cells[column - 1]
        if is_in_brackets(so_far) or (to_the_end and ends_in_aside(so_far)):
            pieces.append(column)
            so_far = f"{so_far}, {row.cells[column]}"[:LONGEST_CELL]
    return pieces


def _with_rest_of_name(row: Row, name: int, lacks_given_name: bool) -> Row:
    """Joins to a name any suffix such as Jr., and its given name if it lacks that."""
    spaced = set(continuations(row))
    end = name + 1
    while end in spaced and is_a("suffix", row.cells[end]):
        end += 1
    end += lacks_given_name and _given_name_follows(row, end - 1)
    end += end in spaced and is_a("suffix", row.cells[end])
    return _joined(row, range(name + 1, end))


def _lists_names(row: Row) -> bool:
    return len(row.cells) > 2 and all(map(is_whole_name, list(row.cells.values())[:-1]))


def _given_name_follows(row: Row, column: int) -> bool:
    text = _name(row, column + 1) if column + 1 in continuations(row) else ""
    is_other = is_a("suffix", text) or is_remark(text, _name(row, column))
    return could_be_name(text) and not is_other


def _name(row: Row, column: int) -> str:
    return bare_name(row.joined([column]))


def _joined(row: Row, pieces: Sequence[int]) -> Row:
    """The row with each of these cells joined to the one before it."""
    if not pieces:
        return row
    joining = set(pieces)
    fields: list[str] = []
    for column, field in enumerate(row.comma_fields[:MOST_COLUMNS]):
        if column in joining:
            fields[-1] = f"{fields[-1].rstrip()},{field}"
        else:
            fields.append(field)
    return row_of_fields(row.number, fields)._replace(section=row.section, label=row.label)
