"""The foot of every page: its place in the document, a team's name, and the rules' fingerprint."""

from hexaprint.design.edition import Edition
from hexaprint.game.rules import fingerprint
from hexaprint.page.boxes import END, spread, stack, within
from hexaprint.page.shapes import Box, Tag
from hexaprint.page.typeset import label

TEAM_SLOT = "team"
_TEAM_SHARE = 0.3  # of the line
_LARGE_PRINT_TEAM_SHARE = 0.22
_LEVEL_WITH_NAME = 0.6  # of the way down the line


def team_slot_width(edition: Edition) -> float:
    if edition.name_lines:
        return edition.width
    return edition.width * (_LARGE_PRINT_TEAM_SHARE if edition.theme.large else _TEAM_SHARE)


def footer(edition: Edition, title: str, number: int, total: int) -> Box:
    say = edition.text.say
    place = f"{title} · {say('page.number', number=number, total=total)}"
    rules = fingerprint(edition.rules)
    if not edition.theme.large:
        place = f"{say('page.product')} · {place}"
        rules = say("page.rules", fingerprint=rules)
    left = _words(edition, place)
    right = _words(edition, rules)
    height = edition.team_style.leading * max(edition.name_lines, 1)
    team = Box(team_slot_width(edition), height, tag=Tag("P"), slot=TEAM_SLOT)
    if edition.name_lines:
        return stack([team, spread([left, right], edition.width)])
    if not edition.theme.large:  # so that the name is centred
        right = within(right, max(left.width, right.width), right.height, END)
    return spread([left, team, right], edition.width)


def _words(edition: Edition, text: str) -> Box:
    words = label(text, edition.theme.footer)
    return within(words, words.width, edition.team_style.leading, y=_LEVEL_WITH_NAME)
