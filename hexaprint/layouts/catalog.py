"""Documents by name, and jobs of one document."""

from collections.abc import Iterable
from importlib import import_module

from hexaprint.errors import HexaprintError
from hexaprint.layouts.edition import Edition
from hexaprint.page.document import Copy, Document, Job

# Each is imported when it is asked for: start-up is most of a build.
_LAYOUTS = {
    "instructions": "instruction_sheet",
    "rules": "full_rules",
    "mat": "brain_mat",
    "log": "learning_log",
    "guide": "teacher_guide",
    "key": "answer_key",
    "matchboxes": "matchbox_set",
}


def lay_out(name: str, edition: Edition) -> Document:
    document: Document = getattr(import_module(f"hexaprint.layouts.{name}"), _LAYOUTS[name])(
        edition
    )
    return document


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
    language, duplex = edition.printing.language, document.duplex and len(copy.numbers) > 1
    return Job(document.title, language, edition.size, edition.rules, [copy], duplex)
