"""A kit as a teacher orders it, on the command line or in the maker."""

from collections.abc import Iterator, Sequence
from pathlib import PurePath

from hexaprint.base.errors import HexaprintError
from hexaprint.base.remark import Remark, remark
from hexaprint.design.edition import Edition
from hexaprint.documents.registry import DocumentKind
from hexaprint.kit.collate import KitJobs, class_kit
from hexaprint.kit.contents import Kit
from hexaprint.kit.naming import Namer
from hexaprint.kit.wishes import Offer
from hexaprint.lettering import Lettering
from hexaprint.roster.notes import every, quoted_whole
from hexaprint.roster.teams import ClassOfTeams, Team, team_key
from hexaprint.text.teacher_messages import in_words


class Order:
    """The teams of a kit and its notes. Its pages are laid out only when `jobs` asks for them."""

    def __init__(
        self,
        edition: Edition,
        classes: Sequence[ClassOfTeams],
        roster_notes: Sequence[str],
        team_size: int,
    ) -> None:
        lettering = edition.lettering or Lettering()
        self._edition = edition
        offer = Offer(edition.printing)
        namer = Namer(edition, lettering, offer, team_size)
        students = (student for each in classes for team in each.teams for student in team.members)
        self.classes = namer.named(classes)
        self.notes = [
            *roster_notes,
            *offer.notes(students),
            *map(_as_warning, _oversized_team(classes, team_size)),
            *_teams_of_one(classes, team_size),
            *lettering.notes(),
            *map(_as_warning, namer.warnings),
        ]

    def jobs(self, documents: Sequence[DocumentKind], file_name: str, *, duplex: bool) -> KitJobs:
        if not documents:
            raise HexaprintError(remark("documents.none", "A kit needs at least one document."))
        language = self._edition.in_teachers_language.text.language
        notes = [in_words(note, language) for note in self.notes]
        kit = Kit(self.classes, documents, duplex, file_name, notes)
        return class_kit(self._edition, kit)


def private_file_name(kit_file_name: str) -> str:
    return f"{PurePath(kit_file_name).stem}-private.pdf"


def _as_warning(warning: Remark) -> Remark:
    return warning.between("warning: ", "")


def _oversized_team(classes: Sequence[ClassOfTeams], team_size: int) -> Iterator[Remark]:
    # A teams file's sizes are the teacher's own, whatever --team-size says this time.
    listed = [each for each in classes if not each.is_from_teams_file]
    teams = [_as_listed(team) for each in listed for team in each.teams]
    largest = max(teams, key=lambda team: len(team.members), default=Team("", ()))
    if len(largest.members) > team_size:
        yield remark(
            "teams.oversized",
            "{file} sets the teams, and {team} has {pupils} students. "
            "For teams of {size}, give --team-column none.",
            file=largest.members[0].source,
            team=quoted_whole(largest.label),
            pupils=len(largest.members),
            size=team_size,
        )


def _teams_of_one(classes: Sequence[ClassOfTeams], team_size: int) -> Iterator[Remark]:
    """A note of the students whom a list leaves alone on a team."""
    teams = [team for each in classes for team in each.teams if len(team.members) == 1]
    alone = [quoted_whole(team.members[0].name) for team in teams if team.members[0].team]
    if alone and team_size > 1:
        sentence = "the list leaves these students alone on a team: {names}."
        yield _as_warning(remark("teams.alone", sentence, names=every(alone)))


def _as_listed(team: Team) -> Team:
    """A team without the students that were moved to it in the maker."""
    key = team_key(team.label)
    listed = (student for student in team.members if team_key(student.team or "") == key)
    return team._replace(members=tuple(listed))
