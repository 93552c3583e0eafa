"""A kit as a teacher orders it, on the command line or in the maker."""

from collections.abc import Iterator, Sequence

from hexaprint.design.edition import Edition
from hexaprint.documents.registry import DocumentKind
from hexaprint.job import Job
from hexaprint.kit.collate import Kit, class_kit
from hexaprint.kit.naming import Namer
from hexaprint.lettering import Lettering
from hexaprint.roster.teams import ClassOfTeams


class Order:
    """Its names are lettered at once, and its pages laid out only when asked for."""

    def __init__(
        self,
        edition: Edition,
        classes: Sequence[ClassOfTeams],
        roster_notes: Sequence[str],
        team_size: int,
    ) -> None:
        self._edition = edition
        self._lettering = edition.lettering or Lettering()
        namer = Namer(edition, self._lettering, team_size)
        self.classes = namer.named(classes)
        self.notes = [
            *roster_notes,
            *_oversized_team(classes, team_size),
            *self._lettering.notes(),
            *(f"warning: {warning}" for warning in namer.warnings),
        ]

    def job(self, documents: Sequence[DocumentKind], *, duplex: bool) -> Job:
        cover_notes = [self._lettering.sentence(note) for note in self.notes]
        return class_kit(self._edition, Kit(self.classes, documents, duplex, cover_notes))


def kit_file_name(edition: Edition) -> str:
    return f"class-kit{edition.printing.suffix}.pdf"


def _oversized_team(classes: Sequence[ClassOfTeams], team_size: int) -> Iterator[str]:
    teams = [team for each in classes for team in each.teams]
    largest = max(teams, key=lambda team: len(team.members))
    if len(largest.members) > team_size:
        yield (
            f"warning: {largest.members[0].source} sets the teams, and '{largest.label}' has "
            f"{len(largest.members)} pupils. For teams of {team_size}, remove its team column."
        )
