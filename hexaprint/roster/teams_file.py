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
from hexaprint.roster.layout import Layout
from hexaprint.roster.notes import Notes, quoted
from hexaprint.roster.sheets.formats import read_sheets
from hexaprint.roster.sheets.rows import RosterError, Row, Sheet, Tally
from hexaprint.roster.teams import ClassOfTeams

HEADINGS = ("Class", "Team", "Name", "Handout language", "Large print", "Absent", "Braille")
_REQUIRED = HEADINGS[:5]  # format 1 has no other
_FEWEST_HEADINGS = 3
_SHEET = "Teams"
_YES = "yes"
_WIDTHS = (18, 14, 34, 20, 14, 10, 10)  # in characters
_TEXT_FORMAT = "@"
# A workbook reads _x0041_ as A, and its XML cannot hold the two characters.
_NEEDS_ESCAPING = re.compile("_(?=x[0-9A-Fa-f]{4}_)|[\ufffe\uffff]")


def teams_header(sheet: Sheet) -> Row | None:
    """The row of headings, if the sheet is a teams file's, or was before columns were deleted."""
    for row in sheet.rows[:SEARCHED_ROWS]:
        # Any list may gain a Braille column, and must then be read as it was before.
        titles = [title for text in row.cells.values() if (title := text.capitalize()) != "Braille"]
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


def teams_layout(sheet: Sheet, rows_only: Layout, notes: Notes) -> Layout:
    """The layout of a teams file. A deleted column is noted, or refused if it is the names'."""
    titles = (sheet.row(rows_only.heading_row) or sheet.rows[0]).cells
    at = {text.capitalize(): (column,) for column, text in reversed(list(titles.items()))}
    if "Name" not in at:
        sentence = "is a teams file with no column 'Name'. Put it back, or use an earlier copy."
        raise RosterError(remark("roster.no_name_column", sentence))
    for heading in _REQUIRED:
        if heading not in at:
            sentence = "read as a teams file that has no column {title}"
            notes.add(remark("columns.deleted", sentence, title=quoted(heading)))
    return rows_only._replace(
        names=(at["Name"],),
        classes=at.get("Class", ()),
        teams=at.get("Team", ()),
        absent=at.get("Absent", ()),
        # Format 1 stored a list's wishes as they were typed, and granted an unclear one.
        unclear_wishes=GRANT if sheet.name == _SHEET and "Absent" not in at else None,
    )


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
                language, large_print, braille = student.handouts
                answers = (
                    _YES if is_so else "" for is_so in (large_print, student.is_absent, braille)
                )
                yield each.title, team.label, student.name, language, *answers


def _escaped(text: str) -> str:
    return _NEEDS_ESCAPING.sub(lambda found: f"_x{ord(found[0]):04X}_", text)
