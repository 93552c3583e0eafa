"""CSV, TSV and plain lists. All names are made up."""

import csv
import io
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hexaprint.base.errors import HexaprintError
from tests.support.rosters import names, read_roster, students

NAMES = ["Zoë Quill", "José Otter"]
INVERTED = ["Quill, Zoë", "Otter, José"]


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("rosters")

    def read(content, column=None, file="class.csv"):
        path = folder / file
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_roster(path, column)

    return read


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_separators_line_ends_and_encodings(read, separator, end, encoding):
    text = "Name|Team\nZoë Quill|1\n\nJosé Otter|2".replace("|", separator).replace("\n", end)
    assert students(read(text.encode(encoding))) == (("Zoë Quill", 2, "1"), ("José Otter", 4, "2"))


@pytest.mark.parametrize(
    "text",
    [
        "Zoë Quill\nJosé Otter",
        "  Zoe\u0308   Quill\u200b\t\n \nJosé\xa0Otter\x7f\n",
        "1. Zoë Quill\n2. José Otter",
        "• Zoë Quill\n• José Otter",
        "Class 4B\nZoë Quill\nJosé Otter\nTotal: 2",
        "Mrs Vole's class\n\nZoë Quill\nJosé Otter\n2 pupils",
        "Maple Hollow\nName\nZoë Quill\nJosé Otter",
        "Students\nName\nZoë Quill\nJosé Otter",
        "\x1b[32mZoë Quill\x1b[0m\nJosé Otter",
        "```csv\nZoë Quill\nJosé Otter\n```",
        "1,Zoë Quill\n2,José Otter",
        "1, Zoë Quill\n2, José Otter",
        "Zoë Quill;zoe@example.org;F\nJosé Otter;jose@example.org;M",
        "Zoë Quill,Student\nJosé Otter,Student",
        "sep=|\nNo|Name\n1|Zoë Quill\n2|José Otter",
        "Class list, autumn\nTeacher:;Ms Vole\n\nNr;Name\n1;Zoë Quill\n2;José Otter\nSumme;2",
        "Name,Clubs\nZoë Quill,chess;art\nJosé Otter,art;choir",
        "Name,Notes\nZoë Quill,likes cats, dogs\nJosé Otter,",
        'Id, Name\n1, "Zoë Quill" \n2,="José Otter"',
        "Name,Age\nZoë Quill,9,\nName,Age\nJosé Otter,9,",
        "LAST NAME,first_name\nQuill,Zoë\nOtter,José",
        "Last, First\nQuill, Zoë\nOtter, José",
        "Name;Vorname\nQuill;Zoë\nOtter;José",
        "NOM;Prénom\nQuill;Zoë\nOtter;José",
        "Nom de famille;Prenom de l'élève\nQuill;Zoë\nOtter;José",
        "Apellidos;Nombre(s)\nQuill;Zoë\nOtter;José",
        "Name des Schülers;Name der Eltern\nZoë Quill;Al\nJosé Otter;Bo",
        "Name,Surname\nZoë,Quill\nJosé,Otter",
        "Name,First name\nZoë Quill,Zoë\nJosé Otter,José",
        "Schüler*in;Lehrer\nZoë Quill;Vole\nJosé Otter;Vole",
        "Alumno/a;Nombre del padre\nZoë Quill;Al Quill\nJosé Otter;Bo Otter",
        "Teacher name,Username,Student ID,StudentName\nVole,zq,1,Zoë Quill\nVole,jo,2,José Otter",
        "Name,Child's name\nAl Quill,Zoë Quill\nBo Otter,José Otter",
        "First name,Last name,Pupil\nAl,Quill,Zoë Quill\nBo,Otter,José Otter",
        "Student,Name\nS104,Zoë Quill\nS105,José Otter",
        "Parent first name,First name,Last name\nAl,Zoë,Quill\nBo,José,Otter",
    ],
)
def test_untidy_files_give_the_same_students(read, text):
    assert names(read(text)) == NAMES


@pytest.mark.parametrize(
    "text",
    [
        "Quill, Zoë\nOtter, José",
        '"Quill, Zoë"\n"Otter, José"',
        'Quill , Zoë\n"Otter, José"',
        "Name\nQuill, Zoë\nOtter, José",
        "Quill, Zoë;1\nOtter, José;2",
        "1,Quill, Zoë\n2,Otter, José",
        "Name, Vorname;Team\nQuill, Zoë;1\nOtter, José;2",
        "Name,Team\nQuill, Zoë,1\nOtter, José",
        "Name, Team\nQuill, Zoë, 1\nOtter, José, 2",
        "Teacher,Pupil\nVole, Al,Quill, Zoë\nVole,Otter, José",
    ],
)
def test_surname_comma_given_is_one_name(read, text):
    assert names(read(text)) == INVERTED


def test_a_split_name_keeps_its_team(read):
    roster = read("Name,Team\nQuill, Zoë,Red\nBen Vole, Red\nOtter, José\n")
    assert students(roster) == (
        ("Quill, Zoë", 2, "Red"),
        ("Ben Vole", 3, "Red"),
        ("Otter, José", 4, None),
    )


def test_two_surnames_follow_the_given_name(read):
    roster = read("Apellido 2;Apellido 1;Nombre\nRío;Nutria;José\n;Pluma;Zoë")
    assert names(roster) == ["José Nutria Río", "Zoë Pluma"]


@pytest.mark.parametrize(
    "listed",
    [
        ["Ada", "Ada"],
        ["Nina", "Christian", "Nick"],
        ["Nina S.", "Ben"],
        ["Ada", "Nom", "Ben"],
        ["Ada", "Ben", "Name", "Cy"],
        ["Child, Ada", "Kind, Ben"],
        ["Ada List", "Ben Grade", "Sum"],
        ["Student 1", "Student 2"],
        ["1a", "1b", "1c"],
        ["Ada", "Ben Vole, Jr.", "Cy"],
        ['"Ace" Quill', 'Ben "Bo" Vole'],
        ["R&D", "100%", "李小明", "🦊", "Łucja Żuk", "x" * 200],
    ],
)
def test_unusual_students_are_kept_as_typed(read, listed):
    assert names(read("\n".join(listed))) == listed


@pytest.mark.parametrize("heading", ["Team", "GROUP", "Table no.", "Équipe", "Mesa", "Gruppe"])
def test_team_cells_are_tidied(read, heading):
    roster = read(f"Name;{heading}\nAda;1.0\nBen;01\nCy; Red  Fox\nDee;")
    assert [team for _, _, team in students(roster)] == ["1", "1", "Red Fox", None]


def test_team_lines_divide_a_plain_list(read):
    roster = read("Team 1\nAda\n\nTable B:\nBen")
    assert students(roster) == (("Ada", 2, "Team 1"), ("Ben", 5, "Table B"))


def test_a_group_that_is_the_whole_class_is_not_a_team(read):
    roster = read("Nombre;Grupo\n" + "Ada;5A\n" * 20)
    assert {team for _, _, team in students(roster)} == {None}
    assert "ignored 'Grupo'" in roster.notes[0]


@pytest.mark.parametrize("text", ["Ada\nBen", "Name,Team\nAda,1", "Nom;Prénom\nQuill;Ada"])
def test_a_clean_file_has_no_notes(read, text):
    assert read(text).notes == ()


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("Class 4B\nAda", "skipped row 1 as a title: 'Class 4B'"),
        ("Name,Age\nAda,9\nTotal,9", "skipped as a total: row 3"),
        ("Name,Age\nAda,9\n,8", "skipped, having no name: row 3"),
        ("Name,Team\nAda,1\nBen,", "extra team: row 3"),
        ("Pupil,Parent name\nAda,Al", "names come from 'Pupil', not 'Parent name'"),
        ("Name,Group,Team\nAda,1,2", "teams come from 'Team', not 'Group'"),
        (
            "Name,Team,Notes\nQuill, Ada,1",
            "ends at the comma; put it in quotes if it goes on: row 2",
        ),
        ("Kind\nAda", "took 'Kind' in row 1 for a heading"),
        ('"Ada\nBen"\nCy', "line break is read as one name: row 1"),
        ("Ada\nZo\ufffd", "damaged in the file: row 2"),
        ("Zoë".encode("cp1252"), "read as Windows-1252"),
    ],
)
def test_skips_and_guesses_are_noted(read, text, note):
    assert note in "\n".join(read(text).notes)


@pytest.mark.parametrize(
    ("text", "column"),
    [
        ("Uczeń,Name\nZoë Quill,Al\nJosé Otter,Bo", "UCZEŃ"),
        ("Nazwisko;Imię\nQuill;Zoë\nOtter;José", "imie+nazwisko"),
        ("Name,Name\nAl,Zoë Quill\nBo,José Otter", "2"),
        ("Al Quill,Zoë Quill\nBo Otter,José Otter", "b"),
        ("Quill,Zoë\nOtter,José", "2+1"),
        ("Zoë Quill, Red\nJosé Otter, Blue", "A"),
    ],
)
def test_name_column_chooses(read, text, column):
    assert names(read(text, column)) == NAMES


def test_a_mistyped_name_column_gets_a_suggestion(read):
    with pytest.raises(
        HexaprintError, match=r"Did you mean 'Camper'\?.* --name-column.*\n  row 1: Camper \| Age"
    ):
        read("Camper,Age\nAda,9", "campr")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("Ada,Quill\nBen,Vole", "no column is clearly.*--name-column"),
        ("Name,Name\nAda,Ben", "more than one column.*--name-column"),
        ("Who,Points\nAda,1\nBen,2", "no column is clearly.*--name-column"),
        ("Parent name,Email\nAl,al@example.org", "--name-column"),
        ("Name,Team\nQuill,Ada,1", "row 2 has more cells"),
        ('Name\n"Ada\nBen\nCy', "row 2 has a quotation mark"),
        ("Name\nAda\n#REF!", "row 3 is the spreadsheet error"),
        ("", "no students"),
        ("Name,Team\n,1", "'Name' is empty"),
        ("Name,Team\n", "no students"),
        ("Zoë\n".encode() + "José".encode("cp1252"), "--encoding"),
        (bytes(100), "not a text file"),
        (b"%PDF-1.7", "save it as .xlsx"),
        (b"\xd0\xcf\x11\xe0", "old Excel file"),
        pytest.param("Ada\n" + "x" * 201, "row 2 .* 200 characters", id="long name"),
        pytest.param("x" * 200_000, "row 1 .* 200 characters", id="one vast line"),
        pytest.param("Ada\n" * 5001, "5,000 students", id="one too many"),
        pytest.param("Ada\n" * 1_000_000, "5,000 students", id="far too many"),
        pytest.param("x" * (5 * 2**20 + 1), "5 MB", id="large file"),
    ],
)
def test_a_refusal_names_the_file_and_the_cause(read, content, message):
    with pytest.raises(HexaprintError, match=rf"class\.csv: .*{message}"):
        read(content)


def test_the_most_students_are_accepted(read):
    assert len(students(read("Name\n" + "Ada\n" * 5000))) == 5000


@pytest.mark.parametrize("file", ["a.xls", "a.ods", "a.numbers", "a.XLSX", "a.docx"])
def test_other_formats_are_told_how_to_save(read, file):
    with pytest.raises(HexaprintError, match=r"save it .*\.xlsx or CSV"):
        read("something else", file=file)


def test_delimited_text_is_read_under_an_excel_suffix(read):
    assert names(read("Name\tAge\nAda\t9", file="export.xls")) == ["Ada"]


def test_a_missing_file_and_a_folder(tmp_path):
    with pytest.raises(HexaprintError, match="no such file"):
        read_roster(tmp_path / "absent.csv")
    with pytest.raises(HexaprintError, match="is a folder"):
        read_roster(tmp_path)


def test_text_does_not_import_openpyxl(tmp_path):
    (tmp_path / "class.txt").write_text("Ada")
    program = (
        "import sys, pathlib, hexaprint.roster.reader as roster;"
        "roster.read_rosters([pathlib.Path(sys.argv[1])], roster.Choices());"
        "assert 'openpyxl' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", program, tmp_path / "class.txt"], check=True)


@settings(derandomize=True, deadline=None)
@given(
    st.lists(
        st.from_regex(r"[ZŁЖ][aéü'\",;-]{0,5}[aéü'\"]( [QV][ao]{1,4})?", fullmatch=True), min_size=1
    ),
    st.sampled_from(",;\t"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_what_csv_writes_is_read_back(read, listed, separator, quoting):
    text = io.StringIO()
    rows = [("Name", "Team"), *((name, "1") for name in listed)]
    csv.writer(text, delimiter=separator, quoting=quoting).writerows(rows)
    expected = tuple((name, row, "1") for row, name in enumerate(listed, 2))
    assert students(read(text.getvalue())) == expected


PIECES = [*',,;\t\n\n\n" \0-1²', "Name", "Vorname", "Team", "Team 1", "Ada", "Total", "sep=", '=""']
PIECES += [*"():", ", ", "Bo Vole", "Large print", "Class"]


@settings(derandomize=True, deadline=None, max_examples=400)
@given(
    st.binary() | st.lists(st.sampled_from(PIECES), max_size=30).map("".join),
    st.sampled_from([None, None, "name", "2", "A+B", "+", "0"]),
)
def test_any_content_gives_students_or_a_refusal_that_names_the_file(read, content, column):
    try:
        assert all(names(read(content, column)))
    except HexaprintError as error:
        assert "class.csv: " in str(error)
