"""Typesets users' names. They are never read as markup or cut, and shrink only if they must."""

from collections.abc import Iterable
from math import ceil

from hexaprint.lettering.lines import set_shaped
from hexaprint.lettering.name import Name, ShapedName
from hexaprint.page.boxes import SLACK
from hexaprint.page.fit import first_that_fits, require, shrinking, with_each
from hexaprint.page.shapes import Box
from hexaprint.page.typeset import (
    ACCENTED_CAPITAL,
    BASELINE_DROP,
    Style,
    line_count,
    paragraph,
    tallest_letter,
)

__all__ = ["Name", "fitted_name", "lines_needed", "set_name", "spaced_for"]

_TYPE_STEP = 0.25


def set_name(name: Name, style: Style, width: float) -> Box:
    """The name wrapped to `width`, in a box that is a whole number of the style's lines high."""
    if isinstance(name, ShapedName):
        return set_shaped(name, style, width)
    return paragraph(name, style, width, None, split_words=True)


def fitted_name(name: Name, style: Style, width: float, height: float, least: float = 1) -> Box:
    """The name in type as near the style's size as lets it stay within the height.

    The usual `least` size holds the longest name that a list may have.
    """

    def set_at(size: float) -> Box:
        box = set_name(name, style._replace(size=size), width)
        require(box.height <= height + SLACK)
        lines = ceil(box.height / style.leading - SLACK)
        return box._replace(height=min(lines * style.leading, height))

    return first_that_fits(*with_each(set_at, shrinking(style.size, least, _TYPE_STEP)))


def lines_needed(name: Name, style: Style, width: float) -> int:
    return line_count(set_name(name, style, width), style)


def spaced_for(names: Iterable[Name], style: Style) -> Style:
    """The style, with taller lines if stacked accents, as on Ẩ, would touch the line above."""
    # A shaped name needs no help: it makes room for its own ink.
    runs = [run for name in names if not isinstance(name, ShapedName) for run in name]
    ascent = tallest_letter(runs)
    if ascent <= ACCENTED_CAPITAL:
        return style
    above_the_middle = ascent - BASELINE_DROP
    return style._replace(spacing=max(style.spacing, 2 * above_the_middle))
