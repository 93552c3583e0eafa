import errno
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from hexaprint import HexaprintError, verify
from hexaprint.base.files import write_files
from hexaprint.documents.registry import DOCUMENTS
from hexaprint.version import __version__
from tests.support.command import (
    COMMAND,
    assert_refused,
    hexaprint,
    hexaprint_json,
    hexaprint_process,
)
from tests.support.paper import printed, structure

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX pipes, limits or terminals")


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


def test_build_writes_four_pdfs_and_lists_them(tmp_path):
    result = hexaprint("build", cwd=tmp_path)
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.replace(os.sep, "/").splitlines() == [
        "output/instruction-sheet.pdf  (1 page)",
        "output/full-rules.pdf  (2 pages)",
        "output/brain-mat.pdf  (3 pages)",
        "output/learning-log.pdf  (1 page)",
    ]
    assert len(names_in(tmp_path / "output")) == 4


@pytest.mark.parametrize(
    ("arguments", "status"), [("tiles", 0), ("verify --expect tiles=24", 1), ("build matt", 2)]
)
def test_a_process_prints_and_exits_as_main_does(tmp_path, arguments, status):
    """Most tests call `main`, which is quicker."""
    process = hexaprint_process(*arguments.split(), cwd=tmp_path)
    call = hexaprint(*arguments.split(), cwd=tmp_path)
    assert process.returncode == call.returncode == status
    assert (process.stdout, process.stderr) == (call.stdout, call.stderr)


def test_print_settings_add_suffixes_in_order(tmp_path):
    hexaprint(
        "build",
        "mat",
        "--large-print",
        "--paper",
        "A4",
        "--language",
        "es-MX",
        "--ink",
        "Black",
        cwd=tmp_path,
    )
    assert names_in(tmp_path / "output") == ["brain-mat-es-a4-large-black.pdf"]


@pytest.mark.parametrize("flags", [["--first", "robot"], ["--stuck", "draws"]])
def test_build_warns_when_the_robot_cannot_force_a_win(tmp_path, flags):
    result = hexaprint("build", "log", *flags, cwd=tmp_path)
    assert result.returncode == 0
    assert "cannot force a win" in result.stderr


def test_build_all_skips_what_will_not_fit(tmp_path):
    flags = ["--rows", 6, "--columns", 2]
    assert_refused(hexaprint("build", "matchboxes", *flags, cwd=tmp_path), "50 x 34 mm")
    result = hexaprint("build", "--all", *flags, cwd=tmp_path)
    always = {f"{kind.file_stem}.pdf" for kind in DOCUMENTS.values() if kind.fits_all_rules}
    assert result.returncode == 0
    assert always <= set(names_in(tmp_path / "output"))
    assert not {"matchboxes.pdf", "poster.pdf", "lab.pdf"} & set(names_in(tmp_path / "output"))
    for refusal in ("No matchboxes", "No poster", "No take-home sheet", "No lab"):
        assert result.stderr.count(refusal) == 1


def test_export_writes_a_tagged_file_for_each_page(tmp_path):
    assert hexaprint("export", "mat", "1,2-3", cwd=tmp_path).returncode == 0
    assert names_in(tmp_path / "output") == [f"brain-mat-page-{n}.pdf" for n in (1, 2, 3)]
    page = (tmp_path / "output" / "brain-mat-page-3.pdf").read_bytes()
    assert verify(page).counts["tiles"] == 14
    assert sum(element.get("/Alt", "").startswith("Tile") for element in structure(page)) == 14


def test_export_writes_png_at_the_resolution_asked(tmp_path):
    hexaprint("export", "log", 1, "--dpi", 50, cwd=tmp_path)
    with Image.open(tmp_path / "output" / "learning-log-page-1.png") as picture:
        assert picture.size == (425, 550)


def test_tiles_in_the_terminal(tmp_path):
    assert hexaprint("tiles", "2-7", cwd=tmp_path).stdout.startswith(
        "2-07\n. R R  A 2>4!\n. T .  B 2>5\nT . .\n"
    )
    assert "37 tiles (3/20/14), 90 moves, 32 losing" in hexaprint("tiles", cwd=tmp_path).stdout


def test_tiles_as_json(tmp_path):
    data = hexaprint_json("tiles", cwd=tmp_path)
    assert (data["counts"], data["best_play"]) == (
        {"tiles": 37, "moves": 90, "losing": 32},
        "robot",
    )
    first = data["tiles"][0]
    assert (first["code"], first["turn"], first["board"]) == ("1-01", 1, "RRR/T../.TT")
    assert (
        first["moves"][0].items()
        >= {"letter": "A", "origin": 1, "target": 3, "losing": False}.items()
    )
    assert len(hexaprint_json("tiles", "--rows", 4, "--columns", 4, cwd=tmp_path)["tiles"]) == 6139


def test_verify_checks_counts(tmp_path):
    report = hexaprint_json("verify", "--expect", "tiles=37,moves=90,losing=32", cwd=tmp_path)
    assert (report["ok"], report["problems"], report["counts"]["tiles"]) == (True, [], 37)
    result = hexaprint("verify", "--expect", "tiles=24", cwd=tmp_path)
    assert result.returncode == 1
    assert "expected tiles=24, but the mat has tiles=37" in result.stdout


def test_expect_needs_some_file_with_tiles(tmp_path):
    for document in ("log", "mat"):
        (tmp_path / f"{document}.pdf").write_bytes(printed(document))
    assert (
        hexaprint("verify", "log.pdf", "mat.pdf", "--expect", "tiles=37", cwd=tmp_path).returncode
        == 0
    )
    assert hexaprint("verify", "log.pdf", "--expect", "tiles=37", cwd=tmp_path).returncode == 1


def test_verify_compares_just_the_rules_given(tmp_path):
    (tmp_path / "mat.pdf").write_bytes(printed("mat", stuck="draws", streak=2, games=3))
    assert hexaprint("verify", "mat.pdf", cwd=tmp_path).returncode == 0
    assert hexaprint("verify", "mat.pdf", "--games", 3, cwd=tmp_path).returncode == 0
    (tmp_path / "hexaprint.toml").write_text('[rules]\nstuck = "loses"\n')
    result = hexaprint("verify", "mat.pdf", cwd=tmp_path)
    assert result.returncode == 1
    assert "made with stuck=draws, not stuck=loses" in result.stdout


def test_simulate_is_repeatable_and_has_the_documented_keys(tmp_path):
    first, again, other = (hexaprint_json("simulate", "--seed", s, cwd=tmp_path) for s in (5, 5, 6))
    assert first == again != other
    assert (first["runs"], len(first["curve"]), set(first["games"])) == (
        1000,
        30,
        {"mean", "median"},
    )
    assert re.search("Graduated within 30 games +99.3%", hexaprint("simulate", cwd=tmp_path).stdout)


def test_a_figure_with_no_runs_behind_it_is_null(tmp_path):
    data = hexaprint_json(
        "simulate", "--trainer", "reader", "--streak", 30, "--runs", 20, cwd=tmp_path
    )
    assert (data["graduated"], data["still_beatable"]) == (0, None)
    assert data["games"] == {"mean": None, "median": None}


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("build matt", "Did you mean 'mat'?"),
        ("biuld", "Did you mean 'build'?"),
        ("build --colums 4", "Did you mean '--columns'?"),
        ("build --pap a4", "unrecognized arguments"),
        ("build --rows 4 --columns 4", "2,000"),
        ("tiles --rows 6 --columns 6", "10,000"),
        ("build --columns 5", "smallest die that works is 8"),
        ("export mat 4", "pages 1 to 3"),
        ("export mat 2-999999999", "pages 1 to 3"),
        ("export mat 3-2", "like 2, 1,3 or 2-3"),
        ("export mat 1 --format png --dpi 601", "36 to 600"),
        ("tiles 9-01", "3-01 to 3-14"),
        ("verify --expect tile=37", "Did you mean 'tiles'?"),
        ("simulate --until unbeatable --opening 1", "never be unbeatable"),
        ("simulate --runs 0", "--runs"),
        ("kit --teams 1001", "1,000"),
        ("kit --teams 1000 --large-print --duplex", "20,000"),
        ("kit", "--teams --roster"),
        ("build --config none.toml", "Cannot read none.toml"),
    ],
)
def test_bad_input_gets_one_line_and_writes_nothing(tmp_path, arguments, words):
    assert_refused(hexaprint(*arguments.split(), cwd=tmp_path), words)
    assert names_in(tmp_path) == []


def test_an_output_that_is_in_the_way(tmp_path):
    (tmp_path / "file").write_text("mine")
    assert_refused(
        hexaprint("build", "log", "-o", "file", cwd=tmp_path), "Cannot write", "--output"
    )
    (tmp_path / "output" / "learning-log.pdf").mkdir(parents=True)
    assert_refused(hexaprint("build", cwd=tmp_path), "learning-log.pdf")
    assert names_in(tmp_path / "output") == ["learning-log.pdf"]


@posix_only
def test_a_full_disk_leaves_existing_files_whole(tmp_path):
    import resource

    old = tmp_path / "brain-mat.pdf"
    old.write_text("the old mat")
    result = hexaprint(
        *["build", "mat", "-o", "."],
        cwd=tmp_path,
        env={"PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, 10_000)),
    )
    assert_refused(result, "Cannot write brain-mat.pdf")
    assert (names_in(tmp_path), old.read_text()) == (["brain-mat.pdf"], "the old mat")


@pytest.mark.parametrize(
    ("failure", "raised"),
    [
        (PermissionError(errno.EACCES, "Access is denied"), HexaprintError),
        (KeyboardInterrupt(), KeyboardInterrupt),
    ],
    ids=["held open, as Windows reports it", "Ctrl-C"],
)
def test_a_file_that_cannot_be_replaced_stays_whole(tmp_path, monkeypatch, failure, raised):
    def fail(*_):
        raise failure

    old = tmp_path / "mat.pdf"
    old.write_text("the old mat")
    monkeypatch.setattr(Path, "replace", fail)
    with pytest.raises(raised, match="close it" if raised is HexaprintError else None):
        write_files([(old, b"new")])
    assert (names_in(tmp_path), old.read_text()) == (["mat.pdf"], "the old mat")


@pytest.mark.parametrize("encoding", ["", "ascii", "cp1252"])
def test_accents_and_spaces_in_a_locale_that_is_not_utf8(tmp_path, encoding):
    env = {
        "LC_ALL": "C",
        "PYTHONUTF8": "0",
        "PYTHONCOERCECLOCALE": "0",
        "PYTHONIOENCODING": encoding,
    }
    result = hexaprint("build", "log", "-o", "École Łódź", cwd=tmp_path, env=env)
    assert (result.returncode, result.stderr) == (0, "")
    assert (tmp_path / "École Łódź" / "learning-log.pdf").read_bytes() == printed("log")


@posix_only
@pytest.mark.parametrize("arguments", ["tiles", "tiles --rows 4 --json", "--help"])
def test_a_closed_pipe_is_no_error(tmp_path, arguments):
    read_end, write_end = os.pipe()
    os.close(read_end)
    result = subprocess.run(
        [*COMMAND, *arguments.split()],
        cwd=tmp_path,
        stdout=write_end,
        stderr=subprocess.PIPE,
        check=False,
    )
    os.close(write_end)
    assert (result.returncode, result.stderr) == (0, b"")


@pytest.mark.parametrize("arguments", [["tiles"], ["--help"], ["simulate", "--runs", "1"]])
def test_light_commands_import_no_pdf_library(tmp_path, arguments):
    command = [sys.executable, "-X", "importtime", "-m", "hexaprint", *arguments]
    imports = subprocess.run(
        command, cwd=tmp_path, capture_output=True, text=True, check=True
    ).stderr
    assert "hexaprint.cli" in imports
    assert [name for name in ("reportlab", "pypdf", "jinja2", "PIL") if name in imports] == []


def test_help_shows_examples_and_there_is_a_version(tmp_path):
    assert "hexaprint kit --teams 7" in hexaprint("kit", "--help", cwd=tmp_path).stdout
    assert hexaprint("--version", cwd=tmp_path).stdout == f"hexaprint {__version__}\n"


@pytest.mark.sweep
@posix_only
@pytest.mark.parametrize("arguments", ["kit --teams 1000", "simulate --runs 10000000"])
def test_a_long_job_shows_progress_and_stops_cleanly_at_ctrl_c(tmp_path, arguments):
    import pty
    import signal
    import termios

    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    with subprocess.Popen(
        [*COMMAND, *arguments.split()],
        cwd=tmp_path,
        stderr=terminal,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        os.close(terminal)
        shown = b""
        while b"%|" not in shown:
            shown += os.read(screen, 1000)
        process.send_signal(signal.SIGINT)
        assert process.wait() == 130
    os.close(screen)
    assert names_in(tmp_path) == []


def test_json_stays_ascii(tmp_path):
    (tmp_path / "é.pdf").write_bytes(printed("log"))
    output = hexaprint("verify", "é.pdf", "--json", cwd=tmp_path).stdout
    assert output.isascii()
    assert json.loads(output)["files"][0]["file"] == "é.pdf"
