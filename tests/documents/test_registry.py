"""What the registry declares is true of the documents, and is all that a new one needs."""

import shutil
import subprocess
import sys

import pytest

from hexaprint import verify
from hexaprint.documents.registry import DOCUMENTS, LargePrint
from tests.support.command import ROOT
from tests.support.paper import page_texts, printed

NEW_MODULE = """
from hexaprint.design import prose
from hexaprint.design.frame.pages import flowed


def pages(edition):
    passages = edition.text.section("notes.body")
    blocks = prose.blocks(edition, passages, edition.theme.reading, edition.width)
    return flowed(edition, "notes", blocks)
"""
NEW_ENTRY = 'DocumentKind("notes", "team-notes", Audience.TEAM, LargePrint.ENLARGED),'


@pytest.mark.sweep
@pytest.mark.parametrize("kind", DOCUMENTS.values(), ids=DOCUMENTS)
def test_large_print_and_tiles_are_as_declared(kind):
    regular = printed(kind.name)
    is_unchanged = printed(kind.name, large_print=True) == regular
    assert is_unchanged == (kind.large_print is LargePrint.UNCHANGED)
    assert (verify(regular).counts["tiles"] > 0) == (kind.tiles is not None)


@pytest.fixture
def clone(tmp_path):
    for folder in ("hexaprint", "templates", "fonts"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    return tmp_path


def insert(path, after, text):
    before, found, rest = path.read_text("utf-8").partition(after)
    assert found
    path.write_text(f"{before}{found}{text}\n{rest}", "utf-8")


def run(clone, *arguments):
    command = [sys.executable, "-m", "hexaprint", *arguments]
    subprocess.run(command, cwd=clone, check=True, capture_output=True)


@pytest.mark.sweep
def test_a_new_document_is_a_module_an_entry_and_its_templates(clone):
    (clone / "hexaprint/documents/notes.py").write_text(NEW_MODULE)
    insert(clone / "hexaprint/documents/registry.py", "_KINDS = (\n", NEW_ENTRY)
    (clone / "templates/en/notes.md").write_text("{% block body %}{{ tiles }} tiles{% endblock %}")
    insert(
        clone / "templates/en/strings.toml", "right_to_left = false\n", '[notes]\ntitle = "Notes"'
    )
    run(clone, "build", "notes")
    run(clone, "kit", "--teams", "2", "--add", "notes")
    run(clone, "verify", "output/team-notes.pdf", "output/class-kit.pdf")
    assert "37 tiles" in page_texts((clone / "output/team-notes.pdf").read_bytes())[0]
    kit = page_texts((clone / "output/class-kit.pdf").read_bytes())
    assert len([page for page in kit if "Notes · page 1 of 1" in page]) == 2


@pytest.mark.sweep
def test_a_new_paper_is_a_row_and_its_name(clone):
    insert(clone / "hexaprint/settings/printing.py", "PAPERS = {\n", '"legal": (612.0, 1008.0),')
    insert(clone / "templates/en/strings.toml", "[paper]\n", 'legal = "Legal"')
    run(clone, "kit", "--teams", "1", "--paper", "legal")
    assert "on Legal paper" in page_texts((clone / "output/class-kit-legal.pdf").read_bytes())[0]
