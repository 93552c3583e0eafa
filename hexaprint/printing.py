"""The settings for printing: paper, language, size and ink. Imports no PDF library."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from hexaprint.choices import Choice, mistakes_in
from hexaprint.errors import HexaprintError
from hexaprint.resources import TEMPLATES

MOST_PAGES = 20_000

# Width and height in points. Each paper's name is under [paper] in every strings.toml.
PAPERS = {
    "letter": (612.0, 792.0),
    "a4": (595.28, 841.89),
}


class Printing(NamedTuple):
    paper: str = "letter"
    language: str = "en"
    large_print: bool = False
    ink: str = "color"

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


def languages() -> tuple[str, ...]:
    return tuple(sorted(path.parent.name for path in TEMPLATES.glob("*/strings.toml")))


def print_choices() -> dict[str, Choice]:
    return {
        "paper": Choice(tuple(PAPERS), "paper size"),
        "language": Choice(languages(), "language of every page"),
        "large_print": Choice((False, True), "18 pt text and bigger tiles, on more pages"),
        "ink": Choice(("color", "black"), "ink; black has no tint or grey for a copier to dither"),
    }


def tidy_print_values(given: Mapping[str, object]) -> dict[str, object]:
    """Accept `A4`, `colour`, `ES` and `es-MX`."""
    values = dict(given)
    for key in ("paper", "ink"):
        if isinstance(word := values.get(key), str):
            values[key] = word.strip().lower()
    if values.get("ink") == "colour":
        values["ink"] = "color"
    if isinstance(language := values.get("language"), str):
        known = {code.lower(): code for code in languages()}
        tag = language.strip().lower().replace("_", "-")
        values["language"] = known.get(tag) or known.get(re.split("[-.]", tag)[0], language)
    return values


def checked_printing(given: Mapping[str, object]) -> Printing:
    values = tidy_print_values(given)
    if mistakes := mistakes_in(values, print_choices()):
        raise HexaprintError("\n".join(mistakes.values()))
    return Printing(**values)  # type: ignore[arg-type]
