"""Makes every PDF that the site offers, each with its thumbnail."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, groupby
from math import ceil
from typing import Literal, NamedTuple

from hexaprint.design.edition import Edition, edition_for
from hexaprint.documents.layout import job_for, lay_out, users_of_a_copy
from hexaprint.documents.registry import (
    DOCUMENTS,
    Audience,
    DocumentKind,
    LargePrint,
    OwnCopies,
    Paper,
    document_named,
)
from hexaprint.game.rules import Rules
from hexaprint.page.fit import DoesNotFitError
from hexaprint.pdf.writer import write_pdf
from hexaprint.settings.printing import PAPERS, WALL_POSTERS, Printing
from hexaprint.web.download_page.thumbnails import thumbnail
from hexaprint.web.processes import map_on_every_core
from hexaprint.web.switches import printings

_PDFS_WORTH_A_WORKER = 10  # starting one takes about as long as making these


class File(NamedTuple):
    """A file of the site, ready to write."""

    path: str  # relative to the site's folder, with forward slashes
    data: bytes
    pages: int = 0  # its page count, if it is a PDF


class Version(NamedTuple):
    """One document in one language, paper, size and ink."""

    document: DocumentKind
    printing: Printing
    has_card: bool = True  # with a thumbnail; otherwise it has only a link

    @property
    def name(self) -> str:
        return self.document.file_name(self.printing)


class Serves(NamedTuple):
    """Whom one copy serves, such as 4 students."""

    number: int
    unit: Literal["students", "teams"]


class Download(NamedTuple):
    """What a card needs to know of a PDF: its path, its thumbnail's path and how it prints."""

    pdf: str
    thumbnail: str  # empty if it has no card
    pages: int
    duplex: bool
    size: tuple[float, float]  # of a page, in points
    serves: Serves | None  # if a kit counts its copies for the class

    @property
    def sheets(self) -> int:
        return ceil(self.pages / 2) if self.duplex else self.pages


def version_of(document: DocumentKind, printing: Printing) -> Version:
    """Resets the settings that the document ignores, so that equal PDFs share one file."""
    if document.large_print is LargePrint.UNCHANGED:
        printing = printing._replace(large_print=False)
    is_for_wall = document.paper is Paper.POSTER and printing.poster_size in WALL_POSTERS
    if is_for_wall or document.paper is Paper.SCREEN:
        printing = printing._replace(paper=Printing().paper)
    return Version(document, printing)


def every_version(languages: Sequence[str], chosen: Printing) -> list[Version]:
    versions = (
        version_of(document, printing)
        for language in languages
        for printing in printings(language, chosen)
        for document in DOCUMENTS.values()
    )
    return list(dict.fromkeys(versions))


def student_versions(languages: Sequence[str], chosen: Printing) -> list[Version]:
    """The students' documents in regular print and black ink, which suits any printer."""
    plain = chosen._replace(large_print=False, ink="black")
    return [
        Version(document, plain._replace(language=language, paper=paper), has_card=False)
        for language in languages
        for paper in PAPERS
        for document in DOCUMENTS.values()
        if document.is_for_students
    ]


class _Made(NamedTuple):
    """A version's PDF and thumbnail, with their details."""

    download: Download
    files: list[File]


class _Refused(NamedTuple):
    """Why a version does not fit on its pages."""

    reason: str


def _make(rules: Rules, version: Version) -> _Made | _Refused:
    edition = edition_for(rules, version.printing)
    try:
        job = job_for(edition, lay_out(version.document, edition))
    except DoesNotFitError as refusal:
        return _Refused(str(refusal))
    pdf = write_pdf(job)
    picture = f"thumbnails/{version.name.removesuffix('.pdf')}.png" if version.has_card else ""
    serves = _serves(version.document, edition)
    download = Download(
        f"pdf/{version.name}", picture, job.page_count, job.duplex, job.size, serves
    )
    files = [File(download.pdf, pdf, download.pages)]
    if picture:
        files.append(File(picture, thumbnail(pdf, version.printing.ink)))
    return _Made(download, files)


def _serves(kind: DocumentKind, edition: Edition) -> Serves | None:
    if kind.audience is not Audience.CLASS or not kind.fits_a_kit:
        return None
    by_students = kind.own_copies is OwnCopies.STUDENTS
    return Serves(users_of_a_copy(kind, edition), "students" if by_students else "teams")


def _make_batch(rules: Rules, batch: list[tuple[str, Printing, bool]]) -> list[_Made | _Refused]:
    """Runs in a worker. Documents go there by name, since their entries cannot be pickled."""
    return [
        _make(rules, Version(document_named(name), printing, has_card))
        for name, printing, has_card in batch
    ]


class Downloads:
    """Makes the PDFs and keeps their details. It keeps no bytes, as a big board's add up."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._downloads: dict[Version, Download] = {}
        self.refusals: dict[str, list[str]] = {}  # a reason -> the files left out for it

    def make(self, versions: Sequence[Version]) -> Iterator[list[File]]:
        """Yields each version's PDF and thumbnail, or no files if it records a refusal."""
        # Documents with the same print settings share cached layouts, so they go to one worker.
        batches = [
            [(document.name, printing, has_card) for document, printing, has_card in batch]
            for _, batch in groupby(versions, key=lambda version: version.printing)
        ]
        most_workers = len(versions) // _PDFS_WORTH_A_WORKER
        results = map_on_every_core(partial(_make_batch, self._rules), batches, most_workers)
        for version, outcome in zip(versions, chain.from_iterable(results), strict=True):
            if isinstance(outcome, _Refused):
                self.refusals.setdefault(outcome.reason, []).append(version.name)
                yield []
            else:
                self._downloads[version] = outcome.download
                yield outcome.files

    def find(self, document: DocumentKind, printing: Printing) -> Download | None:
        return self._downloads.get(version_of(document, printing))

    def for_students(self, language: str, chosen: Printing) -> dict[str, Download]:
        """Returns what was made in a student language on the chosen paper, by document."""
        return {
            version.document.name: self._downloads[version]
            for version in student_versions([language], chosen)
            if version.printing.paper == chosen.paper and version in self._downloads
        }

    def sheets(self, documents: Sequence[DocumentKind], printing: Printing) -> int | None:
        """Counts the sheets in one copy of each document. Returns None if one was refused."""
        found = [self.find(document, printing) for document in documents]
        if not all(found):
            return None
        return sum(download.sheets for download in found if download)
