"""A list's wish for braille, from its cells to the private page. Every name here is made up."""

import pytest
from openpyxl import load_workbook

from hexaprint.roster.doubt import DoubtError
from hexaprint.roster.layout import Choices
from hexaprint.roster.reader import read_rosters
from tests.support.command import hexaprint, hexaprint_json
from tests.support.languages import FULL_LANGUAGES
from tests.support.paper import assert_meets_print_standards, text_of
from tests.support.sweep import first_then_sweep

BOTH = "Large print / Braille"
CLASS = "Class,Name,Braille\n5A,Ada Quill,yes - CVI\n5A,Bo Finch,\n5B,Cy Marsh,no"


@pytest.fixture
def read(tmp_path):
    """Each student's wishes, as L for large print and B for braille, and the notes."""

    def run(text, **choices):
        (tmp_path / "list.csv").write_text(text, "utf-8")
        roster = read_rosters([tmp_path / "list.csv"], Choices(**choices))
        asked = [student.handouts for each in roster.classes for student in each.students]
        return ["L" * each.large_print + "B" * each.braille for each in asked], list(roster.notes)

    return run


@pytest.mark.parametrize(
    ("heading", "cells", "wish"),
    [
        ("Braille", "yes|x|Braille|UEB|uses Braille (UEB)|yes - grade 2|sí|是", "B"),
        ("Braille", "no||n/a|not braille|no braille|does not use braille|pas de braille", ""),
        ("Braille", "No - large print|LP", "L"),
        ("Large print", "braille|No - braille|uses Braille (UEB)|braille, not large print", "B"),
        ("Large print", "lee braille|liest Punktschrift|шрифт Брайля|使用盲文|chữ nổi|ब्रेल", "B"),
        ("Large print", "طريقة برايل|bray|점자|brajl|braille only", "B"),
        ("Large print", "large print and braille|Braille + large print|LP/braille", "LB"),
        ("Large print", "yes, not braille|large print (no braille)|large|needs large print", "L"),
        (BOTH, "braille|yes - braille", "B"),
        ("Large print", "yes - braille|Yes (Braille)|yes, braille", "B"),
        (BOTH, "large print|Yes (LP)", "L"),
        (BOTH, "no|", ""),
        *((each, "yes", "B") for each in ("Reads braille?", "Blindenschrift", "是否需要盲文")),
    ],
)
def test_a_cell_is_read_as_a_teacher_means_it(read, heading, cells, wish):
    for cell in cells.split("|"):
        assert read(f'Name,{heading}\nAda Quill,"{cell}"\nBo Finch,') == ([wish, ""], []), cell


@pytest.mark.parametrize(
    ("heading", "cell", "granted", "ignored"),
    [
        (BOTH, "yes", "LB", ""),
        ("Braille", "learning", "B", ""),
        ("Braille", "braille: no", "B", ""),
        ("Large print", "braille?", "B", ""),
        ("Large print", "sister reads braille", "B", ""),
        ("Large print", "not braille", "L", ""),
        ("Large print", "large print or braille", "LB", "L"),
    ],
)
def test_an_unclear_cell_is_a_doubt(read, heading, cell, granted, ignored):
    text = f"Name,{heading}\nAda Quill,{cell}"
    with pytest.raises(DoubtError, match="not clear"):
        read(text)
    assert read(text, unclear_wishes="grant")[0] == [granted]
    assert read(text, unclear_wishes="ignore")[0] == [ignored]


@pytest.mark.parametrize(
    "text",
    [
        "Louis Braille\nAda Quill",
        "Braille\nAda",
        "First name,Last name\nAda,Quill\nLouis,Braille",
        "Name,Braille\nAda,\nBraille,",
    ],
)
def test_a_name_is_no_wish(read, text):
    assert read(text) == (["", ""], [])


@pytest.mark.parametrize("text", ["Name,Notes\nAda,reads braille", "Name\nAda (braille)"])
def test_the_word_elsewhere_is_noted(read, text):
    wishes, notes = read(text)
    assert (wishes, "is mentioned" in notes[-1]) == ([""], True)


def test_a_repeated_row_adds_its_wish(read):
    assert read("Name,ID,Large print,Braille\nAda,1,yes,\nAda,1,,yes")[0] == ["LB"]


def test_the_wish_is_shown_and_saved_as_a_bare_yes(tmp_path):
    (tmp_path / "list.csv").write_text(CLASS)
    flags = ["kit", "--dry-run", "--roster"]
    shown = hexaprint(*flags, "list.csv", "--save-teams", "teams.xlsx", cwd=tmp_path)
    assert "Ada Quill  (braille)\n  Bo Finch\n" in shown.stdout
    column = load_workbook(tmp_path / "teams.xlsx").active["G"]
    assert [cell.value for cell in column] == ["Braille", "yes", None, None]
    (team,) = hexaprint_json(*flags, "teams.xlsx", cwd=tmp_path)["teams"]
    assert team["editions"][0] == {"language": "en", "large_print": False, "braille": True}


def kit_and_notes(folder, text, *flags):
    (folder / "list.csv").write_text(text)
    result = hexaprint("kit", "--roster", "list.csv", "-o", "kit.pdf", *flags, cwd=folder)
    assert result.returncode == 0, result.stderr
    return (folder / "kit.pdf").read_bytes(), (folder / "kit-private.pdf").read_bytes()


@pytest.mark.parametrize("language", first_then_sweep(FULL_LANGUAGES))
def test_only_the_private_page_tells(tmp_path, language):
    flags = ["--only", "log,tickets", "--language", language]
    kit, notes = kit_and_notes(tmp_path, CLASS, *flags)
    without = "\n".join(line.rpartition(",")[0] for line in CLASS.splitlines())
    plain_kit, plain_notes = kit_and_notes(tmp_path, without, *flags)
    assert kit == plain_kit
    assert "braille" not in text_of(plain_notes).lower()
    assert_meets_print_standards(notes)
    text = text_of(notes)
    for words in ("Ada Quill", "learning-log.brf", "instructions rules tickets", "output/braille"):
        assert words in text
    assert "Bo Finch" not in text


def test_the_advice_follows_the_lesson_and_the_rules(tmp_path):
    _, notes = kit_and_notes(tmp_path, CLASS, "--only", "lab,jobs")
    text = text_of(notes)
    for words in ("brain-mat.brf", "build lab --format", "no braille or Word"):
        assert words in text
    assert "learning-log.brf" not in text
    _, notes = kit_and_notes(tmp_path, CLASS, "--only", "log", "--first", "robot")
    assert "changed rules" in text_of(notes)
