"""`hexaprint build`"""

from argparse import Namespace
from collections.abc import Iterable

from hexaprint.base.files import write_files
from hexaprint.cli import terminal
from hexaprint.cli.settings import load_settings, warn_of_gaps_in_templates
from hexaprint.design.edition import Edition, edition_for
from hexaprint.documents.layout import in_language_of, job_for, lay_out
from hexaprint.documents.lessons import TEAM_SET
from hexaprint.documents.registry import DOCUMENTS, DocumentKind, document_named
from hexaprint.game.brain import Brain
from hexaprint.game.graph import Outcome
from hexaprint.page.fit import DoesNotFitError
from hexaprint.pdf.writer import write_pdf


def run(arguments: Namespace) -> int:
    asked = [document_named(name) for name in arguments.documents]
    settings = load_settings(arguments)
    edition = edition_for(settings.rules, settings.printing)
    warn_if_robot_cannot_win(edition.brain)
    files = []
    built = []
    lines = []
    refusals: set[str] = set()
    kinds = DOCUMENTS.values() if arguments.all else asked or TEAM_SET
    for kind in dict.fromkeys(kinds):
        try:
            job = job_for(edition, lay_out(kind, edition))
        except DoesNotFitError as refusal:
            if kind.fits_all_rules or kind in asked:
                raise
            if str(refusal) not in refusals:  # the lab's documents share one
                refusals.add(str(refusal))
                terminal.note(f"warning: {refusal}")
            continue
        if settings.printing.large_print and not kind.is_enlarged:
            terminal.note(f"{kind.name} has no large print, and keeps its regular type size.")
        built.append(kind)
        path = arguments.output / kind.file_name(settings.printing)
        files.append((path, write_pdf(job)))
        lines.append(terminal.file_line(path, job.page_count))
    write_files(files)
    warn_of_gaps_in_templates(settings.printing)
    note_if_in_english(edition, built)
    terminal.say("\n".join(lines))
    return 0


def note_if_in_english(edition: Edition, kinds: Iterable[DocumentKind], *others: str) -> None:
    """Names the documents that were asked for in a language that lacks them."""
    code = edition.printing.language
    names = [kind.name for kind in kinds if in_language_of(kind, edition) is not edition]
    if edition.text.language.is_for_students_only:
        names, reason = [*others, *names], f"only the students' documents come in {code!r}"
    else:
        reason = f"not every document comes in {code!r}"
    if names:
        terminal.note(f"{reason}. In English: {', '.join(names)}.")


def warn_if_robot_cannot_win(brain: Brain) -> None:
    best_play = brain.start.value
    if best_play is Outcome.ROBOT:
        return
    if best_play is Outcome.DRAW:
        reason = "best play is a draw"
    else:
        reason = "the Trainer can, so it will never be unbeatable"
    terminal.note(f"warning: under these rules the robot cannot force a win: {reason}.")
