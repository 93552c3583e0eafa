"""Follows each student, and each class, from one reading of the lists to the next."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby
from typing import NamedTuple, TypeVar

from hexaprint.maker.form import ListFile
from hexaprint.maker.memory import Memory, Record
from hexaprint.roster.school import Handouts, Roster, SchoolClass, Student

_SAME_NAME_RESPELLED = 0.75  # difflib's ratio


class Known(NamedTuple):
    student: Student
    record: Record

    @property
    def handouts(self) -> Handouts:
        """What the list asks for the student, unless she has chosen otherwise."""
        return self.student.handouts._replace(**self.record.handouts)  # type: ignore[arg-type]


class KnownClass(NamedTuple):
    id: str
    listed: SchoolClass
    students: list[Known]


class _Sighting(NamedTuple):
    """A student in this reading. Its fields match those of a `Record`."""

    name: str
    sheet: str
    row: int
    before: str
    after: str
    place: tuple[int, int]  # the indexes of the class, and of the student in it


_Item = TypeVar("_Item", Record, _Sighting)
_Key = Callable[[Record | _Sighting], Hashable]
_BY_NAME: tuple[_Key, ...] = (
    lambda each: (each.name, each.before, each.after),
    lambda each: (each.name, each.before),
    lambda each: (each.name, each.after),
    lambda each: each.name,
)
_BY_ROW: tuple[_Key, ...] = (
    lambda each: (each.sheet, each.row, each.name),
    lambda each: (each.sheet, each.row),
)
_BY_PLACE: tuple[_Key, ...] = (_BY_ROW[-1], lambda each: (each.before, each.after))


def recognize(roster: Roster, files: Sequence[ListFile], memory: Memory) -> list[KnownClass]:
    """Gives every student a record, an old one if they were there before, and updates `memory`."""
    found: dict[_Sighting, Record] = {}
    for index, file in enumerate(files):
        sightings = list(_sightings(roster, index))
        records = [record for record in memory.records if record.list_id == file.id]
        is_same_file = memory.uploads.get(file.id) == str(file.path)
        matched = _match(sightings, records, is_same_file=is_same_file)
        found |= {each: matched.get(each) or memory.new_record(file.id) for each in sightings}
        memory.uploads[file.id] = str(file.path)
    by_place = {sighting.place: record for sighting, record in found.items()}
    members = [
        [Known(student, by_place[index, at]) for at, student in enumerate(each.students)]
        for index, each in enumerate(roster.classes)
    ]
    origins = [f"{files[each.origin.file].id}/{each.origin.name}" for each in roster.classes]
    ids = _class_ids(origins, members, memory)
    _remember(found, ids, memory)
    return list(map(KnownClass, ids, roster.classes, members))


def _sightings(roster: Roster, file: int) -> Iterator[_Sighting]:
    """One file's students in the order of its rows, which no choice of classes changes."""
    students = [
        (student, (index, at))
        for index, each in enumerate(roster.classes)
        if each.origin.file == file
        for at, student in enumerate(each.students)
    ]
    students.sort(key=lambda pair: (pair[0].sheet, pair[0].row))
    runs = [(name, list(run)) for name, run in groupby(students, key=lambda pair: pair[0].name)]
    names = ["", *(name for name, _ in runs), ""]
    for (name, run), before, after in zip(runs, names, names[2:], strict=False):
        for student, place in run:
            yield _Sighting(name, student.sheet, student.row, before, after, place)


def _match(
    sightings: Sequence[_Sighting], records: Sequence[Record], *, is_same_file: bool
) -> dict[_Sighting, Record]:
    matched: dict[_Sighting, Record] = {}
    present = [record for record in records if record.is_present]
    if is_same_file:  # only the way to read it has changed, so its rows tell who is who
        _pair_up(sightings, present, _BY_ROW, matched)
    gone = [record for record in records if not record.is_present]
    _pair_up(sightings, present, _BY_NAME, matched)
    _pair_up(sightings, gone, _BY_NAME, matched)
    _pair_respelled(sightings, present, matched)
    return matched


def _pair_up(
    sightings: Sequence[_Sighting],
    records: Sequence[Record],
    keys: Sequence[_Key],
    matched: dict[_Sighting, Record],
) -> None:
    """Pairs those that are not matched yet, by each key in turn."""
    for key in keys:
        taken = set(matched.values())
        waiting = _grouped([each for each in records if each not in taken], key)
        for value, group in _grouped(
            [each for each in sightings if each not in matched], key
        ).items():
            matched.update(zip(group, _staying(waiting[value], len(group)), strict=False))


def _staying(alike: list[Record], count: int) -> list[Record]:
    """Which of some students that nothing tells apart are still there, in the order of their rows.

    Those that she removed are the first to go, so that a removal never passes to a namesake.
    """
    staying = sorted(alike, key=lambda record: (record.is_removed, record.row))[:count]
    return sorted(staying, key=lambda record: (record.sheet, record.row))


def _grouped(items: Sequence[_Item], key: _Key) -> defaultdict[Hashable, list[_Item]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return groups


def _pair_respelled(
    sightings: Sequence[_Sighting], records: Sequence[Record], matched: dict[_Sighting, Record]
) -> None:
    """Pairs a new name with a similar one that has gone from the same row or the same neighbors."""
    for key in _BY_PLACE:
        taken = set(matched.values())
        gone = {key(record): record for record in records if record not in taken}
        for each in sightings:
            record = gone.get(key(each))
            if each not in matched and record and _are_similar(each.name, record.name):
                matched[each] = gone.pop(key(each))


def _are_similar(one: str, other: str) -> bool:
    return SequenceMatcher(None, one, other).ratio() >= _SAME_NAME_RESPELLED


def _class_ids(origins: Sequence[str], members: Sequence[list[Known]], memory: Memory) -> list[str]:
    """A class keeps its id by its name or, if only that has changed, by its students."""
    homes = [{each.record.home for each in known if each.record.home} for known in members]
    claims = Counter(home for each in homes for home in each)
    in_use = {memory.class_ids.get(origin) for origin in origins}
    for origin, own_homes in zip(origins, homes, strict=True):
        if origin not in memory.class_ids:
            inherited = [home for home in own_homes if claims[home] == 1 and home not in in_use]
            is_renamed = len(own_homes) == len(inherited) == 1
            memory.class_ids[origin] = inherited[0] if is_renamed else origin
    ids = [memory.class_ids[origin] for origin in origins]
    # A class's old name and its new one may now both be in the list.
    return [each if ids.index(each) == at else f"{origins[at]}+" for at, each in enumerate(ids)]


def _remember(found: dict[_Sighting, Record], class_ids: Sequence[str], memory: Memory) -> None:
    for record in memory.records:
        record.is_present = False
    for sighting, record in found.items():
        record.name, record.sheet, record.row, record.before, record.after, place = sighting
        record.home = class_ids[place[0]]
        record.is_present = True
    memory.records = [each for each in memory.records if each.is_present or each.has_changes]
