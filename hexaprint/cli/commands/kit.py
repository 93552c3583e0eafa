"""`hexaprint kit`"""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path

from hexaprint.base.errors import HexaprintError
from hexaprint.base.files import NewFile, write_files
from hexaprint.cli import terminal
from hexaprint.cli.commands.build import note_if_in_english, warn_if_robot_cannot_win
from hexaprint.cli.saved_teams import SavedTeams
from hexaprint.cli.settings import load_settings, warn_of_gaps_in_templates
from hexaprint.cli.stale_notes import without_stale_notes
from hexaprint.design.edition import Edition
from hexaprint.documents.lessons import LESSONS
from hexaprint.kit.collate import KitJobs
from hexaprint.kit.contents import chosen_documents
from hexaprint.kit.naming import NamedClass
from hexaprint.kit.order import Order, private_file_name
from hexaprint.kit.shares import own_languages
from hexaprint.kit.wishes import Offer
from hexaprint.lettering import Lettering
from hexaprint.pdf.writer import write_pdf
from hexaprint.printout.manifest import OwnEdition
from hexaprint.roster.layout import Choices
from hexaprint.roster.reader import read_rosters
from hexaprint.roster.school import Handouts
from hexaprint.roster.teams import ClassOfTeams, empty_class, form_classes, present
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
    lesson = LESSONS[arguments.lesson]
    documents = chosen_documents(lesson, arguments.only, arguments.add)
    settings = load_settings(arguments)
    everyone, roster_notes = _classes(arguments, settings.printing)
    classes = present(everyone)
    saved = SavedTeams(arguments.save_teams, everyone) if arguments.save_teams else None
    lettering = Lettering(arguments.fallback_font)
    edition = Edition(settings.rules, settings.printing, lettering=lettering)
    order = Order(edition, classes, roster_notes, arguments.team_size)
    for note in order.notes:
        terminal.note(note)
    warn_if_robot_cannot_win(edition.brain)
    note_if_in_english(edition, documents, "the cover")
    path = arguments.output
    if path.suffix.lower() != ".pdf" or path.is_dir():
        path /= lesson.kit_file_name(settings.printing)
    jobs = order.jobs(documents, path.name, duplex=arguments.duplex)
    sheets = jobs.kit.sheet_count
    _write(arguments, path, None if arguments.dry_run else jobs, saved)
    warn_of_gaps_in_templates(settings.printing, own_languages(documents, order.classes))
    if arguments.json:
        teams = list(_as_json(classes, order.classes, settings.printing))
        terminal.say_json({"sheets": sheets, "teams": teams, "notes": order.notes})
    elif arguments.dry_run:
        count = f"{terminal.counted(sheets, 'sheet')} for {path}"
        terminal.say("\n".join([count, *_as_lines(classes, order.classes)]))
    return 0


def _write(
    arguments: Namespace, path: Path, jobs: KitJobs | None, saved: SavedTeams | None
) -> None:
    """Writes the kit, its private notes and the teams file, all together or not at all."""
    files: list[NewFile] = []
    lines = []
    notes: list[str] = []
    if jobs:
        files.append(NewFile(path, write_pdf(jobs.kit, terminal.progress("documents"))))
        lines.append(terminal.file_line(path, jobs.kit.page_count))
        path = path.with_name(private_file_name(path.name))
        if jobs.private:
            files.append(NewFile(path, write_pdf(jobs.private), is_private=True))
            lines.append(terminal.file_line(path, jobs.private.page_count))
        else:
            removal, notes = without_stale_notes(path)
            files += removal
    if saved:
        write_files([*files, *saved.files], saved.keep_earlier)
        notes += saved.notes()
    else:
        write_files(files)
    tell = terminal.note if arguments.json else terminal.say  # JSON has stdout to itself
    for line in lines:
        tell(line)
    for note in notes:
        terminal.note(note)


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
                    **({"braille": True} if student.handouts.braille else {}),
                }
                for student, own in zip(team.members, named_team.editions, strict=True)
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
                yield f"  {student.name}{_aside(own, student.handouts)}"


def _aside(own: OwnEdition, asked: Handouts) -> str:
    differences = [own.language, "large print" * own.large_print, "braille" * asked.braille]
    return f"  ({', '.join(filter(None, differences))})" if any(differences) else ""
