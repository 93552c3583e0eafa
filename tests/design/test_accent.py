"""A school's own color."""

import pytest

from hexaprint import HexaprintError, render, verify
from tests.support.command import assert_refused, hexaprint
from tests.support.measure import measured
from tests.support.paper import printed

BLUE = (0x1D, 0x4E, 0xD8)


def colors_of(pdf):
    colors = set()
    for sheet in measured(pdf):
        colors |= {run.color for run in sheet.runs}
        colors |= {color for path in sheet.paths for color in (path.fill, path.stroke) if color}
    return {color[:3] for color in colors} - {(0, 0, 0), (255, 255, 255)}


@pytest.mark.parametrize("document", ["instructions", "mat", "log", "poster"])
def test_it_replaces_the_red_and_its_tint_everywhere(document):
    pdf = render(document, accent="#1d4ed8")
    assert colors_of(pdf) == {BLUE, (239, 243, 252)}
    assert verify(pdf).ok


@pytest.mark.parametrize("line", ['"#1D4ED8"', "#1d4ed8", "1d4ed8", "“#1d4ed8” # our blue"])
def test_it_may_be_typed_loosely_in_the_settings_file(tmp_path, line):
    (tmp_path / "hexaprint.toml").write_text(f"[print]\naccent = {line}\n", "utf-8")
    assert hexaprint("build", "pawns", cwd=tmp_path).returncode == 0
    assert BLUE in colors_of((tmp_path / "output" / "pawns.pdf").read_bytes())


def test_black_ink_has_none():
    assert render("log", ink="black", accent="#147") == printed("log", ink="black")


def test_a_pale_color_is_refused_with_a_shade_that_works(tmp_path):
    result = hexaprint("build", "log", "--accent", "#ffd700", cwd=tmp_path)
    assert_refused(result, "--accent", "too pale")
    assert verify(render("mat", accent=result.stderr.split("'")[1], pages=[1])).ok


@pytest.mark.parametrize("value", ["blue", "#12345", 7, "#1d4ed8;x"])
def test_what_is_no_color_is_refused(value):
    with pytest.raises(HexaprintError, match="six hex digits"):
        render("log", accent=value)
