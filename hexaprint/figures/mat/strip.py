"""The turn strip, at the foot of every page of tiles: the usual turn, and its exceptions."""

from hexaprint.design import prose
from hexaprint.design.edition import Edition
from hexaprint.design.facts import reroll_cases
from hexaprint.figures.counting import counted_boxes, facts_of, needs_reroll_table, reroll_table
from hexaprint.game.example import sample_count
from hexaprint.page.boxes import MIDDLE, row, stack
from hexaprint.page.shapes import Box, Shape, line

_USUAL_SHARE = 0.44  # of the width that the picture leaves


def turn_strip(edition: Edition) -> Box:
    theme = edition.theme
    space = theme.space
    inside = edition.width - 2 * space.snug
    if theme.has_brief_strip:
        return prose.panel(edition, _words(edition, "brief", inside), space.snug)
    content = _in_two_parts(edition, inside)
    if needs_reroll_table(edition):
        content = stack([content, reroll_table(edition, inside)], space.tight)
    return prose.panel(edition, content, space.snug)


def full_help(edition: Edition) -> list[Box]:
    """The help that a brief strip has no room for, to go with the Play Board."""
    space = edition.theme.space
    picture = counted_boxes(edition, sample_count(edition.brain))
    words = _usual_turn(edition, edition.width - picture.width - space.wide)
    parts = [row([picture, words], space.wide, MIDDLE), *_exceptions(edition, edition.width)]
    if needs_reroll_table(edition):
        parts.append(reroll_table(edition, edition.width))
    return parts


def _words(edition: Edition, key: str, width: float) -> Box:
    facts = facts_of(sample_count(edition.brain))
    passage = edition.text.rich(f"strip.{key}", **facts)
    return prose.rich(edition, passage, edition.theme.body, width)


def _usual_turn(edition: Edition, width: float) -> Box:
    parts = [_words(edition, key, width) for key in ("count", "play")]
    return stack(parts, edition.theme.space.normal)


def _exceptions(edition: Edition, width: float) -> list[Box]:
    keys = ["one_left"]
    if len(reroll_cases(edition.brain)) == 1:
        keys.append("again")
    if edition.text.facts["can_lose"]:
        keys.append("none")
    return [_words(edition, key, width) for key in (*keys, "no_tile")]


def _in_two_parts(edition: Edition, width: float) -> Box:
    space = edition.theme.space
    picture = counted_boxes(edition, sample_count(edition.brain))
    free = width - picture.width - 3 * space.loose
    usual = _usual_turn(edition, free * _USUAL_SHARE)
    exceptions = stack(_exceptions(edition, free - usual.width), space.fine)
    height = max(part.height for part in (picture, usual, exceptions))
    divider = Box(0, height, [Shape(line((0, 0), (0, height)), stroke=edition.palette.accent)])
    return row([picture, usual, divider, exceptions], space.loose, MIDDLE)
