"""The teams file: a plain workbook with a row a student, which is read back as it stands.

It is a stored format: every later release must read what this one writes.
"""

import os
import re
from collections.abc import Iterator, Sequence
from io import BytesIO
from pathlib import Path

from hexaprint.base.errors import HexaprintError
from hexaprint.base.remark import remark
from hexaprint.roster.guess.heading_row import SEARCHED_ROWS
from hexaprint.roster.handouts import handout_columns
from hexaprint.roster.layout import Choices
from hexaprint.roster.notes import Notes
from hexaprint.roster.reading.entry import handouts_in, label_in, literal
from hexaprint.roster.school import SchoolClass, Student
from hexaprint.roster.sheets.formats import read_sheets
from hexaprint.roster.sheets.rows import RosterError, Row, Sheet, Tally
from hexaprint.roster.table import Table
from hexaprint.roster.teams import ClassOfTeams

HEADINGS = ("Class", "Team", "Name", "Handout language", "Large print")
_WIDTHS = (18, 14, 34, 20, 14)  # in characters
_TEXT_FORMAT = "@"
# A workbook reads _x0041_ as A, and its XML cannot hold the two characters.
_NEEDS_ESCAPING = re.compile("_(?=x[0-9A-Fa-f]{4}_)|[\ufffe\uffff]")


def teams_header(sheet: Sheet) -> Row | None:
    """The row of headings, if the sheet is a teams file's."""
    wanted = {heading.casefold() for heading in HEADINGS}
    for row in sheet.rows[:SEARCHED_ROWS]:
        if wanted <= {text.casefold() for text in row.cells.values()}:
            return row
    return None


def read_teams(
    sheet: Sheet, header: Row, choices: Choices, source: str, notes: Notes
) -> Iterator[SchoolClass]:
    """The classes, in the file's order. No row is a title, and no class is too small."""
    columns = {text.casefold(): column for column, text in reversed(list(header.cells.items()))}
    titles: dict[str, str] = {}
    classes: dict[str, list[Student]] = {}
    rows = [row for row in sheet.rows if row.number > header.number]
    handouts = handout_columns(Table(header, rows), choices)
    for row in rows:
        title, team, name = (
            literal(row, [columns[what]], what) for what in ("class", "team", "name")
        )
        if not name:  # she has emptied the cell of a student who is absent
            continue
        if not label_in(team):
            no_team = remark("rows.no_team", "no team is given, so placed in an extra team")
            notes.add(no_team, row.number, name)
        asked = handouts_in(row, handouts)
        student = Student(name, row.number, label_in(team) or None, source, asked)
        classes.setdefault(titles.setdefault(title.casefold(), title), []).append(student)
    for title, students in classes.items():
        name = sheet.properties.get(title, title)
        yield SchoolClass(name or None, title, tuple(students), is_from_teams_file=True)


def teams_workbook(classes: Sequence[ClassOfTeams]) -> bytes:
    # openpyxl is slow to import, and most kits need none of it.
    from openpyxl import Workbook
    from openpyxl.packaging.custom import StringProperty
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    book.properties.creator = "hexaprint"
    sheet = book.worksheets[0]
    sheet.title = "Teams"
    sheet.freeze_panes = "A2"
    for number, texts in enumerate([HEADINGS, *_rows(classes)], 1):
        for column, text in enumerate(texts, 1):
            cell = sheet.cell(number, column, _escaped(text) or None)
            cell.number_format = _TEXT_FORMAT
            if text:
                cell.data_type = "s"  # or a name that starts with = would be a formula
    for column, width in enumerate(_WIDTHS, 1):
        sheet.cell(1, column).font = Font(bold=True)
        dimensions = sheet.column_dimensions[get_column_letter(column)]
        dimensions.width = width
        dimensions.number_format = _TEXT_FORMAT  # for the rows that she adds
    # The cells have a class's title, "Period 1". This keeps its name for `--json`, "1".
    properties = book.custom_doc_props  # type: ignore[attr-defined]  # the stubs lack it
    for each in classes:
        if each.name and each.name != each.title:
            properties.append(StringProperty(name=each.title, value=each.name))
    content = BytesIO()
    book.save(content)
    return content.getvalue()


def _rows(classes: Sequence[ClassOfTeams]) -> Iterator[tuple[str, ...]]:
    for each in classes:
        for team in each.teams:
            for student in team.members:
                yield each.title, team.label, student.name, *student.handouts


def _escaped(text: str) -> str:
    return _NEEDS_ESCAPING.sub(lambda found: f"_x{ord(found[0]):04X}_", text)


def check_can_save_teams(path: Path) -> None:
    """Refuses a path that is no workbook's, or where anything but a teams file would be lost."""
    if path.suffix.lower() != ".xlsx":
        raise HexaprintError(
            f"--save-teams writes a workbook: end its name with .xlsx, not {path}."
        )
    if os.path.lexists(path) and not _holds_only_teams(path):
        raise HexaprintError(
            f"{path} is there already, and is not just a teams file, so it was not replaced. "
            "Give --save-teams another name."
        )


def _holds_only_teams(path: Path) -> bool:
    try:
        sheets = [sheet for sheet in read_sheets(path, None, Tally()) if sheet.rows]
    except RosterError:
        return False
    header = teams_header(sheets[0]) if len(sheets) == 1 else None
    if not header or len(header.cells) > len(HEADINGS):
        return False
    rows = sheets[0].rows
    return header is rows[0] and all(row.cells.keys() <= header.cells.keys() for row in rows)


def is_teams_file(path: Path) -> bool:
    try:
        return any(map(teams_header, read_sheets(path, None, Tally())))
    except HexaprintError:
        return False
