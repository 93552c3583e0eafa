"""The roster's classes and teams, with the changes that the teacher made on the screen.

She may edit the list after changing its teams, so a pupil is looked for by name as well as by row.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from hexaprint.maker.form import Form, beside
from hexaprint.roster.reader import Pupil, ReadingOptions, Roster, SchoolClass, read_rosters
from hexaprint.roster.teams import ClassOfTeams, Team, empty_class, form_classes

# The teams of one class as the page last showed them: each has a "label" and "members".
Arrangement = Sequence[Mapping[str, Any]]


class Mention(NamedTuple):
    """A pupil as the page knows them."""

    place: str
    name: str


class Seating(NamedTuple):
    classes: Sequence[ClassOfTeams]
    notes: Sequence[str] = ()
    removed: Sequence[Pupil] = ()
    arranged: Sequence[str] = ()  # the titles of the classes whose teams she has changed


def mention_of(pupil: Pupil) -> Mention:
    return Mention(f"{pupil.source}:{pupil.row}", pupil.name)


def roster_paths(form: Form) -> tuple[Path, ...]:
    return tuple(map(form.upload, form.values["rosters"]))


def seat(form: Form) -> Seating:
    values = form.values
    if not values["rosters"]:
        with beside("teams"):
            return Seating([empty_class(values["teams"])])
    options = ReadingOptions(**values["reading"])
    with beside("roster"):
        roster = _read(roster_paths(form), options)
    everyone = [pupil for each in roster.classes for pupil in each.pupils]
    unwanted = [Mention(**each) for each in values["removed"]]
    removed = tuple(_matched(unwanted, everyone, _BY_NAME).values())
    notes = _read(roster_paths(form), options._replace(settled=removed)).notes
    with beside("team_size"):
        formed = form_classes(_without(set(removed), roster.classes), values["team_size"])
    classes = []
    arranged = []
    for each in formed:
        if arrangement := _arrangement_of(each, values["arrangements"]):
            each = _arranged(each, arrangement)
            arranged.append(each.title)
        classes.append(each)
    return Seating(classes, notes, removed, arranged)


@lru_cache(maxsize=2)
def _read(paths: tuple[Path, ...], options: ReadingOptions) -> Roster:
    """An upload never changes: each new one has a new path."""
    return read_rosters(paths, options)


def _without(removed: set[Pupil], classes: Iterable[SchoolClass]) -> list[SchoolClass]:
    kept = []
    for each in classes:
        if pupils := tuple(pupil for pupil in each.pupils if pupil not in removed):
            kept.append(each._replace(pupils=pupils))
    if len(kept) == 1:  # as if the file had held no other
        return [SchoolClass(None, "", kept[0].pupils)]
    return kept


_Likeness = Callable[[Mention], object]
_BY_NAME: tuple[_Likeness, ...] = (lambda mention: mention, lambda mention: mention.name)
_BY_NAME_OR_ROW = (*_BY_NAME, lambda mention: mention.place)  # its spelling may have been mended


def _matched(
    mentions: Sequence[Mention], pupils: Sequence[Pupil], likenesses: Iterable[_Likeness]
) -> dict[Mention, Pupil]:
    """One to one, by the surest likeness first."""
    found: dict[Mention, Pupil] = {}
    for likeness in likenesses:
        taken = set(found.values())
        free = defaultdict(list)
        for pupil in pupils:
            if pupil not in taken:
                free[likeness(mention_of(pupil))].append(pupil)
        for mention in mentions:
            if mention not in found and (alike := free[likeness(mention)]):
                found[mention] = alike.pop(0)
    return found


def _pupils_of(formed: ClassOfTeams) -> list[Pupil]:
    return [pupil for team in formed.teams for pupil in team.members]


def _mentions_in(teams: Arrangement) -> list[Mention]:
    return [Mention(**member) for team in teams for member in team["members"]]


def _arrangement_of(formed: ClassOfTeams, arrangements: Iterable[Arrangement]) -> Arrangement:
    """The one that is mostly of its pupils. A class's title changes when a file is added."""
    names = {pupil.name for pupil in _pupils_of(formed)}
    for arrangement in arrangements:
        mentions = _mentions_in(arrangement)
        if 2 * sum(mention.name in names for mention in mentions) > len(mentions):
            return arrangement
    return ()


def _arranged(formed: ClassOfTeams, arrangement: Arrangement) -> ClassOfTeams:
    """A pupil that the arrangement does not know joins its smallest team."""
    pupils = _pupils_of(formed)
    found = _matched(_mentions_in(arrangement), pupils, _BY_NAME_OR_ROW)
    teams = {}
    for team in arrangement:
        if members := [found[each] for each in _mentions_in([team]) if each in found]:
            teams[team["label"]] = members
    seated = set(found.values())
    for pupil in pupils:
        if pupil not in seated:
            min(teams.values(), key=len).append(pupil)
    return formed._replace(teams=tuple(Team(label, tuple(each)) for label, each in teams.items()))
