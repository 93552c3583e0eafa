"""Finds each pupil's class and team in a table's other columns."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from hexaprint.roster.clues import CLASS_CODE, most
from hexaprint.roster.columns import Table
from hexaprint.roster.headings import CLASS_ROLES, TEAM_ROLES, Role
from hexaprint.roster.notes import Notes, quoted, some
from hexaprint.roster.pupils import Entry, checked, without_repeats
from hexaprint.roster.rows import Row

_SMALLEST_CLASS = 8
# "Grupo" and "Group" often hold the class. Nobody means a team larger than this.
_LARGEST_GROUP = 12
_LIST_SEPARATOR = re.compile(r"[,;] ?(?:and )?| and ")


class Division(NamedTuple):
    columns: Sequence[int]  # none if lines between the names divide them
    classes: Mapping[str, Sequence[Entry]]  # "" holds those with no class


def divide(
    table: Table,
    entries: Sequence[Entry],
    wanted: str | None,
    lines: Mapping[int, str],
    notes: Notes,
) -> Division:
    """`lines` gives the line such as "Period 2" that each row comes under."""
    whole = Division((), {"": entries})
    if wanted:
        if wanted.casefold() == "none":
            return whole
        return _by_columns(table.find(wanted, "--class-column"), entries, strict=True)
    options = [_by_columns(columns, entries) for columns in _class_columns(table)]
    options.append(Division((), _grouped(entries, [lines[entry.row.number] for entry in entries])))
    options = [option for option in options if len(option.classes.keys() - {""}) > 1]
    groups = table.headed(Role.GROUP)
    for option in options:
        sizes = {
            name: len(without_repeats(own, Notes())) for name, own in option.classes.items() if name
        }
        source = table.title(*option.columns) or "the titles"
        if set(option.columns) & set(groups) and not _are_classes(option.classes, sizes):
            continue
        if min(sizes.values()) >= _SMALLEST_CLASS:
            notes.general.append(f"classes come from {source}. --class-column none joins them.")
            return option
        fix = "--class-column divides by it" if option.columns else "Give each class its own file"
        notes.general.append(
            f"ignored {source}, as a class would have fewer than {_SMALLEST_CLASS} pupils. {fix}."
        )
    return whole


def with_teams(table: Table, division: Division, notes: Notes) -> dict[str, list[Entry]]:
    """The classes, with each pupil's team from the best column that holds teams."""
    columns = [c for c in table.headed(*TEAM_ROLES) if c not in (*table.names, *division.columns)]
    while columns and (reason := _reason_to_ignore(table, columns[0], division)):
        notes.general.append(f"ignored {table.title(columns.pop(0))}, which {reason}.")
    if rivals := some([table.title(column) for column in columns[1:]]):
        notes.general.append(f"teams come from {table.title(columns[0])}, not {rivals}.")
    classes: dict[str, list[Entry]] = {}
    for name, entries in division.classes.items():
        teams = [_label(checked(entry.row, columns[:1], "team")) or entry.team for entry in entries]
        classes[name] = [
            entry._replace(team=team) for entry, team in zip(entries, teams, strict=True)
        ]
        for entry in classes[name]:
            if columns and any(teams) and not entry.team:
                notes.on_row(
                    "no team is given, so placed in an extra team", entry.row.number, entry.name
                )
    return classes


def _class_columns(table: Table) -> Iterator[Sequence[int]]:
    """The likeliest first. A year in one column and a letter in another make a class such as 1 A."""
    columns = [c for c in table.headed(*CLASS_ROLES, Role.GROUP) if len(set(table.values[c])) > 1]
    letters = [
        c for c in columns if all(len(text) == 1 and text.isalpha() for text in table.values[c])
    ]
    years = [column for column in table.headed(Role.CLASS, Role.HOMEROOM) if column in columns]
    yield from ([column] for column in table.headed(Role.PERIOD))
    yield from ([year, letter] for year in years for letter in letters if year not in letters)
    yield from ([column] for column in years or columns)


def _by_columns(columns: Sequence[int], entries: Sequence[Entry], strict: bool = False) -> Division:
    return Division(
        columns, _grouped(entries, [_class_of(entry.row, columns) for entry in entries])
    )


def _class_of(row: Row, columns: Sequence[int]) -> str:
    return _label(" ".join(row.cells[column] for column in columns if column in row.cells))


def _grouped(entries: Sequence[Entry], labels: Sequence[str]) -> dict[str, list[Entry]]:
    """ "6b" joins "6B". A pupil of "6A and 6B" is in both, if those are classes."""
    spellings = {label.casefold(): label for label in reversed(labels)}
    classes: dict[str, list[Entry]] = {}
    for entry, label in zip(entries, labels, strict=True):
        parts = _LIST_SEPARATOR.split(label.casefold())
        for key in parts if all(part in spellings for part in parts) else [label.casefold()]:
            classes.setdefault(spellings[key], []).append(entry)
    return classes


def _label(text: str) -> str:
    if whole_number := re.fullmatch(r"(\d+)([.,]0+)?", text):
        return str(int(whole_number[1]))
    return "" if text in ("-", "–", "—") else text


def _are_classes(classes: Mapping[str, object], sizes: Mapping[str, int]) -> bool:
    """Whether groups are too big for teams, or are of a class's size and named like one."""
    like_classes = len(sizes) == 1 or min(sizes.values()) >= _SMALLEST_CLASS
    return max(sizes.values()) > _LARGEST_GROUP or (
        like_classes and all(map(CLASS_CODE.fullmatch, sizes))
    )


def _reason_to_ignore(table: Table, column: int, division: Division) -> str | None:
    if table.headings[column].role is not Role.GROUP:
        return None
    parts = Counter(
        part for text in set(table.values[column]) for part in set(_LIST_SEPARATOR.split(text))
    )
    if max(parts.values()) > 1:
        return "lists several groups for a pupil"
    for entries in division.classes.values():
        sizes = Counter(entry.row.cells[column] for entry in entries if column in entry.row.cells)
        if sizes and _are_classes(sizes, sizes):
            return f"makes {quoted(sizes.most_common(1)[0][0])} a class rather than a team"
        if len(sizes) > 4 and most([size == 1 for size in sizes.values()]):
            return "would make teams of one"
    return None
