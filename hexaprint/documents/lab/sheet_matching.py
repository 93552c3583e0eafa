"""The lab sheet's two lists to match: parts of the robot, and ideas in real AI."""

from collections.abc import Sequence
from string import ascii_uppercase

from hexaprint.design import prose, writing
from hexaprint.design.edition import Edition
from hexaprint.design.theme import GUTTER, bold
from hexaprint.documents.lab.sheet_words import section
from hexaprint.page.boxes import END, row, stack
from hexaprint.page.shapes import Box, Part, Tag
from hexaprint.page.typeset import paragraph
from hexaprint.text.markdown import Passage

_PARTS_SHARE = 0.37  # of the width
# At regular size, in points.
_MARKER = 14
_BLANK = 24


def matching(edition: Edition, width: float) -> list[Box]:
    """The two lists: side by side and equally high, or else one to a box."""
    space = edition.theme.space
    if edition.theme.is_narrow:
        return [_listed(_parts(edition, width), space.snug), _systems(edition, width)]
    left = width * _PARTS_SHARE
    parts = _parts(edition, left)
    systems = _systems(edition, width - left - GUTTER)
    spare = max(systems.height - stack(parts).height, 0)
    return [row([_listed(parts, spare / len(parts)), systems], GUTTER)]


def _parts(edition: Edition, width: float) -> list[Box]:
    """The robot's parts, numbered, each with a blank for a letter."""
    theme = edition.theme
    blank = writing.blank(edition, _BLANK * theme.zoom)
    room = width - blank.width - theme.space.snug
    items = []
    for number, part in enumerate(section(edition, "robot_parts"), 1):
        item = _item(edition, f"{number}.", part, room)
        items.append(row([item, blank], theme.space.snug, END))
    return items


def _systems(edition: Edition, width: float) -> Box:
    """The real systems, lettered, in a panel."""
    space = edition.theme.space
    room = width - 2 * space.wide
    lettered = zip(ascii_uppercase, section(edition, "real_systems"), strict=False)
    items = [_item(edition, f"{letter}.", system, room) for letter, system in lettered]
    return prose.panel(edition, _listed(items, space.tight), space.wide)


def _listed(items: Sequence[Box], gap: float) -> Box:
    """A list of its own, so that a screen reader does not run the two together."""
    return stack(items, gap)._replace(tag=Tag("L", numbered=True))


def _item(edition: Edition, name: str, words: Passage, width: float) -> Box:
    style = edition.theme.body
    marker = paragraph(name, bold(style), _MARKER * edition.theme.zoom, "Lbl").read_as(Part.NUMBER)
    body = prose.rich(edition, words, style, width - marker.width, "LBody")
    return row([marker, body]).tagged("LI")
