"""Worker processes change how long the site takes, and nothing else."""

import multiprocessing
import os
import signal
import subprocess
import time
from pathlib import Path

import pytest

from hexaprint.base.errors import HexaprintError
from hexaprint.cli.main import main
from hexaprint.page.fonts import MissingGlyphError
from hexaprint.web.download_page import downloads
from hexaprint.web.processes import map_on_every_core
from tests.support.command import COMMAND


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)


def with_process_id(task):
    return task, os.getpid()


def exit_if_in_a_worker(task):
    if multiprocessing.parent_process():
        os._exit(1)
    return task


def fail_on_two(task):
    if task == 2:
        raise MissingGlyphError("☃", "a ☃")  # which cannot be unpickled
    return task


def test_workers_do_the_work_and_the_results_keep_their_order():
    tasks, processes = zip(*map_on_every_core(with_process_id, range(9), 8), strict=True)
    assert tasks == tuple(range(9))
    assert os.getpid() not in processes
    assert multiprocessing.active_children() == []


def test_the_tasks_of_workers_that_die_are_still_done():
    assert list(map_on_every_core(exit_if_in_a_worker, range(5), 2)) == list(range(5))


@pytest.mark.sweep
def test_an_error_is_raised_as_itself_and_printed_by_no_worker(capfd):
    with pytest.raises(HexaprintError, match=r"no glyph for U\+2603"):
        list(map_on_every_core(fail_on_two, range(5), 2))
    assert capfd.readouterr().err == ""
    assert multiprocessing.active_children() == []


@pytest.mark.sweep
def test_workers_make_the_same_site_as_one_process(only, monkeypatch, capfd):
    only(["en", "fr"], ["pawns", "matchboxes"])

    def build(folder):
        assert main(["site", "--columns", "2", "--school", "École", "-o", folder]) == 0
        files = {path.relative_to(folder): path.read_bytes() for path in Path(folder).rglob("*.*")}
        return files, capfd.readouterr().out.replace(folder, "")

    with monkeypatch.context() as patch:
        patch.delattr(downloads, "write_pdf")  # so that only a worker can make a PDF
        shared = build("shared")
    monkeypatch.setattr(os, "cpu_count", lambda: 1)
    assert build("alone") == shared


@pytest.mark.sweep
@pytest.mark.skipif(os.name != "posix", reason="needs process groups")
@pytest.mark.parametrize(
    ("send", "name", "status", "message"),
    [
        ("killpg", "SIGINT", 130, "hexaprint: interrupted; no file was left half written.\n"),
        ("kill", "SIGTERM", -signal.SIGTERM, ""),
    ],
)
def test_a_signal_leaves_no_worker_file_or_traceback(tmp_path, send, name, status, message):
    with subprocess.Popen(
        [*COMMAND, "site"],
        cwd=tmp_path,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A shell's background jobs ignore Ctrl-C, and pass that on.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while process.poll() is None and not any(tmp_path.glob("output/pdf/.*")):
            time.sleep(0.02)
        getattr(os, send)(process.pid, signal.Signals[name])
        # The pipe ends only when every worker, which shares it, has ended too.
        _, stderr = process.communicate(timeout=60)
    assert (process.returncode, stderr) == (status, message)
    assert not any(path.is_file() for path in tmp_path.rglob("*"))
