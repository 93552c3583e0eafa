"""A reader chooses a lesson, and gets all of its paper."""

import pytest
from pypdf import PdfReader

from hexaprint.documents.lessons import LESSONS, PLAY
from hexaprint.documents.registry import DOCUMENTS
from hexaprint.text.language import Language
from hexaprint.web.download_page import downloads
from tests.support.command import hexaprint
from tests.web.download_page.reader import card, unfolded

NAMES = "cards => cards.map(card => card.dataset.document)"


def told(locator):
    return " ".join(locator.inner_text().split())


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_a_lesson_gives_its_facts_and_the_commands_kit(visit, site_url, tmp_path, lesson):
    page = visit(site_url + "index.html", "?paper=a4")
    panel = page.locator(f"[data-lesson={lesson.name}]")
    with page.expect_download() as saved:
        panel.get_by_role("link", name="Download the kit").click()
    hexaprint("kit", "--lesson", lesson.name, "--teams=8", "--paper=a4", cwd=tmp_path)
    kit = tmp_path / "output" / saved.value.suggested_filename
    assert saved.value.path().read_bytes() == kit.read_bytes()
    sheets = f"{len(PdfReader(kit).pages)} sheets for you and 8 teams"
    assert told(panel.locator(".kit")).startswith(sheets)
    for fact in (f"Lesson {lesson.number}", f"Ages {lesson.youngest}", f"{lesson.minutes} minutes"):
        assert fact in told(panel)


def test_the_single_documents_are_behind_their_lessons(visit, site):
    page = visit(site / "index.html")
    assert page.locator(".card:visible").count() == 0
    page.click("[data-lesson=lab] summary")
    lab = [kind.name for kind in LESSONS["lab"].paper]
    assert page.locator(".card:visible").evaluate_all(NAMES) == [*lab, "lab-slides"]
    page.check("[name=paper][value=a4]")
    assert page.locator(".card:visible").count() == len(lab) + 1
    others = unfolded(page).locator(".others .card:visible").evaluate_all(NAMES)
    assert {"poster", "matchboxes"} <= set(others)
    assert "mat" not in others


def test_large_print_offers_the_regular_kit_and_says_so(visit, site):
    kit = visit(site / "index.html", "?size=large").locator("[data-lesson=play] .kit")
    assert kit.locator(".button:visible").get_attribute("href") == "pdf/class-kit.pdf"
    assert "Regular type size" in told(kit)


def test_a_lesson_points_to_its_slides_and_its_robot(visit, site):
    page = visit(site / "index.html")
    page.select_option("#language", "fr")
    page.check("[name=ink][value=black]")
    slides, robot = page.locator("[data-lesson=lab] .links a:visible").all()
    assert slides.get_attribute("href") == "pdf/lab-slides-fr-black.pdf"
    query = "lab=1&language=fr&paper=letter&size=regular&ink=black&from=index"
    assert robot.get_attribute("href") == f"play.html?{query}"


@pytest.mark.sweep
def test_a_lesson_that_the_rules_refuse_says_so(only, visit, tmp_path):
    only(["en"], [], kits=["lab"])
    result = hexaprint("site", "--columns=2", "--mirrors=folded", cwd=tmp_path)
    assert "left out lab-kit.pdf and 3 others. No lab" in result.stderr
    kit = visit(tmp_path / "output/index.html").locator("[data-lesson=lab] .kit")
    assert told(kit) == "Not available with these rules."


@pytest.mark.sweep
def test_the_code_lesson_offers_its_files_unless_the_rules_refuse_it(only, visit, tmp_path):
    only(["en"], [], kits=["code"])
    hexaprint("site", "--die=8", cwd=tmp_path)
    panel = visit(tmp_path / "output/index.html").locator("[data-lesson=code]")
    assert "8 sides" not in told(panel)
    for name in ("robot.py", "robot_solution.py (teacher only)"):
        file = panel.get_by_role("link", name=name).get_attribute("href")
        assert "def legal_moves" in (tmp_path / "output" / file).read_text()
    assert "No code lab" in hexaprint("site", "--columns=2", "-o", "other", cwd=tmp_path).stderr
    assert list(tmp_path.glob("other/**/*.py")) == []


@pytest.mark.sweep
def test_a_new_lesson_in_english_with_files_needs_only_its_entry(
    only, visit, tmp_path, monkeypatch
):
    lesson = PLAY._replace(
        youngest=14,
        oldest=None,
        kit_stem="new-kit",
        paper=(DOCUMENTS["jobs"],),
        optional=(),
        slides=None,
        files=lambda rules: {"robot.py": f"COLUMNS = {rules.columns}"},
    )
    monkeypatch.setitem(LESSONS, "play", lesson)
    monkeypatch.setattr(Language, "has_document", lambda self, _: self.code == "en")
    monkeypatch.setattr(downloads, "_PDFS_WORTH_A_WORKER", 1000)  # a worker would lack the lesson
    only(["en", "de"], ["jobs"], kits=["play"])
    assert hexaprint("site", "--columns=2", cwd=tmp_path).returncode == 0
    site = tmp_path / "output"
    assert list(site.glob("pdf/*-de*")) == []
    page = visit(site / "index.html", "?language=de")
    panel = page.locator("[data-lesson=play]")
    assert "Ab 14 Jahren" in told(panel)
    assert "Nur auf Englisch" in told(panel)
    assert panel.locator(".kit .button:visible").get_attribute("href") == "pdf/new-kit.pdf"
    file = panel.get_by_role("link", name="robot.py").get_attribute("href")
    assert (site / file).read_text() == "COLUMNS = 2"
    assert "Auf Englisch" in told(card(page, "jobs"))


def test_a_rewording_of_the_earlier_page_draws_a_warning(only, tmp_path):
    only(["en"], [])
    (tmp_path / "words/en").mkdir(parents=True)
    (tmp_path / "words/en/site.toml").write_text('[home]\nlength = "{{ minutes }} minutes"')
    result = hexaprint("site", "--columns=2", "--templates=words", cwd=tmp_path)
    assert result.returncode == 0
    assert "which no page prints any more" in result.stderr
