"""The teacher guide and the answer key, as printed."""

import re

import pytest

from hexaprint.settings.printing import PAPERS
from hexaprint.simulation.plans import PLAN, STEPS, TWO_PERIODS
from tests.support.command import hexaprint, written_kit
from tests.support.languages import FULL_LANGUAGES
from tests.support.paper import (
    assert_meets_print_standards,
    gray_pages,
    page_texts,
    printed,
    text_of,
)

TILE_CODE = r"\d-\d\d+"


def teams_in_chart(text):
    chart = text.partition("Class chart")[2].partition("Average")[0]
    rows = re.findall(r"Graduated in game ((?:\d+ )+)", chart)
    return [int(team) for team in "".join(rows).split()]


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("language", FULL_LANGUAGES)
def test_it_has_five_well_filled_pages(language, paper):
    pages = gray_pages(printed("guide", paper, language), dpi=36)
    assert len(pages) == 5
    for page in pages:
        above_footer = page.crop((0, 0, page.width, page.height - 24))
        *_, bottom = above_footer.point(lambda gray: gray < 200).getbbox()
        assert bottom > 0.7 * page.height


def test_both_plans_fill_their_periods_with_the_same_steps():
    assert [sum(period.values()) for period in (PLAN, *TWO_PERIODS)] == [45, 45, 45]
    assert {step for day in TWO_PERIODS for step in day} == set(STEPS)
    for day in TWO_PERIODS:
        assert list(day) == [step for step in STEPS if step in day]


def test_each_step_is_printed_with_its_own_minutes():
    text = page_texts(printed("guide"))[0]
    assert re.search(r"12–32 Teams train[^–]+ 20–42 3–21", text)
    assert re.search(r"41–45 Exit tickets[^–]+ – 34–38", text)
    assert re.search(r"Later Worksheet: homework[^–]+ – 38–45", text)


def test_the_first_page_holds_the_whole_game():
    text = page_texts(printed("guide"))[0]
    rules = ["goes first", "is taken off", "no move on its turn", "up to the roll", "on 5 or 6"]
    for words in [*rules, "gives up", "Cross off the last code", "same mat", "laminated"]:
        assert words in text


def test_the_last_page_has_the_standards_and_the_supports():
    text = page_texts(printed("guide"))[-1]
    codes = re.findall(r"(?:AI4K12|CSTA 20\d\d) (\w+-\S+)", text)
    of_2026 = ["E3-ALG-ML-02", "E5-ALG-ML-02", "MS-ALG-ML-08"]
    assert codes == [*of_2026, "3-A-vi", "3-A-i", "1B-DA-06", "1B-DA-07"]
    for words in ("Sources", "Low vision", "screen reader", "Early finishers", "absent student"):
        assert words in text


@pytest.mark.parametrize("language", FULL_LANGUAGES)
def test_it_prints_no_flag(language):
    assert "--" not in text_of(printed("guide", "letter", language))


@pytest.mark.parametrize(
    ("tweak", "said", "unsaid"),
    [
        ({}, ["One period, slow 10 19%", "One period, quick 16 61%"], ["early,", "die table"]),
        ({}, ["slows graduation", "teaches more", "Tell the class", "projector robot"], []),
        ({}, ["Every simulated graduate could still lose", "Does it think?"], ["100%"]),
        ({"games": 10}, ["by minute 13 of training", "skip the training", "same mat"], []),
        ({"games": 5}, ["Training will end early", "by minute 10 of it"], ["Quick teams"]),
        ({"mirrors": "linked"}, ["and its twin"], ["learn together"]),
        (
            {},
            ["learn together", "Lesson 2"],
            ["your set", "Some sets", "seed", "first Trainer", "live letter"],
        ),
        ({"stuck": "wins"}, ["No move on your turn? You win"], ["leaving the other side"]),
        ({"first": "robot"}, ["can always be beaten", "goes second"], ["an X is wrong"]),
        ({"streak": 30}, ["No simulated robot graduated"], ["could still lose"]),
        (
            {"columns": 2, "stuck": "draws", "mirrors": "folded"},
            ["it cannot lose", "skip the training", "It did not get better"],
            ["same mat", "After each defeat", "reads the mat", "first X", "blame passes"],
        ),
        ({"columns": 2, "stuck": "draws"}, [], ["Cross off", "X on", "gives up", "3-A-vi", "2-DA"]),
        ({"rows": 5, "columns": 2}, ["How blame passes back"], ["matchbox set"]),
        ({"rows": 6, "columns": 2}, ["How blame passes back"], ["matchbox set"]),
    ],
)
def test_its_sentences_follow_the_rules(tweak, said, unsaid):
    text = text_of(printed("guide", **tweak))
    assert [words for words in said if words not in text] == []
    assert [words for words in unsaid if words in text] == []


@pytest.mark.parametrize("tweak", [{}, {"stuck": "draws", "games": 12}, {"streak": 1}])
def test_it_stops_by_the_students_rule(tweak):
    rule = re.search(r"Stop after [^.]+", text_of(printed("guide", **tweak)))[0]
    assert rule in text_of(printed("instructions", **tweak))


@pytest.mark.sweep
@pytest.mark.parametrize("games", [30, 43, 60, 200])
def test_the_class_chart_covers_every_game(games):
    pdf = printed("guide", "a4", games=games)
    chart = text_of(pdf).partition("Class chart")[2]
    for first in range(1, games + 1, 5):
        assert f" {first}–{min(first + 4, games)} " in chart
    assert_meets_print_standards(pdf)


def test_the_class_chart_has_eight_teams_outside_a_kit():
    assert teams_in_chart(text_of(printed("guide"))) == [1, 2, 3, 4, 5, 6, 7, 8]


@pytest.mark.parametrize(("largest", "flags"), [(3, []), (11, ["--large-print"]), (40, [])])
def test_a_kits_chart_has_a_row_for_each_team_of_its_largest_class(tmp_path, largest, flags):
    rows = [f"Made Up{team},2,{team}" for team in range(1, largest + 1)]
    roster = ["Name,Period,Team", "Made Up,1,1", *rows]
    (tmp_path / "class.csv").write_text("\n".join(roster), encoding="utf-8")
    result = hexaprint("kit", "--roster", "class.csv", "--only", "guide", *flags, cwd=tmp_path)
    assert result.returncode == 0, result.stderr
    path = written_kit(tmp_path)
    assert teams_in_chart(text_of(path.read_bytes())) == list(range(1, largest + 1))


@pytest.mark.parametrize(
    "tweak", [{}, {"columns": 4}, {"rows": 5, "columns": 2}, {"large_print": True}]
)
def test_the_key_has_its_totals_and_each_tile_on_the_mats_page(tweak):
    key = page_texts(printed("key", **tweak))
    mat = page_texts(printed("mat", **tweak))
    assert " ".join(key).count("Of those, essential") == 1
    assert len(key) - len(mat) in (0, 1)
    for on_key, on_mat in zip(key, mat, strict=False):
        assert re.findall(TILE_CODE, on_key) == re.findall(TILE_CODE, on_mat)
