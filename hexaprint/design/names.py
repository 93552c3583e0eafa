"""Users' names as type: never markup, and wrapped sooner than shrunk or cut."""

from hexaprint.lettering.lines import set_shaped
from hexaprint.lettering.name import Name, ShapedName
from hexaprint.page.shapes import Box
from hexaprint.page.typeset import Style, line_count, paragraph

__all__ = ["Name", "lines_needed", "set_name"]


def set_name(name: Name, style: Style, width: float) -> Box:
    """As high as a whole number of the style's lines."""
    if isinstance(name, ShapedName):
        return set_shaped(name, style, width)
    return paragraph(name, style, width, None, split_words=True)


def lines_needed(name: Name, style: Style, width: float) -> int:
    return line_count(set_name(name, style, width), style)
