"""The Lessons list: starting lessons in it, its order, and opening and closing it."""

import pytest
from playwright.sync_api import expect

from tests.web.robot.player import PHONE, PROJECTOR, SMALL_PROJECTOR, START, middle

pytestmark = pytest.mark.sweep

CLASSES = ["5b", "3a", "6c", "4a", "7b", "2c", "8a", "1b"]


def add_classes(player):
    """Leaves the list open, with a lesson for each class that is named but not played."""
    player.press("Lessons")
    for minute, name in enumerate(CLASSES):
        player.page.clock.set_fixed_time(f"2026-03-02T09:{minute:02}:00Z")
        player.press("New lesson")
        player.page.keyboard.type(name)


def names(player):
    return player.page.locator("#lesson-list input").evaluate_all("all => all.map(x => x.value)")


def test_a_new_lesson_or_lab_is_started_from_the_list_and_keeps_the_old_one(play):
    player = play()
    player.lose_a_game()
    player.press("Lessons", "New data lab", "Close")
    assert player.text("h1") == "Data lab"
    player.press("Lessons", "New lesson", "Close")
    assert (player.text("h1"), player.board, player.log) == ("Play the robot", START, [[]])
    assert player.lessons == ["Game 1 of 30 · Games lost: 1"]


def test_unplayed_lessons_are_listed_newest_first_or_else_by_name(play):
    player = play()
    add_classes(player)
    player.page.reload()
    player.press("Lessons")
    assert names(player) == CLASSES[::-1]
    player.page.evaluate("""Object.entries(localStorage).forEach(([key, text]) => {
      localStorage[key] = text.replace(/"created":\\d+,/, "");  // as earlier pages stored them
    })""")
    player.page.reload()
    player.press("Lessons")
    assert names(player) == sorted(CLASSES)


def test_the_list_reopens_at_its_top(play):
    player = play(size=SMALL_PROJECTOR)
    add_classes(player)
    player.page.get_by_role("button", name="Open").last.click()
    player.press("Lessons")
    assert player.page.eval_on_selector("#saved > div", "list => list.scrollTop") == 0


def test_a_click_outside_closes_the_list_and_a_drag_across_its_edge_does_not(play):
    player = play()
    player.press("Lessons")
    name, outside = player.page.locator(".current input"), (5, 500)
    for ends in ((name, outside), (outside, name)):
        player.drag(*ends)
        assert player.page.is_visible("#saved")
    player.page.mouse.click(*outside)
    expect(player.page.locator("#saved")).to_be_hidden()


@pytest.mark.parametrize("size", [SMALL_PROJECTOR, PROJECTOR, {"width": 1024, "height": 600}])
def test_close_is_below_the_controls_however_long_the_list(play, size):
    player = play(size=size)
    add_classes(player)
    controls = player.page.locator(".controls").bounding_box()
    close = player.page.get_by_role("button", name="Close").bounding_box()
    assert close["y"] > controls["y"] + controls["height"]


def test_a_slow_double_click_on_close_presses_nothing_under_it(play):
    player = play(size=PHONE)
    player.lose_a_game()
    player.press("Lessons", "Close")
    player.page.wait_for_timeout(300)
    player.page.mouse.move(*middle(player.page.locator("#undo")))
    player.page.mouse.down(click_count=2)
    player.page.mouse.up(click_count=2)
    assert player.headline == "1-01 C is crossed off."
