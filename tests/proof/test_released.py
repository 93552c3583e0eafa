"""PDFs as released versions wrote them. Users keep such files, so they must verify for ever."""

from functools import cache
from pathlib import Path

import pytest
from pypdf import PdfWriter

from hexaprint import HexaprintError, verify
from hexaprint.printout.manifest import FORMAT, Manifest
from hexaprint.proof.guards.source import source_pages
from tests.support.faults import HEAD, edited, in_tile, page_of, saved, swap_letters, tile_faults
from tests.support.paper import reader

RELEASED = Path(__file__).parent / "released"
# A file is named format-N-, and then one of these.
COUNTS = {
    "crowd": (37, 90, 32),
    "braille-transcript": (0, 0, 0),
    "home": (37, 90, 32),
    "home-folded-black-page-2": (19, 47, 17),
    "kit-lab-named": (37, 90, 32),
    "kit-mixed": (37, 90, 32),
    "log-black-logo": (0, 0, 0),
    "mat": (37, 90, 32),
    "mat-ar-black-page-3": (14, 28, 6),
    "mat-black": (37, 90, 32),
    "mat-linked-large-page-3": (3, 10, 6),
    "mat-linked-large-blue-page-3": (3, 10, 6),
    "key-folded": (19, 47, 17),
    "matchboxes": (24, 55, 19),
    "matchboxes-black": (24, 55, 19),
}
FORMAT_1_FAULTS = {
    **tile_faults(square=33),
    "invisible letter": (rb"BT 1 1 1 rg", b"BT 0.7 0.14 0.11 rg", 1, "does not stand out"),
}


@cache
def format_1_page_with(name, code):
    """The page that has this tile, alone so that it is quick to verify."""
    pdf = (RELEASED / f"format-1-{name}.pdf").read_bytes()
    writer = PdfWriter()
    writer.add_page(reader(pdf).pages[page_of(pdf, code) - 1])
    return saved(writer)


def format_1_problems(name, code, *change):
    problems = verify(edited(format_1_page_with(name, code), 1, in_tile(code, *change))).problems
    return " ".join(problem for problem in problems if f"tile {code}: " in problem)


@pytest.mark.parametrize("path", sorted(RELEASED.glob("*.pdf")), ids=lambda path: path.stem)
def test_a_released_pdf_still_verifies(path):
    _, _, name = path.stem.split("-", 2)
    report = verify(path)
    assert (report.problems, tuple(report.counts.values())) == ([], COUNTS[name])


@pytest.mark.parametrize("fault", FORMAT_1_FAULTS)
def test_a_fault_in_a_format_1_mat_is_still_caught(fault):
    *change, words = FORMAT_1_FAULTS[fault]
    assert words in format_1_problems("mat", "2-07", *change)


@pytest.mark.parametrize(
    ("name", "code", "pattern", "replacement", "words"),
    [
        ("key-folded", "2-07", rb"q [^\n]*\n$", b"", "mirror picture"),
        ("key-folded", "2-06", rb"q [^\n]* l [^\n]* m [^\n]* S Q\n", b"", "should be crossed"),
        ("mat-linked-large-page-3", "1-01", b"1-03", b"1-02", "should name 1-03"),
        ("matchboxes", "2-07", b"yellow", b"blue", "bead B is not the color"),
        ("matchboxes", "2-07", HEAD, b"", "arrow A, from square 2 to 4, is missing"),
    ],
)
def test_format_1_marks_twins_and_labels_are_still_read(name, code, pattern, replacement, words):
    assert words in format_1_problems(name, code, pattern, replacement)


@pytest.mark.parametrize(
    ("code", "pattern", "replacement", "count", "words"),
    [
        ("2-07", rb"q [^\n]*/X\d+ Do Q\n(?=BT [^\n]*\(A\))", b"", 1, "2 to 4 has no clear letter"),
        ("2-07", rb"(q [^\n]* Do Q\n)(BT [^\n]*\(A\) Tj ET\n)", rb"\2\1", 1, "or hides it"),
        ("2-06", rb"\([AB]\)", swap_letters, 2, "1 to 5 is lettered B"),
    ],
    ids=["no tag", "under its tag", "in the other pawn"],
)
def test_a_letter_of_format_2_must_still_be_in_its_place(code, pattern, replacement, count, words):
    pdf = (RELEASED / "format-2-mat.pdf").read_bytes()
    spoiled = edited(pdf, 2, in_tile(code, pattern, replacement, count))
    assert any(words in problem for problem in verify(spoiled).problems)


def test_a_released_kit_still_says_which_edition_each_copy_is_in():
    page = source_pages((RELEASED / "format-2-kit-mixed.pdf").read_bytes())[0]
    kit = page.manifest.kit
    assert (kit.editions[2], kit.editions[4]) == (("es", False, True), ("fr", True, True))
    assert kit.large_name_lines == 1


def test_a_later_format_asks_for_an_upgrade():
    with pytest.raises(HexaprintError, match="made by a newer hexaprint"):
        Manifest.decode(b'{"format": %d}' % (FORMAT + 1))
