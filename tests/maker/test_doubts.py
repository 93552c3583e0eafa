"""A list that can be read in more than one way. Every name here is made up."""

from tests.support.maker import Screen
from tests.support.rosters import save_workbook

WITH_PARENTS = ["Ada Quill\tMay Quill", "Bo Vole\tTom Vole", "Cy Wren\tAnn Lee"]


def readings(screen):
    (doubt,) = screen.reply["doubts"].values()
    return doubt["readings"]


def test_the_doubt_names_its_file_and_nothing_downloads_until_a_reading_is_chosen(tmp_path):
    screen = Screen(tmp_path)
    screen.drop(("Owls.csv", ["Name", "Di Moth"]), ("Wrens.txt", WITH_PARENTS))
    assert list(screen.reply["doubts"]) == [screen.rosters[1]["id"]]
    for action in ("kit", "private", "teams_file"):
        assert screen.ask(action)["problems"]["roster"].startswith("Wrens.txt")
    first = readings(screen)[0]
    assert first["label"] == "3 students: “Ada Quill”, “Bo Vole” and “Cy Wren”"
    screen.mark(1, **first["choices"])
    assert screen.teams() == [[["Di"]], [["Ada", "Bo", "Cy"]]]
    assert screen.ask("grid", roster_shown=1)["grid"]["roles"] == {"0": "names"}


def test_an_unclear_wish_is_granted_or_ignored(tmp_path):
    screen = Screen(tmp_path, ["Name,Large print", "Ada Quill,maybe", "Bo Vole,"])
    wishes = {}
    for reading in readings(screen):
        screen.mark(**reading["choices"])
        wishes[reading["label"].split()[0]] = screen.wishes()
    assert wishes == {"Grant": {"Ada Quill": ("", True)}, "Ignore": {}}


def test_a_doubt_that_comes_by_typing_leaves_the_edited_teams_in_place(tmp_path):
    lines = ["Name,Large print", "Ada Quill,", "Bo Vole,"]
    screen = Screen(tmp_path, lines)
    screen.edit("remove", "Bo Vole")
    screen.type([*lines, "Cy Wren,maybe"])
    assert (screen.teams(), screen.removed()) == ([[["Ada"]]], ["Bo Vole"])
    assert readings(screen)


def test_the_grid_shows_the_sheet_in_doubt_or_the_first_if_none_is_likelier(tmp_path):
    def first_row(book, **choices):
        save_workbook(tmp_path / "a.xlsx", book)
        screen = Screen(tmp_path)
        screen.drop(("a.xlsx", (tmp_path / "a.xlsx").read_bytes()))
        screen.mark(**choices)
        assert screen.reply["doubts"]
        return screen.ask("grid")["grid"]["rows"][0]["cells"]

    with_parents = [line.split("\t") for line in WITH_PARENTS]
    sheets = {"5A": [["Di Moth"], ["Ed Newt"]], "5B": with_parents}
    assert first_row(sheets) == ["Di Moth"]
    assert first_row(sheets, sheets=["5A", "5B"]) == with_parents[0]


def test_no_sheet_is_checked_while_it_is_in_doubt_which_to_read(tmp_path):
    save_workbook(tmp_path / "a.xlsx", {"5A": [["Di Moth"], ["Ed Newt"]], "5B": [["Cy Wren"]]})
    screen = Screen(tmp_path)
    screen.drop(("a.xlsx", (tmp_path / "a.xlsx").read_bytes()))
    grid = screen.ask("grid")["grid"]
    assert (grid["sheet"], [each["is_read"] for each in grid["sheets"]]) == ("5A", [False, False])
    assert readings(screen)[-1]["label"] == "5B · 1 student: “Cy Wren”"
    screen.mark(**readings(screen)[-1]["choices"])
    assert (screen.ask("grid")["grid"]["sheet"], screen.teams()) == ("5B", [[["Cy"]]])
