"""Only a name reaches a page, whatever else its cell holds. All names are made up."""

import csv
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.command import hexaprint
from tests.support.paper import text_of
from tests.support.rosters import names, read_roster, save_workbook

NAMES = ["Ada Quill", "Bo van der Finch", "Flo Hart-Vole", "王小明", "سلمى حداد", "Marsh, Cy"]
BRACKETS = ["()", "[]", "{}", "<>", "（）", "【】", "「」", "《》", "〔〕", "༺༻"]
SHAPES = [f"%s{space}{opener}%s{closer}" for opener, closer in BRACKETS for space in ("", " ")]
SHAPES += [
    "%s - %s",
    "%s – %s",
    "%s—%s",
    "%s －%s",
    "%s: %s",
    "%s：%s",
    "%s (%s",
    "%s me@x.example %s",
]


def is_no_bracket(character):
    return unicodedata.normalize("NFKC", character) not in "<>"


ASIDES = st.lists(
    st.characters(exclude_categories=["Ps", "Pe", "Cs", "Cc", "Cn"]).filter(is_no_bracket)
    | st.sampled_from([*",;/&\"' ", ", ", " and ", "Mary Jones", "Total", "Team 2", "Name"]),
    min_size=1,
    max_size=12,
).map("".join)
FRAMES = {
    "headed": lambda cells: [["Name", "Age"], *([cell, "9"] for cell in cells)],
    "plain": lambda cells: [[cell] for cell in cells],
    "side by side": lambda cells: [["Team 1", "Team 2"], *zip(cells[:3], cells[3:], strict=True)],
    "teams file": lambda cells: [
        ["Class", "Team", "Name", "Handout language", "Large print"],
        *(["5A", "1", cell] for cell in cells),
    ],
}


@settings(max_examples=200)
@given(
    st.lists(st.tuples(st.sampled_from(SHAPES), ASIDES), min_size=6, max_size=6),
    st.sampled_from(list(FRAMES)),
    st.sampled_from([",", ";", "\t", None]),
)
def test_any_aside_is_cut_and_noted(tmp_path_factory, asides, frame, separator):
    cells = [shape % (name, aside) for name, (shape, aside) in zip(NAMES, asides, strict=True)]
    path = tmp_path_factory.getbasetemp() / "asides"
    if separator:
        with path.open("w", newline="", encoding="utf-8") as file:
            csv.writer(file, delimiter=separator, quoting=csv.QUOTE_ALL).writerows(
                FRAMES[frame](cells)
            )
    else:
        save_workbook(path, {"Sheet": FRAMES[frame](cells)})
    roster = read_roster(path)
    assert names(roster) == NAMES
    (note,) = (note for note in roster.notes if "all but the name" in note)
    assert all(name in note for name in NAMES)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Name\nAda (Addie) Quill", ["Ada Quill"]),
        ("Name\n(new) Ada Quill", ["Ada Quill"]),
        ("Name\nAda Quill (foster) no photos", ["Ada Quill"]),
        ("Name\nAda Quill (sad :) Ask Mum)", ["Ada Quill"]),
        ("Name\nAda Quill 555-0100-123\nBo Vole 12 Elm Road", ["Ada Quill", "Bo Vole"]),
        ("Name\nAda Quill*\nS104 - Bo Vole", ["Ada Quill", "Bo Vole"]),
        ('Name\n"Ada Quill, left-handed"\n"Bo Vole\nsits in front"', ["Ada Quill", "Bo Vole"]),
        ("Name\nAda Quill (Nuts, Eggs)\nBo Vole - Mum, Dad and Gran", ["Ada Quill", "Bo Vole"]),
        ("Di Fenn: no photos, no nuts\nAda Quill (Nuts; Eggs)", ["Di Fenn", "Ada Quill"]),
        ("Last name,First name\nQuill (foster),Ada\nVole,Bo - IEP", ["Ada Quill", "Bo Vole"]),
        ('Team,Members\nOwls,"Ada (IEP, Nuts), Bo - shy, slow, Cy"', ["Ada", "Bo", "Cy"]),
        ("Ada Quill (IEP, Nuts), Bo Vole - shy, Cy Ash", ["Ada Quill", "Bo Vole", "Cy Ash"]),
        ("Name\nJean-Luc O'Neil\n„Ace“ Quill", ["Jean-Luc O'Neil", "„Ace“ Quill"]),
    ],
)
def test_the_name_is_kept_whole(tmp_path, text, expected):
    (tmp_path / "list").write_text(text, "utf-8")
    assert names(read_roster(tmp_path / "list")) == expected


def test_two_students_whom_only_the_aside_told_apart_stay_two(tmp_path):
    (tmp_path / "list").write_text("Name,Email\nAda (tall),q@x.example\nAda (short),q@x.example")
    assert names(read_roster(tmp_path / "list")) == ["Ada", "Ada"]


def test_a_cell_that_is_all_aside_is_named_in_a_note(tmp_path):
    (tmp_path / "list").write_text("Name\nAda\nbo@x.example")
    assert "no name: row 3 'bo@x.example'" in read_roster(tmp_path / "list").notes[0]


def test_no_aside_is_on_a_page_even_as_a_teams_name(tmp_path):
    (tmp_path / "list").write_text("Name,Team,Notes\nAda Quill (foster care, Eggs),Owls\nBo,Owls")
    assert hexaprint("kit", "--roster", "list", "--only", "log", cwd=tmp_path).returncode == 0
    printed = text_of((tmp_path / "output/class-kit.pdf").read_bytes())
    assert [word for word in ("Ada Quill", "foster", "Eggs") if word in printed] == ["Ada Quill"]
