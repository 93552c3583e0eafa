"""The teams' lab sheet."""

import re
from itertools import product

import pytest

from hexaprint import Rules, verify
from hexaprint.design.edition import Edition
from hexaprint.documents.lab.sheet_records import bars
from hexaprint.settings.printing import PAPERS, Printing
from hexaprint.simulation.bias import TEST_GAMES, TRAINING_GAMES
from tests.support.command import hexaprint
from tests.support.languages import FULL_LANGUAGES
from tests.support.paper import assert_meets_print_standards, page_texts, printed, structure

STEPS = ["Predict", "Train", "Test", "Pool the results", "Explain", "Plan", "Real AI"]
RULES_WITH_A_LAB = [
    {},
    {"stuck": "draws", "games": 200},  # the widest column for a game's number
    {"columns": 2},
    {"columns": 2, "stuck": "wins"},
    {"columns": 4, "stuck": "wins", "die": 8},
    {"columns": 4, "stuck": "draws", "die": 8},
]


def alt_texts(pdf):
    return [element["/Alt"] for element in structure(pdf) if "/Alt" in element]


def test_the_experiment_is_on_the_front_and_its_meaning_on_the_back():
    heading = rf"(\d) ({'|'.join(STEPS)})\b"
    front, back = (re.findall(heading, text) for text in page_texts(printed("lab")))
    numbered = [(str(number), step) for number, step in enumerate(STEPS, 1)]
    assert (front, back) == (numbered[:3], numbered[3:])


@pytest.mark.parametrize("large_print", [False, True])
def test_no_page_of_the_experiment_gives_away_its_result(large_print):
    texts = page_texts(printed("lab", large_print=large_print))
    last = next(index for index, text in enumerate(texts) if "go on to step 4" in text)
    assert not re.search("worse|[Bb]iased|Pool", " ".join(texts[: last + 1]))


def test_every_game_has_a_row_and_only_training_has_a_column_for_the_x():
    pdf = printed("lab")
    assert alt_texts(pdf).count("Circle the result here.") == TRAINING_GAMES + 2 * TEST_GAMES
    front, _ = page_texts(pdf)
    training, testing = front.split("3 Test")
    assert "X made" in training
    assert "X made" not in testing


@pytest.mark.parametrize("columns", [2, 3])
def test_the_openings_are_the_trainers_outer_pawns(columns):
    alts = " ".join(alt_texts(printed("lab", columns=columns)))
    opened = re.findall(r"Trainer’s pawn on row 3, column (\d) steps", alts)
    assert opened == ["1", str(columns), *map(str, range(1, columns + 1))]  # to test, then to plan


def test_the_lists_to_match_are_in_the_order_of_the_guides_key():
    _, back = page_texts(printed("lab"))
    assert re.search(r"1\. .*checked.*2\. .*left.*3\. .*copy of itself.*4\. A person’s X", back)
    assert re.search(r"A\. Feedback.*B\. Training and test.*C\. Self-play.*D\. Biased", back)


@pytest.mark.parametrize(
    "language",
    ["en", *(pytest.param(code, marks=pytest.mark.sweep) for code in ("es", "fr", "de"))],
)
def test_large_print_has_both_lists_to_match_on_one_page(language):
    texts = page_texts(printed("lab", language=language, large_print=True))
    assert any(re.search(r"1\. .*4\. .*A\. .*D\. ", text) for text in texts)


def test_a_draw_counts_for_the_robot_only_where_there_are_draws():
    assert not re.search(r"\b(a draw|or draw|draws|drew)\b", " ".join(page_texts(printed("lab"))))
    front, back = page_texts(printed("lab", stuck="draws"))
    assert "win or draw more tests" in front
    assert "won or drew" in back


@pytest.mark.parametrize("teams", [1, 12, 13, 40])
def test_the_bars_are_long_enough_for_the_class(teams):
    chart = bars(Edition(Rules(), Printing(), teams=teams), 500)
    assert int(re.search(r"0 to (\d+)", chart.tag.alt)[1]) >= teams * TEST_GAMES


def test_a_kit_names_each_team_on_its_sheet(tmp_path):
    result = hexaprint("kit", "--teams", 2, "--only", "lab", "-o", ".", cwd=tmp_path)
    assert result.returncode == 0
    (kit,) = tmp_path.glob("*.pdf")
    fronts = [text for text in page_texts(kit.read_bytes()) if "1 Predict" in text]
    assert [re.search(r"Team \d", text)[0] for text in fronts] == ["Team 1", "Team 2"]


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        ("--mirrors linked", "with linked mirrors"),
        ("--mirrors folded", "with folded mirrors"),
        ("--first robot", "leave no gap"),
        ("--columns 2 --stuck draws", "leave no gap"),
    ],
)
def test_rules_with_no_experiment_are_refused(tmp_path, flags, reason):
    result = hexaprint("build", "lab", *flags.split(), cwd=tmp_path)
    assert result.returncode == 2
    assert reason in " ".join(result.stderr.split())
    assert not list(tmp_path.rglob("*.pdf"))


@pytest.mark.sweep
@pytest.mark.parametrize("rules", RULES_WITH_A_LAB, ids=str)
@pytest.mark.parametrize(
    ("language", "paper", "large_print"), list(product(FULL_LANGUAGES, PAPERS, [False, True]))
)
def test_every_lab_prints_cleanly_on_one_sheet(rules, language, paper, large_print):
    pdf = printed("lab", paper, language, large_print, **rules)
    assert_meets_print_standards(pdf, 18 if large_print else 9)
    assert verify(pdf).problems == []
    assert large_print or len(page_texts(pdf)) == 2


def test_neither_side_gives_away_which_opening_does_worse():
    assert "worse" not in " ".join(page_texts(printed("lab")))
