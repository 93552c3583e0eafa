"""The table as a request leaves it, and the lists that cannot go into it yet."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any

from hexaprint.base.errors import HexaprintError
from hexaprint.base.remark import Remark
from hexaprint.maker.edits import apply
from hexaprint.maker.form import Form, ListFile
from hexaprint.maker.matching import classes_about, follow_new_names
from hexaprint.maker.merging import ClassList, Terms, merge
from hexaprint.maker.table import StudentRow, TeamTable
from hexaprint.maker.words import MakerWords
from hexaprint.roster.layout import Choices
from hexaprint.roster.reader import read_rosters
from hexaprint.roster.school import Roster
from hexaprint.roster.sheets.rows import tidy


class Desk:
    """The page's table, brought up to date with its lists, and then with its latest edits."""

    def __init__(self, form: Form, words: MakerWords) -> None:
        table = TeamTable.from_json({"team_size": form.values["team_size"]} | form.values["table"])
        self.table = table
        self.lists: dict[str, ClassList] = {}
        self.refused: dict[str, HexaprintError] = {}
        for file in form.lists:
            if isinstance(roster := _read(file.path, file.choices), HexaprintError):
                self.refused[file.id] = roster
                continue
            rows, is_saved = [*_rows_of(file, roster, words)], roster.classes[0].is_from_teams_file
            place = tidy(file.path.stem)
            self.lists[file.id] = ClassList(
                file.id, file.stamp, place, rows, roster.notes, is_saved
            )
        self._take_out(table.lists.keys() - self.lists.keys() - self.refused.keys())
        for listed in self.lists.values():
            if (stamp := table.lists.get(listed.id, listed.stamp)) != listed.stamp:
                own = [row for row in table.rows if row.list_id == listed.id]
                is_same_text = stamp["upload"] == listed.stamp["upload"]
                follow_new_names(listed.rows, own, is_same_text=is_same_text)
                merge(table, listed, Terms(classes_about(listed.rows, table)))
        self._add_first_lists()
        for edit in form.values["edits"]:
            self._apply(edit)

    def waiting(self) -> list[ClassList]:
        """The lists that await the teacher's choice. Saved teams lead those given with them."""
        waiting = [each for each in self.lists.values() if each.id not in self.table.lists]
        return sorted(waiting, key=lambda each: (each.stamp["batch"], not each.is_teams_file))

    def notes(self) -> list[str]:
        """The lists' notes, but for those on who is absent, which the teacher may have changed."""
        notes = [note for each in self.lists.values() for note in each.notes]
        return [note for note in notes if not _is_about_absence(note)]

    def terms(self, listed: ClassList, answer: Mapping[str, Any]) -> Terms:
        """How a list would update the table: as the teacher's `answer` says, or as is likely."""
        about = found = classes_about(listed.rows, self.table)
        if answer.get("class") in self.table.classes:
            about = {answer["class"]: listed.rows[0].said["title"]}
        # Saved teams lack the newcomers, and a list of strangers to a class adds to it.
        keeps_missing = listed.is_teams_file or about.keys().isdisjoint(found)
        takes_teams = listed.sets_teams and answer.get("takes_teams", listed.is_teams_file)
        return Terms(about, takes_teams, answer.get("keeps_missing", keeps_missing))

    def _add_first_lists(self) -> None:
        """Adds, unasked, the lists that come together to an empty table, unless they overlap."""
        for listed in self.waiting():
            batches = {stamp["batch"] for stamp in self.table.lists.values()}
            if batches <= {listed.stamp["batch"]} and not classes_about(listed.rows, self.table):
                merge(self.table, listed, Terms({}))

    def _apply(self, edit: Mapping[str, Any]) -> None:
        lists = [each for each in self.waiting() if each.id in edit.get("lists", ())]
        if not lists:
            apply(edit, self.table)
        elif edit["kind"] == "replace":
            self._take_out(set(self.table.lists))
            self._add_first_lists()
        else:
            for each in lists:
                merge(
                    self.table, each, Terms({}) if edit["kind"] == "add" else self.terms(each, edit)
                )
            in_use = {row.list_id for row in self.table.rows} | set(edit["lists"])
            self._take_out(self.table.lists.keys() - in_use)

    def _take_out(self, list_ids: set[str]) -> None:
        """Forgets these lists, and takes their students out of the table."""
        self.table.rows = [row for row in self.table.rows if row.list_id not in list_ids]
        for list_id in list_ids:
            self.table.lists.pop(list_id, None)
            self.lists.pop(list_id, None)
            self.refused.pop(list_id, None)


def _rows_of(file: ListFile, roster: Roster, words: MakerWords) -> Iterator[StudentRow]:
    """A list's students. Each is `after` the nearest other name, which tells namesakes apart."""
    students = [(each.title, student) for each in roster.classes for student in each.students]
    sources = {source: words.remark(source) for source in {each.source for _, each in students}}
    after = ""
    for name, namesakes in groupby(students, key=lambda pair: pair[1].name):
        for title, each in namesakes:
            wishes = each.handouts._asdict()
            said = {"title": title, "team": each.team or "", "is_absent": each.is_absent, **wishes}
            place = {"source": sources[each.source], "row": each.row, "after": after}
            yield StudentRow(name, file.id, said | place, wishes)
        after = name


def _is_about_absence(note: object) -> bool:
    return isinstance(note, Remark) and (
        note.key == "rows.absent" or _is_about_absence(note.values.get("what"))
    )


@lru_cache(maxsize=64)  # by path, which is safe, since the page gives every upload a new one
def _read(path: Path, choices: Choices) -> Roster | HexaprintError:
    """Reads a list by itself, so that a refusal or a doubt has its file."""
    try:
        return read_rosters([path], choices)
    except HexaprintError as error:
        return error
