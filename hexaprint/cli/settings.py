"""The rules and print settings in force: the defaults, then the settings file, then flags."""

import re
from argparse import Namespace
from pathlib import Path
from typing import Any, NamedTuple

from hexaprint.choices import mistakes_in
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

    def take(given: dict[str, object], where: dict[str, str]) -> None:
        given = tidy_print_values({key: _tidy(value) for key, value in given.items()})
        mistakes.extend(
            f"{where[key]}: {text}" for key, text in mistakes_in(given, choices).items()
        )
        values.update(given)
        places.update(where)

    if path := _settings_path(arguments):
        from hexaprint.cli.settings_file import read_settings_file

        file = read_settings_file(path)
        mistakes += file.mistakes
        take(file.values, file.places)
    flags = {key: value for key in choices if (value := getattr(arguments, key, None)) is not None}
    take(flags, {key: f"--{key}" for key in flags})
    rules = {key: value for key, value in values.items() if key in RULE_CHOICES}
    if whole:
        for key, text in rule_mistakes(rules).items():
            if key not in rules or choices[key].accepts(rules[key]):
                # A default is at fault only because of some other key that was set.
                where = places.get(key) or (str(path) if path and not flags.keys() & rules else "")
                mistakes.append(f"{where}: {text}" if where else text)
    if mistakes:
        raise HexaprintError("\n".join(mistakes))
    return Settings(rules, Printing(**{key: values[key] for key in values.keys() - rules}))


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


def _tidy(value: object) -> object:
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if not isinstance(value, str):
        return value
    word = value.strip().lower()
    return int(word) if re.fullmatch(r"[+-]?\d{1,30}", word) else _SWITCHES.get(word, word)
