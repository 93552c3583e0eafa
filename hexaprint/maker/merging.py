"""Brings a list into the table: as further classes, or as an update of those that it is about."""

from collections import Counter
from math import ceil
from typing import Any, NamedTuple

from hexaprint.maker.edits import seat
from hexaprint.maker.matching import same_students
from hexaprint.maker.table import StudentRow, TeamTable, unlike
from hexaprint.roster.school import Handouts

_KEEPS_ITS_TEAMS = 2 / 3  # the share of a class that must stay in it, or its teams form afresh


class ClassList(NamedTuple):
    """A list that has been read."""

    id: str
    stamp: dict[str, Any]
    place: str  # its name
    rows: list[StudentRow]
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


def merge(table: TeamTable, listed: ClassList, terms: Terms) -> dict[StudentRow, str]:
    """Merges a list, and says of each student: same, new, missing, moved or absent."""
    about, before, is_revision = terms.about, table.by_class(), listed.id in table.lists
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
        if (title := line.said["title"]) not in targets:
            targets[title] = unlike(ids, f"{listed.id}/{title}/")
            table.classes[targets[title]] = {"title": title, "place": listed.place}
        if not (row := pairs.get(line)):
            row = StudentRow(line.name, listed.id, {}, id=unlike(ids, f"{listed.id}/{line.name}"))
            ids.add(row.id.casefold())
            table.rows.append(row)
        elif is_revision and row.list_id != listed.id:  # a later list speaks for this student
            continue
        was_in = row.class_id
        _update(table, row, line, targets[title], listed, terms)
        outcome = {"": "new", row.class_id: "same"}.get(was_in, "moved")
        outcomes[row] = "absent" if row.is_absent else outcome
    for row in [row for row in old if row not in outcomes]:
        if terms.takes_teams and row.class_id in about:
            row.team = ""
        is_own = row.list_id == listed.id
        if is_own and not (row.has_gone or any(row.chosen.values())):
            table.rows.remove(row)
        elif is_own or (not is_revision and {row.home, row.class_id} <= about.keys()):
            outcomes[row] = "absent" if row.is_absent else "missing"
            if not terms.keeps_missing:
                row.has_gone |= not row.is_absent
                row.is_absent, row.list_id = True, listed.id
    for class_id, rows in table.by_class().items():
        earlier = set(before.get(class_id, ()))
        if len(earlier & set(rows)) < _KEEPS_ITS_TEAMS * len(earlier) and not terms.takes_teams:
            for row in rows:
                row.team = row.said["team"]
    if listed.is_teams_file and (terms.takes_teams or not before):
        _fit_team_size(table, listed)
    table.lists[listed.id] = listed.stamp
    seat(table, to_fill=about)
    return outcomes


def _update(
    table: TeamTable,
    row: StudentRow,
    line: StudentRow,
    target: str,
    listed: ClassList,
    terms: Terms,
) -> None:
    """Gives a row the news in its line: what its own list has changed, or what another adds."""
    said, is_own = line.said, row.list_id == listed.id
    if is_own and row.said:
        news = {key for key in said if said[key] != row.said[key]}
    else:
        news = {key for key in said if said[key]} - {"title", "team"}
        if terms.takes_teams or target not in terms.about or listed.id in table.lists:
            news.add("team")
    is_saved = terms.takes_teams and listed.is_teams_file
    is_retitled = is_own and "title" in news
    if is_retitled or (is_saved and said["title"]) or not table.classes[target]["title"]:
        table.classes[target]["title"] = said["title"]
    # Saved teams seat a student, but leave the student to the list that the teacher may yet edit.
    if is_own or not listed.is_teams_file:
        is_merged = is_retitled and terms.about.get(row.class_id) == said["title"]
        if is_merged or terms.about.get(row.home) != said["title"]:
            if row.class_id != target:
                table.move(row, target, "")
            row.home = target
        row.name, row.list_id, row.said = line.name, listed.id, said
    if "team" in news:
        table.move(row, target if terms.takes_teams else row.class_id, said["team"])
    wishes = row.chosen if listed.is_teams_file else row.wishes  # saved ones are the teacher's
    wishes |= {key: said[key] for key in Handouts._fields if key in news}
    if "is_absent" in news or row.has_gone or is_saved:
        row.is_absent, row.has_gone = said["is_absent"], False


def _fit_team_size(table: TeamTable, listed: ClassList) -> None:
    """Takes the size of the saved teams, unless the size in force would make as many."""
    teams = Counter((row.said["title"], row.said["team"]) for row in listed.rows)
    classes = Counter(row.said["title"] for row in listed.rows)
    if sum(ceil(size / table.team_size) for size in classes.values()) != len(teams):
        table.team_size = max(teams.values())
