"""What a column's heading means."""

import re
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from hexaprint.roster.words.vocabulary import is_a, known, mentions, squashed, terms_of, words_of


class Role(Enum):
    """What a column holds. Each value names the list of words that shows it."""

    FULL = "full"
    NAME = "name"  # "Name", "Nom", "Nombre": all of a name or half, as its neighbors decide
    GIVEN = "given"
    FAMILY = "family"
    SECOND_FAMILY = "second"
    NICKNAME = "nickname"
    PREFERRED_FAMILY = "preferred_family"  # it has no list: see `_role`
    PARTICLE = "particle"
    PERIOD = "period"
    CLASS = "class"
    HOMEROOM = "homeroom"
    TEAM = "team"
    TABLE = "table"
    GROUP = "group"
    STATUS = "status"
    POSITION = "position"
    ID = "id"
    OTHER = "other"


NAME_ROLES = (
    Role.FULL,
    Role.NAME,
    Role.GIVEN,
    Role.FAMILY,
    Role.SECOND_FAMILY,
    Role.NICKNAME,
    Role.PREFERRED_FAMILY,
)
CLASS_ROLES = (Role.PERIOD, Role.CLASS, Role.HOMEROOM)
TEAM_ROLES = (Role.TEAM, Role.TABLE, Role.GROUP)

_NAME_WORDS = ("name", "full", "given", "given_noun", "family", "family_noun")
_WISH_WORDS = ("handout", "language", "large_print", "braille")
# The kinds of word that may stand beside a role's own. The first role that fits is taken.
_COMPANIONS = {
    Role.NICKNAME: ("name", "given", "given_noun"),
    Role.PARTICLE: ("family_noun",),
    **dict.fromkeys(CLASS_ROLES, ("name", "number", "id", "class", "course")),
    **dict.fromkeys(TEAM_ROLES, ("name", "number", "id", "table", "group", "task")),
    Role.STATUS: ("account",),
    Role.POSITION: ("account", "course", "name"),
    Role.ID: ("account", "number", "name"),
    Role.OTHER: (*_NAME_WORDS, "number", "id", "class", "position", "middle", *_WISH_WORDS),
}
_KINDS_IN_HEADINGS = (
    *(role.value for role in Role),
    *{kind for kinds in _COMPANIONS.values() for kind in kinds},
    "first",
)
_LONGEST_HEADING = 60
_SET_PHRASES = ("given_noun", "family_noun", "homeroom", "status", "id")
_INITIAL = re.compile(r"(^|\s)[A-Z](\.|\s|$)")
_WORD_FOR_NAME = re.compile(r"name|\bnom|apellido")


class Heading(NamedTuple):
    role: Role
    says_student: bool = False
    is_plain: bool = True  # "Surname" is, and "Legal surname" is not


@lru_cache(maxsize=1024)
def heading_of(text: str) -> Heading | None:
    """What a heading means, if it is known.

    Every word must be known, so "Parent name" and "Ada Child" never head the students.
    """
    if len(text) > _LONGEST_HEADING or text.strip().casefold() in known("never_alone"):
        return None
    words = _heading_words(text)
    is_made_of_names = len(words) > 1 and words <= known("lookalike", "filler") - known("family")
    if is_made_of_names:  # such as "Van Child"
        return None
    says_student = bool(words & known("student", "everyday"))
    rest = words - known("student", "filler", "qualifier")
    is_question = text.rstrip().endswith("?") or mentions("request", text)
    if is_question:
        rest -= known("question", "request")
    is_number = text.rstrip().endswith("#") or (rest and rest <= known("number"))
    if says_student and is_number:
        return Heading(Role.ID)
    if not rest:
        has_initial = len(words) > 1 and _INITIAL.search(text)  # "Nina S." is a student
        return Heading(Role.NAME, says_student) if says_student and not has_initial else None
    if role := _role(rest):
        is_qualified = is_question or not words.isdisjoint(known("qualifier", "middle"))
        return Heading(role, says_student, is_plain=not is_qualified)
    return _heading_before_brackets(text)


def _heading_before_brackets(text: str) -> Heading | None:
    """The meaning of a heading that ends in brackets.

    A remark in brackets may say anything, unless it says that the column is an adult's.
    """
    bare = re.sub(r"[(\[].*", "", text)
    if bare == text or is_a("lookalike", bare) or mentions("adult", text):
        return None
    heading = heading_of(bare)
    return heading._replace(is_plain=False) if heading else None


def names_students(text: str) -> bool:
    heading = heading_of(text)
    return heading is not None and heading.role in NAME_ROLES


def is_sure_heading(text: str) -> bool:
    """Whether a heading could be neither a title, such as "Students", nor somebody's name."""
    return not known("student", "lookalike").issuperset(words_of(text))


def mentions_name(text: str) -> bool:
    """Whether a heading is that of anybody's names, a parent's for one."""
    heading = heading_of(text)
    if heading and heading.role is not Role.OTHER:
        return heading.role in NAME_ROLES
    return bool(_WORD_FOR_NAME.search(text.casefold()))


def is_about_others(text: str) -> bool:
    """Whether a heading, known or not, has a word that shows that it does not list students."""
    return any(mentions(kind, text) for kind in ("adult", "other", "remark", *_WISH_WORDS))


def spaced(heading: str) -> str:
    """A heading with spaces inside "StudentName", and without the endings of "Alumno/a"."""
    return re.sub(r"(?<=[a-z])(?=[A-Z\d])", " ", re.sub(r"/(as?|-?i)\b|\([as]\)", "", heading))


def _heading_words(text: str) -> set[str]:
    if squashed(text) in known(*_SET_PHRASES):
        return {squashed(text)}  # a set phrase, such as "Tutor group"
    words = terms_of(
        spaced(text), *_KINDS_IN_HEADINGS, "student", "filler", "qualifier", "question"
    )
    return {part for word in words for part in _parts(word)}


def _parts(word: str) -> tuple[str, ...]:
    """The words of a compound heading, such as "studentname" or "Leerlingnummer"."""
    for cut in range(len(word)):
        if word[:cut] in known("student") and word[cut:] in known("name", "number", "id"):
            return word[:cut], word[cut:]
    return (word,)


def _role(words: set[str]) -> Role | None:
    if not words <= known(*_KINDS_IN_HEADINGS):  # as with nearly every student's name
        return None
    given = words & known("given", "given_noun")
    family = words & known("family", "family_noun")
    name_words = known(*_NAME_WORDS, "middle") if given else known(*_NAME_WORDS)
    if words <= name_words:
        # "First name" is half a name, but "Name, Vorname" and "Nombre y apellidos" are all of it.
        two_nouns = words & known("name") and words & known("given_noun", "family_noun")
        if words & known("full") or two_nouns or (given and family):
            return Role.FULL
        if given or family:
            return Role.GIVEN if given else Role.FAMILY
        return Role.NAME
    if words & known("family_noun") and words <= known("family_noun", "first", "second"):
        return Role.SECOND_FAMILY if words & known("second") else Role.FAMILY
    if words & known("given_noun") and words <= known("given_noun", "first", "second"):
        return Role.OTHER if words & known("second") else Role.GIVEN
    if family and words <= known("nickname", "name", "family", "family_noun"):
        return Role.PREFERRED_FAMILY
    for role, companions in _COMPANIONS.items():
        if words & known(role.value) and words <= known(role.value, *companions):
            return role
    return Role.OTHER if words <= known(*_COMPANIONS[Role.OTHER]) else None
