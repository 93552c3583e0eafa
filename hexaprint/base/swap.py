"""One file's replacement, in steps that can be taken back."""

import os
from contextlib import suppress
from pathlib import Path

_OWNER_ONLY = 0o600
_AS_UMASK_ALLOWS = 0o666


class Swap:
    """A draft beside a file, which then takes its place. With no draft, the file is only removed.

    Each method may be cut short by a signal, so `undo` asks the disk how far the others got.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.draft = _hidden_beside(path)
        self._spare = _hidden_beside(path)
        self.earlier = self._spare  # where the file that was there goes, unless it is to be kept
        self._has_draft = False
        self._is_placing = False

    def write_draft(self, data: bytes, *, is_private: bool) -> None:
        self._has_draft = True
        mode = _OWNER_ONLY if is_private else _AS_UMASK_ALLOWS
        with open(self.draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())

    def clear_the_way(self) -> None:
        with suppress(FileNotFoundError):
            self.path.rename(self.earlier)

    def place_draft(self) -> None:
        if self._has_draft:
            self._is_placing = True
            self.draft.replace(self.path)

    def undo(self) -> None:
        if self._is_placing and not self.draft.exists():
            self.path.unlink(missing_ok=True)
        if os.path.lexists(self.earlier):
            self.earlier.rename(self.path)

    def drop_draft(self) -> None:
        with suppress(OSError):
            self.draft.unlink()

    def drop_spare(self) -> None:
        with suppress(OSError):
            self._spare.unlink()


def _hidden_beside(path: Path) -> Path:
    return path.with_name(f".{path.name}.{os.urandom(4).hex()}.tmp")
