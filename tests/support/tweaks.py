"""Hypothesis strategies for sets of rules."""

from hypothesis import strategies as st

from hexaprint import Rules

SMALL_BOARDS = [(3, 2), (3, 3), (4, 2), (5, 2), (6, 2)]
MIDDLING_BOARDS = [(3, 4), (4, 3)]


@st.composite
def rule_sets(draw, boards=SMALL_BOARDS + MIDDLING_BOARDS):
    rows, columns = draw(st.sampled_from(boards))
    games = draw(st.sampled_from([30, 1, 7, 43, 200]))
    return Rules(
        rows=rows,
        columns=columns,
        first=draw(st.sampled_from(["trainer", "robot"])),
        stuck=draw(st.sampled_from(["loses", "wins", "draws"])),
        mirrors=draw(st.sampled_from(["separate", "linked", "folded"])),
        die=draw(st.sampled_from([6, 7, 12, 20])),
        streak=draw(st.integers(1, games)),
        games=games,
    )
