"""Finds the pupils among a table's rows, and accounts for every row that is not one."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from hexaprint.roster import clues
from hexaprint.roster.columns import Table
from hexaprint.roster.commas import might_be_split
from hexaprint.roster.headings import Role, names_pupils
from hexaprint.roster.notes import Notes, quoted
from hexaprint.roster.rows import LONGEST_NAME, UNCALCULATED, RosterError, Row
from hexaprint.roster.vocabulary import is_a, known, mentions, words_of

_SPREADSHEET_ERROR = re.compile(r"#(N/A|NV|[¡¿]?[A-Z][A-Z/0]+[!?])")
_FORMULA = re.compile(r"=[A-Z$][A-Z$.]*[(\d]")
# Excel saves ? or _ for a letter that its encoding lacks.
_DAMAGE = re.compile(r"\ufffd|Ã[\x80-¿]|\?\w|\w\?|[^\W\d]_")
_HAN_KANA_HANGUL = re.compile(
    "[\u3005-\u30ff\u3400-\u9fff\uac00-\ud7a3\uf900-\ufaff\U00020000-\U0003ffff]+"
)
_SHORTEST_SENTENCE = 4


class Entry(NamedTuple):
    name: str
    row: Row
    ids: Mapping[str, str]  # by heading
    team: str | None = None


def read_entries(table: Table, notes: Notes) -> list[Entry]:
    team_lines = _team_lines(table)
    entries: list[Entry] = []
    team = None
    for entry in _with_ids(table):
        row = entry.row
        if row.number in team_lines:
            team = row.text.removesuffix(":")
            notes.on_row("read as the start of a team", row.number, row.text)
        elif reason := _reason_to_skip(entry, table, leading=not entries):
            notes.on_row(reason, row.number, entry.name)
        else:
            checked(row, table.names, "name")
            entries.append(entry._replace(team=team))
    entries = _without_adults_and_leavers(entries, table, notes)
    for entry in entries:
        for doubt in _doubts(entry, table):
            notes.on_row(doubt, entry.row.number, entry.name)
    if entries and not entries[0].ids and clues.most([entry.ids for entry in entries]):
        notes.on_row("kept, though it alone has no ID", entries[0].row.number, entries[0].name)
    if entries and all(clues.without_marker(entry.name) != entry.name for entry in entries):
        entries = [entry._replace(name=clues.without_marker(entry.name)) for entry in entries]
        notes.general.append("left out the numbers or bullets before the names.")
    return entries


def without_repeats(entries: Sequence[Entry], notes: Notes) -> list[Entry]:
    """A repeat has the name and an ID of an earlier row, and no ID that differs."""
    seen: dict[tuple[str, str, str], Entry] = {}
    kept = []
    for entry in entries:
        earlier = [
            seen.setdefault((entry.name.casefold(), *id_), entry) for id_ in entry.ids.items()
        ]
        if any(other is not entry and _ids_agree(entry, other) for other in earlier):
            notes.on_row("skipped as a repeat, with the same ID", entry.row.number, entry.name)
        else:
            kept.append(entry)
    namesakes = Counter(entry.name.casefold() for entry in kept)
    for entry in kept:
        if namesakes[entry.name.casefold()] > 1 and not entry.ids:
            notes.on_row("kept, though the name is repeated", entry.row.number, entry.name)
    return kept


def checked(row: Row, columns: Sequence[int], what: str) -> str:
    parts = [row.cells[column] for column in columns if column in row.cells]
    place = f"the {what} in row {row.number}"
    for part in parts:
        if part == UNCALCULATED or _FORMULA.match(part):
            fix = "Open the file in a spreadsheet and save it again."
            raise RosterError(f"{place} is a formula with no saved result. {fix}")
        if _SPREADSHEET_ERROR.fullmatch(part):
            fix = f"Type the {what} there, or empty the cell."
            raise RosterError(f"{place} is the spreadsheet error {quoted(part)}. {fix}")
    if len(text := " ".join(parts)) > LONGEST_NAME:
        raise RosterError(f"{place} is over the limit of {LONGEST_NAME} characters. Shorten it.")
    return text


def _ids_agree(one: Entry, other: Entry) -> bool:
    return all(other.ids.get(heading, value) == value for heading, value in one.ids.items())


def _name(row: Row, table: Table) -> str:
    parts = [row.cells[column] for column in table.names if column in row.cells]
    if not table.wanted and all(map(_HAN_KANA_HANGUL.fullmatch, parts)):
        return "".join(reversed(parts))
    return " ".join(parts)


def _with_ids(table: Table) -> list[Entry]:
    """An ID or address counts only if it belongs to one name: siblings share an email."""
    names = [_name(row, table) for row in table.rows]
    ids: list[dict[str, str]] = [{} for _ in names]
    surnames_only = set(table.names) <= set(table.headed(Role.FAMILY))
    for column in [] if surnames_only else table.headed(Role.ID):
        values = [row.cells.get(column, "").casefold() for row in table.rows]
        owners = Counter(
            value for value, _ in set(zip(values, map(str.casefold, names), strict=True))
        )
        for own, value in zip(ids, values, strict=True):
            if owners[value] == 1 and words_of(value) and not is_a("nothing", value):
                own[table.titles[column].casefold()] = value
    return list(map(Entry, names, table.rows, ids))


def _team_lines(table: Table) -> set[int]:
    """A line such as "Red team" counts only if several divide the list from its top."""
    if table.headed(Role.TEAM, Role.TABLE):
        return set()
    rows = table.rows
    sure = {row.number for row in rows if clues.is_team_line(row.lone)}
    likely = sure | {row.number for row in rows if clues.might_be_team_line(row.lone)}
    divides = len(likely) > 1 and rows[0].number in likely and rows[1].number not in likely
    return likely if divides else sure


def _reason_to_skip(entry: Entry, table: Table, leading: bool) -> str | None:
    name, row = entry.name, entry.row
    if clues.is_total(name) or (not clues.could_be_name(name) and clues.is_total(row.first)):
        return "skipped as a total"
    if clues.is_punctuation(name):
        return "skipped, having no name"
    if all(column not in row.typed for column in table.names):
        return "skipped, sharing a merged name with the row above"
    words = words_of(name)
    in_export = len(table.titles) > 1
    if in_export and row.lone and words[1:] and words[0] in known("title") and clues.is_title(name):
        return "skipped as a title"
    if clues.is_class_line(row.lone) and len(table.rows) > 1:
        return "skipped as a title"
    if in_export and (is_a("label", name) or mentions("dummy", name)):
        return "skipped as a label or a dummy"
    if in_export and leading and _explains_columns(entry, table):
        return "skipped as a label or a dummy"
    return None


def _explains_columns(entry: Entry, table: Table) -> bool:
    """Help text, or "Date" and "Points" where a pupil would have two names and an ID."""
    words = words_of(entry.name)
    about_names = known("name", "given_noun", "family_noun").intersection(words) - known(
        "lookalike"
    )
    if known("help").intersection(words[:1]) or (about_names and len(words) >= _SHORTEST_SENTENCE):
        return True
    lacks_both = _lacks_half(entry.row, table) and table.headed(Role.ID) and not entry.ids
    return bool(lacks_both) and not entry.row.lone and is_a("label_or_name", entry.name)


def _lacks_half(row: Row, table: Table) -> bool:
    halves = [column for column in table.names if column not in table.headed(Role.PARTICLE)]
    return any(column not in row.cells for column in halves[:2])


def _without_adults_and_leavers(entries: list[Entry], table: Table, notes: Notes) -> list[Entry]:
    """A column is believed if it calls most other rows pupils, or enrolled. "Role" can be a job."""
    for column in table.headed(Role.POSITION, Role.STATUS):
        values = [entry.row.cells.get(column, "") for entry in entries]
        reasons = list(map(_reason_to_leave, values))
        others = [value for value, reason in zip(values, reasons, strict=True) if not reason]
        is_status = table.headings[column].role is Role.STATUS
        believed = clues.most(
            [_is_enrolled(value) or (is_status and not value) for value in others]
        )
        usual = Counter(values).most_common(1)
        kept = []
        for entry, value, reason in zip(entries, values, reasons, strict=True):
            if reason and believed:
                notes.on_row(f"skipped as {reason}", entry.row.number, entry.name)
                continue
            kept.append(entry)
            if reason or (is_status and value not in ("", usual[0][0]) and not _is_enrolled(value)):
                notes.on_row(f"kept, but check {table.title(column)}", entry.row.number, entry.name)
        entries = kept
    return entries


def _reason_to_leave(value: str) -> str | None:
    if is_a("leaver", value):
        return "no longer in the class"
    is_adult = is_a("adult", value) or mentions("adult", value)
    return "an adult" if is_adult and not _is_enrolled(value) else None


def _is_enrolled(value: str) -> bool:
    return mentions("pupil", value) or is_a("enrolled", value)


def _doubts(entry: Entry, table: Table) -> Iterator[str]:
    name = clues.without_marker(entry.name)
    row = entry.row
    like_label = is_a("label", name) or is_a("label_or_name", name) or is_a("not_pupils", name)
    like_heading = clues.is_title(name) or names_pupils(name) or clues.might_be_team_line(name)
    if like_label or like_heading or not clues.could_be_name(name) or name.startswith("("):
        yield "kept as a pupil, though it may not be a name"
    if _DAMAGE.search(name):
        yield "a letter of the name is already damaged in the file"
    if any("\n" in row.typed.get(column, "").strip() for column in table.names):
        yield "a cell with a line break is read as one name"
    if _lacks_half(row, table):
        yield "part of the name is empty"
    if might_be_split(table, row):
        yield "the name ends at the comma; put it in quotes if it goes on"
    if row.hidden:
        yield "kept as a pupil, though the row is hidden"
