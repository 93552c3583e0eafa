"""A school's name and logo in every header."""

from io import BytesIO
from itertools import product

import pytest
from PIL import Image

from hexaprint import HexaprintError, render, verify
from hexaprint.documents.registry import DOCUMENTS
from hexaprint.settings.logo import read_logo
from hexaprint.settings.printing import PAPERS
from tests.support.command import assert_refused, hexaprint
from tests.support.languages import FULL_LANGUAGES
from tests.support.logos import save_logo
from tests.support.paper import assert_meets_print_standards, page_texts, printed, reader, structure

LONGEST = "The Made-Up Memorial Academy of the Arts and of Applied Sciences, Northern Campus"[:80]


@pytest.fixture(scope="module")
def logo(tmp_path_factory):
    return save_logo(tmp_path_factory.mktemp("art") / "logo.png")


def pictures(pdf):
    objects = reader(pdf).pages[0]["/Resources"]["/XObject"].values()
    return [each.get_object() for each in objects if each.get_object()["/Subtype"] == "/Image"]


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("language", "paper", "large"), list(product(FULL_LANGUAGES, PAPERS, [False, True]))
)
def test_every_page_has_both_and_none_is_added(logo, language, paper, large):
    settings = {"language": language, "paper": paper, "large_print": large}
    for document in DOCUMENTS:
        pdf = render(document, school=LONGEST, logo=logo, **settings)
        texts = page_texts(pdf)
        assert len(texts) == len(reader(printed(document, paper, language, large)).pages), document
        assert all(LONGEST in text for text in texts), document
        logos = [each for each in structure(pdf) if LONGEST in each.get("/Alt", "")]
        assert (len(logos), len(pictures(pdf))) == (len(texts), 1), document
        assert_meets_print_standards(pdf, smallest_type=7)


@pytest.mark.sweep
@pytest.mark.parametrize("language", FULL_LANGUAGES)
def test_a_kit_keeps_them_clear_of_its_teams_names(tmp_path, logo, language):
    team = "The Most Marvellous Matchbox Makers Of The Whole Wide World"
    (tmp_path / "class.csv").write_text(f"Name,Team\nAda Example,{team}\nBo Example,{team}\n")
    flags = ["--roster", "class.csv", "--paper", "a4", "--language", language]
    hexaprint("kit", *flags, "-o", "plain", cwd=tmp_path)
    hexaprint("kit", *flags, "--school", LONGEST, "--logo", logo, "-o", "own", cwd=tmp_path)
    plain, own = (next((tmp_path / name).iterdir()).read_bytes() for name in ("plain", "own"))
    assert len(reader(own).pages) == len(reader(plain).pages)
    assert_meets_print_standards(own, smallest_type=7)
    assert verify(own).problems == []


@pytest.mark.parametrize("school", ["W" * 80, "<b>**A&B** {{ 1 }} (x)\\", "Школа № 5"])
def test_a_school_stays_text(school):
    (text,) = page_texts(render("log", school=school))
    assert school in text


def test_a_school_in_another_script_is_shaped():
    school = "مدرسة النور"
    pdf = render("mat", school=school)
    assert all(word in text for text in page_texts(pdf) for word in school.split())
    assert verify(pdf).ok


@pytest.mark.parametrize("school", ["x" * 81, "a\x00b", "\U000f0000", 7])
def test_a_school_that_cannot_be_printed_is_refused(school):
    with pytest.raises(HexaprintError, match="school"):
        render("log", school=school)


def test_black_ink_makes_even_a_pale_logo_solid(tmp_path):
    pale = save_logo(tmp_path / "pale.png", color="#ffd700")
    (picture,) = pictures(render("log", logo=pale, ink="black"))
    pixels = picture.get_data()
    assert set(pixels) == {0, 255}
    assert pixels.count(0) / len(pixels) == pytest.approx(0.785, abs=0.03)  # a disc's share


@pytest.mark.parametrize(
    ("mode", "shade", "format_"),
    [
        ("I;16", 0x8080, "PNG"),
        ("L", 128, "JPEG"),
        ("CMYK", (0, 0, 0, 127), "JPEG"),
        ("LA", (0, 127), "PNG"),
    ],
)
def test_any_kind_of_pixel_keeps_its_shade(tmp_path, mode, shade, format_):
    Image.new(mode, (8, 8), shade).save(tmp_path / "logo", format_)
    assert set(read_logo(tmp_path / "logo").pixels) <= {127, 128, 129}


def test_a_photograph_is_turned_upright_and_made_small(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6  # on its side
    Image.new("RGB", (2000, 1000)).save(tmp_path / "logo.jpg", exif=exif)
    assert read_logo(tmp_path / "logo.jpg")[:2] == (200, 400)


def saved(picture, format_):
    file = BytesIO()
    picture.save(file, format_)
    return file.getvalue()


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (lambda: b"<svg/>", "not a PNG or JPEG"),
        (lambda: saved(Image.new("P", (9, 9)), "GIF"), "not a PNG or JPEG"),
        (lambda: saved(Image.effect_noise((99, 99), 50), "PNG")[:2000], "damaged"),
        (lambda: saved(Image.new("1", (5001, 5000)), "PNG"), "25 megapixels"),
        (lambda: bytes(5_000_001), "5 MB"),
    ],
)
def test_a_logo_that_cannot_be_used_is_refused(tmp_path, content, words):
    (tmp_path / "logo.png").write_bytes(content())
    assert_refused(hexaprint("build", "--logo", "logo.png", cwd=tmp_path), "logo.png", words)
