import pytest

from hexaprint.game.board import Board, Side, Step
from hexaprint.game.die import pick


@pytest.mark.parametrize(
    ("board", "side", "steps"),
    [
        ("RRR/.../TTT", "T", [(6, 3), (7, 4), (8, 5)]),
        ("R.R/.T./T..", "R", [(0, 3), (0, 4), (2, 4), (2, 5)]),
        (".R./.T./...", "R", []),  # no capture straight ahead
        ("..R/T.T/T..", "R", []),  # and none round the edge of the board
        ("RR./R../..T", "R", [(1, 4), (3, 6)]),  # nor of one's own pawn
    ],
)
def test_pawns_step_forward_and_capture_diagonally(board, side, steps):
    assert list(Board.parse(board).steps(Side(side))) == steps


def test_a_capture_removes_the_pawn():
    assert str(Board.parse("R.R/.T./T..").after(Step(0, 4))) == "..R/.R./T.."


def test_with_four_live_moves_five_and_six_are_rolled_again():
    assert [pick(roll, 4, 6) for roll in range(1, 7)] == [1, 2, 3, 4, None, None]


def test_every_die_is_fair_to_every_number_of_live_moves():
    for sides in range(2, 21):
        for live in range(1, sides + 1):
            picks = [pick(roll, live, sides) for roll in range(1, sides + 1)]
            assert {picks.count(move) for move in range(1, live + 1)} == {sides // live}
