"""Print flags, and what the site leaves out. One language keeps these builds short."""

import pytest
from PIL import Image

from hexaprint import Rules, render
from hexaprint.cli.main import main
from hexaprint.design.theme import COLOUR
from hexaprint.page.boxes import DoesNotFitError
from hexaprint.web import downloads, words


@pytest.fixture(autouse=True)
def only_german(monkeypatch, tmp_path):
    real = words.words_file
    monkeypatch.setattr(words, "words_file", lambda c: real(c) if c == "de" else tmp_path / "none")
    monkeypatch.chdir(tmp_path)


def test_the_flags_choose_and_a_refused_document_is_marked(monkeypatch, capsys, tmp_path, visit):
    def lay_out(kind, edition, real=downloads.lay_out):
        if kind.name == "matchboxes":
            raise DoesNotFitError("The labels are too small.")
        return real(kind, edition)

    monkeypatch.setattr(downloads, "lay_out", lay_out)
    flags = "--language de --paper a4 --large-print --columns 2"
    assert main(["site", *flags.split()]) == 0
    warnings = capsys.readouterr().err
    assert "left out matchboxes-de.pdf and 1 other. The labels are too small." in warnings
    assert "left out 'fr'" in warnings
    for javascript in (True, False):
        page = visit(tmp_path / "output/index.html", java_script_enabled=javascript)
        mat = page.locator("[data-document=mat]:visible a[download]")
        assert mat.get_attribute("href") == "pdf/brain-mat-de-a4-large.pdf"
        boxes = page.locator("[data-document=matchboxes]:visible")
        assert "nicht verfügbar" in boxes.inner_text()
        assert boxes.locator("a").count() == 0


def test_black_ink_is_for_the_downloads_and_not_the_screen(tmp_path, visit):
    assert main(["site", "--language", "de", "--columns", "2", "--ink", "black"]) == 0
    site = tmp_path / "output"
    files = [*site.glob("pdf/*"), *site.glob("thumbnails/*")]
    assert all(path.stem.endswith("-black") for path in files)
    mat = render("mat", rules=Rules(columns=2), language="de", ink="black")
    assert (site / "pdf/brain-mat-de-black.pdf").read_bytes() == mat
    with Image.open(site / "thumbnails/brain-mat-de-black.png") as picture:
        assert all(len(set(colour)) == 1 for _, colour in picture.convert("RGB").getcolors())
    page = visit(site / "index.html")
    card = page.locator("[data-document=mat]:visible")
    assert card.locator("a[download]").get_attribute("href") == "pdf/brain-mat-de-black.pdf"
    assert "Nur schwarze Tinte" in card.inner_text()
    for name in ("index.html", "play.html"):
        assert f"--accent: {COLOUR.accent}" in (site / name).read_text("utf-8")


def test_a_language_with_no_site_words_cannot_be_the_first(capsys, tmp_path):
    assert main(["site", "--language", "fr"]) == 2
    assert "--language de" in capsys.readouterr().err
    assert not (tmp_path / "output").exists()
