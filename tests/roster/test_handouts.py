"""The columns that ask for a student's own pages. Every name here is made up."""

import pytest

from hexaprint.roster.handouts import language_code
from tests.support.command import assert_refused, hexaprint, hexaprint_json


@pytest.fixture
def read(tmp_path):
    """Each student's language, with a plus for large print, and the notes."""

    def run(text, *flags):
        (tmp_path / "list.csv").write_text(text, "utf-8")
        result = hexaprint_json("kit", "--roster", "list.csv", "--dry-run", *flags, cwd=tmp_path)
        editions = [edition for team in result["teams"] for edition in team["editions"]]
        return [each["language"] + "+" * each["large_print"] for each in editions], result["notes"]

    return run


def listing(heading, *cells):
    rows = [f"Ada Quill{'e' * at},{cell}" for at, cell in enumerate(cells)]
    return "\n".join([f"Name,{heading}", *rows])


@pytest.mark.parametrize(
    ("code", "names"),
    {
        "ar": ["Arabic", "العربية"],
        "zh": ["Chinese", "中文", "Mandarin", "Chinese (Simplified)"],
        "zh-hant": ["zh_TW", "Chinese (Traditional)"],
        "vi": ["Vietnamese", "tieng viet"],
        "ht": ["Haitian Creole", "Kreyòl"],
        "pt": ["Portuguese (Brazil)", "Português"],
        "ru": ["RUSSIAN", "Русский"],
        "uk": ["Ukrainian", "Українська"],
        "hi": ["Hindi", "हिन्दी"],
    }.items(),
)
def test_a_language_is_known_by_its_code_and_its_names(code, names):
    assert {language_code(name, {}).lower() for name in [code, *names]} == {code}


def test_a_cell_may_spell_a_language_in_many_ways(read):
    cells = ["es", "ESPAÑOL", "es-MX", "Spanish (US)", "Deutsch", "", "n/a", "-", "English"]
    assert read(listing("Handout language", *cells)) == (["es"] * 4 + ["de"] + ["en"] * 4, [])


def test_a_language_that_has_no_pages_gets_one_note(read):
    editions, (note,) = read(listing("Handout language", "Welsh", "cy"), "--language", "fr")
    assert editions == ["fr", "fr"]
    assert "'Welsh'" in note
    assert "'Ada Quill', 'Ada Quille'" in note


def test_an_unclear_cell_gives_large_print_and_is_not_shown(read):
    cells = ["Yes", "x", "✓", "TRUE", "sí", "low vision", "no", "FALSE", "0", "–", ""]
    editions, (note,) = read(listing("Letra grande", *cells))
    assert editions == ["en+"] * 6 + ["en"] * 5
    assert "'Ada Quilleeeee'." in note
    assert "vision" not in note


def test_home_language_does_nothing_unless_it_is_chosen(read, tmp_path):
    text = listing("Home language,Handout language", "Spanish,", "French,de")
    assert read(text)[0] == ["en", "de"]
    assert read(text, "--language-column", "none")[0] == ["en", "en"]
    assert read(text, "--language-column", "home language")[0] == ["es", "fr"]
    result = hexaprint("kit", "--roster", "list.csv", "--language-column", "Tongue", cwd=tmp_path)
    assert_refused(result, "no column 'Tongue'", "--language-column")


def test_a_teams_file_stays_one_when_a_column_of_languages_is_chosen(read):
    text = "Class,Team,Name,Handout language,Large print,Home\n,1,Total,,yes,fr"
    assert read(text, "--language-column", "Home", "--team-size", "1") == (["fr+"], [])


def test_lists_side_by_side_each_have_their_own_column(read):
    text = "Name,Large print,Name,Large print\nAda Quill,yes,Bo Vole,\nCy Ash,,Di Elm,yes"
    assert read(text, "--name-column", "A,C")[0] == ["en+", "en", "en", "en+"]


def test_a_language_of_the_users_own_is_on_offer(read, tmp_path):
    for code, name in {"pl": "Polski", "tlh": "tlhIngan", "zh": "中文"}.items():
        (tmp_path / "words" / code).mkdir(parents=True)
        strings = tmp_path / "words" / code / "strings.toml"
        strings.write_text(f'[language]\nname = "{name}"', "utf-8")
    text = listing("Handout language", "Polish", "tlhingan", "zh-TW")
    editions, (note,) = read(text, "--templates", "words")
    assert editions == ["pl", "tlh", "zh"]
    assert "Simplified" in note
