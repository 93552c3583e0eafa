"""Small files that would make pdfium fill the memory, and so end the process."""

import zlib

import pytest

from tests.support.command import cramped
from tests.support.faults import changed, drawing_of, pdf_object, rewrite, set_entry, stream_of
from tests.support.paper import printed

FORM = "<</Subtype/Form/BBox[0 0 612 792]>>"
LONG_PATH = b"0 0 m " + b"9 9 l 0 0 l " * 20_000 + b"S"


def form_that_draws(writer, inner, times):
    form = stream_of(writer, b"/Inner Do " * times, FORM)
    set_entry(form.get_object(), "/Resources", "<</XObject<<>>>>")
    set_entry(form.get_object()["/Resources"]["/XObject"], "/Inner", inner)
    return form


def nested_forms(writer):
    """Ten million long paths."""
    form = stream_of(writer, LONG_PATH, FORM)
    for _ in range(7):
        form = form_that_draws(writer, form, 10)
    return form


def draw(page, form, times=1):
    set_entry(page["/Resources"]["/XObject"], "/Bomb", form)
    rewrite(drawing_of(page), lambda drawn: drawn + b"/Bomb Do " * times)


def in_an_annotation(writer, page):
    note = pdf_object("<</Type/Annot/Subtype/Stamp/Rect[0 0 99 99]/AP<<>>>>")
    set_entry(note["/AP"], "/N", nested_forms(writer))
    set_entry(page, "/Annots", "[]")
    page["/Annots"].append(writer._add_object(note))


def in_a_forms_resources(writer, page):
    inner = stream_of(writer, zlib.compress(LONG_PATH * 100), FORM)
    set_entry(inner.get_object(), "/Filter", "/FlateDecode")
    draw(page, form_that_draws(writer, inner, 50))


def in_nested_forms(writer, page):
    draw(page, nested_forms(writer))


def drawn_often(writer, page):
    draw(page, stream_of(writer, LONG_PATH, FORM), times=20_000)


@pytest.mark.parametrize("flags", [[], pytest.param(["--current"], marks=pytest.mark.sweep)])
@pytest.mark.parametrize(
    ("bomb", "status", "words"),
    [
        (in_an_annotation, 1, "an annotation"),
        (in_a_forms_resources, 1, "an overlay"),
        (in_nested_forms, 1, "an overlay"),
        (drawn_often, 2, "unpacks to far more"),
    ],
)
def test_a_bomb_is_refused_in_words(tmp_path, bomb, status, words, flags):
    pdf = changed(printed("mat"), lambda writer: bomb(writer, writer.pages[0]))
    (tmp_path / "mat.pdf").write_bytes(pdf)
    result = cramped("verify", "mat.pdf", *flags, cwd=tmp_path, spare_megabytes=500)
    assert result.returncode == status
    assert words in result.stdout + result.stderr
