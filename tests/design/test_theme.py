"""An ink scheme is one palette, and a paper one row of a table."""

import pytest

from hexaprint import Rules
from hexaprint.design.edition import Edition
from hexaprint.design.theme import COLOR, Bead, Palette
from hexaprint.documents.layout import lay_out
from hexaprint.documents.registry import DOCUMENTS
from hexaprint.page.shapes import BLACK, WHITE, Shape, Text, walk
from hexaprint.settings.printing import PAPERS, Printing
from hexaprint.text.language import language
from tests.support.languages import FULL_LANGUAGES

BLUE = Palette(
    accent="#000080",
    tint="#f0f0ff",
    highlight="#00ffff",
    beads=tuple(Bead(bead.name, "#000080") for bead in COLOR.beads),
)


def colors_in(document):
    for page in document.pages:
        for node, _, _ in walk(page.body):
            if isinstance(node, Shape):
                yield from (node.fill, node.stroke)
            elif isinstance(node, Text):
                yield node.color


@pytest.mark.sweep
@pytest.mark.parametrize("large_print", [False, True])
def test_a_palette_reaches_every_mark_of_every_document(large_print):
    edition = Edition(Rules(), Printing(large_print=large_print), own_palette=BLUE)
    for kind in DOCUMENTS.values():
        used = set(colors_in(lay_out(kind, edition))) - {None, BLACK, WHITE}
        assert used == {BLUE.accent, BLUE.tint}, kind.name


@pytest.mark.parametrize("code", FULL_LANGUAGES)
def test_every_paper_has_a_name(code):
    assert set(language(code).strings["paper"]) == {"title", *PAPERS}
