"""Answers the page's requests about classes and teams."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from hexaprint.base.errors import HexaprintError
from hexaprint.kit.wishes import Offer
from hexaprint.maker.form import FieldError, Form, ListFile, Reply, errors_at
from hexaprint.maker.memory import Memory
from hexaprint.maker.seating import SeatedClass, Seating
from hexaprint.maker.tracking import Known, recognize
from hexaprint.maker.words import MakerWords
from hexaprint.roster.languages import in_order_of_name
from hexaprint.roster.notes import quoted, some
from hexaprint.roster.reader import read_each, source_name
from hexaprint.roster.sheets.rows import LONGEST_NAME, tidy
from hexaprint.roster.teams import ClassOfTeams, empty_class
from hexaprint.roster.teams_file import teams_workbook
from hexaprint.settings.printing import Printing

_COPY_NUMBER = re.compile(r" ?\(\d+\)$")  # which a browser adds to a second download
# The share of students that two lists have in common, if one is a correction of the other.
_SHARED_UNDER_THE_SAME_NAME = 0.5
_SHARED_UNDER_ANOTHER_NAME = 0.9

# Caching by path is safe, since the page gives every upload a new one.
_read = lru_cache(maxsize=2)(read_each)


class Seated(NamedTuple):
    seating: Seating
    memory: Memory
    notes: Sequence[str]


def _seated(form: Form) -> Seated:
    files = tuple((each.path, each.choices) for each in form.lists)
    with errors_at("roster"):
        roster = _read(files)
    memory = Memory.from_json(form.values["memory"])
    listed = recognize(roster, form.lists, memory)
    with errors_at("team_size"):
        seating = Seating(listed, memory, form.values["team_size"], form.values["shuffle"])
        for edit in form.values["edits"]:
            _apply(edit, seating)
    return Seated(seating, memory, roster.notes)


def _apply(edit: Mapping[str, Any], seating: Seating) -> None:
    match edit["kind"]:
        case "move":
            seating.move(edit["student"], edit["class"], edit["team"])
        case "remove" | "put_back":
            seating.remove(edit["student"], is_removed=edit["kind"] == "remove")
        case "handouts":
            seating.choose_handouts(edit["student"], edit["cells"])
        case "rename":
            seating.rename(edit["class"], tidy(edit["title"])[:LONGEST_NAME])
        case "forget":
            seating.forget_changes_not_in_force()


def classes_and_notes(form: Form, words: MakerWords) -> tuple[list[ClassOfTeams], Sequence[str]]:
    """What a kit is made for."""
    if not form.lists:
        with errors_at("teams"):
            return [empty_class(form.values["teams"])], []
    seating, _, notes = _seated(form)
    if not seating.classes:
        raise FieldError({"roster": words.say("maker.nobody_left")})
    return [each.for_kit for each in seating.classes], notes


def teams(form: Form, words: MakerWords) -> Reply:
    """Applies her latest edits, and lists the classes with their teams, and the notes."""
    if not form.lists:
        classes_and_notes(form, words)  # which checks the number of teams
        return {"classes": []}
    seating, memory, notes = _seated(form)
    suspended = some([quoted(name) for name in seating.changes_not_in_force()])
    offer = Offer(
        Printing(language=form.values["print"].get("language", "en"), templates=form.templates)
    )
    first_question = next(filter(field_to_open, notes), "")
    return {
        "memory": memory.to_json(),
        "has_changes": memory.has_changes,
        "classes": [_class_json(each, form, words, offer) for each in seating.classes],
        "removed": [_student_json(each, offer) for each in seating.removed],
        "languages": _languages_json(offer, words),
        "not_kept": suspended and words.say("maker.not_kept", names=words.remark(suspended)),
        "roster_in_doubt": list_named_in(first_question, form),
        **notes_json(notes, words),
    }


def _class_json(each: SeatedClass, form: Form, words: MakerWords, offer: Offer) -> Reply:
    team_size = form.values["team_size"]
    cards = []
    for team in each.teams:
        size = len(team.members)
        is_over = size > team_size and any(member.record.moved_under for member in team.members)
        cards.append(
            {
                "id": team.id,
                "title": words.team(team.label),
                "members": [_student_json(member, offer) for member in team.members],
                "note": words.say("maker.over_size", size=size, most=team_size) if is_over else "",
            }
        )
    students = sum(len(team.members) for team in each.teams)
    summary = words.say("maker.class_size", pupils=students, teams=len(cards))
    return {"id": each.id, "title": each.title, "size": summary, "teams": cards}


def _student_json(known: Known, offer: Offer) -> Reply:
    return {
        "id": known.record.id,
        "name": known.student.name,
        "language": offer.language_for(known.handouts.language),
        "large_print": bool(known.handouts.large_print),
    }


def _languages_json(offer: Offer, words: MakerWords) -> dict[str, str]:
    """The name of each language that a student can have, by its code, in the names' order."""
    names = {code: offer.name_of(code, words.code) for code in offer.languages}
    return in_order_of_name(names)


def teams_file(form: Form, words: MakerWords) -> Reply:
    classes, _ = classes_and_notes(form, words)
    return {"file": "teams.xlsx", "content": teams_workbook(classes)}


def replaced_by(form: Form, words: MakerWords) -> Reply:
    """Finds the lists that a new file corrects or, if it is a teams file, was saved from."""
    new = form.list_file(form.values["new_roster"])
    names, is_teams_file = _names_in(new)
    if is_teams_file:
        replaced = [old for old in form.lists if _share(_names_in(old)[0], names) > 1 / 2]
    else:
        replaced = [old for old in form.lists if _corrects(new, old)][:1]
    return {"replaced": [old.id for old in replaced], "is_teams_file": is_teams_file}


def _corrects(new: ListFile, old: ListFile) -> bool:
    """A file's name is not enough, since school systems give every class's file the same one."""
    has_same_name = _COPY_NUMBER.sub("", new.path.stem) == _COPY_NUMBER.sub("", old.path.stem)
    old_names, _ = _names_in(old)
    if not old_names:  # it was refused
        return has_same_name
    new_names = _names_in(new)[0] | _names_in(new._replace(choices=old.choices))[0]
    if has_same_name:
        shared = max(_share(old_names, new_names), _share(new_names, old_names))
        return shared >= _SHARED_UNDER_THE_SAME_NAME
    shared = min(_share(old_names, new_names), _share(new_names, old_names))
    return shared >= _SHARED_UNDER_ANOTHER_NAME


def _names_in(file: ListFile) -> tuple[set[str], bool]:
    """A list's names, if it can be read, and whether it is a teams file."""
    try:
        classes = read_each([(file.path, file.choices)]).classes
    except HexaprintError:
        return set(), False
    names = {student.name for each in classes for student in each.students}
    return names, classes[0].is_from_teams_file


def _share(names: set[str], others: set[str]) -> float:
    return len(names & others) / max(len(names), 1)


def notes_json(notes: Sequence[str], words: MakerWords) -> Reply:
    return {"notes": list(map(words.remark, notes)), "asks": list(map(field_to_open, notes))}


def field_to_open(message: str) -> str:
    """Names the field that would settle a message, such as "encoding", or returns ""."""
    return getattr(message, "asks", "")


def list_named_in(message: str, form: Form) -> int | None:
    """Returns the index of the list that a message is about, if it is about one.

    A refusal starts with the file's path, and a note with its name.
    """
    paths = [each.path for each in form.lists]
    for index, path in enumerate(paths):
        if message.startswith((str(path), source_name(path, paths))):
            return index
    return None
