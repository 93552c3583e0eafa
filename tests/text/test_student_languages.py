"""The languages that have only the students' documents."""

import re
import tomllib
from itertools import product

import pytest

from hexaprint import verify
from hexaprint.base.resources import TEMPLATES
from hexaprint.settings.printing import PAPERS
from hexaprint.text.language import language
from hexaprint.text.user_template import shipped_blocks
from tests.support.command import hexaprint
from tests.support.documents import TRANSLATED, under
from tests.support.languages import STUDENT_LANGUAGES
from tests.support.paper import (
    assert_meets_print_standards,
    page_texts,
    printed,
    reader,
    structure,
    text_of,
)
from tests.support.pdf_ua import assert_folder_passes_pdf_ua
from tests.support.sweep import first_then_sweep

FOR_STUDENTS = [name for name, kind in TRANSLATED.items() if kind.is_for_students]
FILES = ["home", "jobs", "lab", "mat", "play", "rules", "story", "tickets", "worksheet"]
TABLES = [
    *("language", "grammar", "nouns", "page", "move", "die", "strip", "diploma", "alt"),
    *FOR_STUDENTS,
]
ONLY_FOR_TEACHERS = {
    "mat.md: key",
    *(f"worksheet.md: {name}" for name in ("why_answer", "points", "slips", "slip", "alt_right")),
    *(f"alt.{key}" for key in ("marks", "beads", "forecast")),
    *(f"nouns.{key}" for key in ("bead", "die", "page", "pencil", "sheet")),
}
ENGLISH_WORDS = {"and", "with", "your", "this", "each", "tile", "row", "pawn", "game", "wins"}
TWEAKS = {
    "linked": {"first": "robot", "mirrors": "linked", "die": 12},
    "folded": {"stuck": "draws", "mirrors": "folded"},
    "no loss": {"columns": 2, "stuck": "draws", "games": 1, "streak": 1},
    "tall": {"rows": 4, "columns": 2, "stuck": "wins", "die": 7},
}


def names_in(code):
    blocks = {
        f"{file}.md: {block}"
        for file in FILES
        for block in shipped_blocks((TEMPLATES / code / f"{file}.md").read_text("utf-8"))
    }
    strings = tomllib.loads((TEMPLATES / code / "strings.toml").read_text("utf-8"))
    return blocks | {f"{table}.{key}" for table in TABLES for key in strings[table]}


def assert_is_sound(pdf, code, large_print):
    assert_meets_print_standards(pdf, 18 if large_print else 9)
    assert verify(pdf).problems == []
    assert reader(pdf).root_object["/Lang"] == code
    alts = " ".join(element.get("/Alt", "") for element in structure(pdf))
    text = f"{text_of(pdf)} {alts}".replace("Hexapawn", "")
    assert "**" not in text
    assert set(re.findall(r"\w+", text.lower())) & ENGLISH_WORDS == set()


@pytest.mark.parametrize("code", STUDENT_LANGUAGES)
def test_it_has_the_students_words_and_no_others(code):
    files = {path.name for path in (TEMPLATES / code).iterdir()}
    assert files == {"strings.toml", *(f"{file}.md" for file in FILES)}
    assert names_in(code) == names_in("en") - ONLY_FOR_TEACHERS


@pytest.mark.parametrize("code", STUDENT_LANGUAGES)
def test_every_number_has_its_form_of_each_noun(code):
    for noun, number in product(("game", "move", "tile", "box", "team"), [*range(125), 1000]):
        assert language(code).counted(number, noun)


@pytest.mark.parametrize("code", STUDENT_LANGUAGES)
def test_every_case_that_a_page_asks_for_has_its_forms(code):
    words = "".join(path.read_text("utf-8") for path in (TEMPLATES / code).iterdir())
    for noun, case in re.findall(r"counted\('(\w+)', '(\w+)'\)", words):
        forms = language(code).strings["nouns"][noun]
        assert {f"{form}_{case}" for form in forms if "_" not in form} <= set(forms)


@pytest.mark.sweep
@pytest.mark.parametrize(("code", "paper"), list(product(STUDENT_LANGUAGES, PAPERS)))
def test_it_takes_as_many_pages_as_english(code, paper):
    for document in FOR_STUDENTS:
        pdf = printed(document, paper, code)
        assert len(reader(pdf).pages) == len(reader(printed(document, paper)).pages), document
        assert_is_sound(pdf, code, large_print=False)


def test_a_terse_language_keeps_the_robots_turn_on_the_back_of_the_rules():
    front, back = page_texts(printed("rules", "a4", "zh"))
    heading = "轮到机器人"
    assert heading not in front.split()
    assert heading in back


@pytest.mark.sweep
@pytest.mark.parametrize("code", STUDENT_LANGUAGES)
def test_large_print_is_sound(code):
    for document in FOR_STUDENTS:
        assert_is_sound(printed(document, "a4", code, True), code, large_print=True)


@pytest.mark.sweep
@pytest.mark.parametrize(("code", "tweak"), list(product(STUDENT_LANGUAGES, TWEAKS)))
def test_tweaks_are_sound(code, tweak):
    for document in under(tweak, FOR_STUDENTS):
        pdf = printed.__wrapped__(document, "letter", code, **TWEAKS[tweak])
        assert_is_sound(pdf, code, large_print=False)


@pytest.mark.parametrize("document", first_then_sweep(["answers", "guide", "key", "poster"]))
def test_the_teachers_documents_are_wholly_english(document):
    assert printed(document, language="ar") == printed(document)


@pytest.mark.parametrize(
    ("command", "named"),
    [
        ("build pawns answers key", "In English: answers, key."),
        ("export answers 1", "In English: answers."),
        ("kit --teams 1 --only pawns", "In English: the cover."),
    ],
)
def test_one_note_says_what_is_in_english(tmp_path, command, named):
    result = hexaprint(*command.split(), "--language", "uk", cwd=tmp_path)
    (note,) = result.stderr.splitlines()
    assert note.endswith(named)


@pytest.mark.parametrize(("tag", "notes"), [("zh-CN", 0), ("zh-TW", 1), ("zh_Hant", 1)])
def test_traditional_chinese_gets_a_note(tmp_path, tag, notes):
    result = hexaprint("build", "pawns", "--language", tag, cwd=tmp_path)
    assert result.stderr.count("Simplified") == notes
    assert [path.name[-7:] for path in tmp_path.glob("output/*")] == ["-zh.pdf"]


@pytest.mark.sweep
@pytest.mark.parametrize("code", first_then_sweep(STUDENT_LANGUAGES))
def test_a_kit_has_an_english_cover_and_marks_the_students_pages(tmp_path, code):
    flags = ["--teams", 1, "--language", code]
    assert hexaprint("kit", *flags, cwd=tmp_path).returncode == 0
    (path,) = tmp_path.glob("output/*")
    pdf = path.read_bytes()
    assert "Instruction sheet".casefold() in page_texts(pdf)[0].casefold()
    assert reader(pdf).root_object["/Lang"] == "en"
    assert {element.get("/Lang") for element in structure(pdf)} == {None, code}
    assert hexaprint("verify", path, "--current", "--language", code, cwd=tmp_path).returncode == 0


@pytest.mark.sweep
def test_every_document_passes_pdf_ua(tmp_path):
    for code, document in product(STUDENT_LANGUAGES, FOR_STUDENTS):
        (tmp_path / f"{document}-{code}.pdf").write_bytes(printed(document, "letter", code))
    assert_folder_passes_pdf_ua(tmp_path, len(STUDENT_LANGUAGES) * len(FOR_STUDENTS))
