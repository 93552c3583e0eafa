"""Private notes that are left from an earlier kit, when the new kit has none."""

import os
from pathlib import Path

from hexaprint.base.errors import HexaprintError
from hexaprint.base.files import NewFile
from hexaprint.printout.manifest import PRIVATE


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
    # The proof is slow to import, and few runs get this far.
    from hexaprint.proof.check import check_pdf, read_pdf
    from hexaprint.proof.ink.source import manifests_of, source_pages

    try:
        if not path.is_file() or not check_pdf(pdf := read_pdf(path)).report.ok:
            return False
    except HexaprintError:
        return False
    manifests = manifests_of(source_pages(pdf))
    return {entry.document for each in manifests for entry in each.entries} == {PRIVATE}
