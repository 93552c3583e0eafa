"""Reads the students of one list, each with the class and team that the layout gives."""

from collections import Counter
from collections.abc import Iterator, Sequence

from hexaprint.base.remark import remark
from hexaprint.roster.layout import Layout, Source
from hexaprint.roster.notes import Notes
from hexaprint.roster.reading.entry import Entry, checked
from hexaprint.roster.reading.further_tables import FURTHER_TITLE
from hexaprint.roster.reading.lists import StudentList
from hexaprint.roster.reading.screening import enrolled, note_doubts, reason_to_skip
from hexaprint.roster.sheets.rows import Row
from hexaprint.roster.words import cells
from hexaprint.roster.words.headings import Role
from hexaprint.roster.words.names import name_alone, names_in
from hexaprint.roster.words.vocabulary import is_a, words_of

_SEVERAL = remark("rows.several", "read as several students, from one cell")
_TEAM_LINE = remark("rows.team_line", "read as the start of a team")


def read_list(each: StudentList, layout: Layout, notes: Notes) -> list[Entry]:
    entries = _with_ids(list(_entries(each, layout, notes)), each)
    kept: list[Entry] = []
    for entry in entries:
        if reason := reason_to_skip(entry, each, is_first=not kept):
            entry.skip(notes, reason)
        else:
            checked(entry.row, each.names, "name", entry.name)
            kept.append(entry)
    kept = enrolled(kept, each.table, notes)
    note_doubts(kept, each, notes)
    return _without_markers(kept, notes)


def _entries(each: StudentList, layout: Layout, notes: Notes) -> Iterator[Entry]:
    """An entry for each name, leaving out the lines that start a class or a team."""
    rows = each.table.rows
    has_team_column = layout.teams and not isinstance(layout.teams, Source)
    team_lines = set() if has_team_column else team_line_numbers(rows)
    is_list_of_codes = cells.most(cells.is_class_line(row.lone) for row in rows)  # 1a, 1b, 1c
    team = each.label if layout.teams is Source.HEADINGS else ""
    section = rows[0].section if rows else ""
    for row in rows:
        if row.section != section:  # a team does not run on into the next class
            section, team = row.section, ""
        if row.number in team_lines:
            team = row.lone
            notes.skip(_TEAM_LINE, row.number, row.lone)
        elif cells.is_class_line(row.lone) and not is_list_of_codes:
            notes.skip(FURTHER_TITLE, row.number, row.lone)
        else:
            own_team = team.removesuffix(":") if layout.teams else ""
            names = _names(row, each, layout)
            for name in names:
                if len(names) > 1 and not layout.has_several_names_a_cell:
                    notes.add(_SEVERAL, row.number, name)
                yield Entry(name, row, each.names, {}, own_team)


def team_line_numbers(rows: Sequence[Row]) -> set[int]:
    """The rows that start a team. "Red team" does only if several divide a list from its top."""
    sure = {row.number for row in rows if cells.is_team_line(row.lone)}
    likely = sure | {row.number for row in rows if cells.might_be_team_line(row.lone)}
    if len(likely) < 2:
        return sure
    starts_with_a_team = rows[0].number in likely and rows[1].number not in likely
    return likely if starts_with_a_team else sure


def _names(row: Row, each: StudentList, layout: Layout) -> list[str]:
    if len(each.names) == 1 and each.names[0] in row.typed:
        typed = row.typed[each.names[0]]
        return names_in(typed, expects_several=layout.has_several_names_a_cell)
    parts = [part for column in each.names if (part := name_alone(row.joined([column])))]
    if layout.orders_name_by_script and all(map(cells.HAN_KANA_HANGUL.fullmatch, parts)):
        return ["".join(reversed(parts))]
    return [" ".join(parts)]


def _with_ids(entries: list[Entry], each: StudentList) -> list[Entry]:
    """An ID counts only if it belongs to one name as typed, since siblings share an address."""
    has_only_surnames = set(each.names) <= set(each.table.headed(Role.FAMILY))
    for column in [] if has_only_surnames else each.table.headed(Role.ID):
        values = [entry.row.joined([column]).casefold() for entry in entries]
        pairs = list(zip(values, entries, strict=True))
        distinct_pairs = {
            (value, entry.name.casefold(), entry.cell.casefold()) for value, entry in pairs
        }
        owners = Counter(value for value, *_ in distinct_pairs)
        for value, entry in pairs:
            if owners[value] == 1 and words_of(value) and not is_a("nothing", value):
                entry.ids[column] = value
    return entries


def _without_markers(entries: list[Entry], notes: Notes) -> list[Entry]:
    if not entries or any(cells.without_marker(each.name) == each.name for each in entries):
        return entries
    notes.add(remark("rows.bullets", "left out the numbers or bullets before the names"))
    return [entry._replace(name=cells.without_marker(entry.name)) for entry in entries]
