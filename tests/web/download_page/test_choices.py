"""The controls, the cards, the links and the address always tell the same story."""

from urllib.parse import parse_qsl, urlsplit

import pytest

from hexaprint.settings.printing import Printing
from tests.support.languages import NOT_SHIPPED

pytestmark = pytest.mark.sweep

NAMES = ("language", "paper", "size", "ink")
DEFAULTS = ("en", "letter", "regular", "color")
SHOWN = """() => ({
  controls: [...document.querySelectorAll('#language, input:checked')].map(it => it.value),
  language: document.documentElement.lang,
  mats: [...document.querySelectorAll(':not([hidden]) > ul > [data-document=mat] [download]')]
    .map(link => link.getAttribute('href')),
  urls: [location, ...document.querySelectorAll('a[data-keeps-choices]')].map(it => it.href),
})"""


def query_of(url):
    return dict(parse_qsl(urlsplit(url).query))


def assert_shows(page, language, paper, size="regular", ink="color"):
    page.wait_for_selector(".has-script .printing:visible")
    shown = page.evaluate(SHOWN)
    wanted = [language, paper, size, ink]
    assert shown["controls"] == wanted
    assert shown["language"] == language
    suffix = Printing(paper, language, size == "large", ink).suffix
    assert set(shown["mats"]) == {f"pdf/brain-mat{suffix}.pdf"}
    for url in shown["urls"]:
        told = query_of(url)
        assert [told.get(name, value) for name, value in zip(NAMES, wanted, strict=True)] == wanted


def visit_the_robot(page, language):
    page.click(".hero a[href^='play.html']")
    page.wait_for_selector(f"html[lang={language}] #board")


@pytest.fixture(params=["disk", "host"])
def index(request, site, site_url):
    return site / "index.html" if request.param == "disk" else site_url + "index.html"


def test_back_forward_and_reload_lose_no_choice(visit, index):
    page = visit(index)
    page.select_option("#language", "fr")
    page.get_by_role("link", name="Choisir une séance").click()
    page.check("[value=a4]")
    page.check("[value=black]")
    wanted = {"language": "fr", "paper": "a4", "size": "regular", "ink": "black"}
    for move in (page.go_back, page.go_forward, page.reload, page.go_back):
        move()
        assert_shows(page, **wanted)
        assert query_of(page.evaluate("location.href")) == wanted
    visit_the_robot(page, "fr")
    page.go_back()
    assert_shows(page, **wanted)


def test_a_jump_back_over_the_choice_restores_no_old_control(visit, index):
    page = visit(index)
    page.check("[value=large]")
    page.click(".hero [href='#downloads']")
    page.check("[value=a4]")
    visit_the_robot(page, "en")
    with page.expect_navigation():
        page.evaluate("setTimeout(() => history.go(-2), 100)")  # once this call has returned
    assert_shows(page, "en", "letter", "large")


def test_a_page_that_the_browser_kept_alive_agrees_too(caching_browser, site_url):
    page = caching_browser.new_page(locale="en-US")
    page.goto(site_url + "index.html")
    page.select_option("#language", "fr")
    page.click(".hero [href='#downloads']")
    page.check("[value=a4]")
    page.evaluate("window.isSamePage = true")
    visit_the_robot(page, "fr")
    with page.expect_navigation(wait_until="commit"):
        page.evaluate("history.back()")
    assert page.evaluate("window.isSamePage")
    with page.expect_navigation(wait_until="commit"):
        page.evaluate("history.back()")
    assert query_of(page.evaluate("location.href"))["paper"] == "a4"
    assert page.evaluate(SHOWN)["controls"] == ["fr", "a4", "regular", "color"]


def test_choices_pass_through_the_robot(visit, site):
    page = visit(site / "index.html", "?paper=a4&size=large")
    visit_the_robot(page, "en")
    link = '<a id="back" data-keeps-choices href="index.html#downloads">back</a>'
    page.evaluate("link => document.body.insertAdjacentHTML('afterbegin', link)", link)
    page.select_option("#language", "de")
    page.click("#back")
    assert_shows(page, "de", "a4", "large")
    assert page.url.endswith("#downloads")


@pytest.mark.parametrize(
    ("query", "shown", "others"),
    [
        ("language=fr-FR&paper=A4", ("fr", "a4", "regular", "color"), {}),
        ("Language=DE_at&SIZE=Large", ("de", "letter", "large", "color"), {}),
        ("ink=Colour", DEFAULTS, {}),
        ("language=xx&paper=%3Cb%3E&size=&constructor=1", DEFAULTS, {"constructor": "1"}),
    ],
)
def test_an_address_is_understood_and_tidied(visit, site, query, shown, others):
    page = visit(site / "index.html", f"?{query}")
    assert_shows(page, *shown)
    assert query_of(page.evaluate("location.href")) == dict(zip(NAMES, shown, strict=True)) | others


@pytest.mark.parametrize(
    ("listed", "shown"),
    [
        (["en-GB"], ("en", "a4")),
        (["fr-CA", "fr"], ("fr", "letter")),
        (["es", "es-MX"], ("es", "letter")),
        (["es-419"], ("es", "letter")),
        (["de", "en-US"], ("de", "a4")),
        ([f"{NOT_SHIPPED}-ES", "es"], ("es", "a4")),
        ([NOT_SHIPPED], ("en", "a4")),
        (["not a tag"], ("en", "letter")),
        ([], ("en", "letter")),
    ],
)
def test_the_browser_chooses_where_the_address_does_not(visit, site, listed, shown):
    before = f"Object.defineProperty(navigator, 'languages', {{value: {listed}}})"
    page = visit(site / "index.html", before=before)
    assert_shows(page, *shown)


def test_a_copied_link_holds_what_the_browser_chose(visit, site):
    copied = visit(site / "index.html", locale="fr-FR").evaluate("location.search")
    assert_shows(visit(site / "index.html", copied, locale="en-US"), "fr", "a4")


def test_the_address_wins_over_the_browser(visit, site):
    page = visit(site / "index.html", "?language=en&paper=letter", locale="de-DE")
    assert_shows(page, "en", "letter")


def test_the_keyboard_reaches_every_switch_and_then_the_first_kit(visit, site):
    page = visit(site / "index.html")
    page.focus(".hero [href='#downloads']")
    page.keyboard.press("Enter")
    for _switch in NAMES[1:]:
        page.keyboard.press("Tab")
        page.keyboard.press("ArrowRight")
    assert_shows(page, "en", "a4", "large", "black")
    page.keyboard.press("Tab")
    assert page.get_attribute(":focus", "href") == "pdf/class-kit-a4-black.pdf"
