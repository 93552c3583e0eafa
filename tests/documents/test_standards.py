"""The print standards, measured on the PDFs with pdfium."""

import re
from dataclasses import asdict
from itertools import combinations, product
from math import dist

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from PIL import ImageChops, ImageStat

from hexaprint import Rules, render, tiles, verify
from hexaprint.documents.registry import DOCUMENTS, Paper
from hexaprint.game.brain import count
from hexaprint.settings.printing import PAPERS
from tests.support.command import hexaprint
from tests.support.documents import LARGE_PRINT_DOCUMENTS, TRANSLATED, under
from tests.support.faults import edited
from tests.support.languages import FULL_LANGUAGES
from tests.support.measure import is_dark, measured
from tests.support.paper import (
    FOOTER_TOP,
    assert_meets_print_standards,
    gray_pages,
    mat_page_with,
    page_texts,
    printed,
    reader,
    text_of,
)
from tests.support.tweaks import rule_sets

PAGES = {
    "instructions": 1,
    "rules": 2,
    "mat": 3,
    "log": 1,
    "guide": 5,
    "key": 3,
    "matchboxes": 4,
    "crowd": 46,
    "tickets": 1,
    "pawns": 1,
    "jobs": 1,
    "worksheet": 1,
    "answers": 1,
    "slides": 10,
    "poster": 1,
    "home": 2,
    "lab": 2,
    "lab-tickets": 1,
    "lab-guide": 4,
    "lab-slides": 8,
    "code": 2,
    "code-guide": 2,
}
INCH = 72
MILLIMETER = INCH / 25.4
ROUNDING = 0.02
BLACK_AND_WHITE = {(0, 0, 0, 255), (255, 255, 255, 255)}
TWEAKS = {
    "linked": {"first": "robot", "mirrors": "linked", "die": 12},
    "folded": {"stuck": "draws", "mirrors": "folded"},
}
EVERY_EDITION = list(product(FULL_LANGUAGES, PAPERS, [False, True]))


def cases(every, usual):
    """All but the usual few are left to the sweep."""
    assert set(usual) <= set(every)
    return [pytest.param(*case, marks=() if case in usual else pytest.mark.sweep) for case in every]


def check_document(document, pdf, large_print):
    large = large_print and document not in ("key", "guide")
    assert_meets_print_standards(pdf, 6.5 if document == "matchboxes" else 18 if large else 9)
    assert verify(pdf).problems == []


@pytest.mark.parametrize(
    ("language", "paper", "large_print"),
    cases(EVERY_EDITION, [("en", "letter", False)]),
)
def test_every_standard_edition(language, paper, large_print):
    for document in LARGE_PRINT_DOCUMENTS if large_print else DOCUMENTS:
        pdf = printed(document, paper, language, large_print)
        check_document(document, pdf, large_print)
        assert large_print or len(reader(pdf).pages) == PAGES[document]
        assert reader(pdf).root_object["/Lang"] == (language if document in TRANSLATED else "en")
        if DOCUMENTS[document].paper is Paper.SHEET:
            assert tuple(map(float, reader(pdf).pages[0].mediabox[2:])) == PAPERS[paper]


@pytest.mark.sweep
@pytest.mark.parametrize("tweak", TWEAKS)
@pytest.mark.parametrize(("language", "paper", "large_print"), EVERY_EDITION)
def test_every_edition_under_tweaks(language, paper, large_print, tweak):
    for document in under(tweak, LARGE_PRINT_DOCUMENTS if large_print else DOCUMENTS):
        pdf = printed(document, paper, language, large_print, **TWEAKS[tweak])
        check_document(document, pdf, large_print)


EACH_LANGUAGE_AND_PAPER = pytest.mark.parametrize(
    ("language", "paper"),
    cases(list(product(FULL_LANGUAGES, PAPERS)), [("en", "letter"), ("de", "a4")]),
)


@EACH_LANGUAGE_AND_PAPER
@pytest.mark.parametrize("mirrors", ["linked", "folded"])
def test_either_mirror_tweak_keeps_the_mat_within_three_pages(language, paper, mirrors):
    assert len(reader(printed("mat", paper, language, mirrors=mirrors)).pages) <= 3


@EACH_LANGUAGE_AND_PAPER
def test_the_mat_takes_four_pages_when_the_robot_starts(language, paper):
    assert len(reader(printed("mat", paper, language, first="robot")).pages) == 4


@pytest.mark.sweep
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
    assert_letters_are_clear(pdf, rules.columns)


def tile_boards(sheet):
    """Only a tile's board is ruled in dots."""
    return [path.area for path in sheet.paths if path.dashed and len(path.parts) > 1]


def assert_letters_are_clear(pdf, columns=Rules.columns):
    boards = [(sheet, board) for sheet in measured(pdf) for board in tile_boards(sheet)]
    assert boards
    for sheet, board in boards:
        square = board.width / columns
        assert square >= 28 - ROUNDING
        letters = [run for run in sheet.runs if board.contains(run.area)]
        paths = [path for path in sheet.paths if board.grown(-1).contains(path.area)]
        shafts = [path for path in paths if not path.curved and not path.fill]
        assert len(shafts) == len(letters) > 0
        assert min(shaft.weight for shaft in shafts) >= 2
        for first, second in combinations(letters, 2):
            assert not first.area.meets(second.area), f"{first.text} touches {second.text}"
        pawns = [path for path in paths if is_pawn(path) and path.area.width > 0.4 * square]
        assert len(pawns) >= 2
        for letter, pawn in product(letters, pawns):
            assert not touches(letter.area, pawn), f"{letter.text} touches a pawn in {board}"


def is_pawn(path):
    return path.curved and (is_dark(path.fill) or is_dark(path.stroke))


def touches(letter, pawn):
    """A pawn's corners are round, so it counts as the circle that fits in its bounds."""
    x, y = center = pawn.area.center
    nearest = min(max(x, letter.left), letter.right), min(max(y, letter.bottom), letter.top)
    return dist(center, nearest) <= (pawn.area.width + pawn.weight) / 2


@pytest.mark.parametrize("options", [{}, {"paper": "a4"}, {"large_print": True}], ids=str)
def test_no_letter_touches_another_or_a_pawn(options):
    assert_letters_are_clear(printed("mat", **options))


def boards_of(pdf):
    return [board for sheet in measured(pdf) for board in tile_boards(sheet)]


@pytest.mark.parametrize("paper", PAPERS)
def test_large_print_boards_are_two_and_a_half_inches(paper):
    boards = boards_of(printed("mat", paper, large_print=True))
    assert len(boards) == 37
    assert min(board.width for board in boards) >= 2.5 * INCH - ROUNDING


@pytest.mark.parametrize("options", [{}, {"large_print": True}, *TWEAKS.values()], ids=str)
def test_every_page_of_tiles_has_the_turn_strip(options):
    pdf = printed("mat", **options)
    pages = zip(measured(pdf), page_texts(pdf), strict=True)
    texts = [text for sheet, text in pages if tile_boards(sheet)]
    assert len(texts) >= 3
    for text, words in product(texts, ["Roll. Count", "gives up", "Play", "Write its code"]):
        assert words in text


@pytest.mark.parametrize(
    ("tweak", "inches"),
    [({}, 1.75), ({"columns": 4}, 1.2), ({"rows": 6, "columns": 2}, 1.2), ({"die": 20}, 1.75)],
)
@pytest.mark.parametrize("paper", PAPERS)
def test_the_play_board_is_big_enough(paper, tweak, inches):
    (sheet,) = measured(render("mat", rules=Rules(**tweak), paper=paper, pages=[1]))
    grids = [path.area for path in sheet.paths if path.stroke and len(path.parts) > 2]
    board = max(grids, key=lambda area: area.width * area.height)
    assert board.width / Rules(**tweak).columns >= inches * INCH - ROUNDING
    assert board.height / Rules(**tweak).rows >= inches * INCH - ROUNDING


def test_the_key_has_every_tile_where_the_mat_has_it():
    for options in ({}, {"large_print": True}, {"columns": 2, "language": "de"}):
        mat, key = (boards_of(printed(name, **options)) for name in ("mat", "key"))
        assert mat == key != []


@EACH_LANGUAGE_AND_PAPER
def test_the_log_has_room_to_write_each_code(language, paper):
    (sheet,) = measured(printed("log", paper, language))
    prompts = [run for run in sheet.runs if re.fullmatch(r"\d-", run.text)]
    prompts = sorted(prompts, key=lambda run: run.area.top)[: 30 * 3]  # the example is above them
    assert len(prompts) == 30 * 3
    walls = [path.area for path in sheet.paths if path.stroke and not path.curved]
    for prompt in prompts:
        around = (wall for wall in walls if wall.contains(prompt.area))
        cell = min(around, key=lambda area: area.width * area.height)
        assert cell.right - prompt.area.right >= 14 * MILLIMETER
        assert cell.height >= 7.5 * MILLIMETER


def test_the_instruction_sheet_has_at_most_330_words():
    """Codes, numbers, move letters and the footer are not words."""
    (sheet,) = measured(printed("instructions"))
    text = " ".join(run.text for run in sheet.runs if run.body.top > FOOTER_TOP)
    words = [word for word in text.split() if re.search("[a-z]", word)]
    assert 100 < len(words) <= 330


@pytest.mark.parametrize(
    ("document", "page", "size"), [("instructions", 1, 10), ("rules", 1, 11), ("rules", 2, 10)]
)
def test_body_text_size(document, page, size):
    runs = list(measured(printed(document)))[page - 1].runs
    body = sum(len(run.text) for run in runs if run.size >= size)
    assert body > 0.75 * sum(len(run.text) for run in runs)


def test_matchbox_labels_are_50_by_34_mm():
    sizes = [
        (round(path.area.width / MILLIMETER, 1), round(path.area.height / MILLIMETER, 1))
        for sheet in measured(printed("matchboxes"))
        for path in sheet.paths
    ]
    assert sizes.count((50, 34)) == 24


@pytest.mark.parametrize(
    ("tweak", "squares"),
    [
        ({}, [(2, 2)]),
        ({"columns": 4}, [(2, 2), (2, 3)]),
        ({"first": "robot"}, [(0, 2)]),
        ({"mirrors": "folded"}, []),
    ],
    ids=str,
)
def test_the_matchbox_board_marks_each_pawn_that_may_not_open(tweak, squares):
    rules = Rules(**tweak)
    (sheet,) = measured(render("matchboxes", rules=rules, pages=[2]))
    board = max((path.area for path in sheet.paths), key=lambda area: area.width * area.height)
    side = board.width / rules.columns
    notes = [run.area.center for run in sheet.runs if run.text.startswith("Do not")]
    assert [((board.top - y) // side, (x - board.left) // side) for x, y in notes] == squares


def colors_of(pdf):
    colors = set()
    for sheet in measured(pdf):
        colors.update(run.color for run in sheet.runs)
        colors.update(color for path in sheet.paths for color in (path.fill, path.stroke))
    return colors - {None}


@pytest.mark.sweep
@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize(
    ("document", "tweak"), [(name, tweak) for tweak in ("", *TWEAKS) for name in under(tweak)]
)
def test_black_ink_is_solid_black_on_as_many_pages(document, large_print, tweak):
    options = {"large_print": large_print, **TWEAKS.get(tweak, {})}
    pdf = printed(document, ink="black", **options)
    assert colors_of(pdf) <= BLACK_AND_WHITE
    assert len(measured(pdf)) == len(reader(printed(document, **options)).pages)
    check_document(document, pdf, large_print and DOCUMENTS[document].is_enlarged)


def test_a_kit_in_black_ink_is_solid_black_on_as_many_pages(tmp_path):
    kits = {}
    for ink in ("color", "black"):
        result = hexaprint("kit", "--teams", 1, "--ink", ink, "-o", ink, cwd=tmp_path)
        assert result.returncode == 0, result.stderr
        (path,) = (tmp_path / ink).iterdir()
        kits[ink] = path.read_bytes()
    assert colors_of(kits["black"]) == BLACK_AND_WHITE
    assert len(measured(kits["black"])) == len(reader(kits["color"]).pages)
    assert verify(kits["black"]).problems == []


def thickened(picture, pixels):
    """As Pillow's MaxFilter would, but many times sooner."""
    for across, down in ((1, 0), (0, 1)):
        thin = picture
        for step in range(-pixels, pixels + 1):
            moved = ImageChops.offset(thin, step * across, step * down)
            picture = ImageChops.lighter(picture, moved)
    return picture


@pytest.mark.sweep
@pytest.mark.parametrize("document", DOCUMENTS)
def test_a_light_copy_loses_nothing_that_a_dark_one_keeps(document):
    for page in gray_pages(printed(document)):
        light, dark = (page.point(lambda v, t=t: 255 * (v < 255 * t)) for t in (0.35, 0.65))
        # Edges thicken on a dark copy; anything further from the light copy's ink has vanished.
        lost = ImageChops.subtract(dark, thickened(light, 3))
        if document != "matchboxes":  # its bead colors are also named in words
            assert ImageStat.Stat(lost).mean[0] <= 0.002 * ImageStat.Stat(dark).mean[0]
        assert ImageStat.Stat(dark).mean[0] / 255 <= 0.15
        assert 1 - ImageStat.Stat(page).mean[0] / 255 <= 0.15


@pytest.mark.parametrize("document", DOCUMENTS)
def test_no_standard_page_is_half_empty(document):
    for sheet in measured(printed(document, "a4")):
        areas = [mark.area for mark in (*sheet.runs, *sheet.paths)]
        lowest = min(area.bottom for area in areas if area.top > 45)
        assert lowest < sheet.area.height * 0.3


def test_every_footer_names_the_page_and_the_rules():
    text = text_of(printed("mat"))
    for number in (1, 2, 3):
        assert f"Brain Mat · page {number} of 3" in text
    assert text.count("183C85") == 3


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("mirrors", "large_print"),
    list(product(["separate", "linked", "folded"], [False, True])),
)
def test_the_widest_tiles_with_the_most_moves(mirrors, large_print):
    rules = Rules(columns=5, die=8, mirrors=mirrors)
    fullest = max(tiles(rules), key=lambda tile: len(tile.moves))
    two_letters_in_a_pawn = next(tile for tile in tiles(rules) if tile.board == ".RRR./RTTTR/T...T")
    for tile in (fullest, two_letters_in_a_pawn):
        pdf = mat_page_with(tile.code, rules, large_print)
        check_document("mat", pdf, large_print)
        assert_letters_are_clear(pdf, rules.columns)
    for document, pages in (("mat", [1]), ("rules", None)):
        pdf = render(document, rules=rules, paper="a4", large_print=large_print, pages=pages)
        check_document(document, pdf, large_print)


def words_at(x, y, size=12):
    return b"BT /F1+0 %d Tf %d %d Td (Robot) Tj ET " % (size, x, y)


@pytest.mark.parametrize(
    ("operators", "complaint"),
    [
        (words_at(20, 400), "in the margin"),
        (b"20 400 m 90 400 l S", "in the margin"),
        (b"0.5 w 50 400 m 90 400 l S", "too thin"),
        (words_at(100, 400, size=8), "too small"),
        (words_at(100, 400) + words_at(120, 404), "overlaps"),
        (words_at(100, 400) + b"90 404 m 200 404 l S", "is crossed"),
        (words_at(100, 400).replace(b"Robot", b"**Robot**"), "garbled"),
        (words_at(100, 400).replace(b"Robot", rb"Ro\000ot"), "garbled"),
    ],
)
def test_the_measures_notice_a_bad_page(operators, complaint):
    with pytest.raises(AssertionError, match=complaint):
        assert_meets_print_standards(edited(printed("mat"), 1, lambda _: operators))
