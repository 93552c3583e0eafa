"""Private notes that are left from an earlier kit, when the new kit has none."""

import os
from pathlib import Path

from hexaprint.base.errors import HexaprintError
from hexaprint.base.files import NewFile, read_limited
from hexaprint.pdf.container import is_untouched
from hexaprint.printout.manifest import PRIVATE

_LARGEST = 50_000_000


def without_stale_notes(path: Path) -> tuple[list[NewFile], list[str]]:
    """The removal to ask of `write_files`, and what to tell the teacher afterwards.

    The notes' page numbers would be wrong for the new kit, so they go with the kit that they
    describe. A file that somebody has changed stays.
    """
    if not os.path.lexists(path):
        return [], []
    if _is_as_written(path):
        return [NewFile(path, None)], [f"removed {path}, which was about the earlier kit."]
    return [], [
        f"warning: {path} is not about this kit. It is your own or was edited, so it stays."
    ]


def _is_as_written(path: Path) -> bool:
    from hexaprint.proof.guards.source import source_pages  # slow, and few runs get this far

    try:
        if not path.is_file() or not is_untouched(pdf := read_limited(path, _LARGEST, "50 MB")):
            return False
    except HexaprintError:
        return False
    return source_pages(pdf)[0].listing.document == PRIVATE
