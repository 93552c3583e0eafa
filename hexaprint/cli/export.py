"""`hexaprint export`"""

import re
from argparse import Namespace
from itertools import chain

from hexaprint.cli import terminal
from hexaprint.cli.settings import load_settings
from hexaprint.design.edition import edition_for
from hexaprint.documents.catalog import job_for, lay_out
from hexaprint.documents.registry import document_named
from hexaprint.errors import HexaprintError
from hexaprint.files import write_files
from hexaprint.pdf.writer import write_pdf

_DEFAULT_DPI = 150
_PAGE_RANGE = re.compile(r"\s*(?P<first>\d{1,9})\s*(?:[-–]\s*(?P<last>\d{1,9})\s*)?")


def run(arguments: Namespace) -> int:
    kind = document_named(arguments.document)
    ranges = _page_ranges(arguments.pages)
    settings = load_settings(arguments)
    edition = edition_for(settings.rules, settings.printing)
    document = lay_out(kind, edition)
    stem = kind.file_name(settings.printing).removesuffix(".pdf")
    (chosen,) = job_for(edition, document, chain(*ranges)).copies
    file_format = arguments.format or ("png" if arguments.dpi else "pdf")
    paths = {
        number: arguments.output / f"{stem}-page-{number}.{file_format}"
        for number in chosen.numbers
        if number
    }

    def page_file(number: int) -> bytes:
        pdf = write_pdf(job_for(edition, document, [number]))
        if file_format == "pdf":
            return pdf
        from hexaprint.pdf.png import first_page_as_png

        return first_page_as_png(pdf, arguments.dpi or _DEFAULT_DPI)

    write_files((path, page_file(number)) for number, path in paths.items())
    for path in paths.values():
        terminal.say(terminal.file_line(path, 1))
    return 0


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
