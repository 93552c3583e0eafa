"""Play that was undone is kept when a new step replaces it, unless it is only one turn."""

import pytest

from hexaprint.game.rules import Rules
from hexaprint.web.words import site_languages
from tests.support.sweep import first_then_sweep
from tests.web.robot.player import Player

NOTE = "What you undid is kept under “Lessons”."
NO_EARLY_GRADUATE = Rules(streak=30)


def move_a_pawn(player):
    player.page.locator(".movable").first.click()
    player.page.locator(".target").first.click()


def move_in_fast(player):
    player.page.get_by_label("Fast").check()
    move_a_pawn(player)
    player.page.clock.run_for(5000)


def move_in_another_tab(player):
    move_a_pawn(player.another_tab())
    player.page.wait_for_selector("#next")


def move_after_leaving(player):
    player.press("Reset")
    player.page.reload()
    player.open_lesson("Has steps to redo")
    move_a_pawn(player)


def start(play, **options):
    player = play(NO_EARLY_GRADUATE, **options)
    player.stop_the_clock()
    return player


def restore(player, summary):
    player.press("Lessons")
    if player.page.is_hidden("#deleted-list"):
        player.page.click("#deleted summary")
    player.page.locator(".undone").filter(has_text=summary).get_by_role("button").click()
    player.page.keyboard.press("Enter")  # the focus has moved to Open


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("runs", "stray"),
    first_then_sweep(
        [
            (1, move_a_pawn),
            (1, move_in_fast),
            (1, move_in_another_tab),
            (1, move_after_leaving),
            (1, Player.train),
            (2, Player.go_on),
        ]
    ),
)
def test_ten_undone_games_come_back_after_any_new_step_and_a_reload(play, runs, stray):
    player = start(play)
    for _ in range(runs):
        player.train()
    trained = player.shown
    player.press("Undo")
    stray(player)
    player.page.reload()
    played_on = player.lessons
    (summary,) = player.undone_play
    restore(player, "Before Undo")
    assert len(player.log) == 10 * runs
    assert player.shown == trained
    assert sorted(player.lessons) == sorted([summary, *played_on])
    assert player.undone_play == []


@pytest.mark.sweep
def test_later_undos_and_steps_push_no_copy_out(play):
    player = start(play)
    player.train()
    trained = player.shown
    player.press("Undo")
    for origin, target in ((6, 3), (7, 4), (8, 5)):
        player.move(origin, target)
        player.press("Roll the die", "Undo", "Undo")
    assert len(player.undone_play) == 1
    player.train()
    player.train()
    player.press("Undo")
    player.go_on()
    assert [summary[:7] for summary in player.undone_play] == ["Game 20", "Game 10"]
    restore(player, "Game 10")
    assert player.shown == trained


@pytest.mark.sweep
def test_a_game_that_was_undone_step_by_step_is_kept(play):
    player = play()
    player.lose_a_game()
    lost = player.shown
    player.press(*["Undo"] * 5)
    player.move(7, 4)
    restore(player, "Before Undo")
    assert player.shown == lost


@pytest.mark.sweep
@pytest.mark.parametrize("undos", [1, 2, 3], ids=["the reply", "its roll", "the whole turn"])
def test_one_replaced_turn_is_not_kept(play, undos):
    player = play()
    player.load_die(3, 1)
    player.move(6, 3)
    player.press("Roll the die", "Play the move", *["Undo"] * undos)
    if undos == 3:
        player.move(7, 4)
    else:
        player.go_on()
    assert (player.text("#undone-kept"), player.undone_play) == ("", [])


@pytest.mark.sweep
def test_neither_a_replaced_last_move_nor_redo_makes_a_copy(play):
    player = play()
    player.lose_a_game()
    player.press("Next game", *["Undo"] * 6, *["Redo"] * 6, *["Undo"] * 3)
    player.move(7, 4)
    assert player.undone_play == []


@pytest.mark.sweep
def test_a_note_leads_to_the_copy_until_the_list_is_seen(play, violations):
    player = start(play)
    player.name_lesson("5b")
    player.train()
    player.press("Undo")
    player.move(7, 4)
    player.press("Undo", "Redo")
    player.page.clock.resume()  # axe-core waits for timers
    assert (player.text("#undone-kept"), violations(player.page)) == (NOTE, [])
    player.press("Lessons")
    assert player.page.input_value(".undone input:visible") == "5b"
    assert violations(player.page) == []
    player.press("Restore")
    player.page.click("#deleted-list [data-action=delete]")
    assert player.text("#deleted-list strong") == "Deleted"
    player.press("Close")
    assert player.text("#undone-kept") == ""


@pytest.mark.sweep
def test_the_note_takes_one_line_on_a_projector_and_stays_with_its_lesson(play):
    player = start(play, size={"width": 1024, "height": 768})
    player.train()
    player.press("Undo")
    player.move(7, 4)
    for language in site_languages():
        player.page.select_option("#language", language)
        player.page.evaluate("document.fonts.ready")
        note, name = (player.page.locator(f"#{id}") for id in ("undone-kept", "lesson-name"))
        assert 0 < note.bounding_box()["height"] < name.bounding_box()["height"], language
    player.page.click("#reset")
    assert player.text("#undone-kept") == ""
