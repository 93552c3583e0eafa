"""Reading and writing users' files, with a plain message for whatever goes wrong."""

import errno
import os
import signal
import threading
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from itertools import count
from pathlib import Path
from typing import NamedTuple

from hexaprint.base.errors import HexaprintError
from hexaprint.base.remark import remark
from hexaprint.base.swap import Swap

_CHUNK = 64 * 1024
_USUAL_FLAG = "--output"
_IMPOSSIBLE_NAME = "its name has a character that no file name can have"
_OTHER_FOLDER = "choose another folder with {flag}"
_ADVICE: dict[int | None, str] = {
    errno.ENOSPC: f"free some space, or {_OTHER_FOLDER}",
    errno.EACCES: "close it if it is open in another program, or choose another {flag} folder",
    errno.EISDIR: "move that folder away, or choose another {flag} folder",
}
# Windows has no SIGHUP.
_STOP_SIGNALS = [number for number in signal.Signals if number.name in {"SIGTERM", "SIGHUP"}]


class UnreadableFileError(HexaprintError):
    def __init__(self, path: Path, cause: OSError) -> None:
        sentence = "Cannot read {path}: {cause}. Check its name."
        super().__init__(
            remark(
                "file.unopened", sentence, path=_shown(path), cause=cause.strerror, name=path.name
            )
        )
        self.path = path
        self.cause = cause

    def __reduce__(self) -> tuple[type, tuple[Path, OSError]]:
        return type(self), (self.path, self.cause)


class FileTooBigError(HexaprintError):
    pass


class NewFile(NamedTuple):
    """What `write_files` is to put at a path."""

    path: Path
    data: bytes | None  # None removes the file that is there
    is_private: bool = False  # only its owner may read it
    flag: str = _USUAL_FLAG  # what chose the place, for the advice if it cannot be written


def read_limited(path: Path, limit: int, limit_name: str) -> bytes:
    """Takes memory for what the file holds, and never much more than `limit`."""
    sentence = "{path} is over the limit of {limit}. Is it the right file?"
    too_big = FileTooBigError(
        remark("file.far_too_big", sentence, path=path, limit=limit_name, name=path.name)
    )
    content = BytesIO()
    try:
        _check_name(path)
        with path.open("rb") as file:
            if os.fstat(file.fileno()).st_size > limit:
                raise too_big
            # A pipe states no size, and may never end.
            while chunk := file.read(_CHUNK):
                content.write(chunk)
                if content.tell() > limit:
                    raise too_big
    except OSError as error:
        raise UnreadableFileError(path, error) from None
    return content.getvalue()


def write_files(
    files: Iterable[NewFile | tuple[Path, bytes]],
    before_replacing: Callable[[Path, Path], Path | None] | None = None,
) -> None:
    """Writes all the files or none of them, and never leaves one partial.

    `before_replacing` is given each file that is about to go, and the one that will take its place.
    If it returns a path, the file is kept there.
    """
    swaps: dict[Path, Swap] = {}
    flags: dict[Path, str] = {}
    path = Path()
    with _unwinding_before_a_stop():
        try:
            for path, data, is_private, flag in (NewFile(*file) for file in files):
                flags[path] = flag
                _check_name(path)
                path.parent.mkdir(parents=True, exist_ok=True)
                if path.is_dir():
                    raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
                swaps[path] = Swap(path)
                if data is not None:
                    swaps[path].write_draft(data, is_private=is_private)
            for path, swap in swaps.items():
                if before_replacing and os.path.lexists(path):
                    swap.earlier = before_replacing(path, swap.draft) or swap.earlier
                swap.clear_the_way()
                swap.place_draft()
        except BaseException as error:
            left = _undo(list(swaps.values()))
            if not isinstance(error, OSError):
                raise
            failure = _cannot_write(path, error, flags.get(path, _USUAL_FLAG))
            raise HexaprintError("\n".join([failure, *left])) from None
        else:
            for swap in swaps.values():
                swap.drop_spare()
        finally:
            for swap in swaps.values():
                swap.drop_draft()
            if isinstance(files, Generator):
                files.close()  # so that it too cleans up before a signal ends the process


def write_keeping_others(
    files: Iterable[tuple[Path, bytes]], is_ours: Callable[[Path, Path], bool]
) -> list[str]:
    """Writes files, but renames any in the way that is not ours. Returns a note for each of those.

    `is_ours` is given the file in the way, and the one that will take its place.
    """
    kept: dict[Path, Path] = {}

    def keep(path: Path, replacement: Path) -> Path | None:
        return None if is_ours(path, replacement) else kept.setdefault(path, kept_name(path))

    write_files(files, before_replacing=keep)
    return [
        f"{old} is your own or was edited, so it is kept as {new}." for old, new in kept.items()
    ]


def _undo(swaps: Sequence[Swap]) -> list[str]:
    """Puts back the files that were there, and returns a sentence for each that it cannot."""
    left = []
    for swap in reversed(swaps):
        try:
            swap.undo()
        except OSError:
            where = f": it is now {swap.earlier}" if os.path.lexists(swap.earlier) else ""
            left.append(f"Cannot put {swap.path} back as it was{where}.")
    return left


def kept_name(path: Path) -> Path:
    """For `a.txt` it is `a-kept.txt`, or if that is taken `a-kept-2.txt`, and so on."""
    endings = (f"-{number}" if number > 1 else "" for number in count(1))
    names = (path.with_stem(f"{path.stem}-kept{ending}") for ending in endings)
    return next(name for name in names if not os.path.lexists(name))


def _cannot_write(path: Path, error: OSError, flag: str) -> str:
    reason = "a file is in the way" if isinstance(error, FileExistsError) else error.strerror
    advice = _ADVICE.get(error.errno, _OTHER_FOLDER).format(flag=flag)
    return f"Cannot write {_shown(path)} ({reason}): {advice}."


def _check_name(path: Path) -> None:
    """Python raises ValueError for these names, and OSError for every other bad one."""
    if not _is_possible(path):
        raise OSError(errno.EINVAL, _IMPOSSIBLE_NAME)


def _is_possible(path: Path) -> bool:
    try:
        return b"\0" not in os.fsencode(path)
    except UnicodeEncodeError:
        return False


def _shown(path: Path) -> str:
    return str(path) if _is_possible(path) else repr(str(path))


@contextmanager
def _unwinding_before_a_stop() -> Iterator[None]:
    """SIGTERM and SIGHUP still end the process, but only once `finally` blocks have run."""
    received: list[int] = []

    def unwind(number: int, _frame: object) -> None:
        if not received:  # a second signal must not cut the cleaning short
            received.append(number)
            raise SystemExit(128 + number)

    # A signal that is ignored, as under nohup, or that the caller handles, is left alone.
    fatal = [number for number in _STOP_SIGNALS if signal.getsignal(number) == signal.SIG_DFL]
    if threading.current_thread() is not threading.main_thread():
        fatal = []  # only the main thread may set handlers
    try:
        for number in fatal:
            signal.signal(number, unwind)
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)
        if received:
            signal.raise_signal(received[0])
