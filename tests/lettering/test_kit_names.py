"""Names in a kit, through the real command. Every name here is made up."""

import subprocess
import sys
import unicodedata

import pytest

from hexaprint import verify
from tests.lettering.made_up_fonts import collection, font
from tests.support.command import assert_refused, hexaprint, written_kit
from tests.support.measure import measured
from tests.support.paper import assert_meets_print_standards, page_texts, text_of
from tests.support.pdf_ua import assert_folder_passes_pdf_ua

LEFT_TO_RIGHT = ["प्रिया शर्मा", "শ্রেয়া চক্রবর্তী", "தமிழ்ச்செல்வி", "น้ำผึ้ง ศรีสุข", "Αλέξης Ζήσης"]
RIGHT_TO_LEFT = ["محمد علي", "דוד David לוי 12", "علی\u200cرضا"]


def kit(folder, rows, *flags):
    (folder / "class.csv").write_text("\n".join(["Name,Team", *rows]), encoding="utf-8")
    result = hexaprint("kit", "--roster", "class.csv", "--only", "log", *flags, cwd=folder)
    assert result.returncode == 0, result.stderr
    return written_kit(folder).read_bytes(), result.stderr


def squashed(text):
    return "".join(text.split())


def times_read(pdf, name):
    return squashed(text_of(pdf)).count(squashed(name))


def test_names_that_andika_has_print_as_typed_and_as_text(tmp_path):
    names = ["Łucja Żółć", "Nguyễn Thị Ánh", "Пётр Иванов", "R&D &lt", "a) \\ b", "Zoë"]
    names += ["Wolfeschlegelsteinhausen" * 8, " ".join(["Maria de la Luz"] * 12)]
    typed = [unicodedata.normalize("NFD", name) for name in names]
    team = "<i>{{ x }} (" + "Night Owls " * 16
    rows = [f"{name},{team}" for name in typed]
    pdf, warnings = kit(tmp_path, rows, "--team-size", 9)
    assert warnings == ""
    assert_meets_print_standards(pdf)
    pages = page_texts(pdf)
    for name in names:
        assert squashed(" ".join(pages)).count(squashed(name)) == 3  # cover, tally and diploma
    assert squashed(team) in squashed(pages[-1])
    assert b"ShapedText" not in pdf
    assert verify(pdf).ok


@pytest.mark.parametrize("flags", [[], ["--large-print"]], ids=["regular", "large"])
def test_the_shipped_scripts_print_as_text_that_can_be_found(tmp_path, flags):
    names = LEFT_TO_RIGHT + RIGHT_TO_LEFT
    rows = [f"{name},{'الصقور' if number % 2 else 'Owls'}" for number, name in enumerate(names)]
    pdf, warnings = kit(tmp_path, rows, *flags)
    assert warnings == ""
    for name in [*LEFT_TO_RIGHT, "محمد", "דוד"]:
        assert times_read(pdf, name) == 3  # cover, tally and diploma
    assert times_read(pdf, "الصقور")
    assert_meets_print_standards(pdf)
    assert verify(pdf).ok


@pytest.mark.sweep
def test_a_kit_with_shaped_names_passes_pdf_ua_and_is_the_same_each_time(tmp_path, installed):
    font("𠮷田").save(installed / "han.ttf")
    rows = [f"{name},{RIGHT_TO_LEFT[0]}" for name in [*LEFT_TO_RIGHT, *RIGHT_TO_LEFT, "𠮷田"]]
    pdf, _ = kit(tmp_path, rows)
    assert times_read(pdf, "田") == 3
    assert kit(tmp_path, rows)[0] == pdf
    assert_folder_passes_pdf_ua(tmp_path / "output", 2)


@pytest.mark.sweep
@pytest.mark.parametrize("flags", [[], ["--large-print"]], ids=["regular", "large"])
def test_the_longest_shaped_names_fit(tmp_path, flags):
    names = ["ش" * 200, "ணொ" * 100, "ที่ปู่" * 33]
    pdf, _ = kit(tmp_path, [f"{name},{'ש' * 200}" for name in names], *flags)
    assert [times_read(pdf, name) for name in names] == [3, 3, 3]
    assert_meets_print_standards(pdf)
    assert verify(pdf).ok


def test_only_a_name_that_no_font_has_gets_a_warning(tmp_path):
    pdf, warnings = kit(tmp_path, ["Ada Quill", "陳麗", "محمد علي", "Bo 😀"])
    first, second = warnings.splitlines()
    assert "row 3" in first
    assert "row 5" in second
    assert_meets_print_standards(pdf)
    assert "Ada Quill" in page_texts(pdf)[-1]
    assert "Bo" not in page_texts(pdf)[-1]


@pytest.mark.parametrize("kind", ["ttf", "otf", "ttc"])
def test_a_fallback_font_comes_before_an_installed_one(tmp_path, installed, kind):
    font("李明", "Installed Sans").save(installed / "installed.ttf")
    given = font("李明", "Given", cff=kind == "otf")
    (collection(font("x"), given) if kind == "ttc" else given).save(tmp_path / f"given.{kind}")
    pdf, notes = kit(tmp_path, ["Ada 李明"], "--fallback-font", f"given.{kind}")
    (note,) = notes.splitlines()
    assert "set in Given, from --fallback-font" in note
    assert page_texts(pdf)[-1].count("Ada 李明") == 2
    runs = [run for run in measured(pdf)[-1].runs if "李明" in run.text]
    assert [run.area.top - run.baseline for run in runs] == pytest.approx([0.75 * 9] * 2, abs=0.6)


def test_an_installed_font_is_named_once(tmp_path, installed):
    font("陳麗張", "Installed Sans").save(installed / "installed.ttf")
    pdf, notes = kit(tmp_path, ["陳麗", "張麗"])
    (note,) = notes.splitlines()
    assert "set in Installed Sans, a font installed" in note
    assert times_read(pdf, "陳麗") == times_read(pdf, "張麗") == 3


@pytest.mark.parametrize("fault", ["text", "empty", "cut short", "restricted", "missing"])
def test_a_fallback_font_that_cannot_be_used_is_refused(tmp_path, fault):
    path = tmp_path / "font.ttf"
    font("李", fsType=2 if fault == "restricted" else 0).save(path)
    contents = {"text": b"not a font", "empty": b"", "cut short": path.read_bytes()[:300]}
    if fault in contents:
        path.write_bytes(contents[fault])
    if fault == "missing":
        path.unlink()
    result = hexaprint("kit", "--teams", 1, "--fallback-font", "font.ttf", cwd=tmp_path)
    assert_refused(result, "font.ttf", "Check its name" if fault == "missing" else "TrueType")


WATCHED_COMMAND = """
import sys
from hexaprint.cli.main import main
opened = []
sys.addaudithook(lambda event, details: event == "open" and opened.append(str(details[0])))
assert main() == 0
print("hexaprint.page.scripts.shaping" in sys.modules, any("NotoSans" in path for path in opened))
"""


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("arguments", "loaded"),
    [("build", False), ("kit --roster latin.txt", False), ("kit --roster hebrew.txt", True)],
)
def test_harfbuzz_and_noto_load_only_for_a_name_that_needs_them(tmp_path, arguments, loaded):
    (tmp_path / "latin.txt").write_text("Zoë Quill\nПётр Иванов\nAdébáyọ̀ Finch", encoding="utf-8")
    (tmp_path / "hebrew.txt").write_text("Zoë Quill\nשרה כהן", encoding="utf-8")
    command = [sys.executable, "-c", WATCHED_COMMAND, *arguments.split()]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert result.stdout.splitlines()[-1] == f"{loaded} {loaded}"
