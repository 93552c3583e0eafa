"""Finds where a sheet gives its classes and its teams."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from hexaprint.base.remark import Asks, Remark, remark
from hexaprint.roster.detection.heading_row import are_numbered_alike
from hexaprint.roster.layout import Columns, Source, columns_in
from hexaprint.roster.notes import Notes, quoted, some
from hexaprint.roster.reading.classes import LIST_SEPARATOR, Classes, by_class, by_student
from hexaprint.roster.reading.entry import Entry
from hexaprint.roster.table import Table
from hexaprint.roster.words import cells
from hexaprint.roster.words.headings import CLASS_ROLES, TEAM_ROLES, Role

_FULL_CLASS = 8  # students, at least
_LARGEST_TEAM = 12  # of those that a column called Group makes, since it often holds the class
_FEW_TEAMS = 4
_NEARLY_ALL = 0.8
_CLASSES_FROM = "classes come from {source}"


def find_classes(
    table: Table, entries: Sequence[Entry], labels: Sequence[str], notes: Notes
) -> Columns | Source:
    """The source of the classes. `labels` are what stands above the lists, if there are several."""
    if _what_labels_name(labels, table, entries) == "classes":
        notes.add(remark("columns.classes", _CLASSES_FROM, source=some(list(map(quoted, labels)))))
        return Source.HEADINGS
    for candidate in _class_candidates(table, entries):
        columns = columns_in(candidate)
        classes = by_class(entries, candidate)
        sizes = {name: len(by_student(classes[name])) for name in classes if name}
        is_group = not set(columns).isdisjoint(table.headed(Role.GROUP))
        if len(sizes) < 2 or (is_group and not _are_too_big_for_teams(sizes)):
            continue
        source = table.title(*columns) or remark("parts.titles", "the titles")
        if not _are_classes(list(sizes.values())):
            notes.add(_not_divided(source, has_column=bool(columns)))
            continue
        notes.add(remark("columns.classes", _CLASSES_FROM, source=source))
        for name, size in sizes.items():
            sentence = "{name} is a class of only {size}, so check for a slip"
            for entry in classes[name] if size < _FULL_CLASS else ():
                entry.note(
                    notes, remark("rows.small_class", sentence, name=quoted(name), size=size)
                )
        return candidate
    return ()


def _what_labels_name(labels: Sequence[str], table: Table, entries: Sequence[Entry]) -> str:
    """What the labels above several lists are the names of: "classes", "teams" or nothing."""
    if not labels or not entries or any(map(cells.is_caption, labels)):
        return ""
    sizes = list(Counter((entry.row.label, entry.team) for entry in entries).values())
    if all(map(cells.might_be_team_line, labels)):
        return "classes" if max(sizes) > _LARGEST_TEAM else "teams"
    if all(map(cells.names_a_class, labels)):
        return "classes"
    if are_numbered_alike(labels) or table.headed(*TEAM_ROLES):  # they are seats or jobs
        return ""
    return "classes" if _are_classes(sizes) else "teams"


def _class_candidates(table: Table, entries: Sequence[Entry]) -> Iterator[Columns | Source]:
    """What may give the classes, the likeliest first."""
    headed = _free(table, entries, *CLASS_ROLES, Role.GROUP)
    varied = [column for column in headed if len(set(table.values[column])) > 1]
    letters = [at for at in varied if all(re.fullmatch("[A-Z]", text) for text in table.values[at])]
    for column in [at for at in varied if table.headings[at].role in CLASS_ROLES] or varied:
        if column not in letters and table.headings[column].role is not Role.PERIOD:
            # A year and a letter, in two columns, make a class such as 1 A.
            yield from ((column, letter) for letter in letters)
        yield (column,)
    yield Source.LINES


def _free(table: Table, entries: Sequence[Entry], *roles: Role) -> list[int]:
    """The columns with these roles that were not chosen for the names."""
    return [at for at in table.headed(*roles) if not entries or at not in entries[0].columns]


def _are_classes(sizes: Sequence[int]) -> bool:
    """Whether most students are in full classes. A club has a few students from each of many."""
    full = [size for size in sizes if size >= _FULL_CLASS]
    share = sum(full) / sum(sizes)
    has_many_small = len(full) * 2 < len(sizes)
    return share >= _NEARLY_ALL if has_many_small else share > 1 / 2


def _not_divided(source: Remark, *, has_column: bool) -> Remark:
    ignored = "ignored {source}: many students would be in classes of under {least}. "
    if has_column:
        key, fix = "columns.small_classes", "--class-column divides by it"
    else:
        key, fix = "columns.small_sections", "Give each class its own file"
    asks: Asks = "class_column" if has_column else ""
    return remark(key, ignored + fix, asks, source=source, least=_FULL_CLASS)


def find_teams(
    table: Table,
    entries: Sequence[Entry],
    labels: Sequence[str],
    taken: Columns | Source,
    notes: Notes,
) -> Columns | Source:
    """The source of the teams. `taken` is that of the classes."""
    candidates = []
    for column in _free(table, entries, *TEAM_ROLES):
        source, is_group = table.title(column), table.headings[column].role is Role.GROUP
        if column in columns_in(taken):
            continue
        if reason := is_group and _reason_to_ignore(column, by_class(entries, taken)):
            notes.add(reason.between(f"ignored {source} for teams, as it ", "", source=source))
        else:
            candidates.append(column)
    if len(candidates) > 1:
        source, *rivals = map(table.title, candidates)
        sentence = "teams come from {source}, not {rivals}"
        notes.add(remark("columns.teams", sentence, source=source, rivals=some(rivals)))
    if candidates or (not table.header and entries and table.has_team_a_row):
        return (candidates[0] if candidates else min(table.values),)
    if taken is Source.HEADINGS or any(entry.team for entry in entries[:1]):
        return Source.LINES
    if _what_labels_name(labels, table, entries) == "teams":
        return Source.HEADINGS
    in_a_row = Counter(entry.row.number for entry in entries).values()
    is_team_a_row = are_numbered_alike(labels) or (not labels and len(table.rows) == len(in_a_row))
    has_several = len(in_a_row) > 1 and cells.most(count > 1 for count in in_a_row)
    return Source.ROWS if is_team_a_row and has_several else Source.LINES


def _reason_to_ignore(column: int, classes: Classes) -> Remark | None:
    """Why a column called Group does not hold teams, if it does not."""
    values = {entry.row.joined([column]) for entries in classes.values() for entry in entries}
    groups = [group for value in values for group in set(LIST_SEPARATOR.split(value))]
    if len(set(groups)) < len(groups):
        return remark("columns.several_groups", "lists several groups for a student")
    for entries in classes.values():
        sizes = Counter(group for entry in entries if (group := entry.row.joined([column])))
        if sizes and _are_too_big_for_teams(sizes):
            return remark("columns.big_groups", "holds whole classes. --team-column uses it anyway")
        if len(sizes) > _FEW_TEAMS and cells.most(size == 1 for size in sizes.values()):
            return remark("columns.groups_of_one", "would make teams of one")
    return None


def _are_too_big_for_teams(sizes: dict[str, int]) -> bool:
    """Whether groups are bigger than any team, or are named like classes and could be."""
    could_be_classes = len(sizes) == 1 or _are_classes(list(sizes.values()))
    are_named_like_classes = all(map(cells.CLASS_CODE.fullmatch, sizes))
    return max(sizes.values()) > _LARGEST_TEAM or (are_named_like_classes and could_be_classes)
