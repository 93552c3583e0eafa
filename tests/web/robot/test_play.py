import pytest
from playwright.sync_api import expect

from hexaprint.game.rules import Rules
from tests.web.robot.player import PHONE, START


def test_a_game_step_by_step(play):
    player = play()
    player.load_die(3)
    player.move(6, 3)
    assert player.headline == "Tile 1-01 matches the board."
    assert player.page.get_attribute("#sheet .lit", "data-slot") == "tile 1-01"
    assert player.page.get_attribute("#tile", "aria-label").startswith("Tile 1-01.")
    player.press("Roll the die")
    assert player.headline == "A roll of 3 stops at C."
    player.press("Play the move")
    assert (player.board, player.log) == ("RR.T.R.TT", [["1-01 C"]])
    player.move(3, 1)
    assert player.headline == "Far row! The Trainer wins."
    assert player.crossed_off == set()
    player.press("Cross it off")
    assert player.crossed_off == {"1-01 C"}
    player.press("Next game")
    assert (player.board, player.text("#game")) == (START, "Game 2 of 30")


@pytest.mark.sweep
def test_an_unfair_face_is_rolled_again(play):
    player = play()
    player.load_die(5, 4)
    player.move(7, 4)
    player.press("Roll the die")
    assert player.headline == "A roll of 5: roll again!"
    player.press("Roll the die")
    assert player.headline == "A roll of 4 stops at D."


@pytest.mark.sweep
def test_a_folded_tile_is_played_in_the_mirror(play):
    player = play(Rules(mirrors="folded"))
    player.load_die(1)
    player.move(8, 5)
    assert player.headline == "Tile 1-01 matches in the mirror."
    player.press("Roll the die", "Play the move")
    assert player.board == "R.R..RTT."


@pytest.mark.sweep
def test_an_illegal_move_does_nothing(play):
    player = play()
    for square in (0, 6, 4, 6, 0):
        player.square(square).click(force=True)
    assert player.board == START


def test_a_game_by_keyboard_alone(play):
    player = play()
    player.load_die(3)
    keys = "Tab Tab ArrowRight Enter Escape ArrowLeft ArrowLeft Enter ArrowUp Space Enter Enter"
    for key in f"{keys} Enter ArrowUp ArrowRight Enter Enter".split():
        player.page.keyboard.press(key)
    assert player.headline == "1-01 C is crossed off."


@pytest.mark.sweep
def test_a_tap_on_a_square_that_one_pawn_can_reach(play):
    player = play(size=PHONE, has_touch=True)
    player.square(4).tap(force=True)
    assert player.board == "RRR.T.T.T"


@pytest.mark.sweep
def test_fast_pace_plays_the_robots_turn_and_undoes_it_whole(play):
    player = play()
    player.load_die(3)
    player.page.get_by_label("Fast").check()
    player.move(6, 3)
    expect(player.page.locator("#detail")).to_contain_text("The robot played 1-01 C")
    player.press("Undo")
    assert (player.board, player.log) == (START, [[]])


@pytest.mark.sweep
def test_training_plays_ten_games_and_is_one_undo(play):
    player = play(Rules(streak=30))
    player.press("Train 10 games")
    expect(player.page.locator("#headline")).to_have_text("Trained for 10 games.", timeout=20_000)
    assert len(player.log) == 10
    assert len(player.crossed_off) == 10 - sum(player.curve)
    player.press("Undo")
    assert (player.log, player.crossed_off) == ([[]], set())


@pytest.mark.sweep
def test_training_stops_at_the_game_limit(play):
    player = play(Rules(games=2, streak=2))
    player.press("Train 2 games")
    player.press("Start over")
    assert player.log == [[]]


@pytest.mark.sweep
def test_undo_rubs_out_a_cross_and_redo_puts_it_back(play):
    player = play()
    player.lose_a_game()
    player.press("Undo")
    assert (player.headline, player.crossed_off) == ("Far row! The Trainer wins.", set())
    player.press("Redo")
    assert player.crossed_off == {"1-01 C"}
    player.press("Undo", "Undo")
    player.move(7, 4)
    expect(player.page.locator("#redo")).to_be_disabled()


@pytest.mark.sweep
def test_the_log_is_filled_in_as_on_paper(play):
    player = play()
    player.lose_a_game()
    assert (player.text("#log .blamed"), player.text("#log .circled")) == ("1-01 C", "T")
    assert player.page.is_visible("#log .check")
    player.press("Undo")
    assert not player.page.is_visible("#log .check")


@pytest.mark.sweep
@pytest.mark.parametrize(("preference", "moves"), [("reduce", False), ("no-preference", True)])
def test_motion_follows_the_readers_preference(play, preference, moves):
    page = play(reduced_motion=preference).page
    script = "square => { square.click(); return document.getAnimations().length > 0; }"
    assert page.eval_on_selector('[data-square="3"]', script) == moves


@pytest.mark.sweep
def test_the_fonts_are_inside_the_file(play):
    loaded = "document.fonts.ready.then(fonts => [...fonts].map(font => font.status))"
    assert play().page.evaluate(loaded) == ["loaded", "loaded"]


@pytest.mark.sweep
@pytest.mark.parametrize("language", ["en", "de"])
def test_a_link_leads_back_to_the_download_page(visit, play_file, tmp_path, language):
    (tmp_path / "index.html").write_text("<title>Downloads</title>")
    (tmp_path / "play.html").write_bytes(play_file(Rules()).read_bytes())
    page = visit(tmp_path / "play.html", f"?language={language}&from=index")
    page.keyboard.press("Tab")
    expect(page.locator("a[data-keeps-choices]")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page).to_have_title("Downloads")
