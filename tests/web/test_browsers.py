"""One short run through the three pages, from a disk: in Firefox, in WebKitGTK and by touch."""

import pytest

from hexaprint.documents.registry import DOCUMENTS
from hexaprint.web.download_page import downloads
from tests.support.command import hexaprint
from tests.web import webdriver
from tests.web.maker_page.maker import pyodide_folder
from tests.web.robot.player import PHONE

pytestmark = pytest.mark.sweep

NAMES = ["Ada Quill", "Bo Vole", "Cy Wren"]
LARGE_MAT = ":not([hidden]) > ul > [data-document=mat] a[href*='-large']"
LEFT_PAWN, SQUARE_AHEAD = "[data-square='6']", "[data-square='3']"
SMALLEST_SQUARE = 44  # pixels: a fingertip
STUDENTS = "[...document.querySelectorAll('.student')].map((student) => student.textContent)"
# WebDriver cannot answer a Save dialog, so the file is read as the page hands it to the browser.
WATCH_FOR_PDF = """void (window.savedPdf = new Promise((resolve) => {
  const createObjectURL = URL.createObjectURL;
  URL.createObjectURL = (blob) => {
    if (blob.type === "application/pdf") resolve(blob.slice(0, 5).text());
    return createObjectURL(blob);
  };
}))"""


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    """The download page of a site with the maker, and only the mat to download."""
    folder = tmp_path_factory.mktemp("browsers")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(downloads, "DOCUMENTS", {"mat": DOCUMENTS["mat"]})
        patch.setattr(downloads, "LESSONS", {})
        result = hexaprint("site", "--pyodide", pyodide_folder(), cwd=folder)
    assert result.returncode == 0, result.stderr
    return folder / "output/index.html"


@pytest.mark.parametrize("start", [webdriver.firefox, webdriver.webkit])
def test_the_three_pages_work_in_another_engine(start, index, tmp_path):
    with start(tmp_path) as browser:
        browser.open(index.as_uri())
        browser.click(".has-script [name=size][value=large]")
        browser.click("[data-lesson=play] summary")
        browser.find(LARGE_MAT)

        browser.click(".hero a[href^='play.html']")
        browser.click(f".has-script {LEFT_PAWN}")
        browser.click(SQUARE_AHEAD)
        browser.click("#next:not([hidden])")
        width = browser.evaluate("document.querySelector('[data-square]').offsetWidth")
        assert width >= SMALLEST_SQUARE

        browser.click("a[href^='index.html']")
        browser.click(".has-script .hero a[href^='make.html']")
        browser.type(".has-script #names", webdriver.ENTER.join(NAMES))
        browser.find("#page[data-state=ready] .student")
        browser.evaluate(WATCH_FOR_PDF)
        browser.click("#download")
        assert browser.evaluate("savedPdf") == "%PDF-"
        assert browser.evaluate(STUDENTS) == NAMES


def test_the_three_pages_work_by_touch(visit, index):
    page = visit(index, size=PHONE, has_touch=True, is_mobile=True)
    page.set_default_timeout(120_000)
    page.tap(".has-script [name=size][value=large]")
    page.tap("[data-lesson=play] summary")
    page.wait_for_selector(LARGE_MAT)

    page.tap(".hero a[href^='play.html']")
    page.tap(f".has-script {LEFT_PAWN}")
    page.tap(SQUARE_AHEAD)
    page.tap("#next")
    assert page.locator(LEFT_PAWN).bounding_box()["width"] >= SMALLEST_SQUARE

    page.tap("a[href^='index.html']")
    page.tap(".has-script .hero a[href^='make.html']")
    page.tap(".has-script #names")
    page.keyboard.insert_text("\n".join(NAMES))
    page.wait_for_selector("#page[data-state=ready] .student")
    assert page.evaluate(STUDENTS) == NAMES
    with page.expect_download() as saved:
        page.tap("#download")
    assert saved.value.path().read_bytes().startswith(b"%PDF-")
