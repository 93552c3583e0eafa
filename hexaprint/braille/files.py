"""The two braille files and their transcript."""

from typing import NamedTuple

from hexaprint.braille import contents
from hexaprint.braille.transcript import transcript
from hexaprint.design.edition import Edition
from hexaprint.documents.layout import job_for
from hexaprint.documents.registry import DOCUMENTS
from hexaprint.pdf.writer import write_pdf
from hexaprint.settings.template_faults import run_tracing_faults


class File(NamedTuple):
    name: str
    data: bytes
    pages: int


def braille_files(edition: Edition, cells: int, lines: int) -> list[File]:
    """They are in English, and the transcript in regular print, whatever the edition is."""
    plain = edition.for_teacher.in_english
    return run_tracing_faults(
        plain.printing, lambda printing: _files(plain.printed_as(printing), cells, lines)
    )


def _files(edition: Edition, cells: int, lines: int) -> list[File]:
    volumes = {
        f"{DOCUMENTS['mat'].file_stem}.brf": contents.mat(edition, cells, lines),
        f"{DOCUMENTS['log'].file_stem}.brf": contents.log(edition, cells, lines),
    }
    files = [File(name, volume.as_brf(), len(volume.pages)) for name, volume in volumes.items()]
    job = job_for(edition, transcript(edition, volumes))
    name = f"braille-transcript{edition.printing.suffix}.pdf"
    return [*files, File(name, write_pdf(job), job.page_count)]
