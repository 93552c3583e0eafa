"""The public functions. Each imports its PDF libraries only when it is called."""

from collections.abc import Iterable
from os import PathLike, fsdecode

from hexaprint.base.errors import HexaprintError
from hexaprint.documents.registry import document_named
from hexaprint.game.brain import Tile, brain_for
from hexaprint.game.rules import Rules
from hexaprint.proof.report import Report
from hexaprint.settings.validation import checked_printing


def tiles(rules: Rules | None = None) -> tuple[Tile, ...]:
    """The robot's tiles in code order, each with `.code`, `.turn`, `.board` and `.moves`."""
    return brain_for(_checked(rules)).tiles


def render(
    document: str,
    *,
    rules: Rules | None = None,
    paper: str = "letter",
    language: str = "en",
    large_print: bool = False,
    ink: str = "color",
    poster_size: str = "desk",
    school: str | None = None,
    accent: str | None = None,
    logo: str | PathLike[str] | None = None,
    templates: str | PathLike[str] | None = None,
    pages: Iterable[int] | None = None,
) -> bytes:
    """A document, or some of its pages counted from 1, as a tagged PDF."""
    from hexaprint.design.edition import edition_for
    from hexaprint.documents.layout import job_for, lay_out
    from hexaprint.pdf.writer import write_pdf

    kind = document_named(document)
    chosen = {"paper": paper, "language": language, "large_print": large_print, "ink": ink}
    own = {"school": school, "accent": accent, "logo": logo, "templates": templates}
    printing = checked_printing({**chosen, "poster_size": poster_size, **own})
    if pages is not None and not isinstance(pages, Iterable):
        raise HexaprintError(f"pages cannot be {pages!r}: use a list of numbers, such as [2].")
    edition = edition_for(_checked(rules), printing)
    return write_pdf(job_for(edition, lay_out(kind, edition), pages))


def verify(pdf: bytes | str | PathLike[str]) -> Report:
    """Read the tiles back from a PDF, given as bytes or a path, and compare them with the game.

    The report has `.ok`, `.counts` and `.problems`. A file that hexaprint did not make, or one
    that is damaged, raises HexaprintError.
    """
    from hexaprint.proof.check import check_pdf

    if not isinstance(pdf, bytes | bytearray | str | PathLike):
        raise HexaprintError(f"verify takes a PDF's bytes or its path, not {type(pdf).__name__}.")
    return check_pdf(fsdecode(pdf) if isinstance(pdf, PathLike) else pdf).report


def _checked(rules: Rules | None) -> Rules:
    if not isinstance(rules, Rules | None):
        raise HexaprintError(f"rules cannot be {rules!r}: use Rules(...).")
    return rules or Rules()
