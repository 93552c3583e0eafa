"""The names of languages: what a class list may call each, and what a menu does."""

import re
import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from hexaprint.roster.words.vocabulary import squashed

_TAG = re.compile(r"([a-z]{2,3})(-[a-z]{4})?(-[a-z]{2}|-\d{3})?")


def language_code(text: str, own: Mapping[str, str]) -> str:
    """The code of the language with this name or code, or "". `own` has more names, by code."""
    tag = text.strip().lower().replace("_", "-")
    for code, name in own.items():
        if tag == code.lower() or squashed(name) == squashed(text):
            return code
    if named := _codes_by_name().get(squashed(text)):
        return named
    parts = _TAG.fullmatch(tag)
    if not parts or parts[1] not in {*_names(), *own}:
        return ""
    return parts[1] + (parts[2] or "").title() + (parts[3] or "").upper()


def language_name(code: str, reader: str) -> str:
    """A language's name for a menu, in the reader's language or in English. Empty if unknown."""
    names = _names().get(code, {})
    name = names.get(reader.partition("-")[0]) or names.get("en", "")
    return name[:1].upper() + name[1:]


def in_order_of_name(names: dict[str, str]) -> dict[str, str]:
    """Sorts languages' names, which are given by code, as a menu lists them."""
    return dict(sorted(names.items(), key=lambda pair: squashed(pair[1])))


@cache
def _names() -> dict[str, dict[str, str]]:
    return tomllib.loads(Path(__file__).with_name("language_names.toml").read_text("utf-8"))


@cache
def _codes_by_name() -> dict[str, str]:
    return {
        squashed(name): code
        for code, names in _names().items()
        for name in ",".join(names.values()).split(",")
    }
