"""The recipe for a document, followed on a copy of the project."""

import shutil

import pytest

from hexaprint.proof.guards.source import source_pages
from tests.support.command import ROOT, hexaprint, written_kit
from tests.support.paper import page_texts

MODULE = """
from hexaprint.design import prose
from hexaprint.design.frame.pages import flowed


def pages(edition):
    words = edition.text.section("notes.body")
    return flowed(edition, "notes", prose.blocks(edition, words, edition.theme.body, edition.width))
"""
ENTRY = """_KINDS = (
    DocumentKind(
        "notes", "notes", Audience.CLASS, LargePrint.ENLARGED, own_copies=OwnCopies.STUDENTS
    ),"""
WORDS = {"en": ("Field Notes", "Draw your robot."), "es": ("Apuntes", "Dibuja tu robot.")}


def project_with_notes(folder):
    for part in ("hexaprint", "templates", "fonts"):
        shutil.copytree(ROOT / part, folder / part)
    (folder / "hexaprint/documents/notes.py").write_text(MODULE)
    registry = folder / "hexaprint/documents/registry.py"
    registry.write_text(registry.read_text("utf-8").replace("_KINDS = (", ENTRY), "utf-8")
    for code, (title, body) in WORDS.items():
        words = folder / "templates" / code
        (words / "notes.md").write_text(f"{{% block body %}}{body}{{% endblock %}}")
        with (words / "strings.toml").open("a") as strings:
            strings.write(f'\n[notes]\ntitle = "{title}"\n')
    return {"PYTHONPATH": str(folder)}


@pytest.mark.sweep
def test_a_sheet_for_each_student_needs_only_its_entry_and_its_words(tmp_path):
    env = project_with_notes(tmp_path / "project")
    wishes = ["Spanish", "German", *[""] * 6]
    rows = [f"Ada Example{letter},{wish}" for letter, wish in zip("abcdefgh", wishes, strict=True)]
    (tmp_path / "class.csv").write_text("\n".join(["Name,Handout language", *rows]))
    result = hexaprint("kit", "--roster", "class.csv", "--only", "notes", cwd=tmp_path, env=env)
    assert result.returncode == 0, result.stderr
    kit = written_kit(tmp_path).read_bytes()
    assert [page.listing.document for page in source_pages(kit)] == ["cover", *["notes"] * 8]
    texts = page_texts(kit)[1:]
    assert [sum(body in text for text in texts) for _, body in WORDS.values()] == [7, 1]

    result = hexaprint("build", "notes", "--language", "de", cwd=tmp_path, env=env)
    assert "not every document comes in 'de'. In English: notes." in result.stderr
    assert (
        "Matchbox Brain · Field Notes"
        in page_texts((tmp_path / "output/notes-de.pdf").read_bytes())[0]
    )
