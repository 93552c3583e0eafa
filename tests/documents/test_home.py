"""The take-home sheet, measured on the PDF."""

from itertools import combinations, product

import pytest
from PIL import ImageStat

from hexaprint import HexaprintError, Rules, render, tiles, verify
from hexaprint.game.brain import count
from hexaprint.settings.printing import PAPERS
from tests.documents.test_standards import is_pawn, tile_boards, touches
from tests.support.command import assert_refused, hexaprint, written_kit
from tests.support.languages import FULL_LANGUAGES
from tests.support.measure import measured
from tests.support.paper import (
    assert_meets_print_standards,
    gray_pages,
    page_texts,
    printed,
    reader,
)
from tests.support.sweep import first_then_sweep

INCH = 72
ROUNDING = 0.02
TWEAKS = [
    {"first": "robot"},
    {"mirrors": "folded"},
    {"mirrors": "linked"},
    {"stuck": "draws"},
    {"stuck": "wins"},
    {"die": 20},
    {"die": 7},
    {"columns": 2, "stuck": "draws"},
    {"rows": 4, "columns": 2},
    {"first": "robot", "mirrors": "linked", "die": 12},
    {"stuck": "draws", "mirrors": "folded"},
]


def assert_tile_is_clear(sheet, board, square):
    assert square >= 21 - ROUNDING
    letters = [run.area for run in sheet.runs if board.contains(run.area)]
    paths = [path for path in sheet.paths if board.grown(-1).contains(path.area)]
    shafts = [path for path in paths if not path.curved and not path.fill]
    assert [shaft.weight >= 2 for shaft in shafts] == [True] * len(letters) != []
    assert not any(first.meets(second) for first, second in combinations(letters, 2))
    pawns = [path for path in paths if is_pawn(path) and path.area.width > 0.4 * square]
    assert len(pawns) >= 2
    assert not any(touches(letter, pawn) for letter, pawn in product(letters, pawns))


def check(pdf, rules):
    report = verify(pdf)
    assert (report.problems, report.counts) == ([], count(tiles(rules)))
    assert_meets_print_standards(pdf)
    *_, play, sheet = measured(pdf)  # a tall board, or a long tweak, follows the rules on a page
    assert len(tile_boards(sheet)) == len(tiles(rules))
    for board in tile_boards(sheet):
        assert_tile_is_clear(sheet, board, board.width / rules.columns)
    grids = [path.area for path in play.paths if path.stroke and len(path.parts) > 2]
    assert max(area.width for area in grids) / rules.columns >= 0.85 * INCH - ROUNDING


@pytest.mark.parametrize(("language", "paper"), first_then_sweep(product(FULL_LANGUAGES, PAPERS)))
def test_the_whole_activity_is_on_two_pages(language, paper):
    pdf = printed("home", paper, language)
    check(pdf, Rules())
    assert len(reader(pdf).pages) == 2
    for page in gray_pages(pdf):
        assert 1 - ImageStat.Stat(page).mean[0] / 255 <= 0.15


@pytest.mark.parametrize(
    ("tweak", "language", "paper"), first_then_sweep(product(TWEAKS, FULL_LANGUAGES, PAPERS))
)
def test_tweaks_fit_it_too(tweak, language, paper):
    check(printed("home", paper, language, **tweak), Rules(**tweak))


def test_a_family_needs_no_other_page():
    pdf = printed("home")
    play, brain = page_texts(pdf)
    wanted = ["machine learning", "6 coins", "You go first", "diagonally", "far row", "gives up"]
    wanted += ["roll again", "Robot lost?", "keep every X", "Trainer starts here", "Talk about it"]
    assert [words for words in wanted if words not in play] == []
    assert [
        words for words in ("Match the bottom row", "Match the top row") if words not in brain
    ] == []
    assert "Log" not in play + brain
    assert reader(pdf).root_object["/ViewerPreferences"]["/Duplex"] == "/Simplex"


def test_no_tile_is_on_the_back_of_the_board_in_a_double_sided_kit(tmp_path):
    assert (
        hexaprint("kit", "--teams", 1, "--only", "home", "--duplex", cwd=tmp_path).returncode == 0
    )
    texts = page_texts(written_kit(tmp_path).read_bytes())
    assert any(texts[::2])
    assert not any(texts[1::2])


def test_a_robot_that_cannot_lose_is_not_said_to_have_learned():
    text = " ".join(page_texts(printed("home", columns=2, stuck="draws")))
    assert "4 coins" in text
    assert [words for words in ("Each time it loses", "gives up") if words in text] == []


@pytest.mark.sweep
def test_large_print_has_the_mats_tiles():
    pdf = printed("home", large_print=True, mirrors="linked")
    assert (verify(pdf).problems, verify(pdf).counts["tiles"]) == ([], 37)
    assert_meets_print_standards(pdf, 18)
    assert min(board.width for board in tile_boards(measured(pdf)[-1])) >= 2.5 * INCH - ROUNDING
    texts = page_texts(pdf)
    assert any("Trainer starts here" in text and "This game’s codes" in text for text in texts)
    assert not any("Log" in text for text in texts)


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("tweak", [{"columns": 4}, {"rows": 4}, {"rows": 6, "columns": 2}], ids=str)
def test_too_many_tiles_are_refused(tweak, large_print):
    with pytest.raises(HexaprintError, match=r"^No take-home sheet: its \d+ tiles"):
        render("home", rules=Rules(**tweak), large_print=large_print)


def test_a_kit_has_one_for_each_student_even_under_a_long_class_name(tmp_path):
    title = "The Wednesday afternoon computing club of the Riverside Intermediate School, room 12"
    rows = [f'"{title}",{name}' for name in ("Ada Byron", "Alan Turing", "Grace Hopper")]
    rows += [f"5B,{name}" for name in ("Mary Ross", "Luis Ahn", "Joan Clarke")]
    (tmp_path / "list.csv").write_text("\n".join(["Class,Name", *rows]))
    options = [
        "--roster",
        "list.csv",
        "--class-column",
        "Class",
        "--only",
        "home",
        "--language",
        "de",
    ]
    result = hexaprint("kit", *options, cwd=tmp_path)
    assert result.returncode == 0, result.stderr
    path = written_kit(tmp_path)
    assert verify(path).problems == []
    sides = [text for text in page_texts(path.read_bytes()) if "Seite 2 von 2" in text]
    assert ["Riverside" in text for text in sides] == [False] * 3 + [True] * 3


def test_naming_an_impossible_sheet_exits_2(tmp_path):
    assert_refused(hexaprint("build", "home", "--rows", 4, cwd=tmp_path), "No take-home sheet")
