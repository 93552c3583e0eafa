"""Stand-alone SVG, and the site's bitmaps, in a browser."""

import pytest

from hexaprint.documents.registry import DOCUMENTS
from hexaprint.page.shapes import Box
from hexaprint.svg import Sprites
from hexaprint.svg.standalone import page_as_svg
from tests.support.pictures import DPI, SCHOOL, by_pdfium, letterhead, look_alike, pages_of

PIXELS_AN_INCH = 96


@pytest.fixture
def show(visit, tmp_path):
    def open_file(body, content=None, name="page.svg"):
        path = tmp_path / name
        path.write_bytes(content or page_as_svg(body, "Sample", "en"))
        inches = {"width": body.width / 72, "height": body.height / 72}
        size = {side: round(length * PIXELS_AN_INCH) for side, length in inches.items()}
        return visit(path, size=size, device_scale_factor=DPI / PIXELS_AN_INCH)

    return open_file


@pytest.mark.sweep
def test_chromium_draws_the_page_and_finds_its_words(show):
    body = pages_of("instructions")[0]
    page = show(body)
    assert page.title() == "Sample"
    assert look_alike(page.screenshot(), by_pdfium(body))
    # This runs over a line's end, and from regular type to bold.
    assert page.evaluate("window.find('for each side on the Play Board')")
    assert page.get_by_role("heading", name="How to win").count() == 1
    assert page.get_by_role("img", name="A smiling robot").count() == 1
    page.get_by_text("Jobs", exact=True).dblclick()
    assert page.evaluate("getSelection().toString()").strip() == "Jobs"


def test_an_outlined_name_can_be_found(show):
    page = show(letterhead())
    assert look_alike(page.screenshot(), by_pdfium(letterhead()))
    assert page.evaluate("name => window.find(name)", SCHOOL)


def test_the_site_draws_a_bitmap_as_the_pdf_does(show):
    logos = Box(300, 100, letterhead().children[:2])
    sprites = Sprites()
    drawing = sprites.svg(logos, bleed=0)
    style = "body { margin: 0 } .sprites { position: absolute; height: 0 } svg { display: block }"
    html = f"<!doctype html><style>{style}</style>{sprites.definitions()}{drawing}"
    assert look_alike(show(logos, html.encode(), "page.html").screenshot(), by_pdfium(logos))


@pytest.mark.sweep
@pytest.mark.parametrize("name", DOCUMENTS)
def test_chromium_draws_every_document(show, name):
    body = pages_of(name)[-1]
    assert look_alike(show(body).screenshot(), by_pdfium(body))


@pytest.mark.sweep
def test_inlined_pages_keep_their_own_drawings_and_pass_axe(show, violations):
    first, second = pages_of("mat")[:2]
    svgs = "".join(page_as_svg(body, "Sample", "en").decode() for body in (first, second))
    head = (
        '<meta charset="utf-8"><title>Two</title><style>body { margin: 0 } svg { display: block }'
    )
    html = f'<!doctype html><html lang="en">{head}</style><main>{svgs}</main>'
    page = show(second, html.encode(), "page.html")
    assert look_alike(page.locator("svg").last.screenshot(), by_pdfium(second))
    assert violations(page) == []
