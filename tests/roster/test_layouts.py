"""Lists as teachers make them by hand, and the flags that settle them. All names are made up."""

import json
from pathlib import Path

import pytest

from tests.support.command import DRY_KIT, assert_refused, hexaprint, hexaprint_json
from tests.support.paper import text_of
from tests.support.rosters import save_workbook

BY_HAND = Path(__file__).parent / "samples" / "by_hand"
EXPECTED = json.loads((BY_HAND / "expected.json").read_text("utf-8"))
A, B, C, D, E, F = "Ada Quill", "Bo Vole", "Cy Marsh", "Di Otter", "Ed Newt", "Flo Lark"


@pytest.fixture
def kit(tmp_path):
    def run(content, *flags):
        """`content` is a file's text, or each sheet's rows."""
        if isinstance(content, str):
            (tmp_path / "list").write_text(content, "utf-8")
        else:
            save_workbook(tmp_path / "list", content)
        return hexaprint_json(*DRY_KIT, "--roster", "list", *flags, cwd=tmp_path)

    return run


def members(result):
    return [name for team in result["teams"] for name in team["members"]]


def teams(result):
    return {team["name"]: team["members"] for team in result["teams"]}


def classes(result):
    found = {}
    for team in result["teams"]:
        found.setdefault(team["class"], []).extend(team["members"])
    return found


@pytest.mark.parametrize("file", EXPECTED)
def test_a_sample_is_read_with_no_flag(tmp_path, file):
    expected = EXPECTED[file]
    result = hexaprint_json(*DRY_KIT, "--roster", BY_HAND / file, cwd=tmp_path)
    assert members(result) == expected["pupils"]
    assert len(classes(result)) == expected.get("classes", 1)
    assert len(result["teams"]) == expected.get("teams", len(result["teams"]))


@pytest.mark.parametrize(
    "text",
    [
        f"Team,Members\nOwls,{A}, {B}, {C}\nFoxes,{D}, {E}, {F}",
        f"Team,Members,,\nOwls,{A},{B},{C}\nFoxes,{D},{E},{F}",
        f'Team,Members\nOwls,"{A}\n{B}\n{C}"\nFoxes,"{D}; {E}; {F}"',
        f"Name,Team,,Name,Team\n{A},Owls,,{D},Foxes\n{B},Owls,,{E},Foxes\n{C},Owls,,{F},Foxes",
    ],
)
def test_named_teams_in_any_shape(kit, text):
    assert teams(kit(text)) == {"Owls": [A, B, C], "Foxes": [D, E, F]}


@pytest.mark.parametrize(
    "text",
    [
        f"Team 1: {A}, {B}, {C}\nTeam 2: {D}, {E} and {F}",
        f"Member 1,Member 2,Member 3\n{A},{B},{C}\n{D},{E},{F}",
        f"Team 1\tTeam 2\n{A}\t{D}\n{B}\t{E}\n{C}\t{F}",
        f"Team 1\n\t{A}\n\t{B}\n\t{C}\nTeam 2\n\t{D}\n\t{E}\n\t{F}",
        f"Name,Team\n{D},2\n{A},1\n{B},Team 1\n{C},team 01\n{E},Team 2\n{F},2",
    ],
)
def test_numbered_teams_in_any_shape(kit, text):
    assert teams(kit(text, "--team-size", 6)) == {"Team 1": [A, B, C], "Team 2": [D, E, F]}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ada, Bo, Cy and Di", ["Ada", "Bo", "Cy", "Di"]),
        (f"{A}; {B}; {C}", [A, B, C]),
        (f"Class 5B: {A}, {B}, {C}", [A, B, C]),
        (f"{A} - IEP\n{B} (nut allergy)\n{C}   ELL\nRia Sen (she)", [A, B, C, "Ria Sen"]),
        (
            "Name\nPluma Río, Ana María\nCálamo Peña, Iñigo",
            ["Pluma Río, Ana María", "Cálamo Peña, Iñigo"],
        ),
        (
            '"Quill, Ada" <a@x.example>, "Vole, Bo" <b@x.example>, "Elm, Cy" <c@x.example>',
            ["Quill, Ada", "Vole, Bo", "Elm, Cy"],
        ),
        (f"{A} <a@school.example>; {B} <b@school.example>", [A, B]),
        (f"Boys\n{B}\nGirls (2)\n{A}\n{D}", [B, A, D]),
        (f"Boys,Girls\n{B},{A}\n{E},{D}", [B, E, A, D]),
        (f"Name\n{A}, {B}, {C}\n{D}", [A, B, C, D]),
    ],
)
def test_other_shapes_give_one_class(kit, text, expected):
    assert classes(kit(text)) == {None: expected}


@pytest.mark.sweep
@pytest.mark.parametrize("separator", ["\t", ";", ",", ", "])
@pytest.mark.parametrize("heading", ["", "Name\n"])
@pytest.mark.parametrize("remark", ["IEP", "nut allergy", "Sits Near Front", "Speaks Urdu"])
def test_a_second_column_is_neither_glued_to_a_name_nor_printed(
    tmp_path, separator, heading, remark
):
    names = [f"Ada Quill{'e' * number}" for number in range(60)]
    lines = [*names[:55], f"{names[55]}{separator}{remark}", *names[56:]]
    (tmp_path / "list.txt").write_text(heading + "\n".join(lines))
    result = hexaprint_json("kit", "--roster", "list.txt", "--only", "pawns", cwd=tmp_path)
    assert members(result) == names
    assert remark not in text_of((tmp_path / "output/class-kit.pdf").read_bytes())


def test_a_team_a_row_may_have_its_class_beside_it(kit):
    rows = [
        f"{1 + at // 4},{at % 4 + 1},Ada {'Z' + 'x' * at},Bo {'Z' + 'x' * at}" for at in range(8)
    ]
    result = kit("\n".join(["Period,Team,Member 1,Member 2", *rows]))
    assert [(team["class"], len(team["members"])) for team in result["teams"]] == [("1", 2)] * 4 + [
        ("2", 2)
    ] * 4


def test_a_team_line_ends_with_its_class(tmp_path):
    result = hexaprint_json(*DRY_KIT, "--roster", BY_HAND / "teams-then-class.txt", cwd=tmp_path)
    assert [len(team["members"]) for team in result["teams"]] == [5, 5, 4, 3, 3]


def test_a_colon_in_a_tables_first_column_joins_no_cells(kit):
    result = kit(f"Course,Name,Notes\nMath: Fall,{A},IEP\nMath: Fall,{B},")
    assert members(result) == [A, B]


def test_teams_of_one_get_a_note(kit):
    (note,) = kit(f"Name,Team\n{A},1\n{B},1\n{C},2")["notes"]
    assert f"alone on a team: '{C}'" in note


def sheet(*names):
    return [["Name"], *([name] for name in names)]


def test_a_sheet_that_repeats_a_class_is_read_once_and_its_newcomers_are_named(kit):
    result = kit({"Term 1": sheet(A, B, C), "Term 2": sheet(A, B, D)})
    assert classes(result) == {None: [A, B, C]}
    assert f"Only it has '{D}'" in result["notes"][0]


def test_blank_forms_and_sheets_of_adults_are_no_classes(kit):
    result = kit({"Staff": sheet(E), "5A": sheet(A), "Blank": sheet(), "5B": sheet(B)})
    assert classes(result) == {"5A": [A], "5B": [B]}


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        (["--sheet", "5b"], {None: [B]}),
        (["--sheet", "5C", "--sheet", "5A"], {"5A": [A], "5C": [C]}),
        (["--class-column", "none"], {None: [A, B, C]}),
    ],
)
def test_flags_choose_among_sheets(kit, flags, expected):
    assert classes(kit({"5A": sheet(A), "5B": sheet(B), "5C": sheet(C)}, *flags)) == expected


@pytest.mark.parametrize(
    ("text", "flags", "expected"),
    [
        (
            "Owls,Wrens\nAda,Cy\nBo,Di",
            "--heading-row 1 --name-column A,B --class-column headings",
            {"Owls": ["Ada", "Bo"], "Wrens": ["Cy", "Di"]},
        ),
        ("Quill,Ada,Vole,Bo", "--name-column 2+1,4+3", {None: [A, B]}),
        ('"Kid, nick",Age\nAda,9', "--name-column=Kid,\tnick", {None: ["Ada"]}),
        ("Kind\nAda", "--heading-row none", {None: ["Kind", "Ada"]}),
        ("Otters\n\n\nCamper\nAda", "--heading-row 4", {None: ["Ada"]}),
        ("Ada,x\nBo,y", "--name-column 1 --class-column B", {"x": ["Ada"], "y": ["Bo"]}),
    ],
)
def test_flags_override_any_guess(kit, text, flags, expected):
    assert classes(kit(text, *flags.split(" "))) == expected


def test_a_flag_chooses_the_teams_or_none(kit):
    text = f"Name,Team,Cabin\n{A},1,Elm\n{B},2,Elm"
    assert teams(kit(text, "--team-column", "cabin")) == {"Elm": [A, B]}
    assert teams(kit(text, "--team-column", "none")) == {"Team 1": [A, B]}


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--sheet 5X", ["list.xlsx", "'5A'"]),
        ("--heading-row 9", ["row 9 is empty"]),
        ("--heading-row first", ["--heading-row"]),
        ("--name-column A,Z", ["no column 'Z'"]),
    ],
)
def test_a_wrong_flag_is_refused(tmp_path, flags, words):
    save_workbook(tmp_path / "list.xlsx", {"5A": sheet(A)})
    assert_refused(hexaprint("kit", "--roster", "list.xlsx", *flags.split(), cwd=tmp_path), *words)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"Name,Age\nTen van der Berg,9\n{A},9", ["Ten van der Berg", A]),
        (f"Students\nTen Ho\n{A}", ["Ten Ho", A]),
        ("Student\nVole, Di\nParent, Ten\nHo, Ivy", ["Vole, Di", "Parent, Ten", "Ho, Ivy"]),
        (f"Students\n{A}\n{B}\n{C}\n\nStaff\nName,Room\n{D},4", [A, B, C]),
        ("Student\nNewt, Ed\nMesa, Jo\nElm, Bo\nTotal,3", ["Newt, Ed", "Mesa, Jo", "Elm, Bo"]),
        ("House,Name\nOak,Ada\nOak,Bo\nElm,Cy\nTotal,3", ["Ada", "Bo", "Cy"]),
        ("Student,Notes\nNewt, Ed,new\nvan der Berg, Di,", ["Newt, Ed", "van der Berg, Di"]),
    ],
)
def test_a_known_heading_gives_every_student_whole(kit, text, expected):
    assert members(kit(text)) == expected


def test_a_team_line_holds_for_a_row_with_an_unquoted_comma(kit):
    text = "Age,Student\nTeam 1\n9,Quill, Ada\n9,Vole, Bo\nTeam 2\n9,Marsh, Cy"
    assert list(teams(kit(text)).values()) == [["Quill, Ada", "Vole, Bo"], ["Marsh, Cy"]]


def test_a_labeled_value_above_two_lists_names_neither(kit):
    result = kit(f"Teacher:,Ms Stoat\n\nName,,Name\n{A},,{C}\n{B},,{D}")
    assert members(result) == [A, B, C, D]
    assert "Stoat" not in json.dumps(result["teams"])
