"""Makes what the site offers: each lesson's kit, the documents with thumbnails, and Word files."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import partial
from itertools import chain, groupby
from typing import Literal, NamedTuple

from hexaprint.base.resources import ENGLISH
from hexaprint.design.edition import Edition, edition_for
from hexaprint.documents.layout import in_language_of, job_for, lay_out, users_of_a_copy
from hexaprint.documents.lessons import LESSONS, Lesson, lessons_in
from hexaprint.documents.registry import (
    DOCUMENTS,
    Audience,
    DocumentKind,
    LargePrint,
    OwnCopies,
    Paper,
)
from hexaprint.game.rules import Rules
from hexaprint.kit.contents import chosen_documents
from hexaprint.kit.order import Order
from hexaprint.page.fit import DoesNotFitError
from hexaprint.pdf.writer import write_pdf
from hexaprint.printout.print_job import Job
from hexaprint.roster import USUAL_TEAM_SIZE
from hexaprint.roster.teams import empty_class
from hexaprint.settings.printing import PAPERS, WALL_POSTERS, Printing
from hexaprint.web.download_page.thumbnails import thumbnail
from hexaprint.web.processes import map_on_every_core
from hexaprint.web.switches import printings
from hexaprint.word.writer import write_docx

KIT_TEAMS = 8
_PDFS_WORTH_A_WORKER = 10  # starting one takes about as long as making these


class File(NamedTuple):
    """A file of the site, ready to write."""

    path: str  # relative to the site's folder, with forward slashes
    data: bytes
    pages: int = 0  # its page count, if it is a PDF


class Offered(Enum):
    """How the page offers a file."""

    AS_CARD = auto()  # a document, with a thumbnail
    AS_LINK = auto()  # a document, with none
    AS_KIT = auto()  # a lesson
    AS_WORD = auto()  # a document to edit


class Version(NamedTuple):
    """A document or a lesson's kit, in one language, paper, size and ink."""

    name: str  # and not its entry, which could not be sent to a worker
    printing: Printing
    offered: Offered

    @property
    def file_name(self) -> str:
        if self.offered is Offered.AS_KIT:
            return LESSONS[self.name].kit_file_name(self.printing)
        ending = "docx" if self.offered is Offered.AS_WORD else "pdf"
        return DOCUMENTS[self.name].file_name(self.printing, ending)


class Serves(NamedTuple):
    """Whom one copy serves, such as 4 students."""

    number: int
    unit: Literal["students", "teams"]


class Download(NamedTuple):
    """What the page needs to know of a PDF: its path, its thumbnail's path and how it prints."""

    pdf: str
    thumbnail: str  # empty if it has no card
    printing: Printing
    pages: int
    sheets: int
    duplex: bool
    size: tuple[float, float]  # of a page, in points
    serves: Serves | None  # if a kit counts its copies


def language_of(document: DocumentKind, printing: Printing) -> str:
    """The language that a document prints in, which is English if it has no translation."""
    words_only = Printing(language=printing.language, templates=printing.templates)
    return in_language_of(document, edition_for(Rules(), words_only)).printing.language


def _card_version(document: DocumentKind, printing: Printing) -> Version:
    """Resets the settings that the document ignores, so that equal PDFs share one file."""
    printing = printing._replace(language=language_of(document, printing))
    if document.large_print is LargePrint.UNCHANGED:
        printing = printing._replace(large_print=False)
    is_for_wall = document.paper is Paper.POSTER and printing.poster_size in WALL_POSTERS
    if is_for_wall or document.paper is Paper.SCREEN:
        printing = printing._replace(paper=Printing().paper)
    return Version(document.name, printing, Offered.AS_CARD)


def _kit_version(lesson: Lesson, printing: Printing) -> Version:
    """Kits are large, so they come in regular print only, and in English if the lesson does."""
    own = [kind for kind in lesson.paper if lessons_in([kind]) == [lesson]]
    if all(language_of(kind, printing) == ENGLISH for kind in own):
        printing = printing._replace(language=ENGLISH)
    return Version(lesson.name, printing._replace(large_print=False), Offered.AS_KIT)


def _word_version(document: DocumentKind, printing: Printing, chosen: Printing) -> Version:
    """To keep the site small, a Word file comes in one size and ink."""
    own = chosen._replace(language=language_of(document, printing), paper=printing.paper)
    return Version(document.name, own, Offered.AS_WORD)


def every_version(languages: Sequence[str], chosen: Printing) -> list[Version]:
    editable = [document for document in DOCUMENTS.values() if document.has_word_file]
    versions = []
    for language in languages:
        for printing in printings(language, chosen):
            versions += [_card_version(document, printing) for document in DOCUMENTS.values()]
            versions += [_kit_version(lesson, printing) for lesson in LESSONS.values()]
            versions += [_word_version(document, printing, chosen) for document in editable]
    return list(dict.fromkeys(versions))


def student_versions(languages: Sequence[str], chosen: Printing) -> list[Version]:
    """The translated documents in regular print and black ink, which suits any printer.

    Their Word files are on the chosen paper alone, to keep the site small.
    """
    plain = chosen._replace(large_print=False, ink="black")
    every = (plain._replace(language=code, paper=paper) for code in languages for paper in PAPERS)
    pdfs = [
        Version(document.name, printing, Offered.AS_LINK)
        for printing in every
        for document in DOCUMENTS.values()
        if language_of(document, printing) == printing.language
    ]
    return pdfs + [
        pdf._replace(offered=Offered.AS_WORD)
        for pdf in pdfs
        if DOCUMENTS[pdf.name].has_word_file and pdf.printing.paper == chosen.paper
    ]


class _Made(NamedTuple):
    """A version's PDF and thumbnail, with their details."""

    download: Download | None  # a Word file has none
    files: list[File]


class _Refused(NamedTuple):
    """Why a version does not fit on its pages."""

    reason: str


def _make(rules: Rules, version: Version) -> _Made | _Refused:
    name, printing, offered = version
    edition = edition_for(rules, printing)
    try:
        if offered is Offered.AS_WORD:
            docx = write_docx(edition, lay_out(DOCUMENTS[name], edition))
            return _Made(None, [File(f"word/{version.file_name}", docx)])
        job = _job(version, edition)
    except DoesNotFitError as refusal:
        return _Refused(str(refusal))
    pdf = write_pdf(job)
    has_card = offered is Offered.AS_CARD
    download = Download(
        pdf=f"pdf/{version.file_name}",
        thumbnail=f"thumbnails/{version.file_name.removesuffix('.pdf')}.png" if has_card else "",
        printing=printing,
        pages=job.page_count,
        sheets=job.sheet_count,
        duplex=job.duplex,
        size=job.size,
        serves=_serves(DOCUMENTS[name], edition) if has_card else None,
    )
    files = [File(download.pdf, pdf, download.pages)]
    if has_card:
        files.append(File(download.thumbnail, thumbnail(pdf, printing.ink)))
    return _Made(download, files)


def _job(version: Version, edition: Edition) -> Job:
    if version.offered is not Offered.AS_KIT:
        return job_for(edition, lay_out(DOCUMENTS[version.name], edition))
    order = Order(edition, [empty_class(KIT_TEAMS)], [], USUAL_TEAM_SIZE)
    documents = chosen_documents(LESSONS[version.name], only=(), add=())
    return order.jobs(documents, version.file_name, duplex=False).kit


def _serves(kind: DocumentKind, edition: Edition) -> Serves | None:
    if kind.audience is Audience.TEACHER or not kind.fits_a_kit:
        return None
    if kind.audience is Audience.TEAM:
        return Serves(1, "teams")
    by_students = kind.own_copies is OwnCopies.STUDENTS
    return Serves(users_of_a_copy(kind, edition), "students" if by_students else "teams")


def _make_batch(rules: Rules, batch: list[Version]) -> list[_Made | _Refused]:
    return [_make(rules, version) for version in batch]


class Downloads:
    """Makes the PDFs and keeps their details. It keeps no bytes, as a big board's add up."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._downloads: dict[Version, Download] = {}
        self._word_files: dict[Version, str] = {}  # their paths
        self.refusals: dict[str, list[str]] = {}  # a reason -> the files left out for it

    def make(self, versions: Sequence[Version]) -> Iterator[list[File]]:
        """Yields each version's PDF and thumbnail, or no files if it records a refusal."""
        # Documents with the same print settings share cached layouts, so they go to one worker.
        batches = [list(batch) for _, batch in groupby(versions, key=lambda each: each.printing)]
        most_workers = len(versions) // _PDFS_WORTH_A_WORKER
        results = map_on_every_core(partial(_make_batch, self._rules), batches, most_workers)
        for version, outcome in zip(versions, chain.from_iterable(results), strict=True):
            if isinstance(outcome, _Refused):
                self.refusals.setdefault(outcome.reason, []).append(version.file_name)
                yield []
                continue
            if outcome.download:
                self._downloads[version] = outcome.download
            else:
                self._word_files[version] = outcome.files[0].path
            yield outcome.files

    def find(self, document: DocumentKind, printing: Printing) -> Download | None:
        return self._downloads.get(_card_version(document, printing))

    def word_file(self, document: DocumentKind, printing: Printing, chosen: Printing) -> str | None:
        return self._word_files.get(_word_version(document, printing, chosen))

    def word_files_for_students(self, language: str) -> dict[str, str]:
        made = self._word_files.items()
        return {each.name: path for each, path in made if each.printing.language == language}

    def kit(self, lesson: Lesson, printing: Printing) -> Download | None:
        return self._downloads.get(_kit_version(lesson, printing))

    def for_students(self, language: str, chosen: Printing) -> dict[str, Download]:
        """Returns what was made in a student language on the chosen paper, by document."""
        return {
            version.name: self._downloads[version]
            for version in student_versions([language], chosen)
            if version.printing.paper == chosen.paper and version in self._downloads
        }
