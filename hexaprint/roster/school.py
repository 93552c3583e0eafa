"""Students and their classes, as read from the teacher's files."""

from typing import NamedTuple


class Handouts(NamedTuple):
    """What a list asks for a student's own pages."""

    language: str = ""  # a code, also of a language that has no pages
    large_print: bool = False
    braille: bool = False  # which the teacher prepares, so it changes nothing in a kit


class Student(NamedTuple):
    name: str
    row: int
    team: str | None  # if the list sets one
    source: str  # the file, and the sheet if there are several
    handouts: Handouts = Handouts()
    is_absent: bool = False


class SchoolClass(NamedTuple):
    name: str | None  # None if it is the only class
    title: str  # to print: "Period 1" for the name "1"
    students: tuple[Student, ...]
    is_from_teams_file: bool = False


class Roster(NamedTuple):
    classes: tuple[SchoolClass, ...]
    notes: tuple[str, ...]
