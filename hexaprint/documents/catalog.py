"""Lays out any document in the registry, and makes a print job of it."""

from collections.abc import Iterable
from importlib import import_module
from typing import Protocol, cast

from hexaprint.design.edition import Edition
from hexaprint.documents.registry import DocumentKind
from hexaprint.errors import HexaprintError
from hexaprint.job import Copy, Document, Job


class _Layout(Protocol):
    def pages(self, edition: Edition, /) -> Document: ...


def lay_out(kind: DocumentKind, edition: Edition) -> Document:
    return cast(_Layout, import_module(f"hexaprint.documents.{kind.name}")).pages(edition)


def job_for(edition: Edition, document: Document, pages: Iterable[int] | None = None) -> Job:
    every = range(1, len(document.pages) + 1)
    numbers = []
    for page in every if pages is None else pages:
        if type(page) is not int or page not in every:
            allowed = "only page 1" if len(every) == 1 else f"pages 1 to {len(every)}"
            raise HexaprintError(f"There is no page {page!r}: {document.name} has {allowed}.")
        numbers.append(page)
    if not numbers:
        raise HexaprintError("No pages were chosen: name at least one.")
    copy = Copy(document, list(dict.fromkeys(numbers)))
    language = edition.printing.language
    duplex = document.duplex and len(copy.numbers) > 1
    return Job(document.title, language, edition.size, edition.rules, [copy], duplex)
