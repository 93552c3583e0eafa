"""Changes to the table, and what typing or marking a list does to them. Names are made up."""

from io import BytesIO

from openpyxl import load_workbook

from tests.support.command import hexaprint_json
from tests.support.maker import Screen
from tests.support.paper import text_of

NAMES = ["Ada Quill", "Bo Vole", "Cy Wren", "Di Moth", "Ed Newt", "Flo Lark"]
MOVED = [["Bo", "Cy"], ["Di", "Ed", "Flo", "Ada"]]
PERIODS = ["Name,Period", *(f"{name},{1 + at // 3}" for at, name in enumerate(NAMES))]
LARGE = {"wishes": {"large_print": True}}


def with_ada_moved(folder, lines=NAMES):
    screen = Screen(folder, lines)
    screen.move("Ada Quill", team=1)
    return screen


def test_until_something_is_changed_the_teams_follow_the_names_box(tmp_path):
    screen = Screen(tmp_path, NAMES)
    screen.type(["Gus Hare", *NAMES])
    assert screen.teams() == [[["Gus", "Ada", "Bo"], ["Cy", "Di"], ["Ed", "Flo"]]]
    assert screen.question is None


def test_a_name_that_is_typed_letter_by_letter_takes_one_seat_and_moves_nobody(tmp_path):
    screen = with_ada_moved(tmp_path)
    for name in ("G", "Gus H", "Gus Hare"):
        screen.type([name, *NAMES])
        assert (screen.question, screen.removed()) == (None, [])
    assert screen.teams() == [[["Bo", "Cy", "Gus"], MOVED[1]]]


def test_a_move_and_a_wish_survive_a_mended_spelling(tmp_path):
    screen = with_ada_moved(tmp_path)
    screen.edit("handouts", "Ada Quill", **LARGE)
    screen.type(["Adah Quill", *NAMES[1:]])
    assert screen.teams() == [[["Bo", "Cy"], ["Di", "Ed", "Flo", "Adah"]]]
    assert screen.wishes() == {"Adah Quill": ("", True)}


def test_a_line_that_is_cut_and_pasted_elsewhere_keeps_its_seat(tmp_path):
    screen = with_ada_moved(tmp_path)
    screen.type(NAMES[1:])
    assert screen.teams() == [[["Bo", "Cy"], ["Di", "Ed", "Flo"]]]
    screen.type([*NAMES[1:], NAMES[0]])
    assert screen.teams() == [MOVED]


def test_a_chosen_wish_waits_for_a_deleted_line_and_never_passes_to_another_name(tmp_path):
    screen = Screen(tmp_path, NAMES)
    screen.edit("handouts", "Ada Quill", **LARGE)
    screen.type(["Gus Hare", *NAMES[1:]])
    screen.move("Bo Vole", team=1)
    assert screen.removed() == ["Ada Quill"]
    screen.type([*NAMES, "Gus Hare"])
    assert (screen.removed(), screen.wishes()) == ([], {"Ada Quill": ("", True)})


def test_another_list_in_the_box_gets_fresh_teams_and_the_old_one_its_own_again(tmp_path):
    screen = with_ada_moved(tmp_path)
    screen.type([f"Zyx{letter} Tern" for letter in "abcdef"])
    assert [team["title"] for team in screen.classes[0]["teams"]] == ["Team 1", "Team 2"]
    assert list(map(len, screen.teams()[0])) == [3, 3]
    screen.type(NAMES)
    assert screen.teams() == [MOVED]


def test_changes_survive_another_column_and_another_alphabet(tmp_path):
    lines = ["First name,Last name", *(f"{name.replace(' ', ',')}é" for name in NAMES)]
    screen = Screen(tmp_path, lines)
    screen.move("Ada Quillé", team=1)
    screen.edit("remove", "Cy Wrené")
    for choices in ({"encoding": "cp1251"}, {"name_column": [[0]]}):
        screen.mark(**choices)
        assert screen.teams() == [[["Bo"], MOVED[1]]]


def test_marks_divide_an_edited_class_set_its_teams_and_can_be_taken_back(tmp_path):
    screen = with_ada_moved(tmp_path, ["Name,Cabin", *PERIODS[1:]])
    screen.edit("handouts", "Flo Lark", **LARGE)
    screen.mark(class_column=[1])
    assert screen.teams() == [[["Bo", "Cy", "Ada"]], [["Di", "Ed", "Flo"]]]
    assert screen.wishes() == {"Flo Lark": ("", True)}
    screen.mark(team_column=[1])
    assert screen.teams() == [[["Ada", "Bo", "Cy"], ["Di", "Ed", "Flo"]]]
    screen.mark()
    assert screen.teams() == [MOVED]


def test_a_student_stays_in_another_class_while_the_list_is_typed_in(tmp_path):
    screen = Screen(tmp_path, PERIODS)
    screen.mark(class_column=[1])
    screen.move("Ada Quill", school_class=1, team=0)
    screen.send({"kind": "rename", "class": screen.classes[1]["id"], "title": "Owls <b>"})
    screen.type([*PERIODS, "Gus Hare,1"])
    assert screen.teams() == [[["Bo", "Cy", "Gus"]], [MOVED[1]]]
    assert "Owls <b> · Team 1" in text_of(screen.ask("kit")["content"])
    screen.mark(class_column="none")
    assert len(screen.classes) == 1
    assert len(screen.seats()) == 7


def test_a_removal_after_a_shuffle_changes_one_team_and_can_be_put_back(tmp_path):
    screen = Screen(tmp_path, [f"{name}{end}" for name in NAMES for end in "aeiou"][:28], 4)
    screen.send({"kind": "shuffle", "seed": 7})
    before = screen.seats()
    screen.edit("remove", "Bo Volea")
    assert screen.seats() == {name: seat for name, seat in before.items() if name != "Bo Volea"}
    screen.edit("put_back", "Bo Volea")
    assert screen.seats() == before


def test_an_emptied_team_leaves_the_others_their_numbers(tmp_path):
    screen = with_ada_moved(tmp_path)
    assert [team["note"] for team in screen.classes[0]["teams"]] == ["", "4 students: more than 3"]
    screen.edit("remove", "Bo Vole")
    screen.edit("remove", "Cy Wren")
    assert [team["title"] for team in screen.classes[0]["teams"]] == ["Team 2"]
    text = text_of(screen.ask("kit")["content"])
    assert "Team 2 Di Moth Ed Newt Flo Lark Ada Quill" in text
    assert "Bo Vole" not in text


def test_a_removal_is_saved_as_absent_for_the_command_and_for_next_time(tmp_path):
    screen = with_ada_moved(tmp_path)
    screen.send({"kind": "rename", "class": screen.classes[0]["id"], "title": "5B"})
    screen.edit("remove", "Cy Wren")
    name, content = screen.saved()
    assert ("5B", "1", "Cy Wren", None, None, "yes", None) in load_workbook(
        BytesIO(content)
    ).active.values
    (tmp_path / name).write_bytes(content)
    teams = hexaprint_json("kit", "--roster", name, "--dry-run", cwd=tmp_path)["teams"]
    assert [team["members"] for team in teams] == [["Bo Vole"], [*NAMES[3:], "Ada Quill"]]
    later = Screen(tmp_path)
    later.drop((name, content))
    assert later.removed() == ["Cy Wren"]
    later.edit("put_back", "Cy Wren")
    assert (later.teams(), later.reply["notes"]) == ([MOVED], [])


def test_shuffle_and_team_size_work_on_reopened_teams(tmp_path):
    screen = Screen(tmp_path, team_size=4)
    screen.drop(Screen(tmp_path, NAMES, team_size=2).saved())
    assert screen.reply["table"]["team_size"] == 2
    before = screen.teams()
    screen.send({"kind": "shuffle", "seed": 1})
    assert screen.teams() != before
    assert list(map(len, screen.teams()[0])) == [2, 2, 2]
    screen.send({"kind": "resize", "size": 3})
    assert list(map(len, screen.teams()[0])) == [3, 3]


def test_a_deleted_line_takes_the_right_namesake(tmp_path):
    screen = Screen(tmp_path, ["Bo Vole", *NAMES[2:], "Bo Vole"])
    screen.edit("handouts", "Bo Vole", 1, **LARGE)
    screen.type([*NAMES[2:], "Bo Vole"])
    assert screen.teams() == [[["Cy", "Di"], ["Ed", "Flo", "Bo"]]]
    assert screen.wishes() == {"Bo Vole": ("", True)}


def test_a_removal_does_not_pass_to_a_namesake(tmp_path):
    for which in (0, 1):
        screen = Screen(tmp_path, ["Bo Vole", "Bo Vole"])
        screen.edit("remove", "Bo Vole", which)
        screen.type(["Bo Vole"])
        assert screen.teams() == [[["Bo"]]]


def test_removing_everybody_is_a_problem_beside_the_list(tmp_path):
    screen = Screen(tmp_path, ["Ada Quill"])
    screen.edit("remove", "Ada Quill")
    assert list(screen.ask("kit")["problems"]) == ["roster"]


def test_newcomers_fill_the_teams_that_have_room_and_none_is_left_alone(tmp_path):
    screen = with_ada_moved(tmp_path)
    newcomers = [f"New{letter} Hare" for letter in "abcde"]
    screen.type([*NAMES, *newcomers])
    assert list(map(len, screen.teams()[0])) == [3, 4, 2, 2]
    screen.type([*NAMES, *newcomers[:2]])
    assert list(map(len, screen.teams()[0])) == [4, 4]
