"""What the page says of a robot that graduates, and of one that plays on."""

import pytest

from hexaprint.game.rules import Rules


@pytest.fixture
def graduate(play):
    """It won its first four games, and game 5 is about to start."""
    player = play()
    for _ in range(4):
        assert not player.page.is_visible("#graduate")
        player.win_a_game()
        player.go_on()
    player.press("Keep playing")
    return player


@pytest.mark.sweep
def test_a_graduate_that_never_lost_is_not_said_to_have_learned(play):
    player = play(Rules(streak=1))
    player.win_a_game()
    player.press("Continue")
    assert player.text("#detail") == "It took 1 game. It never lost, so it learned nothing."


@pytest.mark.sweep
def test_a_graduate_that_lost_is_said_to_have_learned_by_it(play):
    player = play(Rules(streak=1))
    player.lose_a_game()
    player.go_on()
    player.win_a_game()
    player.press("Continue")
    assert player.text("#detail") == "It took 2 games, and it learned only by losing."


@pytest.mark.sweep
def test_a_graduate_that_plays_on_is_shown_as_one_and_its_streak_grows(graduate):
    assert graduate.text("#diploma:visible").endswith("Games played in all: 4")
    graduate.win_a_game()
    graduate.page.reload()
    assert graduate.text("#streak") == "Wins in a row: 5"
    assert graduate.text("#graduate:visible") == "Graduate"
    assert graduate.text("#log .graduation th") == "4"
    assert graduate.lessons == ["Game 5 of 30 · Games lost: 0 · Graduated in game 4"]


@pytest.mark.sweep
def test_beating_a_graduate_gets_a_remark_at_either_pace(graduate):
    remark = "Even a graduate can lose!"
    graduate.load_die(3)
    graduate.move(6, 3)
    graduate.press("Roll the die", "Play the move")
    graduate.move(3, 1)
    assert graduate.text("#detail").startswith(f"{remark} The last code in the Log is 1-01 C.")
    graduate.page.get_by_label("Fast").check()
    graduate.page.get_by_role("button", name="Next game").wait_for()
    assert graduate.text("#detail") == f"{remark} 1-01 C is crossed off."
    assert graduate.text("#streak") == "Wins in a row: 0"
    assert graduate.page.is_visible("#graduate")
