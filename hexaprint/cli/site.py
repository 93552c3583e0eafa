"""`hexaprint site`"""

from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from hexaprint.cli import terminal
from hexaprint.cli.build import warn_if_robot_cannot_win
from hexaprint.cli.settings import load_settings
from hexaprint.files import write_files
from hexaprint.game.brain import printable_brain
from hexaprint.printing import languages
from hexaprint.web.site import Site
from hexaprint.web.words import words_file


def run(arguments: Namespace) -> int:
    settings = load_settings(arguments)
    warn_if_robot_cannot_win(printable_brain(settings.rules))
    site = Site(settings.rules, settings.printing)
    lines = []

    def files() -> Iterator[tuple[Path, bytes]]:
        for file in site.files(terminal.progress("PDFs")):
            path = arguments.output / file.path
            lines.append(terminal.file_line(path, file.pages) if file.pages else str(path))
            yield path, file.data

    write_files(files())
    _warn_of_gaps(site)
    terminal.say("\n".join(lines))
    return 0


def _warn_of_gaps(site: Site) -> None:
    for language in languages():
        if language not in site.languages:
            terminal.note(f"warning: left out {language!r}: there is no {words_file(language)}.")
    for reason, (first, *others) in site.downloads.refusals.items():
        more = f" and {terminal.counted(len(others), 'other')}" if others else ""
        terminal.note(f"warning: left out {first}{more}. {reason}")
