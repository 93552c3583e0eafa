"""The crowd's cards, its signs and its host's page."""

import re
from dataclasses import asdict
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hexaprint import HexaprintError, Rules, render, tiles, verify
from hexaprint.documents.crowd.dealing import CROWDS, deal, groups_of
from hexaprint.game.brain import brain_for, count
from hexaprint.proof.guards.source import source_pages
from hexaprint.simulation.experiment import simulate
from hexaprint.simulation.options import Experiment
from tests.support.command import hexaprint, hexaprint_json, written_kit
from tests.support.faults import HEAD, edited, in_tile, page_of, swap_letters
from tests.support.languages import FULL_LANGUAGES
from tests.support.logos import save_logo
from tests.support.measure import measured
from tests.support.paper import assert_meets_print_standards, page_texts, printed, text_of
from tests.support.tweaks import SMALL_BOARDS, rule_sets

INCH = 72
FIRST_CARD = 10  # after the host's page, two floor signs and six pawns' signs


def host_page(**rules):
    return text_of(render("crowd", rules=Rules(**rules), pages=[1]))


def card(code, **rules):
    """The PDF of one card, on a board of three columns."""
    place = [tile.code for tile in tiles(Rules(**rules))].index(code)
    return render("crowd", rules=Rules(**rules), pages=[FIRST_CARD + place])


def test_the_hosts_page_and_the_signs_come_before_a_card_for_each_tile():
    host, top, bottom, *others = page_texts(printed("crowd"))
    assert re.findall(r"\d:\d\d", host) == ["0:00", "0:45", "1:45", "2:00", "4:15"]
    assert "farthest from the audience" in top and "nearest the audience" in bottom
    worn = [re.search(r"Wear this on your (\w+)", sign)[1] for sign in others[:6]]
    assert worn == ["front"] * 3 + ["back"] * 3
    for tile, text in zip(tiles(Rules()), others[6:], strict=True):
        assert tile.code in text and f"Robot’s {tile.turn}" in text
        assert all(words in text for words in ("Stay standing", "Put an X", "I give up"))
        assert ("5 or 6" in text) == (len(tile.moves) == 4)
        assert ("The host rolls" in text) == (len(tile.moves) > 1)


def test_a_card_is_big_enough_to_hold_up():
    (sheet,) = measured(card("2-07"))
    (board,) = (path.area for path in sheet.paths if path.dashed and len(path.parts) > 1)
    assert board.width >= 5 * INCH
    assert min(run.size for run in sheet.runs if run.text in ("2-07", "A", "B")) >= INCH / 2


def test_each_column_of_the_deal_adds_up_to_its_crowd():
    table = host_page().partition("People, besides you")[2].partition("The five-minute")[0]
    lines = re.findall(rf"(?: \d+(?![-\d])){{{len(CROWDS)}}}", table)
    columns = list(zip(*(map(int, line.split()) for line in lines), strict=True))
    assert [people for people, *_ in columns] == [sum(parts) for _, *parts in columns]
    assert columns[0] == (12, 1, 0, 1, 2, 1, 2, 2, 1, 2)
    assert (44, 1, 6, 3, 8, 4, 8, 5, 4, 5) in columns  # a card each
    assert columns[-1][0] == 60


@given(rule_sets(SMALL_BOARDS), st.integers(12, 60))
def test_any_crowd_holds_every_card_and_nobody_plays_twice_in_a_game(rules, people):
    groups = groups_of(brain_for(rules))
    assert [tile for group in groups for tile in group.tiles] == list(tiles(rules))
    assert all(len({tile.turn for tile in group.tiles}) == 1 for group in groups)
    pawns, holders = deal(groups, 2 * rules.columns, people)
    assert 1 + pawns + sum(holders) == people and min(holders) >= 1
    spare_cards = [len(group.tiles) - n for group, n in zip(groups, holders, strict=True)]
    assert min(spare_cards) >= 0 or max(spare_cards) <= 0  # nobody shares while others hold two


@pytest.mark.parametrize(
    ("tweak", "opening", "place"), [({}, 1, "on the left"), ({"stuck": "wins"}, 2, "in the middle")]
)
def test_the_chart_agrees_with_fresh_games_from_the_scripts_opening(tweak, opening, place):
    text = host_page(**tweak)
    assert f"opens with the pawn {place}" in text
    fresh = simulate(Rules(games=8, **tweak), Experiment(opening=opening, runs=4000, seed=1))
    chances = [int(percent) / 100 for percent in re.findall(r"(\d+)%", text)]
    assert chances == pytest.approx([wins / fresh.runs for wins in fresh.wins], abs=0.06)


def test_a_better_score_is_promised_only_where_it_comes():
    usual, slow = host_page(), host_page(first="robot")
    assert "about 4 games" in usual and "It rises" in usual
    assert "do not count on a better score" in slow and "if no holder is standing" in slow


def test_a_card_says_what_its_own_rules_need():
    assert "card 1-03 crosses off" in text_of(card("1-01", mirrors="linked"))
    assert "on this card too" in text_of(card("1-02", mirrors="linked"))
    assert "call “Mirror!”" in text_of(card("1-01", mirrors="folded"))
    assert "3 empty, and a roll of 7 or 8?" in text_of(card("1-01", die=8))


@pytest.mark.parametrize(
    ("pattern", "replacement", "times", "words"),
    [
        (HEAD, b"", 1, "lacks its head"),
        (rb"\([AB]\)", swap_letters, 2, "is lettered B, but should be A"),
        (rb"2-07", b"2-08", 1, "it is missing"),
    ],
    ids=["arrow", "letters", "code"],
)
def test_a_damaged_card_fails(pattern, replacement, times, words):
    sound = card("2-07")
    assert verify(sound).problems == []
    problems = verify(edited(sound, 1, in_tile("2-07", pattern, replacement, times))).problems
    assert any(each.startswith("crowd, tile 2-07") and words in each for each in problems)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [(["--columns", 4], "228 tiles"), (["--columns", 2, "--stuck", "draws"], "cannot lose")],
)
def test_rules_that_make_no_show_are_refused(tmp_path, flags, cause):
    result = hexaprint("build", "crowd", *flags, cwd=tmp_path)
    assert (result.returncode, list(tmp_path.iterdir())) == (2, [])
    assert cause in result.stderr.partition("error: No crowd cards")[2]


@pytest.mark.sweep
def test_a_duplex_kit_has_it_once_on_one_side_and_is_current(tmp_path):
    logo = save_logo(tmp_path / "logo.png")
    look = ["--school", "Our School", "--logo", logo, "--accent", "#1d4ed8"]
    order = ["--teams", 2, "--duplex", "--only", "mat,crowd"]
    assert hexaprint("kit", *order, *look, cwd=tmp_path).returncode == 0
    kit = written_kit(tmp_path)
    pdf = kit.read_bytes()
    names = [page.listing.document for page in source_pages(pdf)]
    assert names.count("crowd") == 46 and "crowd" not in names[1::2]
    report = hexaprint_json("verify", kit, "--current", *look, cwd=tmp_path)
    assert report["ok"] and report["files"][0]["mats"] == 2
    spoiled = edited(pdf, page_of(pdf, "3-14"), in_tile("3-14", HEAD, b""))
    assert "crowd, tile 3-14" in verify(spoiled).problems[0]


@pytest.mark.sweep
@given(
    rule_sets(SMALL_BOARDS),
    st.sampled_from(list(product(FULL_LANGUAGES, ["letter", "a4"], ["color", "black"]))),
)
@settings(max_examples=10)
def test_any_rules_print_cleanly_and_read_back_or_are_refused_for_a_real_cause(rules, edition):
    language, paper, ink = edition
    counts = count(tiles(rules))
    if counts["tiles"] > 60 or not counts["losing"]:
        with pytest.raises(HexaprintError, match="No crowd cards"):
            render("crowd", rules=rules)
        return
    pdf = printed.__wrapped__("crowd", paper, language, ink=ink, **asdict(rules))
    assert_meets_print_standards(pdf)
    report = verify(pdf)
    assert (report.problems, report.counts) == ([], counts)
    assert len(source_pages(pdf)) == 1 + 2 + 2 * rules.columns + counts["tiles"]
