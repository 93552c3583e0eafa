"""`site` replaces what it wrote itself, and keeps all else under another name."""

import gzip
import io
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfWriter
from pypdf.annotations import Text

from hexaprint.cli.main import main
from hexaprint.web.download_page import downloads

RELEASED = Path(__file__).with_name("released")
SITE = Path("output")


@pytest.fixture
def run_site(only, capsys):
    only(["en"], ["pawns"])

    def run(*flags, status=0):
        assert main(["site", "--columns", "2", *flags]) == status
        return [line for line in capsys.readouterr().err.splitlines() if "kept as" in line]

    return run


def put(name, data):
    (SITE / name).parent.mkdir(parents=True, exist_ok=True)
    (SITE / name).write_bytes(data)


def kept():
    paths = SITE.rglob("*-kept*")
    return {path.relative_to(SITE).as_posix(): path.read_bytes() for path in paths}


def test_a_schools_files_are_kept_and_named(run_site):
    photo = io.BytesIO()
    Image.new("RGB", (4, 4)).save(photo, "PNG")
    put("index.html", b"<h1>Our School</h1>")
    put("play.html", b"")
    put("fonts/OFL.txt", b"another font's licence")
    put("pdf/pawns.pdf", b"%PDF-1.4 ours\nstartxref\n9\n%%EOF\n")
    put("thumbnails/pawns.png", photo.getvalue())
    put("thumbnails/pawns-a4.png", photo.getvalue()[:20])
    theirs = {path: path.read_bytes() for path in SITE.rglob("*.*")}
    notes = run_site()
    assert len(notes) == len(theirs)
    for path, data in theirs.items():
        new_name = path.with_stem(f"{path.stem}-kept")
        assert new_name.read_bytes() == data != path.read_bytes()
        assert any(str(path) in note and str(new_name) in note for note in notes)


def test_a_kept_file_is_never_overwritten(run_site):
    put("index-kept.html", b"first")
    put("index.html", b"second")
    run_site()
    assert kept() == {"index-kept.html": b"first", "index-kept-2.html": b"second"}


def test_a_kit_is_ours_too(run_site, only, monkeypatch):
    only(["en"], [], kits=["lab"])
    monkeypatch.setattr(downloads, "printings", lambda _, chosen: [chosen])
    run_site()
    before = (SITE / "pdf/lab-kit.pdf").read_bytes()
    assert run_site("--school", "Our School") == []
    assert (SITE / "pdf/lab-kit.pdf").read_bytes() != before


def test_our_own_files_are_replaced_whatever_their_settings(run_site):
    run_site()
    put("index.html", (SITE / "index.html").read_bytes().replace(b"\n", b"\r\n"))
    assert run_site("--school", "Our School", "--streak", "2") == []
    assert kept() == {}


@pytest.mark.sweep
@pytest.mark.parametrize("heading", [b"<h1>", b"<h1>Year 6: "], ids=["as written", "edited"])
def test_a_page_with_no_digest_is_kept_though_the_first_release_wrote_it(run_site, heading):
    written = gzip.decompress((RELEASED / "index.html.gz").read_bytes())
    assert b"<h1>" in written
    page = written.replace(b"<h1>", heading)
    put("index.html", page)
    assert len(run_site()) == 1
    assert run_site() == []
    assert kept() == {"index-kept.html": page}


def test_an_earlier_releases_pdfs_and_thumbnails_are_replaced(run_site):
    put("thumbnails/pawns.png", (RELEASED / "thumbnail.png").read_bytes())
    put("pdf/pawns.pdf", (RELEASED.parents[1] / "proof/released/format-1-mat.pdf").read_bytes())
    assert run_site() == []
    assert kept() == {}


def test_an_edited_page_and_an_annotated_pdf_are_kept(run_site):
    run_site()
    page = (SITE / "index.html").read_bytes().replace(b"<h1>", b"<h1>Year 6: ")
    put("index.html", page)
    writer = PdfWriter(SITE / "pdf/pawns.pdf", incremental=True)
    writer.add_annotation(0, Text(rect=(9, 9, 99, 99), text="Use card"))
    pdf = io.BytesIO()
    writer.write(pdf)
    put("pdf/pawns.pdf", pdf.getvalue())
    run_site()
    assert kept() == {"index-kept.html": page, "pdf/pawns-kept.pdf": pdf.getvalue()}


def test_a_link_is_kept_though_it_leads_nowhere(run_site):
    SITE.mkdir()
    (SITE / "index.html").symlink_to("unmounted/home.html")
    run_site()
    assert (SITE / "index-kept.html").readlink() == Path("unmounted/home.html")


def test_a_run_that_fails_renames_nothing(run_site):
    put("play.html", b"theirs")
    (SITE / "index.html").mkdir()
    assert run_site(status=2) == []
    assert (SITE / "play.html").read_bytes() == b"theirs"
