"""`hexaprint export`"""

import re
from argparse import Namespace
from itertools import chain

from hexaprint.base.errors import HexaprintError
from hexaprint.base.files import write_files
from hexaprint.cli import terminal
from hexaprint.cli.commands.build import note_if_in_english
from hexaprint.cli.formats import DEFAULT_DPI, chosen_format
from hexaprint.cli.settings import load_settings, warn_of_gaps_in_templates
from hexaprint.design.edition import Edition, edition_for
from hexaprint.documents.layout import in_language_of, job_for, lay_out
from hexaprint.documents.registry import document_named
from hexaprint.pdf.writer import write_pdf
from hexaprint.printout.print_job import Document

_PAGE_RANGE = re.compile(r"\s*(?P<first>\d{1,9})\s*(?:[-–]\s*(?P<last>\d{1,9})\s*)?")


def run(arguments: Namespace) -> int:
    kind = document_named(arguments.document)
    settings = load_settings(arguments)
    edition = edition_for(settings.rules, settings.printing)
    document = lay_out(kind, edition)
    numbers = _chosen_pages(edition, document, arguments.pages)
    stem = kind.file_name(settings.printing).removesuffix(".pdf")
    file_format = chosen_format(arguments, default="pdf")
    paths = {number: arguments.output / f"{stem}-page-{number}.{file_format}" for number in numbers}

    def page_file(number: int) -> bytes:
        job = job_for(edition, document, [number])
        if file_format == "svg":
            from hexaprint.svg.standalone import page_as_svg

            worded = in_language_of(kind, edition)
            place = worded.text.say("page.number", number=number, total=len(document.pages))
            body = document.pages[number - 1].body
            return page_as_svg(body, f"{job.title} · {place}", job.language)
        pdf = write_pdf(job)
        if file_format == "pdf":
            return pdf
        from hexaprint.pdf.png import first_page_as_png

        return first_page_as_png(pdf, arguments.dpi or DEFAULT_DPI)

    write_files((path, page_file(number)) for number, path in paths.items())
    warn_of_gaps_in_templates(settings.printing)
    note_if_in_english(edition, [kind])
    for path in paths.values():
        terminal.say(terminal.file_line(path, 1))
    return 0


def _chosen_pages(edition: Edition, document: Document, text: str) -> list[int]:
    """A tile's code looks like a range of pages, and may even be one."""
    parts = [part.strip().replace("–", "-") for part in text.split(",")]
    known = {tile.code for tile in edition.brain.tiles}
    codes = [part for part in parts if part in known]
    pointer = f"For a picture of a tile, use 'hexaprint picture {' '.join(codes)}'."
    try:
        (chosen,) = job_for(edition, document, chain(*_page_ranges(text))).copies
    except HexaprintError as refusal:
        if codes:
            raise HexaprintError(f"{refusal} {pointer}") from None
        raise
    if any("-0" in code for code in codes):  # nobody writes a page's number so
        terminal.note(f"{text} is read as page numbers. {pointer}")
    return [number for number in chosen.numbers if number]


def _page_ranges(text: str) -> list[range]:
    ranges = []
    for part in text.split(","):
        match = _PAGE_RANGE.fullmatch(part)
        pages = range(0)
        if match:
            first = int(match["first"])
            last = int(match["last"] or first)
            pages = range(first, last + 1)
        if not pages:
            raise HexaprintError(f"PAGES cannot be {text!r}: write it like 2, 1,3 or 2-3.")
        ranges.append(pages)
    return ranges
