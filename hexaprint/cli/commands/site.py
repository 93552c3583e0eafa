"""`hexaprint site`"""

from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from hexaprint.base.files import write_keeping_others
from hexaprint.base.resources import ENGLISH
from hexaprint.cli import terminal
from hexaprint.cli.commands.build import warn_if_robot_cannot_win
from hexaprint.cli.settings import load_settings, warn_of_gaps_in_templates
from hexaprint.game.brain import printable_brain
from hexaprint.settings.printing import Printing, languages
from hexaprint.web.authorship import is_ours
from hexaprint.web.maker_page.pyodide import Pyodide, read_pyodide
from hexaprint.web.site import Site
from hexaprint.web.switches import BROWSER_CAN_TELL
from hexaprint.web.words import student_languages, words_file


def run(arguments: Namespace) -> int:
    settings = load_settings(arguments)
    warn_if_robot_cannot_win(printable_brain(settings.rules))
    pyodide = read_pyodide(arguments.pyodide) if arguments.pyodide else None
    follows_browser = _left_to_browser(arguments, settings.printing)
    site = Site(settings.rules, _in_a_site_language(settings.printing), pyodide, follows_browser)
    lines = []

    def files() -> Iterator[tuple[Path, bytes]]:
        for file in site.files(terminal.progress("documents")):
            path = arguments.output / file.path
            lines.append(terminal.file_line(path, file.pages) if file.pages else str(path))
            yield path, file.data

    for note in write_keeping_others(files(), is_ours):
        terminal.note(note)
    warn_of_gaps_in_templates(settings.printing, languages(settings.printing.templates), whole=True)
    _warn_of_gaps(site)
    _note_about_maker(pyodide)
    terminal.say("\n".join(lines))
    return 0


def _in_a_site_language(printing: Printing) -> Printing:
    if printing.language not in student_languages(printing.templates):
        return printing
    terminal.note(
        f"only the students' documents come in {printing.language!r}. The site opens in English."
    )
    return printing._replace(language=ENGLISH)


def _left_to_browser(arguments: Namespace, printing: Printing) -> list[str]:
    """A default in the settings file is no choice: `init` writes them all."""
    return [
        key
        for key in BROWSER_CAN_TELL
        if getattr(arguments, key) is None and getattr(printing, key) == getattr(Printing(), key)
    ]


def _warn_of_gaps(site: Site) -> None:
    for language in languages():
        if language not in (*site.languages, *site.student_languages):
            terminal.note(f"warning: left out {language!r}: there is no {words_file(language)}.")
    for reason, (first, *others) in site.downloads.refusals.items():
        more = f" and {terminal.counted(len(others), 'other')}" if others else ""
        terminal.note(f"warning: left out {first}{more}. {reason}")


def _note_about_maker(pyodide: Pyodide | None) -> None:
    if pyodide is None:
        terminal.note(
            "to add make.html, which makes class kits in the browser, run 'npm install' in a "
            "clone of hexaprint, and give --pyodide node_modules/pyodide."
        )
    elif not pyodide.harfbuzz:
        terminal.note(
            "warning: make.html lacks HarfBuzz, and so prints only Latin and Cyrillic letters. "
            f"For the others, run this and then site again: {pyodide.harfbuzz_command}"
        )
