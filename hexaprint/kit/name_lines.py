"""The room that a kit's pages keep for the names of its classes and teams."""

from collections.abc import Sequence

from hexaprint.design.edition import Edition
from hexaprint.design.frame.header import team_slot
from hexaprint.design.names import lines_needed
from hexaprint.kit.naming import NamedClass

_MOST_LINES = 3  # a longer name is set smaller, since each line is taken from every page


def name_lines(edition: Edition, classes: Sequence[NamedClass]) -> int:
    """The lines to keep above each header, or 0 if all the names fit inside it."""
    names = [team.name_in_header for each in classes for team in each.teams]
    names += [each.name for each in classes]

    def most_lines(width: float) -> int:
        return max(lines_needed(name, edition.theme.team_name, width) for name in names)

    if most_lines(team_slot(edition).width) <= edition.theme.team_lines:
        return 0
    return min(most_lines(edition.width), _MOST_LINES)
