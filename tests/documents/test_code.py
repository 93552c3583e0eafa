"""The code lab, its guide and its kit say what the program does."""

import re

import pytest

from hexaprint import Rules
from hexaprint.starter.files import python_files
from hexaprint.starter.forecast import FEW_ROBOTS, forecast
from tests.support.command import hexaprint, written_kit
from tests.support.paper import page_texts, printed, text_of


def words(pdf):
    return " ".join(text_of(pdf).split())


def test_the_sheet_names_each_function_and_the_games_figures():
    sheet = words(printed("code"))
    tasks = python_files(Rules())["robot.py"].partition("HELPERS")[0]
    assert [name for name in re.findall(r"def (\w+)", tasks) if name not in sheet] == []
    assert "252 nodes, 37 tiles and 90 moves" in sheet
    assert "A is (1, 3), B is (1, 4), C is (2, 5)" in sheet


def test_the_guides_sentences_hold_of_its_forecast():
    expected = forecast()
    assert expected.blank_scores == pytest.approx([0.30, 0.30, 0.37], abs=0.03)
    assert expected.mat_scores == pytest.approx([0.90, 0.30, 0.37], abs=0.03)
    assert expected.weight_scores == pytest.approx([0.83, 0.83, 0.82], abs=0.03)
    assert expected.unbeatable_after_duels == 0
    assert expected.unbeatable_weights == expected.unbeatable_after_long_left == 0
    assert expected.unbeatable_after_long_any > 0.8 * FEW_ROBOTS
    scores = " ".join(f"{score:.0%}" for score in expected.weight_scores)
    assert f"Five weights {scores}" in words(printed("code-guide"))


def test_the_kits_cover_asks_for_computers_and_for_nothing_to_play_with(tmp_path):
    hexaprint("kit", "--teams=2", "--lesson=code", cwd=tmp_path)
    cover = " ".join(page_texts(written_kit(tmp_path).read_bytes())[0].split())
    assert "2 computers with Python" in cover
    assert "hexaprint starter --solution" in cover
    assert not re.search(r"dice|tokens|Learning Log|reusable", cover)
