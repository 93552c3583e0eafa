"""Where a kit's classes, teams and students' own pages are in its PDF.

Pages count from 0, at the first after the cover.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hexaprint.kit.naming import NamedClass
from hexaprint.kit.shares import OwnReader


class OwnPages(NamedTuple):
    """The pages that are in another edition for one student's sake."""

    reader: OwnReader
    pages: Mapping[str, range]  # by the document's title


class ClassPages(NamedTuple):
    """The pages of one class."""

    named: NamedClass
    pages: range
    team_starts: Sequence[int]  # empty if the teams have no pages
    own_pages: Sequence[OwnPages]


def page_span(pages: range, first: int) -> str:
    """The pages as a PDF reader counts them, such as "4–6". `first` is the one after the cover."""
    ends = dict.fromkeys([pages[0], pages[-1]])
    return "–".join(str(first + page) for page in ends)
