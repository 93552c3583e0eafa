"""The top of every page."""

from hexaprint.design.art.mascot import mascot_head
from hexaprint.design.edition import Edition
from hexaprint.design.frame.branding import emblem, school_line
from hexaprint.design.prose import rich
from hexaprint.design.theme import GUTTER, SPACE, bold
from hexaprint.page.boxes import MIDDLE, row, spread, stack
from hexaprint.page.fonts import is_plain
from hexaprint.page.shapes import Box, Shape, Tag, line
from hexaprint.page.typeset import Run, paragraph, tallest_letter, width_of

TEAM_SLOT = "team"

_TEAM_WIDTH = 170
_RULE_GAP = 3.5
_DEEP_TAILS = 2.5  # more, for Arabic's
_TALL_LETTER = 0.9  # of the type size: in a title, it needs room under the line above
_DOT = 2.4
_DOT_PITCH = 4.4
_OVERSHOOT = 0.1  # so that rounding cannot lose the last dot


def dotted_rule(edition: Edition) -> Box:
    """A row of dots across the page, like a matchbox's striking strip."""
    width = edition.width
    color = edition.palette.accent
    length = width - _DOT
    pitch = length / (length // _DOT_PITCH)
    radius = _DOT / 2
    path = line((radius, radius), (width - radius + _OVERSHOOT, radius))
    dots = Shape(path, stroke=color, weight=_DOT, dash=(0, round(pitch, 4)))
    return Box(width, _DOT, [dots])


def team_slot(edition: Edition) -> Box:
    """The slot where a kit prints the names of the class and the team."""
    if edition.name_lines:
        return Box(edition.width, edition.name_height, tag=Tag("P"), slot=TEAM_SLOT)
    height = edition.theme.team_lines * edition.theme.team_name.leading
    return Box(_TEAM_WIDTH, height, tag=Tag("P"), slot=TEAM_SLOT)


def _has_team_inside(edition: Edition) -> bool:
    return edition.theme.team_lines > 0 and not edition.name_lines


def _room_for_team(edition: Edition) -> float:
    return _TEAM_WIDTH + GUTTER if edition.in_kit and _has_team_inside(edition) else 0


def with_team_slot(edition: Edition, top: Box, aside: Box) -> Box:
    """Adds the team's slot to a header's `top`, left of its `aside`, if it belongs there."""
    if not _has_team_inside(edition):
        return top
    slot = team_slot(edition)
    right = top.width - aside.width - GUTTER if aside.width else top.width
    y = edition.theme.small.leading if edition.school else 0
    return top._replace(children=[*top.children, slot.at(right - slot.width, y)])


def header(edition: Edition, title: str, part_of: str = "", aside: Box | None = None) -> Box:
    """The mascot or logo, a title, an optional `aside` at the right, and a rule under them.

    On a page with a title of its own, `part_of` is the title of its document.
    """
    theme = edition.theme
    head = mascot_head(theme.palette, theme.header_mascot)
    aside = aside or Box(0, 0)
    room = edition.width - head.width - aside.width - 2 * SPACE.loose
    context = edition.text.say("page.product")
    if part_of:
        context += f" · {part_of}"
    above = paragraph(context, theme.accented(theme.small), room)
    if edition.logo:
        unbroken = [width_of(title, theme.title) + _room_for_team(edition)]
        if not edition.school:
            unbroken.append(width_of(context, theme.accented(theme.small)))
        logo = emblem(edition, head, spare=room - max(unbroken))
        room -= max(logo.width - head.width, 0)
        head = logo
        above = above._replace(width=room)
    if edition.school:
        above = school_line(edition, room, above.height, lead=context)
    is_tall = not is_plain(title) or tallest_letter([Run(title, theme.title.font)]) > _TALL_LETTER
    words = stack([above, paragraph(title, theme.title, room, "H1")], SPACE.fine * is_tall)
    top = spread([row([head, words], SPACE.loose, MIDDLE), aside], edition.width, MIDDLE)
    top = with_team_slot(edition, top, aside)
    return stack([top, dotted_rule(edition)], _RULE_GAP + _DEEP_TAILS * edition.is_mirrored)


def legend(edition: Edition, *keys: str) -> Box:
    """Short lines, from these keys of strings.toml, for a header's right-hand end."""
    style = bold(edition.theme.body)
    passages = [edition.text.rich(key) for key in keys]
    most_icons = max(sum(span.icon for span in passage.spans) for passage in passages)
    width = max(width_of(passage.text, style) for passage in passages)
    width += style.size * most_icons
    return stack([rich(edition, passage, style, width) for passage in passages], SPACE.fine)


def pawn_legend(edition: Edition) -> Box:
    return legend(edition, "page.legend_robot", "page.legend_trainer")
