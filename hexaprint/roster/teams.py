"""Divides each class into teams."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from hexaprint.base.errors import HexaprintError
from hexaprint.base.grouping import balanced_groups
from hexaprint.base.remark import remark
from hexaprint.roster.school import SchoolClass, Student
from hexaprint.roster.words.vocabulary import is_a

MOST_TEAMS = 1000


class Team(NamedTuple):
    label: str
    members: tuple[Student, ...]  # the absent ones too, until `present` leaves them out


class ClassOfTeams(NamedTuple):
    name: str | None
    title: str
    teams: tuple[Team, ...]
    is_from_teams_file: bool = False


def form_classes(
    classes: Sequence[SchoolClass], team_size: int, shuffle: int | None = None
) -> tuple[ClassOfTeams, ...]:
    """Each class, formed into teams.

    Teams fill in the list's order, or in a random one that the number `shuffle` fixes.
    """
    if team_size < 1:
        sentence = "--team-size must be at least 1, not {size}."
        raise HexaprintError(remark("teams.too_small", sentence, size=team_size))
    formed = [
        ClassOfTeams(
            each.name,
            each.title,
            _teams(each.students, team_size, shuffle),
            each.is_from_teams_file,
        )
        for each in classes
    ]
    if (count := sum(len(each.teams) for each in formed)) > MOST_TEAMS:
        named = any(student.team for each in classes for student in each.students)
        fix = "Split the roster" if named else "Raise --team-size or split the roster"
        sentence = "The roster makes {count:,} teams, and the limit is {most:,}. " + fix + "."
        raise HexaprintError(
            remark("teams.too_many", sentence, count=count, most=MOST_TEAMS, named=named)
        )
    return tuple(formed)


def present(classes: Sequence[ClassOfTeams]) -> tuple[ClassOfTeams, ...]:
    """The classes without their absent students, or the teams and classes that had no others."""
    kept = (each._replace(teams=tuple(_with_somebody_present(each.teams))) for each in classes)
    if attending := tuple(each for each in kept if each.teams):
        return attending
    sentence = "Every student is marked as absent. Empty some cells under 'Absent'."
    raise HexaprintError(remark("teams.all_absent", sentence))


def _with_somebody_present(teams: Sequence[Team]) -> Iterator[Team]:
    for team in teams:
        members = tuple(student for student in team.members if not student.is_absent)
        if members or not team.members:  # a team with no names has lines to write them on
            yield team._replace(members=members)


def empty_class(teams: int) -> ClassOfTeams:
    if not 1 <= teams <= MOST_TEAMS:
        sentence = "--teams must be from 1 to the limit of {most:,}, not {count}."
        raise HexaprintError(
            remark("settings.range", sentence, least=1, most=MOST_TEAMS, count=teams)
        )
    return ClassOfTeams(None, "", tuple(Team(str(number), ()) for number in range(1, teams + 1)))


def _teams(students: Sequence[Student], team_size: int, shuffle: int | None) -> tuple[Team, ...]:
    """The teams that the roster names, whatever their size, then teams of everyone else."""
    others = [student for student in students if not student.team and not student.is_absent]
    if shuffle is not None:
        # Of Random's methods, only `random` gives the same results in every version of Python.
        random = Random(shuffle).random
        others.sort(key=lambda _: random())
    *teams, last = with_further_teams(_named_teams(students), others, team_size) or [Team("1", ())]
    # The absent take no seat, so that those who came are in even teams.
    absent = tuple(student for student in students if not student.team and student.is_absent)
    return (*teams, last._replace(members=last.members + absent))


def with_further_teams(
    named: Sequence[Team], others: Sequence[Student], team_size: int
) -> tuple[Team, ...]:
    groups = balanced_groups(others, team_size)
    first = next_team_number([team.label for team in named])
    return (*named, *(Team(str(number), group) for number, group in enumerate(groups, first)))


def next_team_number(labels: Sequence[str]) -> int:
    """The first number that is free for a new team.

    Numbering goes on from the teacher's own, so that "Team 2" is never printed twice.
    """
    return max([len(labels), *map(_number_in, labels)]) + 1


def _named_teams(students: Sequence[Student]) -> list[Team]:
    """The teams that a list names: numbered ones in order, and others as they first appear."""
    members: dict[str, list[Student]] = {}
    for student in students:
        if student.team:
            members.setdefault(team_key(student.team), []).append(student)
    keys = sorted(members, key=int) if all(map(str.isdecimal, members)) else members
    return [Team(members[key][0].team or "", tuple(members[key])) for key in keys]


def team_key(label: str) -> str:
    """What the labels of one team share: "red" joins "Red", and "Team 2" joins "2"."""
    word, _, number = label.rpartition(" ")
    if number.isdecimal() and is_a("team", word):
        return str(int(number))
    return label.casefold()


def _number_in(label: str) -> int:
    last_word = label.rpartition(" ")[2]
    return int(last_word) if last_word.isdecimal() else 0
