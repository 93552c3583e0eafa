"""A school's name and logo, fitted into room that a header has anyway."""

from functools import partial

from hexaprint.base.remark import remark
from hexaprint.design.edition import Edition
from hexaprint.design.names import fitted_name, set_name
from hexaprint.page.boxes import MIDDLE, SLACK, START, row, within
from hexaprint.page.fit import first_that_fits, refusal
from hexaprint.page.shapes import BLACK, Box, Image
from hexaprint.page.typeset import paragraph, width_of

_WIDEST_LOGO = 82
_SEPARATOR = " · "
_SMALLEST_TYPE = 4


def emblem(edition: Edition, mascot: Box, spare: float) -> Box:
    """The logo takes the mascot's place, and up to `spare` more width."""
    logo = edition.logo
    if logo is None:
        return mascot
    widest = min(_WIDEST_LOGO, mascot.width + max(spare, 0))
    scale = min(widest / logo.width, mascot.height / logo.height)
    image = Image(logo, logo.width * scale, logo.height * scale)
    alt = edition.text.say("alt.logo", school=edition.printing.school)
    picture = Box(image.width, image.height, [image])
    return within(picture, image.width, mascot.height).tagged("Figure", alt)


def school_line(
    edition: Edition, width: float, height: float, lead: str = "", color: str = BLACK
) -> Box:
    """The `lead`, which the footer repeats, gives way to a long name before type shrinks."""
    style = edition.theme.small._replace(color=color)
    if lead:
        lead_style = edition.theme.accented(style)
        opening = paragraph(lead, lead_style, width_of(lead, lead_style))
        # The dot is a box of its own, so that a mirrored page keeps it between the two.
        dot = paragraph("·", lead_style.aligned(MIDDLE), width_of(_SEPARATOR, lead_style), None)
        room = width - opening.width - dot.width
        if room > style.leading:
            name = set_name(edition.school, style, room)
            if name.height <= style.leading + SLACK:
                return row([opening, dot, name.tagged("P")])._replace(height=height)
    fitting = partial(fitted_name, edition.school, style, width, height, _SMALLEST_TYPE)
    sentence = "The school's name is too wide for the header: shorten it."
    name = first_that_fits(fitting, refusal(remark("settings.wide_school", sentence)))
    return within(name, width, height, START).tagged("P")
