"""Rosters in xlsx workbooks. All names are made up."""

from contextlib import suppress
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS

from hexaprint.base.errors import HexaprintError
from tests.support.rosters import read_roster, students

SHEET = "xl/worksheets/sheet1.xml"
CLASS = [["Name", "Team"], ["Ada Quill", 1], ["Ben Vole", 2.0]]
STUDENTS = (("Ada Quill", 2, "1"), ("Ben Vole", 3, "2"))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "class.xlsx"


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return book


def read(book, path):
    book.save(path)
    return read_roster(path)


def save_sheet(path, rows, before="", strings=""):
    """Writes what openpyxl does not: formulas' results, shared strings, wrong dimensions."""
    workbook(Class=[]).save(path)
    with ZipFile(path) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    parts[SHEET] = (
        f'<worksheet xmlns="{SHEET_MAIN_NS}">{before}<sheetData>{rows}</sheetData></worksheet>'
    )
    parts["xl/sharedStrings.xml"] = f'<sst xmlns="{SHEET_MAIN_NS}">{strings}</sst>'
    listing = f'<Override PartName="/xl/sharedStrings.xml" ContentType="{SHARED_STRINGS}"/>'
    types = "[Content_Types].xml"
    parts[types] = parts[types].replace("</Types>", f"{listing}</Types>")
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, xml in parts.items():
            archive.writestr(name, xml)


@pytest.mark.parametrize("file", ["class.xlsx", "class.csv", "class.xls", "class"])
def test_a_workbook_is_known_by_its_content(tmp_path, file):
    roster = read(workbook(Class=CLASS), tmp_path / file)
    assert students(roster) == STUDENTS
    assert roster.notes == ()


def test_rows_are_numbered_as_the_teacher_sees_them(path):
    book = workbook(Class=[["Class 4B"], [], [None, "Name", "Vorname"], [None, "Quill", "Ada"]])
    book.active.merge_cells("A1:C1")
    assert students(read(book, path)) == (("Ada Quill", 4, None),)


def test_a_merged_team_cell_covers_its_rows(path):
    book = workbook(Class=[["Team", "Name"], ["Red", "Ada"], [None, "Ben"], [None, "Cy"]])
    book.active.merge_cells("A2:A3")
    assert [team for _, _, team in students(read(book, path))] == ["Red", "Red", None]


def test_a_merged_name_is_one_student(path):
    book = workbook(Class=[["Name", "Parent"], ["Ada", "Al"], [None, "Bo"]])
    book.active.merge_cells("A2:A3")
    assert students(read(book, path)) == (("Ada", 2, None),)


def test_a_hidden_row_is_kept_and_noted(path):
    book = workbook(Class=CLASS)
    book.active.row_dimensions[3].hidden = True
    roster = read(book, path)
    assert students(roster) == STUDENTS
    assert "hidden: row 3" in roster.notes[0]


def test_the_sheet_with_names_wins_over_notes_and_hidden_sheets(path):
    book = workbook(Notes=[["Bring dice"]] * 9, Old=[["Name"], ["Cy"]], Class=CLASS)
    book["Old"].sheet_state = "hidden"
    roster = read(book, path)
    assert students(roster) == STUDENTS
    assert "sheet 'Class': did not read 'Notes'" in roster.notes[0]


def test_of_two_classes_the_open_sheet_is_read(path):
    book = workbook(A=[["Name"], ["Cy"]], B=CLASS)
    book.active = 1
    assert students(read(book, path)) == STUDENTS


def test_formulas_give_their_saved_results(path):
    row = '<row><c t="str"><f>B1</f><v>{}</v></c></row>'
    save_sheet(path, row.format("Ada") + row.format(""))
    assert students(read_roster(path)) == (("Ada", 1, None),)
    assert read_roster(path).notes == ()


def test_a_formula_without_a_result_matters_only_where_it_is_needed(path):
    assert students(read(workbook(Class=[["Name", "Age"], ["Ada", "=4+5"]]), path))[0][0] == "Ada"
    with pytest.raises(HexaprintError, match="name in row 3 is a formula"):
        read(workbook(Class=[["Name"], ["Ada"], ["=B3"]]), path)


def test_styled_runs_are_joined_without_phonetic_hints(path):
    string = "<si><r><t>Ada_x000D_</t></r><r><t>Quill</t></r><rPh><t>ay-da</t></rPh></si>"
    save_sheet(path, '<row><c t="s"><v>0</v></c></row>', strings=string)
    assert students(read_roster(path)) == (("Ada Quill", 1, None),)


@pytest.mark.parametrize("claimed", ["A1:A1", "A1:XFD1048576"])
def test_the_claimed_dimension_is_ignored(path, claimed):
    row = '<row r="1048576"><c r="XFD1048576" t="str"><v>Ada</v></c></row>'
    save_sheet(path, row, before=f'<dimension ref="{claimed}"/>')
    assert students(read_roster(path)) == (("Ada", 1048576, None),)


@pytest.mark.parametrize(
    ("piece", "times", "limit"),
    [
        (" ", 51 * 2**20, "50 MB"),
        ("<row/>", 700_000, "300,000 cells"),
        ('<row><c t="str"><v>Ada</v></c></row>', 5001, "5,000 students"),
    ],
)
def test_limits(path, piece, times, limit):
    save_sheet(path, piece * times)
    with pytest.raises(HexaprintError, match=limit):
        read_roster(path)


@pytest.mark.parametrize(
    ("part", "advice"),
    [("content.xml", "OpenDocument"), ("Index/Document.iwa", "Numbers"), ("word/a", "Copy the")],
)
def test_other_archives_are_known_by_their_content(path, part, advice):
    with ZipFile(path, "w") as archive:
        archive.writestr(part, "")
    with pytest.raises(HexaprintError, match=advice):
        read_roster(path)


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.integers(4, 4000), st.binary(min_size=1, max_size=8))
def test_a_damaged_workbook_is_refused_or_read_correctly(tmp_path_factory, start, damage):
    path = tmp_path_factory.getbasetemp() / "damaged.xlsx"
    workbook(Class=CLASS).save(path)
    content = path.read_bytes()
    path.write_bytes(content[:start] + damage + content[start + len(damage) :])
    with suppress(HexaprintError):
        assert students(read_roster(path)) == STUDENTS
