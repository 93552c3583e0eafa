"""Reads a teacher's files into classes, with notes on what was left out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count, islice
from pathlib import Path
from typing import Any, NamedTuple

from hexaprint.base.errors import HexaprintError
from hexaprint.base.remark import Remark, remark
from hexaprint.roster.detection.proposal import Proposal
from hexaprint.roster.detection.sheets import choose_sheets
from hexaprint.roster.doubt import DoubtError, Reading, UnclearError, flags_for
from hexaprint.roster.layout import Choices
from hexaprint.roster.notes import Notes, quoted, some
from hexaprint.roster.reading.classes import classes_of
from hexaprint.roster.school import Roster, SchoolClass
from hexaprint.roster.sheets.delimited import check_encoding
from hexaprint.roster.sheets.formats import read_sheets
from hexaprint.roster.sheets.rows import (
    CELLS,
    NO_STUDENTS,
    ROWS,
    STUDENTS,
    RosterError,
    Sheet,
    Tally,
    tidy,
)
from hexaprint.roster.words.cells import is_caption

_MOST_SPELLINGS_SHOWN = 6
_MOST_READINGS = 6


class _Found(NamedTuple):
    """A class, and the name of its file or sheet, which it takes if it has none of its own."""

    place: str
    school_class: SchoolClass


def read_rosters(paths: Sequence[Path], choices: Choices) -> Roster:
    """Every file's classes, with the same choices for all."""
    return read_each([(path, choices) for path in paths])


def read_each(files: Sequence[tuple[Path, Choices]]) -> Roster:
    """Every file's classes, each with choices of its own."""
    paths = [path for path, _ in files]
    tally = Tally()
    found: list[_Found] = []
    notes: list[str] = []
    for index, (path, choices) in enumerate(files):
        name = source_name(path, paths)
        if any(_same_file(path, earlier) for earlier in paths[:index]):
            notes.append(remark("file.twice", "given twice, and read once.").at(name))
            continue
        file = _File(path, name, _tidied(choices), tally)
        found += [_Found(tidy(path.stem), each) for each in file.read()]
        notes += file.notes
    if len(found) == 1:
        only = found[0].school_class
        title = only.title if only.is_from_teams_file else ""
        return Roster((only._replace(name=None, title=title),), tuple(notes))
    return Roster(tuple(_named_apart(found)), tuple(notes))


def source_name(path: Path, paths: Sequence[Path]) -> Remark:
    """What messages call a file.

    Files of one name are told apart by their folders in a terminal, and elsewhere by number.
    """
    namesakes = list(dict.fromkeys(other for other in paths if other.name == path.name))
    return remark(
        "parts.file",
        "{path}" if len(namesakes) > 1 else "{name}",
        path=tidy(str(path)),
        name=tidy(path.name),
        copy=namesakes.index(path) + 1,
    )


def _tidied(choices: Choices) -> Choices:
    """The choices without any empty name of a column, which is no choice."""
    typed = {key: value for key, value in choices._asdict().items() if isinstance(value, str)}
    typed.pop("encoding", None)
    tidied: dict[str, Any] = {key: tidy(value) or None for key, value in typed.items()}
    return choices._replace(**tidied)


def _same_file(one: Path, other: Path) -> bool:
    with suppress(OSError, ValueError):  # reading the file will say what is wrong
        return one.samefile(other)
    return False


def _named_apart(found: Sequence[_Found]) -> Iterator[SchoolClass]:
    """The classes, each with a name of its own.

    A class with no name takes its place's, and one with a shared name takes both.
    """
    shared = Counter(each.name for _, each in found)
    taken: set[str] = set()
    for place, each in found:
        name, title = each.name, each.title
        if not name:
            name = title = place
        elif shared[name] > 1:
            name = f"{place}, {name}"
            title = f"{place}, {title}"
        suffixes = (f" ({number})" if number > 1 else "" for number in count(1))
        suffix = next(suffix for suffix in suffixes if name + suffix not in taken)
        taken.add(name + suffix)
        yield each._replace(name=name + suffix, title=title + suffix)


def filled_sheets(path: Path, encoding: str | None, tally: Tally) -> list[Sheet]:
    check_encoding(encoding)
    sheets = [sheet for sheet in read_sheets(path, encoding, tally) if sheet.rows]
    if not sheets:
        raise RosterError(NO_STUDENTS)
    return sheets


class _File:
    """One file, read with one set of choices."""

    def __init__(self, path: Path, name: Remark, choices: Choices, tally: Tally) -> None:
        self._path = path
        self._name = name
        self._choices = choices
        self._tally = tally
        self._place = name  # the file or the sheet that is being read
        self.notes: list[Remark] = []

    def read(self) -> list[SchoolClass]:
        try:
            sheets = filled_sheets(self._path, self._choices.encoding, self._tally)
            return self._classes(sheets)
        except RosterError as error:
            path = f"{self._path}{self._place.removeprefix(self._name)}"
            fault = error.fault.at(remark("parts.place", "{path}", path=path, place=self._place))
            if not isinstance(error, UnclearError):
                raise HexaprintError(fault) from error
            readings = list(islice(self._readings(sheets, error), _MOST_READINGS))
            raise DoubtError(fault, error.rows, readings) from error

    def _readings(self, sheets: Sequence[Sheet], doubt: UnclearError) -> Iterator[Reading]:
        """What each option gives. One that leads to another doubt goes on with its options."""
        for option in islice(doubt.options, _MOST_READINGS):
            choices, flags = self._choices._replace(**option), flags_for(option, doubt.rows)
            trial = _File(self._path, self._name, choices, Tally())
            try:
                classes = trial._classes(sheets)
            except UnclearError as further:
                for each in trial._readings(sheets, further) if choices != self._choices else ():
                    yield each._replace(flags=f"{flags} {each.flags}")
            except RosterError:
                continue
            else:
                names = tuple(student.name for each in classes for student in each.students)
                yield Reading(choices, flags, names, len(classes))

    def _classes(self, sheets: Sequence[Sheet]) -> list[SchoolClass]:
        proposals, sheet_notes = choose_sheets(sheets, self._choices)
        sources = [
            self._source(each.sheet) if len(sheets) > 1 else self._name for each in proposals
        ]
        self.notes += [
            note.at(sources[0] if len(sources) == 1 else self._name) for note in sheet_notes
        ]
        found = []
        for proposal, source in zip(proposals, sources, strict=True):
            self._place = source
            classes = self._read_sheet(proposal, source)
            self.notes += [note.at(source) for note in proposal.notes.lines()]
            found += [_Found(proposal.sheet.name, each) for each in classes]
        if len(proposals) == 1:
            return [each for _, each in found]
        return self._across_sheets(found)

    def _across_sheets(self, found: Sequence[_Found]) -> list[SchoolClass]:
        """Several sheets' classes: one each, unless they hold the boys and the girls of one."""
        chosen = self._choices.class_column
        is_kept_whole = isinstance(chosen, str) and chosen.casefold() == "none"
        if is_kept_whole or all(is_caption(place) for place, _ in found):
            students = tuple(student for _, each in found for student in each.students)
            return [SchoolClass(None, "", students)]
        return list(_named_apart(found))

    def _source(self, sheet: Sheet) -> Remark:
        return remark(
            "parts.sheet", "{file}, sheet {sheet}", file=self._name, sheet=quoted(sheet.name)
        )

    def _read_sheet(self, proposal: Proposal, source: Remark) -> list[SchoolClass]:
        sheet, notes = proposal.sheet, proposal.notes
        self._tally.add(ROWS, len(sheet.rows))
        self._tally.add(CELLS, sum(len(row.typed) for row in sheet.rows))
        layout = proposal.layout
        classes = list(classes_of(proposal.entries, sheet, layout, self._choices, source, notes))
        students = [student for each in classes for student in each.students]
        if not students:
            raise RosterError(NO_STUDENTS)
        self._tally.add(STUDENTS, len(students))
        if sheet.guessed_encoding:
            _note_spellings(sheet.guessed_encoding, classes, notes)
        return classes


def _note_spellings(encoding: str, classes: Sequence[SchoolClass], notes: Notes) -> None:
    """Shows the names that would be wrong if the encoding was guessed wrongly."""
    students = [student for each in classes for student in each.students]
    texts = [
        *(student.name for student in students),
        *(student.team or "" for student in students),
        *(each.title for each in classes),
    ]
    accented = [quoted(text) for text in dict.fromkeys(texts) if not text.isascii()]
    if accented:
        sentence = (
            "read as {encoding}: {names}. "
            "If that looks wrong, give --encoding, such as cp1250 or mac-roman"
        )
        names = some(accented, _MOST_SPELLINGS_SHOWN)
        notes.add(remark("file.guessed", sentence, "encoding", encoding=encoding, names=names))
