"""Reads a teacher's class lists, in whatever shape they come."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from hexaprint.errors import HexaprintError
from hexaprint.roster.classes import divide, team_column, with_teams
from hexaprint.roster.columns import Table
from hexaprint.roster.delimited import check_encoding
from hexaprint.roster.formats import read_sheets
from hexaprint.roster.notes import Notes, quoted, some
from hexaprint.roster.pupils import checked, read_entries, without_repeats
from hexaprint.roster.rows import CELLS, NO_PUPILS, PUPILS, ROWS, RosterError, Tally, tidy
from hexaprint.roster.tables import best_sheet, find_table


class ReadingOptions(NamedTuple):
    name_column: str | None = None
    class_column: str | None = None  # "none" keeps each file whole
    encoding: str | None = None


class Pupil(NamedTuple):
    name: str
    row: int
    team: str | None
    source: str  # the file, and the sheet if there are several


class SchoolClass(NamedTuple):
    name: str | None  # None if it is the only class
    title: str  # to print: "Period 1" for the name "1"
    pupils: tuple[Pupil, ...]


class Roster(NamedTuple):
    classes: tuple[SchoolClass, ...]
    notes: tuple[str, ...]


def read_rosters(paths: Sequence[Path], options: ReadingOptions) -> Roster:
    """Every file's classes, and lines that say what was skipped or chosen on the way."""
    check_encoding(options.encoding)
    options = options._replace(name_column=tidy(options.name_column or "") or None)
    tally = Tally()
    found: list[tuple[str, SchoolClass]] = []
    notes: list[str] = []
    for index, path in enumerate(paths):
        namesakes = {other for other in paths if other.name == path.name}
        source = tidy(str(path) if len(namesakes) > 1 else path.name)
        if any(_same_file(path, earlier) for earlier in paths[:index]):
            notes.append(f"{source}: given twice, and read once.")
            continue
        roster = _read_file(path, source, options, tally)
        found += [(tidy(path.stem), school_class) for school_class in roster.classes]
        notes += roster.notes
    if len(found) == 1:
        return Roster((SchoolClass(None, "", found[0][1].pupils),), tuple(notes))
    return Roster(tuple(_named_apart(found)), tuple(notes))


def _same_file(one: Path, other: Path) -> bool:
    with suppress(OSError, ValueError):  # reading the file will say what is wrong
        return one.samefile(other)
    return False


def _named_apart(found: Sequence[tuple[str, SchoolClass]]) -> Iterator[SchoolClass]:
    """A class with no name takes its file's, and one with a shared name takes both."""
    shared = Counter(school_class.name for _, school_class in found)
    taken: set[str] = set()
    for stem, (name, title, pupils) in found:
        if not name:
            name = title = stem
        elif shared[name] > 1:
            name = f"{stem}, {name}"
            title = f"{stem}, {title}"
        suffixes = (f" ({number})" if number > 1 else "" for number in count(1))
        suffix = next(suffix for suffix in suffixes if name + suffix not in taken)
        taken.add(name + suffix)
        yield SchoolClass(name + suffix, title + suffix, pupils)


def _read_file(path: Path, source: str, options: ReadingOptions, tally: Tally) -> Roster:
    notes = Notes()
    tab = ""
    try:
        sheets = [sheet for sheet in read_sheets(path, options.encoding, tally) if sheet.rows]
        if not sheets:
            raise RosterError(NO_PUPILS)
        sheet = best_sheet(sheets, options.name_column)
        if others := some([quoted(other.name) for other in sheets if other is not sheet]):
            tab = f", sheet {quoted(sheet.name)}"
            notes.add(f"read this sheet, not {others}. To use another, save with that one open")
        tally.add(ROWS, len(sheet.rows))
        tally.add(CELLS, sum(len(row.typed) for row in sheet.rows))
        table = find_table(sheet.rows, options.name_column, notes)
        classes = tuple(_read_classes(table, options.class_column, source + tab, notes))
        pupils = [pupil for school_class in classes for pupil in school_class.pupils]
        tally.add(PUPILS, len(pupils))
    except RosterError as error:
        raise HexaprintError(f"{path}{tab}: {error}") from error
    texts = [pupil.name for pupil in pupils] + [pupil.team or "" for pupil in pupils]
    shown = dict.fromkeys([*texts, *table.titles.values()])
    accented = some([quoted(text) for text in shown if not text.isascii()], most=6)
    if sheet.guessed_encoding and accented:
        fix = "If that looks wrong, give --encoding, such as cp1250 or mac-roman"
        notes.add(f"read as {sheet.guessed_encoding}: {accented}. {fix}")
    return Roster(classes, tuple(f"{source}{tab}: {note}" for note in notes.lines()))


def _read_classes(
    table: Table, wanted: str | None, source: str, notes: Notes
) -> Iterator[SchoolClass]:
    columns, classes = divide(table, read_entries(table, notes), wanted, notes)
    teams = team_column(table, [*table.names, *columns], classes, notes)
    heading = table.titles.get(columns[0], "") if columns else ""
    for name in sorted(classes, key=_natural_order):
        entries = with_teams(without_repeats(classes[name], notes), teams, notes)
        if name:
            checked(entries[0].row, columns, "class")
        elif len(classes) > 1:
            for entry in entries:
                entry.note(notes, "no class is given, so placed in an extra class")
        title = f"{heading} {name}".strip() if name.isdecimal() else name
        pupils = (Pupil(each.name, each.row.number, each.team or None, source) for each in entries)
        yield SchoolClass(name if len(classes) > 1 else None, title, tuple(pupils))


def _natural_order(name: str) -> tuple[bool, str]:
    """2 comes before 10, and the pupils without a class come last."""
    return not name, re.sub(r"\d+", lambda number: number[0].zfill(20), name.casefold())


class Column(NamedTuple):
    number: int
    title: str
    samples: tuple[str, ...]


def columns_of(path: Path, encoding: str | None) -> list[Column]:
    return []
