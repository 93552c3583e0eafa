"""A terminal's message in a teacher's words."""

import pickle

import pytest

from hexaprint import HexaprintError
from hexaprint.base.files import read_limited
from hexaprint.base.remark import remark
from hexaprint.page.fit import DoesNotFitError
from hexaprint.text.language import language
from hexaprint.text.teacher_messages import in_words
from tests.support.languages import NOT_SHIPPED

NOTE = remark("fonts.installed", "Set in {family}.", "font", family="{0} {{ 7*7 }}")


def test_a_message_that_is_no_remark_passes_through():
    assert in_words("{{ 7*7 }} --flag", language("de")) == "{{ 7*7 }} --flag"


def test_a_remark_survives_a_prefix_a_place_and_another_process():
    error = HexaprintError(NOTE.at("4b.csv").between("warning: ", ""))
    (message,) = pickle.loads(pickle.dumps(error)).args
    assert message == "warning: 4b.csv: Set in {0} {{ 7*7 }}."
    assert message.asks == "font"
    expected = "4b.csv · Some names are printed in {0} {{ 7*7 }}, a font on this computer."
    assert in_words(message, language("en")) == expected


@pytest.mark.parametrize(("own", "shipped"), [(NOT_SHIPPED, "en"), ("es-MX", "es")])
def test_an_added_language_falls_back(own, shipped):
    assert in_words(NOTE, language(own)) == in_words(NOTE, language(shipped))


def test_whatever_does_not_fit_has_words_for_a_teacher():
    error = DoesNotFitError("A row is 3 pt too wide.")
    assert str(error) == "A row is 3 pt too wide."
    assert "passt etwas nicht auf die Seite" in in_words(error.args[0], language("de"))


def test_a_file_that_is_too_big_is_named_without_its_folder(tmp_path):
    (tmp_path / "a.ttf").write_text("xx")
    with pytest.raises(HexaprintError) as caught:
        read_limited(tmp_path / "a.ttf", 1, "one byte")
    assert in_words(caught.value.args[0], language("en")).startswith("a.ttf is far too big")
