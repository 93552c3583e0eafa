"""Works out which of a list's students and classes are already in the table."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from difflib import get_close_matches
from itertools import product

from hexaprint.maker.table import StudentRow, TeamTable
from hexaprint.roster.words.vocabulary import words_of

_RESPELLED = 0.8  # difflib's ratio, from which two spellings are one name
_MOST_RESPELLED = 10  # if more names have gone at once, it is another list

_Key = Callable[[StudentRow], Hashable]  # what two rows must share. A false value matches nothing.


def _spelling(row: StudentRow) -> Hashable:
    """A name without case, accents or order, so that "QUILL, Zoe" is "Zoë Quill"."""
    return tuple(sorted(words_of(row.name))) or row.name


def same_students(
    new: Sequence[StudentRow], old: Mapping[StudentRow, str]
) -> dict[StudentRow, StudentRow]:
    """The old row for each new one that has one. `old` gives their classes' titles in the list."""

    def in_class(key: _Key) -> _Key:
        return lambda row: (value := key(row)) and (old.get(row, row.said["title"]), value)

    def with_wishes(row: StudentRow) -> Hashable:
        return any(wishes := row.student.handouts) and (row.name, wishes)

    exact: list[_Key] = [
        with_wishes,
        lambda row: (row.name, row.said["after"]),
        lambda row: row.name,
    ]
    return _paired(new, list(old), [*map(in_class, [*exact, _spelling]), *exact, _spelling])


def follow_new_names(
    new: Sequence[StudentRow], old: Sequence[StudentRow], *, is_same_text: bool
) -> None:
    """Renames the rows of a list that is now read by other marks, or whose spelling is mended."""
    keys: list[_Key] = [lambda row: (row.name, row.said["after"]), lambda row: row.name]
    if is_same_text:
        keys = [
            lambda row: (row.said["source"], row.said["row"], row.name),
            lambda row: (row.said["source"], row.said["row"]),
        ]
    pairs = _paired(new, old, keys)
    kept = set(pairs.values())
    gone = [row for row in old if row not in kept]
    come = {row.name: row for row in new if row not in pairs}
    for row in gone if len(gone) <= _MOST_RESPELLED else ():
        pairs |= {come.pop(name): row for name in get_close_matches(row.name, come, 1, _RESPELLED)}
    for line, row in pairs.items():
        row.name, row.said["after"] = line.name, line.said["after"]


def _paired(
    new: Sequence[StudentRow], old: Sequence[StudentRow], keys: Sequence[_Key]
) -> dict[StudentRow, StudentRow]:
    """Pairs rows one to one, by each key in turn. Of too many namesakes, the absent go without."""
    pairs: dict[StudentRow, StudentRow] = {}
    for key in keys:
        done = {*pairs, *pairs.values()}
        alike: dict[Hashable, tuple[list[StudentRow], list[StudentRow]]] = defaultdict(
            lambda: ([], [])
        )
        for side, rows in enumerate([new, sorted(old, key=lambda row: row.said["row"])]):
            for row in rows:
                if row not in done and (value := key(row)):
                    alike[value][side].append(row)
        for lines, rows in alike.values():
            staying = set(sorted(rows, key=lambda row: row.is_absent)[: len(lines)])
            pairs.update(zip(lines, (row for row in rows if row in staying), strict=False))
    return pairs


def classes_about(new: Sequence[StudentRow], table: TeamTable) -> dict[str, str]:
    """The ids of the classes that a list is about, the most alike first, and their titles in it.

    Two classes are one if they share most of the smaller one's names, or else a title. A name
    counts once, so a period's list is not also about a club that draws on that period.
    """
    listed: dict[str, Counter[Hashable]] = defaultdict(Counter)
    for row in new:
        listed[row.said["title"]][_spelling(row)] += 1
    sizes = {title: names.total() for title, names in listed.items()}
    # A list that the table has already is first of all about the classes of its own students.
    own = {(row.home, row.said["title"]) for row in table.rows if row.list_id == new[0].list_id}
    homes = {class_id for class_id, _ in own}
    held: dict[str, Counter[Hashable]] = defaultdict(Counter)
    for row in table.rows:
        if row.list_id == new[0].list_id or row.home not in homes:
            held[row.home][_spelling(row)] += 1
    titled = own | {(key, text) for key in held for text in table.classes[key].values() if text}

    def likeness(pair: tuple[str, str]) -> tuple[bool, float, bool]:
        key, title = pair
        share = (held[key] & listed[title]).total() / (held[key].total() + sizes[title])
        return key in homes, share, pair in titled

    about: dict[str, str] = {}
    for key, title in sorted(product(held, listed), key=likeness, reverse=True):
        shared = held[key] & listed[title]
        has_most = 2 * shared.total() > min(held[key].total(), sizes[title])
        if title in about.values():  # only a list of several classes in one is about them all
            is_same = has_most and (key in homes or not homes)
        else:
            is_same = has_most or (key, title) in titled
        if is_same and key not in about:
            about[key] = title
            listed[title] -= shared
    return about
