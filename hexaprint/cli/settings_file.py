"""Reads hexaprint.toml as Notepad or a word processor may have saved it."""

import re
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from hexaprint.decoding import encoding_of
from hexaprint.errors import HexaprintError, did_you_mean, listed
from hexaprint.files import read_limited
from hexaprint.game.rules import RULE_CHOICES
from hexaprint.printing import Printing

TABLES = {"rules": tuple(RULE_CHOICES), "print": Printing._fields}
_MOST_BYTES = 64 * 1024
_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("“”„«»", '"')
    | dict.fromkeys("‘’‚", "'")
    | dict.fromkeys("\xa0\u2009\u202f\u3000", " ")
    | dict.fromkeys("\ufeff\u200b\x1a", "")
)
# These are quoted, so that the setting and not TOML decides what `true` or `419` means.
_BARE_WORD = re.compile(r"^([^#=\n]+=[ \t]*)([a-z][\w-]*|\d+)(?=[ \t]*(#|$))", re.MULTILINE)
_NOT_TEXT = {b"{\\rtf": "rich text", b"PK\x03\x04": "a document", b"\xd0\xcf\x11": "a document"}


class SettingsFile(NamedTuple):
    values: dict[str, object]
    places: dict[str, str]  # where each key stands, for messages
    mistakes: list[str]


def read_settings_file(path: Path) -> SettingsFile:
    data = read_limited(path, _MOST_BYTES, "64 kB for a settings file")
    text = _tidy(_decode(path, data))
    try:
        document = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise HexaprintError(
            f"{path}: {error}. Give each setting once, on its own line under [rules] or [print], "
            'like rows = 3 or paper = "a4".'
        ) from None

    def place(name: str) -> str:
        found = re.search(rf"^[ \t\[\"']*{re.escape(name)}(?![\w-])", text, re.MULTILINE)
        if not found:
            return str(path)
        line = text.count("\n", 0, found.start()) + 1
        return f"{path}, line {line}"

    settings = SettingsFile(values={}, places={}, mistakes=[])
    for name, content in document.items():
        if name in TABLES and isinstance(content, dict):
            _read_table(name, content, place, settings)
        else:
            known = [*TABLES, *RULE_CHOICES, *Printing._fields]
            hint = _move_hint(name) or did_you_mean(name, known)
            settings.mistakes.append(
                f"{place(name)}: '{name}' is not one of the tables, [rules] and [print].{hint}"
            )
    return settings


def _read_table(
    table: str, content: dict[str, Any], place: Callable[[str], str], settings: SettingsFile
) -> None:
    for written, value in content.items():
        key = written.replace("-", "_")
        if key in settings.values and key in TABLES[table]:
            settings.mistakes.append(f"{place(written)}: {key} is given twice: keep one.")
        elif key in TABLES[table]:
            settings.values[key] = value
            settings.places[key] = place(written)
        else:
            hint = _move_hint(key) or did_you_mean(key, TABLES[table])
            settings.mistakes.append(
                f"{place(written)}: [{table}] has no key '{written}': "
                f"use {listed(TABLES[table])}.{hint}"
            )


def _move_hint(key: str) -> str:
    return "".join(f" Move it under [{table}]." for table, keys in TABLES.items() if key in keys)


def _decode(path: Path, data: bytes) -> str:
    for signature, kind in _NOT_TEXT.items():
        if data.startswith(signature):
            raise HexaprintError(f"{path} was saved as {kind}: save it again as plain text.")
    try:
        return data.decode(encoding_of(data))
    except UnicodeDecodeError:
        raise HexaprintError(
            f"{path} is not text that can be read: save it again as UTF-8."
        ) from None


def _tidy(text: str) -> str:
    """No key or value depends on letter case, so the whole file can be lowered."""
    text = re.sub("\r\n?", "\n", text).translate(_TYPOGRAPHY).lower()
    return _BARE_WORD.sub(r'\1"\2"', text)
