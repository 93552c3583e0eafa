"""The words of class lists, in all languages at once. en.toml explains each kind."""

import re
import tomllib
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

from hexaprint.base.scripts import is_wide

_ACCENTS = re.compile("[\u0300-\u036f\u0640\u064b-\u065f]")  # and Arabic's optional marks
_WORD = re.compile(r"(?:[^\W_]|[\u0900-\u0963])+")  # Devanagari's vowels are not in \w


@lru_cache(maxsize=1024)
def words_of(text: str) -> tuple[str, ...]:
    """Words without case, accents or punctuation."""
    return tuple(_WORD.findall(_ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())))


def squashed(text: str) -> str:
    return "".join(words_of(text))


def terms_of(text: str, *kinds: str) -> list[str]:
    """The text's words, with each phrase of these kinds as one: "học sinh", or 学生 in 学生姓名."""
    spaced = " ".join(words_of(text))
    return _phrases(*kinds).sub(lambda found: f" {found[0].replace(' ', '')} ", spaced).split()


@cache
def known(*kinds: str) -> frozenset[str]:
    return frozenset(map("".join, _entries(*kinds)))


def is_a(kind: str, text: str) -> bool:
    return squashed(text) in known(kind)


def mentions(kind: str, text: str) -> bool:
    return not known(kind).isdisjoint(terms_of(text, kind))


@cache
def marks(*kinds: str) -> str:
    """The punctuation of these kinds, to go between the brackets of a regular expression."""
    return re.escape("".join(each.get(kind, "") for each in _languages() for kind in kinds))


def spellings(kind: str) -> list[str]:
    """The words of a kind, as they are typed."""
    entries = ",".join(each.get(kind, "") for each in _languages()).split(",")
    return [entry.strip() for entry in entries if entry.strip()]


def _entries(*kinds: str) -> set[tuple[str, ...]]:
    return {words for kind in kinds for entry in spellings(kind) if (words := words_of(entry))}


@cache
def _phrases(*kinds: str) -> re.Pattern[str]:
    phrases = sorted(map(" ".join, _entries(*kinds)), key=lambda phrase: (-len(phrase), phrase))
    unspaced = [phrase for phrase in phrases if is_wide(phrase[0])]
    spaced = [rf"(?<!\S){phrase}(?!\S)" for phrase in phrases if " " in phrase]
    return re.compile("|".join([*spaced, *unspaced]) or "$^")


@cache
def _languages() -> list[dict[str, str]]:
    files = sorted(Path(__file__).parent.glob("*.toml"))
    return [tomllib.loads(file.read_text("utf-8")) for file in files]
