"""A name as it stands in a list, and the checks on a cell that will be printed."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from hexaprint.base.remark import Remark, remark
from hexaprint.roster.layout import Columns
from hexaprint.roster.notes import Notes, quoted
from hexaprint.roster.sheets.rows import LONGEST_NAME, UNCALCULATED, RosterError, Row

_SPREADSHEET_ERROR = re.compile(r"#(N/A|NV|[¡¿]?[A-Z][A-Z/0]+[!?])")
_FORMULA = re.compile(r"=[A-Z$][A-Z$.]*[(\d]")
_WHOLE_NUMBER = re.compile(r"(\d+)([.,]0+)?")


class Entry(NamedTuple):
    """A name in a list, which may yet prove to be no student's, or a repeat."""

    name: str
    row: Row
    columns: Columns  # of the name
    ids: dict[int, str]  # by column
    team: str = ""

    @property
    def cell(self) -> str:
        """The name as it was typed, with its asides."""
        return self.row.joined(self.columns)

    def note(self, notes: Notes, note: Remark) -> None:
        notes.add(note, self.row.number, self.name)

    def skip(self, notes: Notes, reason: Remark) -> None:
        notes.add(reason, self.row.number, self.name or self.cell)


def label_in(cell: str) -> str:
    """The name of a class or a team, so that 1, 01 and 1.0 are the same, and a dash is none."""
    if whole_number := _WHOLE_NUMBER.fullmatch(cell):
        return str(int(whole_number[1]))
    return "" if cell in ("-", "–", "—") else cell


def cells_in(row: Row, columns: Columns) -> list[str]:
    """The filled cells of these columns, which hold wishes and are never printed."""
    checked(row, [at for at in columns if row.cells.get(at) == UNCALCULATED], "wish")
    return [row.cells[column] for column in columns if column in row.cells]


def checked(row: Row, columns: Sequence[int], what: str, text: str | None = None) -> str:
    """Returns the text that was read from these cells, unless it is unfit to print.

    `what` says what it is, for the refusal. By default the text is all that the cells hold.
    """

    def refusal(key: str, fault: str, **values: object) -> RosterError:
        sentence = "the {what} in row {row} is " + fault
        return RosterError(remark(key, sentence, "", what=what, row=row.number, **values))

    for cell in (row.cells.get(column, "") for column in columns):
        if cell == UNCALCULATED or _FORMULA.match(cell):
            fix = "Open the file in a spreadsheet and save it again."
            raise refusal("roster.formula", "a formula with no saved result. " + fix)
        if _SPREADSHEET_ERROR.fullmatch(cell):
            fix = "Type the {what} there, or empty the cell."
            raise refusal("roster.error", "the spreadsheet error {text}. " + fix, text=quoted(cell))
    text = row.joined(columns) if text is None else text
    if len(text) > LONGEST_NAME:
        fault = "over the limit of {most} characters. Shorten it."
        raise refusal("roster.long_name", fault, most=LONGEST_NAME)
    return text
