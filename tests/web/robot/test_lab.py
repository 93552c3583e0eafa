"""The robot runs the data lab as the lab sheet does."""

import pytest
from playwright.sync_api import expect

from hexaprint.game.rules import Rules
from hexaprint.simulation.bias import TEST_GAMES, TRAINING_GAMES, bias
from tests.web.robot.player import PHONE, PROJECTOR, SIDEWAYS, SMALL_PROJECTOR, START
from tests.web.robot.test_layout import languages_of

LINK = "?lab=1"
# Puts in a long list of new tiles, and lists what spills out of its place.
FITS = """() => {
  document.querySelector("[data-row=new_tiles] td").textContent = "2-10, ".repeat(7);
  const boxes = document.querySelectorAll(
    "html, .now, .progress, .controls, #comparison, #comparison th, #comparison td, #tests"
  );
  const spills = (box) => box.scrollWidth > box.clientWidth + 1
    || (!box.matches("html, .progress, .now") && box.scrollHeight > box.clientHeight + 3);
  const faults = [...boxes].filter(spills).map(box => box.id || box.className || box.textContent);
  const banner = document.querySelector(".now");
  if (headline.parentElement.offsetHeight > banner.clientHeight) faults.push(headline.textContent);
  const [progress, pace] = [".progress", ".switch"].map(
    part => document.querySelector(part).getBoundingClientRect()
  );
  if (pace.top < progress.bottom && pace.left < progress.right - 0.5) faults.push("controls");
  const title = document.querySelector("h1");
  const isOneLine = title.offsetHeight < 1.5 * parseFloat(getComputedStyle(title).fontSize);
  if (innerWidth > innerHeight && !isOneLine) faults.push(title.textContent);
  return faults;
}"""


@pytest.fixture
def lab(play):
    def start(rules=None, **options):
        player = play(rules, LINK, **options)
        player.stop_the_clock()
        return player

    return start


def lose_on_the_right(player):
    """The robot answers with 1-03 A, and the Trainer captures on the far row."""
    player.load_die(1)
    return player.play_game([(8, 5), (5, 1)])


@pytest.mark.sweep
def test_a_robot_trained_on_the_left_is_tested_on_both_sides_and_learns_no_more(lab):
    player = lab()
    assert player.headline == "Where will it win more tests?"
    player.press("Start training")
    player.lose_a_game()
    for number in range(2, TRAINING_GAMES + TEST_GAMES + 1):
        player.press("Start the tests" if number == TRAINING_GAMES + 1 else "Next game")
        assert player.headline == "Open on the left, Trainer!"
        player.load_die(1, 4)
        player.play_game([(6, 3), (7, 4)])
    for number in range(TEST_GAMES + 1, 2 * TEST_GAMES + 1):
        player.press("Next game")
        assert player.text(".progress").split("\n\n") == [f"Test: {number} of 6", "Right opening"]
        assert lose_on_the_right(player)[-1] == "Far row! The Trainer wins."
        assert player.text("#detail") == "This is a test, so make no new X."
    player.press("See the results")
    assert (player.crossed_off, player.curve) == ({"1-01 C"}, [3, 0])
    assert player.comparison["In the tests"] == ["3 out of 3", "0 out of 3"]
    assert "Left opening: 3 out of 3. Right opening: 0 out of 3." in player.text("[role=status]")
    assert player.comparison["Chance after training"] == ["45%", "30%"]
    player.press("Explain")
    assert player.comparison["Tiles new in the tests"] == ["None", "1-03"]
    assert player.page.get_attribute("#sheet .lit", "data-slot") == "tile 1-03"


@pytest.mark.sweep
def test_only_the_planned_opening_can_be_played(lab):
    player = lab()
    player.go_on()
    for square in (7, 4, 8, 5):
        player.square(square).click(force=True)
    player.drag(player.square(8), player.square(5))
    assert player.board == START


@pytest.mark.sweep
@pytest.mark.parametrize(
    "rules", [Rules(), Rules(games=2, streak=1), Rules(stuck="draws")], ids=str
)
def test_the_computer_plays_the_training_and_then_the_tests(lab, rules):
    player = lab(rules)
    assert player.text("#train") == "Train 6 games"
    player.train()
    learned = player.crossed_off
    assert (player.headline, player.text("#train")) == ("Trained for 6 games.", "Test 6 games")
    player.train()
    openings = [codes[0][:4] for codes in player.log if codes]
    assert openings == ["1-01"] * (TRAINING_GAMES + TEST_GAMES) + ["1-03"] * TEST_GAMES
    assert player.crossed_off == learned
    assert player.comparison["Chance before training"] == [f"{bias(rules).blank:.0%}"] * 2
    expect(player.page.locator("#train")).to_be_disabled()


@pytest.mark.sweep
def test_undo_redo_and_a_reload_keep_the_lab(lab):
    player = lab()
    player.train()
    trained = player.shown
    player.train()
    results = player.comparison
    player.press("Undo")
    player.page.reload()
    assert (player.shown, player.comparison) == (trained, {})
    player.press("Redo")
    player.page.reload()
    assert player.comparison == results
    player.press("Undo")
    player.go_on()
    (copy,) = player.undone_play
    assert copy.startswith(f"Data lab · Left opening: {results['In the tests'][0]}")
    player.press("Reset")
    assert (player.text("#lesson-name"), player.crossed_off) == ("New data lab", set())


@pytest.mark.sweep
def test_the_link_keeps_every_lesson_and_acts_once(play):
    player = play()
    address = player.page.url
    player.lose_a_game()
    player.page.goto(address + LINK)
    player.go_on()
    player.move(6, 3)
    player.page.goto(address + LINK)
    assert player.lessons == ["Data lab · Training: 1 of 6", "Game 1 of 30 · Games lost: 1"]
    assert player.headline == "Tile 1-01 matches the board."
    player.open_lesson("Games lost: 1")
    player.page.reload()
    assert (player.text("h1"), player.crossed_off) == ("Play the robot", {"1-01 C"})


@pytest.mark.sweep
@pytest.mark.parametrize("rules", [Rules(mirrors="linked"), Rules(first="robot")], ids=str)
def test_rules_with_no_lab_on_paper_have_none_on_screen(lab, rules):
    player = lab(rules)
    assert player.text("#no-lab:visible").startswith("These rules have no data lab")
    assert player.page.locator("#to-lab, #new-lab").count() == 0


@pytest.mark.sweep
def test_a_lab_is_started_and_played_by_keyboard(play):
    player = play()
    player.load_die(3)
    for key in [*["Tab"] * 3, *["Enter"] * 3, "ArrowUp", *["Enter"] * 3]:
        player.page.keyboard.press(key)
    assert (player.text("h1"), player.log) == ("Data lab", [["1-01 C"]])


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("rules", "size"),
    [
        *[(Rules(), size) for size in (SMALL_PROJECTOR, PROJECTOR, PHONE, SIDEWAYS)],
        (Rules(stuck="draws"), SMALL_PROJECTOR),
    ],
)
def test_each_stage_fits_in_each_language_and_passes_axe(play, violations, rules, size):
    player = play(rules, LINK, size=size)
    page = player.page

    def run():
        page.click("#train")
        page.wait_for_selector("#next:visible")

    for advance in (player.go_on, run, player.go_on, run, player.go_on, player.go_on):
        for language in languages_of(page):
            assert page.evaluate(FITS) == [], language
        assert violations(page) == []
        advance()
