"""Every folder under templates/ is a complete language; a new one is tested as it is."""

import re
import shutil
import subprocess
import sys
import tomllib
from itertools import product

import pytest

from hexaprint import HexaprintError, Rules, render
from hexaprint.base.errors import listed
from hexaprint.base.resources import TEMPLATES
from hexaprint.design.edition import edition_for
from hexaprint.page.fonts import andika
from hexaprint.settings.printing import PAPERS, Printing, languages
from hexaprint.text.language import language
from tests.support.command import ROOT
from tests.support.documents import ENGLISH_ONLY, TRANSLATED, under
from tests.support.languages import FULL_LANGUAGES
from tests.support.paper import printed, reader, structure, text_of
from tests.support.sweep import first_then_sweep

TRANSLATIONS = [code for code in FULL_LANGUAGES if code != "en"]
TWEAKS = [
    {},
    {"first": "robot", "mirrors": "linked", "die": 12},
    {"stuck": "draws", "mirrors": "folded"},
]
ENGLISH_WORDS = {
    "the",
    "and",
    "with",
    "your",
    "this",
    "each",
    "move",
    "tile",
    "row",
    "pawn",
    "game",
}


def contents(code):
    """Every section and key, as `file: name`."""
    names = set()
    for path in (TEMPLATES / code).iterdir():
        if path.suffix == ".md":
            names |= {
                f"{path.name}: {b}" for b in language(code).jinja.get_template(path.name).blocks
            }
        else:
            for table, keys in tomllib.loads(path.read_text("utf-8")).items():
                names |= {f"{path.name}: {table}.{key}" for key in keys}
    return names


def test_the_four_languages_are_there():
    assert set(FULL_LANGUAGES) >= {"de", "en", "es", "fr"}


@pytest.mark.parametrize("code", TRANSLATIONS)
def test_no_section_or_key_is_missing_or_extra(code):
    names = (*ENGLISH_ONLY, "braille")
    own = tuple(f"{start}{name}." for name in names for start in ("", "strings.toml: "))
    assert contents(code) == {name for name in contents("en") if not name.startswith(own)}


@pytest.mark.parametrize("code", FULL_LANGUAGES)
def test_the_font_has_every_character(code):
    for path in (TEMPLATES / code).iterdir():
        text = path.read_text("utf-8")
        if path.suffix == ".toml":
            text = (
                repr(tomllib.loads(text))
                .encode("latin-1", "backslashreplace")
                .decode("unicode_escape")
            )
        lacking = {
            c for c in text if c != "\n" and not (andika(False).has(c) and andika(True).has(c))
        }
        assert lacking == set(), path.name


@pytest.mark.parametrize("code", FULL_LANGUAGES)
def test_every_noun_has_every_plural_form(code):
    for noun, number in product(language(code).strings["nouns"], [*range(25), 101, 1000]):
        assert language(code).counted(number, noun).startswith(language(code).number(number))


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", ["1st", "2nd", "11th", "1,234.5", "50%"]),
        ("de", ["1.", "2.", "11.", "1.234,5", "50 %"]),
        ("fr", ["1er", "2e", "11e", "1 234,5", "50 %"]),
    ],
)
def test_ordinals_and_numbers(code, expected):
    words = language(code)
    written = [*map(words.ordinal, (1, 2, 11)), words.number(1234.5, 1), words.percent(0.5)]
    assert [re.sub(r"\s", " ", text) for text in written] == expected


def test_rounding_never_turns_nearly_all_into_all():
    assert [language("en").percent(s) for s in (0, 0.001, 0.999, 1)] == ["0%", "1%", "99%", "100%"]


@pytest.mark.sweep
@pytest.mark.parametrize("code", TRANSLATIONS)
@pytest.mark.parametrize("tweak", list(TWEAKS), ids=["standard", "linked", "folded"])
def test_no_english_is_left_over(code, tweak):
    for document in under(tweak, TRANSLATED):
        pdf = printed(document, "letter", code, False, **tweak)
        alt = " ".join(element.get("/Alt", "") for element in structure(pdf))
        text = f"{text_of(pdf)} {alt} {reader(pdf).metadata.title}"
        text = re.sub("Using Matchboxes.*?Misconceptions", "", text)  # a cited title
        assert set(re.findall(r"\w+", text.lower())) & ENGLISH_WORDS == set(), document
        if document != "poster":  # the same word in German
            assert reader(pdf).metadata.title != reader(printed(document)).metadata.title


@pytest.mark.parametrize(
    ("code", "paper", "large"), first_then_sweep(product(FULL_LANGUAGES, PAPERS, [False, True]))
)
def test_the_last_sentence_of_each_document_is_printed(code, paper, large):
    text = edition_for(Rules(), Printing(paper, code, large)).text
    endings = {
        "instructions": text.section("play.jobs", full=False)[-1].text,
        "rules": text.section("rules.history")[-1].text,
        "log": text.say("diploma.signed"),
        "mat": "3-14",
    }
    for document, ending in endings.items():
        assert "".join(ending.split()) in "".join(
            text_of(printed(document, paper, code, large)).split()
        )


def test_language_codes_are_forgiving():
    assert (
        render("log", language="ES")
        == render("log", language="es-MX")
        == printed("log", language="es")
    )
    with pytest.raises(HexaprintError, match=f"'xx': use {listed(languages())}"):
        render("log", language="xx")


def test_a_new_folder_is_a_new_language(tmp_path):
    for folder in ("hexaprint", "templates", "fonts"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copytree(TEMPLATES / "en", tmp_path / "templates" / "xx")
    strings = tmp_path / "templates" / "xx" / "strings.toml"
    strings.write_text(strings.read_text("utf-8").replace("Learning Log", "Leerlogboek"), "utf-8")
    command = [sys.executable, "-m", "hexaprint", "build", "log", "--language", "xx-BE"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    assert "Leerlogboek" in text_of((tmp_path / "output" / "learning-log-xx.pdf").read_bytes())
