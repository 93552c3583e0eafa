"""Everything that a layout needs to know: rules, words, type and paper."""

from functools import lru_cache

from hexaprint.design.facts import facts_about
from hexaprint.design.theme import MARGIN, theme_for
from hexaprint.game.brain import printable_brain
from hexaprint.game.rules import Rules
from hexaprint.page.boxes import MIDDLE
from hexaprint.page.typeset import Style
from hexaprint.printing import PAPERS, Printing
from hexaprint.text.phrasebook import Phrasebook


class Edition:
    """`name_lines` is the extra lines that a kit's longest team name needs in each footer."""

    def __init__(self, rules: Rules, printing: Printing, name_lines: int) -> None:
        self.rules = rules
        self.printing = printing
        self.name_lines = name_lines
        self.brain = printable_brain(rules)
        self.text = Phrasebook(printing.language, facts_about(self.brain))
        shrink = self.text.language.strings["language"]["shrink"]
        self.theme = theme_for(large=printing.large_print, shrink=shrink)
        self.size = PAPERS[printing.paper]
        self.team_style = Style(self.theme.small.size, bold=True, align=MIDDLE, spacing=1.2)
        footer = self.team_style.leading * (1 + name_lines) + 5 * self.theme.zoom
        self.width = self.size[0] - 2 * MARGIN
        self.height = self.size[1] - 2 * MARGIN - footer


@lru_cache(maxsize=8)
def _cached(rules: Rules, printing: Printing, name_lines: int) -> Edition:
    return Edition(rules, printing, name_lines)


def edition_for(rules: Rules, printing: Printing, name_lines: int = 0) -> Edition:
    return _cached(rules, printing, name_lines)


def at_regular_size(edition: Edition) -> Edition:
    return edition_for(edition.rules, edition.printing._replace(large_print=False))
