"""Files that differ from a fresh one, in ways that must not be taken for faults."""

import re
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import pairwise
from random import Random

import pypdfium2
import pytest
from pypdf import PdfWriter
from pypdf.generic import ArrayObject

from hexaprint import Rules, render, verify
from tests.support.faults import (
    HEAD,
    SHAFT,
    changed,
    edited,
    resized_head,
    saved,
    set_entry,
    stream_of,
)
from tests.support.logos import save_logo
from tests.support.paper import gray_pages, printed, reader
from tests.support.programs import require


@pytest.fixture(scope="module")
def last_page():
    return render("mat", pages=[3])


def split(pdf, places):
    """`places` finds where to cut the first page's operators."""

    def change(writer):
        page = writer.pages[0]
        drawn = page.get_contents().get_data()
        cuts = pairwise([0, *sorted(places(drawn)), len(drawn)])
        streams = [stream_of(writer, drawn[start:end]) for start, end in cuts]
        set_entry(page, "/Contents", ArrayObject(streams))

    return changed(pdf, change)


def after(pattern, count):
    return lambda drawn: Random(0).sample([m.end() for m in re.finditer(pattern, drawn)], count)


@pytest.mark.parametrize(
    "places",
    [after(rb"\d l ", 40), after(rb"\.\d\d ", 40), after(rb"<</MCID ", 5), after(rb" Q\n", 3)],
    ids=["in a path", "among operands", "in a dictionary", "between marks"],
)
def test_contents_may_be_split_between_any_two_tokens(last_page, places):
    report = verify(split(last_page, places))
    assert (report.problems, report.counts["tiles"]) == ([], 14)


@pytest.mark.parametrize(
    "command",
    [
        "mutool clean -gggg -s",
        *(
            pytest.param(command, marks=pytest.mark.sweep)
            for command in (
                "mutool clean -a -c",
                "qpdf --qdf",
                "qpdf --linearize --coalesce-contents",
            )
        ),
    ],
)
def test_a_file_rewritten_by_a_program_passes(command, tmp_path):
    program, *options = command.split()
    require(shutil.which(program), program)
    (tmp_path / "in.pdf").write_bytes(printed("mat"))
    subprocess.run([program, *options, "in.pdf", "out.pdf"], cwd=tmp_path, check=True)
    assert verify(tmp_path / "out.pdf").problems == []


def test_pages_copied_by_pdfium_or_pypdf_pass():
    page = render("key", pages=[1])
    file = BytesIO()
    with pypdfium2.PdfDocument(page) as source, pypdfium2.PdfDocument.new() as copy:
        copy.import_pages(source)
        copy.save(file)
    writer = PdfWriter()
    writer.append(reader(page))
    writer.pages[0].compress_content_streams()
    assert verify(file.getvalue()).problems == verify(saved(writer)).problems == []


@pytest.mark.sweep
@pytest.mark.parametrize(("mirrors", "size"), [("folded", "a0"), ("linked", "a2")])
def test_a_wall_poster_may_have_a_logo(tmp_path, mirrors, size):
    logo = save_logo(tmp_path / "logo.png")
    poster = render("poster", rules=Rules(mirrors=mirrors), poster_size=size, logo=logo)
    assert verify(poster).problems == []


def test_a_tile_may_be_drawn_with_bigger_arrows_in_another_color(last_page):
    def restyled(drawn):
        drawn = drawn.replace(b"0.702 0.141 0.11 ", b"0.1 0.25 0.6 ")
        drawn = re.sub(SHAFT, lambda shaft: re.sub(rb"\S+ w ", b"3.2 w ", shaft[0]), drawn)
        return re.sub(HEAD, resized_head(1.15, 1.4), drawn)

    pdf = edited(last_page, 1, restyled)
    report = verify(pdf)
    assert (report.problems, report.counts["moves"]) == ([], 28)
    assert gray_pages(pdf) != gray_pages(last_page)


def test_several_threads_may_verify_at_once(last_page):
    with ThreadPoolExecutor(4) as pool:
        assert all(report.ok for report in pool.map(verify, [last_page] * 4))


def test_ink_that_the_tiles_own_ground_hides_is_no_fault(last_page):
    assert verify(edited(last_page, 1, lambda drawn: b"q 40 400 m 570 400 l S Q\n" + drawn)).ok
