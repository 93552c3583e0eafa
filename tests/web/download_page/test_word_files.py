"""The Word files on the site."""

from pathlib import Path

import docx
import pytest

from hexaprint.web.maker_page import bundle
from tests.support.command import hexaprint
from tests.web.download_page.reader import card


@pytest.mark.sweep
def test_a_card_and_a_students_language_each_save_a_word_file(only, visit, tmp_path):
    only(["en", "fr"], ["tickets", "pawns"], for_students=["ar"])
    assert hexaprint("site", cwd=tmp_path).returncode == 0
    page = visit(tmp_path / "output/index.html", "?language=fr&paper=a4")
    assert card(page, "pawns").locator(".word").count() == 0
    links = {
        "tickets-fr-a4.docx": card(page, "tickets").get_by_role("link", name="Word"),
        "tickets-ar-black.docx": page.locator(".languages:visible .word"),
    }
    for name, link in links.items():
        with page.expect_download() as saved:
            link.click()
        assert saved.value.suggested_filename == name
        assert docx.Document(saved.value.path()).core_properties.language == name.split("-")[1]


def test_site_replaces_its_own_word_files_and_keeps_an_edited_one(only, tmp_path):
    only(["en"], ["tickets"])
    hexaprint("site", cwd=tmp_path)
    edited = docx.Document("output/word/tickets.docx")
    edited.add_paragraph("One more question")
    edited.save("output/word/tickets.docx")
    hexaprint("site", "--columns", 2, cwd=tmp_path)
    names = {path.name for path in Path("output/word").iterdir()}
    assert names == {"tickets.docx", "tickets-a4.docx", "tickets-kept.docx"}


def test_the_maker_bundles_neither_the_writer_nor_its_library():
    names = [name for name, _ in (*bundle._library_files(), *bundle._own_files(None))]
    assert not [name for name in names if name.startswith(("docx/", "lxml/", "hexaprint/word/"))]
