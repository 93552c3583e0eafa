"""Cuts a sheet into its lists of students, each a table with one student a row."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hexaprint.roster.layout import Columns, Layout, Source, columns_in
from hexaprint.roster.notes import Notes
from hexaprint.roster.reading import commas
from hexaprint.roster.reading.further_tables import rows_of_students
from hexaprint.roster.sheets.rows import Row, Sheet
from hexaprint.roster.table import Table
from hexaprint.roster.words.cells import is_class_line, is_team_line
from hexaprint.roster.words.headings import CLASS_ROLES, TEAM_ROLES, names_students


class StudentList(NamedTuple):
    table: Table
    names: Columns
    label: str  # what stands above it, if that tells it from the lists beside it


def titles_of(sheet: Sheet, layout: Layout) -> list[Row]:
    """The rows above the students, other than their headings."""
    above = [row for row in sheet.rows if row.number < layout.first_row]
    return [row for row in above if row.number != layout.heading_row]


def table_of(sheet: Sheet, layout: Layout) -> Table:
    """The headings, and all the rows below them."""
    header = next((row for row in sheet.rows if row.number == layout.heading_row), None)
    rows = [row for row in sheet.rows if row.number >= layout.first_row]
    if layout.has_commas_in_names and not header:
        rows = commas.mend_list(rows, is_headed=False)
    return Table(header, rows)


def lists_on(sheet: Sheet, layout: Layout, notes: Notes) -> Iterator[StudentList]:
    whole = table_of(sheet, layout)
    titles = titles_of(sheet, layout)
    class_lines = [row.lone for row in titles if is_class_line(row.lone)]
    class_above = class_lines[-1] if class_lines else ""
    tables = [whole] if len(layout.names) == 1 else _side_by_side(whole, layout)
    labels = labels_of(sheet, layout) or [str(n) for n, _ in enumerate(layout.names, 1)]
    for table, names, label in zip(tables, layout.names, labels, strict=True):
        first_class = label if layout.classes is Source.HEADINGS else class_above
        rows = list(_with_sections(table.rows, first_class))
        if table.header:
            is_among_others = len(layout.names) > 1
            caption = titles[-1] if titles and not is_among_others else None
            rows = list(rows_of_students(table.header, rows, names, caption, notes))
        yield StudentList(Table(table.header, rows), names, label)


def labels_of(sheet: Sheet, layout: Layout) -> list[str]:
    """For each list, its heading or the title above it. It is empty unless they all differ."""
    last_columns = [max(names) for names in layout.names]
    above = [row for row in sheet.rows if row.number < layout.first_row]
    for row in reversed(above):
        labels = _nearest_to_the_left(row, last_columns)
        are_distinct = len(set(labels) - {""}) == len(labels)
        if are_distinct and not any(map(names_students, labels)):
            return labels
    return []


def _nearest_to_the_left(row: Row, columns: Sequence[int]) -> list[str]:
    """The cell at or before each column, looking no further than the previous one."""
    wanted = set(columns)
    found = {}
    latest = ""
    for column in sorted(wanted | row.cells.keys()):
        latest = row.cells.get(column, latest)
        if column in wanted:
            found[column] = latest
            latest = ""
    return [found[column] for column in columns]


def _with_sections(rows: Sequence[Row], section: str) -> Iterator[Row]:
    for row in rows:
        if is_class_line(row.lone):
            section = row.lone
        yield row._replace(section=section.removesuffix(":"))


def _side_by_side(table: Table, layout: Layout) -> Iterator[Table]:
    """A table for each list, with its own columns and those that hold for a whole row."""
    own_columns = _own_columns(table, layout.names)
    owned = set().union(*own_columns)
    may_group = table.headed(*CLASS_ROLES, *TEAM_ROLES)  # for detection to look at
    chosen = {
        *columns_in(layout.classes),
        *columns_in(layout.teams),
        *layout.languages,
        *layout.large_print,
    }
    shared = {*may_group, *chosen} - owned
    # A line such as "Period 2" that has a row to itself holds for every list.
    lines = {row.number for row in table.rows if is_class_line(row.lone) or is_team_line(row.lone)}
    for own in own_columns:
        columns = sorted(own | shared)
        rows = [
            row if row.number in lines else row.only(columns)
            for row in table.rows
            if row.number in lines or _has_more_than_a_number(row, own)
        ]
        yield Table(table.header and table.header.only(columns), rows)


def _has_more_than_a_number(row: Row, columns: set[int]) -> bool:
    """A short list leaves its numbers standing beside empty cells."""
    return any(not row.cells[column].isdecimal() for column in columns if column in row.cells)


def _own_columns(table: Table, lists: Sequence[Columns]) -> list[set[int]]:
    """Each list's names, and its turn at every heading that is repeated once for each list."""
    own = {names: set(names) for names in sorted(lists)}
    name_columns = set().union(*own.values())
    by_title = defaultdict(list)
    for column, title in table.titles.items():
        if column not in name_columns:
            by_title[title.casefold()].append(column)
    for columns in by_title.values():
        if len(columns) == len(lists):
            for each, column in zip(own.values(), columns, strict=True):
                each.add(column)
    return [own[names] for names in lists]
