"""The turn strip, at the foot of every page of tiles: the usual turn, and its exceptions."""

from collections.abc import Sequence

from hexaprint.design import prose
from hexaprint.design.edition import Edition
from hexaprint.design.facts import reroll_cases
from hexaprint.figures.counting import counted_boxes, facts_of, needs_reroll_table, reroll_table
from hexaprint.game.example import sample_count
from hexaprint.page.boxes import MIDDLE, row, stack
from hexaprint.page.shapes import Box
from hexaprint.text.markdown import parse_line


def turn_strip(edition: Edition) -> Box:
    theme = edition.theme
    space = theme.space
    inside = edition.width - 2 * space.wide
    if theme.has_brief_strip:
        return prose.panel(edition, _words(edition, ["brief"], inside), space.wide)
    parts = [_words(edition, ["count", "play"], inside), _exceptions(edition, inside)]
    if needs_reroll_table(edition):
        parts.append(reroll_table(edition, inside))
    return prose.panel(edition, stack(parts, space.tight), space.wide)


def full_help(edition: Edition) -> list[Box]:
    """The help that a brief strip has no room for, to go with the Play Board."""
    space = edition.theme.space
    picture = counted_boxes(edition, sample_count(edition.brain))
    words = _words(edition, ["count", "play"], edition.width - picture.width - space.wide)
    parts = [row([picture, words], space.wide, MIDDLE), _exceptions(edition, edition.width)]
    if needs_reroll_table(edition):
        parts.append(reroll_table(edition, edition.width))
    return parts


def _exceptions(edition: Edition, width: float) -> Box:
    keys = ["one_left"]
    if len(reroll_cases(edition.brain)) == 1:
        keys.append("again")
    if edition.text.facts["can_lose"]:
        keys.append("none")
    return _words(edition, keys, width)


def _words(edition: Edition, keys: Sequence[str], width: float) -> Box:
    """These sentences of [strip], run on as one paragraph."""
    facts = facts_of(sample_count(edition.brain))
    sentences = (edition.text.say(f"strip.{key}", **facts) for key in keys)
    return prose.rich(edition, parse_line(" ".join(sentences)), edition.theme.body, width)
