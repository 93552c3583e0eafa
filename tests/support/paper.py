"""What is on a PDF's pages, and the print standards that they must meet."""

import re
from collections import defaultdict
from functools import cache
from io import BytesIO
from itertools import pairwise

import pypdfium2
from pypdf import PdfReader

from hexaprint import Rules, render
from hexaprint.design.edition import edition_for
from hexaprint.figures.mat.plan import plan_mat
from hexaprint.settings.printing import Printing
from tests.support.measure import Rect, is_dark, measured

SAFE_MARGIN = 0.4 * 72
FOOTER_TOP = SAFE_MARGIN + 13
_TALLEST_DESK_SHEET = 17 * 72  # on a taller one, the footer is enlarged with the rest
_BAND = 12  # points of a page's height, within which marks are compared


@cache
def printed(document, paper="letter", language="en", large_print=False, ink="color", **rules):
    options = {"paper": paper, "language": language, "large_print": large_print, "ink": ink}
    if document == "poster" and rules.get("mirrors") == "linked":
        options["poster_size"] = "a2"  # tiles that name their twins are too tall for a desk's
    return render(document, rules=Rules(**rules), **options)


def mat_page_with(code, rules, large_print=False):
    """The one A4 page of a long mat that has this tile."""
    edition = edition_for(rules, Printing("a4", "en", large_print))
    sheets = enumerate(plan_mat(edition).sheets, 1)
    page = next(number for number, sheet in sheets if code in sheet.codes)
    return render("mat", rules=rules, paper="a4", large_print=large_print, pages=[page])


def reader(pdf):
    return PdfReader(BytesIO(pdf))


def page_texts(pdf):
    """As pdfium extracts it, which owes nothing to hexaprint's own reader."""
    with pypdfium2.PdfDocument(pdf) as document:
        texts = [page.get_textpage().get_text_range() for page in document]
    return [" ".join(text.replace("\ufffe", "-").split()) for text in texts]


def text_of(pdf):
    return " ".join(page_texts(pdf))


def gray_pages(pdf, dpi=150):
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


def assert_meets_print_standards(pdf, smallest_type=9):
    for number, sheet in enumerate(measured(pdf), 1):
        assert not sheet.lacks_a_glyph, f"page {number} is garbled"
        safe = sheet.area.grown(-SAFE_MARGIN)
        for path in sheet.paths:
            ink = path.area.grown(path.weight / 2)
            assert safe.contains(ink), f"page {number}: the path at {ink} is in the margin"
            is_too_thin = path.stroke and path.weight < 1
            assert not is_too_thin, f"page {number}: the path at {ink} is too thin"
        footer_top = FOOTER_TOP * max(1, sheet.area.height / _TALLEST_DESK_SHEET)
        for run in sheet.runs:
            where = f"page {number}: {run.text!r}"
            in_footer = run.body.top < footer_top and smallest_type < 18
            assert safe.contains(run.area), f"{where} is in the margin"
            assert run.size >= (7 if in_footer else smallest_type), f"{where} is too small"
            assert not re.search(r"[\ufffd\ufffe*]|!\[|\{%", run.text), f"{where} is garbled"
        _assert_nothing_overlaps(number, sheet)


class _Bands:
    """Things by their height on the page, so that each is compared with only a few others."""

    def __init__(self):
        self._bands = defaultdict(list)

    def add(self, area, thing):
        for band in self._spanning(area):
            band.append((area, thing))

    def meeting(self, area):
        return [thing for band in self._spanning(area) for at, thing in band if area.meets(at)]

    def _spanning(self, area):
        lowest, highest = int(area.bottom // _BAND), int(area.top // _BAND)
        return [self._bands[index] for index in range(lowest, highest + 1)]


def _obstacles(path):
    """Solid pictures, and level or upright lines."""
    if is_dark(path.fill) and len(path.parts) > 1:
        yield path.area
    if is_dark(path.stroke) and not path.curved:
        lines = (Rect.around(ends) for part in path.parts for ends in pairwise(part))
        yield from (line for line in lines if min(line.width, line.height) < 0.1)


def _assert_nothing_overlaps(number, sheet):
    runs, obstacles, patches = _Bands(), _Bands(), _Bands()
    for path in sheet.paths:
        for area in _obstacles(path):
            obstacles.add(area, path)
        if path.fill and len(path.parts) == 1:
            patches.add(path.area, path)
    for run in sheet.runs:
        where = f"page {number}: {run.text!r}"
        # Neighboring letters' ink may share a little width, as an f's does with what follows.
        body = run.body.grown(-0.3)
        kerned = body._replace(left=min(body.left + run.size * 0.1, body.right))
        overlapped = runs.meeting(kerned)
        assert not overlapped, f"{where} overlaps {overlapped[0].text!r}"
        runs.add(body, run)
        if is_dark(run.color) and (crossing := obstacles.meeting(body)):
            # A tag under a letter hides the lines that were drawn before it.
            under = [patch for patch in patches.meeting(body) if patch.order < run.order]
            ground = max((patch.order for patch in under if patch.area.contains(body)), default=-1)
            assert all(path.order < ground for path in crossing), f"{where} is crossed"
