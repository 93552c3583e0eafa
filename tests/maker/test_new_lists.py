"""A list that comes when the table has students already. Every name here is made up."""

from itertools import chain, product

import pytest

from tests.support.maker import Screen

GIVEN = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy"]
FAMILIES = ["Quill", "Vole", "Wren", "Moth", "Newt"]
PERIODS = [[f"{given} {family}" for given in GIVEN] for family in FAMILIES]
CLASS = PERIODS[0]
NEWCOMERS = ["Yan Tern", "Zoë Hare"]
SPANISH = {"wishes": {"language": "es"}}


def gradebook(periods):
    rows = [f"{name},{number}" for number, names in periods.items() for name in names]
    return "gradebook.csv", ["Name,Period", *rows]


def arranged(folder, *files):
    """A table with shuffled teams, in which Ada Quill has Spanish pages."""
    screen = Screen(folder)
    screen.drop(*files)
    screen.send({"kind": "shuffle", "seed": 3})
    screen.edit("handouts", "Ada Quill", **SPANISH)
    return screen


@pytest.fixture
def five_periods(tmp_path):
    return arranged(tmp_path, gradebook(dict(enumerate(PERIODS, 1))))


def labels(screen):
    return {name: team for name, (_, team) in screen.seats().items()}


def test_last_weeks_teams_onto_this_weeks_list_lose_no_newcomer(tmp_path):
    last_week = arranged(tmp_path, ("5b.csv", CLASS))
    screen = Screen(tmp_path, [*CLASS, *NEWCOMERS])
    screen.drop(last_week.saved())
    assert screen.question["classes"][0]["missing"] == NEWCOMERS
    screen.answer("update")
    assert labels(screen) == labels(last_week) | dict.fromkeys(NEWCOMERS, "4")
    assert screen.wishes() == {"Ada Quill": ("es", False)}
    screen.type([*CLASS[:-1], *NEWCOMERS])
    assert CLASS[-1] not in screen.seats()
    assert screen.question is None


def test_one_periods_export_under_the_gradebooks_name_leaves_the_other_four(five_periods):
    screen, before = five_periods, five_periods.seats()
    leaver, *others = PERIODS[2]
    screen.drop(gradebook({3: [*others, "Yan Tern"]}))
    (period,) = screen.question["classes"]
    assert (period["title"], period["new"], period["missing"]) == (
        "Period 3",
        ["Yan Tern"],
        [leaver],
    )
    assert screen.question["untouched"] == [f"Period {number}" for number in (1, 2, 4, 5)]
    screen.answer("update")
    before["Yan Tern"] = before.pop(leaver)
    assert (screen.seats(), screen.removed()) == (before, [leaver])


def test_a_list_onto_saved_teams_keeps_the_teams_and_the_languages(tmp_path):
    last_week = arranged(tmp_path, ("5b.csv", CLASS))
    screen = Screen(tmp_path)
    screen.drop(last_week.saved())
    lines = [f"{name.split()[1].upper()}; {name.split()[0]}".replace(";", ",") for name in CLASS]
    screen.drop(("5b.csv", ["Name,Team,Handout language", *(f'"{each}",1,fr' for each in lines)]))
    screen.answer("update")
    assert list(labels(screen).values()) == list(labels(last_week).values())
    assert screen.wishes()["QUILL, Ada"] == ("es", False)
    assert screen.wishes()["QUILL, Bo"] == ("fr", False)
    assert len(screen.rosters) == 1


def test_nothing_changes_or_downloads_before_the_choice(five_periods):
    screen, before = five_periods, five_periods.students()
    screen.drop(gradebook({3: NEWCOMERS}))
    assert screen.students() == before
    for action in ("kit", "private", "teams_file"):
        assert not screen.ask(action)["content"]
    screen.rosters.pop()
    screen.send()
    assert (screen.students(), screen.question) == (before, None)


def test_the_same_students_can_be_a_further_class_or_replace_everything(five_periods):
    screen, before = five_periods, five_periods.students()
    screen.drop(("Club.csv", CLASS[:4]))
    screen.answer("add")
    assert screen.students()[: len(before)] == before
    assert (screen.classes[-1]["title"], screen.teams()[-1]) == (
        "Club",
        [["Ada", "Bo"], ["Cy", "Di"]],
    )
    screen.drop(("export.csv", CLASS))
    assert [each["title"] for each in screen.question["classes"]] == ["Period 1"]
    screen.answer("replace")
    assert (list(screen.seats()), screen.wishes(), len(screen.rosters)) == (CLASS, {}, 1)


def test_a_file_that_is_taken_out_takes_only_its_own_students(five_periods):
    screen, before = five_periods, five_periods.students()
    screen.drop(("Club.csv", NEWCOMERS))
    assert not screen.question["can_update"]
    screen.answer("add")
    screen.rosters.pop()
    screen.send()
    assert screen.students() == before


def test_files_that_come_together_are_classes_and_then_update_together(tmp_path):
    files = [(f"{family}.csv", names) for family, names in zip(FAMILIES, PERIODS, strict=True)]
    screen = arranged(tmp_path, *files)
    assert [each["title"] for each in screen.classes] == FAMILIES
    before = screen.seats()
    screen.drop(("b.csv", [*PERIODS[1], "Yan Tern"]), ("a.csv", CLASS), ("Club.csv", ["Zoë Hare"]))
    assert [each["is_new"] for each in screen.question["classes"]] == [False, False, True]
    screen.answer("update")
    assert screen.seats().items() > before.items()
    assert screen.seats()["Yan Tern"][0] == before["Bo Vole"][0]


def test_a_list_and_its_teams_that_come_together_are_not_doubled(tmp_path):
    last_week = arranged(tmp_path, ("5b.csv", CLASS))
    screen = Screen(tmp_path)
    screen.drop(("5b.csv", [*CLASS, *NEWCOMERS]), last_week.saved())
    screen.answer("update")
    assert labels(screen) == labels(last_week) | dict.fromkeys(NEWCOMERS, "4")


def test_a_student_who_changes_period_takes_a_wish_along(five_periods):
    periods = dict(enumerate(PERIODS, 1)) | {1: CLASS[1:], 2: [*PERIODS[1], "Ada Quill"]}
    five_periods.drop(gradebook(periods))
    assert five_periods.question["classes"][1]["moved"] == ["Ada Quill"]
    five_periods.answer("update")
    assert five_periods.seats()["Ada Quill"][0] == five_periods.classes[1]["id"]
    assert (five_periods.wishes(), five_periods.removed()) == ({"Ada Quill": ("es", False)}, [])


@pytest.mark.parametrize(
    "lines", [CLASS, CLASS[1:], [*PERIODS[1], "Ada Quill"], [*chain(*PERIODS)]]
)
def test_a_move_to_another_class_outlasts_an_update(five_periods, lines):
    five_periods.move("Ada Quill", school_class=1, team=0)
    before = five_periods.students()
    five_periods.drop(("export.csv", lines))
    five_periods.answer("update")
    assert five_periods.students() == before


def test_the_missing_return_with_a_later_list_and_the_removed_do_not(five_periods):
    five_periods.edit("remove", "Bo Quill")
    before = five_periods.seats()
    for lines in (CLASS[1:], CLASS):
        five_periods.drop(("export.csv", lines))
        five_periods.answer("update")
    assert five_periods.seats() == before
    assert five_periods.wishes() == {"Ada Quill": ("es", False)}


def test_a_list_sets_the_teams_only_if_the_teacher_says_so(five_periods):
    five_periods.drop(("a.csv", ["Name,Team", *(f"{name},Owls" for name in CLASS)]))
    assert (five_periods.question["sets_teams"], five_periods.question["takes_teams"]) == (
        True,
        False,
    )
    five_periods.answer("update", takes_teams=True)
    assert five_periods.teams()[0] == [GIVEN]


def test_typed_names_join_a_class_that_the_teacher_picks_and_are_asked_about_once(five_periods):
    screen, before = five_periods, five_periods.seats()
    screen.type(NEWCOMERS[:1])
    screen.answer("update", **{"class": screen.classes[3]["id"]})
    for lines in (NEWCOMERS, NEWCOMERS[1:]):
        screen.type(lines)
        added = dict(screen.seats().items() - before.items())
        assert {name: place for name, (place, _) in added.items()} == dict.fromkeys(
            lines, screen.classes[3]["id"]
        )
        assert (screen.question, screen.removed()) == (None, [])


def test_a_new_file_can_be_marked_before_and_after_the_update(five_periods):
    screen, before = five_periods, five_periods.seats()
    screen.drop(("a.csv", ["Name,Home language", *(f"{name},French" for name in CLASS)]))
    screen.mark(1, language_column=[1])
    screen.answer("update")
    assert len(screen.wishes()) == len(CLASS)
    screen.mark(1)
    assert (screen.seats(), screen.wishes()) == (before, {"Ada Quill": ("es", False)})


@pytest.mark.parametrize(("which", "seed"), list(product((0, 1), range(3))))
def test_namesakes_stay_two_and_only_one_has_the_wish(tmp_path, which, seed):
    lines = [*CLASS, "Ada Quill"]
    last_week = Screen(tmp_path, lines)
    last_week.edit("handouts", "Ada Quill", which, **SPANISH)
    last_week.send({"kind": "shuffle", "seed": seed})
    screen = Screen(tmp_path, lines)
    for file in (last_week.saved(), ("a.csv", lines), last_week.saved()):
        screen.drop(file)
        screen.answer("update")
        shown = [
            [(each["name"], each["team"], each["language"]) for each in one.students()]
            for one in (screen, last_week)
        ]
        assert sorted(shown[0]) == sorted(shown[1])
