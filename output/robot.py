"""Matchbox Brain: program a robot that learns Hexapawn.

1. Run this file. It tells you which function to write next.
2. Write that function, in place of its "raise NotImplementedError" line.
3. Save, and run again. The checks stop at the first thing that is wrong.

A board is a string, read row by row from the top:

    0 1 2     R R R     "R" is a robot pawn, which moves down.
    3 4 5     T . .     "T" is a Trainer pawn, which moves up.
    6 7 8     . T T     "." is empty. This board is "RRRT...TT".

A side is "R" or "T". A move is a pair of squares, (start, end).
Here the robot can capture with the move (1, 3).

You may use these helpers, which are written for you further down:

    other(side)           "T" for "R", and "R" for "T"
    column(square)        0 at the left, 1 in the middle, 2 at the right
    after(board, move)    the new board, once the move is played
    show(board)           prints a board
"""

import random
import sys
import traceback

START = "RRR...TTT"
TALL_START = "RRR......TTT"  # Step 5 also plays on this board of four rows.

# Step 5's experiment. Change these once all the checks pass.
TRAINING_GAMES = 6
TRAINING_OPENING = "left"  # or "middle", "right" or "any"


# ======================= STEP 1: THE RULES =======================


def legal_moves(board, side):
    """Return a list of all the moves of this side, in any order.

    A pawn steps one square ahead if that square is empty, or captures
    an enemy pawn one square diagonally ahead. Ahead is square + 3 for
    "R", and square - 3 for "T". Do not check if the game is over.
    Use len(board), not 9, so that your code works on a taller board.

    legal_moves("RRRT...TT", "R") gives [(1, 3), (1, 4), (2, 5)]
    """
    raise NotImplementedError  # Replace this line with your code.


def winner(board, side):
    """It is this side's turn. Return who has won: "R", "T" or None.

    "T" has won if it is in the top row, board[:3].
    "R" has won if it is in the bottom row, board[-3:].
    If not, and this side has no legal move, the other side has won.
    None means that the game goes on.
    """
    raise NotImplementedError  # Replace this line with your code.


# ======================= STEP 2: THE MAT =======================
# "crossed" is the mat: a list of the (board, move) pairs that have an X.
# "log" is a list of the (board, move) pairs that one side played in a game.


def cross_off(crossed, log):
    """This side lost. Add the last pair in its log to the list crossed.

    If the log is empty, do nothing. You need not return anything.
    """
    raise NotImplementedError  # Replace this line with your code.


def live_moves(board, side, crossed):
    """Return a list of the legal moves that are not crossed off.

    A move is crossed off if the pair (board, move) is in crossed.
    """
    raise NotImplementedError  # Replace this line with your code.


def choose(board, side, crossed):
    """Return one live move, by chance. With none, resign: return None.

    random.choice(a_list) is your die.
    """
    raise NotImplementedError  # Replace this line with your code.


# ======================= STEP 3: THE VERDICT =======================


def can_beat(board, side, crossed):
    """It is this side's turn. Could the Trainer still win? True or False.

    If the game is over, the answer is whether "T" won.
    If not, list this side's live moves. With none, the robot resigns and loses.
    Then call can_beat for the board after each move, and the other side.
    One True is enough, on either side's turn: the die may pick any move.
    """
    raise NotImplementedError  # Replace this line with your code.


# ======================= STEP 4: TWO ROBOTS =======================


def duel(r_crossed, t_crossed):
    """Play one game between two robots, each with a mat of its own.

    The loser crosses off its own last move. Return who won, "R" or "T".
    This line plays the game:

    won, r_log, t_log = play(choose, r_crossed, choose, t_crossed)
    """
    raise NotImplementedError  # Replace this line with your code.


# ======================= STEP 5: FIVE WEIGHTS =======================
# This robot has no mat. "weights" is a list of five numbers, all 0 at first.


def features(board, move):
    """Describe a robot move with a list of five numbers: 1 yes, 0 no.

    [0] Does it capture?
    [1] Does it end in the bottom row?
    [2] Does it end in the middle column?
    [3] Does one of the Trainer's replies end in the top row?
    [4] Does one of the Trainer's replies capture the pawn that moved?

    The replies are the legal moves of "T" on the board after the move.
    Count them even if the move has won the game.
    """
    raise NotImplementedError  # Replace this line with your code.


def best_move(board, side, weights):
    """Return the legal move with the highest score. Break a tie by chance.

    A move's score is the sum of the weights of the features that it has.
    Scores can be below 0, and -1 is higher than -2.
    """
    raise NotImplementedError  # Replace this line with your code.


def adjust(weights, log):
    """The robot lost. Take 1 from the weight of each feature of its last move.

    Change the list weights itself. You need not return anything.
    """
    raise NotImplementedError  # Replace this line with your code.


# ============== HELPERS: use these, but do not change them ==============


def other(side):
    return "T" if side == "R" else "R"


def column(square):
    return square % 3


def after(board, move):
    start, end = move
    squares = list(board)
    squares[end] = squares[start]
    squares[start] = "."
    return "".join(squares)


def show(board):
    for first in range(0, len(board), 3):
        numbers = "".join(f"{square:3}" for square in range(first, first + 3))
        print("    " + " ".join(board[first : first + 3]) + "     " + numbers)


def play(
    robot, r_memory, trainer, t_memory, board=START
):
    """Play one game. Return who won, the robot's log and the Trainer's log."""
    players = {"R": (robot, r_memory), "T": (trainer, t_memory)}
    logs = {"R": [], "T": []}
    side = "T"
    while True:
        won = winner(board, side)
        player, memory = players[side]
        move = None if won else player(board, side, memory)
        if move is None:
            return won or other(side), logs["R"], logs["T"]
        logs[side].append((board, move))
        board, side = after(board, move), other(side)


def greedy(board, side, opening):
    """A Trainer who takes a win in one move, and otherwise plays by chance."""
    moves = sorted(legal_moves(board, side))
    if board == START and opening != "any":
        return moves[["left", "middle", "right"].index(opening)]
    wins = [move for move in moves if winner(after(board, move), "R") == "T"]
    return random.choice(wins or moves)


# ============== THE CHECKS: you can stop reading here ==============

_LEARNERS = 100  # robots in the learning curve
_LESSON = 30  # games
_ROBOTS = 200  # in step 5's experiment
_TESTS = 4  # games for each of those, in each column of the table
_TRIES = 200  # so many that chance cannot hide one of a board's moves
_HINTS = {
    "IndexError": "Is a square off the board, or a list empty?",
    "NameError": "Is a name misspelled, or text missing its quotes?",
    "UnboundLocalError": "Is a variable used before it is set, or named like a function?",
    "RecursionError": "It calls itself forever. Does each call get the board after a move?",
    "TypeError": "Are the arguments all there, in order? A pair is one value, in its own brackets.",
}
_FEATURE_HINTS = [
    "What is on the end square before the move?",
    "The bottom row is the last three squares, however tall the board is.",
    "Which column is the end square in?",
    "Do you list the replies on after(board, move)?",
    "Do you list the replies on after(board, move)? The pawn is on its end square.",
]
_asked = []  # the call that is being checked, then its board and side


class _Stop(BaseException):
    """A check has failed. It is no Exception, so that a student's code does not catch it."""


class _Case:
    """One board, and what is true of it."""

    def __init__(self, record):
        self.board, self.side, self.tile, won, moves, verdicts = record.split("|")
        self.won = won or None
        self.has_moves_to_check = moves != "-"
        self.facts = {
            (int(each[0], 16), int(each[1], 16)): [int(digit) for digit in each[2:]]
            for each in moves.strip("-").split(",")
            if each
        }
        self.moves = list(self.facts)
        self.verdicts = [digit == "1" for digit in verdicts]

    def own(self, move):
        """The move as legal_moves writes it, which may be as a list."""
        return next(each for each in legal_moves(self.board, self.side) if _plain(each) == move)


def _cases():
    return [_Case(record) for record in _BOARDS.split()]


def _tiles():
    return {case.board: case for case in _cases() if case.tile}


def _plain(value):
    return tuple(map(_plain, value)) if isinstance(value, (list, tuple)) else value


def _call(case, function, *values, changes=False):
    """Call a student's function, and stop it if it does not end."""
    before = [repr(value) for value in values]
    words = [
        each if len(each) < 90 else f"<a list of {each.count('(') // 2} pairs>" for each in before
    ]
    _asked[:] = [f"{function.__name__}({', '.join(words)})".replace("'", '"')]
    _asked.extend([case.board, case.side] if case else [])
    steps = iter(range(3000000 if function is can_beat else 100000))

    def count(*_):
        if next(steps, None) is None:
            raise _Stop("It does not seem to end. Does each loop have a way to stop?")
        return count

    debugger = sys.gettrace()
    sys.settrace(debugger or count)
    try:
        result = function(*values)
    finally:
        sys.settrace(debugger)
    if not changes and before != [repr(value) for value in values]:
        raise _Stop("It changed the list that it was given. Only read that list here.")
    return result


def _expect(is_right, expected, got, hint, label="You gave"):
    if not is_right:
        if got is None:
            hint += "\nNone comes from a variable that stays None, or from ending with no return."
            hint += " Printing is not returning."
        raise _Stop(f"Expected: {expected}\n{label}: {got!r}\n{hint}".replace("'", '"'))


def _expect_moves(expected, got, extra, missing):
    hint = "Return a list of pairs of numbers. Add one with moves.append((start, end))."
    moves = [_plain(move) for move in got] if isinstance(got, (list, tuple, set)) else [None]
    if all(isinstance(move, tuple) and list(map(type, move)) == [int, int] for move in moves):
        hints = [f"{move} {extra}" for move in moves if move not in expected]
        hints += [f"{move} is missing. {missing}" for move in expected if move not in moves]
        hint = (hints or ["A move is in the list twice."])[0]
    _expect(sorted(moves, key=repr) == sorted(expected, key=repr), expected, got, hint)


def _expect_choices(case, function, memory, good, hint):
    seen = []
    for tries in range(_TRIES):
        got = _call(case, function, case.board, case.side, memory)
        _expect(_plain(got) in good, f"one of {good}" if good[1:] else good[0], got, hint)
        seen += [_plain(got)] * (_plain(got) not in seen)
        if tries >= 10 and len(seen) == len(good):
            return
    hint = f"In {_TRIES} tries, some never came up. Pick with random.choice, with no random.seed."
    _expect(False, f"each of {good}, by chance", seen, hint, "You gave only")


def _mat(pairs):
    crossed = []
    for case, move in pairs:
        cross_off(crossed, [(case.board, case.own(move))])
    return crossed


def _check_rules():
    for case in _cases():
        if case.has_moves_to_check:
            got = _call(case, legal_moves, case.board, case.side)
            extra = "is not legal. Check its direction, what is on its end square, and the edges."
            missing = "Do you try every pawn and both diagonals, and return only after the loop?"
            _expect_moves(case.moves, got, extra, missing)
    for case in _cases():
        got = _call(case, winner, case.board, case.side)
        hint = (
            "Look at both far rows first. Only the side whose turn it is can lose by being stuck."
        )
        if case.won and case.has_moves_to_check:
            hint = f"{case.side} is stuck: legal_moves gives the empty list, []."
        elif case.won:
            hint = f"Is {case.won!r} in its far row? That row is three letters long."
        _expect(got == case.won, repr(case.won), got, hint)


def _check_mat():
    first, *tiles = _tiles().values()
    log = [(case.board, case.own(case.moves[0])) for case in (first, tiles[-1])]
    for played, expected in (log, log[1:]), (log[:1], log[:1]), ([], []):
        crossed = []
        _call(None, cross_off, crossed, list(played), changes=True)
        hint = "Append the last pair of the log, and only that, to the list that you were given."
        _expect(_plain(crossed) == _plain(expected), expected, crossed, hint, "crossed is now")
    elsewhere = [(case, move) for case in tiles for move in case.moves if move == first.moves[-1]]
    trials = [(first, first.moves, _mat(elsewhere[:1]))]
    for case in _cases()[0], first, tiles[0]:
        for gone in range(len(case.moves) + 1):
            trials.append((case, case.moves[gone:], _mat([(case, m) for m in case.moves[:gone]])))
    for case, live, crossed in trials:
        got = _call(case, live_moves, case.board, case.side, crossed)
        extra = "is not live. Look for the whole pair (board, move), and build a new list."
        _expect_moves(live, got, extra, "An X counts only on its own board.")
    for case, live, crossed in trials:
        hint = "Return one move from live_moves, or None if that list is empty."
        _expect_choices(case, choose, crossed, list(live) or [None], hint)


def _check_verdict():
    for level in range(3):
        moves = [(case, move) for case in _tiles().values() for move in case.moves]
        crossed = _mat([(case, move) for case, move in moves if 0 < case.facts[move][0] <= level])
        for case in reversed([case for case in _cases() if case.verdicts]):  # the easiest first
            live = live_moves(case.board, case.side, crossed) if not case.won else []
            hint = f"The live moves are {live}. Return False only once you have tried them all."
            if not case.verdicts[level]:
                hint = f"The live moves are {live}. The Trainer can win after none of them."
            if not live:
                hint = (
                    f"{case.won} has won."
                    if case.won
                    else "With no live move, the robot resigns, so T wins."
                )
            got = _call(case, can_beat, case.board, case.side, crossed)
            _expect(got == case.verdicts[level], case.verdicts[level], got, hint)


def _check_duel():
    mats = {"R": [], "T": []}
    while live_moves(START, "T", mats["T"]):
        sizes = {side: len(mats[side]) for side in mats}
        won = _call(None, duel, mats["R"], mats["T"], changes=True)
        _expect(won in ("R", "T"), '"R" or "T"', won, "Return who won.")
        new = {side: mats[side][sizes[side] :] for side in mats}
        loser = other(won)
        is_right = not new[won] and [board[move[0]] for board, move in new[loser]] == [loser]
        hint = "Give cross_off the mat of the loser, and the log of the loser."
        _expect(is_right, f"one new X, on a move of {loser}, who lost", new, hint, "New Xs")
        hint = "Does each robot play from its own mat? Copy the line that plays the game."
        _expect(mats[loser].count(new[loser][0]) == 1, "a move with no X yet", new, hint, "New Xs")


def _check_weights():
    for case in _cases():
        for move in case.moves if case.side == "R" else []:
            expected = case.facts[move][1:]
            got = _call(case, features, case.board, case.own(move))
            hint = "Return a list of five numbers, each 1 or 0."
            if isinstance(got, (list, tuple)) and len(got) == 5:
                wrong = [i for i in range(5) if got[i] != expected[i]]
                hint = "".join(f"Feature [{i}] is wrong. {_FEATURE_HINTS[i]}" for i in wrong[:1])
            _expect(_plain(got) == _plain(expected), expected, got, hint)
    tiles = _tiles()
    for board, weights, scores, best, _ in _WEIGHTS:
        hint = f"The moves {tiles[board].moves} score {scores}. The best may be 0 or less."
        _expect_choices(tiles[board], best_move, list(weights), best, hint)
    for board, weights, _, best, expected in _WEIGHTS:
        case, first, changed = tiles[board], next(iter(tiles.values())), list(weights)
        log = [(first.board, first.own(first.moves[0])), (board, case.own(best[0]))]
        _call(case, adjust, changed, log, changes=True)
        hint = "Use the last pair of the log. Change the list itself, one weights[i] at a time."
        _expect(changed == expected, expected, changed, hint, "weights is now")


def _train(player, learn, memory, games, opening="any"):
    wins = []
    for _ in range(games):
        won, log, _ = play(player, memory, greedy, opening)
        wins.append(won == "R")
        if won == "T":
            learn(memory, log)
    return wins


def _nodes(board, side):
    moves = [] if winner(board, side) else legal_moves(board, side)
    later = [node for move in moves for node in _nodes(after(board, move), other(side))]
    return [(board, side, len(moves)), *later]


def _report_rules():
    nodes = _nodes(START, "T")
    tiles = [moves for _, side, moves in set(nodes) if side == "R" and moves]
    print(f"Your game has {len(nodes)} nodes, {len(tiles)} tiles and {sum(tiles)} moves.")


def _curve(robots):
    runs = [_train(choose, cross_off, [], _LESSON) for _ in range(robots)]
    return {
        f"{game + 1}-{game + 5}": sum(sum(run[game : game + 5]) for run in runs) / (5 * robots)
        for game in range(0, _LESSON, 5)
    }


def _report_mat():
    print(f"{_LEARNERS} robots each played {_LESSON} games. They won:")
    for games, share in _curve(_LEARNERS).items():
        print(f"    games {games:>5} {share:5.0%} " + "#" * round(40 * share))


def _verdict(name, crossed):
    board, side = START, "T"
    if not can_beat(board, side, crossed):
        print(f"{name} is unbeatable.")
        return
    print(f"{name} can be beaten, by this game:")
    while not winner(board, side) and live_moves(board, side, crossed):
        moves = live_moves(board, side, crossed)
        move = next(m for m in moves if can_beat(after(board, m), other(side), crossed))
        tile = _tiles()[board] if side == "R" else None
        code = f"   {tile.tile} {'ABCD'[tile.moves.index(_plain(move))]}" if tile else ""
        print(f"    {side} moves {move[0]} to {move[1]}{code}")
        board, side = after(board, move), other(side)
    print("    T has won." if winner(board, side) else "    R resigns.")


def _games_until_unbeatable(crossed):
    games = 0
    while can_beat(START, "T", crossed):
        games += 1
        while _train(choose, cross_off, crossed, 1)[0]:
            games += 1
    return games


def _report_verdict():
    crossed = []
    _train(choose, cross_off, crossed, _LESSON)
    _verdict(f"After {_LESSON} games, one robot", crossed)
    _verdict(f"After {_LESSON + _games_until_unbeatable(crossed)} games, it", crossed)


def _duels(r_crossed):
    t_crossed = []
    winners = []
    while live_moves(START, "T", t_crossed):
        winners.append(duel(r_crossed, t_crossed))
    return winners


def _report_duel():
    crossed = []
    winners = _duels(crossed)
    print("The winners: " + "".join(winners))
    print(f"After {len(winners)} games, T has crossed off every opening, and gives up.")
    _verdict("R", crossed)


def _is_unbeatable(weights):
    never = []
    for case in _tiles().values():
        played = [_plain(best_move(case.board, "R", weights)) for _ in range(20)]
        never += [(case, move) for move in case.moves if move not in played]
    return not can_beat(START, "T", _mat(never))


def _trained(robots, games, opening):
    mats = [[] for _ in range(robots)]
    weights = [[0, 0, 0, 0, 0] for _ in range(robots)]
    for robot in range(robots):
        _train(choose, cross_off, mats[robot], games, opening)
        _train(best_move, adjust, weights[robot], games, opening)
    return mats, weights


def _scores(player, memories):
    return [
        sum(play(player, each, greedy, opening, board)[0] == "R" for each in memories * _TESTS)
        / (len(memories) * _TESTS)
        for opening, board in (("left", START), ("right", START), ("any", TALL_START))
    ]


def _report_weights():
    mats, weights = _trained(_ROBOTS, TRAINING_GAMES, TRAINING_OPENING)
    print(f"{_ROBOTS} robots of each kind had {TRAINING_GAMES} training games", end=" ")
    print(f"(opening: {TRAINING_OPENING}).\nThen, with no more learning, they won:")
    print("                   Left opening   Right opening   4-row board")
    for name, scores in (
        ("Untrained", _scores(choose, [[]] * _ROBOTS)),
        ("The mat", _scores(choose, mats)),
        ("Five weights", _scores(best_move, weights)),
    ):
        print(f"    {name:12}{scores[0]:15.0%}{scores[1]:16.0%}{scores[2]:14.0%}")
    print(f"One robot's weights: {weights[0]}")
    unbeatable = sum(_is_unbeatable(each) for each in weights[:10])
    print(f"Of 10 robots with weights, your can_beat finds {unbeatable} unbeatable.")


def _explain(error):
    frames = traceback.extract_tb(error.__traceback__)
    helpers = other.__code__
    own = [f for f in frames if f.filename == helpers.co_filename]
    own = [f for f in own if (f.lineno or 0) < helpers.co_firstlineno]
    if isinstance(error, NotImplementedError) and own:
        print(f"Next, write {own[-1].name}. Put your code in place of line {own[-1].lineno}:")
        print("    raise NotImplementedError")
        return
    print("Not yet." + (f" The check called {_asked[0]}" if _asked else ""))
    if _asked[1:]:
        board, side = _asked[1:]
        tile = _tiles().get(board) if side == "R" else None
        print(f"It is the turn of {side}" + (f", on tile {tile.tile}:" if tile else ":"))
        show(board)
    name = type(error).__name__
    if isinstance(error, _Stop):
        print(error)
    elif isinstance(error, KeyboardInterrupt):
        print("You stopped the program.")
    else:
        print(f"Python says {name}: {error}")
        print(_HINTS.get(name, "Try a print() just before it, to see what your variables hold."))
    if isinstance(error, RecursionError):
        own = own[:1]  # where the endless calls begin, not where Python gave up
    if own:
        print(f"Look at line {own[-1].lineno}, in {own[-1].name}:  {own[-1].line}")


def _main():
    if TRAINING_OPENING not in ("left", "middle", "right", "any"):
        print('TRAINING_OPENING must be "left", "middle", "right" or "any".')
        return
    for title, check, report in (
        ("1: the rules", _check_rules, _report_rules),
        ("2: the mat", _check_mat, _report_mat),
        ("3: the verdict", _check_verdict, _report_verdict),
        ("4: two robots", _check_duel, _report_duel),
        ("5: five weights", _check_weights, _report_weights),
    ):
        print(f"\n--- Step {title} ---")
        try:
            check()
            _asked.clear()
            print("Passed!")
            report()
        except (Exception, _Stop, KeyboardInterrupt) as error:
            _explain(error)
            return
    print("\nAll five steps pass. Well done!")
    print('Now try TRAINING_GAMES = 50 and TRAINING_OPENING = "any", at the top. What changes?')


# What the checks expect. hexaprint worked it out from the game.
_BOARDS = """
RRR...TTT|T|||63,74,85|110 RRRT...TT|R|1-01||13010001,14100101,25100011|110
RRR.T.T.T|R|1-02||03100010,04010101,24010101,25100010|110
RRR..TTT.|R|1-03||03100011,14100101,15010001|100 R.RR...TT|T|||73,74,85|110 R.RTR..TT|T|||84,85|111
RR.T.R.TT|T|||31,74,75|111 .RRRT.T.T|T|||42,85|111 .RR.R.T.T|T|||63,64,84,85|110
RR..R.T.T|T|||63,64,84,85|100 RR..TRT.T|T|||40,63|111 .RRR.TTT.|T|||51,73,74|111
R.R.RTTT.|T|||63,64|111 R.R..RTT.|T|||63,74,75|100 R.RT....T|R|2-17||25000000|000
R.RRT...T|R|2-18||04010101,24010101,25100010,36001010|110 R.RR.T.T.|R|2-11||36001000,37011100|000
R.RTT..T.|R|2-09||04110110,24010100,25100011|100 R.RTRT.T.|R||T||111 RT...R.TT|R||T|-|111
RR.TTR..T|R|2-13||04110111,13110010|111 RR.T.T..T|R|2-15||13110010,14100111,15010000|100
.RTR..T.T|R||T|-|111 .RRRTTT..|R|2-06||15110010,24110111|111
.RRTR...T|R|2-19||13010000,25100010,47001110,48011010|110 .RR.T...T|R|2-20||24110101,25000000|100
.RR.T.T..|R|2-07||24110101,25000000|100 .RR.RTT..|R|2-08||15010000,46011010,47001110|000
RR.TR...T|R|2-14||13010000,47001110,48011010|000 RR..T...T|R|2-16||03000000,04110101|100
RR..T.T..|R|2-01||03000000,04110101|100 RR..RTT..|R|2-02||03100010,15010000,46011010,47001110|100
TR...RT.T|R||T|-|111 .TRR..TT.|R||T|-|111 .RRT.TT..|R|2-05||13010000,14100111,15110010|100
R.R.TT.T.|R|2-12||03100011,04010100,24110110|100 R.RT.R.T.|R|2-10||57011100,58001000|000
R.R.TRT..|R|2-03||03100010,04010101,24010101,58001010|100 R.R..TT..|R|2-04||03000000|000
R..T.R..T|T||R||000 ..RRR...T|T|||84,85|110 R..RR...T|T|||84,85|000 R..RTR..T|T|||40,41|111
R.R.T.R.T|T||R|-|000 R.R..TRT.|T||R|-|000 R.R..T.R.|T||R|-|000 ..RTR..T.|T|||30|111
R..TR..T.|T||R||000 R..TTR.T.|T|||40,41,75|111 .R.TRR..T|T|||30,31,84|111 R..R.T..T|T|||52|111
R..TRT..T|T|||52,84|111 ..RRTRT..|T|||41,42|111 .R.RRTT..|T|||51,52,64|111 .RRT...RT|T||R|-|000
.RRT....R|T||R|-|000 .R..R...T|T|||84,85|111 .R..TR..T|T||R||000 .R..R.T..|T|||63,64|111
.R..TRT..|T|||63|100 ..R.RRT..|T|||63,64|000 .RR..TR..|T||R|-|000 .RR..TTR.|T||R|-|000
RR.T...RT|T||R|-|000 RR.T....R|T||R|-|000 .R.RT...T|T|||85|100 .R.RT.T..|T||R||000
R...RRT..|T|||63,64|100 RR...TR..|T||R|-|000 RR...TTR.|T||R|-|000 ..RR.TT..|T||R||000
..RTRTT..|T|||30,64|111 ..RT.RT..|T|||30|111 ..RRTT.T.|T|||41,42,73|111 ..R.RT.T.|T||R||000
R...RT.T.|T|||52|111 R.RT...R.|T||R|-|000 R.RT...TR|T||R|-|000 R.R.T.T.R|T||R|-|000
..RRT....|R|3-12||24010100,25200010,36001010|110 ..RRRT...|R|3-13||36001000,47001100|000
R..RT....|R|3-03||04010100,36001010|000 R..RRT...|R|3-04||36001010,47001110|000
T..R.R..T|R||T|-|111 RT.R.R..T|R||T|-|111 T.R.R..T.|R||T|-|111 T..T.R.T.|R||T|-|111
RT.T.R.T.|R||T|-|111 R..TTT...|R|3-01||04110110|111 TR..RR..T|R||T|-|111 .T..RR..T|R||T|-|111
.R.TTR...|R|3-06||13110010,58001010|100 R.TR....T|R||T|-|111 R.TTR...T|R||T|-|111
.TRR.RT..|R||T|-|111 ..TR.RT..|R||T|-|111 .T.RR.T..|R||T|-|111 .RTRR.T..|R||T|-|111
.R.RTT...|R|3-08||15110010,36001010|100 .R..T....|R||T||111 .R..RT...|R|3-09||15010000,47001110|000
.R.TR....|R|3-07||13010000,47001110|000 ..RTRR...|R|3-11||47001110,58001010|000
..R.TR...|R|3-14||24010100,58001010|000 R..TRR...|R|3-02||47001100,58001000|000
R...TR...|R|3-05||03100010,04010100,58001010|100 T.R.RTT..|R||T|-|111
..RTTT...|R|3-10||24110110|111 T.R..RT..|R||T|-|111 .TRR.T.T.|R||T|-|111 ..TR.T.T.|R||T|-|111
R.T.R..T.|R||T|-|111 ...RR....|T||R||000 ...RTR...|T|||41|111 ..R.T.R..|T||R|-|000
..R.RTR..|T||R|-|000 ..RR.T.R.|T||R|-|000 R...T.R..|T||R|-|000 R...RTR..|T||R|-|000
R..R.T.R.|T||R|-|000 ...TRT...|T|||30,52|111 .R.TT...R|T||R|-|000 .R..TTR..|T||R|-|000
....RR...|T||R||000 .R...T.R.|T||R|-|000 .R.T...R.|T||R|-|000 ..RT.R.R.|T||R|-|000
..RTR...R|T||R|-|000 ..R.T...R|T||R|-|000 R..T.R.R.|T||R|-|000 R..TR...R|T||R|-|000
R...T...R|T||R|-|000 .T.R.R...|R||T|-|111 T...RT...|R||T|-|111 ..TTR....|R||T|-|111
RRR......TTT|T|||96,a7,b8| R...RRT.T.T.|T|||63,64,84,a7| ..RRT.T...T.|R|||24010101,25000010|
.RT...R..T.T|R||T|-| ...R.RT....T|T|||b8| ....RRT...T.|T|||63,64,a7| ..R.R..TT...|T|||84,85|
..R.T..T....|R|||24010100,25000011| R..T.R.TR...|R|||57010100,8b001000|
R....RRTT...|R|||03000001,57010100,69001000| .R...T..T...|R|||14000111,15010000|
...T...R...T|T|||30,b7,b8| ...R.R.T....|T|||73,74,75| R...RTT...R.|T||R|-|
.R...TRR.T..|T|||51,52,97| ..RRT....T.R|T||R|-| ...RT.R.....|R|||69001010|
....TRR.....|R|||58000010,69001010| ...R.R.T....|R|||36000000,37010100,57010100,58000000|
..T..TR...T.|R||T|-| ...TRR.....R|T||R|-| .....TT...R.|T||R|-| T....R.RR...|R||T|-|
"""
_WEIGHTS = [
    ('RRRT...TT', [0, 0, 0, 0, 0], [0, 0, 0], [(1, 3), (1, 4), (2, 5)], [-1, 0, 0, 0, -1]),
    ('.RR.RTT..', [0, 0, 0, 0, 0], [0, 0, 0], [(1, 5), (4, 6), (4, 7)], [-1, 0, 0, 0, 0]),
    ('R.RRT...T', [0, 0, 0, 0, 0], [0, 0, 0, 0], [(0, 4), (2, 4), (2, 5), (3, 6)], [-1, 0, -1, 0, -1]),
    ('.R.RTT...', [0, 0, 0, 0, 0], [0, 0], [(1, 5), (3, 6)], [-1, 0, 0, -1, 0]),
    ('RRR.T.T.T', [-1, 0, -2, -6, -3], [-6, -6, -6, -6], [(0, 3), (0, 4), (2, 4), (2, 5)], [-1, 0, -2, -7, -3]),
    ('R.RTT..T.', [-1, 0, -2, -6, -3], [-9, -3, -9], [(2, 4)], [-2, 0, -3, -6, -3]),
    ('.RRTR...T', [-1, 0, -2, -6, -3], [-1, -6, -8, -7], [(1, 3)], [-2, 0, -2, -6, -3]),
    ('.R..RT...', [-1, 0, -2, -6, -3], [-1, -8], [(1, 5)], [-2, 0, -2, -6, -3]),
    ('RRR..TTT.', [2, 5, -1, -4, 1], [-3, 0, 3], [(1, 5)], [1, 5, -1, -4, 0]),
    ('R.RT.R.T.', [2, 5, -1, -4, 1], [6, 5], [(5, 7)], [1, 4, -2, -4, 1]),
    ('.RR.T...T', [2, 5, -1, -4, 1], [2, 0], [(2, 4)], [1, 5, -2, -4, 0]),
    ('..RTRR...', [2, 5, -1, -4, 1], [0, 1], [(5, 8)], [2, 4, -1, -5, 1]),
]

if __name__ == "__main__":
    _main()
