"""Tells names from the other things that class lists hold: titles, totals, numbers, addresses."""

import re
from collections.abc import Sequence

from hexaprint.roster.headings import FILLER, PUPIL, TEAM_WORDS, vocabulary, words_of

_TITLE = vocabulary("""
    class classes roster list register grade year period room school term section homeroom teacher
    date exported generated printed report mr mrs ms miss
    clase lista listado curso grado aula colegio profesor profesora fecha
    classe liste ecole annee professeur enseignant mme cp ce1 ce2 cm1 cm2
    klasse klassenliste schulerliste namensliste schule schuljahr lehrer lehrerin datum frau herr
""")
_TOTAL = vocabulary("""
    total totals subtotal totaux totales gesamt insgesamt summe anzahl effectif average moyenne
    promedio durchschnitt
""")
_TOTAL_OR_NAME = vocabulary("sum count suma")
_YEAR = re.compile(r"\b20\d\d\b")
_PUNCTUATION = re.compile(r"[ -/:-@\[-`{-~–—…]*|```\w+")  # or a code fence, from a chat
_LIST_MARKER = re.compile(r"\d{1,4}(?:[.)] ?| )(?=[^\W\d])|[-*•–] ")


def is_punctuation(text: str) -> bool:
    return bool(_PUNCTUATION.fullmatch(text))


def could_be_name(text: str) -> bool:
    """In any script. "Ada 2" could be one; "S1042", "4 May" and an address could not."""
    first_word = text.strip().partition(" ")[0]
    return not (is_punctuation(text) or "@" in text or any(map(str.isdigit, first_word)))


def mostly_names(values: Sequence[str]) -> bool:
    sample = [without_marker(value) for value in values[:100]]
    return sum(map(could_be_name, sample)) * 2 > len(sample)


def without_marker(text: str) -> str:
    """The text after the number or bullet that a word processor puts before a list item."""
    marker = _LIST_MARKER.match(text)
    return text[marker.end() :] if marker else text


def has_title_word(text: str) -> bool:
    return not _TITLE.isdisjoint(words_of(text))


def is_title(text: str) -> bool:
    """One title word is not enough: List and Grade are surnames too."""
    words = words_of(without_marker(text))
    titles = [word for word in words if word in _TITLE]
    if text.startswith("# ") or text.endswith(":") or ": " in text or _YEAR.search(text):
        return True
    if re.fullmatch(r"\d{1,2} ?[A-Za-z]", text):
        return True
    if not titles:
        return False
    others = [word for word in words if word not in _TITLE | FILLER | PUPIL and len(word) > 1]
    return len(titles) > 1 or not others or bool(re.search(r"\d|['’]s\b", without_marker(text)))


def is_total(text: str) -> bool:
    """Such as "Total", "Total pupils: 24" or "24 students"."""
    words = words_of(text)
    counted = any(word.isdigit() for word in words)
    rest = {word for word in words if not word.isdigit()} - FILLER - {"grand", "number"}
    if rest <= PUPIL:
        return bool(rest) and words[0].isdigit() and text == text.replace(".", "")
    return rest - PUPIL <= (_TOTAL | _TOTAL_OR_NAME if counted else _TOTAL)


def is_team_line(text: str) -> bool:
    """Such as "Team 2", "Table B" or "Group Red:". Mesa is also a surname."""
    parts = re.fullmatch(r"(\w+) (\d+:?|[A-Z]:?|[\w ]+:)", text)
    return parts is not None and "".join(words_of(parts[1])) in TEAM_WORDS
