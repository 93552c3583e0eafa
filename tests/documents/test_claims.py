"""The facts that conditional sentences stand behind, against a second solver and fresh lessons."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import cycle, islice
from statistics import fmean

import pytest
from hypothesis import example, given, settings

from hexaprint import Rules
from hexaprint.design.facts import facts_about
from hexaprint.game.brain import brain_for
from hexaprint.game.example import dead_end
from hexaprint.simulation.experiment import simulate
from hexaprint.simulation.forecast import forecast
from hexaprint.simulation.options import Experiment
from hexaprint.simulation.plans import PLAN, TWO_PERIODS, Pace
from tests.support import naive
from tests.support.tweaks import SMALL_BOARDS, rule_sets

CANNOT_LOSE = Rules(columns=2, stuck="draws")
FRESH = Experiment(runs=500, seed=1)  # not the lessons that the guide quotes


def facts(rules):
    return facts_about(brain_for(rules))


def opening(rules):
    return naive.start(rules.rows, rules.columns), rules.first[0].upper()


def some_game_is_lost(rules, allowed=lambda turn, board, step: True):
    @cache
    def lost(board, side, turn):
        if ended := naive.result(board, side, rules.stuck):
            return ended == "T"
        moves = naive.moves(board, side)
        if side == "T":
            return any(lost(after, "R", turn) for after in moves.values())
        live = [after for step, after in moves.items() if allowed(turn, "/".join(board), step)]
        return not live or any(lost(after, "T", turn + 1) for after in live)

    return lost(*opening(rules), 1)


def graduated_within(games, rules, experiment):
    results = simulate(replace(rules, games=max(games, rules.streak)), experiment)
    return sum(n for game, n in results.games_to_goal.items() if game <= games) / results.runs


@given(rule_sets())
@example(CANNOT_LOSE)
def test_who_can_win(rules):
    said = facts(rules)
    assert said["can_lose"] == some_game_is_lost(rules)
    assert said["can_lose"] == bool(said["losing"]) == bool(said["essential"])
    forced = naive.trainer_can_force_a_win(*opening(rules), rules.stuck)
    assert said["can_be_unbeatable"] == (not forced)


@given(rule_sets(SMALL_BOARDS))
def test_it_is_unbeatable_exactly_when_every_star_is_crossed_off(rules):
    rules = replace(rules, mirrors="separate")
    stars = {
        (tile.turn, tile.board, (move.origin, move.target))
        for tile in brain_for(rules).tiles
        for move in tile.moves
        if move.essential
    }

    def can_lose_without(crossed):
        return some_game_is_lost(rules, lambda *move: move not in crossed)

    assert len(stars) == facts(rules)["essential"]
    assert can_lose_without(stars) != facts(rules)["can_be_unbeatable"]
    assert all(can_lose_without(stars - {star}) for star in stars)


@given(rule_sets())
def test_only_a_forced_win_can_empty_a_first_move_tile(rules):
    first = [moves for (turn, _), moves in naive.tiles(rules).items() if turn == 1]
    assert any(all(moves.values()) for moves in first) != facts(rules)["can_be_unbeatable"]


@given(rule_sets())
def test_blame_is_pictured_whenever_it_can_pass_back(rules):
    tiles = naive.tiles(rules)
    dead = {key for key, moves in tiles.items() if key[0] > 1 and all(moves.values())}
    found = dead_end(brain_for(rules))
    assert bool(found) == bool(dead)
    if found:
        assert (found.tile.turn, found.tile.board) in dead
        blamed = (found.blamed.origin, found.blamed.target)
        assert tiles[found.earlier.turn, found.earlier.board][blamed]


@given(rule_sets())
def test_rolling_again_makes_counting_fair_and_wastes_no_face(rules):
    rerolls = facts(rules)["rerolls"]
    most = max(map(len, naive.tiles(rules).values()))
    assert set(rerolls) <= set(range(2, most + 1))
    for live in range(2, most + 1):
        again = rerolls.get(live, [])
        counted = enumerate(islice(cycle(range(live)), rules.die), 1)
        picks = Counter(letter for roll, letter in counted if roll not in again)
        assert list(picks.values()) == [rules.die // live] * live
        assert (live in rerolls) == bool(again)


@given(rule_sets(SMALL_BOARDS))
@example(Rules())
@settings(max_examples=40)
def test_points_get_harder_to_score_where_the_rules_say_so(rules):
    said = facts(rules)
    if said["learns_in_a_lesson"]:
        assert said["can_lose"]
        results = simulate(rules, FRESH)
        unbeaten = map(sum, zip(results.wins, results.draws, strict=True))
        lost = [results.runs - games for games in unbeaten]
        assert fmean(lost[-3:]) < 0.8 * fmean(lost[:3])


@pytest.mark.parametrize(
    ("tweak", "noticed"),
    [
        ({}, True),
        ({"mirrors": "folded", "games": 12}, True),
        ({"games": 1, "streak": 1}, False),
        ({"rows": 6, "columns": 2, "stuck": "wins"}, False),
        ({"columns": 2, "stuck": "draws"}, False),
    ],
)
def test_which_robots_learn_in_a_lesson(tweak, noticed):
    assert facts(Rules(**tweak))["learns_in_a_lesson"] == noticed


@pytest.mark.sweep
@given(rule_sets())
@example(Rules(games=10))
@example(Rules(games=5))
@settings(max_examples=15)
def test_the_games_promised_fit_the_minutes_and_the_limit(rules):
    _, outlooks, said, *_ = forecast(rules)
    seconds = {Pace.SLOW: said["slow_seconds"], Pace.QUICK: said["quick_seconds"]}
    training = {1: PLAN["train"] * 60, 2: sum(day["train"] for day in TWO_PERIODS) * 60}
    for periods, pace, games, _ in outlooks:
        assert 1 <= games <= rules.games
        assert games * seconds[pace] <= training[periods]
        assert games == rules.games or (games + 1) * seconds[pace] > training[periods]
    for fact, pace in (("all_finish_early", Pace.SLOW), ("quick_finish_early", Pace.QUICK)):
        assert said[fact] == (rules.games * seconds[pace] <= training[1] - 60)
    day_one = TWO_PERIODS[0]["train"] * 60 // seconds[Pace.SLOW]
    if said["plays_on_day_two"]:
        assert day_one < rules.games
    else:
        assert day_one >= rules.games or graduated_within(day_one, rules, FRESH) > 0.98


def with_a_short_streak(rules):
    return replace(rules, streak=rules.streak % 6 + 1, games=30)


@pytest.mark.sweep
@given(rule_sets(SMALL_BOARDS).map(with_a_short_streak))
@example(Rules())
@example(CANNOT_LOSE)
@settings(max_examples=15)
def test_the_forecast_holds_in_fresh_lessons(rules):
    _, outlooks, said, *_ = forecast(rules)
    for outlook in outlooks:
        fresh = graduated_within(outlook.games, rules, FRESH)
        assert outlook.graduated == pytest.approx(fresh, abs=0.08)
    games = said["quick_games"]
    usual = graduated_within(games, rules, FRESH)
    reader = graduated_within(games, rules, FRESH._replace(trainer="reader"))
    assert said["reader_graduated"] == pytest.approx(reader, abs=0.13)
    if said["reader_slows"]:
        assert reader < usual
    if said["linking_helps"]:
        linked = graduated_within(games, replace(rules, mirrors="linked"), FRESH)
        assert linked > usual
        assert said["linked_graduated"] == pytest.approx(linked, abs=0.13)
    if said["reader_teaches_more"]:
        losses = {
            trainer: sum(simulate(rules, FRESH._replace(trainer=trainer)).trainer_points[:games])
            for trainer in ("reader", "greedy")
        }
        assert losses["reader"] > losses["greedy"]
        assert said["reader_crossed"] > said["usual_crossed"]
    if not facts(rules)["can_be_unbeatable"]:
        assert said["beatable_graduates"] == said["graduates"]
    if not facts(rules)["can_lose"]:
        assert said["beatable_graduates"] == 0
