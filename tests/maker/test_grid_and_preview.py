"""What the maker shows of a list, and of the pages. All names are made up."""

from xml.etree import ElementTree

import pytest

from hexaprint.documents.lessons import LESSONS
from tests.support.maker import Screen, ask
from tests.support.rosters import save_workbook


@pytest.mark.parametrize(
    ("text", "heading_row", "roles", "last_row"),
    [
        ("Quill,Ada\nVole,Bo", 0, {}, ["Vole", "Bo"]),
        ("Quill, Ada\nVole, Bo", 0, {"0": "names", "1": "more"}, ["Vole", "Bo"]),
        ("Name,Team\nQuill, Ada,1", 1, {"0": "names", "1": "team"}, ["Quill, Ada", "1"]),
        (
            "List 2026\n\nSurname,Forename\nQuill,Ada",
            3,
            {"0": "more", "1": "names"},
            ["Quill", "Ada"],
        ),
    ],
)
def test_the_grid_shows_what_was_guessed_even_of_a_refused_list(
    tmp_path, text, heading_row, roles, last_row
):
    grid = Screen(tmp_path, [text]).ask("grid")["grid"]
    assert (grid["heading_row"], grid["roles"]) == (heading_row, roles)
    assert grid["rows"][-1]["cells"] == last_row


def test_a_picked_columns_heading_is_no_student(tmp_path):
    lines = ["Camper,Buddy,Cabin", "Ada Quill,Cy Wren,Elm", "Bo Vole,Di Moth,Elm"]
    screen = Screen(tmp_path, lines)
    screen.mark(name_column=[[0]])
    assert screen.teams() == [[["Ada", "Bo"]]]
    screen.mark(name_column=[[0], [1]], team_column="headings")
    assert [team["title"] for team in screen.classes[0]["teams"]] == ["Camper", "Buddy"]
    assert screen.ask("grid")["grid"]["lists_are"] == "team"


def test_the_grid_offers_every_sheet_and_shows_the_first_that_is_read(tmp_path):
    save_workbook(tmp_path / "a.xlsx", {"Notes": [["bring dice"]], "5A": [["Name"], ["Ada"]]})
    rosters = [{"id": "a", "batch": 0, "upload": "a.xlsx", "choices": {}}]
    grid = ask(tmp_path, "grid", rosters=rosters)["grid"]
    assert [each["is_read"] for each in grid["sheets"]] == [False, True]
    assert grid["rows"][1] == {"number": 2, "cells": ["Ada"]}


def test_the_preview_has_the_cover_and_a_log_with_names_as_text_and_the_logo(tmp_path):
    name = "Ada&Co>Quill"
    (tmp_path / "logo").write_bytes(b"\xff\0\0\xff" * 16)
    logo = {"upload": "logo", "width": 4, "height": 4}
    pages = Screen(tmp_path, ["Name", name, "Bo Vole"]).ask("preview", logo=logo)["pages"]
    assert [page["caption"] for page in pages] == ["Class kit", "Learning Log · Team 1"]
    for page in pages:
        drawing = ElementTree.fromstring(f"<all>{page['svg']}</all>")
        assert name in "".join(drawing.itertext())
        assert len(drawing.findall(".//image")) == 1


def test_the_private_page_is_shown_apart_and_only_for_a_list(tmp_path):
    screen = Screen(tmp_path, ["Name,Large print", "Ada Quill,yes"])
    (page,) = screen.ask("preview")["private_pages"]
    assert "Ada Quill" in "".join(ElementTree.fromstring(f"<a>{page['svg']}</a>").itertext())
    assert screen.ask("private")["file"] == "class-kit-private.pdf"
    assert ask(tmp_path, "preview")["private_pages"] == []


def test_a_lesson_names_its_kit_and_hands_out_its_files(tmp_path, monkeypatch):
    lab = LESSONS["lab"]._replace(files=lambda rules: {"robot.py": f"ROWS = {rules.rows}"})
    monkeypatch.setitem(LESSONS, "lab", lab)
    assert ask(tmp_path, "kit", lesson="lab")["file"] == "lab-kit.pdf"
    assert ask(tmp_path, "lesson_file", lesson="lab", file="robot.py")["content"] == b"ROWS = 3"
