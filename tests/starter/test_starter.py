"""`hexaprint starter`, and its file as students run it."""

import ast
import contextlib
import io
import re
import subprocess
import sys
from functools import cache
from random import Random

import pytest

from hexaprint import Rules
from hexaprint.starter.files import python_files
from tests.support.command import assert_refused, hexaprint
from tests.support.sweep import first_then_sweep

STARTER, SOLUTION = python_files(Rules()).values()
DONE = "All five steps pass"
FEWER_ROBOTS = {"_ROBOTS = 200": "_ROBOTS = 2", "_LEARNERS = 100": "_LEARNERS = 2"}


def run(changes, text=SOLUTION, seed=0):
    """What the file prints, once these pieces of it are replaced."""
    for old, new in (FEWER_ROBOTS | changes).items():
        assert old in text
        text = text.replace(old, new, 1)
    names = {"__name__": "robot"}
    exec(compile(text, "robot.py", "exec"), names)
    names["random"] = Random(seed)
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        names["_main"]()
    return printed.getvalue()


@cache
def functions(text):
    found = (node for node in ast.parse(text).body if isinstance(node, ast.FunctionDef))
    return {node.name: ast.get_source_segment(text, node) for node in found}


def rewritten(*definitions):
    """Changes that put each definition in the place of the solution's."""
    return {functions(SOLUTION)[re.match(r"def (\w+)", each)[1]]: each for each in definitions}


def test_the_solution_passes_with_nothing_installed_and_gives_the_games_figures(tmp_path):
    result = hexaprint("starter", "--solution", cwd=tmp_path)
    assert result.stdout.split() == ["robot.py", "robot_solution.py"]
    command = [sys.executable, "-I", "-S", "robot_solution.py"]
    said = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="ascii").stdout
    assert "252 nodes, 37 tiles and 90 moves" in said
    assert DONE in said
    for name, figures in {"The mat": (90, 30, 37), "Five weights": (83, 83, 82)}.items():
        row = re.search(rf"{name} +(\d+)% +(\d+)% +(\d+)%", said)
        assert list(map(int, row.groups())) == pytest.approx(figures, abs=11)  # over 5 sigma


def test_both_files_are_plain_python_for_an_old_school_computer():
    for text in STARTER, SOLUTION:
        assert text.isascii()
        assert not re.search(r"typing|\) -> |: str\b|hexaprint\.", text)
        ast.parse(text, feature_version=(3, 8))


def test_the_starter_asks_for_each_function_in_turn_and_holds_none_of_their_code():
    text, asked = STARTER, []
    while found := re.search(r"Next, write (\w+)\. .* line (\d+)", said := run({}, text)):
        name, line = found.groups()
        assert "raise NotImplementedError" in text.splitlines()[int(line) - 1]
        answer = functions(SOLUTION)[name]
        assert answer.rpartition('"""')[2] not in STARTER
        text = text.replace(functions(STARTER)[name], answer)
        asked.append(name)
    assert asked == list(functions(STARTER))[:10]
    assert DONE in said


MISTAKES = {
    "wraps round an edge": ({"column(square) > 0 and ": ""}, "(6, 2) is not legal"),
    "leaves the board": ({"column(square) < 2 and ": ""}, "Not yet", "It is the turn of"),
    "moves one way": ({"else square - 3": "else square + 3"}, "IndexError", "in legal_moves"),
    "prints": ({"    return moves\n": "    print(moves)\n"}, "Printing is not returning"),
    "returns early": ({"    return moves\n": "            return moves\n"}, "is missing"),
    "extends": ({"moves.append((square, ahead))": "moves += (square, ahead)"}, "list of pairs"),
    "appends two": ({"append((square, ahead))": "append(square, ahead)"}, "TypeError", "line"),
    "counts to nine": ({"in range(len(board)):": "in range(9):"}, "is missing", "9 10 11"),
    "misspells": ({"    return moves\n": "    return mvoes\n"}, "misspelled"),
    "loops": ({"    moves = []\n": "    while side:\n        pass\n"}, "does not seem to end"),
    "compares a row with a pawn": (
        {'"T" in board[:3]:': 'board[:3] == "T":'},
        "three letters long",
    ),
    "is never stuck": ({"        return other(side)\n": "        pass\n"}, "stuck", "gave: None"),
    "asks both sides": (
        {"if not legal_moves(board, side):": "if not legal_moves(board, other(side)):"},
        "Only the side whose turn it is",
    ),
    "has a fixed last row": ({'"R" in board[-3:]:': '"R" in board[6:]:'}, "winner(", "9 10 11"),
    "shadows": ({"won = winner(": "winner = winner("}, "named like a function"),
    "rebinds": ({"crossed.append(log[-1])": "crossed = crossed + log[-1:]"}, "crossed is now: []"),
    "crosses off the first": ({"append(log[-1])": "append(log[0])"}, "the last pair"),
    "trusts the log": ({"    if log:\n": "    if True:\n"}, "cross_off([], [])", "a list empty"),
    "forgets the board": ({"if (board, move) not in": "if move not in"}, "whole pair"),
    "empties the mat": ({"    return live\n": "    crossed.clear()\n    return live\n"}, "changed"),
    "has no die": ({"random.choice(live)": "live[0]"}, "never came up"),
    "never resigns": ({"    if not live:\n        return None\n": ""}, "a list empty", "in choose"),
    "gives up early": (
        {"True\n    return False": "True\n        return False"},
        "tried them all",
    ),
    "never moves on": (
        {"if can_beat(after(board, move), other(side),": "if can_beat(board, side,"},
        "calls itself forever",
    ),
    "misses a resignation": ({"    if not moves:\n        return True\n": ""}, "robot resigns"),
    "swaps the logs": ({"(t_crossed, t_log)": "(t_crossed, r_log)"}, "log of the loser"),
    "shares a mat": (
        {'t_crossed)\n    if won == "T"': 't_crossed[:0])\n    if won == "T"'},
        "its own mat",
    ),
    "misreads a feature": ({"if reply[1] == end:": "if reply[0] == end:"}, "[4]", "tile 1-01"),
    "starts at zero": ({"== max(scores)]": "== max(0, *scores)] or moves"}, "score [-"),
    "rewards a loss": ({"weights[i] -= found": "weights[i] += found"}, "weights is now"),
    "names no opening": ({'OPENING = "left"': 'OPENING = "Left"'}, 'must be "left"'),
}


@pytest.mark.parametrize("name", first_then_sweep(MISTAKES))
def test_a_mistake_is_explained(name):
    changes, *phrases = MISTAKES[name]
    said = run(changes)
    assert DONE not in said
    assert [phrase for phrase in phrases if phrase not in said] == [], said


IN_LISTS = """def legal_moves(board, side):
    step = 3 if side == "R" else -3
    return [
        [start, end]
        for end in reversed(range(len(board)))
        for start, pawn in enumerate(board)
        if pawn == side and end // 3 == (start + step) // 3
        and (abs(end % 3 - start % 3), board[end]) in [(0, "."), (1, other(side))]
    ]"""
SHUFFLING = """def choose(board, side, crossed):
    moves = list(live_moves(board, side, crossed))
    random.shuffle(moves)
    for move in moves:
        return move"""
ROLLING = """def choose(board, side, crossed):
    moves = live_moves(board, side, crossed)
    while moves:
        roll = random.randint(1, 6)
        if roll <= len(moves):
            return moves[roll - 1]"""
EXHAUSTIVE = """def can_beat(board, side, crossed):
    if winner(board, side):
        return int(winner(board, side) == "T")
    moves = live_moves(board, side, crossed)
    return not moves or any([can_beat(after(board, m), other(side), crossed) for m in moves])"""
JITTERING = """def best_move(board, side, weights):
    def score(move):
        return sum(w for w, has in zip(weights, features(board, move)) if has) + random.random() / 2
    return max(legal_moves(board, side), key=score)"""
RIGHT = {
    "lists in another order": rewritten(IN_LISTS, SHUFFLING),
    "a real die, a full search": rewritten(ROLLING, EXHAUSTIVE, JITTERING),
    "tuples and truths": {
        "    return moves\n": "    return tuple(moves)\n",
        "    return found\n": "    return tuple(map(bool, found))\n",
        "board, move = log[-1]": "board, move = log.pop()",
    },
    "Xs as lists": {
        "append(log[-1])": "append(list(log.pop()))",
        "if (board, move) not in": "if [board, move] not in",
    },
    "sets": {"    return moves\n": "    return set(moves)\n"} | rewritten(JITTERING),
}


@pytest.mark.parametrize("name", first_then_sweep(RIGHT))
def test_any_right_solution_passes(name):
    assert DONE in (said := run(RIGHT[name])), said


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(20))
def test_no_check_fails_by_luck(seed):
    assert DONE in run({}, seed=seed)


def test_a_students_work_is_never_replaced(tmp_path):
    (tmp_path / "robot.py").write_text("mine")
    assert_refused(hexaprint("starter", cwd=tmp_path), "robot.py already exists", "-o")
    assert hexaprint("starter", "--solution", cwd=tmp_path).stdout == "robot_solution.py\n"
    assert_refused(hexaprint("starter", "--solution", cwd=tmp_path), "robot_solution.py already")
    assert (tmp_path / "robot.py").read_text() == "mine"


@pytest.mark.parametrize(
    "tweak", ["rows=4", "columns=2", "first=robot", "stuck=wins", "stuck=draws", "mirrors=linked"]
)
def test_another_game_is_refused_with_the_reason_and_the_fix(tmp_path, tweak):
    rule = tweak.partition("=")[0]
    for command in ["starter"], ["build", "code"], ["build", "code-guide"]:
        result = hexaprint(*command, f"--{tweak}", cwd=tmp_path)
        assert result.returncode == 2
        assert re.search(f"No code lab: .+: use --{rule} {getattr(Rules, rule)}", result.stderr)
    assert list(tmp_path.iterdir()) == []


def test_rules_that_the_program_does_not_use_change_nothing(tmp_path):
    hexaprint("starter", "--die=8", "--streak=2", "--games=9", "-o", "new", cwd=tmp_path)
    assert [path.read_text() for path in (tmp_path / "new").iterdir()] == [STARTER]
