"""Reads lines such as "Team 1: Ada, Bo, Cy" as two cells: a label, and its names."""

import re

from hexaprint.roster.sheets.rows import Row, Sheet, continuations, row_of
from hexaprint.roster.words import cells
from hexaprint.roster.words.names import names_in

_COLON = re.compile(": |：")


def with_labels_apart(sheet: Sheet) -> Sheet:
    """Splits the lines that start with a team, or all such lines if they make up the sheet."""
    split = {row.number: halves for row in sheet.rows if (halves := _split(row))}
    if not cells.most(
        row.number in split and _lists_names(split[row.number]) for row in sheet.rows
    ):
        teams = {number: row for number, row in split.items() if _is_team(row.first)}
        split = teams if len(teams) > 1 else {}  # one alone may be a title: "Group B: Science"
    return sheet._replace(rows=[split.get(row.number, row) for row in sheet.rows])


def _split(row: Row) -> Row | None:
    if not _COLON.search(row.first, 1):
        return None
    # A space after each comma shows a typed line, and not a table whose first cell has a colon.
    if not row.lone and len(continuations(row)) < len(row.cells) - 1:
        return None
    halves = dict(enumerate(_COLON.split(row.text, maxsplit=1)))
    return row_of(row.number, halves)._replace(hidden=row.hidden)


def _lists_names(row: Row) -> bool:
    """Whether names follow a label, and not an aside a name: "Di Fenn: Asthma, Eczema"."""
    names = names_in(row.joined([1]), expects_several=True)
    is_list = len(names) > 1 and all(map(cells.looks_like_a_name, names))
    return is_list and (not cells.is_whole_name(row.first) or cells.mostly_whole_names(names))


def _is_team(label: str) -> bool:
    return cells.is_team_line(label) or cells.might_be_team_line(label)
