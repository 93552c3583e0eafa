"""The table of teams that the teacher edits. The page keeps it as JSON between requests."""

import json
from collections.abc import Container
from dataclasses import dataclass, field
from itertools import count
from typing import Any, Self

from hexaprint.roster.school import Handouts, Student
from hexaprint.roster.teams import team_key


@dataclass(eq=False)
class StudentRow:
    """A student, as a list names one or as the table holds one."""

    name: str
    list_id: str
    said: dict[str, Any]  # what that list says of the student: see `desk._rows_of`
    wishes: dict[str, Any] = field(default_factory=dict)  # fields of `Handouts`, from any list
    is_absent: bool = False
    has_gone: bool = False  # from its list, and is absent only until a list has the name again
    id: str = ""  # made from the name, so that it outlasts an edit elsewhere in the list
    class_id: str = ""
    home: str = ""  # the class that the lists give, whatever the teacher's moves
    team: str = ""  # empty until the student is seated
    chosen: dict[str, Any] = field(default_factory=dict)  # the teacher's, which lie over `wishes`

    @property
    def student(self) -> Student:
        """The student as a kit takes one, with a `team` only if the list has set it."""
        said, handouts = self.said, Handouts(**self.wishes | self.chosen)
        team = said["team"] if team_key(said["team"]) == team_key(self.team) else None
        return Student(self.name, said["row"], team, said["source"], handouts, self.is_absent)


@dataclass
class TeamTable:
    """Every student, team by team, and the absent ones too."""

    team_size: int
    rows: list[StudentRow] = field(default_factory=list)
    # By id: each class's `title`, its list's name as `place`, and the teacher's `own_title`.
    classes: dict[str, dict[str, str]] = field(default_factory=dict)
    lists: dict[str, dict[str, Any]] = field(default_factory=dict)  # the `stamp` of each, by id

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        """A table that shares nothing with `stored`, so that a trial leaves that alone."""
        stored = json.loads(json.dumps(stored))  # far quicker than deepcopy
        return cls(**stored | {"rows": [StudentRow(**row) for row in stored.get("rows", [])]})

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {"rows": list(map(vars, self.rows))}

    def by_class(self) -> dict[str, list[StudentRow]]:
        """The rows of each class that has any."""
        rows: dict[str, list[StudentRow]] = {class_id: [] for class_id in self.classes}
        for row in self.rows:
            rows[row.class_id].append(row)
        return {class_id: own for class_id, own in rows.items() if own}

    def titles(self) -> dict[str, str]:
        """Each class's title. No two are alike, or the teams file would merge their classes."""
        classes = {class_id: self.classes[class_id] for class_id in self.by_class()}
        listed = [each["title"] for each in classes.values()]
        titles: dict[str, str] = {}
        for class_id, each in classes.items():
            title = each["title"]
            if listed.count(title) > 1 or (not title and len(classes) > 1):
                title = ", ".join(filter(None, [each["place"], title]))
            taken = {other.casefold() for other in titles.values()}
            titles[class_id] = unlike(taken, each.get("own_title") or title)
        return titles

    def move(self, row: StudentRow, class_id: str, team: str) -> None:
        self.rows.remove(row)
        self.rows.append(row)
        row.class_id, row.team = class_id, team


def by_team(rows: list[StudentRow]) -> dict[str, list[StudentRow]]:
    """The rows of one class that are seated, by their team's label."""
    teams: dict[str, list[StudentRow]] = {}
    for row in rows:
        teams.setdefault(row.team, []).append(row)
    teams.pop("", None)
    return teams


def present_in(rows: list[StudentRow]) -> list[StudentRow]:
    return [row for row in rows if not row.is_absent]


def unlike(taken: Container[str], name: str) -> str:
    """The name, with (2) or a higher number if it is among the case-folded ones that are taken."""
    options = (f"{name} ({number})" if number > 1 else name for number in count(1))
    return next(option for option in options if option.casefold() not in taken)
