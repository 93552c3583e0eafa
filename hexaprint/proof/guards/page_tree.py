"""Checks that a viewer would find the same pages in a PDF as pypdf does.

pypdf walks the whole page tree. Viewers trust each node's /Count, and so hide pages if it is too
low, and show blank or repeated ones if it is too high.
"""

from typing import Any

from pypdf import PdfReader

from hexaprint.base.errors import HexaprintError

_MISCOUNTED = (
    "the file is damaged: its page count (/Count) disagrees with its pages, so a viewer may not "
    "show them all. Build or download it again"
)


def check_page_counts(reader: PdfReader) -> None:
    """Refuses a file in which any node of the page tree miscounts the pages under it."""
    found = len(reader.pages)  # first, so that pypdf refuses a cyclic or huge tree
    if _checked_count(reader.root_object["/Pages"]) != found:
        raise HexaprintError(_MISCOUNTED)


def _checked_count(node: Any) -> int:
    if "/Kids" not in node:
        return 1
    if "/Type" in node and node["/Type"] != "/Pages":
        raise ValueError("a page with pages under it")
    pages = sum(_checked_count(kid.get_object()) for kid in node["/Kids"])
    if "/Count" not in node or node["/Count"] != pages:
        raise HexaprintError(_MISCOUNTED)
    return pages
