"""Faults made in the operators of a real PDF, with its tags and metadata left as they were."""

import json
import re
from io import BytesIO
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, NameObject

from hexaprint import HexaprintError, render, verify
from tests.support.command import assert_refused, hexaprint
from tests.support.paper import marks_by_page, printed, reader

# A head and its face, at one place, once the arrows have been drawn.
ROBOT = rb"q 1 0 0 1 (\S+) (\S+) cm /X\d+ Do Q\nq 1 0 0 1 \1 \2 cm /X\d+ Do Q\n(?![\s\S]* l S Q)"
SHAFT = rb"q [^\n]* RG 2[.\d]* w [^\n]* l S Q\n"
HEAD = rb"q [^\n]* rg \S+ \S+ m \S+ \S+ l \S+ \S+ l h f Q\n"


def saved(writer):
    file = BytesIO()
    writer.write(file)
    return file.getvalue()


def edited(pdf, page_number, change):
    writer = PdfWriter(clone_from=reader(pdf))
    page = writer.pages[page_number - 1]
    before = page.get_contents().get_data()
    stream = DecodedStreamObject()
    stream.set_data(change(before))
    assert stream.get_data() != before
    page[NameObject("/Contents")] = writer._add_object(stream)
    return saved(writer)


def in_tile(code, pattern, replacement, count=1):
    def change(operators):
        start = operators.rindex(b"BDC", 0, operators.index(b"(%s)" % code.encode()))
        end = operators.index(b"EMC", start)
        tile = re.sub(pattern, replacement, operators[start:end], count=count)
        return operators[:start] + tile + operators[end:]

    return change


def shifted(dx, dy):
    def move(match):
        def place(m):
            return b"%.2f %.2f cm" % (float(m[1]) + dx, float(m[2]) + dy)

        return re.sub(rb"(\S+) (\S+) cm", place, match[0])

    return move


def swap_letters(match):
    return b"(B)" if match[0] == b"(A)" else b"(A)"


SQUARE = 33
FAULTS = {
    "moved pawn": (ROBOT, shifted(-SQUARE, 0), 1, "its pawns show R.R/.T./T.."),
    "nudged pawn": (ROBOT, shifted(-SQUARE / 2, 0), 1, "between squares"),
    "missing pawn": (ROBOT, b"", 1, "its pawns show ..R/.T./T.."),
    "missing arrow": (SHAFT + HEAD, b"", 1, "arrow A, from square 2 to 4, is missing"),
    "headless arrow": (HEAD, b"", 1, "lacks its head"),
    "wrong arrow": (SHAFT + HEAD, shifted(-SQUARE, 0), 1, "from square 1 to 3, which is not legal"),
    "mislabelled arrow": (rb"\(A\)", b"(C)", 1, "is lettered C, but should be A"),
    "swapped letters": (rb"\([AB]\)", swap_letters, 2, "is lettered B, but should be A"),
    "invisible letter": (rb"BT 1 1 1 rg", b"BT 0.7 0.14 0.11 rg", 1, "has no clear letter"),
    "missing box": (rb"q [^\n]* h B Q\n$", b"", 1, "it has tick boxes A, but should have A and B"),
    "wrong code": (rb"2-07", b"2-77", 1, "it is missing from page 2"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_exits_1_and_names_the_tile(fault, tmp_path):
    pattern, replacement, count, words = FAULTS[fault]
    faulty = edited(printed("mat"), 2, in_tile("2-07", pattern, replacement, count))
    (tmp_path / "mat.pdf").write_bytes(faulty)
    result = hexaprint("verify", "mat.pdf", "--json", cwd=tmp_path)
    report = json.loads(result.stdout)
    assert (result.returncode, report["ok"]) == (1, False)
    assert any(p.startswith("tile 2-07: ") and words in p for p in report["problems"]), report
    assert all(re.match("tile 2-[07]7", problem) for problem in report["problems"])


def test_saving_again_with_pypdf_is_no_fault():
    assert verify(edited(printed("mat"), 2, lambda operators: b"q Q\n" + operators)).ok


def test_a_tile_painted_over_is_caught():
    _, marks = list(marks_by_page(printed("mat")))[1]
    code = next(m.area for m in marks if getattr(m, "text", "") == "2-11")
    patch = b" 1 g %f %f 30 30 re f" % (code.left + 2, code.bottom - 36)
    (problem,) = verify(edited(printed("mat"), 2, lambda operators: operators + patch)).problems
    assert problem.startswith("tile 2-11: something")


def test_a_blank_page_under_intact_tags_is_caught():
    report = verify(edited(printed("mat"), 3, lambda operators: b""))
    assert report.counts["tiles"] == 23
    assert "tile 3-14: it is missing from page 3" in report.problems


@pytest.mark.parametrize("kept", [[0, 2], [0, 1], [1, 2]])
def test_a_missing_page_names_its_tiles(kept):
    writer = PdfWriter()
    (gone,) = {0, 1, 2} - set(kept)
    for index in kept:
        writer.add_page(reader(printed("mat")).pages[index])
    (problem,) = verify(saved(writer)).problems
    assert problem.startswith(f"mat page {gone + 1} of 3 is missing (tiles {gone + 1}-01 to")


def test_an_exported_page_is_whole_by_itself():
    report = verify(render("mat", pages=[2]))
    assert (report.ok, report.counts["tiles"]) == (True, 20)


@pytest.mark.parametrize(
    ("document", "tweak", "page", "change", "words"),
    [
        (
            "key",
            {},
            2,
            in_tile("2-07", rb"q [^\n]*/X\d+ Do Q\n(?=BT[^\n]*\(B\) Tj ET\nq [^\n]* B Q\n$)", b""),
            "box A is empty, but should be starred",
        ),
        (
            "key",
            {},
            2,
            in_tile("2-06", rb"q [^\n]* S Q\n$", b""),
            "box B is empty, but should be crossed",
        ),
        ("mat", {"mirrors": "linked"}, 2, in_tile("2-07", b"2-16", b"2-15"), "should name 2-16"),
        (
            "mat",
            {"mirrors": "linked"},
            2,
            in_tile("2-07", rb"\(A\) Tj ET\n$", b"(C) Tj ET\n"),
            "twin C, not A",
        ),
        ("mat", {"mirrors": "folded"}, 2, in_tile("2-07", rb"q [^\n]*\n$", b""), "mirror picture"),
        ("matchboxes", {}, 3, in_tile("2-07", b"yellow", b"blue"), "bead B is not the colour"),
        (
            "matchboxes",
            {},
            3,
            in_tile("2-07", HEAD, b""),
            "arrow A, from square 2 to 4, is missing",
        ),
    ],
)
def test_marks_twins_thumbnails_and_labels_are_read_too(document, tweak, page, change, words):
    problems = verify(edited(printed(document, **tweak), page, change)).problems
    assert any(words in problem and "tile 2-0" in problem for problem in problems), problems


def test_files_that_are_not_ours_or_are_damaged_exit_2(tmp_path):
    mat = printed("mat")
    foreign = PdfWriter()
    foreign.add_blank_page(100, 100)
    locked = PdfWriter(clone_from=reader(mat))
    locked.encrypt("secret")
    files = {
        "did not make it": saved(foreign),
        "not a PDF": b"hello",
        "damaged": mat[: len(mat) // 2],
        "password": saved(locked),
    }
    for words, data in files.items():
        (tmp_path / "file.pdf").write_bytes(data)
        assert_refused(hexaprint("verify", "file.pdf", cwd=tmp_path), "file.pdf", words)
    assert_refused(hexaprint("verify", "none.pdf", cwd=tmp_path), "Cannot read none.pdf")


def test_a_corrupt_drawing_is_damage_and_not_a_wrong_tile():
    mat = printed("mat")
    stream = reader(mat).pages[1]["/Contents"][0].get_object()._data
    middle = mat.index(stream) + len(stream) // 2
    with pytest.raises(HexaprintError, match="damaged"):
        verify(mat[:middle] + bytes(8) + mat[middle + 8 :])


@given(st.integers())
@settings(max_examples=40)
def test_random_damage_never_raises_anything_else(seed):
    data = bytearray(printed("mat", columns=2))
    random = Random(seed)
    for _ in range(random.randint(1, 3)):
        data[random.randrange(len(data))] = random.randrange(256)
    try:
        report = verify(data)
    except HexaprintError as error:
        assert str(error).startswith("Cannot verify")
    else:
        assert not report.ok or report.counts == {"tiles": 4, "moves": 8, "losing": 2}


def test_a_page_from_another_mat_names_the_rule_that_differs():
    writer = PdfWriter()
    for index, tweak in enumerate([{}, {"stuck": "draws"}, {}]):
        writer.add_page(reader(printed("mat", **tweak)).pages[index])
    assert verify(saved(writer)).problems[0] == "it mixes pages made under different rules (stuck)"
