"""Faults made in the operators of a real PDF, with its tags and metadata left as they were."""

import json
import re
from functools import cache

import pytest

from hexaprint import Rules, render, verify
from hexaprint.proof.check import check_pdf
from tests.support.command import hexaprint
from tests.support.faults import (
    HEAD,
    edited,
    in_tile,
    page_of,
    shifted,
    swap_letters,
    tile_faults,
)
from tests.support.measure import measured
from tests.support.paper import mat_page_with, printed

LETTER_A = rb"BT [^\n]*\(A\) Tj ET\n"
LETTER_B = rb"BT [^\n]*\(B\) Tj ET\n"
FORM = rb"q [^\n]*/X\d+ Do Q\n"
FRAME = FORM + b"$"
BEFORE_FRAME = rb"(?=%s)" % FRAME


@cache
def square_of(code):
    (mat,) = check_pdf(printed("mat")).copies
    return next(tile.area.height for tile in mat.tiles if tile.code == code) / 3


@cache
def page_with(code, document="mat", ink="color", **rules):
    """The page that has this tile, exported alone so that it is quick to verify."""
    number = page_of(printed(document, ink=ink, **rules), code)
    return render(document, rules=Rules(**rules), ink=ink, pages=[number])


def problems_with(page, code, *change):
    return verify(edited(page, 1, in_tile(code, *change))).problems


def test_a_fault_exits_1_and_names_the_tile(tmp_path):
    (tmp_path / "mat.pdf").write_bytes(edited(printed("mat"), 2, in_tile("2-07", HEAD, b"")))
    result = hexaprint("verify", "mat.pdf", "--json", cwd=tmp_path)
    report = json.loads(result.stdout)
    assert (result.returncode, report["ok"]) == (1, False)
    assert "tile 2-07: an arrow lacks its head or its shaft" in report["problems"]


@pytest.mark.parametrize("ink", ["color", pytest.param("black", marks=pytest.mark.sweep)])
@pytest.mark.parametrize("fault", tile_faults(0))
def test_a_fault_is_blamed_on_its_tile_alone(fault, ink):
    *change, words = tile_faults(square_of("2-07"))[fault]
    problems = problems_with(page_with("2-07", ink=ink), "2-07", *change)
    assert any(p.startswith("tile 2-07: ") and words in p for p in problems), problems
    assert all(re.match("tile 2-[07]7", problem) for problem in problems)


# On 2-07, A is a capture and B a step. On 2-06 they are captures that cross.
LETTER_FAULTS = {
    "invisible": ("2-07", rb"BT 0 0 0 rg", b"BT 1 1 1 rg", 1, "does not stand out"),
    "away from its shaft": ("2-07", LETTER_A, shifted(-9, 9), 1, "2 to 4 has no clear letter"),
    "missing": ("2-07", LETTER_A, b"", 1, "2 to 4 has no clear letter"),
    "away from its tip": ("2-07", LETTER_B, shifted(0, -20), 1, "2 to 5 has no clear letter"),
    "two at one tip": ("2-07", LETTER_B, rb"\g<0>\g<0>", 1, "does not belong is written"),
    "at the other tail": ("2-06", rb"\([AB]\)", swap_letters, 2, "1 to 5 is lettered B"),
    "on a pawn": ("2-06", LETTER_A, shifted(-6, 5), 1, "a letter is on a pawn"),
    "boxes out of order": (
        "2-07",
        rb"\([AB]\)(?= Tj ET\nq [^\n]* h B Q)",
        swap_letters,
        2,
        "tick boxes B and A",
    ),
    "no frame": ("2-07", FRAME, b"", 1, "it is missing from page 2"),
}


@pytest.mark.parametrize("fault", LETTER_FAULTS)
def test_a_letter_must_be_in_its_place(fault):
    code, *change, words = LETTER_FAULTS[fault]
    problems = problems_with(page_with(code), code, *change)
    assert any(words in problem for problem in problems), problems
    assert all(problem.startswith(f"tile {code}: ") for problem in problems)


@pytest.mark.sweep
def test_two_crossing_captures_of_one_pawn_each_keep_their_letter():
    pdf = mat_page_with("3-208", Rules(columns=5, die=8))
    assert verify(pdf).ok

    def swap(match):
        return b"(D)" if match[0] == b"(A)" else b"(A)"

    assert problems_with(pdf, "3-208", rb"\([AD]\)", swap, 2) == [
        "tile 3-208: the arrow from square 3 to 7 is lettered A, but should be D",
        "tile 3-208: the arrow from square 1 to 7 is lettered D, but should be A",
    ]


def test_saving_again_with_pypdf_is_no_fault():
    assert verify(edited(printed("mat"), 2, lambda operators: b"q Q\n" + operators)).ok


def test_a_tile_painted_over_is_caught():
    code = next(run.area for run in measured(printed("mat"))[1].runs if run.text == "2-11")
    patch = b" 1 g %f %f 30 30 re f" % (code.left - 50, code.bottom - 36)
    (problem,) = verify(edited(printed("mat"), 2, lambda operators: operators + patch)).problems
    assert problem.startswith("tile 2-11: something")


def test_a_blank_page_under_intact_tags_is_caught():
    report = verify(edited(printed("mat"), 3, lambda operators: b""))
    assert report.counts["tiles"] == 23
    assert "tile 3-14: it is missing from page 3" in report.problems


LINKED = {"mirrors": "linked"}
BLUE = rb"0 0.447 0.698 (rg|RG)"


@pytest.mark.parametrize(
    ("document", "options", "code", "pattern", "replacement", "words"),
    [
        ("key", {}, "2-07", FORM + rb"(?=BT[^\n]*\n[^\n]* B Q\n%s)" % FRAME, b"", "be starred"),
        ("key", {}, "2-06", rb"q [^\n]* S Q\n" + BEFORE_FRAME, b"", "B is empty, but should be cr"),
        ("mat", LINKED, "2-07", b"2-16", b"2-15", "should name 2-16"),
        ("mat", LINKED, "2-07", rb"\(A\) Tj ET\n" + BEFORE_FRAME, b"(C) Tj ET\n", "twin C, not A"),
        ("mat", {"mirrors": "folded"}, "2-07", rb"q [^\n]*\n" + BEFORE_FRAME, b"", "mirror pict"),
        ("matchboxes", {}, "2-07", b"yellow", b"blue", "bead B is not the color"),
        ("matchboxes", {"ink": "black"}, "2-07", b"yellow", b"blue", "bead B is not the color"),
        ("matchboxes", {}, "2-07", rb"q [^\n]* h B Q\n" + HEAD, b"", "from square 2 to 4, is miss"),
        ("matchboxes", {}, "2-07", BLUE, rb"1 0 0 \1", "arrow A is not the color of its bead"),
        ("matchboxes", {}, "1-02", rb"q [^\n]* 3.4 w [^\n]*\n(?![\s\S]* 3.4 w)", b"", "arrow B"),
    ],
)
def test_marks_twins_thumbnails_and_labels_are_read_too(
    document, options, code, pattern, replacement, words
):
    problems = problems_with(page_with(code, document, **options), code, pattern, replacement)
    assert any(words in problem and f"tile {code}" in problem for problem in problems), problems
