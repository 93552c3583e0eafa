"""`hexaprint braille`"""

from argparse import Namespace

from hexaprint.base.files import write_files
from hexaprint.base.resources import ENGLISH
from hexaprint.braille.files import braille_files
from hexaprint.cli import terminal
from hexaprint.cli.commands.build import warn_if_robot_cannot_win
from hexaprint.cli.settings import load_settings
from hexaprint.design.edition import edition_for


def run(arguments: Namespace) -> int:
    settings = load_settings(arguments)
    edition = edition_for(settings.rules, settings.printing)
    files = braille_files(edition, arguments.cells, arguments.lines)
    write_files((arguments.output / file.name, file.data) for file in files)
    warn_if_robot_cannot_win(edition.brain)
    if settings.printing.language != ENGLISH:
        terminal.note("the braille files and their transcript come only in English.")
    for file in files:
        terminal.say(terminal.file_line(arguments.output / file.name, file.pages))
    return 0
