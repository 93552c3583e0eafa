"""What every page has: a header, a footer and margins."""

from collections.abc import Sequence

from hexaprint.design.edition import Edition
from hexaprint.design.mascot import mascot, mascot_head
from hexaprint.design.prose import rich
from hexaprint.design.theme import ACCENT, MARGIN, bold
from hexaprint.game.rules import fingerprint
from hexaprint.job import Document, Page
from hexaprint.page.boxes import END, MIDDLE, row, spread, stack, within
from hexaprint.page.flow import Block, Flow, paginate
from hexaprint.page.shapes import Box, Shape, Tag, line
from hexaprint.page.typeset import label, paragraph

TEAM_SLOT = "team"
_DOT = 2.4
_DOT_PITCH = 4.4
_TOO_EMPTY = 0.38  # of a page


def striker(width: float) -> Box:
    """A strip of dots, like the side of a matchbox."""
    pitch = (width - _DOT) / ((width - _DOT) // _DOT_PITCH)
    dots = line((_DOT / 2, _DOT / 2), (width - _DOT / 2 + 0.1, _DOT / 2))
    return Box(width, _DOT, [Shape(dots, stroke=ACCENT, weight=_DOT, dash=(0, round(pitch, 4)))])


def header(edition: Edition, title: str, kicker: str = "", aside: Box | None = None) -> Box:
    theme = edition.theme
    product = edition.text.say("page.product")
    head = mascot_head(54 if theme.large else 34)
    aside = aside or Box(0, 0)
    room = edition.width - head.width - aside.width - 16
    above = paragraph(
        f"{product} · {kicker}" if kicker else product, bold(theme.small, ACCENT), room
    )
    words = stack([above, paragraph(title, theme.title, room, "H1")])
    top = spread([row([head, words], 8, MIDDLE), aside], edition.width, MIDDLE)
    return stack([top, striker(edition.width)], 3.5)


def aside(edition: Edition, *keys: str) -> Box:
    """Short lines for a header's right-hand end, such as the pawn legend."""
    style = bold(edition.theme.body)
    passages = [edition.text.rich(key) for key in keys]
    width = max(style.font.width(passage.text, style.size) for passage in passages)
    width += style.size * max(sum(span.icon for span in passage.spans) for passage in passages)
    return stack([rich(passage, style, width) for passage in passages], 2)


def pawn_legend(edition: Edition) -> Box:
    return aside(edition, "page.legend_robot", "page.legend_trainer")


def tailpiece(edition: Edition, spare: float) -> list[Block]:
    """The mascot, for a page that would otherwise be half empty."""
    if spare < edition.height * _TOO_EMPTY:
        return []
    picture = mascot(spare / 2).tagged("Figure", edition.text.say("alt.mascot"))
    return [Block(within(picture, edition.width, picture.height), spare / 10)]


def team_slot_width(edition: Edition) -> float:
    if edition.name_lines:
        return edition.width
    return edition.width * (0.22 if edition.theme.large else 0.3)


def _footer(edition: Edition, title: str, number: int, total: int) -> Box:
    say = edition.text.say
    style = edition.theme.footer
    large = edition.theme.large
    place = f"{title} · {say('page.number', number=number, total=total)}"
    stamp = fingerprint(edition.rules)
    if not large:
        place = f"{say('page.product')} · {place}"
        stamp = say("page.rules", fingerprint=stamp)
    leading = edition.team_style.leading
    left, right = (
        within(b, b.width, leading, y=0.6) for b in (label(place, style), label(stamp, style))
    )
    height = leading * max(edition.name_lines, 1)
    team = Box(team_slot_width(edition), height, tag=Tag("P"), slot=TEAM_SLOT)
    if edition.name_lines:
        return stack([team, spread([left, right], edition.width)])
    if not large:  # so that the name is centred
        right = within(right, max(left.width, right.width), leading, END)
    return spread([left, team, right], edition.width)


def document(
    edition: Edition, name: str, pages: Sequence[Page], *, duplex: bool = False
) -> Document:
    title = edition.text.say(f"{name}.title")
    width, height = edition.size
    finished = []
    for number, page in enumerate(pages, 1):
        body = within(page.body, edition.width, edition.height, 0, 0).at(MARGIN, MARGIN)
        footer = _footer(edition, title, number, len(pages))
        footer = footer.at(MARGIN, height - MARGIN - footer.height)
        finished.append(page._replace(body=Box(width, height, [body, footer])))
    return Document(name, f"{edition.text.say('page.product')}: {title}", finished, duplex)


def flowed(edition: Edition, name: str, flow: Flow, top: Box | None = None) -> list[Page]:
    """Pages under the document's own title; `top` replaces it on the first."""
    running = header(edition, edition.text.say(f"{name}.title"))
    bodies = paginate([Block(top or running), *flow], edition.width, edition.height, running)
    return [Page(body) for body in bodies]
