"""Plans the data lab's games from the printed lab, whose words and pictures the page shares."""

from functools import partial
from typing import NamedTuple

from hexaprint.design.edition import Edition
from hexaprint.documents.lab.facts import lab_facts
from hexaprint.documents.lab.openings import left_and_right
from hexaprint.documents.lab.sheet_words import SIDES, phrase
from hexaprint.figures.teaching import pictured_board
from hexaprint.page.fit import DoesNotFitError
from hexaprint.page.shapes import Box
from hexaprint.simulation.bias import TEST_GAMES, TRAINING_GAMES
from hexaprint.web.words import Words

_SQUARE = 30  # of an opening's picture, in points
_SHEET_BLOCKS = ("question", "score", *SIDES)


class Lab(NamedTuple):
    games: list[dict[str, object]]  # for the scripts, in the order of play
    tests: dict[str, range]  # each side's games, counted from 1 through the whole lab
    pictures: dict[str, Box]  # each side's opening


def plan_lab(edition: Edition) -> Lab | None:
    """Returns the lab, or None under rules that have none on paper."""
    if not _has_lab(edition):
        return None
    start = edition.brain.start
    openings = zip(SIDES, left_and_right(edition.brain), strict=True)
    steps = {side: opening.step for side, opening in openings}
    training = [SIDES[0]] * TRAINING_GAMES
    tests = [side for side in SIDES for _ in range(TEST_GAMES)]
    games: list[dict[str, object]] = [
        {"isTest": is_test, "number": n, "side": side, "opening": [*start.after].index(steps[side])}
        for is_test, sides in ((False, training), (True, tests))
        for n, side in enumerate(sides, 1)
    ]
    firsts = {side: len(training) + tests.index(side) + 1 for side in SIDES}
    return Lab(
        games,
        {side: range(first, first + TEST_GAMES) for side, first in firsts.items()},
        {side: pictured_board(edition, start.board, _SQUARE, step) for side, step in steps.items()},
    )


def lab_phrases(words: Words) -> dict[str, object] | None:
    """Returns the lab's sentences by name. One with a number in it is a list, as in `phrases`."""
    edition = words.edition
    if not _has_lab(edition):
        return None
    say = partial(words.say, training_games=TRAINING_GAMES, test_games=TEST_GAMES, span="{span}")
    numbers = range(max(TRAINING_GAMES, len(SIDES) * TEST_GAMES) + 1)
    counted = {name: f"by_lab_game.{name}" for name in words.keys_in("by_lab_game")}
    return {
        "title": say("lab.title"),
        **{block: phrase(edition, block) for block in _SHEET_BLOCKS},
        **{name: say(f"data_lab.{name}") for name in words.keys_in("data_lab")},
        **{name: [say(key, n=n) for n in numbers] for name, key in counted.items()},
    }


def _has_lab(edition: Edition) -> bool:
    try:
        lab_facts(edition)
    except DoesNotFitError:
        return False
    return True
