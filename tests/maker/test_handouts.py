"""Choosing a student's own pages in the maker. Every name here is made up."""

from io import BytesIO

from openpyxl import load_workbook

from tests.support.maker import Screen

LIST = ["Name,Home language,Large print", "Ada Quill,French,", "Bo Vole,Welsh,yes"]


def members(screen):
    return screen.classes[0]["teams"][0]["members"]


def chosen(screen):
    return [(member["language"], member["large_print"]) for member in members(screen)]


def test_a_choice_lies_over_the_list_and_follows_its_student_into_the_teams_file(tmp_path):
    screen = Screen(tmp_path, LIST)
    assert chosen(screen) == [("", False), ("", True)]
    screen.mark(language_column=[1])
    assert chosen(screen) == [("fr", False), ("", True)]
    assert screen.ask("grid")["grid"]["roles"] == {
        "0": "names",
        "1": "language",
        "2": "large_print",
    }
    ada, bo = (member["id"] for member in members(screen))
    screen.send(
        {"kind": "handouts", "student": ada, "wishes": {"language": "es"}},
        {"kind": "handouts", "student": bo, "wishes": {"large_print": False}},
    )
    screen.type([LIST[0], "Cy Ash,,", *LIST[1:]])
    assert chosen(screen) == [("es", False), ("", False), ("", False)]
    sheet = load_workbook(BytesIO(screen.ask("teams_file")["content"])).active
    assert [row[3:5] for row in sheet.values][1:] == [("es", None), ("cy", None), (None, None)]


def test_languages_are_named_in_the_language_of_the_screen(tmp_path):
    screen = Screen(tmp_path, LIST)
    assert screen.ask("teams", screen_language="fr")["languages"]["de"] == "Allemand"


def test_braille_follows_a_mark_and_a_newer_list(tmp_path):
    screen = Screen(tmp_path, ["Name,Notes,Braille", "Ada Quill,,x", "Bo Vole,yes,"])
    assert screen.ask("grid")["grid"]["roles"] == {"0": "names", "2": "braille"}
    screen.type(["Name,Notes,Braille", "Ada Quill,,x", "Bo Vole,yes,", "Cy Ash,,yes"])
    assert [member["braille"] for member in members(screen)] == [True, False, True]
    screen.mark(braille_column=[1])
    assert [member["braille"] for member in members(screen)] == [False, True, False]
