"""The foot of every page: its place in the document, and the rules' fingerprint."""

from hexaprint.design.edition import Edition
from hexaprint.game.rules import fingerprint
from hexaprint.page.boxes import spread, within
from hexaprint.page.shapes import Box
from hexaprint.page.typeset import label

_DROP = 0.6  # of the way down, which leaves room for descenders


def footer(edition: Edition, title: str, number: int, total: int) -> Box:
    say = edition.text.say
    theme = edition.theme
    place = f"{title} · {say('page.number', number=number, total=total)}"
    rules = fingerprint(edition.rules)
    if not theme.has_brief_footer:
        place = f"{say('page.product')} · {place}"
        words = say("page.rules", fingerprint=rules)
        rules = words if rules in words else f"{words} {rules}"  # no rewording may drop it
    line = spread([label(place, theme.footer), label(rules, theme.footer)], edition.width)
    return within(line, edition.width, theme.footer_height, y=_DROP)
