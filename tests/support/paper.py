"""What is on a PDF's pages, and the print standards that they must meet."""

import re
from functools import cache
from io import BytesIO
from itertools import combinations, pairwise

import pypdfium2
from pypdf import PdfReader

from hexaprint import Rules, render
from hexaprint.proof.ink import Area, Outline, Word, is_dark
from hexaprint.proof.operators import Interpreter
from hexaprint.proof.source import source_pages

SAFE_MARGIN = 0.4 * 72
CAP_HEIGHT = 0.725


@cache
def printed(document, paper="letter", language="en", large_print=False, ink="color", **rules):
    options = {"paper": paper, "language": language, "large_print": large_print, "ink": ink}
    return render(document, rules=Rules(**rules), **options)


def reader(pdf):
    return PdfReader(BytesIO(pdf))


def marks_by_page(pdf):
    interpreter = Interpreter()
    for page in source_pages(pdf):
        layers = interpreter.layers(page.streams, page.resources)
        yield page.visible, [mark for layer in layers for mark in layer.marks]


def page_texts(pdf):
    """As pdfium extracts it, which owes nothing to hexaprint's own reader."""
    with pypdfium2.PdfDocument(pdf) as document:
        texts = [page.get_textpage().get_text_range() for page in document]
    return [" ".join(text.replace("\ufffe", "-").split()) for text in texts]


def text_of(pdf):
    return " ".join(page_texts(pdf))


def grey_pages(pdf, dpi=150):
    with pypdfium2.PdfDocument(pdf) as document:
        return [page.render(scale=dpi / 72).to_pil().convert("L") for page in document]


def structure(pdf):
    """Every structure element, in reading order."""
    waiting = [reader(pdf).root_object["/StructTreeRoot"]["/K"]]
    while waiting:
        element = waiting.pop().get_object()
        yield element
        if isinstance(children := element.get("/K"), list):
            waiting += reversed(children)


def size_of(word):
    return round(word.area.height / CAP_HEIGHT, 2)


def assert_meets_print_standards(pdf, smallest_type=9):
    for number, (page, marks) in enumerate(marks_by_page(pdf), 1):
        words = [mark for mark in marks if isinstance(mark, Word) and mark.text.strip()]
        outlines = [mark for mark in marks if isinstance(mark, Outline)]
        safe = page.grown(-SAFE_MARGIN)
        for outline in outlines:
            assert safe.contains(outline.area.grown(outline.weight / 2 * bool(outline.stroke)))
            assert not outline.stroke or outline.weight >= 1
        for word in words:
            where = f"page {number}: {word.text!r}"
            descended = word.area._replace(bottom=word.area.bottom - size_of(word) * 0.22)
            assert safe.contains(_without_spaces(word)._replace(bottom=descended.bottom)), where
            in_footer = word.area.top < SAFE_MARGIN + 13 and smallest_type < 18
            assert size_of(word) >= (7 if in_footer else smallest_type), where
            assert not re.search(r"[\x00\ufffd*]|!\[|\{%", word.text), where
        _assert_nothing_overlaps(number, words, outlines)


def _without_spaces(word):
    spaces = len(word.text) - len(word.text.rstrip())
    return word.area._replace(right=word.area.right - spaces * size_of(word) * 0.27)


def _assert_nothing_overlaps(number, words, outlines):
    areas = [(_without_spaces(word).grown(-0.3), word) for word in words]
    for (a, first), (b, second) in combinations(areas, 2):
        assert not a.meets(b), f"page {number}: {first.text!r} overlaps {second.text!r}"
    obstacles = [o.area for o in outlines if is_dark(o.fill) and len(o.parts) > 1]
    obstacles += [
        Area.around(ends)
        for outline in outlines
        if is_dark(outline.stroke) and not outline.curved
        for part in outline.parts
        for ends in pairwise(part + part[:1] * (len(part) == 4))
        if min(Area.around(ends).width, Area.around(ends).height) < 0.1
    ]
    for area, word in areas:
        if is_dark(word.colour):
            assert not any(map(area.meets, obstacles)), f"page {number}: {word.text!r} is crossed"
