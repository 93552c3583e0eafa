"""A pawn can be dragged to its square."""

import pytest

from tests.web.robot.player import PHONE, START, middle

pytestmark = pytest.mark.sweep


def test_a_pawn_follows_the_mouse_and_moves_where_it_is_dropped(play):
    player = play()
    mouse, pawn = player.page.mouse, player.square(6).locator("svg")
    mouse.move(*middle(pawn))
    mouse.down()
    mouse.move(*middle(player.square(3)), steps=4)
    assert middle(pawn) == pytest.approx(middle(player.square(3)), abs=2)
    assert player.page.get_attribute(".target", "data-square") == "3"
    mouse.up()
    assert (player.board, player.headline) == ("RRRT...TT", "Tile 1-01 matches the board.")


def test_a_pawn_dropped_where_it_may_not_go_returns_to_its_square(play):
    player = play()
    for place in (player.square(4), player.square(0), (5, 5)):
        player.drag(player.square(6), place)
        assert player.board == START
        home = pytest.approx(middle(player.square(6)), abs=2)
        assert middle(player.square(6).locator("svg")) == home
    player.drag(player.square(0), player.square(3))
    assert player.board == START


def test_a_shaky_click_still_picks_the_pawn(play):
    player = play()
    x, y = middle(player.square(7))
    player.drag((x, y), (x + 12, y - 12))
    assert player.square(7).get_attribute("aria-pressed") == "true"


def test_a_finger_drags_a_pawn_and_not_the_page(play):
    player = play(size=PHONE, has_touch=True, is_mobile=True)
    screen = player.page.context.new_cdp_session(player.page)
    (x, start), (_, end) = middle(player.square(8)), middle(player.square(5))
    for kind, y in (("touchStart", start), ("touchMove", (start + end) / 2), ("touchMove", end)):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert (player.board, player.page.evaluate("scrollY")) == ("RRR..TTT.", 0)
