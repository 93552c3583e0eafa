"""Finds the pupils that the page speaks of, in a list that may have been edited since."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from hexaprint.roster.reader import Pupil


class Mention(NamedTuple):
    """A pupil as the page knows them."""

    place: str
    name: str


def mention_of(pupil: Pupil) -> Mention:
    return Mention(f"{pupil.source}:{pupil.row}", pupil.name)


_Likeness = Callable[[Mention], object]
BY_NAME: tuple[_Likeness, ...] = (lambda mention: mention, lambda mention: mention.name)
BY_NAME_OR_ROW = (*BY_NAME, lambda mention: mention.place)  # its spelling may have been mended


def matched(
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
