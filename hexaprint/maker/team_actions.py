"""Answers the page's requests about classes and teams."""

from collections.abc import Iterator, Sequence

from hexaprint.kit.wishes import Offer
from hexaprint.maker.desk import Desk
from hexaprint.maker.form import FieldError, Form, Reply, errors_at, field_to_open
from hexaprint.maker.questions import questions_json
from hexaprint.maker.table import StudentRow, by_team, present_in
from hexaprint.maker.words import MakerWords
from hexaprint.roster.languages import in_order_of_name
from hexaprint.roster.school import SchoolClass
from hexaprint.roster.sheets.rows import STUDENTS, Tally
from hexaprint.roster.teams import ClassOfTeams, Team, empty_class, form_classes
from hexaprint.roster.teams_file import teams_workbook


def teams(form: Form, words: MakerWords) -> Reply:
    """Applies the latest edits, and gives the table, the notes and what is still to be decided."""
    if not form.lists:
        classes_and_notes(form, words)  # which checks the number of teams
        return {"classes": []}
    desk, offer = Desk(form, words), form.offer
    table, titles = desk.table, desk.table.titles()
    classes = [
        {"id": key, "title": titles[key], **_class_json(rows, table.team_size, words, offer)}
        for key, rows in table.by_class().items()
    ]
    languages = {code: offer.name_of(code, words.code) for code in offer.languages}
    _check_limits(desk)
    return {
        "table": table.to_json(),
        "lists": [*desk.lists, *desk.refused],
        "refused": list(desk.refused),
        "classes": classes,
        "languages": in_order_of_name(languages),
        **notes_json(desk.notes(), words),
        **questions_json(desk, form, words),
    }


def _class_json(rows: list[StudentRow], size: int, words: MakerWords, offer: Offer) -> Reply:
    cards = []
    for label, members in by_team(present := present_in(rows)).items():
        is_over = len(members) > size and not all(row.student.team for row in members)
        note = words.say("maker.over_size", size=len(members), most=size) if is_over else ""
        students = [_student_json(row, offer) for row in members]
        cards.append({"id": label, "title": words.team(label), "members": students, "note": note})
    return {
        "size": words.say("maker.class_size", pupils=len(present), teams=len(cards)),
        "teams": cards,
        "removed": [_student_json(row, offer) for row in rows if row.is_absent],
    }


def _student_json(row: StudentRow, offer: Offer) -> Reply:
    asked = row.student.handouts
    wishes = asked._replace(language=offer.language_for(asked.language))._asdict()
    return {"id": row.id, "name": row.name, **wishes}


def _check_limits(desk: Desk) -> None:
    tally, classes = Tally(), []
    with errors_at("roster"):
        for rows in map(present_in, desk.table.by_class().values()):
            tally.add(STUDENTS, len(rows))
            classes.append(SchoolClass(None, "", tuple(row.student for row in rows)))
    with errors_at("team_size"):
        form_classes(classes, desk.table.team_size)


def classes_and_notes(form: Form, words: MakerWords) -> tuple[list[ClassOfTeams], Sequence[str]]:
    """The classes, with their absent students, once every list is read and decided on."""
    if not form.lists:
        with errors_at("teams"):
            return [empty_class(form.values["teams"])], []
    desk = Desk(form, words)
    for error in desk.refused.values():
        raise FieldError({"roster": error.args[0]})
    if desk.waiting() or not present_in(desk.table.rows):
        key = "script.decide_first" if desk.waiting() else "maker.nobody_left"
        raise FieldError({"roster": words.say(key)})
    _check_limits(desk)
    return list(_classes_on(desk)), desk.notes()


def _classes_on(desk: Desk) -> Iterator[ClassOfTeams]:
    titles = desk.table.titles()
    saved = {each.id for each in desk.lists.values() if each.is_teams_file}
    for key, rows in desk.table.by_class().items():
        own = [
            Team(label, tuple(row.student for row in team)) for label, team in by_team(rows).items()
        ]
        is_saved = any(row.list_id in saved for row in rows)
        yield ClassOfTeams(titles[key] or None, titles[key], tuple(own), is_saved)


def teams_file(form: Form, words: MakerWords) -> Reply:
    classes, _ = classes_and_notes(form, words)
    return {"file": "teams.xlsx", "content": teams_workbook(classes)}


def notes_json(notes: Sequence[str], words: MakerWords) -> Reply:
    return {"notes": list(map(words.remark, notes)), "asks": list(map(field_to_open, notes))}
