"""What holds of every PDF, whatever is on its pages."""

from itertools import product

import pytest

from docs.refresh import committed
from hexaprint import Rules, render
from hexaprint.design.edition import edition_for
from hexaprint.documents.lessons import LESSONS
from hexaprint.documents.registry import DOCUMENTS
from hexaprint.page.shapes import Box
from hexaprint.pdf.writer import write_pdf
from hexaprint.printout.print_job import Copy, Document, Job, Page
from hexaprint.settings.printing import PAPERS, Printing
from tests.support.command import ROOT, hexaprint
from tests.support.documents import LARGE_PRINT_DOCUMENTS, TEAM_DOCUMENTS, under
from tests.support.languages import FULL_LANGUAGES
from tests.support.logos import save_logo
from tests.support.paper import printed, reader, structure
from tests.support.pdf_ua import assert_folder_passes_pdf_ua
from tests.support.sweep import first_then_sweep


def assert_pass_pdf_ua(folder, pdfs, kits):
    for name, pdf in pdfs.items():
        (folder / f"{name}.pdf").write_bytes(pdf)
    (folder / "Owls.csv").write_text("Name\nŁucja Żółć\nПётр\nR&D <b>\n李明\nAnn\n", "utf-8")
    (folder / "Wrens.csv").write_text("Name,Age\nAda,9\nTotal,9\n", "utf-8")  # all made up
    for flags in kits:
        rosters = ["--roster", "Owls.csv", "--roster", "Wrens.csv"]
        assert hexaprint("kit", *rosters, "-o", ".", *flags, cwd=folder).returncode == 0
    assert_folder_passes_pdf_ua(folder, len(pdfs) + 2 * len(kits))  # each has private notes


@pytest.mark.sweep
def test_each_document_and_a_kit_pass_pdf_ua(tmp_path):
    pdfs = {name: printed(name) for name in DOCUMENTS}
    for name, page in [("mat", 2), ("rules", 2), ("guide", 4), ("matchboxes", 3)]:
        pdfs[f"{name}-page-{page}"] = render(name, pages=[page])
    logo = save_logo(tmp_path / "logo.png")
    pdfs["own-mat"] = render("mat", school="مدرسة النور", logo=logo)
    pdfs["own-sheet"] = render("instructions", school="Our School", logo=logo)
    assert_pass_pdf_ua(tmp_path, pdfs, kits=[["--duplex", "--only", "log,tickets,pawns"]])


@pytest.mark.sweep
def test_every_edition_passes_pdf_ua(tmp_path):
    pdfs = {f"{name}-black": render(name, ink="black") for name in DOCUMENTS}
    for language, paper, large in product(FULL_LANGUAGES, PAPERS, [False, True]):
        for name in LARGE_PRINT_DOCUMENTS if large else DOCUMENTS:
            pdfs[f"{name}-{language}-{paper}-{large}"] = printed(name, paper, language, large)
    tweaks = [
        {"first": "robot", "mirrors": "linked", "die": 20},
        {"mirrors": "folded", "games": 77, "die": 7},
    ]
    for (number, tweak), name in product(enumerate(tweaks), under(tweaks)):
        pdfs[f"{name}-tweak-{number}"] = printed(name, **tweak)
    pdfs["log-wrapped"] = printed("log", large_print=True, rows=6, columns=2, stuck="draws")
    kits = [["--duplex"], ["--language", "de"], ["--language", "fr", "--large-print"]]
    assert_pass_pdf_ua(tmp_path, pdfs, kits)


@pytest.mark.parametrize("document", DOCUMENTS)
def test_fonts_are_embedded_and_there_are_no_images(document):
    for page in reader(printed(document)).pages:
        fonts = [font.get_object() for font in page["/Resources"]["/Font"].values()]
        assert {font["/BaseFont"].split("+")[1] for font in fonts} == {"Andika", "Andika-Bold"}
        assert all("/FontFile2" in font["/FontDescriptor"] for font in fonts)
        assert list(page.images) == []


def test_only_two_sided_documents_ask_for_duplex():
    two_sided = ("rules", "lab", "guide", "key", "lab-guide", "code", "code-guide")
    for document in DOCUMENTS:
        pdf = reader(printed(document))
        preferences = pdf.root_object["/ViewerPreferences"]
        assert preferences["/Duplex"] == (
            "/DuplexFlipLongEdge" if document in two_sided else "/Simplex"
        )
        assert preferences["/PrintScaling"] == "/None"
        assert pdf.metadata.title.startswith("Matchbox Brain: ")


def test_headings_lists_and_tables_are_real():
    roles = {element["/S"] for element in structure(printed("rules"))}
    assert roles >= {"/H1", "/H2", "/P", "/L", "/LI", "/LBody", "/Table", "/TH", "/TD", "/Figure"}


def test_alt_text_comes_through_whatever_it_holds():
    alts = ["100% %d %s", "two\nlines\r", "(a\\b)", "é%"]
    figures = [Box(1, 1, [Box(1, 1)]).tagged("Figure", alt) for alt in alts]
    document = Document("log", "Test", "en", [Page(Box(100, 100, figures))])
    pdf = write_pdf(Job("Test", "en", (100, 100), Rules(), [Copy(document, [1, 1])]))
    assert [element["/Alt"] for element in structure(pdf) if "/Alt" in element] == alts * 2


@pytest.mark.sweep
def test_the_same_bytes_from_run_to_run_and_by_either_door(tmp_path):
    for seed in ("1", "2"):
        hexaprint("build", "--all", "-o", seed, cwd=tmp_path, env={"PYTHONHASHSEED": seed})
        for document, kind in DOCUMENTS.items():
            assert (tmp_path / seed / f"{kind.file_stem}.pdf").read_bytes() == printed(document)


def test_the_four_pdfs_total_under_400_kb():
    assert sum(len(printed(document)) for document in TEAM_DOCUMENTS) < 400_000


@pytest.mark.parametrize(
    "printing", first_then_sweep(dict.fromkeys(each.printing for each in committed()))
)
def test_the_committed_pdfs_are_current(printing):
    """If not, run python docs/refresh.py."""
    paths = [f"output/{each.path}" for each in committed() if each.printing == printing]
    flags = ["--paper", printing.paper, "--ink", printing.ink, "--language", printing.language]
    flags += ["--large-print"] * printing.large_print
    result = hexaprint("verify", "--current", *paths, *flags, cwd=ROOT)
    assert result.returncode == 0, result.stdout


def test_the_committed_python_files_are_current_and_linked():
    """If not, run python docs/refresh.py."""
    for name, text in LESSONS["code"].files(Rules()).items():
        assert (ROOT / "output" / name).read_text("utf-8") == text
        assert f"output/{name})" in (ROOT / "docs/teachers.md").read_text("utf-8")


def test_the_committed_pdfs_are_linked_and_under_15_mb():
    pages = "".join((ROOT / page).read_text("utf-8") for page in ("README.md", "docs/teachers.md"))
    paths = [f"output/{each.path}" for each in committed()]
    assert [path for path in paths if f"{path})" not in pages] == []
    assert sum((ROOT / path).stat().st_size for path in paths) < 15_000_000


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_the_teachers_page_describes_each_lesson(lesson):
    page = (ROOT / "docs/teachers.md").read_text("utf-8")
    words = edition_for(Rules(), Printing()).text
    section = page.split(f"## Lesson {lesson.number}: {words.say(lesson.key('title'))}")[1]
    section = " ".join(section.split("\n## ")[0].split())
    kit = reader((ROOT / f"output/lessons/lesson-{lesson.number}.pdf").read_bytes())
    facts = [words.say(lesson.key(part)) for part in ("question", "gather")]
    facts += [f"Ages {lesson.youngest}", f"{lesson.minutes} minutes", f"{len(kit.pages)} sheets"]
    facts += [f"/{kind.file_stem}.pdf)" for kind in (*lesson.paper, *lesson.optional)]
    assert [fact for fact in facts if fact not in section] == []
