"""Every PDF that the site offers, each with its thumbnail."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import product
from typing import NamedTuple

from PIL import Image

from hexaprint.design.edition import edition_for
from hexaprint.documents.catalog import job_for, lay_out
from hexaprint.documents.registry import (
    DOCUMENTS,
    DocumentKind,
    LargePrint,
)
from hexaprint.game.rules import Rules
from hexaprint.page.boxes import DoesNotFitError
from hexaprint.pdf.png import first_page_as_png
from hexaprint.pdf.writer import write_pdf
from hexaprint.printing import PAPERS, Printing

_THUMBNAIL_DPI = 60
_THUMBNAIL_COLOURS = 32


class File(NamedTuple):
    path: str  # inside the site, as a link spells it
    data: bytes
    pages: int = 0  # of a PDF


class Version(NamedTuple):
    """One document in one language, paper and size."""

    document: DocumentKind
    printing: Printing

    @property
    def name(self) -> str:
        return self.document.file_name(self.printing)


class Download(NamedTuple):
    pdf: str
    thumbnail: str
    pages: int
    duplex: bool


def printings(language: str, chosen: Printing) -> list[Printing]:
    """Those that the reader can choose among. The rest is the same for the whole site."""
    choices = product(PAPERS, (False, True))
    return [
        chosen._replace(paper=paper, language=language, large_print=large)
        for paper, large in choices
    ]


def version_of(document: DocumentKind, printing: Printing) -> Version:
    large = printing.large_print and document.large_print is not LargePrint.UNCHANGED
    return Version(document, printing._replace(large_print=large))


def every_version(languages: Sequence[str], chosen: Printing) -> list[Version]:
    versions = (
        version_of(document, printing)
        for language in languages
        for printing in printings(language, chosen)
        for document in DOCUMENTS.values()
    )
    return list(dict.fromkeys(versions))


class Downloads:
    """Remembers what has been made, but not its bytes: a big board's PDFs add up."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._downloads: dict[Version, Download] = {}
        self.refusals: dict[str, list[str]] = {}  # a reason -> the files left out for it

    def make(self, version: Version) -> Iterator[File]:
        edition = edition_for(self._rules, version.printing)
        try:
            job = job_for(edition, lay_out(version.document, edition))
        except DoesNotFitError as refusal:
            self.refusals.setdefault(str(refusal), []).append(version.name)
            return
        pdf = write_pdf(job)
        picture = f"thumbnails/{version.name.removesuffix('.pdf')}.png"
        download = Download(f"pdf/{version.name}", picture, job.page_count, job.duplex)
        self._downloads[version] = download
        yield File(download.pdf, pdf, download.pages)
        yield File(download.thumbnail, _thumbnail(pdf))

    def find(self, document: DocumentKind, printing: Printing) -> Download | None:
        return self._downloads.get(version_of(document, printing))


def _thumbnail(pdf: bytes) -> bytes:
    """A page has few colours, and a palette makes its picture far smaller."""
    file = BytesIO()
    with Image.open(BytesIO(first_page_as_png(pdf, _THUMBNAIL_DPI))) as picture:
        picture.quantize(_THUMBNAIL_COLOURS, Image.Quantize.FASTOCTREE).save(file, "PNG")
    return file.getvalue()
