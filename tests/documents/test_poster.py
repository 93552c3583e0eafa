"""The poster, measured on the PDF."""

from itertools import product

import pytest
from pytest import approx

from hexaprint import HexaprintError, Rules, render, tiles, verify
from hexaprint.game.brain import count
from hexaprint.settings.printing import PAPERS, WALL_POSTERS
from tests.documents.test_standards import boards_of
from tests.support.command import assert_refused, hexaprint
from tests.support.faults import HEAD, edited, in_tile
from tests.support.languages import FULL_LANGUAGES
from tests.support.measure import measured
from tests.support.paper import assert_meets_print_standards, printed, reader, text_of
from tests.support.sweep import first_then_sweep

INCH = 72
MILLIMETER = INCH / 25.4
TWEAKS = [
    {"first": "robot"},
    {"mirrors": "folded"},
    {"columns": 2, "stuck": "draws"},
    {"rows": 4, "columns": 2, "die": 20},
]


def size_of(pdf):
    (page,) = reader(pdf).pages
    return tuple(map(float, page.mediabox[2:]))


def check(pdf, rules):
    report = verify(pdf)
    assert (report.problems, report.counts) == ([], count(tiles(rules)))
    assert_meets_print_standards(pdf)
    (sheet,) = measured(pdf)
    grids = [path.area for path in sheet.paths if path.stroke and len(path.parts) > 2]
    assert max(area.width for area in grids) / rules.columns >= INCH - 0.02
    _example, *widths = sorted(board.width for board in boards_of(pdf))
    assert min(widths) / rules.columns >= 28 - 0.02


@pytest.mark.parametrize(
    ("paper", "size"),
    [("letter", (11 * INCH, 17 * INCH)), ("a4", (297 * MILLIMETER, 420 * MILLIMETER))],
)
def test_the_whole_mat_is_on_one_sheet(paper, size):
    pdf = printed("poster", paper)
    assert size_of(pdf) == approx(size, abs=0.1)
    check(pdf, Rules())
    text = text_of(pdf)
    steps = ["machine learning", "You go first", "far row", "gives up", "last code", "keep every X"]
    assert [words for words in steps if words not in text] == []
    assert "Log" not in text
    assert "Match the bottom row" in text
    assert "Match the top row" in text


def test_a_wall_poster_needs_nothing_that_would_fall_off():
    text = text_of(render("poster", poster_size="a0"))
    assert "Sticky notes" in text
    assert "coin" not in text


@pytest.mark.parametrize(
    ("tweak", "language", "paper"), first_then_sweep(product(TWEAKS, FULL_LANGUAGES, PAPERS))
)
def test_tweaks_fit_it_too(tweak, language, paper):
    check(printed("poster", paper, language, **tweak), Rules(**tweak))


@pytest.mark.sweep
@pytest.mark.parametrize("name", first_then_sweep(reversed(WALL_POSTERS)))
def test_a_wall_poster_is_the_a3_one_enlarged(tmp_path, name):
    hexaprint("build", "poster", "--poster-size", name.upper(), "--ink", "black", cwd=tmp_path)
    pdf = (tmp_path / "output" / f"poster-{name}-black.pdf").read_bytes()
    assert size_of(pdf) == approx(WALL_POSTERS[name])
    check(pdf, Rules())
    small = printed("poster", "a4", ink="black")
    scale = size_of(pdf)[0] / size_of(small)[0]
    assert boards_of(pdf)[0].width == approx(boards_of(small)[0].width * scale, abs=0.1)
    assert not verify(edited(pdf, 1, in_tile("2-07", HEAD, b""))).ok


@pytest.mark.parametrize(
    ("tweak", "size"), first_then_sweep([({"mirrors": "linked"}, "a2"), ({"columns": 4}, "a0")])
)
def test_too_many_tiles_name_a_size_that_fits(tweak, size):
    rules = Rules(**tweak)
    with pytest.raises(HexaprintError, match=f"use --poster-size {size}"):
        render("poster", rules=rules)
    check(render("poster", rules=rules, poster_size=size), rules)


@pytest.mark.sweep
def test_naming_an_impossible_poster_exits_2_and_build_all_goes_on(tmp_path):
    assert_refused(hexaprint("build", "poster", "--mirrors", "linked", cwd=tmp_path), "No poster")
    result = hexaprint("build", "--all", "--mirrors", "linked", cwd=tmp_path)
    assert (result.returncode, "warning: No poster" in result.stderr) == (0, True)
    assert "slides.pdf" in result.stdout
