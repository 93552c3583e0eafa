"""Sentences and numbers follow the rules."""

import re
from itertools import cycle, islice

import pytest
from hypothesis import given

from hexaprint import HexaprintError, Rules, render
from hexaprint.game.brain import brain_for
from hexaprint.game.die import pick
from hexaprint.game.example import count_for, example_game, sample_count
from hexaprint.simulation.experiment import simulate
from hexaprint.simulation.options import Experiment
from tests.support.languages import FULL_LANGUAGES
from tests.support.paper import page_texts, printed, structure, text_of
from tests.support.tweaks import rule_sets

NO_LOSS = {"columns": 2, "stuck": "draws"}


@pytest.mark.parametrize(
    ("document", "tweak", "said", "unsaid"),
    [
        ("rules", {}, ["90 moves, and 32 of them", "Slip-ups", "24 matchboxes", "37 tiles"], []),
        ("rules", {}, ["machine learning", "Real AI", "HER"], ["live"]),
        (
            "rules",
            {},
            ["The Trainer goes first", "on its turn loses", "4 games in a row"],
            ["twin"],
        ),
        ("rules", {}, ["does so on 2-13", "If you roll 5 or 6", "harder to score"], []),
        ("rules", {"first": "robot"}, ["robot goes first", "never be unbeatable"], ["Slip-ups"]),
        ("rules", {"first": "robot"}, ["72 moves, and 35", "No code?"], ["harder to score"]),
        ("rules", {"stuck": "draws"}, ["is a draw", "and 26 of them", "Slip-ups"], []),
        ("rules", {"stuck": "wins"}, ["no move on its turn, wins"], ["Slip-ups"]),
        ("rules", {"mirrors": "linked"}, ["its twin too: 2-12 C"], ["your right pawn"]),
        ("rules", {"mirrors": "folded"}, ["swap left and right", "19 tiles"], ["does not match"]),
        (
            "rules",
            NO_LOSS,
            ["nothing to learn", "did not lose"],
            ["Slip-ups", "gives up", "blunders"],
        ),
        ("rules", {"rows": 4}, ["a lot of games"], ["harder to score"]),
        (
            "instructions",
            {"die": 8, "columns": 4},
            ["die with 8 sides", "Put 4 for each side", "6–8"],
            [],
        ),
        (
            "instructions",
            {"stuck": "wins"},
            ["on its turn, wins", "the robot wins"],
            ["turn loses"],
        ),
        ("instructions", {"die": 4, "columns": 2}, ["die with 4 sides"], ["Roll again"]),
        ("instructions", {"streak": 1, "games": 1}, ["wins 1 game", "after 1 game,"], ["in a row"]),
        ("mat", NO_LOSS, ["No tile matches?"], ["Robot lost?", "gives up"]),
        ("mat", {"mirrors": "folded"}, ["What you play"], ["does not match"]),
        ("log", {}, ["4 games in a row", "26–30"], ["unbeatable", "4-", "draw", "mistakes"]),
        ("log", {"first": "robot", "games": 43, "streak": 6}, ["4-", "41–43", "6 games"], ["44"]),
        ("log", {"stuck": "draws"}, ["for a draw", "without a loss", "win or draw"], []),
        ("tickets", NO_LOSS, ["Did your robot get better?"], ["How did"]),
        ("poster", NO_LOSS, ["cannot lose", "It is a draw"], ["gives up", "keep every X"]),
        ("poster", {"first": "robot"}, ["The robot goes first", "No code?"], ["You go"]),
        ("log", NO_LOSS, ["cannot lose"], ["Trainer won"]),
        ("key", {}, ["The mat has 32", "all 18 stars"], []),
        ("key", {"first": "robot"}, ["no amount of crossing off"], ["exactly when"]),
        ("matchboxes", {}, ["24 matchboxes and 55 beads", "left or middle pawn", "30 to 40"], []),
        (
            "matchboxes",
            {"mirrors": "folded"},
            ["19 matchboxes and 47 beads", "Any opening"],
            ["30 to 40"],
        ),
    ],
)
def test_the_prose_follows_the_rules(document, tweak, said, unsaid):
    text = text_of(printed(document, **tweak))
    assert [words for words in said if words not in text] == []
    assert [words for words in unsaid if words in text] == []


@pytest.mark.parametrize(
    "options", [{"large_print": True}, {"columns": 4}, {"rows": 4, "paper": "a4"}]
)
def test_page_references_are_true(options):
    titles = [re.search(r"Robot’s (\d)\w\w move", t) for t in page_texts(printed("mat", **options))]
    pages = {}
    for number, title in enumerate(titles, 1):
        if title:
            pages.setdefault(title[1], []).append(number)
    pattern = r"(\d)\w\w (?:move is on|on) pages? (\d+)(?:–(\d+))?"
    claims = re.findall(pattern, text_of(printed("rules", **options)))
    assert {turn: list(range(int(a), int(b or a) + 1)) for turn, a, b in claims} == pages


@pytest.mark.parametrize("language", FULL_LANGUAGES)
def test_the_linked_mirrors_that_the_guide_suggests_take_no_more_pages(language):
    documents = ("instructions", "rules", "mat", "log")
    pdfs = [printed(name, "letter", language, mirrors="linked") for name in documents]
    assert [len(page_texts(pdf)) for pdf in pdfs] == [1, 2, 3, 1]


def test_each_move_has_its_own_page_in_bands():
    first, second, third = page_texts(printed("mat"))
    assert re.findall(r"\d-\d\d", first) == ["1-01", "1-02", "1-03"]
    for text, sizes in ((second, [8, 4, 8]), (third, [5, 4, 5])):
        bands = text.split(" row: ")[1:]
        assert [len(re.findall(r"\d-\d\d", band)) for band in bands] == sizes


@given(rule_sets())
def test_every_pictured_count_is_the_move_that_the_die_picks(rules):
    brain = brain_for(rules)
    counts = [count_for(tile, move, rules.die) for tile, move in example_game(brain).logged]
    for count in (sample_count(brain), *counts):
        pointed_at = list(islice(cycle(count.live), count.roll))
        assert pointed_at[-1] == count.picked
        assert count.live[pick(count.roll, len(count.live), rules.die) - 1] == count.picked
        assert all(move.losing for move in count.crossed)


def test_no_standard_example_lets_a_child_think_that_1_means_a():
    pdfs = [printed(name) for name in ("instructions", "rules", "poster")]
    text = " ".join(element.get("/Alt", "") for pdf in pdfs for element in structure(pdf))
    examples = re.findall(r"roll of (\d) is counted along [^.]* stops at ([A-Z])", text)
    assert len(examples) >= 4
    assert all(ord(letter) - ord("A") + 1 != int(roll) for roll, letter in examples)


def test_the_guide_quotes_the_simulator():
    results = simulate(Rules(streak=5), Experiment())
    text = text_of(printed("guide", streak=5))
    assert f"{results.graduates / results.runs:.0%} of robots graduate within 30 games" in text
    assert f"on average in game {results.mean_games:.0f}" in text


def test_a_tiles_alt_text_describes_its_board_and_moves():
    (alt,) = (e["/Alt"] for e in structure(printed("mat")) if "Tile 2-04" in e.get("/Alt", ""))
    assert alt == (
        "Tile 2-04. Row 1 is at the top. Robot pawns: row 1, column 1; row 1, column 3. "
        "Trainer pawns: row 2, column 3; row 3, column 1. "
        "Move A: from row 1, column 1 to row 2, column 1."
    )


def test_matchboxes_are_refused_where_a_board_would_be_illegible():
    with pytest.raises(HexaprintError, match="too small to read"):
        render("matchboxes", rules=Rules(rows=6, columns=2))


def test_a_band_that_runs_over_pages_is_numbered():
    pages = page_texts(printed("mat", large_print=True))
    assert [re.findall(r"\d/\d", page) for page in pages[3:6]] == [["1/2"], ["2/2"], []]
