"""The job cards, as they are once cut apart."""

import re
from itertools import pairwise, product
from math import ceil

import pypdfium2
import pytest

from hexaprint import Rules, render, tiles
from hexaprint.design.edition import Edition
from hexaprint.documents.layout import lay_out, users_of_a_copy
from hexaprint.documents.registry import DOCUMENTS
from hexaprint.page.overflow import check_words_fit
from hexaprint.page.shapes import Text, walk
from hexaprint.settings.printing import PAPERS, Printing
from tests.support.languages import FULL_LANGUAGES
from tests.support.logos import save_logo
from tests.support.paper import (
    assert_meets_print_standards,
    page_texts,
    printed,
    structure,
    text_of,
)
from tests.support.pdf_ua import assert_folder_passes_pdf_ua
from tests.support.sweep import first_then_sweep

JOBS = DOCUMENTS["jobs"]
NAMES = ["Trainer", "Finder", "Roller", "Recorder"]
SCHOOL = "The Wolfgang Amadeus Mozart Memorial Middle School of Mathematics and Woodworking"[:80]
TWEAKS = [
    {"rows": 6, "columns": 2, "mirrors": "folded", "die": 7},
    {"first": "robot", "mirrors": "linked", "die": 20, "games": 200},
    {"stuck": "draws", "mirrors": "folded", "games": 1, "streak": 1},
    {"columns": 2, "stuck": "draws"},
    {"columns": 2, "stuck": "wins"},
    {"rows": 4, "columns": 2, "mirrors": "folded"},
    {"rows": 5, "columns": 2, "first": "robot", "mirrors": "folded"},
    {"columns": 4, "mirrors": "linked", "stuck": "draws"},
    {"rows": 4, "mirrors": "folded", "die": 19},
    {"columns": 5, "mirrors": "folded", "die": 19},
]


def figures(pdf):
    return [str(element["/Alt"]) for element in structure(pdf) if element["/S"] == "/Figure"]


def squares(description, columns):
    places = re.findall(r"row (\d), column (\d)", description)
    return [(int(row) - 1) * columns + int(column) - 1 for row, column in places]


def read_board(description, rules):
    """A picture's board, and the ends of its move."""
    pawns, _, move = description.partition("’s pawn on")
    _, robots, trainers = re.split(r"Robot pawns|Trainer pawns", pawns)
    board = ["."] * (rules.rows * rules.columns)
    for side, places in ("R", robots), ("T", trainers):
        for index in squares(places, rules.columns):
            board[index] = side
    return board, squares(move, rules.columns)


def cut_apart(pdf):
    """The words of each column of cards, by job."""
    with pypdfium2.PdfDocument(pdf) as document:
        width, height = document[0].get_size()
        words = document[0].get_textpage()
        cuts = [30 + (width - 60) * index / 4 for index in range(5)]
        strips = [words.get_text_bounded(a, 45, b, height - 75) for a, b in pairwise(cuts)]
    return {name: " ".join(strip.split()) for name, strip in zip(NAMES, strips, strict=True)}


@pytest.mark.parametrize(
    ("language", "paper", "ink"),
    first_then_sweep(list(product(FULL_LANGUAGES, sorted(PAPERS), ["black", "color"]))),
)
def test_two_teams_share_one_sheet_under_a_school_and_logo(tmp_path, language, paper, ink):
    logo = save_logo(tmp_path / "logo.png", (900, 100))
    pdf = render("jobs", language=language, paper=paper, ink=ink, school=SCHOOL, logo=logo)
    assert len(page_texts(pdf)) == 1
    assert sum(element["/S"] == "/H2" for element in structure(pdf)) == 8
    assert_meets_print_standards(pdf)


@pytest.mark.parametrize(
    ("job", "words"),
    [
        ("Trainer", "Mark your point"),
        ("Trainer", "Shade a box on the learning curve"),
        ("Trainer", "pass all the cards to the left"),
        ("Finder", "3 players? You are also Recorder."),
        ("Roller", "going around again, up to your roll"),
        ("Roller", "2 players? You are also Finder and Recorder."),
        ("Recorder", "3 players? You are also Finder."),
    ],
)
def test_the_cards_share_out_every_task_and_name_other_jobs_in_words(job, words):
    assert cut_apart(printed("jobs"))[job].count(words) == 2


def test_a_stored_wording_may_use_pictures_that_the_cards_do_not(tmp_path):
    (tmp_path / "en").mkdir()
    block = "{% block roller %}\n1. ![](robot-move) Play.\n2. ![](last-move) Win.\n{% endblock %}"
    (tmp_path / "en" / "jobs.md").write_text(block, "utf-8")
    assert any("The robot’s pawn on" in alt for alt in figures(render("jobs", templates=tmp_path)))


@pytest.mark.parametrize("tweaks", [{}, *first_then_sweep(TWEAKS)])
def test_the_pictures_tell_one_turn(tweaks):
    rules = Rules(**tweaks)
    alts = figures(printed("jobs", **tweaks))
    trainer, finder, tile_alt, count, written = alts[:5]
    code, letter = re.search(r"(\d+-\d+)\s(\w)", written).groups()
    tile = next(tile for tile in tiles(rules) if tile.code == code)
    board, (origin, target) = read_board(trainer, rules)
    assert board[origin] == "T"
    assert "The Trainer’s pawn on" in trainer
    assert ("captures" in trainer) == (board[target] == "R")
    board[origin] = "."
    board[target] = "T"
    assert board == read_board(finder, rules)[0] == list(tile.board.replace("/", ""))
    assert tile_alt.startswith(f"Tile {code}.")
    roll = int(re.search(r"roll of (\d+)", count)[1])
    assert len(tile.moves) > 1
    assert roll <= rules.die - rules.die % len(tile.moves)
    move = tile.moves[(roll - 1) % len(tile.moves)]
    assert move.letter == letter


@pytest.mark.parametrize(
    ("tweaks", "said", "unsaid"),
    [
        ({}, ["Roll again on 5 or 6", "Cross off", "Mat page 2"], ["twin", "Mirror", "cannot"]),
        ({"die": 12}, [], ["Roll again"]),
        ({"die": 7}, ["Roll again on 7.", "3? On 7.", "4? On 5–7."], []),
        ({"mirrors": "linked"}, ["twin"], ["Mirror"]),
        ({"mirrors": "folded"}, ["Swap left and right"], ["twin"]),
        ({"first": "robot", "stuck": "draws"}, ["Circle the result", "or a draw"], ["winner"]),
        ({"columns": 2, "stuck": "draws"}, ["cannot lose"], ["Cross off", "gives up", "point"]),
        ({"columns": 4}, [], ["Mat page"]),
    ],
)
def test_the_words_follow_the_rules(tweaks, said, unsaid):
    text = text_of(printed("jobs", **tweaks))
    assert [words for words in said if words not in text] == []
    assert [words for words in unsaid if words in text] == []


@pytest.mark.parametrize(
    ("tweaks", "large"), first_then_sweep(list(product(TWEAKS, [True, False])))
)
def test_other_rules_meet_the_print_standards(tweaks, large):
    pdf = printed("jobs", language="de", large_print=large, **tweaks)
    assert_meets_print_standards(pdf, 18 if large else 9)


@pytest.mark.parametrize(
    ("tweaks", "language"), first_then_sweep(list(product([{}, *TWEAKS], FULL_LANGUAGES)))
)
def test_every_team_of_a_kit_gets_a_set_below_its_class_name(tweaks, language):
    for paper, large in product(PAPERS, [False, True]):
        printing = Printing(paper, language, large)
        edition = Edition(Rules(**tweaks), printing, name_lines=3, in_kit=True)
        pages = lay_out(JOBS, edition).pages
        for page in pages:
            check_words_fit(page.body)
        (name,) = edition.text.section("jobs.name", job="recorder")
        nodes = [node for page in pages for node, _, _ in walk(page.body)]
        sets = sum(isinstance(node, Text) and node.text == name.text for node in nodes)
        if not tweaks:
            assert (sets, len(pages)) == ((1, 2) if large else (2, 1))
        for teams in 1, 2, 7:
            copies = ceil(teams / users_of_a_copy(JOBS, edition))
            assert (copies - 1) * sets < teams <= copies * sets


@pytest.mark.sweep
def test_the_cards_are_pdf_ua(tmp_path):
    logo = save_logo(tmp_path / "logo.png")
    for language, large in product(FULL_LANGUAGES, [False, True]):
        pdf = render("jobs", language=language, large_print=large, school=SCHOOL, logo=logo)
        (tmp_path / f"{language}-{large}.pdf").write_bytes(pdf)
    assert_folder_passes_pdf_ua(tmp_path, 2 * len(FULL_LANGUAGES))
