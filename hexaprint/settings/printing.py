"""The settings for printing: paper, language, size, ink and whose edition it is."""

from typing import NamedTuple

from hexaprint.base.bitmap import Bitmap
from hexaprint.base.choices import Choice
from hexaprint.base.resources import shipped_languages
from hexaprint.text.rewording import TemplateFolder

MOST_PAGES = 20_000

# Width and height in points. Each paper's name is under [paper] in every strings.toml.
PAPERS = {
    "letter": (612.0, 792.0),
    "a4": (595.28, 841.89),
}
# The poster's own paper is two sheets side by side. It can be enlarged to these.
WALL_POSTERS = {
    "a2": (1190.55, 1683.78),
    "a1": (1683.78, 2383.94),
    "a0": (2383.94, 3370.39),
}


class FreeSetting(NamedTuple):
    """A setting whose value is the user's own, and not from a list."""

    placeholder: str
    meaning: str
    example: str
    is_path: bool = False


MOST_SCHOOL_CHARACTERS = 80
FREE_SETTINGS = {
    "school": FreeSetting(
        "TEXT",
        f"a line for every header, of up to {MOST_SCHOOL_CHARACTERS} characters",
        "Our School",
    ),
    "accent": FreeSetting(
        "COLOR", "a dark color in place of the red, such as '#1d4ed8'", "#1d4ed8"
    ),
    "logo": FreeSetting("FILE", "a PNG or JPEG for every header", "logo.png", is_path=True),
    "templates": FreeSetting(
        "DIR", "a folder of your own words, or of a new language", "words", is_path=True
    ),
}


class Printing(NamedTuple):
    """The print settings.

    It holds what the user's files say, not their names, so equal ones print the same.
    """

    paper: str = "letter"
    language: str = "en"
    large_print: bool = False
    ink: str = "color"
    poster_size: str = "desk"
    school: str = ""
    logo: Bitmap | None = None
    templates: TemplateFolder | None = None
    accent: str = ""

    @property
    def suffix(self) -> str:
        default = Printing()
        parts = []
        if self.language != default.language:
            parts.append(self.language)
        if self.paper != default.paper:
            parts.append(self.paper)
        if self.large_print:
            parts.append("large")
        if self.ink != default.ink:
            parts.append(self.ink)
        return "".join(f"-{part}" for part in parts)


def languages(templates: TemplateFolder | None = None) -> tuple[str, ...]:
    own = templates.languages if templates else ()
    return tuple(sorted({*shipped_languages(), *own}))


def print_choices(templates: TemplateFolder | None = None) -> dict[str, Choice]:
    return {
        "paper": Choice(tuple(PAPERS), "paper size"),
        "language": Choice(languages(templates), "language of every page"),
        "large_print": Choice((False, True), "18 pt text and bigger tiles, on more pages"),
        "ink": Choice(("color", "black"), "ink; black has no tint or gray for a copier to dither"),
        "poster_size": Choice(
            ("desk", *WALL_POSTERS), "the poster's size; desk is 11 x 17 in or A3"
        ),
    }
