"""Print flags, progress, and what the site leaves out. A few documents keep these builds short."""

import io
import re
from pathlib import Path

import pytest
from PIL import Image

from hexaprint.cli import terminal
from hexaprint.cli.main import main
from hexaprint.design.theme import COLOR
from hexaprint.page.fit import DoesNotFitError
from hexaprint.web.download_page import downloads
from tests.web.download_page.reader import card

SMALL = ["--columns", "2"]


@pytest.fixture(autouse=True)
def only_german(only):
    only(["de"], ["mat", "matchboxes"])


@pytest.mark.sweep
def test_the_flags_choose_and_a_refused_document_is_marked(monkeypatch, capsys, tmp_path, visit):
    def lay_out(kind, edition, real=downloads.lay_out):
        if kind.name == "matchboxes":
            raise DoesNotFitError("The labels are too small.")
        return real(kind, edition)

    monkeypatch.setattr(downloads, "lay_out", lay_out)
    flags = "--language de --paper a4 --large-print --columns 2"
    assert main(["site", *flags.split()]) == 0
    warnings = capsys.readouterr().err
    assert "left out matchboxes-de.pdf and 3 others. The labels are too small." in warnings
    assert "left out 'fr'" in warnings
    for javascript in (True, False):
        page = visit(tmp_path / "output/index.html", java_script_enabled=javascript)
        mat = card(page, "mat").locator("a[download]")
        assert mat.get_attribute("href") == "pdf/brain-mat-de-a4-large.pdf"
        boxes = card(page, "matchboxes")
        assert "nicht verfügbar" in boxes.inner_text()
        assert boxes.locator("a").count() == 0


@pytest.mark.sweep
def test_black_ink_chooses_the_downloads_shown_first_and_not_the_screen(tmp_path, visit):
    assert main(["site", "--language", "de", "--ink", "black", *SMALL]) == 0
    site = tmp_path / "output"
    assert (site / "pdf/brain-mat-de.pdf").is_file()
    with Image.open(site / "thumbnails/brain-mat-de-black.png") as picture:
        assert all(len(set(color)) == 1 for _, color in picture.convert("RGB").getcolors())
    page = visit(site / "index.html")
    mat = card(page, "mat")
    assert mat.locator("a[download]").get_attribute("href") == "pdf/brain-mat-de-black.pdf"
    assert "Nur schwarze Tinte" in mat.inner_text()
    for name in ("index.html", "play.html"):
        assert f"--accent: {COLOR.accent}" in (site / name).read_text("utf-8")


@pytest.mark.sweep
def test_a_wall_poster_is_one_file_for_every_paper(only, capsys, tmp_path, visit):
    only(["en"], ["poster"])
    assert main(["site", "--poster-size", "a1", *SMALL]) == 0
    assert capsys.readouterr().out.count(".pdf") == 2
    names = {path.name for path in tmp_path.glob("output/pdf/*")}
    assert names == {"poster-a1.pdf", "poster-a1-black.pdf"}
    page = visit(tmp_path / "output/index.html", "?paper=a4")
    assert card(page, "poster").locator(".needs li").first.inner_text() == "A1"


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("flags", "settings", "shown"),
    [
        (["--language", "en"], "", ("en", "a4")),
        (["--paper", "letter"], "", ("fr", "letter")),
        ([], 'language = "de"', ("de", "a4")),
        ([], 'language = "en"\npaper = "letter"', ("fr", "a4")),
    ],
)
def test_what_the_publisher_chose_wins_over_the_browser(only, visit, flags, settings, shown):
    only(["de", "en", "fr"], [])
    Path("hexaprint.toml").write_text(f"[print]\n{settings}")
    assert main(["site", *flags, *SMALL]) == 0
    site = Path("output").resolve()
    page = visit(site / "index.html", locale="fr-FR")
    assert (page.input_value("#language"), page.input_value("[name=paper]:checked")) == shown
    assert visit(site / "play.html", locale="fr-FR").input_value("#language") == shown[0]
    assert visit(site / "index.html", "?language=fr").input_value("#language") == "fr"


@pytest.mark.sweep
def test_a_terminal_sees_progress_through_the_pdfs_and_pages(monkeypatch, tmp_path):
    screen = io.StringIO()
    monkeypatch.setattr(screen, "isatty", lambda: True)
    monkeypatch.setattr("sys.stderr", screen)
    monkeypatch.setattr(terminal, "_QUIET_SECONDS", 0)
    assert main(["site", "--language", "de", *SMALL]) == 0
    steps = len([*tmp_path.glob("output/pdf/*"), *tmp_path.glob("output/*.html")])
    assert re.search(rf"\d+/{steps} ", screen.getvalue())


def test_a_language_with_no_site_words_cannot_be_the_first(capsys, tmp_path):
    assert main(["site", "--language", "fr"]) == 2
    assert "--language de" in capsys.readouterr().err
    assert not (tmp_path / "output").exists()
