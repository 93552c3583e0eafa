"""The instruction sheet's path, and what a listener hears of the example game."""

import re

import pytest

from hexaprint import Rules
from hexaprint.game.brain import brain_for
from hexaprint.game.example import example_game
from hexaprint.settings.printing import PAPERS
from tests.support.measure import measured
from tests.support.paper import printed, structure, text_of

HEADINGS = [
    "Set up",
    "How pawns move",
    "How to win",
    "The robot’s turn",
    "After each game",
    "Play again",
]
SQUARE = r"row (\d), column (\d)"


def alt_texts(pdf):
    return [element["/Alt"] for element in structure(pdf) if "/Alt" in element]


def test_the_sheet_is_one_numbered_path_with_each_rule_once():
    text = text_of(printed("instructions"))
    steps = re.findall(rf"(\d) ({'|'.join(HEADINGS)})", text)
    assert steps == [(str(number), heading) for number, heading in enumerate(HEADINGS, 1)]
    for rule in ("roll again", "to be fair", "gives up", "far row", "Write its code"):
        assert text.count(rule) == 1


@pytest.mark.parametrize("paper", PAPERS)
def test_the_top_half_teaches_a_legal_game(paper):
    (sheet,) = measured(printed("instructions", paper))
    top_half = " ".join(run.text for run in sheet.runs if run.area.bottom > sheet.area.height / 2)
    for rule in ("goes first", "Take turns", "diagonally", "far row", "no move", "wins"):
        assert rule in " ".join(top_half.split())


@pytest.mark.parametrize("tweak", [{}, {"first": "robot"}, {"mirrors": "folded"}], ids=str)
def test_a_listener_hears_every_move_of_the_example_game(tweak):
    rules = Rules(**tweak)
    game = example_game(brain_for(rules))
    move = rf"The (\w)\w+’s pawn on {SQUARE} (?:steps to|captures the pawn on) {SQUARE}"

    def square(row, column):
        return (int(row) - 1) * rules.columns + int(column) - 1

    heard = [
        (side.upper(), square(*places[:2]), square(*places[2:]))
        for side, *places in re.findall(move, " ".join(alt_texts(printed("rules", **tweak))))
    ]
    assert heard[-len(game.plies) :] == [(ply.position.mover, *ply.step) for ply in game.plies]


def test_no_two_pictures_of_the_sheet_sound_alike():
    alts = alt_texts(printed("instructions"))
    assert len(set(alts)) == len(alts) > 8
    assert all("Row 1 is at the top" in alt for alt in alts if "Robot pawns" in alt)


def test_a_listener_hears_the_logs_check_and_its_blanks():
    alts = alt_texts(printed("log"))
    assert alts.count("Checked.") == 1
    assert alts.count("Circle the result here.") == Rules().games


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(
    ("document", "words", "size"),
    [
        ("instructions", "Get a die", 11),
        ("rules", "You need", 11),
        ("lab", "You need", 11),
        ("home", "Get 6", 10),
        ("poster", "Get 6", 10),
    ],
)
def test_no_standard_page_needs_its_smaller_type(document, words, size, paper):
    runs = measured(printed(document, paper))[0].runs
    assert next(run.size for run in runs if run.text.startswith(words)) == size
