"""Shuffling, and the teams file. All names are made up."""

import csv
import json
import subprocess
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from hexaprint.roster.school import SchoolClass, Student
from hexaprint.roster.sheets.rows import tidy
from hexaprint.roster.teams import form_classes
from hexaprint.roster.teams_file import teams_workbook
from hexaprint.roster.words.cells import could_be_name
from hexaprint.roster.words.names import name_alone
from tests.support.command import DRY_KIT, ROOT, assert_refused, hexaprint, hexaprint_json
from tests.support.paper import page_texts
from tests.support.rosters import read_roster

PERIODS = Path(__file__).parent / "samples/by_hand/small-period.csv"
RELEASED = Path(__file__).parent / "released/teams-1.xlsx"


@pytest.fixture
def teams(tmp_path):
    def run(roster, *flags):
        return hexaprint_json(*DRY_KIT, "--roster", roster, *flags, cwd=tmp_path)["teams"]

    return run


def test_a_number_fixes_the_shuffle_and_nobody_leaves_their_class(teams):
    def by_class(formed):
        return sorted((team["class"], name) for team in formed for name in team["members"])

    plain, zero, seven = (
        teams(PERIODS),
        teams(PERIODS, "--shuffle", 0),
        teams(PERIODS, "--shuffle", 7),
    )
    assert plain != zero != seven == teams(PERIODS, "--shuffle", 7)
    assert by_class(plain) == by_class(zero)


def test_a_shuffle_leaves_the_teams_that_the_list_sets(teams):
    path = PERIODS.with_name("team-per-row.csv")
    assert teams(path, "--shuffle", 3) == teams(path)


def test_the_file_gives_the_same_teams_and_the_same_logs(teams, tmp_path):
    flags = ["--shuffle", 7, "--team-size", 6, "--save-teams", "teams.xlsx"]
    assert teams(PERIODS, *flags) == teams("teams.xlsx", "--save-teams", "teams.xlsx")
    logs = []
    for source in ([PERIODS, *flags], ["teams.xlsx"]):
        hexaprint("kit", "--only", "log", "--roster", *source, cwd=tmp_path)
        logs.append(page_texts((tmp_path / "output/class-kit.pdf").read_bytes())[-5:])
    assert logs[0] == logs[1]


def test_she_moves_one_deletes_another_and_saves_it_as_csv(teams, tmp_path):
    before = teams(PERIODS, "--save-teams", "teams.xlsx")
    sheet = load_workbook(tmp_path / "teams.xlsx").active
    assert {(cell.data_type, cell.number_format) for cell in sheet["B"]} == {("s", "@")}
    sheet["B2"] = 2
    sheet.delete_rows(3)
    with (tmp_path / "teams.csv").open("w", newline="") as file:
        csv.writer(file, delimiter=";").writerows(sheet.values)
    moved, _, *staying = before[0]["members"]
    after = [team["members"] for team in teams("teams.csv")]
    assert after == [staying, [moved, *before[1]["members"]], *(t["members"] for t in before[2:])]


ODD = [
    "=Ada",
    "+1",
    "Total",
    "Team 2",
    "Boys",
    "_x0041_",
    "007",
    "1. Ada",
    "A & B",
]
TEXTS = st.sampled_from(ODD) | st.text(min_size=1, max_size=9).map(name_alone).filter(could_be_name)


@settings(max_examples=40)
@given(st.dictionaries(TEXTS, st.lists(TEXTS, min_size=1, max_size=6), min_size=1, max_size=3))
def test_any_names_are_read_back_as_they_were_written(tmp_path_factory, named):
    classes = [
        SchoolClass(title, title, tuple(Student(name, 1, None, "list") for name in names))
        for title, names in {title.casefold(): names for title, names in named.items()}.items()
        if tidy(title) == title
    ]
    path = tmp_path_factory.getbasetemp() / "any.xlsx"
    path.write_bytes(teams_workbook(form_classes(classes, 2)))

    def seats(formed):
        return [(c.title, t.label, s.name) for c in formed for t in c.teams for s in t.members]

    assert seats(form_classes(read_roster(path).classes, 9)) == seats(form_classes(classes, 2))
    assert "f" not in {cell.data_type for row in load_workbook(path).active for cell in row}


def test_the_file_holds_only_names_codes_and_yes(teams, tmp_path):
    (tmp_path / "list.csv").write_text(
        "Name,Large print,Handout language,Notes\n"
        "Ada (IEP),yes - albinism,Dari - refugee,asthma\nBo,No thanks,Spanish (Peru)\nCy,,ELL"
    )
    teams("list.csv", "--save-teams", "teams.xlsx")
    teams("teams.xlsx", "--save-teams", "teams.xlsx")
    assert list(load_workbook(tmp_path / "teams.xlsx").active.values) == [
        ("Class", "Team", "Name", "Handout language", "Large print", "Absent", "Braille"),
        (None, "1", "Ada", "prs", "yes", None, None),
        (None, "1", "Bo", "es", None, None, None),
        (None, "1", "Cy", None, None, None, None),
    ]


HEADINGS = "Class,Team,Name,Handout language,Large print"


@pytest.fixture
def edited(tmp_path):
    def run(text, *flags):
        (tmp_path / "teams.csv").write_text(text)
        return hexaprint("kit", "--roster", "teams.csv", "--json", *flags, cwd=tmp_path)

    return run


def seats_in(result):
    formed = json.loads(result.stdout)["teams"]
    return [(team["class"], team["name"], *team["members"]) for team in formed]


def test_the_absent_stay_in_the_file_and_are_on_no_page(edited, tmp_path):
    rows = "5A,1,Ada,,,\n5A,1,Bo,es,yes,yes\n5A,2,Cyril,,,x\n5A,3,Di,,,no\n5B,1,Edna,,,Yes"
    result = edited(f"{HEADINGS},Absent\n{rows}", "--only", "log", "--save-teams", "again.xlsx")
    assert seats_in(result) == [("5A", "Team 1", "Ada"), ("5A", "Team 3", "Di")]
    assert "absent: row 3 'Bo', row 4 'Cyril', row 6 'Edna'" in result.stderr
    words = " ".join(page_texts((tmp_path / "output/class-kit.pdf").read_bytes())).split()
    assert {"Ada", "Bo", "Cyril", "Edna"} & set(words) == {"Ada"}
    saved = list(load_workbook(tmp_path / "again.xlsx").active.values)[1:]
    assert [row[2] for row in saved if row[5] == "yes"] == ["Bo", "Cyril", "Edna"]
    assert saved[1] == ("5A", "1", "Bo", "es", "yes", "yes", None)


def test_new_teams_from_a_teams_file_leave_the_absent_out(edited):
    rows = "5A,1,Ada,,,\n5A,1,Bo,,,yes\n5A,2,Cy,,,\n5B,1,Di,,,"
    result = edited(f"{HEADINGS},Absent\n{rows}", "--dry-run", "--team-column", "none")
    assert seats_in(result) == [("5A", "Team 1", "Ada", "Cy"), ("5B", "Team 1", "Di")]


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (f"{HEADINGS}\n5A,1,Ada\n{HEADINGS}\n5B,1,Bo", "further title or header: row 3"),
        (f"{HEADINGS}\n5A,1,Ada (foster care)\n5B,1,Bo - shy", "name: row 2 'Ada', row 3 'Bo'"),
        (f"{HEADINGS}\n5A,1,Ada\n5A,1,\n5B,1,Bo", "no name: row 3"),
        ("Class,Team,Name,Large print\n5A,1,Ada\n5B,1,Bo", "no column 'Handout language'"),
    ],
)
def test_an_edited_file_gives_its_teams_and_a_note(edited, text, note):
    result = edited(text, "--dry-run")
    assert seats_in(result) == [("5A", "Team 1", "Ada"), ("5B", "Team 1", "Bo")]
    assert note in result.stderr


def test_a_student_who_is_there_twice_is_noted(edited):
    result = edited(f"{HEADINGS}\n5A,1,Ada\n5A,1,Bo\n5A,2,Ada", "--dry-run")
    assert "repeated: row 2 'Ada', row 4 'Ada'" in result.stderr


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"{HEADINGS}\n5A,1,Ada\n5A,1,#N/A", "name in row 3 is the spreadsheet error"),
        (f"{HEADINGS}\n5A,#REF!,Ada", "team in row 2 is the spreadsheet error"),
        (f"{HEADINGS}\n#REF!,1,Ada", "class in row 2 is the spreadsheet error"),
        (f"{HEADINGS}\n5A,1,Ada,,maybe", "--unclear-wishes grant"),
        ("Class,Team,Handout language,Large print\n,1,Arabic,yes", "no column 'Name'"),
        (f"{HEADINGS},Absent\n5A,1,Ada,,,Monday", "row 2 says 'Monday' under 'Absent'"),
        (f"{HEADINGS},Absent\n5A,1,Ada,,,yes", "Every student is marked as absent"),
    ],
)
def test_a_spoiled_file_is_refused(edited, text, words):
    assert_refused(edited(text), words)


def test_a_released_file_with_wishes_as_they_were_typed_still_opens(teams, tmp_path):
    (team,) = teams(RELEASED.with_name("teams-1-typed-wishes.xlsx"), "--save-teams", "new.xlsx")
    assert team["members"] == ["Ada Quill", "Bo Finch", "Cy Marsh", "Di Fenn"]
    editions = [tuple(edition.values()) for edition in team["editions"]]
    assert editions == [("en", True), ("es", True), ("en", False), ("ar", False)]
    assert teams("new.xlsx") == [team]


def test_a_released_file_keeps_its_absent_student(teams, tmp_path):
    (team,) = teams(RELEASED.with_name("teams-2.xlsx"), "--save-teams", "new.xlsx")
    assert team["members"] == ["Ada Quill", "Cy Marsh"]
    assert team["editions"][0] == {"language": "es", "large_print": True}
    assert list(load_workbook(tmp_path / "new.xlsx").active.values)[2][2:] == (
        *("Bo Finch", "ar", None, "yes", None),
    )


def test_a_released_file_keeps_its_braille_readers(teams, tmp_path):
    (team,) = teams(RELEASED.with_name("teams-3.xlsx"), "--save-teams", "new.xlsx")
    assert ["braille" in edition for edition in team["editions"]] == [True, False, True]
    assert [row[2:] for row in load_workbook(tmp_path / "new.xlsx").active.values][1:] == [
        ("Ada Quill", None, None, None, "yes"),
        ("Bo Finch", None, None, "yes", "yes"),
        ("Cy Marsh", "es", "yes", None, None),
        ("Di Fenn", None, "yes", None, "yes"),
    ]


def test_a_released_teams_file_still_opens(teams):
    assert [(team["class"], team["name"], team["members"]) for team in teams(RELEASED)] == [
        ("1", "Owls", ["Ada Quill", "=Bo Vole"]),
        ("1", "Team 2", ["Zoë Marsh"]),
        ("Club", "Team 1", ["王小明", "Quill, Cy"]),
    ]


def test_a_released_teams_file_still_asks_for_its_editions(teams):
    (team,) = teams(RELEASED.with_name("teams-1-editions.xlsx"))
    editions = [tuple(edition.values()) for edition in team["editions"]]
    assert editions == [("en", False), ("es", False), ("en", True), ("fr", True)]


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--roster", PERIODS, "--save-teams", "teams.csv"], ".xlsx"),
        (["--teams", 2, "--save-teams", "teams.xlsx"], "needs a --roster"),
        (["--teams", 2, "--shuffle", 0], "needs a --roster"),
    ],
)
def test_bad_flags_are_refused(tmp_path, flags, words):
    assert_refused(hexaprint("kit", *flags, cwd=tmp_path), words)


def test_git_ignores_a_teams_file_wherever_it_is_saved():
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a clone")
    command = ["git", "check-ignore", "teams.xlsx", "docs/week/teams.xlsx"]
    assert len(subprocess.check_output(command, cwd=ROOT).split()) == 2
