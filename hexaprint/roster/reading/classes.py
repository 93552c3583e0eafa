"""Puts a sheet's students in the classes and teams that its layout gives."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from hexaprint.base.remark import remark
from hexaprint.roster.layout import Choices, Columns, Layout, Source, columns_in
from hexaprint.roster.notes import Notes
from hexaprint.roster.reading import read_entries
from hexaprint.roster.reading.entry import Entry, checked, label_in
from hexaprint.roster.reading.wishes import Wishes
from hexaprint.roster.school import Handouts, SchoolClass, Student
from hexaprint.roster.sheets.rows import Sheet
from hexaprint.roster.words.vocabulary import is_a

LIST_SEPARATOR = re.compile(r"[,;] ?(?:and )?| and ")

_NO_CLASS = remark("rows.no_class", "no class is given, so placed in an extra class")
_NO_TEAM = remark("rows.no_team", "no team is given, so placed in an extra team")
_REPEAT = remark("rows.repeat", "skipped as a repeat, with the same ID or email")
_NAMESAKE = remark("rows.namesake", "kept, though the name is repeated")

Classes = dict[str, list[Entry]]  # by name; "" holds the students with none


def read_classes(
    sheet: Sheet, layout: Layout, choices: Choices, source: str, notes: Notes
) -> Iterator[SchoolClass]:
    """The sheet's classes. `source` is what notes call the sheet."""
    everyone = read_entries(sheet, layout, notes)
    wishes = Wishes(layout, choices, notes)
    asked: dict[int, Handouts] = {}
    for same in _by_student(everyone):
        asked |= dict.fromkeys(map(id, same), wishes.of(same))
    wishes.settle()
    classes = by_class(everyone, layout.classes)
    columns = columns_in(layout.classes)
    heading = _word_for_class(sheet.cell(layout.heading_row, columns[0])) if columns else ""
    is_left_to_right = layout.classes is Source.HEADINGS
    for name in classes if is_left_to_right else sorted(classes, key=_natural_order):
        entries = without_repeats(classes[name], notes)
        if name:
            checked(entries[0].row, columns, "class", name)
        elif len(classes) > 1:
            for entry in entries:
                entry.note(notes, _NO_CLASS)
        title = f"{heading} {name}".strip() if name.isdecimal() else name
        students = students_of(entries, layout, lambda entry: asked[id(entry)], source, notes)
        yield SchoolClass(name if len(classes) > 1 else None, title, tuple(students))


def students_of(
    entries: Sequence[Entry],
    layout: Layout,
    wishes_of: Callable[[Entry], Handouts],
    source: str,
    notes: Notes,
) -> Iterator[Student]:
    """A student for each entry of one class, with the team that the layout gives."""
    namesakes = Counter(entry.name.casefold() for entry in entries)
    rows = {row: str(at) for at, row in enumerate(sorted({each.row.number for each in entries}), 1)}
    for entry in entries:
        if namesakes[entry.name.casefold()] > 1 and not entry.ids:
            entry.note(notes, _NAMESAKE)
        team = rows[entry.row.number] if layout.teams is Source.ROWS else entry.team
        if columns := columns_in(layout.teams):
            team = label_in(checked(entry.row, columns, "team"))
            if not team:
                entry.note(notes, _NO_TEAM)
        yield Student(entry.name, entry.row.number, team or None, source, wishes_of(entry))


def _word_for_class(heading: str) -> str:
    """What goes before a class's number: its heading, or "Period" of "Which period are you in?"."""
    if not heading.endswith("?"):
        return heading
    words = [
        word for word in re.findall(r"\w+", heading) if is_a("period", word) or is_a("class", word)
    ]
    return words[0].capitalize() if words else ""


def by_class(entries: Sequence[Entry], source: Columns | Source) -> Classes:
    """Letter case does not matter. A student of "6A and 6B" is in both, if those are classes."""
    labels = [_class_of(entry, source) for entry in entries]
    first_spellings = {label.casefold(): label for label in reversed(labels)}
    classes: Classes = {}
    for entry, label in zip(entries, labels, strict=True):
        parts = dict.fromkeys(LIST_SEPARATOR.split(label.casefold()))
        lists_classes = all(part and part in first_spellings for part in parts)
        for key in parts if lists_classes else [label.casefold()]:
            classes.setdefault(first_spellings[key], []).append(entry)
    return classes


def _class_of(entry: Entry, source: Columns | Source) -> str:
    if isinstance(source, Source):
        return entry.row.section
    label = label_in(entry.row.joined(source))
    is_placeholder = is_a("nothing", label) and label != "0"  # some schools have a period 0
    return "" if is_placeholder else label


def _natural_order(name: str) -> tuple[bool, str]:
    """2 comes before 10, and the students without a class come last."""
    return not name, re.sub(r"\d+", lambda number: number[0].zfill(20), name.casefold())


def without_repeats(entries: Sequence[Entry], notes: Notes) -> list[Entry]:
    students = _by_student(entries)
    for repeat in sorted((each for same in students for each in same[1:]), key=_row_number):
        repeat.skip(notes, _REPEAT)
    return [same[0] for same in students]


def _row_number(entry: Entry) -> int:
    return entry.row.number


def _by_student(entries: Sequence[Entry]) -> list[list[Entry]]:
    """Each student's entries. A repeat shares an ID with the first, and none differs."""
    with_id: dict[tuple[int, str], list[Entry]] = {}
    students = []
    for entry in entries:
        earlier = (with_id[key] for key in entry.ids.items() if key in with_id)
        same = next((each for each in earlier if _ids_agree(entry, each[0])), [])
        if not same:
            students.append(same)
        same.append(entry)
        for key in entry.ids.items():
            with_id.setdefault(key, same)
    return students


def _ids_agree(one: Entry, other: Entry) -> bool:
    return all(other.ids.get(column, value) == value for column, value in one.ids.items())
