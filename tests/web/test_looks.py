"""What can be measured of the design: no axe-core violation, and nothing out of its place."""

from itertools import pairwise

import pytest

from hexaprint.game.rules import Rules
from hexaprint.settings.printing import Printing
from hexaprint.web.download_page.downloads import Downloads
from hexaprint.web.download_page.page import index_page
from hexaprint.web.words import site_languages, words_for
from tests.web.download_page.reader import unfolded
from tests.web.robot.player import PHONE, PROJECTOR

SIZES = pytest.mark.parametrize("size", [PROJECTOR, PHONE], ids=["projector", "phone"])

OVERFLOWING = """() => [...document.querySelectorAll(
  'html, header, .now, .progress, .controls, .robot, .card, .lesson, .button'
)].filter(box => box.scrollWidth > box.clientWidth + 1).map(box => box.className || box.tagName)"""
# Words that run out of their box, or are broken in two to stay inside it.
CUT_WORDS = """() => {
  const walker = document.createTreeWalker(document.getElementById('page'), NodeFilter.SHOW_TEXT);
  const cut = [];
  for (let text; (text = walker.nextNode()); ) {
    if (text.parentElement.closest('svg, select, .unseen, [hidden]')) continue;
    const box = text.parentElement.closest('.card, .maker, li, body').getBoundingClientRect();
    for (const word of text.data.matchAll(/\\p{L}+/gu)) {
      const range = new Range();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const parts = [...range.getClientRects()].filter(part => part.width);
      if (parts.length > 1 || parts.some(part => part.right > box.right)) cut.push(word[0]);
    }
  }
  return cut;
}"""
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


@pytest.fixture(scope="module")
def page_with_maker(site, tmp_path_factory):
    """The download page of a site that has the maker, and not one PDF."""
    folder = tmp_path_factory.mktemp("maker")
    (folder / "fonts").symlink_to(site / "fonts")
    translations = words_for(Rules(), Printing())
    page = index_page(translations, Downloads(Rules()), Printing(), has_maker=True)
    (folder / "index.html").write_bytes(page)
    return folder / "index.html"


@pytest.mark.sweep
@SIZES
def test_the_download_page_passes_axe(visit, site_url, page_with_maker, violations, size):
    assert violations(unfolded(visit(site_url + "index.html", size=size))) == []
    assert violations(visit(site_url + "index.html", "?language=ar", size=size)) == []
    assert violations(visit(page_with_maker, size=size)) == []


@pytest.mark.sweep
def test_the_links_to_the_maker_keep_the_choices(visit, page_with_maker):
    page = visit(page_with_maker, "?language=de&paper=a4&ink=black")
    links = page.locator(".hero a[href^=make], .maker a").all()
    wanted = "make.html?language=de&paper=a4&size=regular&ink=black&from=index"
    assert [link.get_attribute("href") for link in links] == [wanted, wanted]


@pytest.mark.sweep
@pytest.mark.parametrize("width", [360, 320, 700, 1024, 1060, 1366])
def test_no_word_of_the_download_page_is_cut(visit, site_url, page_with_maker, width):
    for source in (site_url + "index.html", page_with_maker):
        page = visit(source, "?size=large&ink=black", size={"width": width, "height": 800})
        for language in site_languages():
            page.select_option("#language", language)
            unfolded(page).evaluate("document.fonts.ready")
            assert page.evaluate(CUT_WORDS) == [], language
            assert page.evaluate(OVERFLOWING) == [], language


@pytest.mark.sweep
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


@pytest.mark.sweep
@SIZES
def test_nothing_overflows_in_any_language(visit, site, size):
    for name in ("index.html", "play.html"):
        page = visit(site / name, size=size)
        for language in site_languages():
            page.select_option("#language", language)
            page.evaluate("document.fonts.ready")
            assert page.evaluate(OVERFLOWING) == [], (name, language)


@pytest.mark.sweep
@pytest.mark.parametrize(("width", "height"), [(1280, 720), (1920, 1080), (1366, 650), (1024, 768)])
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
