"""`hexaprint build`"""

from argparse import Namespace

from hexaprint.cli import terminal
from hexaprint.cli.settings import load_settings
from hexaprint.files import write_files
from hexaprint.game.brain import Brain
from hexaprint.game.graph import Outcome
from hexaprint.layouts.catalog import job_for, lay_out
from hexaprint.layouts.edition import edition_for
from hexaprint.page.boxes import DoesNotFitError
from hexaprint.pdf.writer import write_pdf
from hexaprint.printing import (
    DOCUMENTS,
    LARGE_PRINT_DOCUMENTS,
    PUPIL_DOCUMENTS,
    checked_document,
    file_name,
)


def run(arguments: Namespace) -> int:
    asked = [checked_document(name) for name in arguments.documents]
    settings = load_settings(arguments)
    edition = edition_for(settings.rules, settings.printing)
    warn_if_robot_cannot_win(edition.brain)
    files, lines = [], []
    for name in dict.fromkeys(DOCUMENTS if arguments.all else asked or PUPIL_DOCUMENTS):
        try:
            job = job_for(edition, lay_out(name, edition))
        except DoesNotFitError as refusal:
            if name != "matchboxes" or name in asked:
                raise
            terminal.note(f"warning: {refusal}")
            continue
        if settings.printing.large_print and name not in LARGE_PRINT_DOCUMENTS:
            terminal.note(f"{name} is for the teacher, and keeps its regular type size.")
        path = arguments.output / file_name(name, settings.printing)
        files.append((path, write_pdf(job)))
        lines.append(terminal.file_line(path, job.page_count))
    write_files(files)
    terminal.say("\n".join(lines))
    return 0


def warn_if_robot_cannot_win(brain: Brain) -> None:
    if brain.start.value is not Outcome.ROBOT:
        draws = brain.start.value is Outcome.DRAW
        truth = (
            "best play is a draw" if draws else "the Trainer can, so it will never be unbeatable"
        )
        terminal.note(f"warning: under these rules the robot cannot force a win: {truth}.")
