"""`hexaprint build`"""

from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path

from hexaprint.base.errors import HexaprintError, listed
from hexaprint.base.files import write_keeping_others
from hexaprint.cli import terminal
from hexaprint.cli.settings import load_settings, warn_of_gaps_in_templates
from hexaprint.design.edition import Edition, edition_for
from hexaprint.documents.layout import in_language_of, job_for, lay_out
from hexaprint.documents.lessons import TEAM_SET
from hexaprint.documents.registry import DOCUMENTS, WORD_DOCUMENTS, DocumentKind, document_named
from hexaprint.game.brain import Brain
from hexaprint.game.graph import Outcome
from hexaprint.page.fit import DoesNotFitError
from hexaprint.pdf.writer import write_pdf


def run(arguments: Namespace) -> int:
    asked = [document_named(name) for name in arguments.documents]
    kinds = list(dict.fromkeys(DOCUMENTS.values() if arguments.all else asked or TEAM_SET))
    if arguments.format == "docx":
        _require_word_files(asked)
        kinds = [kind for kind in kinds if kind.has_word_file]
    settings = load_settings(arguments)
    edition = edition_for(settings.rules, settings.printing)
    warn_if_robot_cannot_win(edition.brain)
    files = []
    built = []
    lines = []
    refusals: set[str] = set()
    for kind in kinds:
        try:
            document = lay_out(kind, edition)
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
        path = arguments.output / kind.file_name(settings.printing, arguments.format)
        if arguments.format == "docx":
            from hexaprint.word.writer import write_docx  # a plain build never loads its library

            files.append((path, write_docx(in_language_of(kind, edition), document)))
            lines.append(str(path))
        else:
            job = job_for(edition, document)
            files.append((path, write_pdf(job)))
            lines.append(terminal.file_line(path, job.page_count))
    for note in write_keeping_others(files, _may_be_replaced):
        terminal.note(note)
    warn_of_gaps_in_templates(settings.printing)
    note_if_in_english(edition, built)
    terminal.say("\n".join(lines))
    return 0


def _may_be_replaced(path: Path, replacement: Path) -> bool:
    """Whether a file is no Word file that somebody has edited, which is what those are for."""
    if path.suffix != ".docx":
        return True
    from hexaprint.web.authorship import is_ours

    return is_ours(path, replacement)


def _require_word_files(kinds: Iterable[DocumentKind]) -> None:
    for kind in kinds:
        if not kind.has_word_file:
            raise HexaprintError(
                f"There is no Word file of {kind.name}: choose {listed(list(WORD_DOCUMENTS))}, "
                "or leave out --format docx."
            )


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
