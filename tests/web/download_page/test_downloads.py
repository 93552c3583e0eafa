import re
from hashlib import sha256
from html.parser import HTMLParser
from itertools import product
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from hexaprint import render
from hexaprint.base.resources import FONTS
from hexaprint.documents.registry import DOCUMENTS, LargePrint
from hexaprint.settings.printing import PAPERS, Printing
from hexaprint.text.language import language
from hexaprint.web.download_page.downloads import language_of
from tests.support.command import ROOT, assert_refused, hexaprint
from tests.support.languages import FULL_LANGUAGES, STUDENT_LANGUAGES
from tests.support.programs import require
from tests.web.download_page.reader import card, unfolded
from tests.web.robot.player import PHONE

OWN_FILES = {"notes.txt", "pdf/mine.pdf"}
FILES = ".card:visible, .kit"


class Links(HTMLParser):
    def __init__(self, path):
        super().__init__()
        text = path.read_text("utf-8")
        self.urls, self.ids = set(re.findall(r'url\("(.*?)"\)', text)), set()
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.urls |= {value for name, value in attributes if name in {"href", "src"}}
        self.ids |= {value for name, value in attributes if name == "id"}


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def offered(page):
    """By document, the file that its Open button leads to."""
    return (
        unfolded(page)
        .locator(".card:visible")
        .evaluate_all(
            """cards => Object.fromEntries(cards.map(card =>
          [card.dataset.document, card.querySelector('.button').getAttribute('href')]))"""
        )
    )


def needs(page, document):
    return card(page, document).locator(".needs li").all_inner_texts()


def files_for(printing):
    slides = {"slides", "lab-slides"}
    names = {}
    for name, kind in DOCUMENTS.items():
        large = printing.large_print and kind.large_print is not LargePrint.UNCHANGED
        paper = "letter" if name in slides else printing.paper
        own = Printing(paper, language_of(kind, printing), large, printing.ink)
        names[name] = f"pdf/{kind.file_name(own)}"
    return names


def test_other_files_in_the_folder_are_kept(site):
    assert [(site / name).read_text() for name in OWN_FILES] == ["mine", "mine"]


def test_every_file_is_listed_and_each_pdf_with_its_pages(built):
    site, result = built
    lines = dict(line.partition("  (")[::2] for line in result.stdout.splitlines())
    assert set(lines) == {str(site / name) for name in files_in(site) - OWN_FILES}
    assert lines[str(site / "pdf/brain-mat.pdf")] == "3 pages)"
    assert all(bool(pages) == path.endswith(".pdf") for path, pages in lines.items())
    (note,) = result.stderr.splitlines()
    assert "--pyodide" in note


def test_no_pdf_is_made_twice(site):
    digests = [sha256(path.read_bytes()).digest() for path in site.glob("pdf/*")]
    assert len(set(digests)) == len(digests)


def test_every_link_leads_somewhere_and_every_file_is_linked(site):
    links = Links(site / "index.html")
    urls = [urlsplit(url) for url in links.urls if not url.startswith("data:")]
    assert not any(url.scheme or url.netloc for url in urls)
    assert {url.path for url in urls if url.path} == files_in(site) - OWN_FILES - {"index.html"}
    assert {url.fragment for url in urls if url.fragment} <= links.ids


def test_the_robot_needs_nothing_outside_itself(site):
    links = Links(site / "play.html")
    urls = {url.removeprefix("#") for url in links.urls if not url.startswith("data:")}
    assert urls - {"index.html"} <= links.ids


@pytest.mark.parametrize(("ink", "ending"), [("color", ""), ("black", "-black")])
def test_the_pdfs_are_the_ones_that_build_makes(site, ink, ending):
    pdf = render("mat", paper="a4", language="fr", large_print=True, ink=ink)
    assert (site / f"pdf/brain-mat-fr-a4-large{ending}.pdf").read_bytes() == pdf


def test_the_slides_that_every_paper_shares_are_right_for_a4(site):
    assert (site / "pdf/slides.pdf").read_bytes() == render("slides", paper="a4")


def test_the_fonts_are_unmodified_and_come_with_their_license(site):
    for path in filter(lambda each: each.is_file(), FONTS.iterdir()):
        assert (site / "fonts" / path.name).read_bytes() == path.read_bytes()
    assert "SIL OPEN FONT LICENSE" in (site / "play.html").read_text("utf-8")


def test_the_reader_can_choose_every_printing(visit, site):
    page = visit(site / "index.html")
    for paper, large, ink in product(PAPERS, (False, True), ("color", "black")):
        page.check(f"[name=paper][value={paper}]")
        page.check(f"[name=size][value={'large' if large else 'regular'}]")
        page.check(f"[name=ink][value={ink}]")
        for code in FULL_LANGUAGES:
            page.select_option("#language", code)
            assert offered(page) == files_for(Printing(paper, code, large, ink))


def test_a_card_tells_its_paper_and_needs(visit, site):
    page = visit(site / "index.html", "?size=large")
    pages = len(PdfReader(site / "pdf/brain-mat-large.pdf").pages)
    count = f"{pages}\N{NO-BREAK SPACE}pages"
    assert needs(page, "mat") == ["Letter", count, "Single-sided", "Needs a pencil"]
    assert "Double-sided, long edge" in needs(page, "rules")
    assert "Regular type size" in needs(page, "guide")
    assert "Single-sided" not in needs(page, "slides")


@pytest.mark.parametrize("paper", PAPERS)
def test_each_card_names_and_shows_the_paper_of_its_file(visit, site, paper):
    names = {
        (612, 792): "Letter",
        (595, 842): "A4",
        (792, 1224): "11 \N{MULTIPLICATION SIGN} 17 in",
        (842, 1191): "A3",
        (960, 540): "16:9 screen",
    }
    page = visit(site / "index.html", f"?paper={paper}")
    for document, file in offered(page).items():
        box = PdfReader(site / file).pages[0].mediabox
        assert needs(page, document)[0] == names[round(box.width), round(box.height)]
        shown = card(page, document).locator("img").bounding_box()
        assert shown["width"] / shown["height"] == pytest.approx(box.width / box.height, rel=0.01)
        assert shown["width"] < card(page, document).bounding_box()["width"]


def test_no_card_counts_its_sheets_in_words_since_large_print_takes_more(visit, site):
    page = unfolded(visit(site / "index.html", "?size=large"))
    told = " ".join(page.locator(".about:visible").all_inner_texts())
    assert re.findall(r"(?i)\b(?:one|two|three|four|\d+)\s(?:\w+ )?(?:sheet|page)", told) == []


@pytest.mark.parametrize(
    ("size", "tickets"), [("regular", "every 4 students"), ("large", "each student")]
)
def test_the_students_cards_say_whom_a_copy_serves(visit, site, size, tickets):
    page = visit(site / "index.html", f"?size={size}")
    told = {
        each.get_attribute("data-document"): " ".join(each.locator(".share").inner_text().split())
        for each in unfolded(page).locator(".card:visible:has(.share)").all()
    }
    assert told.keys().isdisjoint({"guide", "slides", "poster"})
    assert told["mat"] == "One copy for each team."
    assert told["tickets"] == f"One copy for {tickets}."
    assert told["worksheet"] == told["home"] == "One copy for each student."
    assert told["pawns"] == "One copy for every 8 teams."


def test_from_a_host_download_saves_the_file(visit, site, site_url):
    page = visit(site_url + "index.html")
    assert not page.is_visible(".on-disk")
    with page.expect_download() as saved:
        card(page, "mat").locator("a[download]").click()
    assert saved.value.suggested_filename == "brain-mat.pdf"
    assert saved.value.path().read_bytes() == (site / "pdf/brain-mat.pdf").read_bytes()


def test_from_a_disk_no_button_promises_to_save(visit, site):
    page = unfolded(visit(site / "index.html"))
    assert page.locator(".button[download]:visible").count() == 0
    assert page.get_by_role("link", name="Open").count() == page.locator(FILES).count()
    assert page.is_visible(".on-disk")


def test_without_javascript_the_default_pdfs_are_offered(visit, site):
    page = visit(site / "index.html", java_script_enabled=False)
    assert offered(page) == files_for(Printing())
    assert page.get_by_role("link", name="Open").count() == page.locator(FILES).count()
    assert page.locator("#language:visible, .button[download]:visible").count() == 0


@pytest.mark.parametrize(("paper", "ending"), [("letter", "black"), ("a4", "a4-black")])
def test_a_student_language_has_its_pages_on_the_chosen_paper(visit, site, paper, ending):
    page = visit(site / "index.html", locale="de-DE")
    page.check(f"[name=paper][value={paper}]")
    assert page.locator(".languages:visible dt").inner_text().split() == ["Arabisch", "العربية"]
    links = [
        link.get_attribute("href") for link in page.locator(".languages:visible a:not(.word)").all()
    ]
    for_students = [name for name, kind in DOCUMENTS.items() if kind.is_for_students]
    assert len(links) == sum(map(language("ar").has_document, for_students))
    assert all(link.endswith(f"-ar-{ending}.pdf") for link in links)
    assert (site / links[0]).read_bytes() == render(
        "instructions", language="ar", paper=paper, ink="black"
    )


@pytest.mark.parametrize("query", ["?language=ar", "?Language=AR-eg&paper=letter"])
def test_an_address_leads_to_a_students_language(visit, site, query):
    page = visit(site / "index.html", query, size=PHONE)
    for _ in ("on arrival", "at the tidied address"):
        expect(page.locator("[hreflang=ar]:visible").first).to_be_in_viewport()
        assert page.input_value("#language") == "ar"
        page.reload()
    told = page.inner_text(".untranslated")
    assert told.startswith("Not translated: this page")
    assert "Teacher guide" in told
    assert "Brain Mat" not in told


def test_the_menu_leads_to_a_students_language_and_keeps_the_teachers(visit, site):
    page = visit(site / "index.html", locale="de-DE")
    offers = page.locator("#language option").evaluate_all("all => all.map(each => each.value)")
    assert sorted(offers) == sorted([*FULL_LANGUAGES, "ar"])
    page.select_option("#language", "ar")
    expect(page.locator("[hreflang=ar]:visible").first).to_be_in_viewport()
    expect(page.locator("#language")).to_be_focused()
    assert page.inner_text(".untranslated").startswith("Nicht übersetzt")
    page.select_option("#language", "de")
    expect(page.locator("#languages")).not_to_be_in_viewport()
    assert "students" not in page.url


def test_asked_for_in_a_student_language_the_site_opens_in_english(tmp_path, only):
    only(["en"], ["log"], for_students=["ar"])
    result = hexaprint("site", "--language", "ar", cwd=tmp_path)
    assert "The site opens in English" in result.stderr
    assert '<html lang="en">' in (tmp_path / "output/index.html").read_text("utf-8")
    assert (tmp_path / "output/pdf/learning-log-ar-black.pdf").exists()


@pytest.mark.sweep
def test_the_whole_site_is_under_90_mb_and_the_maker_under_20(tmp_path):
    pyodide = ROOT / "node_modules/pyodide"
    require(pyodide.is_dir(), "Pyodide (npm install)")
    result = hexaprint("site", "--pyodide", pyodide, "-o", tmp_path, cwd=tmp_path)
    assert "left out" not in result.stderr
    assert sum((tmp_path / name).stat().st_size for name in files_in(tmp_path)) < 90_000_000
    assert (tmp_path / "make.html").stat().st_size < 20_000_000
    assert all((tmp_path / f"pdf/lab-{code}-black.pdf").exists() for code in STUDENT_LANGUAGES)


@pytest.mark.sweep
def test_with_the_maker_a_lesson_leads_to_it(tmp_path, visit, only):
    only(["en", "fr"], [], for_students=["ar"], kits=["lab"])
    pyodide = ROOT / "node_modules/pyodide"
    require(pyodide.is_dir(), "Pyodide (npm install)")
    assert hexaprint("site", "--pyodide", pyodide, cwd=tmp_path).returncode == 0
    page = visit(tmp_path / "output/index.html", locale="fr-FR")
    page.check("[name=ink][value=black]")
    page.select_option("#language", "ar")
    page.click("[data-lesson=lab] a[href^='make.html']:visible")
    page.wait_for_selector("html[lang=fr] [name='print.ink'][value=black]:checked")
    assert page.input_value("[name=lesson]:checked") == "lab"
    assert page.input_value("[name='print.language']") == "ar"
    assert page.is_checked("[name='print.paper'][value=a4]")


@pytest.mark.parametrize(
    ("flags", "words"),
    [(["--language", "xx"], "language"), (["--rows", 4, "--columns", 4], "2,000")],
)
def test_bad_input_writes_nothing(tmp_path, flags, words):
    assert_refused(hexaprint("site", *flags, cwd=tmp_path), words)
    assert files_in(tmp_path) == set()
