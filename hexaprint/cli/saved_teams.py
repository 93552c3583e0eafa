"""`--save-teams`: the teams file to write, and the care taken of the one that is there."""

import os
import re
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from hexaprint.base.errors import HexaprintError, is_out_of_memory
from hexaprint.base.files import NewFile, kept_name
from hexaprint.roster.teams import ClassOfTeams
from hexaprint.roster.teams_file import is_teams_file, teams_workbook

_FLAG = "--save-teams"
_PROPERTIES = "docProps/core.xml"
_TIME_STAMP = re.compile(rb"\d{4}-\d\d-\d\dT[\d:.]+Z")


class SavedTeams:
    """A teams file that is ready to be written. An earlier one that differs is kept beside it."""

    def __init__(self, path: Path, classes: Sequence[ClassOfTeams]) -> None:
        _check_can_save(path)
        self._path = path
        workbook = _workbook(classes, path)
        is_new = not _holds(path, workbook)
        self.files = [NewFile(path, workbook, is_private=True, flag=_FLAG)] if is_new else []
        self._kept: Path | None = None

    def keep_earlier(self, path: Path, _draft: Path) -> Path | None:
        """Tells `write_files` where to keep a file that it replaces, if that is the teams file."""
        if path != self._path:
            return None
        self._kept = kept_name(path)
        return self._kept

    def notes(self) -> list[str]:
        """What to tell the teacher once the files are written."""
        if not self.files:
            return [f"{self._path} already holds these teams."]
        kept = [f"the earlier {self._path} was different, so it is kept as {self._kept}."]
        return [*(kept if self._kept else []), f"saved the teams in {self._path}"]


def _check_can_save(path: Path) -> None:
    if path.suffix.lower() != ".xlsx":
        raise HexaprintError(f"{_FLAG} writes a workbook: end its name with .xlsx, not {path}.")
    if os.path.lexists(path) and not (path.is_file() and is_teams_file(path)):
        raise HexaprintError(
            f"{path} is there already, and is not a teams file, so it was not replaced. "
            f"Give {_FLAG} another name."
        )


def _workbook(classes: Sequence[ClassOfTeams], path: Path) -> bytes:
    try:
        return teams_workbook(classes)
    except OSError as error:  # openpyxl writes each sheet to a temporary file
        if is_out_of_memory(error):
            raise
        raise HexaprintError(
            f"Cannot make {path} ({error.strerror}): free some space for temporary files, "
            "or set TMPDIR to a folder that has some."
        ) from None


def _holds(path: Path, workbook: bytes) -> bool:
    """Whether the file is this very workbook, but for the time at which it was written.

    Every part counts, so a comment, a color or a hidden sheet is a difference.
    """
    try:
        with ZipFile(path) as earlier, ZipFile(BytesIO(workbook)) as new:
            return _sizes(earlier) == _sizes(new) and _parts(earlier) == _parts(new)
    except Exception:  # zipfile has many ways to say that it cannot read a file
        return False


def _sizes(book: ZipFile) -> list[tuple[str, int]]:
    return [(part.filename, part.file_size) for part in book.infolist()]


def _parts(book: ZipFile) -> dict[str, bytes]:
    parts = {name: book.read(name) for name in book.namelist()}
    return parts | {_PROPERTIES: _TIME_STAMP.sub(b"", parts[_PROPERTIES])}
