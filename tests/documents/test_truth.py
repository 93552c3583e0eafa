"""Sentences and numbers follow the rules."""

import re

import pytest

from hexaprint import HexaprintError, Rules, render
from hexaprint.simulation.experiment import simulate
from hexaprint.simulation.options import Experiment
from tests.support.paper import page_texts, printed, structure, text_of


@pytest.mark.parametrize(
    ("document", "tweak", "said", "unsaid"),
    [
        ("rules", {}, ["90 moves, and 32 of them", "Slip-ups", "24 matchboxes", "37 tiles"], []),
        (
            "rules",
            {},
            ["The Trainer goes first", "a loss, not a draw", "4 games in a row"],
            ["twin"],
        ),
        (
            "rules",
            {"first": "robot"},
            ["The robot goes first", "never be unbeatable"],
            ["Slip-ups"],
        ),
        (
            "rules",
            {"first": "robot"},
            ["72 moves, and 35", "No code in the row"],
            ["harder to score"],
        ),
        ("rules", {"stuck": "draws"}, ["is a draw", "and 26 of them", "Slip-ups"], ["not a draw"]),
        ("rules", {"stuck": "wins"}, ["You also win if you are stuck"], ["Slip-ups", "not a draw"]),
        ("rules", {"mirrors": "linked"}, ["with its twin, 2-03 A"], ["your right pawn"]),
        ("rules", {"mirrors": "folded"}, ["swap left and right", "19 tiles"], ["does not match"]),
        ("rules", {"columns": 2, "stuck": "draws"}, ["nothing to learn"], ["An example game"]),
        ("instructions", {"die": 8, "columns": 4}, ["8-sided die", "4 of each", "6th"], []),
        ("rules", {}, ["live moves are A, B and D. A roll of 3 picks D", "harder to score"], []),
        ("rules", {"rows": 4}, ["a lot of games", "Reading a tile"], ["harder to score"]),
        ("instructions", {"stuck": "wins"}, ["stuck wins too", "stuck, and wins"], []),
        ("instructions", {"die": 4, "columns": 2}, ["4-sided die"], ["roll again", "3rd"]),
        ("instructions", {"streak": 1, "games": 1}, ["wins 1 game", "after 1 game."], ["in a row"]),
        ("log", {}, ["4 games in a row", "26–30"], ["unbeatable", "4-", "draw"]),
        ("log", {"first": "robot", "games": 43, "streak": 6}, ["4-", "41–43", "6 games"], ["44"]),
        ("log", {"stuck": "draws"}, ["for a draw", "without a loss", "win or draw"], []),
        ("key", {}, ["The mat has 32", "all 18 stars"], []),
        ("key", {"first": "robot"}, ["no amount of crossing off"], ["exactly when"]),
        ("guide", {"mirrors": "linked"}, ["Stop at the bell"], ["For a short period"]),
        ("guide", {"first": "robot"}, ["can always be beaten"], ["proves a wrong"]),
        ("matchboxes", {}, ["24 matchboxes and 55 beads", "left or middle pawn"], []),
        ("matchboxes", {"mirrors": "folded"}, ["19 matchboxes and 47 beads", "Any opening"], []),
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
    pattern = r"(\d)\w\w (?:move is on mat|on) pages? (\d+)(?:–(\d+))?"
    claims = re.findall(pattern, text_of(printed("instructions", **options)))
    assert {turn: list(range(int(a), int(b or a) + 1)) for turn, a, b in claims} == pages


def test_each_move_has_its_own_page_in_bands():
    first, second, third = page_texts(printed("mat"))
    assert re.findall(r"\d-\d\d", first) == ["1-01", "1-02", "1-03"]
    for text, sizes in ((second, [8, 4, 8]), (third, [5, 4, 5])):
        bands = text.split("still home")[1:]
        assert [len(re.findall(r"\d-\d\d", band)) for band in bands] == sizes


def test_the_die_table():
    assert "2 1st 2nd 1st 2nd 1st 2nd 3 1st 2nd 3rd 1st 2nd 3rd 4 1st 2nd 3rd 4th Count" in text_of(
        printed("instructions")
    )


def test_the_guide_quotes_the_simulator():
    results = simulate(Rules(streak=5), Experiment())
    text = text_of(printed("guide", streak=5))
    assert f"{results.graduates / results.runs:.0%} of robots graduate within 30 games" in text
    assert f"on average in game {results.mean_games:.0f}" in text


def test_a_tiles_alt_text_describes_its_board_and_moves():
    (alt,) = (e["/Alt"] for e in structure(printed("mat")) if "Tile 2-04" in e.get("/Alt", ""))
    assert alt == (
        "Tile 2-04. Robot pawns: row 1, column 1; row 1, column 3. "
        "Trainer pawns: row 2, column 3; row 3, column 1. "
        "Move A: from row 1, column 1 to row 2, column 1."
    )


def test_matchboxes_are_refused_where_a_board_would_be_illegible():
    with pytest.raises(HexaprintError, match="too small to read"):
        render("matchboxes", rules=Rules(rows=6, columns=2))


def test_a_band_that_runs_over_pages_is_numbered():
    pages = page_texts(printed("mat", large_print=True))
    assert [re.findall(r"\d/\d", page) for page in pages[3:6]] == [["1/2"], ["2/2"], []]
