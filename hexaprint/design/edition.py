"""Everything that a layout needs to know: rules, words, theme and paper."""

from functools import cached_property, lru_cache

from hexaprint.design.facts import facts_about
from hexaprint.design.theme import PALETTES, Palette, large_theme, regular_theme
from hexaprint.game.brain import printable_brain
from hexaprint.game.rules import Rules
from hexaprint.printing import PAPERS, Printing
from hexaprint.text.phrasebook import Phrasebook

_USUAL_TEAMS = 8  # outside a kit


class Edition:
    """`name_lines` is the lines kept above each header for a kit's class and team names.

    With none, the names go inside the header. `teams` is how many its largest class has.
    """

    def __init__(
        self,
        rules: Rules,
        printing: Printing,
        name_lines: int = 0,
        palette: Palette | None = None,
        teams: int = _USUAL_TEAMS,
    ) -> None:
        self.rules = rules
        self.printing = printing
        self.name_lines = name_lines
        self.teams = teams
        self.palette = palette = palette or PALETTES[printing.ink]
        self.for_teams = self  # the edition that the teams hold
        self.brain = printable_brain(rules)
        self.text = Phrasebook(printing.language, facts_about(self.brain))
        if printing.large_print:
            self.theme = large_theme(palette)
        else:
            self.theme = regular_theme(palette, self.text.language.strings["language"]["shrink"])
        self.size = PAPERS[printing.paper]
        paper_width, paper_height = self.size
        self.name_height = name_lines * self.theme.team_name.leading
        footer = self.theme.footer_height + self.theme.space.normal
        self.width = paper_width - 2 * self.theme.margin
        self.height = paper_height - 2 * self.theme.margin - footer - self.name_height

    @cached_property
    def for_teacher(self) -> "Edition":
        """At regular size, and with no room kept for a team's name."""
        if not self.theme.large and not self.name_lines:
            return self
        printing = self.printing._replace(large_print=False)
        regular = Edition(self.rules, printing, palette=self.palette, teams=self.teams)
        regular.for_teams = self
        return regular


@lru_cache(maxsize=8)
def edition_for(rules: Rules, printing: Printing) -> Edition:
    """Layouts cache their work by edition, so equal settings should share one."""
    return Edition(rules, printing)
