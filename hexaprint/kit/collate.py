"""A whole class as one collated print job."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from hexaprint.design import icons
from hexaprint.design.edition import Edition
from hexaprint.design.footer import TEAM_SLOT, team_slot_width
from hexaprint.design.names import Name, lines_needed, set_name
from hexaprint.documents.catalog import lay_out, lay_out_for_team
from hexaprint.documents.registry import Audience, DocumentKind, documents_for
from hexaprint.figures.mat.plan import plan_mat
from hexaprint.job import Copy, Document, Job
from hexaprint.kit import cover
from hexaprint.kit.lettering import can_be_laid_out, lettered
from hexaprint.page.boxes import END, within
from hexaprint.page.fonts import Font
from hexaprint.page.shapes import Box
from hexaprint.pdf.writer import check_page_limit
from hexaprint.roster.teams import Team

_FONT_ADVICE = " A --fallback-font with its characters would print it."
_NAME_LINE_SHARE = 0.9  # of the footer's room for a team's name


class NamedTeam(NamedTuple):
    title: str
    name: Name
    members: list[Name]


def name_teams(
    edition: Edition, teams: Sequence[Team], fallback: Font | None, empty_seats: int
) -> tuple[list[NamedTeam], list[str]]:
    """The teams ready to print, and a warning for each name that must be written by hand."""
    named = []
    warnings = []

    def letter(text: str, row: int, *, bold: bool = False) -> Name:
        name = lettered(text, fallback, bold=bold)
        if not name:
            advice = _FONT_ADVICE if can_be_laid_out(text) else ""
            warnings.append(
                f"row {row}: '{text}' cannot be printed properly, so the kit has a line to "
                f"write it on.{advice}"
            )
        return name

    for label, pupils in teams:
        title = (
            edition.text.say("cover.numbered_team", number=label) if label.isdecimal() else label
        )
        name = letter(title, pupils[0].row if pupils else 0, bold=True)
        members = [letter(pupil.name, pupil.row) for pupil in pupils]
        named.append(NamedTeam(title, name, members or [()] * empty_seats))
    return named, warnings


def class_kit(plain: Edition, teams: Sequence[NamedTeam], *, duplex: bool) -> Job:
    edition = _with_room_for_names(plain, teams)
    # The mat is most of a big kit, so this refuses one before anything is drawn.
    check_page_limit(len(teams) * len(plan_mat(edition).sheets) * _sides_a_sheet(duplex))
    kinds = _in_kit(Audience.TEAM)
    shared = {kind: lay_out(kind, edition) for kind in kinds if not kind.has_names}
    bundles = []
    for team in teams:
        stamp = {TEAM_SLOT: _stamp(edition, team.name)}
        bundle = []
        for kind in kinds:
            if kind.has_names:
                document, names = lay_out_for_team(kind, edition, team.members)
            else:
                document, names = shared[kind], {}
            bundle.append(Copy(document, list(_sides(document, duplex)), stamp | names, team.title))
        bundle[0] = bundle[0]._replace(bookmark=team.title)
        bundles.append(bundle)
    teacher = [
        _teacher_copy(edition, lay_out(kind, edition), duplex) for kind in _in_kit(Audience.TEACHER)
    ]
    front = _cover(edition, teams, teacher, bundles, duplex)
    copies = [front, *teacher, *(copy for bundle in bundles for copy in bundle)]
    language = edition.printing.language
    return Job(front.document.title, language, edition.size, edition.rules, copies, duplex)


def _in_kit(audience: Audience) -> list[DocumentKind]:
    return [kind for kind in documents_for(audience) if kind.in_kit]


def _with_room_for_names(edition: Edition, teams: Sequence[NamedTeam]) -> Edition:
    def most_lines(width: float) -> int:
        return max(lines_needed(team.name, edition.team_style, width) for team in teams)

    if most_lines(team_slot_width(edition)) == 1:
        return edition
    return Edition(edition.rules, edition.printing, most_lines(edition.width), edition.palette)


def _stamp(edition: Edition, name: Name) -> Box:
    width = team_slot_width(edition)
    style = edition.team_style
    if name:
        return set_name(name, style, width)
    return within(icons.writing_line(width * _NAME_LINE_SHARE), width, style.leading, y=END)


def _sides_a_sheet(duplex: bool) -> int:
    return 2 if duplex else 1


def _sides(document: Document, duplex: bool) -> Iterator[int | None]:
    """Double-sided, only the rules share a sheet, and every document starts on a front."""
    for number in range(1, len(document.pages) + 1):
        yield number
        if duplex and (not document.duplex or (number == len(document.pages) and number % 2)):
            yield None


def _teacher_copy(edition: Edition, document: Document, duplex: bool) -> Copy:
    title = edition.text.say(f"{document.name}.title")
    return Copy(document, list(_sides(document, duplex)), bookmark=title)


def _side_count(copies: Sequence[Copy]) -> int:
    return sum(len(copy.numbers) for copy in copies)


def _cover(
    edition: Edition,
    teams: Sequence[NamedTeam],
    teacher: list[Copy],
    bundles: list[list[Copy]],
    duplex: bool,
) -> Copy:
    regular = edition.for_teacher
    per_sheet = _sides_a_sheet(duplex)
    rows = cover.team_rows(regular, [cover.Listing(team.name, team.members) for team in teams])
    sides = [_side_count(bundle) for bundle in bundles]
    pages = 1
    while True:  # the cover counts its own sheets
        lead = pages * per_sheet + _side_count(teacher)
        document = cover.cover(
            regular,
            rows,
            teams=len(teams),
            duplex=duplex,
            paper_name=edition.text.say(f"paper.{edition.printing.paper}"),
            teacher_sheets=lead // per_sheet,
            sheets=(lead + sum(sides)) // per_sheet,
        )
        if len(document.pages) <= pages:
            break
        pages = len(document.pages)
    slots = cover.page_number_slots(regular, list(accumulate(sides[:-1], initial=lead + 1)))
    return _teacher_copy(regular, document, duplex)._replace(slots=slots)
