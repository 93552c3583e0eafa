import errno
import os
import pickle
import signal
import subprocess
import sys
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path

import pytest

from hexaprint import HexaprintError, verify
from hexaprint.base.files import NewFile, kept_name, read_limited, write_files
from tests.support.rosters import read_roster

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals or devices")

# The real command, which sends itself a signal once its first draft is on the disk.
SIGNALLED_BUILD = """
import os, runpy, signal
os.fsync = lambda _: signal.raise_signal(signal.{name})
signal.signal(signal.{name}, signal.{handler})
runpy.run_module("hexaprint", run_name="__main__")
"""


def signalled_build(folder, name, handler):
    script = SIGNALLED_BUILD.format(name=name, handler=handler)
    command = [sys.executable, "-c", script, "build", "log", "-o", "."]
    return subprocess.run(command, cwd=folder, capture_output=True, check=False)


def test_a_small_file_takes_little_memory_whatever_the_limit(tmp_path):
    path = tmp_path / "small"
    path.write_bytes(b"x" * 74_000)
    tracemalloc.start()
    try:
        data = read_limited(path, 200_000_000, "200 MB")
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert data == path.read_bytes()
    assert peak < 1_000_000


def test_the_limit_is_exact(tmp_path):
    path = tmp_path / "five"
    path.write_bytes(b"12345")
    assert read_limited(path, 5, "five bytes") == b"12345"
    with pytest.raises(HexaprintError, match="over the limit of four bytes"):
        read_limited(path, 4, "four bytes")


@posix_only
@pytest.mark.parametrize(("read", "limit"), [(verify, "200 MB"), (read_roster, "5 MB")])
def test_an_endless_stream_is_refused(read, limit):
    with pytest.raises(HexaprintError, match=limit):
        read(Path("/dev/zero"))


@posix_only
@pytest.mark.parametrize(
    "name", ["a\0b", "a\ud800b", "a\0b/c", "a" * 5000], ids=lambda n: ascii(n[:5])
)
@pytest.mark.parametrize(
    "use",
    [verify, read_roster, lambda path: write_files([(path, b"")])],
    ids=["verify", "roster", "write"],
)
def test_a_name_that_no_file_can_have(tmp_path, use, name):
    with pytest.raises(HexaprintError, match="name"):
        use(tmp_path / name)
    assert list(tmp_path.iterdir()) == []


def test_the_message_spells_out_a_bad_name_and_can_leave_a_worker_process():
    with pytest.raises(HexaprintError) as caught:
        verify("a\0b")
    assert str(pickle.loads(pickle.dumps(caught.value))).startswith(r"Cannot read 'a\x00b': ")


@posix_only
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_mid_write_ends_the_process_and_leaves_no_draft(tmp_path, name):
    old = tmp_path / "learning-log.pdf"
    old.write_text("the old log")
    result = signalled_build(tmp_path, name, "SIG_DFL")
    assert (result.returncode, result.stderr) == (-getattr(signal, name), b"")
    assert list(tmp_path.iterdir()) == [old]
    assert old.read_text() == "the old log"


@posix_only
def test_nohup_still_works(tmp_path):
    assert signalled_build(tmp_path, "SIGHUP", "SIG_IGN").returncode == 0
    assert [path.name for path in tmp_path.iterdir()] == ["learning-log.pdf"]


@pytest.mark.parametrize("failure", [OSError(errno.EIO, "It broke"), KeyboardInterrupt()])
@pytest.mark.parametrize("moment", ["before", "after"])
@pytest.mark.parametrize("fatal", range(7))
def test_whichever_rename_fails_every_file_is_as_it_was(
    tmp_path, monkeypatch, fatal, moment, failure
):
    before = {"kept": b"mine", "replaced": b"old", "removed": b"stale"}
    for name, data in before.items():
        (tmp_path / name).write_bytes(data)
    files = [NewFile(tmp_path / name, b"new") for name in ("kept", "added", "replaced")]
    renames = count()

    def rename(path, target):
        is_fatal = next(renames) == fatal
        try:
            if not is_fatal or moment == "after":
                os.rename(path, target)  # noqa: PTH104
        finally:
            if is_fatal:
                raise failure
        return target

    monkeypatch.setattr(Path, "rename", rename)
    monkeypatch.setattr(Path, "replace", rename)
    with pytest.raises((HexaprintError, KeyboardInterrupt)):
        write_files(
            [*files, NewFile(tmp_path / "removed", None)],
            lambda path, _: kept_name(path) if path.name == "kept" else None,
        )
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_file_that_cannot_be_put_back_is_not_lost(tmp_path, monkeypatch):
    def fail(*_):
        raise OSError(errno.EIO, "It broke")

    def fail_from_now_on(*_):
        monkeypatch.setattr(Path, "rename", fail)
        fail()

    (tmp_path / "a").write_bytes(b"old")
    monkeypatch.setattr(Path, "replace", fail_from_now_on)
    with pytest.raises(HexaprintError) as caught:
        write_files([(tmp_path / "a", b"new")])
    (left,) = tmp_path.iterdir()
    assert left.read_bytes() == b"old"
    assert f"it is now {left}" in str(caught.value)


def test_writing_restores_handlers_and_works_in_a_thread(tmp_path):
    handler = signal.getsignal(signal.SIGTERM)
    write_files([(tmp_path / "a", b"a")])
    assert signal.getsignal(signal.SIGTERM) == handler
    with ThreadPoolExecutor() as pool:
        pool.submit(write_files, [(tmp_path / "b", b"b")]).result()
    assert (tmp_path / "b").read_bytes() == b"b"
