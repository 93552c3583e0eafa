"""Mends names that an unquoted comma has split, as in Quill, Ada. It joins no other cell."""

from collections.abc import Sequence
from itertools import count, takewhile

from hexaprint.base.remark import remark
from hexaprint.roster.layout import Columns
from hexaprint.roster.sheets.delimited import row_of_fields
from hexaprint.roster.sheets.rows import LONGEST_CELL, MOST_COLUMNS, RosterError, Row, continuations
from hexaprint.roster.table import Table
from hexaprint.roster.words.cells import (
    are_varied,
    could_be_name,
    is_remark,
    is_whole_name,
    most,
)
from hexaprint.roster.words.names import bare_name, ends_in_aside, is_in_brackets, name_alone
from hexaprint.roster.words.vocabulary import is_a

_FEWEST_TO_JUDGE_VARIETY = 4


def mend_list(rows: Sequence[Row], *, is_headed: bool) -> list[Row]:
    """Mends a list that has no second heading to show how many cells a row should have."""
    if not any(map(continuations, rows)):
        return list(rows)
    rows = [_joined(row, _rest_of_asides(row, only_brackets=len(rows) == 1)) for row in rows]
    is_inverted = _is_list_of_inverted_names(rows, is_headed)
    # Among whole names, one word before a comma is a family name. Among given names it is all.
    has_whole_names = most(" " in row.lone for row in rows if row.lone)
    mended_rows = []
    for row in rows:
        name = _first_name_column(row)
        is_family_name = has_whole_names and " " not in _name_in(row, name)
        mended_rows.append(_joined(row, _rest_of_name(row, name, is_inverted or is_family_name)))
    return mended_rows


def _rest_of_asides(row: Row, *, only_brackets: bool) -> list[int]:
    """The cells that go on with an aside: to its closing bracket, or else to the line's end."""
    spaced = set(continuations(row))
    pieces, so_far = [], ""
    for column, text in row.cells.items():
        is_open = is_in_brackets(so_far) or (not only_brackets and ends_in_aside(so_far))
        if is_open and column in spaced:
            pieces.append(column)
            so_far = f"{so_far}, {text}"[:LONGEST_CELL]
        else:
            so_far = text
    return pieces


def _is_list_of_inverted_names(rows: Sequence[Row], is_headed: bool) -> bool:
    """Whether most rows read as "Quill, Ada". "Ada Quill, Al Vole" is left in two cells."""
    pairs = []
    for row in rows:
        name = _first_name_column(row)
        if _given_name_follows(row, name) and not _lists_names(row, name):
            pairs.append((_name_in(row, name), row.cells[name + 1]))
    has_whole_names_first = most(" " in family for family, _ in pairs)
    could_be_given = len(pairs) < _FEWEST_TO_JUDGE_VARIETY or are_varied([at for _, at in pairs])
    are_two = all(is_whole_name(name_alone(text)) for pair in pairs for text in pair)
    is_believed = not has_whole_names_first or (is_headed and could_be_given and not are_two)
    return len(pairs) * 2 >= len(rows) and is_believed


def _name_in(row: Row, column: int) -> str:
    return bare_name(row.joined([column]))


def _lists_names(row: Row, name: int) -> bool:
    """Whether a third name follows the second."""
    third = name + 2
    return _given_name_follows(row, name + 1) and not is_a("suffix", row.cells[third])


def _first_name_column(row: Row) -> int:
    names = (column for column in row.cells if could_be_name(_name_in(row, column)))
    return next(names, 0)


def _rest_of_name(row: Row, name: int, lacks_given_name: bool) -> list[int]:
    """The cells that go on with a name: a suffix such as Jr., and its given name."""
    spaced = continuations(row)
    pieces: list[int] = []
    while (column := name + len(pieces) + 1) in spaced:
        if not is_a("suffix", row.cells[column]):
            if not (lacks_given_name and _could_be_given_name(row, column, name)):
                break
            lacks_given_name = False
        pieces.append(column)
    return pieces


def mended(table: Table, names: Columns) -> Sequence[Row]:
    """Mends the rows under headings, where a split shows as more fields than there are headings."""
    if not table.header or not table.header.comma_fields:
        return table.rows
    width = len(table.header.comma_fields)
    if width == 1:
        return [_with_names_together(row) for row in mend_list(table.rows, is_headed=True)]
    name = names[-1]
    is_spaced = bool(continuations(table.header))  # so a space after a comma shows nothing
    whole = [_with_aside(row, name, is_spaced) for row in table.rows]
    long_rows = {row.number: row for row in whole if len(row.comma_fields) > width}
    rows = [
        _mend_row(row, width, name, is_spaced) if row.number in long_rows else row for row in whole
    ]
    splits_names = any(name + 1 in continuations(row) for row in long_rows.values())
    if is_spaced or not splits_names:
        return rows
    # A short row can be split too, unless what follows its comma belongs to the next column.
    next_column = {row.cells.get(name + 1) for row in rows if name + 1 not in continuations(row)}
    return [
        row
        if row.number in long_rows or row.cells.get(name + 1) in next_column
        else _mend_row(row, width, name, is_spaced)
        for row in rows
    ]


def _with_aside(row: Row, name: int, is_spaced: bool) -> Row:
    """Puts back an aside of the name's that has commas in it, lest it be read as the next cells."""
    if name + 1 not in continuations(row):
        return row
    pieces = _rest_of_asides(row, only_brackets=is_spaced)
    return _joined(row, list(takewhile(pieces.__contains__, count(name + 1))))


def _with_names_together(row: Row) -> Row:
    """Puts a line of whole names back in one cell, to be read as several students."""
    is_names = len(row.cells) > 2 and all(map(is_whole_name, list(row.cells.values())[:-1]))
    return _joined(row, continuations(row)) if is_names else row


def _mend_row(row: Row, width: int, name: int, is_spaced: bool) -> Row:
    extra_cells = max(row.cells) + 1 - width
    pieces = continuations(row)
    would_join_remark = name + 1 in pieces and not _given_name_follows(row, name)
    if not is_spaced and len(pieces) == extra_cells and not would_join_remark:
        return _joined(row, pieces)
    if _given_name_follows(row, name) and (extra_cells > 0 or not is_spaced):
        return _joined(row, [name + 1])
    name_may_go_on = name in row.cells and could_be_name(row.cells.get(name + 1, ""))
    name_may_have_moved = name > 0
    is_in_doubt = would_join_remark or (not pieces and (name_may_go_on or name_may_have_moved))
    if extra_cells > 0 and is_in_doubt and not (is_spaced and pieces):
        sentence = (
            "row {row} has more cells than the header, so its name is in doubt. "
            'Put quotes around a cell that holds a comma ("Quill, Ada"), or add a heading.'
        )
        raise RosterError(remark("roster.extra_cells", sentence, row=row.number))
    return row


def might_be_split(row: Row, header: Row | None, names: Columns) -> bool:
    """Whether the name was read up to a comma, though what follows it could be more of it."""
    name = names[0]
    is_spaced = header is not None and name + 1 in continuations(header)
    return len(names) == 1 and not is_spaced and _given_name_follows(row, name)


def _given_name_follows(row: Row, name: int) -> bool:
    return name + 1 in continuations(row) and _could_be_given_name(row, name + 1, name)


def _could_be_given_name(row: Row, column: int, name: int) -> bool:
    text = name_alone(row.cells[column])
    return could_be_name(text) and not is_remark(text, name_alone(row.cells[name]))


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
    return row_of_fields(row.number, fields)._replace(section=row.section)
