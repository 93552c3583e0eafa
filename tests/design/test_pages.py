import pytest

from hexaprint import HexaprintError, Rules
from hexaprint.design.edition import edition_for
from hexaprint.design.frame.pages import finished
from hexaprint.page.shapes import Box
from hexaprint.page.typeset import label
from hexaprint.printout.print_job import Page
from hexaprint.settings.printing import Printing


def test_words_must_fit_their_place_with_no_templates_of_the_users():
    edition = edition_for(Rules(), Printing())
    too_narrow = Box(20, 20, [label("A long label", edition.theme.body)])
    with pytest.raises(HexaprintError, match="'A long label' is too long for its place"):
        finished(edition, "log", [Page(too_narrow)])
