"""Tells names from the other things that a cell may hold: titles, totals, numbers and remarks."""

import re
from collections.abc import Iterable, Sequence

from hexaprint.roster.words.vocabulary import is_a, known, marks, mentions, terms_of, words_of

SAMPLE_SIZE = 100  # cells of a column that are enough to tell what it holds
CLASS_CODE = re.compile(r"\d{1,2}[º°]? ?[A-Za-zА-Яа-я]")
HAN_KANA_HANGUL = re.compile("[\u3005-\u9fff\uac00-\ud7a3\uf900-\ufaff\U00020000-\U0003ffff]+")

_TITLE_MARK = re.compile(r"^# |\b20\d\d\b")
_NUMBER_OR_POSSESSIVE = re.compile(r"\d|['’]s\b")
_PUNCTUATION = re.compile(r"[ -/:-@\[-`{-~–—…]*|```\w+")  # or a code fence, from a chat
_LIST_MARKER = re.compile(
    rf"^(?:\d{{1,4}}(?: ?[{marks('after_number')}] ?| )(?=[^\W\d])|[{marks('bullet')}] )"
)
_SENTENCE_ENDS = tuple("!?！？。؟।")
_TEAM_KINDS = ("team", "table", "group")
_MOST_WORDS_IN_A_NAME = 6
_LENGTHS_OF_AN_EAST_ASIAN_NAME = range(3, 7)  # with two characters, it may be a given name alone
_SHORTEST_ACRONYM = 3  # AJ is a name


def most(answers: Iterable[object]) -> bool:
    """Whether more than half are true."""
    truths = list(map(bool, answers))
    return sum(truths) * 2 > len(truths)


def are_varied(values: Sequence[str]) -> bool:
    """Whether most of the values are different, as names are and a column of teams is not."""
    different = len(set(values))
    return different * 2 > len(values) and different >= min(len(values), 3)


def is_punctuation(text: str) -> bool:
    return bool(_PUNCTUATION.fullmatch(text))


def could_be_name(text: str) -> bool:
    """Whether text in any script could be a name, as "Ada 2" could and "S1042" could not."""
    first_word = text.strip().partition(" ")[0]
    return not (is_punctuation(text) or "@" in text or any(map(str.isdigit, first_word)))


def mostly_names(values: Sequence[str]) -> bool:
    return most(could_be_name(without_marker(value)) for value in values[:SAMPLE_SIZE])


def is_whole_name(text: str) -> bool:
    """Whether the text reads as a given name with a family name: "Ada Quill", not "Ada"."""
    name = without_marker(text)
    if HAN_KANA_HANGUL.fullmatch(name):
        return len(name) in _LENGTHS_OF_AN_EAST_ASIAN_NAME
    words = name.split()
    if not 1 < len(words) <= _MOST_WORDS_IN_A_NAME or any(map(str.isdigit, name)):
        return False
    is_capitalized = not words[0].islower() and not words[-1].islower()
    return (
        is_capitalized and could_be_name(name) and not (mentions("remark", name) or is_label(name))
    )


def looks_like_a_name(text: str) -> bool:
    """Whether the text reads as a whole name, or as a given name alone."""
    if " " in text:
        return is_whole_name(text)
    is_word = could_be_name(text) and len(text) > 1
    return is_word and not (is_label(text) or is_total(text) or is_remark(text, "Ada"))


def mostly_whole_names(values: Sequence[str]) -> bool:
    """Whether most of the texts are whole names.

    Labels such as "Team 2" may stand between the names, and do not count against them.
    """
    return most(is_whole_name(value) for value in values[:SAMPLE_SIZE] if not is_label(value))


def is_remark(text: str, name: str) -> bool:
    """Whether text that stands beside a name is about the student: "IEP" or "left-handed"."""
    is_in_lower_case = text.islower() and not name.islower()
    is_acronym = text.isupper() and not name.isupper() and len(text.strip(".")) >= _SHORTEST_ACRONYM
    is_initials = "." in text
    return mentions("remark", text) or is_in_lower_case or (is_acronym and not is_initials)


def is_sentence(text: str, *, has_capitals: bool) -> bool:
    """Whether the text ends as no name does. `has_capitals` says if its list has any."""
    *others, last = text.split() or [""]
    has_full_stop = last.endswith(".") and len(last) > len("Jnr.") and "." not in last[:-1]
    # Particles are in lower case, but a name does not end with one.
    ends_in_lower_case = (
        last.isalpha() and last[0].islower() and len(others) > 1 and "," not in text
    )
    return text.endswith(_SENTENCE_ENDS) or has_full_stop or (has_capitals and ends_in_lower_case)


def without_marker(text: str) -> str:
    """The text after the number or bullet that a word processor puts before a list item."""
    return _LIST_MARKER.sub("", text)


def is_title(text: str) -> bool:
    """Whether text is a title, such as "Class list". One title word is too few: Ada List."""
    if _TITLE_MARK.search(text) or is_class_line(text):
        return True
    bare = without_marker(text)
    words = terms_of(bare, "title", "honorific", "student")
    title_words = [word for word in words if word in known("title", "honorific")]
    if not title_words or is_a("lookalike", text):
        return False
    neutral = known("title", "honorific", "filler", "student")
    has_other_words = any(len(word) > 1 and word not in neutral for word in words)
    return len(title_words) > 1 or not has_other_words or bool(_NUMBER_OR_POSSESSIVE.search(bare))


def mentions_title(text: str) -> bool:
    return mentions("title", text) or mentions("honorific", text)


def is_total(text: str) -> bool:
    """Whether text is a total, such as "Total students: 24" or "24 students"."""
    words = terms_of(text, "total", "total_or_name", "student")
    has_number = any(word.isdigit() for word in words)
    meaningful = {word for word in words if not word.isdigit()} - known("filler", "total_filler")
    if not meaningful:
        return False
    if meaningful <= known("student"):
        return words[0].isdigit() and "." not in text  # "1. Student" is an item of a list
    totals = known("total", "total_or_name") if has_number else known("total")
    return meaningful - known("student") <= totals


def is_caption(text: str) -> bool:
    """Whether text sorts the students of one class, as "Boys" or "FEMALE (12)" does."""
    words = {word for word in terms_of(text, "caption", "student") if not word.isdigit()}
    return not words.isdisjoint(known("caption")) and words <= known("caption", "student")


def is_class_line(text: str) -> bool:
    """Whether text starts a class, as "Period 2", "Class: 4B" or "4B" does."""
    if CLASS_CODE.fullmatch(text):
        return True
    parts = re.fullmatch(r"([^\s:]+):? \d\d?(\D.{0,30})?", text)
    if not parts:
        return False
    is_namesake = is_a("lookalike", parts[1]) and not parts[2]  # the second boy called Klas
    return any(is_a(kind, parts[1]) for kind in ("period", "class", "homeroom")) and not is_namesake


def names_a_class(text: str) -> bool:
    """Whether text could name a class, as "Period 2", "Room 12" or "Mrs. Vole" could."""
    words = words_of(text)
    is_teacher = len(words) > 1 and words[0] in known("honorific")
    return is_teacher or is_title(text)


def is_team_line(text: str) -> bool:
    """Whether text starts a team, as "Team 2", "Table B", "Group Red:" or "第一组" does."""
    if parts := re.fullmatch(r"(\S+) (\d+:?|[A-Z]:?|[\w ]+:)", text):
        return any(is_a(kind, parts[1]) for kind in _TEAM_KINDS)
    terms = terms_of(re.sub(r"\d+", r" \g<0> ", text), *_TEAM_KINDS, "numeral", "filler")
    words = [term for term in terms if not term.isdigit() and term not in known("numeral")]
    is_numbered = len(words) < len(terms) and " " not in text
    return (
        is_numbered and len(set(words) - known("filler")) == 1 and words[-1] in known(*_TEAM_KINDS)
    )


def might_be_team_line(text: str) -> bool:
    """Whether text may start a team, as "Red team" does, or be a name: "Ada Gruppe"."""
    words = words_of(text)
    if len(words) < 2 or "," in text:
        return False
    return any(
        word in known(*_TEAM_KINDS) and word not in known("lookalike")
        for word in (words[0], words[-1])
    )


def is_label(text: str) -> bool:
    """Whether the text names some students together: a class, a team, or the boys or girls."""
    return names_a_class(text) or is_team_line(text) or might_be_team_line(text) or is_caption(text)
