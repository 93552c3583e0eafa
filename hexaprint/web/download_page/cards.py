"""Groups the download page's cards, and words the tags that say how to print each."""

from collections.abc import Iterator
from fractions import Fraction

from hexaprint.documents.registry import DOCUMENTS, Audience, DocumentKind, Paper
from hexaprint.settings.printing import WALL_POSTERS, Printing
from hexaprint.web.download_page.downloads import Download
from hexaprint.web.words import Words

# In the page's order. Each is also the key of its heading, under [home] in site.toml.
_GROUPS = ("pupils", "teacher", "cut_up", "screen", "extras", "follow_up")
_GROUP_FOR = {Audience.TEAM: "pupils", Audience.TEACHER: "teacher", Audience.CLASS: "cut_up"}


def groups() -> dict[str, list[DocumentKind]]:
    """Returns the documents by the heading that their cards go under."""
    return {
        group: [document for document in DOCUMENTS.values() if _group_of(document) == group]
        for group in _GROUPS
    }


def _group_of(document: DocumentKind) -> str:
    if document.family == "lab":
        return "follow_up"
    if document.paper is Paper.SCREEN:
        return "screen"
    if not document.fits_a_kit:
        return "extras"
    return _GROUP_FOR[document.audience]


def needs_of(
    words: Words, document: DocumentKind, printing: Printing, download: Download
) -> Iterator[str]:
    """Yields a card's tags, such as "A4" and "2 pages". The first, the paper, is highlighted."""
    is_printed = document.paper is not Paper.SCREEN
    yield _paper_name(words, document, printing) if is_printed else _screen_name(words, download)
    yield words.say("needs.pages", pages=download.pages)
    if is_printed:
        yield words.say("needs.duplex" if download.duplex else "needs.single_sided")
    if printing.ink == "black":
        yield words.say("needs.black_ink")
    if document.needs_pencil:
        yield words.say("needs.pencil")
    if is_printed and printing.large_print and not document.is_enlarged:
        yield words.say("needs.regular_size")


def _screen_name(words: Words, download: Download) -> str:
    """Names the screen by its aspect ratio, such as "16:9 screen"."""
    shape = Fraction(*map(round, download.size))
    return words.say("needs.screen", shape=f"{shape.numerator}:{shape.denominator}")


def _paper_name(words: Words, document: DocumentKind, printing: Printing) -> str:
    sheet = words.say(f"paper.{printing.paper}")
    if document.paper is Paper.SHEET:
        return sheet[:1].upper() + sheet[1:]
    if printing.poster_size in WALL_POSTERS:
        return printing.poster_size.upper()
    if printing.paper in words.keys_in("poster_paper"):
        return words.say(f"poster_paper.{printing.paper}")
    return f"2 \N{MULTIPLICATION SIGN} {sheet}"
