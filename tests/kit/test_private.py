"""A kit says nothing private, and the teacher's notes say it all. Every name here is made up."""

import os
import re
import shutil
import subprocess
from itertools import islice, product
from string import ascii_lowercase

import pytest
from pypdf import PdfWriter
from pypdf.annotations import Text

from hexaprint.design.edition import edition_for
from hexaprint.documents.registry import KIT_DOCUMENTS
from hexaprint.game.rules import Rules
from hexaprint.kit.order import Order
from hexaprint.pdf.writer import write_pdf
from hexaprint.roster.teams import form_classes
from hexaprint.settings.printing import Printing
from tests.support.command import ROOT, hexaprint, hexaprint_json
from tests.support.languages import FULL_LANGUAGES
from tests.support.paper import assert_meets_print_standards, page_texts, text_of
from tests.support.pdf_ua import assert_folder_passes_pdf_ua
from tests.support.rosters import read_roster
from tests.support.sweep import first_then_sweep

HEADINGS = "Name,Handout language,Large print"
WISHES = f"{HEADINGS}\nAda Quill,,\nBo Finch,es,\nCy Marsh,,yes\nDi Fenn,fr,"
PLAIN = "Name\nAda Quill\nBo Finch"


def make(folder, names, *flags, only="log,tickets"):
    """The bytes of the kit and of its private notes."""
    (folder / "class.csv").write_text(names, "utf-8")
    flags = ["--roster", "class.csv", "--only", only, *flags]
    result = hexaprint("kit", *flags, cwd=folder)
    assert result.returncode == 0, result.stderr
    return [(folder / line.split()[0]).read_bytes() for line in result.stdout.splitlines()]


def made_up_names(count):
    letters = islice(product(ascii_lowercase, repeat=3), count)
    return [f"Ada Q{''.join(each)}" for each in letters]


def private_notes(tmp_path, notes):
    (tmp_path / "class.csv").write_text(PLAIN)
    classes = form_classes(read_roster(tmp_path / "class.csv").classes, 4)
    order = Order(edition_for(Rules(), Printing()), classes, notes, 4)
    return write_pdf(order.jobs([KIT_DOCUMENTS["log"]], "class-kit.pdf", duplex=False).private)


def test_no_cell_but_a_name_leaves_a_trace_in_the_kit(tmp_path):
    clean, _ = make(tmp_path, f"{HEADINGS}\nAda Quill,,\nBo Finch,es,yes\nCy Marsh,,")
    names = f"""Exported by office@school.example,,,
{HEADINGS},Notes
Ada Quill,,,nut allergy
Bo Finch,Spanish,yes - albinism (IEP 4471),
Cy Marsh,Dari - refugee; mother cannot read,,
Total,,,"""
    kit, private = make(tmp_path, names)
    assert kit == clean
    assert "Total" in text_of(private)


def test_a_teams_pages_are_the_same_whichever_teammate_has_a_wish(tmp_path):
    swapped = f"{HEADINGS}\nAda Quill,fr,\nBo Finch,,yes\nCy Marsh,,\nDi Fenn,es,"
    (one, its_notes), (other, other_notes) = (
        make(tmp_path, each, only="log") for each in (WISHES, swapped)
    )
    assert one == other
    assert its_notes != other_notes


def test_the_notes_are_named_after_the_kit_and_say_whom_they_are_for(tmp_path):
    kit, _ = make(tmp_path, PLAIN, "--paper", "a4", "--duplex")
    (page,) = page_texts((tmp_path / "output/class-kit-a4-private.pdf").read_bytes())
    for words in (
        "For the teacher only",
        "Do not send them to the shared copier",
        f"class-kit-a4.pdf ({len(page_texts(kit))} pages, 1 team)",
        "nothing to report",
        "Nobody has pages of their own",
    ):
        assert words in page


def test_json_keeps_stdout_to_itself(tmp_path):
    (tmp_path / "class.csv").write_text(PLAIN)
    assert hexaprint_json("kit", "--roster", "class.csv", "--only", "log", cwd=tmp_path)["teams"]


def test_page_numbers_count_a_cover_of_several_pages(tmp_path):
    rows = [f"{name},," for name in made_up_names(120)]
    kit, private = make(tmp_path, "\n".join([HEADINGS, *rows, "Bo Finch,es,"]), "--duplex")
    pages = page_texts(kit)
    assert "Class kit · page 2" in pages[1]
    first = int(re.search(r"Instruction sheet (\d+)", text_of(private))[1])
    assert "Instrucciones" in pages[first - 1]


@pytest.mark.parametrize("count", [120, pytest.param(5_000, marks=pytest.mark.sweep)])
def test_every_note_is_shown_and_every_page_is_marked(tmp_path, count):
    notes = [f"Check “{name}”." for name in made_up_names(count)]
    pages = page_texts(private_notes(tmp_path, notes))
    assert re.findall(r"Check “.*?”\.", " ".join(pages)) == notes
    assert 1 < len(pages) <= 2 + count / 40
    assert all("For the teacher only" in page for page in pages)


def test_a_note_may_be_longer_than_a_page(tmp_path):
    note = ", ".join(made_up_names(1_500))
    pdf = private_notes(tmp_path, [note, "W" * 9_000])
    assert re.findall(r"Q[a-z]{3}", text_of(pdf)) == re.findall(r"Q[a-z]{3}", note)
    assert_meets_print_standards(pdf)


@pytest.mark.sweep
@pytest.mark.parametrize("language", first_then_sweep([*FULL_LANGUAGES, "ar"]))
@pytest.mark.parametrize("names", [PLAIN, f"{WISHES}\nليلى حداد,zh,\nTotal,,"], ids=["few", "many"])
def test_the_notes_meet_the_standards_and_verify(tmp_path, language, names):
    settings = ["--language", language, "--paper", "a4", "--school", "Otter Hill Middle School"]
    _, private = make(tmp_path, names, *settings)
    assert_meets_print_standards(private)
    result = hexaprint("verify", "--current", *settings, *tmp_path.glob("output/*"), cwd=tmp_path)
    assert result.returncode == 0, result.stdout


@pytest.mark.sweep
def test_the_notes_pass_pdf_ua(tmp_path):
    rows = [f"{name},es," for name in made_up_names(40)]
    (tmp_path / "pdf").mkdir()
    pdfs = [
        make(tmp_path, PLAIN)[1],
        make(tmp_path, "\n".join([WISHES, *rows, "王小明,ar,yes", "Total,,"]), "--ink", "black")[1],
        private_notes(tmp_path, ["“王小明”", ", ".join(made_up_names(900)), "The last."]),
    ]
    for number, pdf in enumerate(pdfs):
        (tmp_path / f"pdf/{number}.pdf").write_bytes(pdf)
    assert_folder_passes_pdf_ua(tmp_path / "pdf", len(pdfs))


@pytest.mark.parametrize("folder", ["format-1", "cover-1.2"])
def test_a_released_folder_of_templates_still_makes_both_files(tmp_path, folder):
    kit, private = make(tmp_path, WISHES, "--templates", ROOT / "tests/text/released" / folder)
    cover = page_texts(kit)[0]
    assert "in versions that a reusable set lacks" in cover
    assert not re.search("large.print|Spanish", cover, re.IGNORECASE)
    assert "Bo Finch Team 1 Spanish" in text_of(private)


def test_a_kit_from_no_list_takes_the_earlier_kits_notes_away(tmp_path):
    make(tmp_path, WISHES)
    flags = ["kit", "--teams", 1, "--only", "log"]
    hexaprint(*flags, "--dry-run", cwd=tmp_path)
    assert len(list(tmp_path.glob("output/*"))) == 2
    assert "removed" in hexaprint(*flags, cwd=tmp_path).stderr
    (path,) = (tmp_path / "output").iterdir()
    assert "private notes" not in text_of(path.read_bytes())


def annotate(path):
    writer = PdfWriter(clone_from=path)
    writer.add_annotation(0, Text(rect=(50, 50, 90, 90), text="Ask about Bo."))
    writer.write(path)


@pytest.mark.parametrize(
    "change",
    [
        annotate,
        lambda path: path.write_text("My own notes"),
        lambda path: shutil.copy(path.with_name("class-kit.pdf"), path),
    ],
    ids=["annotated", "no PDF", "another document"],
)
def test_a_file_that_somebody_changed_stays_with_a_warning(tmp_path, change):
    make(tmp_path, PLAIN)
    path = tmp_path / "output/class-kit-private.pdf"
    change(path)
    before = path.read_bytes()
    result = hexaprint("kit", "--teams", 1, "--only", "log", cwd=tmp_path)
    assert "is not about this kit" in result.stderr
    assert (result.returncode, path.read_bytes()) == (0, before)


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
def test_only_their_owner_may_read_the_notes(tmp_path):
    umask = os.umask(0o022)
    try:
        make(tmp_path, PLAIN)
    finally:
        os.umask(umask)
    modes = {path.name: path.stat().st_mode & 0o777 for path in tmp_path.glob("output/*")}
    assert modes == {"class-kit.pdf": 0o644, "class-kit-private.pdf": 0o600}


def test_git_ignores_private_files_wherever_they_are_written():
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a clone")
    names = [
        "class-kit-private.pdf",
        "class-kit-es-a4-large-private.pdf",
        "monday-private (1).pdf",
        "Friday.PDF",
        ".class-kit-private.pdf.0a1b2c3d.tmp",
        "teams-kept-2.XLSX",
    ]
    paths = [folder + name for folder in ("", "output/", "docs/a/", "tests/") for name in names]
    ignored = subprocess.check_output(["git", "check-ignore", *paths], cwd=ROOT, text=True)
    assert ignored.splitlines() == paths
