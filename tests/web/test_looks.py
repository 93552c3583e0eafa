"""What can be measured of the design: no axe-core violation, and nothing out of its place."""

from itertools import pairwise

import pytest

from hexaprint.game.rules import Rules
from hexaprint.web.words import site_languages
from tests.support.sweep import first_then_sweep
from tests.web.player import PHONE, PROJECTOR

SIZES = pytest.mark.parametrize(
    "size", [PROJECTOR, pytest.param(PHONE, marks=pytest.mark.sweep)], ids=["projector", "phone"]
)

OVERFLOWING = """() => [...document.querySelectorAll(
  'html, header, .now, .progress, .controls, .robot, .card, .button'
)].filter(box => box.scrollWidth > box.clientWidth + 1).map(box => box.className || box.tagName)"""
# Shows every headline and detail in turn, and lists those that do not fit the banner.
TOO_TALL = """() => {
  const say = JSON.parse(data.textContent).phrases[document.documentElement.lang];
  const banner = document.querySelector('.now');
  const fits = () => headline.parentElement.offsetHeight <= banner.clientHeight;
  const blanks = text => text.replace(/{\\w+}/g, '2-07 B');
  next.hidden = false;
  say.longest_count = [say.skip, say.around, say.play_it_flipped].join(' ');
  say.longest_forced = [say.no_roll, say.play_it_flipped].join(' ');
  return [[headline, /far_row|last_pawn|stuck|resigned|found/], [detail, /blame|learned|longest/]]
    .flatMap(([line, names]) => Object.keys(say).filter(name => {
      headline.textContent = detail.textContent = 'A';
      line.textContent = names.test(name) ? blanks(say[name]) : 'A';
      return !fits();
    }));
}"""


@SIZES
def test_the_download_page_passes_axe(visit, site, violations, size):
    assert violations(visit(site / "index.html", size=size)) == []


@SIZES
def test_the_robot_passes_axe_from_start_to_diploma(play, violations, size):
    player = play(Rules(streak=1), size=size)
    player.square(6).click()
    assert violations(player.page) == []
    player.square(3).click()
    player.load_die(3)
    player.press("Roll the die")
    assert violations(player.page) == []
    player.play_game([(3, 1)])
    assert violations(player.page) == []
    player.press("Next game")
    player.load_die(1, 4)
    player.play_game([(6, 3), (7, 4)])
    player.press("Continue")
    assert player.page.is_visible("#diploma")
    assert violations(player.page) == []


@SIZES
def test_nothing_overflows_in_any_language(visit, site, size):
    for name in ("index.html", "play.html"):
        page = visit(site / name, size=size)
        for language in site_languages():
            page.select_option("#language", language)
            page.evaluate("document.fonts.ready")
            assert page.evaluate(OVERFLOWING) == [], (name, language)


@pytest.mark.parametrize(
    ("width", "height"), first_then_sweep([(1280, 720), (1920, 1080), (1366, 650), (1024, 768)])
)
def test_a_projector_shows_everything_without_scrolling(play, width, height):
    player = play(size={"width": width, "height": height})
    player.move(7, 4)
    for language in site_languages():
        player.page.select_option("#language", language)
        assert player.page.evaluate("document.documentElement.scrollHeight") <= height
        for part in ("#board", "#tile", "#die", "#headline", "#log", "#curve", "#sheet"):
            box = player.page.locator(part).bounding_box()
            assert 0 < box["y"] < box["y"] + box["height"] <= height, part
        header = ("h1", ".progress", ".controls", "#language")
        for left, right in pairwise(player.page.locator(part).bounding_box() for part in header):
            assert left["x"] + left["width"] <= right["x"], language
        assert player.page.evaluate(TOO_TALL) == [], language
