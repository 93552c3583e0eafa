"""Reading and writing users' files, with a plain message for whatever goes wrong."""

import errno
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from hexaprint.errors import HexaprintError

_ADVICE = {
    errno.ENOSPC: "free some space, or choose another folder with --output",
    errno.EACCES: "close it if it is open in another program, or choose another --output folder",
    errno.EISDIR: "move that folder away, or choose another --output folder",
}


def read_limited(path: Path, limit: int, limit_name: str) -> bytes:
    try:
        with path.open("rb") as file:
            # The size spares reading a huge file; the bounded read catches a pipe.
            data = None if os.fstat(file.fileno()).st_size > limit else file.read(limit + 1)
    except OSError as error:
        raise HexaprintError(f"Cannot read {path}: {error.strerror}. Check its name.") from None
    if data is None or len(data) > limit:
        raise HexaprintError(f"{path} is over the limit of {limit_name}. Is it the right file?")
    return data


def write_files(files: Iterable[tuple[Path, bytes]]) -> None:
    """No file is replaced until all are safely on the disk, and none is ever left partial."""
    drafts: dict[Path, Path] = {}
    path = Path()
    try:
        for path, data in files:
            path.parent.mkdir(parents=True, exist_ok=True)
            drafts[path] = path.with_name(f".{path.name}.{os.urandom(4).hex()}.tmp")
            with drafts[path].open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
        for path in drafts:
            if path.is_dir():
                raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        advice = _ADVICE.get(error.errno or 0, "choose another folder with --output")
        reason = "a file is in the way" if isinstance(error, FileExistsError) else error.strerror
        raise HexaprintError(f"Cannot write {path} ({reason}): {advice}.") from None
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
