"""The lab's guide and slides, as printed."""

import re
from itertools import product

import pytest

from hexaprint import HexaprintError, Rules
from hexaprint.game.board import Board, Side
from hexaprint.game.brain import brain_for
from hexaprint.settings.printing import PAPERS
from hexaprint.simulation.plans import LAB_PLAN
from tests.support.languages import FULL_LANGUAGES
from tests.support.paper import assert_meets_print_standards, page_texts, printed, text_of
from tests.support.sweep import first_then_sweep

TWEAKS = [
    {},
    {"stuck": "draws"},
    {"columns": 2},
    {"columns": 4, "die": 8, "stuck": "draws"},
]


@pytest.mark.parametrize(
    ("language", "paper", "tweak"), first_then_sweep(product(FULL_LANGUAGES, PAPERS, TWEAKS))
)
def test_both_keep_their_page_counts_and_the_print_standards(language, paper, tweak):
    guide = printed("lab-guide", paper, language, **tweak)
    slides = printed("lab-slides", paper, language, **tweak)
    assert [len(page_texts(pdf)) for pdf in (guide, slides)] == [4, 8]
    assert_meets_print_standards(guide)
    assert_meets_print_standards(slides)


def test_the_plan_fills_the_period():
    assert sum(LAB_PLAN.values()) == 45
    front = page_texts(printed("lab-guide"))[1]
    for words in ["45 minutes", "0–4 Ask", "6–18 2. Train", "41–45 Exit tickets"]:
        assert words in front


def test_a_substitute_learns_the_game_from_the_first_page():
    page = page_texts(printed("lab-guide"))[0]
    rules = [
        "goes first",
        "diagonally",
        "far row",
        "no move",
        "Find",
        "Roll",
        "gives up",
        "last code",
    ]
    assert [words for words in rules if words not in page] == []


def test_the_rubric_has_each_question_of_the_ticket():
    questions = re.findall(r"[A-Z][^.?]*\?", text_of(printed("lab-tickets", large_print=True)))
    rubric = page_texts(printed("lab-guide"))[-1]
    assert len(questions) >= 3
    assert [question for question in questions if question not in rubric] == []
    assert "CSTA 2026 MS-DAT-IM-29" in rubric


def test_the_forecast_has_the_known_figures():
    front = page_texts(printed("lab-guide"))[1]
    bars = re.findall(r"Left (\d+)% Right (\d+)%", front)
    assert bars == [("30", "30"), ("90", "30"), ("58", "59"), ("90", "90")]
    assert "in all 100 simulated classes of 7 teams" in front


def test_draws_count_and_classes_that_missed_the_gap_are_owned():
    front = page_texts(printed("lab-guide", stuck="draws"))[1]
    assert "wins or draws" in front
    assert re.search(r"in 9\d of 100 simulated classes", front)


def test_the_answer_lists_the_tiles_that_follow_the_right_opening():
    brain = brain_for(Rules())

    def codes_after(position):
        own = {brain.tile_for(position)[0].code} if position.is_tile else set()
        return own.union(*map(codes_after, position.after.values()))

    (right,) = (each for each in brain.start.after.values() if str(each.board) == "RRR/..T/TT.")
    answer = re.search(r"the tiles\.(.*?)None has an X", text_of(printed("lab-guide")))[1]
    assert set(re.findall(r"\d-\d\d", answer)) == codes_after(right)


def test_the_right_is_called_blank_only_where_the_openings_share_no_tile():
    assert "still blank" in text_of(printed("lab-guide"))
    assert "nearly blank" in text_of(printed("lab-guide", **TWEAKS[-1]))


def test_the_key_fits_the_letters_on_the_slide():
    slide = page_texts(printed("lab-slides"))[6].lower()
    key = re.findall(r"\d ([A-D]), ([a-z -]+)\.", page_texts(printed("lab-guide"))[2])
    assert [letter for letter, _ in key] == list("BDCA")
    for letter, idea in key:
        assert f"{letter.lower()} {idea}." in slide


def test_no_slide_gives_the_result_away_before_the_class_has_pooled_its_own():
    slides = page_texts(printed("lab-slides"))
    assert "Pool the results" in slides[3]
    assert not re.search("%|gap|worse|biased", " ".join(slides[:4]), re.IGNORECASE)
    assert "Left 90% Right 30%" in slides[4]


def test_a_mat_whose_robot_starts_can_play_the_trainers_side_from_across_the_board():
    swapped = str.maketrans("RT", "TR")
    seen_from_across = {
        str(Board(position.board.squares[::-1].translate(swapped), 3))
        for position in brain_for(Rules()).positions
        if position.mover is Side.TRAINER and not position.finished
    }
    assert seen_from_across == {tile.board for tile in brain_for(Rules(first="robot")).tiles}


@pytest.mark.parametrize("document", ["lab-guide", "lab-slides"])
@pytest.mark.parametrize(
    "tweak", [{"mirrors": "linked"}, {"mirrors": "folded"}, {"first": "robot"}]
)
def test_rules_with_no_experiment_are_refused(document, tweak):
    with pytest.raises(HexaprintError, match="No lab"):
        printed(document, **tweak)
