"""The instruction sheet: the whole game as one numbered path, with each rule once."""

from functools import partial

from hexaprint.design.art.mascot import mascot_figure
from hexaprint.design.edition import Edition
from hexaprint.design.frame.branding import emblem, school_line
from hexaprint.design.frame.header import dotted_rule, with_team_slot
from hexaprint.design.frame.pages import flowed, in_largest_type
from hexaprint.design.theme import SPACE
from hexaprint.documents.how_to_play.path import path
from hexaprint.page.boxes import MIDDLE, row, stack
from hexaprint.page.shapes import Box
from hexaprint.page.typeset import paragraph, width_of
from hexaprint.printout.print_job import Page

_LEAST_AIR = 1.2  # times the gaps between the steps


def pages(edition: Edition) -> list[Page]:
    """The sheet, at reading size if that leaves air on one page, and else at body size."""
    masthead = _masthead(edition)
    styles = edition.theme.reading, edition.theme.body
    flow = in_largest_type(edition, styles, partial(path, edition), masthead, _LEAST_AIR)
    return flowed(edition, "instructions", flow, masthead)


def _masthead(edition: Edition) -> Box:
    say = edition.text.say
    theme = edition.theme
    picture = mascot_figure(edition, theme.masthead_mascot)
    room = edition.width - picture.width - SPACE.broad
    name = theme.accented(theme.masthead)
    product = say("page.product")
    idea = say("instructions.idea")
    if edition.logo:
        spare = room - max(width_of(product, name), width_of(idea, theme.subheading))
        logo = emblem(edition, picture, spare)
        room -= max(logo.width - picture.width, 0)
        picture = logo
    title = paragraph(product, name, room, "H1")
    if edition.school:
        school = school_line(edition, room, theme.small.leading)
        style = theme.accented(theme.masthead_under_school)
        title = stack([school, paragraph(product, style, room, "H1")])
    lines = [title, paragraph(idea, theme.subheading, room)]
    if meaning := say("page.meaning"):
        lines.insert(1, paragraph(meaning, theme.accented(theme.subheading), room))
    words = stack(lines)
    top = row([picture, words], SPACE.broad, MIDDLE)._replace(width=edition.width)
    return stack([with_team_slot(edition, top, Box(0, 0)), dotted_rule(edition)], SPACE.snug)
