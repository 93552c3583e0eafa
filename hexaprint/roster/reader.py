"""Reads a teacher's class list, in whatever shape it comes."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from hexaprint.errors import HexaprintError
from hexaprint.roster.formats import read_tables
from hexaprint.roster.header import column_headed
from hexaprint.roster.headings import names_pupils
from hexaprint.roster.layout import header_index, lay_out, no_pupils
from hexaprint.roster.pupils import Pupil, read_pupils
from hexaprint.roster.table import RosterError, Table, quoted, some, tidy

__all__ = ["Pupil", "Roster", "read_roster"]


class Roster(NamedTuple):
    pupils: tuple[Pupil, ...]
    notes: tuple[str, ...]


def read_roster(path: Path, name_column: str | None = None) -> Roster:
    """The pupils in file order, and lines that say what was skipped or chosen on the way."""
    wanted = tidy(name_column or "") or None
    place = str(path)
    try:
        tables = [table for table in read_tables(path) if table.rows]
        if not tables:
            raise no_pupils()
        table = max(tables, key=lambda table: _promise(table, wanted))
        if len(tables) > 1:
            place += f", sheet {quoted(tidy(table.sheet or ''))}"
        layout = lay_out(table.rows, wanted)
        pupils, row_notes = read_pupils(layout)
    except RosterError as error:
        raise HexaprintError(f"{place}: {error}") from error
    notes = (*table.notes, *_sheet_notes(table, tables), *layout.notes, *row_notes)
    return Roster(tuple(pupils), tuple(f"{place}: {note}" for note in notes))


def _promise(table: Table, wanted: str | None) -> tuple[bool, bool, int]:
    """A sheet with headed names is best, then the longest. A tie goes to the open sheet."""
    index = header_index(table.rows, wanted)
    if index is not None and table.rows[index + 1 :]:
        header = table.rows[index]
        has_wanted = bool(wanted and column_headed(header, wanted))
        if has_wanted or any(map(names_pupils, header.cells.values())):
            return has_wanted, True, 0
    return False, False, len(table.rows)


def _sheet_notes(chosen: Table, tables: Sequence[Table]) -> list[str]:
    others = some([quoted(tidy(table.sheet or "")) for table in tables if table is not chosen])
    advice = "To use another, save the workbook with that sheet open, or save the sheet as CSV."
    return [f"read this sheet, not {others}. {advice}"] if others else []
