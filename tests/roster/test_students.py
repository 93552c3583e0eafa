"""Who is a student, and who is not. All names are made up."""

import tomllib
from pathlib import Path

import pytest

import hexaprint.roster
from hexaprint.base.errors import HexaprintError
from tests.support.rosters import names, read_roster, students

BOTH = ["Ada Quill", "Bo Vole"]


@pytest.fixture
def read(tmp_path):
    def read(text, saved_as="utf-8", **options):
        (tmp_path / "class.csv").write_bytes(text.encode(saved_as))
        return read_roster(tmp_path / "class.csv", **options)

    return read


@pytest.mark.parametrize(
    "word", ["Test", "Date", "Points", "Max", "Klas", "Media", "Per", "Parent"]
)
@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("{}\nAda\nBo", "{}"),
        ("Name,Email\n{},\nAda,a@example.org\nBo,b@example.org", "{}"),
        ("Last name,First name,Email\n{},Cy,\nQuill,Ada,a@example.org", "Cy {}"),
        ("Last name,First name,Email\n{},Max,\nQuill,Ada,a@example.org", "Max {}"),
        ("Last name,First name,Email\n{},,c@example.org\nQuill,Ada,a@example.org", "{}"),
        ("Last name,First name,Email\nQuill,Ada,a@example.org\n{},,", "{}"),
    ],
)
def test_a_student_may_be_called_like_a_label(read, word, text, name):
    assert name.format(word) in names(read(text.format(word)))


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("Name,ID\nMax Points,1\nAda,2", "may not be a name: row 2"),
        ("Name,ID\nTarget,\nAda,2\nBo,3", "no ID or email: row 2"),
        ("Name,Role\nAda,Organizer\nBo,Recorder\nCy,Student", "check 'Role': row 2"),
        ("Name,Status\nAda,Joined\nBo,Left\nCy,Joined", "check 'Status': row 3"),
        ("Name,Email\nAda,n/a\nAda,n/a", "name is repeated: row 2"),
        ("Name,Email\nAda,q@example.org\nAda,q@example.org\nBo,q@example.org", "repeated: row 2"),
        ("Surname,Email\nQuill,q@example.org\nQuill,q@example.org", "repeated: row 2"),
        ("Name,Age\nAda,9\nDate,Score\nBo,9", "may not be a name: row 3"),
        ("Name\nAda Gruppe\nBo Vole", "may not be a name: row 2"),
    ],
)
def test_a_doubtful_row_is_kept_and_noted(read, text, note):
    roster = read(text)
    assert len(names(roster)) == text.count("\n")
    assert note in "\n".join(roster.notes)


@pytest.mark.parametrize("name", ["Van Child", "Nia Grade", "Do Form", "Stu Parent", "Nomi"])
def test_a_name_made_of_heading_words_starts_no_table(read, name):
    roster = read(f"Name,Role,Status\nAda,Student,\n\n{name},Student,Active\nBo,Student,Active")
    assert names(roster) == ["Ada", name, "Bo"]


def test_namesakes_with_different_ids_are_two_students(read):
    roster = read("Name,ID,Email\nAda,1,q@example.org\nAda,2,q@example.org")
    assert names(roster) == ["Ada", "Ada"]
    assert roster.notes == ()


@pytest.mark.parametrize(
    "text",
    [
        "Ada Quill,Student,Active\nBo Vole,Student,Active",
        "Name,Role,Status\nAda Quill,Student,Active\n,Student,Active\nBo Vole,Student,Active",
        "Name,Age\nAda Quill,9\nBo Vole,9\n\nTeacher,Room\nHester Otter,4",
        "Name,Age\nAda Quill,9\nBo Vole,9\nStaff\nName,Age\nHester Otter,40",
        "Teachers\nName,Age\nHester Otter,40\n\nStudents\nName,Age\nAda Quill,9\nBo Vole,9",
        "Name,Age\nAda Quill,9\n\nLate joiners\nAge,Last name,First name\n9,Vole,Bo",
        "Name,Age\nAda Quill,9\nBo Vole,9\nPrinted 2 March 2026",
        "Name,Quiz\nRequired,Optional\nAda Quill,9\nBo Vole,9\nClass average,9",
        "Name (as on the register),Name (of a parent)\nAda Quill,Al\nBo Vole,Bea",
        "Student,First name,Last name\naquill,Ada,Quill\nbvole,Bo,Vole",
        "Preferred name,Surname\nAda,Quill\nBo,Vole",
        "Imię;Nazwisko\nAda;Quill\nBo;Vole",
        "Nome,Sobrenome\nAda,Quill\nBo,Vole",
        "Attendees\nAda Quill\nBo Vole",
        "Cognome e nome\nAda Quill\nBo Vole",
    ],
)
def test_only_the_students_are_read(read, text):
    assert names(read(text)) == BOTH


def test_a_note_names_every_row(read):
    rows = [f"Ada {n},{status}" for status in ("Left", "") for n in range(20)]
    skipped, kept = read("\n".join(["Name,Status", *rows, *rows[20:]])).notes
    assert (skipped.count("row "), kept.count("row ")) == (20, 40)


def test_a_second_table_keeps_its_teams(read):
    roster = read("Name,Team\nAda Quill,1\n\nTeam no.,Pupil\n2,Bo Vole")
    assert students(roster) == (("Ada Quill", 2, "1"), ("Bo Vole", 5, "2"))


@pytest.mark.parametrize(
    ("first", "second"), [("Team Otter", "Team Heron"), ("Red table:", "Blue table:")]
)
def test_named_team_lines_divide_a_list(read, first, second):
    roster = read(f"Class 4B\n{first}\nAda\n{second}\nBo")
    assert students(roster) == (("Ada", 3, first.strip(":")), ("Bo", 5, second.strip(":")))


def test_east_asian_family_names_go_first(read):
    roster = read("First name,Last name\n하늘,김\nさくら,山田\nMei,王")
    assert names(roster) == ["김하늘", "山田さくら", "Mei 王"]


@pytest.mark.parametrize(
    ("listed", "encoding"),
    [
        (["José Otter", "Ada Quill"], "cp1252"),
        (["Жанна Перова", "Иван Выдрин"], "cp1251"),
        (["山田 さくら", "佐藤 太郎"], "cp932"),
        (["Łukasz Wróbel", "Małgorzata Żuraw", "Paweł Gołąb"], "cp1250"),
        (["Jiří Brček", "Anežka Peříčko", "Zdeněk Růžek"], "cp1250"),
        (["سلمى حداد", "يوسف النجار", "ليلى منصور"], "cp1256"),
        (["김하늘", "이서준", "박지우", "최민서"], "cp949"),
        (["Ελένη Παππά", "Νίκος Μαύρος", "Σοφία Λάμπρου"], "cp1253"),
        (["Hélène Lefèvre", "Inès Béranger", "Noël Carré"], "cp1252"),
        (["Ada Quill", "Bo Vole\x1a"], "ascii"),
    ],
)
def test_common_encodings_need_no_flag(read, listed, encoding):
    assert names(read("\n".join(listed), encoding)) == [name.strip("\x1a") for name in listed]


@pytest.mark.parametrize("name", ["klingon", "hex", "undefined", "", "a\0"])
def test_an_unknown_encoding_gets_the_choices(read, name):
    with pytest.raises(HexaprintError, match=r"--encoding .* is not known: use utf-8, .*cp1250"):
        read("Ada", encoding=name)


def test_a_wrong_encoding_is_refused(read):
    with pytest.raises(HexaprintError, match=r"class\.csv: cannot be read as utf-8"):
        read("José Otter", "cp1252", encoding="utf-8")


def test_every_language_uses_the_lists_that_english_explains():
    folder = Path(hexaprint.roster.__file__).with_name("words")
    kinds = {
        file.stem: set(tomllib.loads(file.read_text("utf-8"))) for file in folder.glob("*.toml")
    }
    assert set().union(*kinds.values()) == kinds["en"]
