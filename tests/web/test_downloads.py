import re
from html.parser import HTMLParser
from itertools import product
from urllib.parse import urlsplit

import pytest
from pypdf import PdfReader

from hexaprint import render
from hexaprint.documents.registry import DOCUMENTS
from hexaprint.printing import PAPERS, Printing, languages
from hexaprint.resources import FONTS
from tests.support.command import assert_refused, hexaprint

OWN_FILES = {"notes.txt", "pdf/mine.pdf"}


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
    links = page.locator(".card:visible a[download]").all()
    return [link.get_attribute("href").removeprefix("pdf/") for link in links]


def test_other_files_in_the_folder_are_kept(site):
    assert [(site / name).read_text() for name in OWN_FILES] == ["mine", "mine"]


def test_every_file_is_listed_and_each_pdf_with_its_pages(built):
    site, result = built
    lines = dict(line.partition("  (")[::2] for line in result.stdout.splitlines())
    assert set(lines) == {str(site / name) for name in files_in(site) - OWN_FILES}
    assert lines[str(site / "pdf/brain-mat.pdf")] == "3 pages)"
    assert all(bool(pages) == path.endswith(".pdf") for path, pages in lines.items())
    assert result.stderr == ""


def test_every_link_leads_somewhere_and_every_file_is_linked(site):
    links = Links(site / "index.html")
    urls = [urlsplit(url) for url in links.urls if not url.startswith("data:")]
    assert not any(url.scheme or url.netloc for url in urls)
    assert {url.path for url in urls if url.path} == files_in(site) - OWN_FILES - {"index.html"}
    assert {url.fragment for url in urls if url.fragment} <= links.ids


def test_the_robot_links_to_nothing_outside_itself(site):
    links = Links(site / "play.html")
    assert {url.removeprefix("#") for url in links.urls if not url.startswith("data:")} <= links.ids


def test_the_pdfs_are_the_ones_that_build_makes(site):
    pdf = render("mat", paper="a4", language="fr", large_print=True)
    assert (site / "pdf/brain-mat-fr-a4-large.pdf").read_bytes() == pdf


def test_the_fonts_are_unmodified_and_come_with_their_licence(site):
    for path in filter(lambda each: each.is_file(), FONTS.iterdir()):
        assert (site / "fonts" / path.name).read_bytes() == path.read_bytes()
    assert "SIL OPEN FONT LICENSE" in (site / "play.html").read_text("utf-8")


def test_the_reader_can_choose_every_printing(visit, site):
    page = visit(site / "index.html")
    for language, paper, large in product(languages(), PAPERS, (False, True)):
        page.check(f"[name=paper][value={paper}]")
        page.check(f"[name=size][value={'large' if large else 'regular'}]")
        page.select_option("#language", language)
        names = [
            DOCUMENTS[document].file_name(
                Printing(paper, language, large and document != "matchboxes")
            )
            for document in DOCUMENTS
        ]
        assert offered(page) == names
    page.reload()
    assert offered(page) == names
    page.click(".hero a[href^='play.html']")
    page.wait_for_selector(f"html[lang={language}] #board")


def test_a_card_tells_its_paper_needs(visit, site):
    page = visit(site / "index.html", "?size=large&paper=nonsense&language=nonsense")

    def needs(document):
        return page.locator(f"[data-document={document}]:visible .needs li").all_inner_texts()

    pages = len(PdfReader(site / "pdf/brain-mat-large.pdf").pages)
    assert needs("mat") == [f"{pages}\N{NO-BREAK SPACE}pages", "Single-sided", "Needs a pencil"]
    assert "Double-sided, long edge" in needs("rules")
    assert "Regular type size" in needs("guide")


def test_without_javascript_the_default_pdfs_are_offered(visit, site):
    page = visit(site / "index.html", java_script_enabled=False)
    assert offered(page) == [DOCUMENTS[document].file_name(Printing()) for document in DOCUMENTS]
    assert not page.is_visible("#language")


@pytest.mark.parametrize(
    ("flags", "words"),
    [(["--language", "xx"], "language"), (["--rows", 4, "--columns", 4], "2,000")],
)
def test_bad_input_writes_nothing(tmp_path, flags, words):
    assert_refused(hexaprint("site", *flags, cwd=tmp_path), words)
    assert files_in(tmp_path) == set()
