"""Who gets each document of a kit, and in which edition."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hexaprint.documents.registry import KIT_DOCUMENTS, Audience, DocumentKind, OwnCopies
from hexaprint.kit.naming import NamedClass, NamedTeam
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
    """A document in one edition: how many use it, and for whose sake it is in that edition."""

    edition: OwnEdition
    users: int  # students or teams, whichever the document is counted by
    readers: Sequence[Sequence[OwnReader]] = ()  # of each user in turn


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
        elif is_played_now and kind.is_reusable and kind.own_copies is not OwnCopies.NOBODY:
            yield from ((kind, share) for share in _beyond_a_reusable_set(kind, team))


def _beyond_a_reusable_set(kind: DocumentKind, team: NamedTeam) -> list[Share]:
    """The copies that a reusable set lacks: students' own, and one that cites their large mat."""
    teammates_need_one = team.has_large_mat and KIT_EDITION in team.editions
    return [share for share in _copies(kind, team) if share.readers or teammates_need_one]


def _copies(kind: DocumentKind, team: NamedTeam) -> list[Share]:
    """A team's copies of a document. Whatever their own size, they are true of the team's mat."""
    if kind.own_copies is OwnCopies.TEAMS:
        return _by_size([team])
    shares = [Share(KIT_EDITION, 1)]
    if kind.own_copies is OwnCopies.STUDENTS:
        shares += _by_edition(readers_in([team]))
    return [
        share._replace(edition=share.edition._replace(large_mat=team.has_large_mat))
        for share in shares
    ]


def class_shares(kind: DocumentKind, each: NamedClass) -> list[Share]:
    if kind.own_copies is OwnCopies.TEAMS:
        return _by_size(each.teams)
    if kind.own_copies is OwnCopies.NOBODY:
        return [Share(KIT_EDITION, len(each.teams))]
    readers = readers_in(each.teams)
    others = each.students - len(readers)
    usual = [Share(KIT_EDITION, others)] if others else []
    return usual + _by_edition(readers)


def own_languages(documents: Sequence[DocumentKind], classes: Sequence[NamedClass]) -> list[str]:
    """The codes of the languages, besides its own, in which a kit of these documents has pages."""
    for_classes = [kind for kind in documents if kind.audience is Audience.CLASS]
    shares: list[Share] = []
    for each in classes:
        shares += (share for team in each.teams for _, share in team_shares(documents, team))
        shares += (share for kind in for_classes for share in class_shares(kind, each))
    return sorted({share.edition.language for share in shares if share.edition.language})


def _by_edition(readers: Sequence[OwnReader]) -> list[Share]:
    """A share for each edition, sorted so that the pages' order does not tell whose each is."""
    groups: dict[OwnEdition, list[OwnReader]] = {}
    for reader in sorted(readers, key=lambda reader: reader.edition):
        groups.setdefault(reader.edition, []).append(reader)
    return [
        Share(edition, len(group), [[each] for each in group]) for edition, group in groups.items()
    ]


def _by_size(teams: Sequence[NamedTeam]) -> list[Share]:
    large = [team for team in teams if team.has_large_mat]
    readers = [[each for each in readers_in([team]) if each.edition.large_print] for team in large]
    shares = [
        Share(KIT_EDITION, len(teams) - len(large)),
        Share(LARGE_EDITION, len(large), readers),
    ]
    return [share for share in shares if share.users]
