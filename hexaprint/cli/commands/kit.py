"""`hexaprint kit`"""

from argparse import Namespace
from collections.abc import Iterator, Sequence

from hexaprint.base.errors import HexaprintError
from hexaprint.base.files import write_files
from hexaprint.cli import terminal
from hexaprint.cli.commands.build import note_if_in_english, warn_if_robot_cannot_win
from hexaprint.cli.settings import load_settings
from hexaprint.design.edition import Edition
from hexaprint.kit.contents import chosen_documents
from hexaprint.kit.naming import NamedClass
from hexaprint.kit.order import Order, kit_file_name, private_file_name
from hexaprint.kit.wishes import Offer
from hexaprint.lettering import Lettering
from hexaprint.pdf.writer import write_pdf
from hexaprint.printout.manifest import OwnEdition
from hexaprint.roster.layout import Choices
from hexaprint.roster.reader import read_rosters
from hexaprint.roster.teams import ClassOfTeams, empty_class, form_classes, present
from hexaprint.roster.teams_file import is_teams_file, teams_workbook
from hexaprint.settings.printing import Printing

_ROSTER_OPTIONS = (
    "name_column",
    "class_column",
    "team_column",
    "language_column",
    "heading_row",
    "last_row",
    "unclear_wishes",
    "sheet",
    "encoding",
    "shuffle",
    "save_teams",
)


def run(arguments: Namespace) -> int:
    documents = chosen_documents(arguments.only, arguments.add)
    settings = load_settings(arguments)
    everyone, roster_notes = _classes(arguments, settings.printing)
    classes = present(everyone)
    if path := arguments.save_teams:
        if path.suffix.lower() != ".xlsx":
            raise HexaprintError(
                f"--save-teams writes a workbook: end its name with .xlsx, not {path}."
            )
        if path.exists() and not is_teams_file(path):
            raise HexaprintError(f"{path} is no teams file, so it was not replaced.")
    lettering = Lettering(arguments.fallback_font)
    edition = Edition(settings.rules, settings.printing, lettering=lettering)
    order = Order(edition, classes, roster_notes, arguments.team_size)
    for note in order.notes:
        terminal.note(note)
    warn_if_robot_cannot_win(edition.brain)
    for_teacher = [kind.name for kind in documents if not kind.is_for_students]
    note_if_in_english(edition, ["the cover", *for_teacher])
    if not arguments.dry_run:
        kit, private = order.jobs(documents, duplex=arguments.duplex)
        jobs = {arguments.output / kit_file_name(edition): kit}
        if private:
            jobs[arguments.output / private_file_name(edition)] = private
        watch = terminal.progress("documents")
        write_files([(path, write_pdf(job, watch)) for path, job in jobs.items()])
        tell = terminal.note if arguments.json else terminal.say  # JSON has stdout to itself
        for path, job in jobs.items():
            tell(terminal.file_line(path, job.page_count))
    if arguments.save_teams:
        write_files([(arguments.save_teams, teams_workbook(everyone))], flag="--save-teams")
        terminal.note(f"saved the teams in {arguments.save_teams}")
    if arguments.json:
        teams = list(_as_json(classes, order.classes, settings.printing))
        terminal.say_json({"teams": teams, "notes": order.notes})
    elif arguments.dry_run:
        terminal.say("\n".join(_as_lines(classes, order.classes)))
    return 0


def _classes(arguments: Namespace, printing: Printing) -> tuple[Sequence[ClassOfTeams], list[str]]:
    if not arguments.roster:
        for option in _ROSTER_OPTIONS:
            if getattr(arguments, option) not in (None, ""):
                raise HexaprintError(f"--{option.replace('_', '-')} needs a --roster to read.")
        return [empty_class(arguments.teams)], []
    choices = Choices(
        name_column=arguments.name_column,
        class_column=arguments.class_column,
        team_column=arguments.team_column,
        language_column=arguments.language_column,
        heading_row=arguments.heading_row,
        sheets=tuple(arguments.sheet or ()),
        encoding=arguments.encoding,
        last_row=arguments.last_row,
        unclear_wishes=arguments.unclear_wishes,
        own_languages=Offer(printing).own_names,
    )
    roster = read_rosters(arguments.roster, choices)
    return form_classes(roster.classes, arguments.team_size, arguments.shuffle), list(roster.notes)


def _as_json(
    classes: Sequence[ClassOfTeams], named: Sequence[NamedClass], printing: Printing
) -> Iterator[dict[str, object]]:
    for each, named_class in zip(classes, named, strict=True):
        for team, named_team in zip(each.teams, named_class.teams, strict=True):
            members = [student.name for student in team.members]
            editions = [
                {
                    "language": own.language or printing.language,
                    "large_print": own.large_print or printing.large_print,
                }
                for own in named_team.editions
            ]
            yield {
                "name": named_team.title,
                "members": members,
                "editions": editions,
                "class": each.name,
            }


def _as_lines(classes: Sequence[ClassOfTeams], named: Sequence[NamedClass]) -> Iterator[str]:
    for each, named_class in zip(classes, named, strict=True):
        for team, named_team in zip(each.teams, named_class.teams, strict=True):
            yield named_team.full_title
            for student, own in zip(team.members, named_team.editions, strict=True):
                yield f"  {student.name}{_aside(own)}"


def _aside(own: OwnEdition) -> str:
    differences = [own.language, "large print" if own.large_print else ""]
    return f"  ({', '.join(filter(None, differences))})" if any(differences) else ""
