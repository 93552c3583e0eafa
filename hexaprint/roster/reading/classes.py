"""Puts a sheet's students in the classes and teams that its layout gives."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from hexaprint.base.remark import remark
from hexaprint.roster.layout import Choices, Columns, Layout, Source, columns_in
from hexaprint.roster.notes import Notes
from hexaprint.roster.reading.entry import Entry, checked, label_in
from hexaprint.roster.reading.wishes import wishes_of
from hexaprint.roster.school import SchoolClass, Student
from hexaprint.roster.sheets.rows import Sheet
from hexaprint.roster.words.vocabulary import is_a

LIST_SEPARATOR = re.compile(r"[,;] ?(?:and )?| and ")

_NO_CLASS = remark("rows.no_class", "no class is given, so placed in an extra class")
_NO_TEAM = remark("rows.no_team", "no team is given, so placed in an extra team")
_REPEAT = remark("rows.repeat", "skipped as a repeat, with the same ID or email")
_NAMESAKE = remark("rows.namesake", "kept, though the name is repeated")

Classes = dict[str, list[Entry]]  # by name; "" holds the students with none


def classes_of(
    entries: Sequence[Entry],
    sheet: Sheet,
    layout: Layout,
    choices: Choices,
    source: str,
    notes: Notes,
) -> Iterator[SchoolClass]:
    """A sheet's entries as classes of students. `source` is what notes call the sheet."""
    wishes = wishes_of(by_student(entries), layout, choices, notes)
    classes = by_class(entries, layout.classes, is_literal=layout.is_teams_file)
    columns = columns_in(layout.classes)
    is_in_order = layout.is_teams_file or layout.classes is Source.HEADINGS
    heading = _word_for_class(sheet.cell(layout.heading_row, columns[0])) if columns else ""
    for name in classes if is_in_order else sorted(classes, key=_natural_order):
        kept = _without_repeats(classes[name], notes)
        checked(kept[0].row, columns if name else (), "class", name)
        for entry in kept if len(classes) > 1 and not name else ():
            entry.note(notes, _NO_CLASS)
        students = tuple(
            Student(entry.name, entry.row.number, team or None, source, *wishes[id(entry)])
            for entry, team in zip(kept, _teams(kept, layout, notes), strict=True)
        )
        if layout.is_teams_file:
            yield SchoolClass(sheet.properties.get(name, name) or None, name, students, True)
        else:
            title = f"{heading} {name}".strip() if name.isdecimal() else name
            yield SchoolClass(name if len(classes) > 1 else None, title, students)


def _teams(entries: Sequence[Entry], layout: Layout, notes: Notes) -> Iterator[str]:
    """The team of each entry of one class, or "" if the list sets none."""
    rows = {row: str(at) for at, row in enumerate(sorted({each.row.number for each in entries}), 1)}
    for entry in entries:
        if layout.teams is Source.ROWS:
            yield rows[entry.row.number]
        elif isinstance(layout.teams, Source):
            yield entry.team or (entry.row.label if layout.teams is Source.HEADINGS else "")
        else:
            team = label_in(checked(entry.row, layout.teams, "team"))
            if layout.teams and not team:
                entry.note(notes, _NO_TEAM)
            yield team


def _word_for_class(heading: str) -> str:
    """What goes before a class's number: its heading, or "Period" of "Which period are you in?"."""
    if not heading.endswith("?"):
        return heading
    words = [
        word for word in re.findall(r"\w+", heading) if is_a("period", word) or is_a("class", word)
    ]
    return words[0].capitalize() if words else ""


def by_class(
    entries: Sequence[Entry], source: Columns | Source, *, is_literal: bool = False
) -> Classes:
    """The entries of each class.

    Letter case does not matter. A student of "6A and 6B" is in both, if those are classes.
    """
    labels = [
        entry.row.joined(columns_in(source)) if is_literal else _class_of(entry, source)
        for entry in entries
    ]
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
        return entry.row.section or (entry.row.label if source is Source.HEADINGS else "")
    label = label_in(entry.row.joined(source))
    is_placeholder = is_a("nothing", label) and label != "0"  # some schools have a period 0
    return "" if is_placeholder else label


def _natural_order(name: str) -> tuple[bool, str]:
    """A key to sort classes by: 2 comes before 10, and students without a class come last."""
    return not name, re.sub(r"\d+", lambda number: number[0].zfill(20), name.casefold())


def _without_repeats(entries: Sequence[Entry], notes: Notes) -> list[Entry]:
    students = by_student(entries)
    namesakes = Counter(first.name.casefold() for first, *_ in students)
    for first, *repeats in students:
        if namesakes[first.name.casefold()] > 1 and not first.ids:
            first.note(notes, _NAMESAKE)
        for repeat in repeats:
            repeat.skip(notes, _REPEAT)
    return [first for first, *_ in students]


def by_student(entries: Sequence[Entry]) -> list[list[Entry]]:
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
