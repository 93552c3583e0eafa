"""Picks the columns that make up a name, by their headings."""

import re

from hexaprint.roster.table import Table
from hexaprint.roster.words.cells import SAMPLE_SIZE, most, mostly_names
from hexaprint.roster.words.headings import Role
from hexaprint.roster.words.vocabulary import is_a, words_of

_USER_NAME = re.compile(r"[a-z._]+|\w*[a-z][A-Z]\w*")  # such as "aquill" or "QuillAda"

Part = list[int]  # the columns that are headed alike, for one part of a name


def name_spellings(table: Table) -> list[list[Part]]:
    """The parts of a name, in order, for each way that the headings give one. The best is first."""
    spellings = [[part for part in parts if part] for parts in _spellings(table)]
    spellings = [parts for parts in spellings if parts]
    return [parts for parts in spellings if _says_student(table, parts)][:1] or spellings


def _spellings(table: Table) -> list[list[Part]]:
    """Each way to put a name together from the table's columns, the best first."""
    full = _best(table, Role.FULL)
    name = _best(table, Role.NAME)
    given = _best(table, Role.GIVEN)
    family = _best(table, Role.FAMILY) or _best(table, Role.PREFERRED_FAMILY)
    second_family = _best(table, Role.SECOND_FAMILY)
    nickname = _best(table, Role.NICKNAME)

    has_family_name = family or (name and given)
    particle = table.headed(Role.PARTICLE)[:1] if has_family_name else []
    lacks_given_name = family and not given and not name
    if lacks_given_name and not _includes(table, nickname, family):
        given = nickname
    halves = [given, particle, family, second_family]
    if any(is_a("family_first", table.titles[column]) for column in family):
        return [[full], [family, given or name]]
    if given and family:
        return [[full], halves, [] if _holds_user_names(table, name) else [name]]
    # Beside "Vorname", "Name" is the family name. Beside "Surname", it is the given name.
    half = given or family
    if name and half and not _includes(table, name, half):
        return [[full], [given or name, particle, family or name, second_family], [name], halves]
    return [[full], [name], halves, [nickname]]


def _best(table: Table, role: Role) -> Part:
    """The best of several headings: "Student name" beats "Name", which beats "Legal name"."""
    columns = [column for column in table.headed(role) if _holds_names(table, column)]
    columns = [column for column in columns if table.headings[column].says_student] or columns
    return [column for column in columns if table.headings[column].is_plain] or columns


def _holds_names(table: Table, column: int) -> bool:
    """Whether a column holds names, as a "Student" column of ID numbers does not."""
    heading = table.headings[column]
    if heading.role not in (Role.NAME, Role.FULL) or len(table.values) == 1:
        return True
    values = table.sample(column)
    has_letters = any(map(str.isalpha, "".join(values)))
    return mostly_names(values) or (has_letters and not heading.says_student)


def _holds_user_names(table: Table, part: Part) -> bool:
    values = [value for column in part for value in table.values[column][:SAMPLE_SIZE]]
    return most(_USER_NAME.fullmatch(value) for value in values)


def _says_student(table: Table, parts: list[Part]) -> bool:
    return any(table.headings[column].says_student for part in parts for column in part)


def _includes(table: Table, whole: Part, half: Part) -> bool:
    """Whether one column repeats the other, as "Ada Quill" does "Ada"."""
    if not whole:
        return False
    pairs = [(row.joined(half[:1]), row.joined(whole[:1])) for row in table.rows[:SAMPLE_SIZE]]
    return most(
        set(words_of(short)) < set(words_of(long)) for short, long in pairs if short and long
    )
