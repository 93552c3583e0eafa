"""The print standards, measured on the PDFs."""

from dataclasses import asdict
from itertools import combinations, product
from math import dist

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from PIL import ImageChops, ImageFilter, ImageStat

from hexaprint import Rules, render, tiles, verify
from hexaprint.design.edition import edition_for
from hexaprint.documents.registry import DOCUMENTS
from hexaprint.figures.mat.plan import plan_mat
from hexaprint.game.brain import count
from hexaprint.printing import PAPERS, Printing, languages
from hexaprint.proof.boards import find_grids
from hexaprint.proof.ink import Outline, Word, is_dark
from tests.support.documents import LARGE_PRINT_DOCUMENTS
from tests.support.paper import (
    assert_meets_print_standards,
    grey_pages,
    marks_by_page,
    printed,
    reader,
    size_of,
    text_of,
)
from tests.support.tweaks import rule_sets

PAGES = {
    "instructions": 1,
    "rules": 2,
    "mat": 3,
    "log": 1,
    "guide": 4,
    "key": 3,
    "matchboxes": 4,
    "tickets": 1,
    "pawns": 1,
}
INCH = 72
EVERY_EDITION = list(product(languages(), PAPERS, [False, True]))


def check_document(document, pdf, large_print):
    large = large_print and document not in ("key", "guide")
    assert_meets_print_standards(pdf, 6.5 if document == "matchboxes" else 18 if large else 9)
    assert verify(pdf).problems == []


@pytest.mark.parametrize(("language", "paper", "large_print"), EVERY_EDITION)
def test_every_standard_edition(language, paper, large_print):
    for document in LARGE_PRINT_DOCUMENTS if large_print else DOCUMENTS:
        pdf = printed(document, paper, language, large_print)
        check_document(document, pdf, large_print)
        assert large_print or len(reader(pdf).pages) == PAGES[document]
        assert reader(pdf).root_object["/Lang"] == language
        assert tuple(map(float, reader(pdf).pages[0].mediabox[2:])) == PAPERS[paper]


@pytest.mark.parametrize(("language", "paper", "large_print"), EVERY_EDITION)
@pytest.mark.parametrize(
    "tweak",
    [{"first": "robot", "mirrors": "linked", "die": 12}, {"stuck": "draws", "mirrors": "folded"}],
    ids=["linked", "folded"],
)
def test_every_edition_under_tweaks(language, paper, large_print, tweak):
    for document in LARGE_PRINT_DOCUMENTS[:-1] if large_print else DOCUMENTS:
        check_document(
            document, printed(document, paper, language, large_print, **tweak), large_print
        )


@pytest.mark.parametrize(("language", "paper"), list(product(languages(), PAPERS)))
@pytest.mark.parametrize("mirrors", ["linked", "folded"])
def test_either_mirror_tweak_keeps_the_mat_within_three_pages(language, paper, mirrors):
    assert len(reader(printed("mat", paper, language, mirrors=mirrors)).pages) <= 3


@given(rule_sets(), st.sampled_from(EVERY_EDITION))
@example(Rules(columns=4, mirrors="linked"), ("de", "a4", False))
@example(Rules(rows=4, mirrors="folded"), ("fr", "letter", False))
@settings(max_examples=16)
def test_any_rules_print_cleanly_and_read_back(rules, edition):
    language, paper, large_print = edition
    for document in ("instructions", "rules", "log", "guide", "mat"):
        pdf = printed.__wrapped__(document, paper, language, large_print, **asdict(rules))
        check_document(document, pdf, large_print)
    assert verify(pdf).counts == count(tiles(rules))
    assert_letters_are_clear(pdf)


def assert_letters_are_clear(pdf):
    for _, marks in marks_by_page(pdf):
        for grid in find_grids(marks):
            inside = [m for m in marks[grid.order + 1 :] if grid.area.contains(m.area)]
            letters = [m for m in inside if isinstance(m, Word) and len(m.text) == 1]
            if not letters:
                continue
            assert grid.square >= 28
            shafts = [m for m in inside if isinstance(m, Outline) and not m.curved and not m.fill]
            assert min(shaft.weight for shaft in shafts) >= 2
            round_ones = [
                m.area
                for m in inside
                if isinstance(m, Outline) and m.curved and (m.stroke or is_dark(m.fill))
            ]
            for a, b in combinations(round_ones, 2):
                assert dist(a.centre, b.centre) >= (a.width + b.width) / 2


@pytest.mark.parametrize("paper", PAPERS)
def test_no_letter_touches_another_or_a_pawn(paper):
    assert_letters_are_clear(printed("mat", paper))


def lettered_grids(pdf):
    for _, marks in marks_by_page(pdf):
        letters = [m.area for m in marks if isinstance(m, Word) and not is_dark(m.colour)]
        yield from (g for g in find_grids(marks) if any(map(g.area.contains, letters)))


@pytest.mark.parametrize("paper", PAPERS)
def test_large_print_boards_are_two_and_a_half_inches(paper):
    grids = list(lettered_grids(printed("mat", paper, large_print=True)))
    assert len(grids) == 37
    assert min(grid.area.width for grid in grids) >= 2.5 * INCH - 0.02


@pytest.mark.parametrize(
    ("tweak", "inches"),
    [({}, 1.75), ({"columns": 4}, 1.2), ({"rows": 6, "columns": 2}, 1.2), ({"die": 20}, 1.75)],
)
@pytest.mark.parametrize("paper", PAPERS)
def test_the_play_board_is_big_enough(paper, tweak, inches):
    _, marks = next(marks_by_page(printed("mat", paper, **tweak)))
    assert max(grid.square for grid in find_grids(marks)) >= inches * INCH - 0.02


def test_the_key_has_every_tile_where_the_mat_has_it():
    for options in ({}, {"large_print": True}, {"columns": 2, "language": "de"}):
        mat, key = (lettered_grids(printed(name, **options)) for name in ("mat", "key"))
        assert [grid.area for grid in mat] == [grid.area for grid in key]


@pytest.mark.parametrize("paper", PAPERS)
def test_log_rows_are_tall_enough_to_write_in(paper):
    ((_, marks),) = marks_by_page(printed("log", paper))
    prompts = [m.area.bottom for m in marks if isinstance(m, Word) and m.text == "1-"]
    assert len(prompts) == 30
    assert prompts[0] - prompts[1] >= 0.28 * INCH


@pytest.mark.parametrize(("document", "size"), [("instructions", 10), ("rules", 11)])
def test_body_text_size(document, size):
    for _, marks in marks_by_page(printed(document)):
        words = [mark for mark in marks if isinstance(mark, Word)]
        body = sum(len(word.text) for word in words if size_of(word) >= size)
        assert body > 0.8 * sum(len(word.text) for word in words)


def test_matchbox_labels_are_50_by_34_mm():
    sizes = [
        (round(mark.area.width / INCH * 25.4, 1), round(mark.area.height / INCH * 25.4, 1))
        for _, marks in marks_by_page(printed("matchboxes"))
        for mark in marks
    ]
    assert sizes.count((50, 34)) == 24


@pytest.mark.parametrize("document", DOCUMENTS)
def test_a_light_copy_loses_nothing_that_a_dark_one_keeps(document):
    for page in grey_pages(printed(document)):
        light, dark = (page.point(lambda v, t=t: 255 * (v < 255 * t)) for t in (0.35, 0.65))
        # Edges thicken on a dark copy; anything further from the light copy's ink has vanished.
        lost = ImageChops.subtract(dark, light.filter(ImageFilter.MaxFilter(7)))
        if document != "matchboxes":  # its bead colours are also named in words
            assert ImageStat.Stat(lost).mean[0] <= 0.002 * ImageStat.Stat(dark).mean[0]
        assert ImageStat.Stat(dark).mean[0] / 255 <= 0.15
        assert 1 - ImageStat.Stat(page).mean[0] / 255 <= 0.15


@pytest.mark.parametrize("document", DOCUMENTS)
def test_no_standard_page_is_half_empty(document):
    for page, marks in marks_by_page(printed(document, "a4")):
        lowest = min(mark.area.bottom for mark in marks if mark.area.top > 45)
        assert lowest < page.height * 0.3


def test_every_footer_names_the_page_and_the_rules():
    text = text_of(printed("mat"))
    for number in (1, 2, 3):
        assert f"Brain Mat · page {number} of 3" in text
    assert text.count("183C85") == 3


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("mirrors", ["separate", "linked", "folded"])
def test_the_widest_tiles_with_the_most_moves(mirrors, large_print):
    rules = Rules(columns=5, die=8, mirrors=mirrors)
    edition = edition_for(rules, Printing("a4", "en", large_print))
    fullest = max(tiles(rules), key=lambda tile: len(tile.moves))
    sheets = enumerate(plan_mat(edition).sheets, 1)
    page = next(number for number, sheet in sheets if fullest.code in sheet.codes)
    for document, pages in (("mat", [1, page]), ("rules", None)):
        pdf = render(document, rules=rules, paper="a4", large_print=large_print, pages=pages)
        check_document(document, pdf, large_print)
