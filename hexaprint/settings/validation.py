"""Print settings as a user gives them, checked and with their files read."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from os import PathLike, fsdecode
from pathlib import Path
from typing import Any

from hexaprint.base.bitmap import Bitmap
from hexaprint.base.choices import mistakes_in
from hexaprint.base.colors import contrast_on_white, mixed
from hexaprint.base.errors import HexaprintError
from hexaprint.base.remark import remark
from hexaprint.settings.printing import MOST_SCHOOL_CHARACTERS, Printing, languages, print_choices
from hexaprint.text.rewording import TemplateFolder

_COLOR = re.compile("#?([0-9a-f]{6}|[0-9a-f]{3})")
_LEAST_CONTRAST = 4.5  # WCAG 2 asks this of small text


def checked_printing(given: Mapping[str, object]) -> Printing:
    printing, mistakes = read_printing(given)
    if mistakes:
        raise HexaprintError("\n".join(mistakes.values()))
    return printing


def read_printing(given: Mapping[str, object]) -> tuple[Printing, dict[str, str]]:
    """The print settings, and a message for each key at fault, which keeps its default."""
    own: dict[str, Any] = {}
    mistakes = {}
    for key, read in _READERS.items():
        try:
            if given.get(key) not in (None, ""):
                own[key] = read(given[key])
        except HexaprintError as error:
            mistakes[key] = error.args[0]
    templates = own.get("templates")
    chosen = tidy_print_values({key: given[key] for key in given if key not in _READERS}, templates)
    wrong = mistakes_in(chosen, print_choices(templates))
    right = {key: value for key, value in chosen.items() if key not in wrong}
    if "templates" in mistakes:
        wrong.pop("language", None)  # it may be one of theirs
    return Printing(**right, **own), wrong | mistakes


def tidy_print_values(
    given: Mapping[str, object], templates: TemplateFolder | None
) -> dict[str, Any]:
    """The values in their usual spelling, given `A4`, `colour`, `ES` or `es-MX`."""
    values = dict(given)
    for key in ("paper", "ink", "poster_size"):
        if isinstance(word := values.get(key), str):
            values[key] = word.strip().lower()
    if values.get("ink") == "colour":
        values["ink"] = "color"
    if isinstance(language := values.get("language"), str):
        known = {code.lower(): code for code in languages(templates)}
        tag = language.strip().lower().replace("_", "-")
        values["language"] = known.get(tag) or known.get(re.split("[-.]", tag)[0], language)
    return values


def _school(value: object) -> str:
    if not isinstance(value, str):
        raise HexaprintError(f"school cannot be {value!r:.60}: use text, in quotes.")
    text = unicodedata.normalize("NFC", " ".join(value.split()))
    if len(text) > MOST_SCHOOL_CHARACTERS:
        sentence = "school has {length:,} characters, and the limit is {most}: shorten it."
        raise HexaprintError(
            remark("settings.long_school", sentence, length=len(text), most=MOST_SCHOOL_CHARACTERS)
        )
    if any(unicodedata.category(character) in {"Cc", "Cs"} for character in text):
        sentence = "school cannot be {text!a}: type it again, as plain text."
        raise HexaprintError(remark("settings.odd_school", sentence, text=text))
    return text


def _accent(value: object) -> str:
    found = _COLOR.fullmatch(value.strip().lower()) if isinstance(value, str) else None
    if not found:
        sentence = "accent cannot be {text!r}: use a color's six hex digits, such as '#1d4ed8'."
        raise HexaprintError(remark("settings.odd_accent", sentence, text=str(value)[:60]))
    color = "#" + "".join(digit * (6 // len(found[1])) for digit in found[1])
    shades = (mixed(color, "#000000", percent / 100) for percent in range(101))
    darker = next(shade for shade in shades if contrast_on_white(shade) >= _LEAST_CONTRAST)
    if darker != color:
        sentence = "accent {color} is too pale for text: use a darker one, such as '{darker}'."
        raise HexaprintError(remark("settings.pale_accent", sentence, color=color, darker=darker))
    return color


def _logo(value: object) -> Bitmap:
    from hexaprint.settings.logo import read_logo

    return read_logo(_path("logo", value))


def _templates(value: object) -> TemplateFolder:
    from hexaprint.text.user_folder import read_folder

    if isinstance(value, TemplateFolder):
        return value
    return read_folder(_path("templates", value))


def _path(key: str, value: object) -> Path:
    if not isinstance(value, str | PathLike):
        raise HexaprintError(f"{key} cannot be {value!r:.60}: use a path, in quotes.")
    return Path(fsdecode(value))


_READERS: dict[str, Callable[[object], object]] = {
    "school": _school,
    "accent": _accent,
    "logo": _logo,
    "templates": _templates,
}
