"""`verify --current`, through the real command."""

import json

import pytest
from pypdf import PdfWriter
from pypdf.annotations import Rectangle

from hexaprint import render
from hexaprint.pdf.color_spaces import DEVICE_RGB
from tests.support.command import assert_refused, hexaprint, written_kit
from tests.support.faults import edited, saved
from tests.support.logos import save_logo
from tests.support.paper import printed, reader

SPECK = b" 0 g 560 60 1 1 re f"


def problems(folder, pdf, *flags):
    (folder / "file.pdf").write_bytes(pdf)
    result = hexaprint("verify", "file.pdf", "--current", "--json", *flags, cwd=folder)
    found = json.loads(result.stdout)["problems"]
    assert result.returncode == (1 if found else 0)
    return found


def test_a_rewritten_file_and_an_exported_page_are_current(tmp_path):
    assert problems(tmp_path, saved(PdfWriter(clone_from=reader(printed("rules"))))) == []
    assert problems(tmp_path, render("mat", pages=[3], paper="a4"), "--paper", "a4") == []


@pytest.mark.parametrize(
    ("made", "cause"),
    [
        ({"streak": 3}, "it was made with streak=3, not streak=4"),
        ({"paper": "a4"}, "log page 1 is not current: it is on a4 paper, not letter paper"),
        ({"ink": "black"}, "log page 1 is not current: its ink is black, not color"),
        ({"language": "de"}, "it says 'Lernprotokoll"),
        ({"large_print": True}, "log would now have 1 page"),
    ],
)
def test_a_setting_that_is_gone_counts_as_its_default(tmp_path, made, cause):
    (problem,) = problems(tmp_path, printed("log", **made))
    assert cause in problem


def test_rgb_black_as_it_was_released_is_as_current_as_gray(tmp_path, monkeypatch):
    logo = save_logo(tmp_path / "logo.png", size=(900, 377))
    with monkeypatch.context() as patch:
        patch.setattr("hexaprint.pdf.writer.DEVICE_GRAY", DEVICE_RGB)
        pdf = render("log", ink="black", logo=logo, school="مدرسة النور")
    flags = ["--logo", "logo.png", "--school", "مدرسة النور"]
    assert problems(tmp_path, pdf, "--ink", "black", *flags) == []


def test_a_changed_sentence_is_quoted(tmp_path):
    (tmp_path / "words" / "en").mkdir(parents=True)
    (tmp_path / "words/en/strings.toml").write_text('[rules]\nexample = "An example match"')
    assert problems(tmp_path, printed("rules"), "--templates", "words") == [
        "rules page 1 is not current: it says 'game', and would now say 'match'"
    ]


def test_another_logo_and_a_speck_are_placed(tmp_path):
    pdf = render("log", logo=save_logo(tmp_path / "old.png"))
    save_logo(tmp_path / "new.png", color="#1b6e9b")
    assert problems(tmp_path, pdf, "--logo", "old.png") == []
    assert problems(tmp_path, pdf, "--logo", "new.png")[0].endswith("at the top left")
    specked = edited(printed("rules"), 2, lambda operators: operators + SPECK)
    assert problems(tmp_path, specked) == [
        "rules page 2 is not current: its ink differs at the bottom right"
    ]


def test_an_annotation_is_a_visible_mark(tmp_path):
    writer = PdfWriter(clone_from=reader(printed("log")))
    writer.add_annotation(0, Rectangle((100, 100, 150, 150), interior_color="ff0000"))
    (problem,) = problems(tmp_path, saved(writer))
    assert "(an annotation)" in problem


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("team", "flags"),
    [("Owls", []), pytest.param("Owls " * 15, ["--large-print"], marks=pytest.mark.sweep)],
)
def test_a_kit_is_compared_but_for_its_names_and_cover(tmp_path, team, flags):
    names = ["Ada Example", "نور علي", "Bo " + "Long-Example " * 5]
    rows = [f"{name},{team}" for name in names] + [f"Student Number{n},{n}" for n in range(9)]
    (tmp_path / "class.csv").write_text("\n".join(["Name,Team", *rows]), "utf-8")
    only = ["--only", "guide,log,tickets", "--duplex"]
    assert hexaprint("kit", "--roster", "class.csv", *only, *flags, cwd=tmp_path).returncode == 0
    kit = written_kit(tmp_path).read_bytes()
    assert problems(tmp_path, kit, *flags) == []
    last_front = len(reader(kit).pages) - 1
    specked = edited(kit, last_front, lambda operators: operators + SPECK)
    (problem,) = problems(tmp_path, specked, *flags)
    assert problem.startswith("tickets page 1 is not current")


def test_it_needs_a_file(tmp_path):
    assert_refused(hexaprint("verify", "--current", cwd=tmp_path), "needs the PDFs")


def test_without_it_print_flags_and_mixed_rules_get_notes(tmp_path):
    (tmp_path / "one.pdf").write_bytes(printed("log"))
    (tmp_path / "two.pdf").write_bytes(printed("log", streak=3))
    result = hexaprint("verify", "one.pdf", "two.pdf", "--paper", "a4", cwd=tmp_path)
    assert result.returncode == 0
    assert "--paper will not be compared unless you add --current" in result.stderr
    assert "one.pdf and two.pdf were made under different rules (streak)" in result.stderr
