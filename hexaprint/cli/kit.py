"""`hexaprint kit`"""

from argparse import Namespace
from collections.abc import Sequence

from hexaprint.cli import terminal
from hexaprint.cli.build import warn_if_robot_cannot_win
from hexaprint.cli.settings import load_settings
from hexaprint.design.edition import edition_for
from hexaprint.errors import HexaprintError
from hexaprint.files import write_files
from hexaprint.kit.collate import class_kit, name_teams
from hexaprint.kit.lettering import load_fallback
from hexaprint.pdf.writer import write_pdf
from hexaprint.roster.reader import read_roster
from hexaprint.roster.teams import Team, empty_teams, form_teams

_MOST_EMPTY_SEATS = 12


def run(arguments: Namespace) -> int:
    settings = load_settings(arguments)
    teams = _teams(arguments)
    edition = edition_for(settings.rules, settings.printing)
    fallback = load_fallback(arguments.fallback_font) if arguments.fallback_font else None
    seats = min(arguments.team_size, _MOST_EMPTY_SEATS)
    named, warnings = name_teams(edition, teams, fallback, seats)
    for warning in warnings:
        terminal.note(f"warning: {arguments.roster}, {warning}")
    warn_if_robot_cannot_win(edition.brain)
    if not arguments.dry_run:
        job = class_kit(edition, named, duplex=arguments.duplex)
        path = arguments.output / f"class-kit{settings.printing.suffix}.pdf"
        write_files([(path, write_pdf(job, terminal.progress("documents")))])
        tell = terminal.note if arguments.json else terminal.say  # JSON has stdout to itself
        tell(terminal.file_line(path, job.page_count))
    members = [[pupil.name for pupil in team.members] for team in teams]
    listing = list(zip((team.title for team in named), members, strict=True))
    if arguments.json:
        terminal.say_json({"teams": [{"name": name, "members": names} for name, names in listing]})
    elif arguments.dry_run:
        for name, names in listing:
            terminal.say("\n  ".join([name, *names]))
    return 0


def _teams(arguments: Namespace) -> Sequence[Team]:
    if arguments.roster is None:
        if arguments.name_column:
            raise HexaprintError("--name-column needs a --roster to look in.")
        return empty_teams(arguments.teams)
    roster = read_roster(arguments.roster, arguments.name_column)
    for line in roster.notes:
        terminal.note(line)
    teams = form_teams(roster.pupils, arguments.team_size)
    largest = max(teams, key=lambda team: len(team.members))
    if len(largest.members) > arguments.team_size:
        terminal.note(
            f"warning: {arguments.roster} sets the teams, and '{largest.label}' has "
            f"{len(largest.members)} pupils. For teams of {arguments.team_size}, remove its "
            "team column."
        )
    return teams
