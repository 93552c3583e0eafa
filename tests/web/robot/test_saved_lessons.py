"""No lesson is lost: to a reload, a reset, another tab or a newer page."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from hexaprint.game.rules import Rules, fingerprint
from tests.web.robot.player import START, Player

STORAGE_KEY = f"hexaprint:{fingerprint(Rules())}"
RELEASED_LESSON = [
    "hexaprint:183C85",
    '{"actions":[[0],[3],[null],[0],[null],[null],[0],[5],[null]],"fast":false}',
]
# What earlier pages stored, and what they showed. Never regenerate these.
RELEASED = Path(__file__).parents[1] / "released"
RECORDED = {path.stem: json.loads(path.read_text("utf-8")) for path in RELEASED.glob("*.json")}
# Version 1.0's format has one key, and later formats have a library of them.
SINGLE_KEYS = sorted(name for name in RECORDED if "stored" in RECORDED[name])
LIBRARIES = sorted(RECORDED.keys() - SINGLE_KEYS)
ONE_LOSS = "Game 1 of 30 · Games lost: 1"
ONE_MOVE = "Game 1 of 30 · Games lost: 0"
ASLEEP = """for (const type of ["storage", "visibilitychange"]) {
  addEventListener(type, (event) => event.stopImmediatePropagation(), true);
}"""
FORBIDDEN = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('no'); }})"
FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }"


def reopen_with(player, entry):
    player.page.evaluate("entry => localStorage.setItem(...entry)", entry)
    player.page.reload()


@pytest.mark.sweep
def test_a_reload_and_a_change_of_language_keep_the_lesson(play):
    player = play()
    player.lose_a_game()
    player.page.select_option("#language", "de")
    player.page.reload()
    assert (player.headline, player.crossed_off) == ("1-01 C ist gestrichen.", {"1-01 C"})
    assert player.page.get_attribute("html", "lang") == "de"


@pytest.mark.sweep
def test_each_set_of_rules_has_its_own_robot(visit, play_file, tmp_path):
    path = tmp_path / "play.html"

    def publish(rules):
        path.write_bytes(play_file(rules).read_bytes())

    publish(Rules())
    player = Player(visit(path))
    player.lose_a_game()
    for rules, log in ((Rules(streak=30), [[]]), (Rules(), [["1-01 C"]])):
        publish(rules)
        player.page.reload()
        assert player.log == log


@pytest.mark.sweep
def test_two_resets_lose_neither_lesson(play):
    player = play()
    player.lose_a_game()
    player.press("Reset")
    assert player.text("#detail").endswith("Your last lesson is kept under “Lessons”.")
    player.move(7, 4)
    player.press("Reset")
    player.page.reload()
    assert (player.board, player.lessons) == (START, [ONE_MOVE, ONE_LOSS])
    player.open_lesson(ONE_LOSS)
    player.page.reload()
    assert (player.log, player.crossed_off) == ([["1-01 C"]], {"1-01 C"})
    player.open_lesson(ONE_MOVE)
    assert (player.board, player.crossed_off) == ("RRR.T.T.T", set())
    assert player.lessons == [ONE_MOVE, ONE_LOSS]


@pytest.mark.sweep
def test_undo_stays_in_a_reopened_lesson_and_can_be_redone_after_leaving_it(play):
    player = play()
    player.lose_a_game()
    player.press("Reset")
    expect(player.page.locator("#undo")).to_be_disabled()
    player.move(7, 4)
    player.open_lesson(ONE_LOSS)
    player.press(*["Undo"] * 5)
    expect(player.page.locator("#undo")).to_be_disabled()
    player.press("Lessons", "Open")
    assert player.board == "RRR.T.T.T"
    player.page.reload()
    player.open_lesson("Has steps to redo")
    assert player.board == START
    player.press(*["Redo"] * 5)
    assert (player.crossed_off, player.lessons) == ({"1-01 C"}, [ONE_MOVE, ONE_LOSS])


@pytest.mark.sweep
def test_fast_plays_on_neither_in_an_opened_lesson_nor_over_what_was_undone(play):
    player = play(Rules(first="robot"))
    player.stop_the_clock()
    player.page.get_by_label("Fast").check()
    player.page.clock.run_for(5000)
    opening = player.log
    player.press("Undo")
    for pace in ("Step by step", "Fast"):
        player.page.get_by_label(pace).check()
    player.page.clock.run_for(5000)
    assert player.board == START
    player.press("Redo")
    assert player.log == opening
    player.page.locator(".movable").first.click()
    player.page.locator(".target").first.click()
    waiting = player.headline
    player.press("Reset")
    for arrive in (lambda: player.open_lesson(ONE_MOVE), player.page.reload):
        arrive()
        player.page.clock.run_for(5000)
        assert (player.headline, player.page.is_visible("#next")) == (waiting, True)


@pytest.mark.sweep
def test_a_lesson_keeps_its_name_and_its_start(play):
    name = "<b>Period 3</b> & co"
    player = play(timezone_id="UTC")
    player.page.clock.set_fixed_time("2026-03-02T09:05:00Z")
    player.name_lesson(name)
    player.press("Reset")
    assert player.text("#lesson-name") == "New lesson"
    player.press("Lessons", "Open")
    player.move(7, 4)
    player.page.clock.set_fixed_time("2026-03-09T14:00:00Z")
    player.press("Undo")
    player.lose_a_game()
    player.page.reload()
    assert player.text("#lesson-name") == name
    assert player.text("#lesson-start").startswith("Mon, Mar 2, 2026, 9:05")


@pytest.mark.sweep
def test_a_deleted_lesson_is_restored_at_once_or_later(play, violations):
    player = play()
    player.press("Lessons", "Delete", "Close")
    player.lose_a_game()
    player.name_lesson("5b")
    player.press("Lessons", "Delete")
    assert violations(player.page) == []
    player.press("Restore", "Delete", "Close")
    player.page.reload()
    assert (player.log, player.lessons) == ([[]], [])
    player.press("Lessons")
    player.page.get_by_text("Deleted lessons").click()
    player.press("Restore", "Open")
    assert (player.text("#lesson-name"), player.crossed_off) == ("5b", {"1-01 C"})


@pytest.mark.sweep
def test_a_lesson_is_opened_by_keyboard(play):
    player = play()
    player.lose_a_game()
    player.press("Reset")
    for key in ("Tab", "Enter", *["Tab"] * 5, "5", "Enter", "Tab", "Enter"):
        player.page.keyboard.press(key)
    assert (player.text("#lesson-name"), player.headline) == ("5", "1-01 C is crossed off.")
    expect(player.page.locator("#lessons")).to_be_focused()


@pytest.mark.sweep
def test_an_older_tab_follows_the_newer_and_plays_on_from_there(play):
    older = play()
    newer = older.another_tab()
    newer.lose_a_game()
    newer.press("Next game")
    expect(older.page.locator("#game")).to_have_text("Game 2 of 30")
    older.move(7, 4)
    expect(newer.page.locator("#headline")).to_have_text("Tile 1-02 matches the board.")
    newer.page.reload()
    assert (newer.log, newer.crossed_off) == ([["1-01 C"], []], {"1-01 C"})


@pytest.mark.sweep
def test_an_older_tab_follows_a_reset_and_the_play_after_it(play):
    older = play()
    older.lose_a_game()
    newer = older.another_tab()
    newer.press("Reset")
    expect(older.page.locator("#headline")).to_have_text("Your move, Trainer!")
    newer.move(7, 4)
    expect(older.page.locator("#headline")).to_have_text("Tile 1-02 matches the board.")
    assert older.lessons == [ONE_MOVE, ONE_LOSS]


@pytest.mark.sweep
@pytest.mark.parametrize("control", ['[data-square="3"]', "#train", "[value=fast]"])
def test_a_tab_that_slept_catches_up_and_overwrites_nothing(play, control):
    older = play(before=ASLEEP)
    newer = older.another_tab()
    newer.lose_a_game()
    older.page.wait_for_function(
        "stored => JSON.stringify(Object.values(localStorage).sort()) === stored",
        arg=newer.page.evaluate("JSON.stringify(Object.values(localStorage).sort())"),
    )
    assert older.board == START
    older.page.click(control, force=True)
    newer.page.reload()
    for player in (older, newer):
        assert (player.log, player.crossed_off) == ([["1-01 C"]], {"1-01 C"})


@pytest.mark.sweep
def test_only_the_tab_in_use_takes_fast_steps(play):
    older = play()
    newer = older.another_tab()
    newer.stop_the_clock()
    newer.page.get_by_label("Fast").check()
    newer.move(6, 3)
    expect(older.page.locator("#next")).to_have_text("Roll the die")
    newer.page.close()
    older.page.clock.run_for(5000)
    assert older.headline == "Tile 1-01 matches the board."


def test_a_lesson_saved_by_the_first_release_opens_the_same(play):
    player = play()
    player.page.evaluate("entry => localStorage.setItem(...entry)", RELEASED_LESSON)
    player.page.reload()
    assert player.log == [["1-01 C"], ["1-01 A"]]
    assert (player.board, player.crossed_off) == ("R.RR...TT", {"1-01 C"})


@pytest.mark.sweep
@pytest.mark.parametrize("sample", SINGLE_KEYS)
def test_lessons_saved_under_one_key_open_whole(play, sample):
    recorded = RECORDED[sample]
    player = play(Rules(**recorded["rules"]))
    reopen_with(player, recorded["stored"])
    player.page.reload()
    assert player.shown == recorded["shown"]
    assert player.page.get_by_label("Fast").is_checked() == recorded["fast"]
    assert len(player.lessons) == 2
    player.press("Lessons", "Open")
    assert player.shown == recorded["shown_before_reset"]
    player.page.reload()
    assert len(player.lessons) == 2


@pytest.mark.sweep
@pytest.mark.parametrize("sample", LIBRARIES)
def test_a_saved_library_opens_whole(play, sample):
    recorded = RECORDED[sample]
    player = play(Rules(**recorded["rules"]), timezone_id="UTC")
    page = player.page
    player.stop_the_clock()
    page.evaluate("storage => Object.assign(localStorage, storage)", recorded["storage"])
    page.reload()
    page.clock.run_for(5000)
    assert player.shown == recorded["shown"]
    assert page.get_by_label("Fast").is_checked() == recorded["fast"]
    assert len(player.lessons) == sum(not lesson.get("deleted") for lesson in recorded["lessons"])
    for lesson in recorded["lessons"]:
        player.press("Reset", "Lessons")
        item = page.locator("#saved li").filter(has_text=lesson["time"])
        assert item.locator("input").input_value() == lesson.get("name", "")
        if lesson.get("deleted"):
            assert item.locator("strong").text_content() == lesson.get("mark", "Deleted")
            page.get_by_text("Deleted lessons").click()
            item.get_by_role("button", name="Restore").click()
        item.get_by_role("button", name="Open").click()
        assert player.shown == lesson["shown"]
        assert player.comparison == lesson.get("comparison", {})
        if "redone" in lesson:
            player.press("Redo")
            assert player.shown == lesson["redone"]
        player.press("Undo")
        assert lesson["time"] in player.text(".open-lesson")


@pytest.mark.sweep
def test_a_lesson_that_was_reset_in_the_first_release_is_listed(play):
    player = play()
    reopen_with(player, [STORAGE_KEY, RELEASED_LESSON[1].replace("]],", '],["reset"]],')])
    assert player.log == [[]]
    player.open_lesson("An earlier lesson")
    assert player.log == [["1-01 C"], ["1-01 A"]]
    player.press("Undo")
    assert player.text("#lesson-name") == "An earlier lesson"


@pytest.mark.sweep
def test_an_old_lesson_beside_a_library_is_added_and_overwrites_nothing(play):
    player = play()
    reopen_with(player, RELEASED_LESSON)
    player.move(7, 3)
    before = player.shown
    reopen_with(player, [STORAGE_KEY, '{"actions":[[1]],"fast":false}'])
    assert player.shown == before
    player.open_lesson(ONE_MOVE)
    assert player.board == "RRR.T.T.T"


@pytest.mark.sweep
def test_corrupt_storage_starts_a_new_lesson(play):
    player = play()
    lessons = [7, [7], [[99]], [[0, 7]]]
    for stored in ["{", *(json.dumps({"actions": actions}) for actions in lessons)]:
        reopen_with(player, [STORAGE_KEY, stored])
        assert (player.board, player.headline) == (START, "Your move, Trainer!")


@pytest.mark.sweep
@pytest.mark.parametrize("damage", ["{", '{"lesson": 7, "trail": [null, 7], "fast": []}'])
def test_a_damaged_note_of_the_open_lesson_loses_no_lesson(play, damage):
    player = play()
    player.lose_a_game()
    reopen_with(player, [f"{STORAGE_KEY}:open", damage])
    player.move(7, 4)
    assert player.lessons == [ONE_MOVE, ONE_LOSS]


@pytest.mark.sweep
def test_a_damaged_label_or_redo_loses_no_play(play):
    player = play()
    reopen_with(player, [f"{STORAGE_KEY}:lesson:1", '{"actions":[[1]],"undone":[[99]]}'])
    reopen_with(player, [f"{STORAGE_KEY}:label:1", '{"name":7,"started":1e99,"deleted":"no"}'])
    assert player.lessons == [ONE_MOVE]


@pytest.mark.sweep
def test_a_lesson_that_cannot_be_read_is_not_written_over(play):
    player = play()
    entry = [f"{STORAGE_KEY}:lesson:1", '{"actions":[[99]]}']
    reopen_with(player, entry)
    reopen_with(player, [f"{STORAGE_KEY}:open", '{"lesson":"1"}'])
    player.move(7, 4)
    assert player.lessons == [ONE_MOVE]
    assert player.page.evaluate("key => localStorage.getItem(key)", entry[0]) == entry[1]


@pytest.mark.sweep
@pytest.mark.parametrize("refusal", [FORBIDDEN, FULL], ids=["forbidden", "full"])
def test_without_storage_the_page_says_so_and_keeps_lessons_while_open(play, refusal):
    player = play(before=refusal)
    player.lose_a_game()
    assert player.text("#unsaved:visible").startswith("This browser is not saving the lesson.")
    player.press("Reset")
    player.open_lesson(ONE_LOSS)
    assert player.crossed_off == {"1-01 C"}
