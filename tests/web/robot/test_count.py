"""The die is taught as on paper: by counting along the empty boxes."""

import pytest

from hexaprint.game.rules import Rules

# The boxes of the enlarged tile that share their row with another.
CROWDED_ROWS = """() => {
  const {game, mat} = JSON.parse(data.textContent);
  return game.tiles.filter(({code}, number) => {
    tile.innerHTML = mat.closeUps[code] ?? mat.tiles[number];
    const boxes = [...tile.querySelectorAll('[data-slot^="cross "]')];
    return new Set(boxes.map(box => box.getBoundingClientRect().y)).size < boxes.length;
  }).map(({code}) => code);
}"""


def cross_off_c(player):
    player.lose_a_game()
    player.press("Next game")


@pytest.mark.sweep
@pytest.mark.parametrize("mirrors", ["separate", "linked", "folded"])
def test_the_count_skips_a_crossed_letter_and_goes_around(play, mirrors):
    player = play(Rules(mirrors=mirrors))
    cross_off_c(player)
    player.load_die(5)
    player.move(6, 3)
    assert (player.text("#detail"), player.count) == (
        "Roll, and count along its 2 empty boxes.",
        "",
    )
    player.press("Roll the die")
    assert player.count == "A B A B (A)"
    assert player.headline == "A roll of 5 stops at A."
    assert player.text("#detail") == "Skip C. Go around again. Play arrow A and write 1-01 A."
    assert player.text("[role=status] #aside") == "The count: 1 A, 2 B, 3 A, 4 B, 5 A."
    assert player.page.get_attribute('#tile [data-slot^="pick "].on', "data-slot") == "pick A"


@pytest.mark.sweep
def test_a_short_count_neither_skips_nor_goes_around(play):
    player = play()
    cross_off_c(player)
    player.load_die(2)
    player.move(6, 3)
    player.press("Roll the die")
    assert (player.count, player.text("#detail")) == ("A (B)", "Play arrow B and write 1-01 B.")


@pytest.mark.sweep
def test_a_roll_to_be_repeated_is_announced_and_not_counted(play):
    player = play()
    player.load_die(6)
    player.move(7, 4)
    assert player.text("#detail").endswith("4 empty boxes. Roll again on 5 or 6.")
    player.press("Roll the die")
    assert (player.count, player.text("#die-hint")) == ("", "A roll of 6: roll again!")


@pytest.mark.sweep
def test_one_live_letter_needs_no_roll(play):
    player = play()
    player.load_die(1)
    player.move(6, 3)
    player.press("Roll the die", "Play the move")
    player.move(7, 3)
    assert player.text("#detail").startswith("One empty box: no roll. Play arrow A")
    assert (player.count, player.text("#next")) == ("", "Play the move")
    assert not player.page.is_visible("#die")


@pytest.mark.sweep
def test_the_longest_count_stays_in_view(play):
    player = play(Rules(die=20))
    player.load_die(3, sides=20)
    player.play_game([(6, 3), (3, 1)])
    player.press("Next game")
    player.load_die(20, sides=20)
    player.move(6, 3)
    player.press("Roll the die")
    assert player.count == "A B " * 9 + "A (B)"
    frame, ring = (player.page.locator(part).bounding_box() for part in ("#tile", "#tile circle"))
    assert ring["x"] + ring["width"] <= frame["x"] + frame["width"]


@pytest.mark.sweep
def test_a_tile_with_many_moves_is_enlarged_with_its_boxes_in_one_column(play):
    page = play(Rules(columns=4)).page
    page.click('[data-square="4"]', force=True)
    assert page.evaluate("Object.keys(JSON.parse(data.textContent).mat.closeUps)")
    assert page.evaluate(CROWDED_ROWS) == []
