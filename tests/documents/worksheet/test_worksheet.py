"""The worksheet and its answers as printed pages, alone and in a kit."""

from itertools import pairwise, product

import pytest

from hexaprint import Rules, render
from hexaprint.design.edition import edition_for
from hexaprint.documents.layout import lay_out
from hexaprint.documents.registry import DOCUMENTS
from hexaprint.page.overflow import check_words_fit
from hexaprint.settings.printing import PAPERS, Printing
from tests.support.command import hexaprint
from tests.support.languages import FULL_LANGUAGES
from tests.support.logos import save_logo
from tests.support.paper import assert_meets_print_standards, page_texts, printed, reader
from tests.support.sweep import first_then_sweep
from tests.support.worksheets import read_cards

MILLIMETER = 72 / 25.4
SCHOOL = "The Consolidated Elementary and Middle School of Upper Northwestern Lake Country"
TWEAKS = [
    {},
    {"columns": 2, "stuck": "draws"},
    {"columns": 4, "mirrors": "folded", "die": 20},
    {"rows": 4, "stuck": "draws", "games": 200},
    {"rows": 6, "columns": 2, "first": "robot", "stuck": "wins", "mirrors": "linked"},
]


@pytest.mark.parametrize(
    ("tweak", "language", "paper"),
    first_then_sweep(product(TWEAKS, FULL_LANGUAGES, PAPERS)),
    ids=str,
)
def test_each_is_one_good_page_under_a_schools_name(tweak, language, paper, tmp_path):
    rules = Rules(**tweak)
    own = {"school": SCHOOL, "logo": save_logo(tmp_path / "logo.png", (600, 100))}
    for name in ("worksheet", "answers"):
        pdf = render(name, rules=rules, language=language, paper=paper, **own)
        assert len(reader(pdf).pages) == 1
        assert_meets_print_standards(pdf)
        (page,) = lay_out(DOCUMENTS[name], edition_for(rules, Printing(paper, language))).pages
        check_words_fit(page.body)


@pytest.mark.parametrize(("tweak", "language"), first_then_sweep(product(TWEAKS, FULL_LANGUAGES)))
def test_only_the_worksheet_has_large_print(tweak, language):
    assert_meets_print_standards(printed("worksheet", "a4", language, True, **tweak), 18)
    assert len(reader(printed("answers", "a4", language, True, **tweak)).pages) == 1


def test_there_is_room_to_write():
    find, roll, cross_off, *_, explain = read_cards(printed("worksheet"), Rules())
    for card in (find, roll, cross_off):
        assert max(line.area.width for line in card.lines) >= 20 * MILLIMETER
    heights = [line.area.top for line in explain.lines if line.area.width > 400]
    assert len(heights) >= 3
    assert all(above - below > 7.5 * MILLIMETER for above, below in pairwise(heights))


@pytest.mark.parametrize("tweak", first_then_sweep(TWEAKS), ids=str)
def test_the_first_blank_points_to_no_tile(tweak):
    find, *_ = read_cards(printed("worksheet", **tweak), Rules(**tweak))
    _, *drawn = find.paths
    tiles = [path.area for path in drawn if path.curved and path.stroke and path.area.height > 60]
    blank = min(find.lines, key=lambda line: line.area.left + line.area.top)
    assert blank.area.right < min(tile.left for tile in tiles)
    assert "code" not in find.text


def test_the_log_row_is_not_checked_before_the_student_crosses_off():
    _, _, cross_off, *_ = read_cards(printed("worksheet"), Rules())
    _, *drawn = cross_off.paths
    in_pen = [path for path in drawn if path.stroke and len(set(path.stroke[:3])) > 1]
    assert [path.curved for path in in_pen] == [True]  # only the ring around the winner


def test_nothing_crowds_a_frame():
    for card in read_cards(printed("worksheet"), Rules()):
        frame, *drawn = (path.area for path in card.paths)
        for area in drawn:
            assert min(area.left - frame.left, frame.right - area.right) > 9
            assert min(frame.top - area.top, area.bottom - frame.bottom) > 9


@pytest.mark.parametrize("team", first_then_sweep(["The Very Patient Robot Trainers " * 4, "Owls"]))
def test_a_kit_has_a_worksheet_for_each_student_and_one_page_of_answers(team, tmp_path):
    """A long team name takes lines above every header."""
    rows = [f"{name},{team}" for name in ("Ada", "Bo", "Cy")]
    (tmp_path / "class.csv").write_text("\n".join(["Name,Team", *rows]), "utf-8")
    flags = ["--roster", "class.csv", "--only", "worksheet,answers", "-o", "."]
    result = hexaprint("kit", *flags, cwd=tmp_path)
    assert result.returncode == 0, result.stderr
    kit = tmp_path / "class-kit.pdf"
    _, answers, *sheets = page_texts(kit.read_bytes())
    assert "Worksheet answers · page 1 of 1" in answers
    assert len(sheets) == len(rows)
    assert all("Worksheet · page 1 of 1" in sheet for sheet in sheets)
    assert_meets_print_standards(kit.read_bytes())
