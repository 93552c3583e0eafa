"""Users' names as type: never markup, and wrapped sooner than shrunk or cut."""

from collections.abc import Sequence

from hexaprint.page.shapes import Box
from hexaprint.page.typeset import Run, Style, line_count, paragraph

Name = Sequence[Run]  # empty if it cannot be printed, and must be written by hand


def set_name(name: Name, style: Style, width: float) -> Box:
    return paragraph(name, style, width, None, split_words=True)


def lines_needed(name: Name, style: Style, width: float) -> int:
    return line_count(set_name(name, style, width), style)
