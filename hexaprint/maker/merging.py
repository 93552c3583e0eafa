"""Brings a list into the table: as further classes, or as an update of those that it is about."""

from collections import Counter
from math import ceil
from typing import Any, NamedTuple

from hexaprint.maker.edits import seat
from hexaprint.maker.matching import same_students
from hexaprint.maker.table import Row, Table, unlike
from hexaprint.roster.school import Handouts

_KEEPS_ITS_TEAMS = 2 / 3  # the share of a class that must stay in it, or its teams form afresh


class ClassList(NamedTuple):
    """A list that has been read."""

    id: str
    stamp: dict[str, Any]
    place: str  # its name
    rows: list[Row]
    notes: tuple[str, ...]
    is_teams_file: bool

    @property
    def sets_teams(self) -> bool:
        return any(row.said["team"] for row in self.rows)


class Terms(NamedTuple):
    """What a list updates, and how."""

    about: dict[str, str]  # the ids of classes in the table, with their titles in the list
    takes_teams: bool = False
    keeps_missing: bool = False


def merge(table: Table, listed: ClassList, terms: Terms) -> dict[Row, str]:
    """Merges a list, and returns whether each student is the same, new, missing, moved or absent."""
    about, before = terms.about, table.by_class()
    old = {
        row: about.get(row.home, about.get(row.class_id, row.said["title"]))
        for row in table.rows
        if row.list_id == listed.id or row.home in about or row.class_id in about
    }
    pairs = same_students(listed.rows, old)
    targets = {title: class_id for class_id, title in reversed(about.items())}
    ids = {each.casefold() for each in (*table.classes, *(row.id for row in table.rows))}
    outcomes = {}
    for line in listed.rows:
        title = line.said["title"]
        if title not in targets:
            targets[title] = unlike(ids, f"{listed.id}/{title}/")
            table.classes[targets[title]] = {"title": title, "place": listed.place}
        if not (row := pairs.get(line)):
            row = Row(line.name, listed.id, {}, id=unlike(ids, f"{listed.id}/{line.name}"))
            ids.add(row.id.casefold())
            table.rows.append(row)
        outcomes[row] = _update(table, row, line, targets[title], listed, terms)
    for row in (row for row in old if row not in outcomes):
        if terms.takes_teams and row.class_id in about:
            row.team = ""
        if row.list_id == listed.id and not any(row.chosen.values()):
            table.rows.remove(row)
        elif row.list_id == listed.id or (
            listed.id not in table.lists and {row.home, row.class_id} <= about.keys()
        ):
            outcomes[row] = "absent" if row.is_absent else "missing"
            if not (terms.keeps_missing or row.is_absent):
                row.is_absent = row.said["has_gone"] = True
    for class_id, rows in table.by_class().items():
        staying = set(rows).intersection(before.get(class_id, ()))
        if (
            len(staying) < _KEEPS_ITS_TEAMS * len(before.get(class_id, ()))
            and not terms.takes_teams
        ):
            for row in rows:
                row.team = row.said["team"]
    if listed.is_teams_file and (terms.takes_teams or not before):
        _fit_team_size(table, listed)
    table.lists[listed.id] = listed.stamp
    seat(table, to_fill=about)
    return outcomes


def _update(table: Table, row: Row, line: Row, target: str, listed: ClassList, terms: Terms) -> str:
    """Gives a row the news in its line. Only the list that asked for a wish can take it back."""
    said, is_own = line.said, row.list_id == listed.id
    earlier = row.said if is_own else {}
    news = {
        key: value for key, value in said.items() if (value or None) != (earlier.get(key) or None)
    }
    outcome = "same" if row.said else "new"
    is_renamed = is_own and "title" in news and outcome == "same"
    if is_renamed or (said["title"] and not table.classes[target]["title"]):
        table.classes[target]["title"] = said["title"]
    is_as_listed = terms.takes_teams or target not in terms.about
    if is_renamed or terms.about.get(row.home) != said["title"]:
        if row.class_id != target != row.home:
            outcome = "moved" if row.said else "new"
            table.move(row, target, said["team"] if is_as_listed else "")
        row.home = target
    if terms.takes_teams and said["team"]:
        table.move(row, target, said["team"])
    elif "team" in news and is_own and listed.id in table.lists:
        table.move(row, row.class_id, said["team"])
    wishes = row.chosen if listed.is_teams_file else row.wishes  # saved choices are the teacher's
    wishes |= {key: news[key] for key in Handouts._fields if key in news}
    if (
        "is_absent" in news
        or row.said.pop("has_gone", False)
        or (terms.takes_teams and listed.is_teams_file)
    ):
        row.is_absent = said["is_absent"]
    if is_own or not listed.is_teams_file:  # saved teams leave a student to the list's later edits
        row.name, row.list_id, row.said = line.name, listed.id, dict(said)
    return "absent" if row.is_absent else outcome


def _fit_team_size(table: Table, listed: ClassList) -> None:
    """Takes the size of the saved teams, unless the size in force would make as many."""
    teams = Counter((row.said["title"], row.said["team"]) for row in listed.rows)
    classes = Counter(row.said["title"] for row in listed.rows)
    if sum(ceil(size / table.team_size) for size in classes.values()) != len(teams):
        table.team_size = max(teams.values())
