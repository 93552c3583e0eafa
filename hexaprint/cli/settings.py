"""The rules and print settings in force: the defaults, then the settings file, then flags."""

import re
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from hexaprint.choices import Choice, mistakes_in
from hexaprint.cli import terminal
from hexaprint.errors import HexaprintError
from hexaprint.game.rules import RULE_CHOICES, Rules, rule_mistakes
from hexaprint.printing import Printing, print_choices, tidy_print_values

DEFAULT_FILE = Path("hexaprint.toml")
_SWITCHES = {"true": True, "yes": True, "false": False, "no": False}


class Settings(NamedTuple):
    given_rules: dict[str, Any]  # only the keys that the user set
    printing: Printing

    @property
    def rules(self) -> Rules:
        return Rules(**self.given_rules)


def load_settings(arguments: Namespace, *, whole: bool = True) -> Settings:
    """Reports every mistake at once. Unless `whole`, the rules given need not work together."""
    choices = RULE_CHOICES | print_choices()
    values: dict[str, Any] = {}
    places: dict[str, str] = {}
    mistakes: list[str] = []

    def take(given: dict[str, object], given_at: dict[str, str]) -> None:
        tidied = {key: _tidy(value, choices[key]) for key, value in given.items()}
        tidied = tidy_print_values(tidied)
        for key, text in mistakes_in(tidied, choices).items():
            mistakes.append(f"{given_at[key]}: {text}")
        values.update(tidied)
        places.update(given_at)

    if path := _settings_path(arguments):
        from hexaprint.cli.settings_file import read_settings_file

        file = read_settings_file(path)
        mistakes += file.mistakes
        take(file.values, file.places)
    flags = {key: value for key in choices if (value := getattr(arguments, key, None)) is not None}
    take(flags, {key: f"--{key}" for key in flags})
    rules = {key: value for key, value in values.items() if key in RULE_CHOICES}
    printing = {key: value for key, value in values.items() if key not in RULE_CHOICES}
    if whole:
        if path and flags.keys().isdisjoint(rules):
            # A default can be at fault only because of some other rule, which the file set.
            places = dict.fromkeys(RULE_CHOICES, str(path)) | places
        mistakes += _clashes(rules, places)
    if mistakes:
        raise HexaprintError("\n".join(mistakes))
    return Settings(rules, Printing(**printing))


def _clashes(rules: dict[str, Any], places: dict[str, str]) -> Iterator[str]:
    """Mistakes in values that would be fine under other rules."""
    for key, text in rule_mistakes(rules).items():
        if key not in rules or RULE_CHOICES[key].accepts(rules[key]):
            yield f"{places[key]}: {text}" if key in places else text


def _settings_path(arguments: Namespace) -> Path | None:
    if "config" not in arguments:
        return None
    if arguments.config:
        return Path(arguments.config)
    if DEFAULT_FILE.exists():
        terminal.note(f"using the settings in {DEFAULT_FILE}")
        return DEFAULT_FILE
    if Path(f"{DEFAULT_FILE}.txt").exists():  # Notepad adds it, and Explorer hides it
        terminal.note(f"warning: {DEFAULT_FILE}.txt is not read; rename it to {DEFAULT_FILE}.")
    return None


def _tidy(value: object, choice: Choice) -> object:
    """The setting decides what a word means: `no` is a switch, but also Norwegian."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if not isinstance(value, str):
        return value
    word = value.strip().lower()
    if choice.value_type is bool:
        return _SWITCHES.get(word, word)
    if choice.value_type is int and re.fullmatch(r"[+-]?\d{1,30}", word):
        return int(word)
    return word
