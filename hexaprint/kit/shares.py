"""Who gets each document of a kit, and in which edition."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from hexaprint.base.grouping import chunks
from hexaprint.documents.lessons import REUSABLE_SET
from hexaprint.documents.registry import KIT_DOCUMENTS, Audience, DocumentKind, OwnCopies
from hexaprint.kit.naming import NamedClass, NamedTeam
from hexaprint.lettering import Name
from hexaprint.printout.manifest import KIT_EDITION, LARGE_EDITION, OwnEdition


class OwnReader(NamedTuple):
    """A student who has an edition other than the kit's."""

    team: NamedTeam
    seat: int

    @property
    def edition(self) -> OwnEdition:
        return self.team.editions[self.seat]

    @property
    def key(self) -> tuple[int, int]:
        """What tells the student from every other, even a namesake in a team of the same name."""
        return id(self.team), self.seat


class Share(NamedTuple):
    """One copy of a document: its edition, and for whose sake it is in that edition."""

    edition: OwnEdition
    readers: Sequence[OwnReader] = ()
    names: Sequence[Name] = ()  # of the students who each get a part of it


def readers_in(teams: Sequence[NamedTeam]) -> list[OwnReader]:
    return [
        OwnReader(team, seat)
        for team in teams
        for seat, edition in enumerate(team.editions)
        if edition != KIT_EDITION
    ]


def team_shares(
    documents: Sequence[DocumentKind], team: NamedTeam
) -> Iterator[tuple[DocumentKind, Share]]:
    """All that a team gets from a kit of these documents, in the order of its pages."""
    # A kit with names on its pages is played at once, perhaps beside a reusable set.
    is_played_now = any(kind.has_names for kind in documents)
    for kind in KIT_DOCUMENTS.values():
        if kind.audience is Audience.TEAM and kind in documents:
            yield from ((kind, share) for share in _copies(kind, team))
        elif is_played_now and kind in REUSABLE_SET and kind.own_copies is not OwnCopies.NOBODY:
            yield from ((kind, share) for share in _beyond_a_reusable_set(kind, team))


def _beyond_a_reusable_set(kind: DocumentKind, team: NamedTeam) -> list[Share]:
    """The copies that a reusable set lacks: students' own, and one that cites their large mat."""
    teammates_need_one = team.has_large_mat and KIT_EDITION in team.editions
    return [share for share in _copies(kind, team) if share.readers or teammates_need_one]


def _copies(kind: DocumentKind, team: NamedTeam) -> list[Share]:
    """A team's copies of a document. Whatever their own size, they are true of the team's mat."""
    readers = readers_in([team])
    shares = [_in_its_size(team) if kind.own_copies is OwnCopies.TEAMS else Share(KIT_EDITION)]
    if kind.has_translations:
        readers = [reader for reader in readers if reader.edition.language]
    if kind.has_translations or kind.own_copies is OwnCopies.STUDENTS:
        # Sorted, so that the pages' order does not tell whose each is.
        for own in sorted({reader.edition for reader in readers}):
            shares.append(Share(own, [reader for reader in readers if reader.edition == own]))
    return [
        share._replace(edition=share.edition._replace(large_mat=team.has_large_mat))
        for share in shares
    ]


def _in_its_size(team: NamedTeam) -> Share:
    readers = [reader for reader in readers_in([team]) if reader.edition.large_print]
    return Share(LARGE_EDITION if readers else KIT_EDITION, readers)


def class_shares(
    kind: DocumentKind, each: NamedClass, users_of_a_copy: Callable[[OwnEdition], int]
) -> list[Share]:
    """A class's copies of a document, in the order of the first student or team to use each."""
    users = _users(kind, each)
    places: dict[OwnEdition, list[int]] = {}
    for place, user in enumerate(users):
        places.setdefault(user.edition, []).append(place)
    copies = (copy for own, all_ in places.items() for copy in chunks(all_, users_of_a_copy(own)))
    return [
        Share(
            users[copy[0]].edition,
            [reader for place in copy for reader in users[place].readers],
            [name for place in copy for name in users[place].names],
        )
        for copy in sorted(map(list, copies))
    ]


def _users(kind: DocumentKind, each: NamedClass) -> list[Share]:
    """What each student, or each team, would get if nobody shared a copy."""
    if kind.own_copies is OwnCopies.TEAMS:
        return [_in_its_size(team) for team in each.teams]
    if kind.own_copies is OwnCopies.NOBODY:
        return [Share(KIT_EDITION)] * len(each.teams)
    users = []
    for team in each.teams:
        own = {reader.seat: reader for reader in readers_in([team])}
        for seat, name in enumerate(team.members):
            readers = [own[seat]] if seat in own else []
            users.append(Share(readers[0].edition if readers else KIT_EDITION, readers, [name]))
    return users


def own_languages(documents: Sequence[DocumentKind], classes: Sequence[NamedClass]) -> list[str]:
    """The codes of the languages, besides its own, in which a kit of these documents has pages."""
    for_classes = [kind for kind in documents if kind.audience is Audience.CLASS]
    shares: list[Share] = []
    for each in classes:
        shares += (share for team in each.teams for _, share in team_shares(documents, team))
        shares += (user for kind in for_classes for user in _users(kind, each))
    return sorted({share.edition.language for share in shares if share.edition.language})
