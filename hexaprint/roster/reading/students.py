"""Reads the names in a table, and keeps those that are students'."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from hexaprint.base.remark import remark
from hexaprint.roster.layout import Layout
from hexaprint.roster.notes import Notes
from hexaprint.roster.reading.entry import Entry, checked
from hexaprint.roster.reading.further_tables import FURTHER_TITLE
from hexaprint.roster.reading.screening import enrolled, note_doubts, reason_to_skip
from hexaprint.roster.sheets.rows import ROWS, STUDENTS, Row
from hexaprint.roster.table import Table
from hexaprint.roster.words import cells
from hexaprint.roster.words.headings import Role
from hexaprint.roster.words.names import name_alone, names_in
from hexaprint.roster.words.vocabulary import is_a, words_of

_NO_NAME = remark("rows.no_name", "skipped, having no name")
_SEVERAL = remark("rows.several", "read as several students, from one cell")
_TEAM_LINE = remark("rows.team_line", "read as the start of a team")


def read_entries(table: Table, layout: Layout, notes: Notes) -> list[Entry]:
    """A table's students, with their repeats. In a teams file, every name is a student's."""
    entries = list(islice(_entries(table, layout, notes), ROWS.most + 1))
    if len(entries) > ROWS.most:
        raise STUDENTS.error()
    _add_ids(entries, table)
    kept: list[Entry] = []
    for entry in entries:
        reason = None if layout.is_teams_file else reason_to_skip(entry, table, is_first=not kept)
        if reason or cells.is_punctuation(entry.name):
            entry.skip(notes, reason or _NO_NAME)
        else:
            checked(entry.row, entry.columns, "name", entry.name)
            kept.append(entry)
    kept = kept if layout.is_teams_file else enrolled(kept, table, notes)
    note_doubts(kept, table, notes)
    if (
        layout.is_teams_file
        or not kept
        or any(cells.without_marker(each.name) == each.name for each in kept)
    ):
        return kept
    notes.add(remark("rows.bullets", "left out the numbers or bullets before the names"))
    return [entry._replace(name=cells.without_marker(entry.name)) for entry in kept]


def _entries(table: Table, layout: Layout, notes: Notes) -> Iterator[Entry]:
    """An entry for each name, leaving out the lines that start a class or a team."""
    team_lines = team_line_numbers(table.rows)
    is_list_of_codes = cells.most(cells.is_class_line(row.lone) for row in table.rows)  # 1a, 1b, 1c
    place, team = ("", ""), ""
    for row in table.rows:
        if (row.label, row.section) != place:  # a team does not run on into the next class
            place, team = (row.label, row.section), ""
        if row.lone and row.number in team_lines and cells.is_label(row.lone):
            team = row.lone.removesuffix(":")
            notes.add(_TEAM_LINE, row.number, row.lone)
        elif cells.is_class_line(row.lone) and not is_list_of_codes:
            notes.add(FURTHER_TITLE, row.number, row.lone)
        else:
            names = _names(row, layout)
            for name in names:
                if len(names) > 1 and not layout.has_several_names_a_cell:
                    notes.add(_SEVERAL, row.number, name)
                yield Entry(name, row, layout.names[0], {}, team)


def team_line_numbers(rows: Sequence[Row]) -> set[int]:
    """The rows that start a team. "Red team" does only if several divide a list from its top."""
    sure = {row.number for row in rows if cells.is_team_line(row.lone)}
    likely = sure | {row.number for row in rows if cells.might_be_team_line(row.lone)}
    starts_with_a_team = (
        len(likely) > 1 and rows[0].number in likely and rows[1].number not in likely
    )
    return likely if starts_with_a_team else sure


def _names(row: Row, layout: Layout) -> list[str]:
    first, *rest = layout.names[0]
    if not rest and first in row.typed and not layout.is_teams_file:
        return names_in(row.typed[first], expects_several=layout.has_several_names_a_cell)
    typed = (row.typed.get(column) or row.joined([column]) for column in layout.names[0])
    parts = list(filter(None, map(name_alone, typed)))
    if layout.orders_name_by_script and all(map(cells.HAN_KANA_HANGUL.fullmatch, parts)):
        return ["".join(reversed(parts))]
    return [" ".join(parts)]


def _add_ids(entries: Sequence[Entry], table: Table) -> None:
    """Gives entries their IDs.

    An ID counts only if it belongs to one name as typed, since siblings share an address.
    """
    has_only_surnames = entries and set(entries[0].columns) <= set(table.headed(Role.FAMILY))
    for column in [] if has_only_surnames else table.headed(Role.ID):
        pairs = [(entry.row.joined([column]).casefold(), entry) for entry in entries]
        distinct = {(value, (entry.name + entry.cell).casefold()) for value, entry in pairs}
        owners = Counter(value for value, _ in distinct)
        for value, entry in pairs:
            if owners[value] == 1 and words_of(value) and not is_a("nothing", value):
                entry.ids[column] = value
