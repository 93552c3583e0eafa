"""Each printed question is answered afresh by the naive enumerator, from what the PDF shows."""

import re
from functools import cache
from itertools import product

import pytest

from hexaprint import Rules, tiles
from tests.support import naive
from tests.support.paper import printed, structure, text_of
from tests.support.worksheets import read_cards

QUICK = [
    {},
    {"mirrors": "linked", "first": "robot", "die": 20},
    {"mirrors": "folded", "stuck": "wins", "games": 1, "streak": 1},
    {"columns": 2, "stuck": "draws"},
]
WIDER = [
    {"rows": rows, "columns": columns, "first": first, "stuck": stuck, "mirrors": mirrors}
    for (rows, columns), first, stuck, mirrors in [
        *product(
            [(3, 2), (3, 3), (4, 2)],
            ["trainer", "robot"],
            ["loses", "wins", "draws"],
            ["separate", "linked", "folded"],
        ),
        ((3, 4), "trainer", "loses", "linked"),
        ((3, 4), "robot", "draws", "folded"),
        ((4, 3), "trainer", "wins", "separate"),
        ((5, 2), "trainer", "draws", "linked"),
        ((6, 2), "trainer", "loses", "folded"),
        ((6, 2), "robot", "wins", "linked"),
    ]
] + [{"die": 4}, {"die": 5}, {"die": 7, "games": 200}, {"columns": 2, "die": 2}]
TWEAKS = [*QUICK, *(pytest.param(tweak, marks=pytest.mark.sweep) for tweak in WIDER)]


def cards_of(document, tweak, **printing):
    return read_cards(printed(document, **printing, **tweak), Rules(**tweak))


def flipped(board):
    return tuple(row[::-1] for row in board)


@cache
def boards_by_code(rules):
    return {tile.code: tuple(tile.board.split("/")) for tile in tiles(rules)}


def lettered(board):
    """{letter: board afterwards}"""
    moves = naive.moves(board, "R")
    return {chr(ord("A") + index): moves[step] for index, step in enumerate(sorted(moves))}


def assert_could_be_on_a_mat(picture, rules):
    board = picture.board or boards_by_code(rules)[picture.code]
    if not picture.code:
        return
    turn = int(picture.code.split("-")[0])
    assert board == boards_by_code(rules)[picture.code]
    assert (turn, "/".join(board)) in naive.tiles(rules)
    after = lettered(board)
    if picture.arrows:
        assert list(picture.arrows.values()) == sorted(naive.moves(board, "R"))
    if picture.live or picture.crossed:
        assert sorted(picture.live + picture.crossed) == list(after)
    # Correct play can cross off any losing move and no other, but never one twin alone.
    crossed = {after[letter] for letter in picture.crossed}
    assert all(naive.trainer_can_force_a_win(each, "T", rules.stuck) for each in crossed)
    if rules.mirrors == "linked" and board == flipped(board):
        assert crossed == {flipped(each) for each in crossed}


def logged_codes(card):
    row = re.search(r"X made 1 (.*?) R T", card.text)[1]
    return re.findall(r"(\d+-\d+)([A-Z])", row.replace(" ", ""))


def results_of(codes, rules):
    """Every way that a legal game with exactly these codes can end."""

    def replies(boards):
        going = [board for board in boards if not naive.result(board, "T", rules.stuck)]
        return {after for board in going for after in naive.moves(board, "T").values()}

    boards = {naive.start(rules.rows, rules.columns)}
    for turn, (code, letter) in enumerate(codes, 1):
        if turn > 1 or rules.first == "trainer":
            boards = replies(boards)
        if rules.mirrors == "folded":
            boards |= {flipped(board) for board in boards}
        assert code.startswith(f"{turn}-")
        assert boards_by_code(rules)[code] in boards
        boards = {lettered(boards_by_code(rules)[code])[letter]}
    at_once = {naive.result(board, "T", rules.stuck) for board in boards}
    return at_once | {naive.result(board, "R", rules.stuck) for board in replies(boards)}


def check_find_tile(card, rules):
    table, *shown = card.pictures
    matches = {table.board}
    if rules.mirrors == "folded":
        assert "mirror image counts" in card.text
        matches.add(flipped(table.board))
    assert len(shown) > 1
    (answer,) = (tile.code for tile in shown if tile.board in matches)
    assert card.written == [answer]


def check_roll(card, rules):
    (tile,) = card.pictures
    roll = int(re.search(r"You roll an? (\d+)", card.text)[1])
    assert f"A die that shows {roll}." in card.alts
    assert len(tile.live) > 1
    fair_faces = tile.live * (rules.die // len(tile.live))
    assert card.written == [fair_faces[roll - 1]]


def check_cross_off(card, rules):
    codes = logged_codes(card)
    assert "Circled: the Trainer won." in card.alts
    assert "T" in results_of(codes, rules)
    assert card.written == [" ".join(codes[-1])]
    assert [(tile.code, x) for tile in card.pictures for x in tile.crossed] == [codes[-1]]
    assert any(tile.live for tile in card.pictures)


def check_no_loss(card, rules):
    winner = "R" if "Circled: the robot won." in card.alts else "draw"
    assert "Circled: the Trainer won." not in card.alts
    assert winner in results_of(logged_codes(card), rules)
    assert card.filled == ["Nothing"]


def check_resign(card, rules):
    (tile,) = card.pictures
    assert not naive.result(tile.board, "R", rules.stuck)  # so its pawns are not blocked
    assert not tile.live
    assert card.filled == ["Every letter is crossed off."]


def check_still_lose(card, rules):
    (tile,) = card.pictures
    assert card.text.count("?") == 1
    after = lettered(tile.board)

    def loses_at_once(board):
        if ended := naive.result(board, "T", rules.stuck):
            return ended == "T"
        replies = naive.moves(board, "T").values()
        return any(naive.result(reply, "R", rules.stuck) == "T" for reply in replies)

    (letter,) = (each for each in tile.live if loses_at_once(after[each]))
    losing = [x for x in tile.live if naive.trainer_can_force_a_win(after[x], "T", rules.stuck)]
    assert losing == [letter]  # so a child who looks further ahead agrees
    assert card.filled == [f"Yes, if it plays {letter}."]


def check_never_met(card, rules):
    tile = card.pictures[-1]
    board = boards_by_code(rules)[tile.code]
    assert card.pictures[0].board == board
    assert len(tile.live) > 1
    assert not tile.crossed
    assert ("mirror image" in card.text) == (rules.mirrors != "separate")
    assert card.filled == ["It lets the die pick any of the letters."]
    for letter in re.findall(r"play (\w), a losing move", card.text):
        assert naive.trainer_can_force_a_win(lettered(board)[letter], "T", rules.stuck)


def check_who_won(card, rules):
    (table,) = card.pictures
    mover = "R" if "robot’s turn" in card.text else "T"
    words = {"R": "The robot", "T": "The Trainer", "draw": "Nobody: it is a draw."}
    assert card.filled == [words[naive.result(table.board, mover, rules.stuck)]]


def check_count_moves(card, rules):
    (table,) = card.pictures
    assert "/".join(table.board) in {board for _, board in naive.tiles(rules)}
    assert card.written == [str(len(naive.moves(table.board, "R")))]


CHECKS = {
    "Which tile matches": check_find_tile,
    "Which letter": check_roll,
    "put an X in its box": check_cross_off,
    "What gets crossed off": check_no_loss,
    "The robot gives up": check_resign,
    "Can it lose": check_still_lose,
    "never met": check_never_met,
    "Who wins": check_who_won,
    "How many different moves": check_count_moves,
}


def check_for(card):
    return next(check for words, check in CHECKS.items() if words in card.text)


@pytest.mark.parametrize("tweak", TWEAKS, ids=str)
def test_every_printed_answer_is_the_one_right_answer(tweak):
    rules = Rules(**tweak)
    cards = cards_of("answers", tweak, ink="black")
    assert len({check_for(card) for card in cards}) == len(cards) == 6
    for card in cards:
        for picture in card.pictures:
            assert_could_be_on_a_mat(picture, rules)
        assert len(set(card.options)) == len(card.options) != 1
        check_for(card)(card, rules)


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("tweak", [*QUICK[::3], *TWEAKS[-10:-4]], ids=str)
def test_the_worksheet_asks_the_same_and_gives_nothing_away(tweak, large_print):
    blank = cards_of("worksheet", tweak, large_print=large_print)
    for asked, solved in zip(blank, cards_of("answers", tweak, ink="black"), strict=True):
        check = check_for(asked)
        assert check is check_for(solved)
        assert asked.options == solved.options
        assert asked.filled == asked.written == []
        assert "Right answer:" not in asked.alts
        assert [p[:2] for p in asked.pictures] == [p[:2] for p in solved.pictures]
        crossed = [picture.crossed for picture in asked.pictures]
        if check is check_cross_off:
            assert not any(crossed)
            assert logged_codes(asked) == logged_codes(solved)
        else:
            assert crossed == [picture.crossed for picture in solved.pictures]
    assert "Nothing is crossed off" not in blank[-1].text


def test_the_usual_stumbles_give_wrong_answers_that_the_rubric_names():
    find, roll, cross_off, _, still_lose, _ = cards_of("answers", {}, ink="black")
    rubric = text_of(printed("answers", ink="black"))
    table, *shown = find.pictures
    (mirror,) = (tile.code for tile in shown if tile.board == flipped(table.board))
    assert f"(1) {mirror}: took the mirror image" in rubric
    (tile,) = roll.pictures
    one_means_a = "ABCDEF"[int(re.search(r"roll a (\d)", roll.text)[1]) - 1]
    assert one_means_a in set(tile.live) - set(roll.written)
    assert f"(2) {one_means_a}: counted a crossed-off letter" in rubric
    first_code, first_letter = logged_codes(cross_off)[0]
    assert first_code == cross_off.pictures[0].code
    assert f"(3) {first_code} {first_letter}: took the first code" in rubric
    (crossed,) = still_lose.pictures[0].crossed
    assert f"Yes, if it plays {crossed}." in still_lose.options
    assert f"(5) {crossed}: forgot" in rubric


def test_the_examples_are_not_those_of_the_sheet_or_the_rules():
    elements = [*structure(printed("instructions")), *structure(printed("rules"))]
    alts = " ".join(element.get("/Alt", "") for element in elements)
    taught = set(re.findall(r"Tile (\d-\d\d)", alts))
    asked = {card.pictures[-1].code for card in cards_of("answers", {}, ink="black")}
    assert len(taught) == 4
    assert len(asked) == 6
    assert not asked & taught


@pytest.mark.parametrize("tweak", QUICK, ids=str)
def test_the_right_oval_is_not_always_in_one_place(tweak):
    cards = cards_of("answers", tweak, ink="black")
    assert len({card.options.index(*card.filled) for card in cards if card.options}) > 1
