"""Runs the command, in the test's own process or in a new one."""

import contextlib
import io
import json
import logging
import os
import subprocess
import sys
import warnings
from pathlib import Path
from unittest import mock

import pytest

from hexaprint.cli.main import main

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, "-m", "hexaprint"]
# For tests of how a list is read. A dry run lays out its kit to count the sheets: keep it small.
DRY_KIT = ("kit", "--dry-run", "--only", "log")
_CRAMPED = """
import pathlib, resource, runpy, hexaprint.cli.commands.verify
pages = int(pathlib.Path("/proc/self/statm").read_text().split()[0])
limit = pages * resource.getpagesize() + {} * 1_000_000
resource.setrlimit(resource.RLIMIT_AS, (limit, limit))
runpy.run_module("hexaprint", run_name="__main__")
"""


def hexaprint(*arguments, cwd, env=None, **options):
    """Runs the command in this process, unless `env` or an option of `subprocess.run` is given."""
    if env or options:
        return hexaprint_process(*arguments, cwd=cwd, env=env, **options)
    arguments = [str(argument) for argument in arguments]
    stdout, stderr = io.StringIO(), io.StringIO()
    with contextlib.chdir(cwd), contextlib.redirect_stdout(stdout), _all_messages_to(stderr):
        try:
            status = main(arguments)
        except SystemExit as stop:  # after --help or --version
            status = stop.code
    return subprocess.CompletedProcess(arguments, status, stdout.getvalue(), stderr.getvalue())


@contextlib.contextmanager
def _all_messages_to(stream):
    """A user sees libraries' warnings and logs on stderr, so pytest must not take them away."""
    with (
        contextlib.redirect_stderr(stream),
        mock.patch.object(logging.root, "handlers", []),
        warnings.catch_warnings(record=True) as caught,
    ):
        yield
    for warning in caught:
        print(warning, file=stream)


def hexaprint_process(*arguments, cwd, env=None, **options):
    """Starts a new Python, for tests of what belongs to a process: its caches, locale or limits."""
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        cwd=cwd,
        env={**os.environ, "PYTHONUTF8": "1", **(env or {})},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
        **options,
    )


def cramped(*arguments, cwd, spare_megabytes):
    """Runs the command in a process that has only so much memory to spare once it is loaded."""
    if sys.platform != "linux":
        pytest.skip("needs Linux's limit on memory")
    command = [sys.executable, "-c", _CRAMPED.format(spare_megabytes), *arguments]
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)


def hexaprint_json(*arguments, cwd):
    result = hexaprint(*arguments, "--json", cwd=cwd)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def written_kit(cwd):
    """The path of the one kit in the usual output folder, whatever its print settings."""
    (path,) = (path for path in (cwd / "output").iterdir() if not path.stem.endswith("-private"))
    return path


def assert_refused(result, *words):
    assert result.returncode == 2
    assert result.stdout == ""
    _, *more = result.stderr.splitlines()
    assert not more or "error:   row " in more[0]  # only a list in doubt takes several lines
    for word in words:
        assert word in result.stderr
