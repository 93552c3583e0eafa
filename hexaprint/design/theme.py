"""The family look: colours, type sizes and margins."""

from typing import NamedTuple

from hexaprint.page.typeset import Style

INCH = 72.0
MILLIMETRE = INCH / 25.4

# A copier turns the accent black and the tint white, whether it is set light or dark.
ACCENT = "#b3241c"  # match-head red, 31% bright
TINT = "#fdf0e6"

MARGIN = 30.0  # 0.4 in, and room for half a line's weight
GUTTER = 14.0
RADIUS = 6.0
CUT_LINE = (4.0, 4.0)


class Theme(NamedTuple):
    large: bool
    zoom: float  # for pictures and gaps that go with the type
    footer: Style
    small: Style
    body: Style
    reading: Style
    subheading: Style
    heading: Style
    title: Style


def theme_for(*, large: bool, shrink: float) -> Theme:
    """`shrink` is how much smaller than English a wordier language sets its body text."""
    if large:
        text = Style(18, spacing=1.22)
        heading = Style(23, True, ACCENT)
        title = Style(26, True, spacing=1.1)
        return Theme(True, 1.8, text, text, text, text, bold(text), heading, title)
    return Theme(
        large=False,
        zoom=1,
        footer=Style(7),
        small=Style(9, spacing=1.2),
        body=Style(10 - shrink),
        reading=Style(11 - shrink, spacing=1.21),
        subheading=Style(11 - shrink, True),
        heading=Style(13 - shrink, True, ACCENT),
        title=Style(21, True, spacing=1.08),
    )


def bold(style: Style, colour: str | None = None) -> Style:
    return style._replace(bold=True, colour=colour or style.colour)
