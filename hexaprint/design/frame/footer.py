"""The foot of every page: its place in the document, and the rules' fingerprint."""

from hexaprint.design.edition import Edition
from hexaprint.design.frame.branding import school_line
from hexaprint.design.theme import GUTTER, FooterKind
from hexaprint.game.rules import fingerprint
from hexaprint.page.boxes import MIDDLE, row, spread, within
from hexaprint.page.enlarge import enlarged
from hexaprint.page.fonts import is_plain
from hexaprint.page.shapes import Box, Part
from hexaprint.page.typeset import Style, label, paragraph, width_of

_DROP = 0.6  # of the way down, which leaves room for descenders
_SHAPED_DROP = 0.3  # Arabic's reach deeper
_SCREEN_RISE = 0.06  # of its height, above the bottom margin


def footer(edition: Edition, title: str, number: int, total: int) -> Box:
    say = edition.text.say
    theme = edition.theme
    if theme.footer_kind is FooterKind.SCREEN:
        return _on_screen(edition, number)
    rules = fingerprint(edition.rules)
    if theme.footer_kind is FooterKind.FULL:
        title = f"{say('page.product')} · {title}"
        words = say("page.rules", fingerprint=rules)
        rules = words if rules in words else f"{words} {rules}"  # no rewording may drop it
    place = f"{title} · {say('page.number', number=number, total=total)}"
    line = spread([label(place, theme.footer), label(rules, theme.footer)], edition.width)
    drop = _DROP if is_plain(place) else _SHAPED_DROP
    foot = within(line, edition.width, theme.footer_height, y=drop)
    return foot.read_as(Part.FOOTER, f"{title} · {rules}")


def _on_screen(edition: Edition, number: int) -> Box:
    """The activity and the school at the left, and the fingerprint and a number at the right."""
    theme = edition.theme
    style = theme.small  # the size that a school's name comes in; the whole line is then reduced
    reduction = theme.footer.size / style.size
    width = edition.width / reduction
    accented = theme.accented(style)
    place = row([_line(fingerprint(edition.rules), style), _line(str(number), accented)], GUTTER)
    room = width - place.width - GUTTER
    product = edition.text.say("page.product")
    if edition.school:
        names = school_line(edition, room, style.leading, lead=product)
    else:
        names = paragraph(product, accented, room, None)
    line = enlarged(spread([names, place], width, MIDDLE), reduction)
    return Box(edition.width, theme.footer_height, [line.at(0, -line.height * _SCREEN_RISE)])


def _line(text: str, style: Style) -> Box:
    """Unlike a label, it shares its baseline with a paragraph beside it."""
    return paragraph(text, style, width_of(text, style), None)
