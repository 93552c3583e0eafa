"""Turns a table's rows into pupils, accounting for every row that is not one."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hexaprint.roster.clues import (
    could_be_name,
    is_punctuation,
    is_team_line,
    is_title,
    is_total,
    without_marker,
)
from hexaprint.roster.commas import might_be_split
from hexaprint.roster.headings import names_pupils
from hexaprint.roster.layout import Layout, no_pupils
from hexaprint.roster.table import (
    LONGEST_NAME,
    MOST_PUPILS,
    UNCALCULATED,
    RosterError,
    Row,
    quoted,
    some,
    too_big,
)

_SPREADSHEET_ERROR = re.compile(r"#(N/A|NV|[¡¿]?[A-Z][A-Z/0]+[!?])")
_FORMULA = re.compile(r"=[A-Z$][A-Z$.]*[(\d]")


class Pupil(NamedTuple):
    name: str
    row: int
    team: str | None


def read_pupils(layout: Layout) -> tuple[list[Pupil], list[str]]:
    """The pupils, and a note on each row that was skipped or deserves a second look."""
    pupils: list[Pupil] = []
    remarks: dict[str, list[Row]] = {}
    team_line = None
    for row in layout.body:
        name = _checked(row, layout.choice.names, "name")
        if layout.choice.team is None and len(row.cells) == 1 and is_team_line(row.text):
            team_line = row.text.removesuffix(":")
            remarks.setdefault("read as the start of a team", []).append(row)
        elif reason := _reason_to_skip(row, name, layout):
            remarks.setdefault(reason, []).append(row)
        else:
            pupil = Pupil(name, row.number, _team(row, layout.choice.team) or team_line)
            pupils.append(pupil)
            for doubt in _doubts(row, pupil, layout):
                remarks.setdefault(doubt, []).append(row)
        if len(pupils) > MOST_PUPILS:
            raise too_big(f"lists more than {MOST_PUPILS:,} pupils")
    if not pupils:
        raise no_pupils()
    notes = [f"{remark}: {_rows_shown(rows)}." for remark, rows in remarks.items()]
    if all(without_marker(pupil.name) != pupil.name for pupil in pupils):
        pupils = [pupil._replace(name=without_marker(pupil.name)) for pupil in pupils]
        notes.append("left out the numbers or bullets before the names.")
    return pupils, notes


def _rows_shown(rows: Sequence[Row]) -> str:
    # Row numbers and one cell only: the rest may be private, and these notes get projected.
    return some([f"row {row.number} {quoted(next(iter(row.cells.values())))}" for row in rows])


def _checked(row: Row, columns: Sequence[int], what: str) -> str:
    parts = [row.cells[column] for column in columns if column in row.cells]
    for part in parts:
        if part == UNCALCULATED or _FORMULA.match(part):
            raise RosterError(
                f"the {what} in row {row.number} is a formula with no saved result. "
                "Open the file in a spreadsheet and save it again."
            )
        if _SPREADSHEET_ERROR.fullmatch(part):
            raise RosterError(
                f"the {what} in row {row.number} is the spreadsheet error {quoted(part)}. "
                f"Type the {what} there, or empty the cell."
            )
    text = " ".join(parts)
    if len(text) > LONGEST_NAME:
        raise RosterError(
            f"the {what} in row {row.number} is over the limit of {LONGEST_NAME} characters. "
            "Shorten it."
        )
    return text


def _team(row: Row, column: int | None) -> str | None:
    label = "" if column is None else _checked(row, [column], "team")
    if whole_number := re.fullmatch(r"(\d+)([.,]0+)?", label):
        return str(int(whole_number[1]))
    return None if label in ("", "-", "–", "—") else label


def _reason_to_skip(row: Row, name: str, layout: Layout) -> str | None:
    first = next(iter(row.cells.values()))
    if is_total(name) or (not could_be_name(name) and is_total(first)):
        return "skipped as a total"
    if is_punctuation(name):
        return "skipped, having no name"
    if layout.header and row.text.casefold() == layout.header.text.casefold():
        return "skipped as a repeat of the header"
    if all(column not in row.typed for column in layout.choice.names):
        return "skipped, sharing a merged name with the row above"
    return None


def _doubts(row: Row, pupil: Pupil, layout: Layout) -> Iterator[str]:
    name, columns = without_marker(pupil.name), layout.choice.names
    if not could_be_name(name) or is_title(name) or names_pupils(name) or name.startswith("("):
        yield "kept as a pupil, though it may not be a name"
    if "\ufffd" in name or re.search("Ã[\x80-¿]", name):
        yield "a letter of the name is already damaged in the file"
    if any("\n" in row.typed.get(column, "").strip() for column in columns):
        yield "a cell with a line break is read as one name"
    if any(column not in row.cells for column in columns[:2]):
        yield "part of the name is empty"
    if layout.header and len(columns) == 1 and might_be_split(layout.header, row, columns[0]):
        yield "the name ends at the comma; put it in quotes if it goes on"
    if row.hidden:
        yield "kept as a pupil, though the row is hidden"
    if layout.choice.team is not None and pupil.team is None:
        yield "no team is given, so placed in an extra team"
