"""Doubts: what a list leaves open, and the choices that would settle it."""

import shlex
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from hexaprint.base.errors import HexaprintError
from hexaprint.base.remark import Remark
from hexaprint.roster import NO_HEADINGS
from hexaprint.roster.layout import Choices
from hexaprint.roster.notes import quoted, shortened, some
from hexaprint.roster.sheets.rows import RosterError, Row

_ROWS_SHOWN = 5
_CELLS_SHOWN = 8
_LONGEST_CELL_SHOWN = 30
_NAMES_SHOWN = 3

Option = Mapping[str, Any]  # fields of `Choices`


class UnclearError(RosterError):
    """A doubt where it is found, with the rows to show and the options that are worth a try."""

    def __init__(self, fault: Remark, rows: Sequence[Row], options: Iterable[Option]) -> None:
        super().__init__(fault)
        self.rows = rows
        self.options = options


class Reading(NamedTuple):
    """One way to settle a doubt, and what the file then gives."""

    choices: Choices
    flags: str  # for what `choices` adds to those that were given
    students: tuple[str, ...]
    classes: int


class DoubtError(HexaprintError):
    """A list that can be read in more than one way, or in no way that is sure."""

    def __init__(self, fault: Remark, rows: Sequence[Row], readings: Sequence[Reading]) -> None:
        lines = [f"  row {row.number}: {_cells_of(row)}" for row in rows[:_ROWS_SHOWN]]
        if readings:
            width = max(len(each.flags) for each in readings)
            lines += ["If one of these is right, add its flags:"]
            lines += [f"  {each.flags:{width}}  gives {_result(each)}" for each in readings]
        super().__init__(fault.between("", "".join(f"\n{line}" for line in lines)))
        self.readings = tuple(readings)


def flags_for(option: Option, rows: Sequence[Row]) -> str:
    """An option as it is typed. `rows` are the sheet's first ones, which hold its headings."""
    headings = {text for row in rows[:1] for text in row.cells.values()}

    def number(column: int) -> str:
        typed = str(column + 1)
        while typed in headings:  # a flag tries headings first
            typed = f"0{typed}"
        return typed

    flags = []
    for field, value in option.items():
        if field == "sheets":
            flags += [f"--sheet {shlex.quote(name)}" for name in value]
            continue
        if isinstance(value, tuple):
            lists = value if field == "name_column" else [value]
            value = ",".join("+".join(map(number, columns)) for columns in lists)
        flags.append(f"--{field.replace('_', '-')} {'none' if value == NO_HEADINGS else value}")
    return " ".join(flags)


def _cells_of(row: Row) -> str:
    last = min(max(row.cells), min(row.cells) + _CELLS_SHOWN - 1)
    columns = range(max(last + 1 - _CELLS_SHOWN, 0), last + 1)
    cells = [shortened(row.joined([column]), _LONGEST_CELL_SHOWN) for column in columns]
    return " | ".join(cells + ["…"] * (last < max(row.cells)))


def _result(reading: Reading) -> str:
    if wishes := reading.choices.unclear_wishes:
        return f"the list with every unclear wish {wishes.removesuffix('e')}ed"
    names = some([quoted(name) for name in reading.students], _NAMES_SHOWN)
    return f"{reading.classes} classes: {names}" if reading.classes > 1 else names
