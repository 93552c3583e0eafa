import re
from base64 import b64decode
from io import BytesIO
from xml.etree import ElementTree

import PIL.Image
import pytest

from hexaprint.documents.registry import DOCUMENTS
from hexaprint.page.shapes import Box
from hexaprint.svg import Sprites
from hexaprint.svg.standalone import page_as_svg
from tests.support.pictures import (
    LOGO,
    MARKUP,
    SCHOOL,
    by_pdfium,
    by_rsvg,
    letterhead,
    look_alike,
    pages_of,
)


def as_svg(body):
    return page_as_svg(body, "Sample", "en")


def test_rsvg_draws_what_the_pdf_shows():
    for body in (pages_of("instructions")[0], letterhead()):
        assert look_alike(by_rsvg(as_svg(body)), by_pdfium(body))


@pytest.mark.sweep
@pytest.mark.parametrize("name", DOCUMENTS)
def test_rsvg_draws_every_document(name):
    other = pages_of(name, language="fr", paper="a4", ink="black", large_print=True)
    for body in (*pages_of(name), other[0]):
        assert look_alike(by_rsvg(as_svg(body)), by_pdfium(body))


def test_the_comparison_notices_one_missing_letter():
    svg = as_svg(letterhead())
    damaged = re.sub(rb"(scale\([^>]*>)<use [^>]*>", rb"\1", svg, count=1)
    assert not look_alike(by_rsvg(damaged), by_pdfium(letterhead()))


def test_a_page_has_its_real_size_and_white_paper():
    svg = as_svg(Box(2383.94, 3370.39))
    root = ElementTree.fromstring(svg)
    assert (root.get("width"), root.get("height")) == ("2383.94pt", "3370.39pt")
    corner = PIL.Image.open(BytesIO(by_rsvg(as_svg(letterhead())))).convert("RGBA").getpixel((0, 0))
    assert corner == (255, 255, 255, 255)


def test_words_stay_text_whatever_they_hold():
    body = letterhead().tagged("Figure", MARKUP)
    root = ElementTree.fromstring(page_as_svg(body, f"{MARKUP}\0\x1b\udc80", "en"))
    assert root.findtext("{*}title") == MARKUP + "\N{REPLACEMENT CHARACTER}" * 3
    assert root.find("{*}g").get("aria-label") == MARKUP
    texts = ["".join(text.itertext()) for text in root.iterfind(".//{*}text")]
    assert texts == [SCHOOL, f"{MARKUP} Ọ̀ṣọ́ Пётр"]


def test_two_files_share_no_id_and_use_only_their_own():
    seen = []
    for body in pages_of("mat")[1:]:
        svg = as_svg(body).decode()
        ids = re.findall(r' id="([^"]+)"', svg)
        assert set(re.findall(r'href="([^"]+)"', svg)) == {f"#{name}" for name in ids}
        seen += ids
    assert len(seen) == len(set(seen))


def test_a_bitmap_is_embedded_once_and_exactly():
    sprites = Sprites()
    inline = sprites.svg(letterhead()) + sprites.definitions()
    for svg in (as_svg(letterhead()).decode(), inline):
        (data,) = re.findall(r'"data:image/png;base64,([^"]+)"', svg)
        picture = PIL.Image.open(BytesIO(b64decode(data)))
        assert (*picture.size, picture.tobytes()) == LOGO
