import errno
from xml.etree.ElementTree import ParseError

import openpyxl
import pytest

from hexaprint import verify
from hexaprint.cli.main import main
from tests.support.command import assert_refused, cramped
from tests.support.paper import printed


def wrapped(cause):
    error = ValueError("a library's own error")
    error.__context__ = cause
    return error


def raising(error):
    def fail(*_, **__):
        raise error

    return fail


def test_a_small_file_fits_in_little_memory_and_a_big_one_gets_a_message(tmp_path):
    def cramped_verify(data):
        (tmp_path / "mat.pdf").write_bytes(data)
        return cramped("verify", "mat.pdf", cwd=tmp_path, spare_megabytes=20)

    assert cramped_verify(printed("mat")).returncode == 0
    assert_refused(cramped_verify(bytes(40_000_000)), "out of memory")


@pytest.mark.parametrize(
    "error",
    [
        MemoryError(),
        wrapped(MemoryError()),
        OSError(errno.ENOMEM, "Cannot allocate memory"),
        ImportError("libz.so: failed to map segment from shared object"),
        OSError("libpdfium.so: failed to map segment from shared object"),
        ParseError("out of memory: line 1, column 0"),
    ],
    ids=lambda error: type(error).__name__,
)
@pytest.mark.parametrize(
    ("arguments", "failing"),
    [
        ("tiles", "hexaprint.cli.commands.tiles.brain_for"),
        ("verify mat.pdf", "hexaprint.proof.guards.source.PdfReader"),
        ("kit --roster class.xlsx", "hexaprint.roster.sheets.workbook.read_workbook"),
    ],
)
def test_lack_of_memory_is_not_called_damage(
    tmp_path, monkeypatch, capsys, arguments, failing, error
):
    (tmp_path / "mat.pdf").write_bytes(printed("mat"))
    openpyxl.Workbook().save(tmp_path / "class.xlsx")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(failing, raising(error))
    assert main(arguments.split()) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "ran out of memory" in line


def test_from_python_it_stays_a_memory_error(monkeypatch):
    monkeypatch.setattr("hexaprint.proof.guards.source.PdfReader", raising(wrapped(MemoryError())))
    with pytest.raises(MemoryError):
        verify(printed("mat"))
