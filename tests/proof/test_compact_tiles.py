"""The take-home sheet's small tiles are read as strictly as the mat's."""

from functools import cache

import pytest

from hexaprint import Rules, render, verify
from hexaprint.documents.registry import Tiles, TileStyle
from hexaprint.proof import check
from tests.proof.test_tile_faults import BEFORE_FRAME, LETTER_FAULTS
from tests.support.faults import edited, in_tile, page_of, tile_faults

SQUARE = 21


@cache
def play_side(**rules):
    return render("home", rules=Rules(**rules), pages=[2])


def problems_with(code, *change, **rules):
    return verify(edited(play_side(**rules), 1, in_tile(code, *change))).problems


@pytest.mark.parametrize("fault", tile_faults(SQUARE))
def test_a_fault_is_blamed_on_its_tile_alone(fault):
    *change, words = tile_faults(SQUARE)[fault]
    problems = problems_with("2-07", *change)
    assert any(words in problem for problem in problems), problems
    assert all(problem.startswith(("home, tile 2-07", "home, tile 2-77")) for problem in problems)


@pytest.mark.sweep
@pytest.mark.parametrize("fault", LETTER_FAULTS)
def test_a_letter_must_be_in_its_place(fault):
    code, *change, words = LETTER_FAULTS[fault]
    problems = problems_with(code, *change)
    assert any(f"tile {code}: " in each and words in each for each in problems), problems


def test_in_large_print_a_linked_tile_must_name_its_twin():
    pdf = render("home", rules=Rules(mirrors="linked"), large_print=True)
    twin_words = rb"BT [^\n]*\(2-16\) Tj ET\n|(?<= h B Q\n)BT [^\n]*\n"
    spoiled = edited(pdf, page_of(pdf, "2-07"), in_tile("2-07", twin_words, b"", 0))
    assert "home, tile 2-07: it names twin none, but should name 2-16" in verify(spoiled).problems


def test_a_mirror_picture_is_read_too():
    problems = problems_with("2-07", rb"q [^\n]*\n" + BEFORE_FRAME, b"", mirrors="folded")
    assert any("mirror picture" in problem for problem in problems), problems


def test_no_other_document_may_have_such_small_tiles(monkeypatch):
    monkeypatch.setitem(check._WITH_TILES, "home", Tiles(TileStyle.BLANK, "mat"))
    problems = verify(play_side()).problems
    assert sum("too small" in problem for problem in problems) == 37
