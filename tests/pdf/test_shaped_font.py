"""Shaped text is an embedded font, which other programs can draw and read."""

from io import BytesIO

import pytest
from fontTools.cffLib import CFFFontSet
from fontTools.pens.boundsPen import BoundsPen

from hexaprint import render
from tests.support.paper import printed, reader, text_of

WORDS = {"ar": "الروبوت", "hi": "प्रिया", "zh": "机器人"}


@pytest.mark.parametrize("word", [*WORDS.values(), "لاعب", "عَلِيّ", "श्रीकृष्ण"])
def test_a_word_is_read_as_it_was_typed(word):
    assert word in text_of(render("log", school=word))


def test_another_parser_finds_the_glyphs_and_widths_that_the_pdf_declares():
    fonts = reader(printed("log", language="ar")).pages[0]["/Resources"]["/Font"]
    font = fonts["/Shaped"]["/DescendantFonts"][0].get_object()
    parsed = CFFFontSet()
    parsed.decompile(BytesIO(font["/FontDescriptor"]["/FontFile3"].get_data()), None)
    top = parsed.topDictIndex[0]
    programs = [top.CharStrings[name] for name in top.charset]
    pen = BoundsPen(None)
    for program in programs:
        program.draw(pen)
    assert [program.width for program in programs] == font["/W"][1]
    left, bottom, right, up = font["/FontDescriptor"]["/FontBBox"]
    assert left <= pen.bounds[0] < pen.bounds[2] <= right
    assert bottom <= pen.bounds[1] < pen.bounds[3] <= up


@pytest.mark.parametrize(
    ("document", "language", "direction"),
    [("log", "ar", "/R2L"), ("log", "hi", None), ("key", "ar", None)],
)
def test_a_file_in_arabic_declares_its_direction(document, language, direction):
    preferences = reader(printed(document, language=language)).root_object["/ViewerPreferences"]
    assert preferences.get("/Direction") == direction
