"""Sorts the download page's cards, and words the tags that say how to print each file."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from hexaprint.documents.lessons import LESSONS, Lesson
from hexaprint.documents.registry import DOCUMENTS, DocumentKind, Paper
from hexaprint.settings.printing import WALL_POSTERS, Printing
from hexaprint.web.download_page.downloads import Download, language_of
from hexaprint.web.words import Words


def extras_of(lesson: Lesson) -> list[DocumentKind]:
    """A lesson's documents that its kit does not hold."""
    return [*filter(None, [lesson.slides]), *lesson.optional]


def of_no_lesson() -> list[DocumentKind]:
    used = {kind for lesson in LESSONS.values() for kind in (*lesson.paper, *extras_of(lesson))}
    return [kind for kind in DOCUMENTS.values() if kind not in used]


def titles(words: Words, documents: Iterable[DocumentKind]) -> list[str]:
    return [words.say(f"{kind.name}.title") for kind in documents]


def untranslated(
    words: Words, documents: Iterable[DocumentKind], codes: Iterable[str]
) -> list[str]:
    """The titles of the documents that any of these languages lacks."""
    printings = [words.edition.printing._replace(language=code) for code in codes]

    def is_lacking(kind: DocumentKind) -> bool:
        return any(language_of(kind, printing) != printing.language for printing in printings)

    return titles(words, filter(is_lacking, documents))


def needs_of(
    words: Words, document: DocumentKind, printing: Printing, download: Download
) -> Iterator[str]:
    """Yields a card's tags, such as "A4" and "2 pages". The first, the paper, is highlighted."""
    is_printed = document.paper is not Paper.SCREEN
    yield _paper_name(words, document, printing) if is_printed else _screen_name(words, download)
    yield words.say("needs.pages", pages=download.pages)
    if download.printing.language != printing.language:
        yield words.say("needs.english")
    if is_printed:
        yield words.say("needs.duplex" if download.duplex else "needs.single_sided")
    if printing.ink == "black":
        yield words.say("needs.black_ink")
    if document.needs_pencil:
        yield words.say("needs.pencil")
    if is_printed and printing.large_print and not document.is_enlarged:
        yield words.say("needs.regular_size")


def needs_of_a_kit(words: Words, printing: Printing, kit: Download) -> Iterator[str]:
    yield _sheet_name(words, printing)
    if kit.printing.language != printing.language:
        yield words.say("needs.english")
    yield words.say("needs.single_sided")
    if printing.ink == "black":
        yield words.say("needs.black_ink")
    if printing.large_print:
        yield words.say("needs.regular_size")


def _screen_name(words: Words, download: Download) -> str:
    """Names the screen by its aspect ratio, such as "16:9 screen"."""
    shape = Fraction(*map(round, download.size))
    return words.say("needs.screen", shape=f"{shape.numerator}:{shape.denominator}")


def _sheet_name(words: Words, printing: Printing) -> str:
    sheet = words.say(f"paper.{printing.paper}")
    return sheet[:1].upper() + sheet[1:]


def _paper_name(words: Words, document: DocumentKind, printing: Printing) -> str:
    if document.paper is Paper.SHEET:
        return _sheet_name(words, printing)
    if printing.poster_size in WALL_POSTERS:
        return printing.poster_size.upper()
    if printing.paper in words.keys_in("poster_paper"):
        return words.say(f"poster_paper.{printing.paper}")
    return f"2 \N{MULTIPLICATION SIGN} {_sheet_name(words, printing)}"
