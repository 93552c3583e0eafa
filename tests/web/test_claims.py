"""What the site says of the robot holds under the rules that it was made for."""

import re
from functools import cache
from itertools import product

import pytest

from hexaprint.design.edition import edition_for
from hexaprint.game.brain import brain_for
from hexaprint.game.graph import Outcome
from hexaprint.game.rules import Rules
from hexaprint.settings.printing import Printing
from hexaprint.simulation.progress import gets_harder_to_beat
from hexaprint.web.robot.phrases import phrases
from hexaprint.web.words import Words
from tests.support.languages import FULL_LANGUAGES
from tests.support.tweaks import SMALL_BOARDS

RULES = [
    Rules(rows=rows, columns=columns, first=first, stuck=stuck)
    for (rows, columns), first, stuck in product(
        SMALL_BOARDS, ["trainer", "robot"], ["loses", "wins", "draws"]
    )
]
# In each language: it gets harder to beat, it cannot lose, and a Trainer can always win.
CLAIMS = {
    "en": ("harder to beat", "cannot lose", "can always win"),
    "es": ("cuesta más ganarle", "no puede perder", "siempre puede ganar"),
    "fr": ("dur à battre", "ne peut pas perdre", "peut toujours gagner"),
    "de": ("immer stärker", "nicht verlieren", "immer gewinnen"),
}


@cache
def spoken(rules, language="en"):
    return Words(edition_for(rules, Printing(language=language)))


@pytest.mark.parametrize("language", CLAIMS)
def test_claims_about_learning_agree_with_the_solver(language):
    harder, cannot_lose, always_wins = CLAIMS[language]
    seen = set()
    for rules in RULES:
        brain, words = brain_for(rules), spoken(rules, language)
        ends = {position.value for position in brain.positions if position.finished}
        can_lose, is_doomed = Outcome.TRAINER in ends, brain.start.value is Outcome.TRAINER
        seen.add((can_lose, is_doomed))
        promise = words.say("home.graduate")
        improves = can_lose and not is_doomed and gets_harder_to_beat(brain)
        assert (harder in promise) == improves, rules
        assert (always_wins in promise) == is_doomed, rules
        for key in ("home.lead", "home.cross", "now.look_back"):
            assert (cannot_lose in words.say(key)) == (not can_lose), (key, rules)
        is_standard_key = words.say("about.key") == spoken(Rules(), language).say("about.key")
        assert is_standard_key == any(m.losing for tile in brain.tiles for m in tile.moves), rules
    assert len(seen) == 3


@pytest.mark.sweep
@pytest.mark.parametrize("language", FULL_LANGUAGES)
@pytest.mark.parametrize("key", ["home.graduate", "home.lead", "home.cross", "now.look_back"])
def test_a_translation_changes_its_sentence_where_english_changes_its_claim(language, key):
    """This covers a language that has no row in CLAIMS."""
    claims_of_sentence = {}
    for rules in [*RULES, Rules(rows=4)]:
        claims = [claim for claim in CLAIMS["en"] if claim in spoken(rules).say(key)]
        sentence = spoken(rules, language).say(key)
        assert claims_of_sentence.setdefault(sentence, claims) == claims, rules


@pytest.mark.parametrize("language", CLAIMS)
def test_a_robot_with_hundreds_of_mistakes_is_not_promised_to_get_hard_to_beat(language):
    assert CLAIMS[language][0] not in spoken(Rules(rows=4), language).say("home.graduate")


@pytest.mark.parametrize("language", FULL_LANGUAGES)
def test_the_faces_to_roll_again_are_named_only_where_there_are_some(language):
    live = phrases(spoken(Rules(), language), 3)["live"]
    assert ["5" in text and "6" in text for text in live[2:]] == [False, False, True]


@pytest.mark.parametrize("language", FULL_LANGUAGES)
def test_what_to_gather_follows_the_rules(language):
    assert spoken(Rules(), language).say("gather.sides") == ""
    assert re.findall(r"\d+", spoken(Rules(die=8), language).say("gather.sides")) == ["8"]
