"""The teacher's changes to the table, and the seating of students who have no team."""

from collections.abc import Container, Mapping
from random import Random
from typing import Any

from hexaprint.base.grouping import balanced_groups
from hexaprint.maker.table import StudentRow, TeamTable, by_team, present_in
from hexaprint.roster.sheets.rows import LONGEST_NAME, tidy
from hexaprint.roster.teams import next_team_number, team_key


def apply(edit: Mapping[str, Any], table: TeamTable) -> None:
    """Makes one change. One whose student or class has gone meanwhile does nothing."""
    row = next((row for row in table.rows if row.id == edit.get("student")), None)
    members = table.by_class().get(edit.get("class", ""))
    match edit["kind"]:
        case "move" if row and members:
            team = edit["team"] or str(next_team_number(list(by_team(members))))
            table.move(row, edit["class"], team)
        case "remove" | "put_back" if row:
            row.is_absent, row.has_gone = edit["kind"] == "remove", False
        case "handouts" if row:
            row.chosen |= edit["wishes"]
        case "rename" if members:
            table.classes[edit["class"]]["own_title"] = tidy(edit["title"])[:LONGEST_NAME]
        case "shuffle" | "resize":
            table.team_size = edit.get("size", table.team_size)
            if "seed" in edit:
                Random(edit["seed"]).shuffle(table.rows)
            for each in table.rows:
                each.team = ""
    seat(table)


def seat(table: TeamTable, to_fill: Container[str] = ()) -> None:
    """Seats those who have no team: in teams of the classes `to_fill`, and then in new teams."""
    classes = table.by_class()
    for class_id, rows in classes.items():
        labels: dict[str, str] = {}
        for row in rows:  # "red" joins "Red", and "Team 2" joins "2"
            row.team = labels.setdefault(team_key(row.team), row.team)
        waiting = [row for row in present_in(rows) if not row.team]
        teams = by_team(present_in(rows)) if class_id in to_fill else {}
        while waiting and teams:
            is_alone = len(waiting) == 1 < table.team_size  # which is worse than a crowded team
            if min(map(len, teams.values())) >= table.team_size and not is_alone:
                break
            _join_smallest(waiting.pop(0), teams)
        first = next_team_number(list(by_team(rows)))
        for number, group in enumerate(balanced_groups(waiting, table.team_size), first):
            for row in group:
                row.team = str(number)
        teams = by_team(rows) or {"1": []}
        for row in rows:
            if not row.team:  # the absent need a team to come back to
                _join_smallest(row, teams)
        is_numbered = all(team_key(label).isdecimal() for label in teams)
        order = sorted(teams, key=lambda label: int(team_key(label))) if is_numbered else teams
        rows[:] = [row for label in order for row in teams[label]]
    table.rows = [row for rows in classes.values() for row in rows]


def _join_smallest(row: StudentRow, teams: dict[str, list[StudentRow]]) -> None:
    row.team = min(teams, key=lambda label: len(teams[label]))
    teams[row.team].append(row)
