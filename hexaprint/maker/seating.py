"""The roster's classes and teams, with the changes that the teacher made on the screen."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from hexaprint.maker.form import Form, beside
from hexaprint.roster.reader import Pupil, ReadingOptions, Roster, SchoolClass, read_rosters
from hexaprint.roster.teams import ClassOfTeams, Team, empty_class, form_classes

# The teams of one class, in order: each has a "label", and the "places" of its members.
Arrangement = Sequence[Mapping[str, Any]]


class Seating(NamedTuple):
    classes: Sequence[ClassOfTeams]
    notes: Sequence[str]
    removed: Sequence[Pupil]


def place_of(pupil: Pupil) -> str:
    """It stays the same when a name's spelling is mended."""
    return f"{pupil.source}:{pupil.row}"


def roster_paths(form: Form) -> tuple[Path, ...]:
    return tuple(map(form.upload, form.values["rosters"]))


def seat(form: Form) -> Seating:
    values = form.values
    if not values["rosters"]:
        with beside("teams"):
            return Seating([empty_class(values["teams"])], [], [])
    with beside("roster"):
        roster = _read(roster_paths(form), ReadingOptions(**values["reading"]))
    unwanted = {(each["place"], each["name"]) for each in values["removed"]}
    removed = []
    kept: list[SchoolClass] = []
    for each in roster.classes:
        gone = {pupil for pupil in each.pupils if (place_of(pupil), pupil.name) in unwanted}
        removed += [pupil for pupil in each.pupils if pupil in gone]
        if pupils := tuple(pupil for pupil in each.pupils if pupil not in gone):
            kept.append(each._replace(pupils=pupils))
    if len(kept) == 1:  # as if the file had held no other
        kept = [SchoolClass(None, "", kept[0].pupils)]
    with beside("team_size"):
        formed = form_classes(kept, values["team_size"])
    arranged = [_arranged(each, values["arrangements"].get(each.title)) for each in formed]
    return Seating(arranged, roster.notes, removed)


@lru_cache(maxsize=2)
def _read(paths: tuple[Path, ...], options: ReadingOptions) -> Roster:
    """An upload never changes: each new one has a new path."""
    return read_rosters(paths, options)


def _arranged(formed: ClassOfTeams, arrangement: Arrangement | None) -> ClassOfTeams:
    """A pupil that the arrangement does not know joins its smallest team."""
    waiting = {place_of(pupil): pupil for team in formed.teams for pupil in team.members}
    teams = {
        team["label"]: [waiting.pop(place) for place in team["places"] if place in waiting]
        for team in arrangement or ()
    }
    teams = {label: members for label, members in teams.items() if members}
    if not teams:
        return formed
    for pupil in waiting.values():
        min(teams.values(), key=len).append(pupil)
    return formed._replace(teams=tuple(Team(label, tuple(each)) for label, each in teams.items()))
