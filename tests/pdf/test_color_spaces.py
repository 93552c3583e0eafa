"""A PDF in black ink must take black ink alone from a color printer."""

import shutil
import subprocess

import pytest

from hexaprint import render
from hexaprint.documents.registry import DOCUMENTS
from hexaprint.pdf.color_spaces import DEVICE_RGB
from tests.support.command import hexaprint
from tests.support.logos import save_logo
from tests.support.paper import gray_pages, printed
from tests.support.programs import require


def inks_used(*paths):
    """For each page, the letters of the inks that Ghostscript would print it with."""
    ghostscript = require(shutil.which("gs"), "Ghostscript")
    command = [ghostscript, "-q", "-o", "-", "-r30", "-sDEVICE=inkcov", *paths]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    return [
        "".join(ink for ink, share in zip("CMYK", line.split(), strict=False) if float(share))
        for line in lines
    ]


@pytest.mark.sweep
def test_a_kit_with_a_logo_and_shaped_names_takes_only_black(tmp_path):
    save_logo(tmp_path / "logo.png")
    (tmp_path / "class.csv").write_text("Name\nنور علي\nAda Example\n", "utf-8")  # made up
    flags = ["--ink", "black", "--logo", "logo.png", "--school", "مدرسة النور", "-o", "out"]
    assert hexaprint("kit", "--roster", "class.csv", *flags, cwd=tmp_path).returncode == 0
    kit, notes = sorted((tmp_path / "out").iterdir(), key=lambda path: "private" in path.name)
    assert set(inks_used(kit)) == set(inks_used(notes)) == {"K"}
    assert hexaprint("verify", kit, cwd=tmp_path).returncode == 0


def test_a_picture_takes_only_black(tmp_path):
    flags = ["--ink", "black", "--format", "pdf", "-o", "out"]
    assert hexaprint("picture", "2-07", *flags, cwd=tmp_path).returncode == 0
    assert inks_used(*(tmp_path / "out").iterdir()) == ["K"]


def test_color_ink_takes_all_four(tmp_path):
    (tmp_path / "log.pdf").write_bytes(printed("log"))
    assert inks_used(tmp_path / "log.pdf") == ["CMYK"]


@pytest.mark.sweep
@pytest.mark.parametrize("document", DOCUMENTS)
def test_every_document_takes_only_black_and_looks_as_it_would_in_rgb(
    document, tmp_path, monkeypatch
):
    in_gray = printed(document, ink="black")
    (tmp_path / "file.pdf").write_bytes(in_gray)
    assert set(inks_used(tmp_path / "file.pdf")) == {"K"}
    monkeypatch.setattr("hexaprint.pdf.writer.DEVICE_GRAY", DEVICE_RGB)
    assert gray_pages(render(document, ink="black"), 50) == gray_pages(in_gray, 50)
