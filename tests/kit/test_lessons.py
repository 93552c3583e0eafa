"""A kit for each lesson, and the names on each student's pages. All names are made up."""

import re

import pytest

from hexaprint import verify
from hexaprint.documents.lessons import LESSONS
from hexaprint.proof.guards.source import source_pages
from tests.support.command import assert_refused, hexaprint, hexaprint_json
from tests.support.paper import assert_meets_print_standards, page_texts

CLASS = """Name,Team,Handout language
Ed Sparrow,2,
Ada Quill,1,
Flo Tansy,2,
Bo Finch,1,Spanish
Cy R&D Marsh,1,
Di Rowan,2,
"""
IN_TEAM_ORDER = ["Quill", "Finch", "Marsh", "Sparrow", "Tansy", "Rowan"]


def kit(folder, *flags):
    (folder / "class.csv").write_text(CLASS)
    result = hexaprint("kit", "--roster", "class.csv", "-o", "kit.pdf", *flags, cwd=folder)
    assert result.returncode == 0, result.stderr
    return (folder / "kit.pdf").read_bytes()


def documents_in(pdf):
    return [page.listing.document for page in source_pages(pdf) if page.listing.number == 1]


def names_on(page):
    return re.findall("|".join(IN_TEAM_ORDER), page)


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_a_lesson_has_all_its_paper_under_its_own_name(tmp_path, lesson):
    flags = "kit", "--teams", 1, "--lesson", lesson.name, "--duplex"
    sheets = hexaprint_json(*flags, "--dry-run", cwd=tmp_path)["sheets"]
    assert hexaprint(*flags, "--dry-run", cwd=tmp_path).stdout.startswith(f"{sheets} sheets")
    hexaprint(*flags, cwd=tmp_path)
    (path,) = (tmp_path / "output").iterdir()
    assert path.name == f"{lesson.name.replace('play', 'class')}-kit.pdf"
    pdf = path.read_bytes()
    assert set(documents_in(pdf)) == {"cover", *(kind.name for kind in lesson.paper)}
    cover, *rest = page_texts(pdf)
    assert 1 + len(rest) == 2 * sheets
    assert f"takes {sheets} sheets" in cover
    assert re.findall(r"Lesson (\d)", cover) == [str(lesson.number)]
    assert ("slides are a separate file" in cover) == bool(lesson.slides)
    assert f"Lesson {lesson.number}" in hexaprint("kit", "--help", cwd=tmp_path).stdout


def test_only_and_add_apply_to_a_lesson(tmp_path):
    pdf = kit(tmp_path, "--lesson", "lab", "--only", "pawns", "--add", "lab-guide")
    assert documents_in(pdf) == ["cover", "lab-guide", "pawns"]


def test_a_lesson_that_the_rules_spoil_is_refused_with_the_cause(tmp_path):
    flags = "--teams", 1, "--lesson", "lab", "--mirrors", "linked"
    assert_refused(hexaprint("kit", *flags, cwd=tmp_path), "--mirrors separate")


def test_a_named_file_keeps_mondays_kit(tmp_path):
    (tmp_path / "class.csv").write_text(CLASS)
    (tmp_path / "folder.pdf").mkdir()
    for name in ("week/monday.pdf", "week/Friday.PDF", "folder.pdf"):
        hexaprint("kit", "--roster", "class.csv", "--only", "pawns", "-o", name, cwd=tmp_path)
    week = {path.name for path in (tmp_path / "week").iterdir()}
    assert week == {"monday.pdf", "monday-private.pdf", "Friday.PDF", "Friday-private.pdf"}
    assert "monday.pdf" in page_texts((tmp_path / "week/monday-private.pdf").read_bytes())[0]
    assert (tmp_path / "folder.pdf/class-kit.pdf").is_file()


@pytest.mark.parametrize("document", ["worksheet", "home"])
def test_each_student_has_a_named_sheet_in_team_order(tmp_path, document):
    pdf = kit(tmp_path, "--only", document)
    named = [page for page in page_texts(pdf)[1:] if names_on(page)]
    assert [names_on(page) for page in named] == [[name] for name in IN_TEAM_ORDER]
    assert ["Entrenador" in page for page in named] == [name == "Finch" for name in IN_TEAM_ORDER]
    assert "Cy R&D Marsh" in named[2]
    assert_meets_print_standards(pdf)
    assert verify(pdf).problems == []


@pytest.mark.parametrize("document", ["tickets", "lab-tickets"])
def test_each_ticket_has_one_name(tmp_path, document):
    pages = page_texts(kit(tmp_path, "--only", document))[1:]
    expected = [["Quill", "Marsh", "Sparrow", "Tansy"], ["Finch"], ["Rowan"]]
    assert list(map(names_on, pages)) == expected
    assert hexaprint("verify", "--current", "kit.pdf", cwd=tmp_path).returncode == 0


def test_a_team_also_gets_the_lab_in_a_members_language(tmp_path):
    fronts = page_texts(kit(tmp_path, "--only", "lab"))[1::2]
    found = [("Team 1" in page, "Laboratorio" in page) for page in fronts]
    assert found == [(True, False), (True, True), (False, False)]
