"""Hexapawn once more, on (row, column) pairs and by plain recursion. Shares no code with ours."""

from functools import cache


def start(rows, columns):
    return tuple(["R" * columns] + ["." * columns] * (rows - 2) + ["T" * columns])


def moves(board, side):
    """{(origin, target): board afterwards}"""
    found, columns = {}, len(board[0])
    for r, row in enumerate(board):
        for c, pawn in enumerate(row):
            r2 = r + (1 if side == "R" else -1)
            for c2 in (c - 1, c, c + 1):
                if pawn != side or not (0 <= r2 < len(board) and 0 <= c2 < columns):
                    continue
                if board[r2][c2] == ("." if c2 == c else other(side)):
                    grid = [list(line) for line in board]
                    grid[r][c], grid[r2][c2] = ".", side
                    found[r * columns + c, r2 * columns + c2] = tuple(map("".join, grid))
    return found


def other(side):
    return "T" if side == "R" else "R"


def result(board, side, stuck):
    """The winner's letter, "draw", or None while the game goes on."""
    if "R" in board[-1] or "T" not in "".join(board):
        return "R"
    if "T" in board[0] or "R" not in "".join(board):
        return "T"
    if not moves(board, side):
        return {"loses": other(side), "wins": side, "draws": "draw"}[stuck]
    return None


@cache
def trainer_can_force_a_win(board, side, stuck):
    if ended := result(board, side, stuck):
        return ended == "T"
    outcomes = (trainer_can_force_a_win(b, other(side), stuck) for b in moves(board, side).values())
    return any(outcomes) if side == "T" else all(outcomes)


def tiles(rules):
    """{(turn, board): {(origin, target): losing}}"""
    found = {}

    @cache
    def visit(board, side, turn):
        if result(board, side, rules.stuck):
            return
        options = moves(board, side)
        if side == "R":
            found[turn, "/".join(board)] = {
                step: trainer_can_force_a_win(after, "T", rules.stuck)
                for step, after in options.items()
            }
        for after in options.values():
            visit(after, other(side), turn + (side == "R"))

    visit(start(rules.rows, rules.columns), rules.first[0].upper(), 1)
    return found


def mirrored(board):
    return "/".join(row[::-1] for row in board.split("/"))
