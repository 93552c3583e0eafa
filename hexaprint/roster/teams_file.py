"""The teams file: a plain workbook with a row a student, which is read back as it stands.

It is a stored format: every later release must read what this one writes.
"""

import re
from collections.abc import Iterator, Sequence
from io import BytesIO
from pathlib import Path

from hexaprint.base.remark import remark
from hexaprint.roster import GRANT
from hexaprint.roster.detection.heading_row import SEARCHED_ROWS
from hexaprint.roster.layout import Choices, Columns, Layout, columns_in
from hexaprint.roster.notes import Notes, quoted
from hexaprint.roster.reading.classes import students_of
from hexaprint.roster.reading.entry import Entry, checked
from hexaprint.roster.reading.further_tables import FURTHER_TITLE
from hexaprint.roster.reading.lists import StudentList
from hexaprint.roster.reading.screening import NO_NAME, note_doubts
from hexaprint.roster.reading.wishes import Wishes, yes_or_no
from hexaprint.roster.school import SchoolClass, Student
from hexaprint.roster.sheets.formats import read_sheets
from hexaprint.roster.sheets.rows import RosterError, Row, Sheet, Tally
from hexaprint.roster.table import Table
from hexaprint.roster.teams import ClassOfTeams
from hexaprint.roster.words.names import name_alone

HEADINGS = ("Class", "Team", "Name", "Handout language", "Large print", "Absent")
_REQUIRED = HEADINGS[:5]  # format 1 has no other
_FEWEST_HEADINGS = 3
_SHEET = "Teams"
_YES = "yes"
_WIDTHS = (18, 14, 34, 20, 14, 10)  # in characters
_TEXT_FORMAT = "@"
# A workbook reads _x0041_ as A, and its XML cannot hold the two characters.
_NEEDS_ESCAPING = re.compile("_(?=x[0-9A-Fa-f]{4}_)|[\ufffe\uffff]")
_ABSENT = remark("rows.absent", "left off the pages, as absent")


def teams_header(sheet: Sheet) -> Row | None:
    """The row of headings, if the sheet is a teams file's, or was before columns were deleted."""
    for row in sheet.rows[:SEARCHED_ROWS]:
        titles = [text.capitalize() for text in row.cells.values()]
        is_what_is_left = titles == [heading for heading in HEADINGS if heading in titles]
        is_enough = len(titles) >= _FEWEST_HEADINGS and titles[0] in ("Class", "Team")
        if set(_REQUIRED) <= set(titles) or (is_what_is_left and is_enough):
            return row
    return None


def is_teams_file(path: Path) -> bool:
    try:
        return any(map(teams_header, read_sheets(path, None, Tally())))
    except RosterError:
        return False


def read_teams(
    sheet: Sheet, header: Row, layout: Layout, choices: Choices, source: str, notes: Notes
) -> Iterator[SchoolClass]:
    """The classes, in the file's order. No row is a title, and no class is too small."""
    if sheet.name == _SHEET and not _column(header, "Absent"):
        # Format 1 stored a list's wishes as they were typed, and granted an unclear one.
        choices = choices._replace(unclear_wishes=choices.unclear_wishes or GRANT)
    wishes = Wishes(layout, choices, notes)
    titles: dict[str, str] = {}
    classes: dict[str, list[Entry]] = {}
    for entry in _entries(sheet, header, notes):
        title = checked(entry.row, columns_in(layout.classes), "class")
        classes.setdefault(titles.setdefault(title.casefold(), title), []).append(entry)
    for title, entries in classes.items():
        listed = students_of(entries, layout, lambda each: wishes.of([each]), source, notes)
        pairs = zip(listed, entries, strict=True)
        students = tuple(_with_absence(*pair, header, notes) for pair in pairs)
        name = sheet.properties.get(title, title)
        yield SchoolClass(name or None, title, students, is_from_teams_file=True)
    wishes.settle()


def teams_layout(header: Row, notes: Notes) -> Layout:
    """The layout of a teams file, without its wishes. A deleted column is noted or refused."""
    if not _column(header, "Name"):
        sentence = "is a teams file with no column 'Name'. Put it back, or use an earlier copy."
        raise RosterError(remark("roster.no_name_column", sentence))
    for heading in _REQUIRED:
        if not _column(header, heading):
            sentence = "read as a teams file that has no column {title}"
            notes.add(remark("columns.deleted", sentence, title=quoted(heading)))
    names, classes, teams = (_column(header, heading) for heading in ("Name", "Class", "Team"))
    return Layout(header.number, header.number + 1, (names,), classes, teams)


def _column(header: Row, heading: str) -> Columns:
    return tuple(at for at, text in header.cells.items() if text.capitalize() == heading)[:1]


def _entries(sheet: Sheet, header: Row, notes: Notes) -> list[Entry]:
    names = _column(header, "Name")
    rows = [row for row in sheet.rows if row.number > header.number]
    entries = []
    for row in rows:
        entry = Entry(name_alone(row.typed.get(names[0], "")), row, names, {})
        if set(row.cells.values()) <= set(header.cells.values()) and entry.name == "Name":
            notes.skip(FURTHER_TITLE, row.number, row.first)
        elif checked(row, names, "name", entry.name):
            entries.append(entry)
        else:
            entry.skip(notes, NO_NAME)
    note_doubts(entries, StudentList(Table(header, rows), names, ""), notes)
    return entries


def _with_absence(student: Student, entry: Entry, header: Row, notes: Notes) -> Student:
    cell = entry.row.joined(_column(header, "Absent"))
    is_absent = cell.capitalize() == "Absent" or yes_or_no(cell)
    if is_absent is None:
        sentence = "row {row} says {text} under 'Absent'. Type yes there, or empty the cell."
        raise RosterError(remark("roster.absent", sentence, row=student.row, text=quoted(cell)))
    if is_absent:
        entry.skip(notes, _ABSENT)
    return student._replace(is_absent=is_absent)


def teams_workbook(classes: Sequence[ClassOfTeams]) -> bytes:
    # openpyxl is slow to import, and most kits need none of it.
    from openpyxl import Workbook
    from openpyxl.packaging.custom import StringProperty
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    book.properties.creator = "hexaprint"
    sheet = book.worksheets[0]
    sheet.title = _SHEET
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
        dimensions.number_format = _TEXT_FORMAT  # for the rows that a teacher adds
    # The cells have a class's title, "Period 1". This keeps its name for `--json`, "1".
    properties = book.custom_doc_props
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
                language, large_print = student.handouts
                answers = (_YES if answer else "" for answer in (large_print, student.is_absent))
                yield each.title, team.label, student.name, language, *answers


def _escaped(text: str) -> str:
    return _NEEDS_ESCAPING.sub(lambda found: f"_x{ord(found[0]):04X}_", text)
