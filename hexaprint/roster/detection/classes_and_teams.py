"""Finds where a sheet gives its classes and its teams."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence

from hexaprint.base.remark import Asks, Remark, remark
from hexaprint.roster.detection.heading_row import are_numbered_alike
from hexaprint.roster.detection.name_columns import has_team_a_row
from hexaprint.roster.layout import Columns, Layout, Source, columns_in
from hexaprint.roster.notes import Notes, quoted, some
from hexaprint.roster.reading.classes import LIST_SEPARATOR, Classes, by_class, without_repeats
from hexaprint.roster.reading.entry import Entry
from hexaprint.roster.sheets.rows import Row
from hexaprint.roster.table import Table
from hexaprint.roster.words import cells
from hexaprint.roster.words.headings import CLASS_ROLES, TEAM_ROLES, Role

_FULL_CLASS = 8  # students, at least
_LARGEST_TEAM = 12  # of those that a column called Group makes, since it often holds the class
_FEW_TEAMS = 4
_NEARLY_ALL = 0.8

_Read = Callable[[], Sequence[Entry]]  # reads the students, which a plain list never needs here


def find_classes(
    table: Table, layout: Layout, labels: Sequence[str], read: _Read, notes: Notes
) -> Columns | Source:
    """`labels` are what stands above the lists, if there are several."""
    if _labels_name(labels, table, layout) == "classes":
        source = some([quoted(label) for label in labels])
        notes.add(remark("columns.classes", "classes come from {source}", source=source))
        return Source.HEADINGS
    for candidate in _class_candidates(table, layout):
        columns = columns_in(candidate)
        classes = by_class(read(), candidate)
        sizes = {name: len(without_repeats(classes[name], Notes())) for name in classes if name}
        is_group = not set(columns).isdisjoint(table.headed(Role.GROUP))
        if len(sizes) < 2 or (is_group and not _are_too_big_for_teams(sizes)):
            continue
        source = table.title(*columns) or remark("parts.titles", "the titles")
        if _are_classes(list(sizes.values())):
            notes.add(remark("columns.classes", "classes come from {source}", source=source))
            _note_small_classes(classes, sizes, notes)
            return candidate
        notes.add(_not_divided(source, has_column=bool(columns)))
    return ()


def _labels_name(labels: Sequence[str], table: Table, layout: Layout) -> str:
    """What the labels above several lists are the names of: "classes", "teams" or nothing."""
    if len(labels) < 2 or any(map(cells.is_caption, labels)):
        return ""
    if all(map(cells.might_be_team_line, labels)):
        longest = max(_longest_run(table, names) for names in layout.names)
        return "classes" if longest > _LARGEST_TEAM else "teams"
    if all(map(cells.names_a_class, labels)):
        return "classes"
    if are_numbered_alike(labels) or table.headed(*TEAM_ROLES):  # they are seats or jobs
        return ""
    sizes = [len(table.values[names[0]]) for names in layout.names]
    return "classes" if _are_classes(sizes) else "teams"


def _longest_run(table: Table, names: Columns) -> int:
    """The most names in a list with no line such as "Team 3" between them."""
    longest = run = 0
    for value in table.values[names[0]]:
        run = 0 if cells.is_team_line(value) else run + 1
        longest = max(longest, run)
    return longest


def _class_candidates(table: Table, layout: Layout) -> Iterator[Columns | Source]:
    """What may give the classes, the likeliest first."""
    headed = [at for at in table.headed(*CLASS_ROLES, Role.GROUP) if _is_free(at, layout)]
    alike = dict.fromkeys(_headed_alike(table, column, layout) for column in headed)
    varied = [columns for columns in alike if len(_values(table, columns)) > 1]
    letters = [
        at for at in varied if all(re.fullmatch("[A-Z]", text) for text in _values(table, at))
    ]
    named = [columns for columns in varied if table.headings[columns[0]].role in CLASS_ROLES]
    for columns in named or varied:
        is_period = table.headings[columns[0]].role is Role.PERIOD
        if columns not in letters and not is_period:
            # A year and a letter, in two columns, make a class such as 1 A.
            yield from ((*columns, *letter) for letter in letters)
        yield columns
    if any(cells.is_class_line(text) for row in table.rows for text in _lines_in(row, layout)):
        yield Source.LINES


def _lines_in(row: Row, layout: Layout) -> Iterable[str]:
    """The cells that could be a line between the names."""
    return row.cells.values() if len(layout.names) > 1 else [row.lone]


def _is_free(column: int, layout: Layout) -> bool:
    return all(column not in names for names in layout.names)


def _headed_alike(table: Table, column: int, layout: Layout) -> Columns:
    """The column, and its like in each of the other lists on the sheet."""
    if len(layout.names) == 1:
        return (column,)
    return tuple(at for at, title in table.titles.items() if title == table.titles[column])


def _values(table: Table, columns: Columns) -> set[str]:
    return {value for column in columns for value in table.values.get(column, ())}


def _are_classes(sizes: Sequence[int]) -> bool:
    """Whether most students are in full classes. A club has a few students from each of many."""
    full = [size for size in sizes if size >= _FULL_CLASS]
    share = sum(full) / sum(sizes)
    has_many_small = len(full) * 2 < len(sizes)
    return share >= _NEARLY_ALL if has_many_small else share > 1 / 2


def _note_small_classes(classes: Classes, sizes: dict[str, int], notes: Notes) -> None:
    for name, size in sizes.items():
        if size < _FULL_CLASS:
            sentence = "{name} is a class of only {size}, so check for a slip"
            note = remark("rows.small_class", sentence, name=quoted(name), size=size)
            for entry in classes[name]:
                entry.note(notes, note)


def _not_divided(source: Remark, *, has_column: bool) -> Remark:
    ignored = "ignored {source}: many students would be in classes of under {least}. "
    if has_column:
        key, fix = "columns.small_classes", "--class-column divides by it"
    else:
        key, fix = "columns.small_sections", "Give each class its own file"
    asks: Asks = "class_column" if has_column else ""
    return remark(key, ignored + fix, asks, source=source, least=_FULL_CLASS)


def find_teams(
    table: Table, layout: Layout, labels: Sequence[str], read: _Read, notes: Notes
) -> Columns | Source:
    """`layout` has the classes already."""
    if columns := _headed_team_column(table, layout, read, notes):
        return columns
    if layout.classes is Source.HEADINGS:
        return Source.LINES
    if _labels_name(labels, table, layout) == "teams":
        return Source.HEADINGS
    if not table.header and has_team_a_row(table):
        return (min(table.values),)
    headings = [table.titles.get(names[0], "") for names in layout.names]
    has_several_a_row = are_numbered_alike(headings) or layout.has_several_names_a_cell
    has_team_lines = any(cells.is_team_line(row.lone) for row in table.rows)
    rows = [row for row in table.rows if not cells.is_label(row.lone)]
    return (
        Source.ROWS if has_several_a_row and len(rows) > 1 and not has_team_lines else Source.LINES
    )


def _headed_team_column(table: Table, layout: Layout, read: _Read, notes: Notes) -> Columns:
    taken = columns_in(layout.classes)
    headed = [at for at in table.headed(*TEAM_ROLES) if at not in taken and _is_free(at, layout)]
    candidates = []
    for columns in dict.fromkeys(_headed_alike(table, column, layout) for column in headed):
        is_group = table.headings[columns[0]].role is Role.GROUP
        reason = is_group and _reason_to_ignore(columns, by_class(read(), layout.classes))
        if reason:
            source = table.title(columns[0])
            notes.add(reason.between(f"ignored {source} for teams, as it ", "", source=source))
        else:
            candidates.append(columns)
    if len(candidates) > 1:
        source, *rivals = (table.title(columns[0]) for columns in candidates)
        sentence = "teams come from {source}, not {rivals}"
        notes.add(remark("columns.teams", sentence, source=source, rivals=some(rivals)))
    return candidates[0] if candidates else ()


def _reason_to_ignore(columns: Columns, classes: Classes) -> Remark | None:
    """Why a column called Group does not hold teams, if it does not."""
    values = {entry.row.joined(columns) for entries in classes.values() for entry in entries}
    groups = [group for value in values for group in set(LIST_SEPARATOR.split(value))]
    if len(set(groups)) < len(groups):
        return remark("columns.several_groups", "lists several groups for a student")
    for entries in classes.values():
        sizes = Counter(group for entry in entries if (group := entry.row.joined(columns)))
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
