"""Everything that a layout needs to know: rules, words, theme and paper."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from hexaprint.base.bitmap import Bitmap
from hexaprint.base.errors import HexaprintError
from hexaprint.base.remark import remark
from hexaprint.base.resources import ENGLISH
from hexaprint.design.facts import facts_about
from hexaprint.design.theme import Palette, Theme, large_theme, palette_for, regular_theme
from hexaprint.game.brain import printable_brain
from hexaprint.game.rules import Rules
from hexaprint.lettering import Lettering, Name
from hexaprint.page.boxes import START
from hexaprint.settings.logo_colors import in_solid_black
from hexaprint.settings.printing import PAPERS, Printing
from hexaprint.text.language import language
from hexaprint.text.phrasebook import Phrasebook

_USUAL_TEAMS = 8  # outside a kit


class Canvas(NamedTuple):
    """A page that is not the printer's paper. It is laid out small, and then enlarged."""

    size: tuple[float, float]  # once enlarged
    scale: float
    theme: Theme


@dataclass(eq=False)
class Edition:
    """One set of rules and print settings, with the words, theme and page size that follow.

    `width` and `height` are those of the room for content, inside the margins and over the footer.
    """

    rules: Rules
    printing: Printing
    # Lines kept above each header for a kit's class and team names. With none, they go inside it.
    name_lines: int = 0
    teams: int = _USUAL_TEAMS  # in a kit's largest class
    in_kit: bool = False
    canvas: Canvas | None = None
    own_palette: Palette | None = None
    lettering: Lettering | None = None  # if it has the user's fallback font
    of_the_mat: "Edition | None" = None  # if its pages cite a mat of another edition

    def __post_init__(self) -> None:
        printing = self.printing
        self.palette = self.own_palette or palette_for(printing.ink, printing.accent)
        self.brain = printable_brain(self.rules)
        own_words = printing.templates.in_language(printing.language) if printing.templates else ()
        self.text = Phrasebook(language(printing.language, own_words), facts_about(self.brain))
        usual = large_theme if printing.large_print else regular_theme
        canvas = self.canvas or Canvas(PAPERS[printing.paper], 1, usual(self.palette))
        self.is_mirrored = self.text.language.strings["language"]["right_to_left"]
        self.theme = canvas.theme
        if self.is_mirrored:  # a kit adds the team's name to a page that is mirrored already
            self.theme = self.theme._replace(team_name=self.theme.team_name.aligned(START))
        self.size = canvas.size
        self.scale = canvas.scale
        paper_width, paper_height = (side / self.scale for side in self.size)
        self.name_height = self.name_lines * self.theme.team_name.leading
        footer = self.theme.footer_height + self.theme.space.normal
        self.width = paper_width - 2 * self.theme.margin
        self.height = paper_height - 2 * self.theme.margin - footer - self.name_height

    def printed_as(self, printing: Printing) -> "Edition":
        if printing == self.printing:
            return self
        return replace(self, printing=printing, of_the_mat=None)

    @property
    def for_teams(self) -> "Edition":
        """The edition of the mat that the teams hold."""
        return self.of_the_mat or self

    @cached_property
    def for_teacher(self) -> "Edition":
        """The same edition for the teacher's pages: in regular print, with no team's name."""
        if not self.printing.large_print and not self.name_lines:
            return self
        regular = self.printing._replace(large_print=False)
        return replace(self, printing=regular, name_lines=0, of_the_mat=self.for_teams)

    @property
    def in_teachers_language(self) -> "Edition":
        """The same edition, in English if its language has only the students' documents."""
        return self.in_english if self.text.language.is_for_students_only else self

    @cached_property
    def in_english(self) -> "Edition":
        english = self.printing._replace(language=ENGLISH)
        return replace(self, printing=english, of_the_mat=self.for_teams)

    @cached_property
    def school(self) -> Name:
        """The school's name, ready to print. It is empty if none was given."""
        text = self.printing.school
        name = (self.lettering or Lettering()).name(text)
        if text and not name:
            sentence = (
                "No font here has all the characters of the school's name, '{text}': "
                "install one that has them, or spell it another way."
            )
            raise HexaprintError(remark("settings.school_font", sentence, "font", text=text))
        return name

    @cached_property
    def logo(self) -> Bitmap | None:
        logo = self.printing.logo
        return in_solid_black(logo) if logo and self.printing.ink == "black" else logo


@lru_cache(maxsize=8)
def edition_for(rules: Rules, printing: Printing) -> Edition:
    """The shared edition for these settings. Layouts cache their work by edition."""
    return Edition(rules, printing)
