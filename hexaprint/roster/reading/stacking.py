"""Stacks the lists that stand side by side on a sheet, to make one table of them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from hexaprint.roster.layout import Layout, Lists
from hexaprint.roster.notes import Notes
from hexaprint.roster.reading import commas
from hexaprint.roster.reading.further_tables import moved, rows_of_students
from hexaprint.roster.sheets.rows import Row, Sheet
from hexaprint.roster.table import Table
from hexaprint.roster.words.cells import is_class_line, is_team_line
from hexaprint.roster.words.headings import names_students


def titles_of(sheet: Sheet, layout: Layout) -> list[Row]:
    """The rows above the students, other than their headings."""
    above = [row for row in sheet.rows if row.number < layout.first_row]
    return [row for row in above if row.number != layout.heading_row]


def table_of(sheet: Sheet, layout: Layout, *, mends_commas: bool = True) -> Table:
    """The headings, and all the rows below them."""
    header = sheet.row(layout.heading_row)
    rows = [row for row in sheet.rows if row.number >= layout.first_row]
    is_mended = mends_commas and not header
    return Table(header, commas.mend_list(rows, is_headed=False) if is_mended else rows)


def stacked(sheet: Sheet, table: Table, layout: Layout, notes: Notes) -> Table:
    """Every list and further table, in the columns of the first. Each row has its list's label."""
    titles, labels = titles_of(sheet, layout), labels_of(sheet, layout)
    class_lines = ["", *(row.lone for row in titles if is_class_line(row.lone) and not labels)]
    is_alone = len(layout.names) == 1
    caption = titles[-1] if titles and is_alone else None
    lists = [table] if is_alone else list(_side_by_side(table, layout.names))
    rows: list[Row] = []
    for number, each in enumerate(lists, 1):
        own = list(
            _labeled(each.rows, labels[number - 1] if labels else str(number), class_lines[-1])
        )
        if each.header:
            own = list(rows_of_students(each.header, own, layout.names[0], caption, notes))
        rows += own
    return Table(lists[0].header, rows)


def labels_of(sheet: Sheet, layout: Layout) -> list[str]:
    """For each of several lists, its heading or the title above it, unless two are the same."""
    ends = sorted(map(max, layout.names))
    starts = dict(zip(ends, [-1, *ends], strict=False))
    for row in reversed([row for row in sheet.rows if row.number < layout.first_row]):
        spans = [range(max(names), starts[max(names)], -1) for names in layout.names]
        labels = [next((row.cells[at] for at in span if at in row.cells), "") for span in spans]
        are_alike = len({label.endswith(":") for label in labels}) == 1  # not "Room:" and "12"
        are_distinct = 1 < len(set(labels) - {""}) == len(labels)
        if are_alike and are_distinct and not any(map(names_students, labels)):
            return [label.removesuffix(":") for label in labels]
    return []


def _labeled(rows: Sequence[Row], label: str, section: str) -> Iterator[Row]:
    for row in rows:
        section = row.lone if is_class_line(row.lone) else section
        yield row._replace(label=label, section=section.removesuffix(":"))


def _side_by_side(table: Table, lists: Lists) -> Iterator[Table]:
    """A table for each list, with its turn at each heading that comes once for every list."""
    in_names = {column for names in lists for column in names}
    by_title = defaultdict(list)
    for column in sorted({*table.titles, *table.values} - in_names):
        by_title[table.titles.get(column, str(column)).casefold()].append(column)
    turns = {names: turn for turn, names in enumerate(sorted(lists))}
    for names in lists:
        moves: dict[int, int] = {}
        for alike in by_title.values():
            is_repeated = len(alike) == len(lists)
            moves |= {alike[turns[names]]: alike[0]} if is_repeated else {at: at for at in alike}
        rows = [
            # A line such as "Period 2" that has a row to itself holds for every list.
            row if is_line else moved(row, moves, names, lists[0])
            for row in table.rows
            if (is_line := is_class_line(row.lone) or is_team_line(row.lone)) or row.joined(names)
        ]
        yield Table(table.header and moved(table.header, moves, names, lists[0]), rows)
