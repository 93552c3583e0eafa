"""Usage: same_pages.py FOLDER FOLDER. Fails unless their PDFs draw the same pages.

Streams are compared decompressed, since builds of zlib pack the same data differently.
"""

import sys
from pathlib import Path

from pypdf import PageObject, PdfReader


def drawing(page: PageObject) -> tuple[bytes, dict[str, bytes]]:
    """The page's operators, and those of the forms that it can call."""
    forms = page["/Resources"]["/XObject"]
    return page.get_contents().get_data(), {name: forms[name].get_data() for name in forms}


def drawings_in(folder: str) -> dict[str, object]:
    return {
        f"{path.name}, page {number}": drawing(page)
        for path in Path(folder).glob("*.pdf")
        for number, page in enumerate(PdfReader(path).pages, 1)
    }


first, second = map(drawings_in, sys.argv[1:])
if not first:
    sys.exit("There are no pages to compare.")
different = [page for page in sorted(first | second) if first.get(page) != second.get(page)]
if different:
    sys.exit("\n  ".join(["These pages differ:", *different]))
print(f"All {len(first)} pages are the same.")
