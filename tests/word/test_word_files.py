"""`build --format docx`"""

import re
import shutil
import subprocess
import sys
from collections import Counter
from io import BytesIO
from zipfile import ZipFile

import docx
import pytest
from pypdf import PdfReader

from docs.refresh import word_files
from hexaprint import Rules
from hexaprint.game.rules import fingerprint
from tests.support.command import ROOT, assert_refused, hexaprint, hexaprint_process
from tests.support.languages import FULL_LANGUAGES, STUDENT_LANGUAGES
from tests.support.logos import save_logo
from tests.support.programs import require

STEMS = ["full-rules", "instruction-sheet", "lab", "lab-tickets", "tickets", "worksheet"]
LTR = "\N{LEFT-TO-RIGHT MARK}"


def build(folder, *arguments):
    result = hexaprint("build", *arguments, "--format", "docx", cwd=folder)
    assert result.returncode == 0, result.stderr
    return [folder / line for line in result.stdout.splitlines()]


def opened(folder, *arguments):
    (path,) = build(folder, *arguments)
    return docx.Document(path)


def texts(file, *styles):
    chosen = [each for each in file.paragraphs if not styles or each.style.name in styles]
    return [" ".join(each.text.split()) for each in chosen]


def xml_in(data):
    """The pictures are left out, since their pixels depend on the version of pdfium."""
    with ZipFile(BytesIO(data)) as archive:
        names = [name for name in archive.namelist() if not name.endswith(".png")]
        return {name: archive.read(name) for name in names}


@pytest.fixture(scope="module")
def paths(tmp_path_factory):
    return {path.stem: path for path in build(tmp_path_factory.mktemp("word"), "--all")}


@pytest.fixture(scope="module")
def files(paths):
    return {stem: docx.Document(path) for stem, path in paths.items()}


def test_all_means_the_documents_that_have_one(paths):
    assert sorted(paths) == STEMS


def test_any_other_document_is_refused(tmp_path):
    result = hexaprint("build", "rules", "mat", "--format", "docx", cwd=tmp_path)
    assert_refused(result, "no Word file of mat", "worksheet", "lab-tickets")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("stem", STEMS)
def test_each_has_one_title_described_pictures_header_rows_and_the_fingerprint(files, stem):
    file = files[stem]
    assert len(texts(file, "Heading 1")) == 1
    assert all(each.get("descr") for each in file.element.xpath("//wp:docPr"))
    assert len(file.element.xpath("//w:tr[1]/w:trPr/w:tblHeader")) == len(file.tables)
    (page,) = file.sections
    assert fingerprint(Rules()) in page.footer.paragraphs[0].text
    assert (page.page_width.pt, page.page_height.pt) == (612, 792)


def test_without_its_pictures_the_rules_teach_the_game(files):
    told = " ".join(texts(files["full-rules"]))
    for rule in (
        "The robot starts on its top row",
        "Step one square ahead, if it is empty",
        "Capture one square diagonally ahead, and take that pawn off",
        "into the far row",
        "Capture every pawn of the other side",
        "A side with no move on its turn loses",
        "Count that many empty boxes beside the letters. Skip any X.",
        "put an X in the box of the last code",
    ):
        assert rule in told


def test_an_icon_that_means_something_becomes_words(tmp_path):
    file = opened(tmp_path, "instructions", "--mirrors", "linked")
    assert "too: the sign with two triangles names the twin’s tile" in " ".join(texts(file))


def test_there_is_one_ticket_with_numbered_questions_and_room_to_write(files):
    file = files["tickets"]
    assert len(texts(file, "List Number")) == 3
    assert len(set(file.element.xpath("//w:numId/@w:val"))) == 1
    assert texts(file, "Answer Line") == ["Name:", *[""] * 6]


def test_the_lab_has_three_lists_and_keeps_its_result_for_a_new_page(files):
    file = files["lab"]
    assert list(Counter(file.element.xpath("//w:numId/@w:val")).values()) == [7, 4, 4]
    starts = [each.text for each in file.paragraphs if each.paragraph_format.page_break_before]
    assert starts == ["Pool the results"]
    assert [cell.text for cell in file.tables[0].rows[1].cells][:4] == ["1", "1-", "2-", "3-"]


def test_arabic_runs_from_the_right_but_its_codes_and_a_latin_name_do_not(tmp_path):
    file = opened(tmp_path, "rules", "--language", "ar", "--school", "R&D School")
    assert file.styles.element.xpath("w:style[@w:default]/w:pPr/w:bidi")
    assert file.styles.element.xpath("//w:lang/@w:bidi") == ["ar"]
    assert file.element.xpath("//w:tblPr/w:bidiVisual")
    runs = [run for paragraph in file.paragraphs for run in paragraph.runs]
    assert all(run.font.rtl for run in runs if re.search("[ء-ي]", run.text))
    from_the_left = {" ".join(run.text.split()) for run in runs if not run.font.rtl}
    assert {f"{LTR}2-09 A{LTR}", f"{LTR}R&D School{LTR}"} <= from_the_left


def test_chinese_has_its_language_and_the_chosen_paper(tmp_path):
    file = opened(tmp_path, "tickets", "--language", "zh", "--paper", "a4")
    assert file.styles.element.xpath("//w:lang/@w:eastAsia") == ["zh-CN"]
    assert round(file.sections[0].page_height.pt) == 842


def test_a_users_text_stays_text(tmp_path):
    markup = '</w:t> & "x" <b>'
    (tmp_path / "own/en").mkdir(parents=True)
    block = f"{{% block ticket %}}\n## Mine\n\n1. Why {markup}?\n{{% endblock %}}"
    (tmp_path / "own/en/tickets.md").write_text(block, "utf-8")
    save_logo(tmp_path / "logo.png")
    flags = ["--school", markup, "--templates", "own", "--logo", "logo.png"]
    file = opened(tmp_path, "tickets", *flags)
    assert {markup, f"Why {markup}?"} <= set(texts(file))
    assert file.element.xpath("//wp:docPr/@descr") == [f"Logo of {markup}"]


def test_another_run_writes_the_same_bytes(paths, tmp_path):
    hexaprint_process("build", "lab", "--format", "docx", cwd=tmp_path, env={"TZ": "Asia/Tokyo"})
    assert (tmp_path / "output/lab.docx").read_bytes() == paths["lab"].read_bytes()


def test_a_plain_build_and_the_maker_do_not_load_the_library(tmp_path):
    script = (
        "import sys, hexaprint.maker.desk; from hexaprint.cli.main import main;"
        "assert main(['build', 'tickets']) == 0;"
        "assert not {'docx', 'lxml', 'hexaprint.word'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True, capture_output=True)


def test_the_committed_word_files_are_current_and_linked():
    """If not, run python docs/refresh.py."""
    page = (ROOT / "docs/teachers.md").read_text("utf-8")
    for name, data in word_files():
        assert f"output/{name})" in page
        assert xml_in((ROOT / "output" / name).read_bytes()) == xml_in(data)


@pytest.mark.sweep
@pytest.mark.parametrize(
    "flags",
    [
        *(f"--language {code}" for code in (*FULL_LANGUAGES, *STUDENT_LANGUAGES)),
        "--large-print --rows 4 --stuck wins --die 7",
        "--first robot --mirrors folded --stuck draws",
    ],
)
def test_every_language_and_other_rules_have_them(tmp_path, flags):
    for path in build(tmp_path, "--all", *flags.split()):
        file = docx.Document(path)
        assert len(texts(file, "Heading 1")) == 1
        assert all(each.get("descr") for each in file.element.xpath("//wp:docPr"))


@pytest.mark.sweep
def test_libreoffice_shows_their_words_numbers_and_pictures(paths, files, tmp_path):
    program = require(shutil.which("soffice"), "LibreOffice")
    others = [path for code in ("ar", "zh") for path in build(tmp_path, "lab", "--language", code)]
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = [program, profile, "--headless", "--convert-to", "pdf", *paths.values(), *others]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, timeout=300)
    shown = {}
    for path in (*paths.values(), *others):
        pages = PdfReader(tmp_path / f"{path.stem}.pdf").pages
        assert 1 <= len(pages) <= 6
        assert all(fingerprint(Rules()) in page.extract_text() for page in pages)
        assert any(page.images for page in pages) == ("tickets" not in path.stem)
        shown[path.stem] = "".join("".join(page.extract_text() for page in pages).split())
    for stem, file in files.items():
        assert [text for text in texts(file) if text.replace(" ", "") not in shown[stem]] == []
    assert "7.RealAI" in shown["lab"]
    assert "D.Biaseddata" in shown["lab"]


def test_an_edited_file_is_kept_and_an_untouched_one_is_replaced(tmp_path):
    (tmp_path / "output").mkdir()
    shutil.copy(ROOT / "tests/word/released/tickets.docx", tmp_path / "output")
    (path,) = build(tmp_path, "tickets", "--die", 8)
    assert list(path.parent.iterdir()) == [path]
    edited = docx.Document(path)
    edited.add_paragraph("My own question")
    edited.save(path)
    assert "kept as" in hexaprint("build", "tickets", "--format", "docx", cwd=tmp_path).stderr
    assert docx.Document(path.with_stem("tickets-kept")).paragraphs[-1].text == "My own question"
