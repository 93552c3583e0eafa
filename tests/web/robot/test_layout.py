"""The robot's page fits each screen in each language, and passes axe-core in each state."""

import re

import pytest

from hexaprint.game.rules import Rules
from hexaprint.web.words import site_languages
from tests.support.sweep import first_then_sweep
from tests.web.robot.player import PHONE, PROJECTOR, SIDEWAYS, SMALL_PROJECTOR

# The middle of each number of the scale, and the top of each box of a bar, down to its foot.
LEVELS = """() => {
  const boxes = (selector) => [...document.querySelectorAll(selector)]
    .map(part => part.getBoundingClientRect());
  const cells = boxes('.bar[data-first="1"] i');
  const numbers = boxes("#curve .scale span").map(({y, height}) => y + height / 2);
  return [numbers, [...cells.map(({top}) => top), cells.at(-1).bottom]];
}"""
# Puts the widest game and streak in the header, and lists what wraps or runs into its neighbor.
CROWDED = """() => {
  const one = (selector) => document.querySelector(selector);
  const box = (selector) => one(selector).getBoundingClientRect();
  const say = JSON.parse(one("#data").textContent).phrases[document.documentElement.lang];
  const lines = (selector) => {
    const range = document.createRange();
    range.selectNodeContents(one(selector));
    return range.getClientRects().length;
  };
  one("#game").textContent = say.game.at(-1);
  one("#streak").textContent = say.streak.at(-1);
  const faults = ["#game", "#streak", "h1", ".title a"].filter(part => lines(part) > 1);
  for (const [shown, hidden] of [["#stars", "#graduate"], ["#graduate", "#stars"]]) {
    one(shown).hidden = false;
    one(hidden).hidden = true;
    if (box(shown).top >= box("#game").bottom) faults.push(shown);
  }
  if (one(".progress").scrollWidth > one(".progress").clientWidth) faults.push(".progress");
  const row = document.querySelectorAll(".title, .progress, .switch span, .controls > button");
  [...row, one("#language")].map(part => part.getBoundingClientRect()).reduce((left, right) => {
    if (left.right > right.left + 0.5) faults.push(`overlap at ${right.left}`);
    return right;
  });
  return faults;
}"""
# Shows the longest details that are put together from several sentences.
TOO_TALL = """() => {
  const say = JSON.parse(data.textContent).phrases[document.documentElement.lang];
  const pairs = [
    ["graduate_beaten", "blame"], ["graduate_beaten", "crossed_twins"],
    ["graduate_beaten", "blame_twins"], ["graduate_beaten", "no_blame"], ["how_to_move", "kept"],
  ];
  next.hidden = false;
  return pairs.filter((pair) => {
    detail.textContent = pair.map(name => say[name]).join(" ").replace(/{\\w+}/g, "2-07 B");
    return headline.parentElement.offsetHeight > document.querySelector(".now").clientHeight;
  });
}"""
IS_ON_TOP = """part => {
  const {left, top, right, bottom} = part.getBoundingClientRect();
  const points = [[left + 9, top + 9], [right - 9, bottom - 9]];
  return points.every(point => part.contains(document.elementFromPoint(...point)));
}"""


def languages_of(page):
    for language in site_languages():
        page.select_option("#language", language)
        page.evaluate("document.fonts.ready")
        yield language


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("rules", "scale", "caption"),
    [
        (Rules(), "543210", "Robot wins per 5 games"),
        (Rules(games=2, streak=2, stuck="draws"), "210", "Wins and draws per 2 games"),
    ],
)
def test_the_curve_has_its_scale_and_caption(play, rules, scale, caption):
    player = play(rules, size=SMALL_PROJECTOR)
    assert player.text(".scale:visible").split() == list(scale)
    assert player.text("#curve-caption:visible") == caption
    numbers, edges = player.page.evaluate(LEVELS)
    assert numbers == pytest.approx(edges, abs=2)
    assert player.page.eval_on_selector("#curve", "box => box.scrollWidth === box.clientWidth")


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("rules", "size"),
    first_then_sweep(
        [
            (Rules(), SMALL_PROJECTOR),
            (Rules(), {"width": 1366, "height": 768}),
            (Rules(), {"width": 1024, "height": 768}),
            (Rules(), PROJECTOR),
            (Rules(stuck="draws", streak=6), SMALL_PROJECTOR),
        ]
    ),
)
def test_the_streak_takes_one_line_and_the_banner_holds_its_words(play, rules, size):
    page = play(rules, size=size).page
    for language in languages_of(page):
        assert page.evaluate(CROWDED) == [], language
        assert page.evaluate(TOO_TALL) == [], language


@pytest.mark.sweep
@pytest.mark.parametrize(("width", "height"), [(844, 390), (667, 375), (932, 430), (740, 300)])
def test_a_phone_held_sideways_shows_the_whole_board_and_the_banner(play, width, height):
    player = play(size={"width": width, "height": height})
    player.move(6, 3)
    for language in languages_of(player.page):
        for part in ("#board", "#headline", "#next", "#tile"):
            assert player.page.eval_on_selector(part, IS_ON_TOP), (language, part)
        assert player.page.evaluate("document.documentElement.scrollWidth") == width
    assert player.square(8).bounding_box()["width"] >= 44


@pytest.mark.sweep
def test_the_board_is_the_same_in_a_browser_without_the_newer_units(visit, play_file, tmp_path):
    path, older = play_file(Rules()), tmp_path / "play.html"
    html = path.read_text("utf-8").replace("container-type", "unknown")
    older.write_text(re.sub(r"\b(1|100)(cqw|cqh|svh|dvh)\b", r"\1unknown", html), "utf-8")
    pages = [visit(path), visit(older)]
    for size, language in ((PROJECTOR, "de"), (SIDEWAYS, "fr"), (PHONE, "en")):
        for page in pages:
            page.select_option("#language", language)
            page.set_viewport_size(size)
            page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
        wanted, found = (page.locator("#board").bounding_box() for page in pages)
        assert found == pytest.approx(wanted, abs=1)


@pytest.mark.sweep
def test_a_narrow_phone_has_room_for_every_control(play):
    page = play(size={"width": 320, "height": 640}).page
    too_narrow = "parts => parts.filter(part => part.scrollWidth > part.clientWidth + 1).length"
    for language in languages_of(page):
        parts = page.locator("html, header, .progress, .controls > *")
        assert parts.evaluate_all(too_narrow) == 0, language


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("language", "size"),
    [("en", PROJECTOR), ("fr", SIDEWAYS), ("de", PHONE), ("es", SMALL_PROJECTOR)],
)
def test_twins_dialogs_and_a_graduate_pass_axe(play, violations, language, size):
    player = play(Rules(mirrors="linked", streak=1), f"?language={language}", size=size)
    player.move(7, 4)
    player.page.click("#reset")
    player.win_a_game()
    player.go_on()
    player.go_on()
    player.lose_a_game()
    assert player.page.is_visible("#twin")
    assert violations(player.page) == []
    for opener in ("#tile", "#lessons"):
        player.page.click(opener)
        assert player.page.is_visible("dialog[open]")
        assert violations(player.page) == []
        player.page.keyboard.press("Escape")
