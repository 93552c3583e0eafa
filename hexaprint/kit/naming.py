"""Classes, teams and students with their names ready to print."""

from collections.abc import Sequence
from typing import NamedTuple

from hexaprint.base.remark import Remark, remark
from hexaprint.design.edition import Edition
from hexaprint.kit.wishes import Offer
from hexaprint.lettering import Lettering, Name
from hexaprint.printout.manifest import OwnEdition
from hexaprint.roster.notes import quoted_whole
from hexaprint.roster.school import Student
from hexaprint.roster.teams import ClassOfTeams, Team

_MOST_EMPTY_SEATS = 12
_BETWEEN_CLASS_AND_TEAM = " · "


class NamedTeam(NamedTuple):
    title: str
    full_title: str  # after its class's, if there are several
    name: Name
    name_in_header: Name  # with its class
    members: list[Name]
    editions: list[OwnEdition]  # of each member who is on a list
    braille_seats: Sequence[int] = ()  # for the private notes alone

    @property
    def has_large_mat(self) -> bool:
        """Whether its mat is enlarged for a member, in a kit that is not."""
        return any(edition.large_print for edition in self.editions)


class NamedClass(NamedTuple):
    title: str  # empty if it is the only one, unless a teams file names it
    name: Name
    teams: list[NamedTeam]
    students: int


class Namer:
    """The lettering of a kit's names, with a warning for each that must be written by hand."""

    def __init__(
        self, edition: Edition, lettering: Lettering, offer: Offer, team_size: int
    ) -> None:
        self._edition = edition
        self._lettering = lettering
        self._offer = offer
        self._empty_seats = min(team_size, _MOST_EMPTY_SEATS)
        self.warnings: list[Remark] = []

    def named(self, classes: Sequence[ClassOfTeams]) -> list[NamedClass]:
        return [self._class(each) for each in classes]

    def _class(self, each: ClassOfTeams) -> NamedClass:
        name: Name = ()
        if each.title:
            name = self._name(each.title, _place(each.teams[0]), bold=True)
        teams = [self._team(team, each.title, class_prints=bool(name)) for team in each.teams]
        students = sum(len(team.members) or self._empty_seats for team in each.teams)
        return NamedClass(each.title, name, teams, students)

    def _team(self, team: Team, class_title: str, *, class_prints: bool) -> NamedTeam:
        title = team.label
        if title.isdecimal():
            title = self._edition.text.say("cover.numbered_team", number=title)
        name = self._name(title, _place(team), bold=True)
        in_header = name
        if class_prints and name:
            parts = [class_title, title]
            in_header = self._lettering.joined(parts, _BETWEEN_CLASS_AND_TEAM, bold=True)
        members = [self._name(student.name, _place_of(student)) for student in team.members]
        empty_seats: list[Name] = [()] * self._empty_seats
        full_title = f"{class_title}, {title}" if class_title else title
        editions = [self._offer.own_edition(student.handouts) for student in team.members]
        braille = [seat for seat, student in enumerate(team.members) if student.handouts.braille]
        return NamedTeam(
            title, full_title, name, in_header, members or empty_seats, editions, braille
        )

    def _name(self, text: str, place: str, *, bold: bool = False) -> Name:
        name = self._lettering.name(text, bold=bold)
        if not name:
            sentence = (
                "no font here has all the characters of {name}, so the kit has a line "
                "to write it on. Give a --fallback-font that has them."
            )
            warning = remark("fonts.no_characters", sentence, "font", name=quoted_whole(text))
            self.warnings.append(warning.at(place))
        return name


def _place(team: Team) -> str:
    """Where the roster first gives a team's name, and its class's."""
    if not team.members:
        return remark("parts.teams", "--teams")
    return _place_of(team.members[0])


def _place_of(student: Student) -> Remark:
    return remark("parts.file_row", "{file}, row {row}", file=student.source, row=student.row)
