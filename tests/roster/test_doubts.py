"""A list is read rightly or asked about, and no advice is harmful. All names are made up."""

import csv
import json
import re
import shlex
from itertools import zip_longest
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hexaprint.base.grouping import balanced_groups
from hexaprint.roster.doubt import DoubtError
from tests.support.command import DRY_KIT, assert_refused, hexaprint, hexaprint_json
from tests.support.rosters import names, read_roster, save_workbook

IN_DOUBT = Path(__file__).parent / "samples" / "in_doubt"
EXPECTED = json.loads((IN_DOUBT / "expected.json").read_text("utf-8"))
A, B, C, D, E, F = "Ada Quill", "Bo Vole", "Cy Marsh", "Di Otter", "Ed Newt", "Flo Lark"


@pytest.fixture
def advised(tmp_path):
    def run(content):
        """The teams that each set of flags in the refusal gives, as a teacher would type it."""
        path = content if isinstance(content, Path) else tmp_path / "list"
        if isinstance(content, str):
            path.write_text(content, "utf-8")
        elif isinstance(content, dict):
            save_workbook(path, content)
        refusal = hexaprint("kit", "--roster", path, cwd=tmp_path)
        assert_refused(refusal, path.name, "  row ")
        assert not (tmp_path / "output").exists()
        command = [*DRY_KIT, "--roster", path]
        results = [
            hexaprint_json(*command, *shlex.split(flags), cwd=tmp_path)["teams"]
            for flags in re.findall(r"(--.*?) +gives ", refusal.stderr)
        ]
        return [{(t["class"], t["name"]): t["members"] for t in teams} for teams in results]

    return run


def students_in(teams):
    return [name for members in teams.values() for name in members]


@pytest.mark.parametrize("file", EXPECTED)
def test_a_sample_in_doubt_is_read_by_its_first_advice(advised, file):
    readings = list(map(students_in, advised(IN_DOUBT / file)))
    assert readings[0] == EXPECTED[file]["pupils"]
    assert {len(reading) for reading in readings} == {len(readings[0])}


@pytest.mark.parametrize(
    "text",
    [
        f"{A}\tMary Jones\n{B}\tTom Ash\n{C}\tAnn Lee",
        f"{A}, Mary Jones\n{B}, Tom Ash\n{C}, Ann Lee",
        f"Name\n{A}, Mary Jones\n{B}, Tom Ash\n{C}, Ann Lee",
        f"Name\n{A}\tMary Jones\n{B}\tTom Ash\n{C}\tAnn Lee",
        f"{A},Al Quill,Ida Fox\n{B},Bea Vole,Tom Ash\n{C},Ann Lee,Sam Marsh",
        f"Öğrenci;Veli\n{A};Al Quill\n{B};Tom Ash\n{C};Ann Marsh",
        f"Camper,Partner\n{A},{B}\n{B},{C}\n{C},{A}",
        f"Name,Name\n{A},Mary Jones\n{B},Tom Ash\n{C},Ann Lee",
        f"Name,Full name\n{A},Mary Jones\n{B},Tom Ash\n{C},Ann Lee",
        f"Name,Age,Name,Phone\n{A},9,Mary Jones,1\n{B},9,Tom Ash,2\n{C},9,Ann Lee,3",
        "Student,,Parent\nFirst name,Last name,First name,Last name\n"
        "Ada,Quill,Al,Fox\nBo,Vole,Tom,Ash\nCy,Marsh,Ann,Lee",
        f"Camper,Age\n{A},9\n{B},9\n{C},10",
        f"{A},Red\n{B},Red\n{C},Red",
        f"Camper\n{A}\n{B}\n{C}",
        f"The Otters\n\n{A}\n{B}\n{C}",
        f"Hi Chris,\n{A}\n{B}\n{C}\nThanks,\nCarl",
        f"Here is the list\n{A}\n{B}\n{C}\n\nThanks\nCarl",
        f"{A}\n{B}\n{C}\nAide: Tom Lee",
        f"{A}\n{B}\n\nThis one joined late:\n{C}",
    ],
)
def test_some_advice_gives_the_students_and_none_doubles_them(advised, text):
    readings = list(map(students_in, advised(text)))
    assert [A, B, C] in readings
    assert max(map(len, readings)) <= 4  # a title may be a student after all


@pytest.mark.parametrize(
    "text",
    [
        "Quill,Ada\nVole,Bo\nMarsh,Cy",
        "Soyadı;Adı\nQuill;Ada\nVole;Bo\nMarsh;Cy",
        "Surname,Age,Kutsumanimi\nQuill,9,Ada\nVole,9,Bo\nMarsh,9,Cy",
        "Name,Sukunimi\nAda,Quill\nBo,Vole\nCy,Marsh",
    ],
)
def test_halves_are_joined_and_a_surname_is_never_a_student(advised, text):
    readings = list(map(students_in, advised(text)))
    assert [A, B, C] in readings
    assert not any("Vole" in reading for reading in readings)


def test_two_surnames_are_no_student_either(advised):
    readings = list(map(students_in, advised("Pluma Río, Ana María\nCálamo Peña, Iñigo")))
    assert ["Ana María Pluma Río", "Iñigo Cálamo Peña"] in readings
    assert not any("Pluma Río" in reading for reading in readings)


@pytest.mark.parametrize(
    "text",
    [
        f"Owls: {A}, {B}, {C}\nFoxes: {D}, {E} and {F}",
        f"Owls,{A},{B},{C}\nFoxes,{D},{E},{F}",
        f"Owls,Foxes\n{A},{D}\n{B},{E}\n{C},{F}",
        f"Team,Trainer,Roller,Recorder\nOwls,{A},{B},{C}\nFoxes,{D},{E},{F}",
    ],
)
def test_teams_under_unknown_words_have_their_advice(advised, text):
    assert {(None, "Owls"): [A, B, C], (None, "Foxes"): [D, E, F]} in advised(text)


def test_rows_of_names_may_be_teams(advised):
    teams = {(None, "Team 1"): [A, B, C], (None, "Team 2"): [D, E, F]}
    assert teams in advised(f"{A}, {B}, {C}\n{D}, {E}, {F}")


def test_sheets_with_no_headings_are_asked_about(advised):
    readings = advised({"Room 5": [[A], [B]], "Room 6": [[C], [D]]})
    assert list(map(students_in, readings)) == [[A, B, C, D], [A, B], [C, D]]


def test_a_table_of_adults_has_no_advice(advised):
    assert advised(f"Teacher,Class\n{A},5A\n{B},5B") == []


SYLLABLES = [consonant + vowel for consonant in "bdfgkvz" for vowel in "aiou"]
GIVEN = [f"{first}{syllable}x" for first in "ZQ" for syllable in SYLLABLES]
FAMILY = ["Quill", "Vole", "Marsh", "Otter", "Newt"]
KNOWN = ["Period {}", "Team {}", "{}B"]


def down_one_column(groups, labels):
    return [[cell] for label, group in zip(labels, groups, strict=True) for cell in [label, *group]]


def a_column_each(groups, labels):
    return [labels, *map(list, zip_longest(*groups, fillvalue=""))]


def numbered_side_by_side(groups, labels):
    rows = [
        [cell for label in labels for cell in (label, "", "")],
        ["No.", "Name", ""] * len(groups),
    ]
    for number, across in enumerate(zip_longest(*groups, fillvalue=""), 1):
        rows.append([cell for name in across for cell in (str(number), name, "")])
    return rows


def a_row_each(groups, labels):
    return [[label, *group] for label, group in zip(labels, groups, strict=True)]


def a_cell_each(groups, labels):
    return [["Team", "Members"], *([a, ", ".join(b)] for a, b in zip(labels, groups, strict=True))]


def one_row(groups, _labels):
    return [[name for group in groups for name in group]]


def with_remarks(groups, _labels):
    remarks = ["IEP", "", "nut allergy", "", "", "Sits Near Front", "", ""]
    return [[name, remarks[at % 8]] for at, name in enumerate(*one_row(groups, []))]


def with_parents(groups, _labels):
    return [
        [name, f"Al{at * 'a'} {name.split()[-1]}"] for at, name in enumerate(*one_row(groups, []))
    ]


SHAPES = [down_one_column, a_column_each, numbered_side_by_side, a_row_each, a_cell_each, one_row]


@st.composite
def lists(draw):
    """The names, and the rows of a sheet that lists them."""
    everyone = draw(st.permutations(GIVEN))[: draw(st.integers(4, 40))]
    shape = draw(st.sampled_from([*SHAPES, with_remarks, with_parents]))
    if draw(st.booleans()) or shape is with_parents:
        everyone = [f"{name} {draw(st.sampled_from(FAMILY))}" for name in everyone]
    groups = balanced_groups(everyone, draw(st.integers(2, len(everyone) // 2)))
    # Down one column, an unknown word is one more name.
    unknown = [] if shape is down_one_column else ["Mrs. Ash{}", "Member {}", "Owls{}"]
    pattern = draw(st.sampled_from(KNOWN + unknown))
    labels = [pattern.format(number) for number in range(1, len(groups) + 1)]
    title = draw(st.sampled_from([[], [["Class list 2026"], []]]))
    return everyone, title + shape(groups, labels)


@settings(max_examples=300)
@given(lists(), st.sampled_from([",", ";", "\t", None]))
def test_a_list_is_read_rightly_or_asked_about(tmp_path_factory, made, separator):
    everyone, rows = made
    path = tmp_path_factory.getbasetemp() / "generated"
    if separator:
        with path.open("w", newline="") as file:
            csv.writer(file, delimiter=separator).writerows(rows)
    else:
        save_workbook(path, {"Sheet": rows})
    try:
        assert sorted(names(read_roster(path))) == sorted(everyone)
    except DoubtError as doubt:
        assert all(len(reading.students) <= len(everyone) + 1 for reading in doubt.readings)
