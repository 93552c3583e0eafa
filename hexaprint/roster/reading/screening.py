"""Decides which entries of a list are not students, and which deserve a second look."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from hexaprint.base.remark import Remark, remark
from hexaprint.roster.notes import Notes
from hexaprint.roster.reading.entry import Entry
from hexaprint.roster.reading.further_tables import FURTHER_TITLE
from hexaprint.roster.sheets.rows import continuations
from hexaprint.roster.table import Table
from hexaprint.roster.words import cells
from hexaprint.roster.words.headings import Role, names_students
from hexaprint.roster.words.names import has_aside
from hexaprint.roster.words.vocabulary import is_a, known, mentions, words_of

# Excel saves ? or _ for a letter that its encoding lacks.
_DAMAGE = re.compile(r"\ufffd|Ã[\x80-¿]|\?\w|\w\?|[^\W\d]_")
_SHORTEST_SENTENCE = 4  # words


def reason_to_skip(entry: Entry, table: Table, *, is_first: bool) -> Remark | None:
    name, row = entry.name, entry.row
    if cells.is_total(entry.cell if cells.could_be_name(name) else row.first) or cells.is_total(
        name
    ):
        return remark("rows.total", "skipped as a total")
    if name and all(column not in row.typed for column in entry.columns):
        return remark("rows.merged", "skipped, sharing a merged name with the row above")
    introduces = row.lone.endswith(":") and " " in name and not cells.is_whole_name(name)
    if (
        cells.is_caption(name)
        or introduces
        or (row.lone not in ("", name) and cells.is_title(name))
    ):
        return FURTHER_TITLE
    if len(table.titles) > 1 and (_is_label(entry) or (is_first and _is_help(entry, table))):
        return remark("rows.label", "skipped as a label or a dummy")
    return None


def _is_label(entry: Entry) -> bool:
    """Whether a row is a label, such as "Points Possible" or "Printed on 2 March 2026"."""
    first_word, _, rest = entry.row.lone.partition(" ")
    is_footer = is_a("title", first_word) and any(map(str.isdigit, rest))
    return is_footer or is_a("label", entry.name) or mentions("dummy", entry.cell)


def _is_help(entry: Entry, table: Table) -> bool:
    """Whether a row is a sentence about names, or a word such as "Date" among full names."""
    words = words_of(entry.name)
    words_for_name = known("name", "given_noun", "family_noun") - known("lookalike")
    is_sentence = len(words) >= _SHORTEST_SENTENCE and not words_for_name.isdisjoint(words)
    if is_sentence or not known("help").isdisjoint(words[:1]):
        return True
    lacks_id = bool(table.headed(Role.ID)) and not entry.ids
    return lacks_id and _is_half(entry, table) and is_a("label_or_name", entry.name)


def _is_half(entry: Entry, table: Table) -> bool:
    """Whether the row lacks a part of the name that every student should have."""
    particles = table.headed(Role.PARTICLE) if len(entry.columns) > 2 else []
    halves = [column for column in entry.columns if column not in particles][:2]
    return any(column not in entry.row.cells for column in halves)


def enrolled(entries: list[Entry], table: Table, notes: Notes) -> list[Entry]:
    """Leaves out the adults and the leavers that a Role or Status column shows."""
    for column in table.headed(Role.POSITION, Role.STATUS):
        entries = list(_enrolled_by(column, entries, table, notes))
    return entries


def _enrolled_by(column: int, entries: list[Entry], table: Table, notes: Notes) -> Iterator[Entry]:
    is_status = table.headings[column].role is Role.STATUS
    values = [entry.row.joined([column]) for entry in entries]
    # The column counts only if it calls most other rows students: a Role can be a job in a team.
    others = [value for value in values if not _means_no_student(value)]
    is_believed = cells.most(_means_student(value) or (is_status and not value) for value in others)
    usual = max(values, key=Counter(values).__getitem__, default="")
    source = table.title(column)
    skipped = remark(
        "rows.not_enrolled", "skipped as an adult or a leaver, by {source}", source=source
    )
    doubted = remark("rows.check_status", "kept as a student, but check {source}", source=source)
    for entry, value in zip(entries, values, strict=True):
        if is_believed and _means_no_student(value):
            entry.skip(notes, skipped)
            continue
        is_unusual = is_status and value not in ("", usual) and not _means_student(value)
        if is_unusual or _means_no_student(value):
            entry.note(notes, doubted)
        yield entry


def _means_no_student(value: str) -> bool:
    is_adult = is_a("adult", value) or mentions("adult", value)
    return is_a("leaver", value) or (is_adult and not _means_student(value))


def _means_student(value: str) -> bool:
    return mentions("student", value) or is_a("enrolled", value)


def note_doubts(entries: Sequence[Entry], table: Table, notes: Notes) -> None:
    for entry in entries:
        for doubt in _doubts(entry, table):
            entry.note(notes, doubt)
    if entries and not entries[0].ids and cells.most(entry.ids for entry in entries):
        no_id = remark("rows.no_id", "kept as a student, though it has no ID or email")
        entries[0].note(notes, no_id)


def _doubts(entry: Entry, table: Table) -> Iterator[Remark]:
    name, row, after = cells.without_marker(entry.name), entry.row, entry.columns[-1] + 1
    typed = [row.typed.get(column, "").strip() for column in entry.columns]
    if any(map(has_aside, typed)):
        yield remark("rows.remark", "left out all but the name")
    elif "\n" in "".join(typed) and entry.name == entry.cell:
        yield remark("rows.line_break", "a cell with a line break is read as one name")
    if _may_not_be_a_name(name):
        yield remark("rows.odd_name", "kept as a student, though it may not be a name")
    if _DAMAGE.search(name):
        yield remark("rows.damaged_letter", "a letter of the name is already damaged in the file")
    if _is_half(entry, table):
        yield remark("rows.half_name", "part of the name is empty")
    if after in continuations(row) and table.header and after not in continuations(table.header):
        yield remark("rows.comma", "the name ends at the comma; put it in quotes if it goes on")
    if row.hidden:
        yield remark("rows.hidden", "kept as a student, though the row is hidden")


def _may_not_be_a_name(text: str) -> bool:
    is_label = any(is_a(kind, text) for kind in ("label", "label_or_name", "not_students"))
    is_heading = cells.is_label(text) or names_students(text)
    return is_label or is_heading or not cells.could_be_name(text)
