"""Works out the settings in force: the defaults, then the settings file, then the flags."""

import re
from argparse import Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from hexaprint.base.choices import Choice, mistakes_in
from hexaprint.base.errors import HexaprintError
from hexaprint.base.scripts import is_traditional_chinese
from hexaprint.cli import terminal
from hexaprint.game.rules import RULE_CHOICES, Rules, rule_mistakes
from hexaprint.settings.printing import Printing, print_choices
from hexaprint.settings.validation import read_printing, tidy_print_values

DEFAULT_FILE = Path("hexaprint.toml")
_BOOLEANS = {"true": True, "yes": True, "false": False, "no": False}


class Settings(NamedTuple):
    given_rules: dict[str, Any]  # only the keys that the user set
    printing: Printing

    @property
    def rules(self) -> Rules:
        return Rules(**self.given_rules)


class _Source(NamedTuple):
    """The settings from one place: the file or the flags."""

    values: dict[str, object]
    places: dict[str, str]  # each key's line or flag, for messages
    mistakes: list[str]


def load_settings(arguments: Namespace, *, whole: bool = True) -> Settings:
    """Reads and checks the settings, and reports all their mistakes in one error.

    With `whole` false, the caller will make no game from the rules, so each is only checked alone.
    """
    path = _settings_path(arguments)
    file = _from_file(path) if path else _Source({}, {}, [])
    flags = _from_flags(arguments)
    values = file.values | flags.values
    places = file.places | flags.places

    rules = {key: value for key, value in values.items() if key in RULE_CHOICES}
    given_printing = {key: value for key, value in values.items() if key not in RULE_CHOICES}
    makes_pages = whole and "paper" in arguments
    if not makes_pages:
        given_printing.pop("logo", None)  # reading it is slow, and it may not be at hand
    printing, print_mistakes = read_printing(given_printing)
    wrong = mistakes_in(rules, RULE_CHOICES) | print_mistakes
    mistakes = [
        *file.mistakes,
        *(f"{places[key]}: {wrong[key]}" for key in values if key in wrong),
        *_overridden_mistakes(file, flags, printing),
    ]
    if whole:
        if path and flags.values.keys().isdisjoint(rules):
            # Only the file sets rules, so it is also the cause of any conflict with a default.
            places = dict.fromkeys(RULE_CHOICES, str(path)) | places
        mistakes += _conflicts_between(rules, places)
    if mistakes:
        raise HexaprintError("\n".join(mistakes))
    if makes_pages:
        _note_if_simplified(str(values.get("language")), printing)
        # A site offers every document in black ink too, whichever ink was chosen.
        ink = "black" if arguments.command == "site" else printing.ink
        _warn_of_faint_logo(printing, ink, str(values.get("logo")))
    return Settings(rules, printing)


def _settings_path(arguments: Namespace) -> Path | None:
    if "config" not in arguments:
        return None
    if arguments.config:
        return Path(arguments.config)
    if DEFAULT_FILE.exists():
        terminal.note(f"using the settings in {DEFAULT_FILE}")
        return DEFAULT_FILE
    if Path(f"{DEFAULT_FILE}.txt").exists():  # Notepad adds ".txt", and Explorer hides it
        terminal.note(f"warning: {DEFAULT_FILE}.txt is not read; rename it to {DEFAULT_FILE}.")
    return None


def _from_file(path: Path) -> _Source:
    from hexaprint.cli.settings_file import SettingsFile

    file = SettingsFile(path)
    return _Source(_converted(file.values), file.places, file.mistakes)


def _from_flags(arguments: Namespace) -> _Source:
    keys = (*RULE_CHOICES, *Printing._fields)
    given = {key: value for key in keys if (value := getattr(arguments, key, None)) is not None}
    return _Source(_converted(given), {key: f"--{key.replace('_', '-')}" for key in given}, [])


def _converted(given: dict[str, object]) -> dict[str, object]:
    choices = RULE_CHOICES | print_choices()
    return {
        key: _as_type_of(choices[key], value) if key in choices else value
        for key, value in given.items()
    }


def _as_type_of(choice: Choice, value: object) -> object:
    """Converts a value to its setting's type: `no` is false for one, and Norwegian for another."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if not isinstance(value, str):
        return value
    word = value.replace("\N{ZERO WIDTH SPACE}", "").strip().lower()
    if choice.value_type is bool:
        return _BOOLEANS.get(word, word)
    if choice.value_type is int and re.fullmatch(r"[+-]?\d{1,30}", word):
        return int(word)
    return word


def _overridden_mistakes(file: _Source, flags: _Source, printing: Printing) -> list[str]:
    """Mistakes in the file's values that flags override, which would stop the next run."""
    choices = RULE_CHOICES | print_choices(printing.templates)
    keys = [key for key in file.values if key in flags.values and key in choices]
    overridden = tidy_print_values({key: file.values[key] for key in keys}, printing.templates)
    return [f"{file.places[key]}: {text}" for key, text in mistakes_in(overridden, choices).items()]


def _conflicts_between(rules: dict[str, Any], places: dict[str, str]) -> Iterator[str]:
    """Mistakes in values that would be fine under other rules."""
    for key, text in rule_mistakes(rules).items():
        is_valid_alone = key not in rules or RULE_CHOICES[key].accepts(rules[key])
        if is_valid_alone:
            yield f"{places[key]}: {text}" if key in places else text


def warn_of_gaps_in_templates(
    printing: Printing, other_languages: Sequence[str] = (), *, whole: bool = False
) -> None:
    """Warns of what the user's templates lacked for the pages made, or else for a `whole` site."""
    if printing.templates:
        from hexaprint.text.coverage import gaps_in

        for gaps in gaps_in(printing.templates, printing.language, other_languages, whole=whole):
            terminal.note(f"warning: {gaps}")


def _note_if_simplified(asked: str, printing: Printing) -> None:
    if printing.language == "zh" and is_traditional_chinese(asked):
        terminal.note("the Chinese pages are in Simplified characters, not Traditional.")


def _warn_of_faint_logo(printing: Printing, ink: str, file: str) -> None:
    if printing.logo:
        from hexaprint.settings.logo_colors import logo_warnings

        for warning in logo_warnings(printing.logo, ink, file):
            terminal.note(warning)
