"""Reads a teacher's class lists, in whatever shape they come."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from hexaprint.errors import HexaprintError
from hexaprint.roster.classes import divide, with_teams
from hexaprint.roster.clues import is_class_line
from hexaprint.roster.delimited import check_encoding
from hexaprint.roster.formats import read_sheets
from hexaprint.roster.notes import Notes, quoted, some
from hexaprint.roster.pupils import Entry, read_entries, without_repeats
from hexaprint.roster.rows import CELLS, PUPILS, ROWS, RosterError, Row, Sheet, Tally, tidy
from hexaprint.roster.tables import find_header, find_tables, has_heading, has_names

_NO_PUPILS = "lists no pupils. Put one name in each row."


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
        suffixes = (f" ({count})" if count > 1 else "" for count in range(1, len(found) + 1))
        suffix = next(suffix for suffix in suffixes if name + suffix not in taken)
        taken.add(name + suffix)
        yield SchoolClass(name + suffix, title + suffix, pupils)


def _read_file(path: Path, source: str, options: ReadingOptions, tally: Tally) -> Roster:
    wanted = tidy(options.name_column or "") or None
    notes = Notes()
    tab = ""
    try:
        sheets = [sheet for sheet in read_sheets(path, options.encoding, tally) if sheet.rows]
        if not sheets:
            raise RosterError(_NO_PUPILS)
        sheet = max(sheets, key=lambda sheet: _rank(sheet, wanted))
        if others := some([quoted(other.name) for other in sheets if other is not sheet]):
            tab = f", sheet {quoted(sheet.name)}"
            fix = (
                "To use another, save the workbook with that sheet open, or save the sheet as CSV."
            )
            notes.general.append(f"read this sheet, not {others}. {fix}")
        tally.add(ROWS, len(sheet.rows))
        tally.add(CELLS, sum(len(row.typed) for row in sheet.rows))
        classes = _read_sheet(sheet, source + tab, options._replace(name_column=wanted), notes)
        tally.add(PUPILS, sum(len(school_class.pupils) for school_class in classes))
    except RosterError as error:
        raise HexaprintError(f"{path}{tab}: {error}") from error
    return Roster(classes, tuple(f"{source}{tab}: {note}" for note in notes.lines()))


def _rank(sheet: Sheet, wanted: str | None) -> tuple[bool, bool, int]:
    """A sheet with headed names is best, then the longest. A tie goes to the open sheet."""
    index = find_header(sheet.rows, wanted)
    if index is not None and sheet.rows[index + 1 :] and has_names(sheet.rows[index], wanted):
        return has_heading(sheet.rows[index], wanted), True, 0
    return False, False, len(sheet.rows)


def _read_sheet(
    sheet: Sheet, source: str, options: ReadingOptions, notes: Notes
) -> tuple[SchoolClass, ...]:
    lines = dict(_class_lines(sheet.rows))
    found: dict[str, list[Entry]] = {}
    titles: dict[str, str] = {}
    for table in find_tables(sheet.rows, options.name_column, notes):
        notes.general += table.name_notes()
        division = divide(table, read_entries(table, notes), options.class_column, lines, notes)
        heading = table.titles.get(division.columns[0], "") if division.columns else ""
        for name, entries in with_teams(table, division, notes).items():
            found.setdefault(name, []).extend(entries)
            titles.setdefault(name, f"{heading} {name}".strip() if name.isdecimal() else name)
    if not any(found.values()):
        raise RosterError(_NO_PUPILS)
    for entry in found.get("", []) if len(found) > 1 else []:
        notes.on_row("no class is given, so placed in an extra class", entry.row.number, entry.name)
    classes = []
    for name in sorted(found, key=_natural_order):
        entries = without_repeats(found[name], notes)
        pupils = tuple(Pupil(entry.name, entry.row.number, entry.team, source) for entry in entries)
        classes.append(SchoolClass(name if len(found) > 1 else None, titles[name], pupils))
    texts = [
        text for own in found.values() for entry in own for text in (entry.name, entry.team or "")
    ]
    accented = [quoted(text) for text in dict.fromkeys(texts) if not text.isascii()]
    if sheet.guessed_encoding and accented:
        notes.general.append(
            f"read as {sheet.guessed_encoding}: {some(accented, most=6)}. If that looks wrong, "
            "give --encoding, such as cp1250 or mac-roman, or save the file as CSV UTF-8."
        )
    return tuple(school_class for school_class in classes if school_class.pupils)


def _class_lines(rows: Sequence[Row]) -> Iterator[tuple[int, str]]:
    line = ""
    for row in rows:
        if is_class_line(row.lone):
            line = row.lone.removesuffix(":")
        yield row.number, line


def _natural_order(name: str) -> tuple[bool, str]:
    """2 comes before 10, and those without a class come last."""
    return not name, re.sub(r"\d+", lambda number: number[0].zfill(20), name.casefold())
