"""Pages whose tiles are all there to be read, but which a child could not use."""

import pytest

from hexaprint import Rules, render, verify
from hexaprint.game.rules import fingerprint
from hexaprint.proof.check import check_pdf
from tests.support import faults
from tests.support.command import assert_refused, hexaprint, written_kit
from tests.support.faults import changed, drawing_of, edited, in_tile, rewrite, set_entry
from tests.support.paper import printed

FORM = rb"q [^\n]*/X\d+ Do Q\n"
FINGERPRINT = fingerprint(Rules()).encode()


@pytest.fixture(scope="module")
def page():
    """The mat's first page: the Play Board, and three tiles."""
    return render("mat", pages=[1])


def assert_fails(pdf, words):
    problems = verify(pdf).problems
    assert any(words in problem for problem in problems), problems


def on_page(change):
    return lambda writer: change(writer, writer.pages[0])


def entry(key, value):
    return on_page(lambda _, page: set_entry(page, key, value))


def drawing(change):
    return on_page(lambda _, page: rewrite(drawing_of(page), change))


def before(operators):
    return drawing(lambda drawn: operators + b"\n" + drawn)


def tile(pattern, replacement):
    return drawing(in_tile("1-02", pattern, replacement))


def forms(key, value):
    def change(_, page):
        for form in page["/Resources"]["/XObject"].values():
            set_entry(form.get_object(), key, value)

    return on_page(change)


def font(change):
    return on_page(lambda _, page: change(faults.bold_font(page)))


def hidden(writer, page):
    faults.add_hidden_layer(writer, page)
    rewrite(drawing_of(page), lambda drawn: b"/OC /Hidden BDC %s EMC" % drawn)


def image(place, keys=""):
    def change(writer, page):
        faults.add_image(writer, page, keys)
        rewrite(drawing_of(page), lambda drawn: drawn + b"q %s cm /Image Do Q" % place)

    return on_page(change)


def misread(bold):
    """The glyph for A then claims to be B."""
    rewrite(bold["/ToUnicode"], lambda table: table.replace(b"<41> <0041>", b"<41> <0042>"))


def halved(match):
    return match[0].replace(b"q 1 0 0 1", b"q 0.5 0 0 0.5")


CODE = rb"BT [^\n]* (\S+) (\S+) Tm [^\n]*\(1-02\) Tj ET\n"
SPOILED = {
    "crop box": (entry("/CropBox", "[0 0 480 792]"), "/CropBox"),
    "trim box": (entry("/TrimBox", "[0 0 480 792]"), "/TrimBox"),
    "narrow paper": (entry("/MediaBox", "[0 0 480 792]"), "tile 1-03: it is off the paper"),
    "huge paper": (entry("/MediaBox", "[0 0 2000 2000]"), "bigger than its drawing"),
    "rotated": (entry("/Rotate", "90"), "/Rotate"),
    "user unit": (entry("/UserUnit", "0.2"), "/UserUnit"),
    "group": (entry("/Group", "<</S/Transparency>>"), "/Group"),
    "script": (lambda w: set_entry(w.root_object, "/OpenAction", "<</S/JavaScript>>"), "catalog"),
    "hidden layer": (on_page(hidden), "/OCProperties"),
    "annotation": (on_page(lambda *at: faults.add_annotation(*at, (0, 0, 9, 9))), "annotation"),
    "form box": (forms("/BBox", "[0 -2 2 0]"), "cut off by its /BBox"),
    "form matrix": (forms("/Matrix", "[0.1 0 0 0.1 0 0]"), "a form with /Matrix"),
    "raised text": (before(b"2000 Ts"), "the operator Ts"),
    "squeezed text": (before(b"5 Tz"), "stretched"),
    "dashes": (before(b"[0.01 2000] 5 d"), "too thick or broken"),
    "dashes from the start": (before(b"[0.01 2000] 0 d"), "too thick or broken"),
    "scaled down": (before(b"0.5 0 0 0.5 0 0 cm"), "scaled"),
    "shrunken pawn": (tile(faults.ROBOT, halved), "tile 1-02: its pawns show"),
    "too wide a head": (tile(faults.HEAD, faults.resized_head(1, 3)), "too big a head"),
    "too small a head": (tile(faults.HEAD, faults.resized_head(0.3, 0.3)), "too small or too"),
    "missing operand": (tile(rb"\S+ (\S+ l S Q)", rb"\1"), "a misused l operator"),
    "stray restore": (before(b"Q"), "a misused Q operator"),
    "white stroke": (
        tile(CODE, rb"\g<0>q 1 0 0 1 \1 \2 cm 1 1 1 RG 30 w 0 -9 m 0 -10 l S Q\n"),
        "tile 1-02: something that does not belong",
    ),
    "last digit hidden": (
        tile(CODE, rb"\g<0>q 1 0 0 1 \1 \2 cm 1 1 1 rg 20 -1 9 11 re f Q\n"),
        "tile 1-02: something that does not belong",
    ),
    "tiny letter": (tile(rb"[\d.]+ Tf \(A\)", b"0.5 Tf (A)"), "too small or too big"),
    "no face": (tile(b"(%s)%s(?=%s)" % (FORM, FORM, FORM), rb"\1"), "tile 1-02: "),
    "swapped glyphs": (font(lambda bold: faults.swap_glyphs(bold, "A", "B")), "its font claims"),
    "false map": (font(misread), "is lettered B"),
    "encoding": (font(lambda bold: set_entry(bold, "/Encoding", "/WinAnsiEncoding")), "a font"),
    "image in the body": (image(b"40 0 0 20 200 400"), "not a logo"),
    "image on the title": (image(b"40 0 0 20 90 730"), "not a logo"),
    "image upside down": (image(b"40 0 0 -20 300 760"), "a misused cm operator"),
    "masked image": (image(b"40 0 0 20 300 735", "/Decode[1 0 1 0 1 0]"), "/Decode"),
}


@pytest.mark.parametrize("fault", SPOILED)
def test_what_hexaprint_does_not_write_is_a_problem(page, fault):
    change, words = SPOILED[fault]
    assert_fails(changed(page, change), words)


def test_an_image_on_a_tile_names_the_tile(page):
    x, y = check_pdf(page).copies[0].tiles[0].area.center
    spoiled = changed(page, image(b"9 0 0 9 %.2f %.2f" % (x, y)))
    assert_fails(spoiled, "tile 1-01: something that does not belong is drawn on its board")


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda drawn: b"", "log page 1 is blank"),
        (lambda drawn: drawn.replace(FINGERPRINT, b"ABC123"), "log page 1 lacks its rules'"),
        (lambda drawn: drawn + b"1 g 500 20 100 20 re f", "log page 1 lacks its rules'"),
        (lambda drawn: b"2000 Ts " + drawn, "the operator Ts"),
    ],
)
def test_pages_without_tiles_are_checked_too(change, words):
    assert_fails(edited(printed("log"), 1, change), words)


def test_a_picture_is_refused(page, tmp_path):
    def as_picture(_, page):
        manifest = page["/PieceInfo"]["/Hexaprint"]["/Private"]["/Manifest"]
        rewrite(manifest, lambda encoded: encoded.replace(b'"mat"', b'"picture"'))

    (tmp_path / "tile.pdf").write_bytes(changed(page, on_page(as_picture)))
    assert_refused(hexaprint("verify", "tile.pdf", cwd=tmp_path), "documents, not pictures")


@pytest.mark.sweep
@pytest.mark.parametrize("ink", [b"%.2f %.2f 9 9 re f", b"%.2f %.2f m 0 0 l S"])
def test_one_teams_stamp_may_not_touch_a_tile_of_the_shared_drawing(tmp_path, ink):
    assert hexaprint("kit", "--teams", "2", "--only", "mat", cwd=tmp_path).returncode == 0
    kit = written_kit(tmp_path).read_bytes()
    place = check_pdf(kit).copies[0].tiles[-1].area.center

    def stamp_the_last_page(writer):
        rewrite(writer.pages[-1]["/Contents"][-1], lambda names: names + b"\n" + ink % place)

    problems = verify(changed(kit, stamp_the_last_page)).problems
    assert problems[-1].startswith("Team 2, tile 3-14: ")
    assert all(problem.startswith("Team 2, ") for problem in problems)
