"""Mends names that an unquoted comma has split, as in Quill, Ada."""

from collections.abc import Sequence

from hexaprint.roster.clues import could_be_name, most, without_marker
from hexaprint.roster.columns import Table
from hexaprint.roster.delimited import row_of_fields
from hexaprint.roster.rows import MOST_COLUMNS, RosterError, Row


def mend_list(rows: Sequence[Row]) -> list[Row]:
    """Without a header, people put a space after the comma in a name, and programs put none."""
    split = [row for row in rows if len(row.cells) > 1]
    is_plain_list = len(split) * 2 < len(rows)
    typed_by_hand = most([_is_inverted_name(row) for row in split])
    return [_mend_listed(row, is_plain_list or typed_by_hand) for row in rows]


def _is_inverted_name(row: Row) -> bool:
    return len(row.cells) == 2 and 1 in _continuations(row) and could_be_name(row.cells[1])


def _mend_listed(row: Row, whole_line: bool) -> Row:
    if not row.comma_fields or len(row.cells) < 2:
        return row
    texts = [without_marker(text) for text in row.cells.values()]
    if whole_line and len(texts) <= 3 and all(map(could_be_name, texts)):
        return _joined(row, list(row.cells)[1:])
    pieces = _continuations(row)
    if len(pieces) < len(row.cells) - 1:  # the row's other commas are bare, so they are separators
        return _joined(row, [piece for piece in pieces if could_be_name(row.cells[piece])])
    return row


def mend_table(table: Table) -> Sequence[Row]:
    """Under a header, a split shows as a row with more fields than there are headings."""
    header, rows = table.header, table.rows
    if not header or not header.comma_fields:
        return rows
    name = table.names[-1]
    width = len(header.comma_fields)
    spaced = bool(_continuations(header))
    splits_names = not spaced and any(
        _overflows(row, width) and name + 1 in _continuations(row) for row in rows
    )
    mended = [
        _mend_row(row, width, name, spaced) if _overflows(row, width) else row for row in rows
    ]
    if not splits_names:
        return mended
    # A short row can be split too, unless what follows its comma belongs to the next column.
    neighbours = {row.cells.get(name + 1) for row in mended if name + 1 not in _continuations(row)}
    return [
        row
        if _overflows(typed, width) or row.cells.get(name + 1) in neighbours
        else _mend_row(row, width, name, spaced)
        for typed, row in zip(rows, mended, strict=True)
    ]


def might_be_split(table: Table, row: Row) -> bool:
    """Whether a row that fits the header could also be a split name with a cell missing."""
    after = table.names[0] + 1
    if not table.header or table.names[1:] or after in _continuations(table.header):
        return False
    return after in _continuations(row) and could_be_name(row.cells[after])


def _overflows(row: Row, width: int) -> bool:
    return len(row.comma_fields) > width


def _mend_row(row: Row, width: int, name: int, spaced: bool) -> Row:
    overflow = max(row.cells) + 1 - width
    pieces = _continuations(row)
    given_follows = name in row.cells and could_be_name(row.cells.get(name + 1, ""))
    if not spaced and pieces and len(pieces) == overflow:
        return _joined(row, pieces)
    if given_follows and width == 1:
        return _joined(
            row, [column for column in (1, 2) if could_be_name(row.cells.get(column, ""))]
        )
    if given_follows and name + 1 in pieces and (overflow > 0 or not spaced):
        return _joined(row, [name + 1])
    if overflow > 0 and (given_follows or name > 0) and not pieces:
        raise RosterError(
            f"row {row.number} has more cells than the header, so its name is in doubt. "
            'Put quotes round a cell that holds a comma ("Quill, Ada"), or add a heading.'
        )
    return row


def _continuations(row: Row) -> list[int]:
    """The filled columns that follow a comma and a space."""
    if not row.comma_fields:
        return []
    return [
        column for column in row.cells if column - 1 in row.cells and row.typed[column][0].isspace()
    ]


def _joined(row: Row, pieces: Sequence[int]) -> Row:
    if not pieces:
        return row
    joining = set(pieces)
    fields: list[str] = []
    for column, field in enumerate(row.comma_fields[:MOST_COLUMNS]):
        if column in joining:
            fields[-1] = f"{fields[-1].rstrip()},{field}"
        else:
            fields.append(field)
    return row_of_fields(row.number, fields)
