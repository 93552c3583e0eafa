"""What the page asks about lists: how to read one in doubt, and what to do with a new one."""

from hexaprint.maker.desk import Desk
from hexaprint.maker.form import Form, Reply, field_to_open
from hexaprint.maker.merging import merge
from hexaprint.maker.table import StudentRow
from hexaprint.maker.words import MakerWords
from hexaprint.roster.doubt import DoubtError, Reading
from hexaprint.roster.notes import quoted, some

_NAMES_IN_A_READING = 4


def questions_json(desk: Desk, form: Form, words: MakerWords) -> Reply:
    """The refusals, the doubts by their lists' ids, and the question about new lists."""
    messages = {key: error.args[0] for key, error in desk.refused.items()}
    doubts = {
        key: {
            "message": words.remark(messages.pop(key)),
            "readings": [_reading_json(each, words) for each in error.readings],
        }
        for key, error in desk.refused.items()
        if isinstance(error, DoubtError)
    }
    noted = [(each.id, note) for each in desk.lists.values() for note in each.notes]
    return {
        "problems": {"roster": " ".join(map(words.remark, messages.values()))} if messages else {},
        "doubts": doubts,
        "to_show": next(
            (key for key, text in [*messages.items(), *noted] if field_to_open(text)), ""
        ),
        "question": _question_json(Desk(form, words), form.values["answer"])
        if desk.waiting()
        else None,
    }


def _reading_json(reading: Reading, words: MakerWords) -> Reply:
    choices = reading.choices._replace(own_languages=())
    names = words.remark(some([quoted(name) for name in reading.students], _NAMES_IN_A_READING))
    facts = {"pupils": len(reading.students), "classes": reading.classes, "names": names}
    key = f"maker.reading_{choices.unclear_wishes or 'gives'}"
    chosen = {name: value for name, value in choices._asdict().items() if value is not None}
    label = words.say(key, teams=choices.team_column, **facts)
    return {
        "label": " · ".join(filter(None, [", ".join(choices.sheets), label])),
        "choices": chosen,
    }


def _question_json(trial: Desk, answer: Reply) -> Reply:
    """What an update would do to each class, found by making it on a second desk."""
    lists, before = trial.waiting(), trial.table.titles()
    is_recognized = any(trial.terms(each, {}).about for each in lists)
    outcomes: dict[StudentRow, str] = {}
    terms = []
    for listed in lists:
        terms.append(trial.terms(listed, answer))
        for row, outcome in merge(trial.table, listed, terms[-1]).items():
            outcomes[row] = outcomes.get(row, outcome) if outcome in ("same", "absent") else outcome
    titles = trial.table.titles() | before
    classes: dict[str, Reply] = {}
    for row, outcome in outcomes.items():
        about = {
            "id": row.class_id,
            "title": titles[row.class_id],
            "is_new": row.class_id not in before,
        }
        classes.setdefault(row.class_id, about).setdefault(outcome, []).append(row.name)
    listed_classes = {(each.id, row.said["title"]) for each in lists for row in each.rows}
    return {
        "lists": [each.id for each in lists],
        "classes": list(classes.values()),
        "untouched": [title for key, title in before.items() if key not in classes],
        "is_recognized": is_recognized,  # as being about a class here, without the teacher's word
        "can_update": any(each.about for each in terms),
        "is_one_class": len(listed_classes) == 1,
        "sets_teams": any(each.sets_teams for each in lists),
        "takes_teams": any(each.takes_teams for each in terms),
        "keeps_missing": terms[-1].keeps_missing,
    }
