"""The columns that ask for a student's own pages. Every name here is made up."""

import pytest

from tests.support.command import DRY_KIT, assert_refused, hexaprint, hexaprint_json


@pytest.fixture
def read(tmp_path):
    """Each student's language, with a plus for large print, and the notes."""

    def run(text, *flags):
        (tmp_path / "list.csv").write_text(text, "utf-8")
        result = hexaprint_json(*DRY_KIT, "--roster", "list.csv", *flags, cwd=tmp_path)
        editions = [edition for team in result["teams"] for edition in team["editions"]]
        return [each["language"] + "+" * each["large_print"] for each in editions], result["notes"]

    return run


def listing(heading, *cells):
    rows = [f"Ada Quill{'e' * at},{cell}" for at, cell in enumerate(cells)]
    return "\n".join([f"Name,{heading}", *rows])


@pytest.mark.parametrize(
    ("code", "names"),
    {
        "ar": ["Arabic", "العربية", "Arabic - newcomer"],
        "zh": ["Chinese", "中文", "Mandarin", "Chinese (Simplified)", "中文（简体）"],
        "vi": ["Vietnamese", "tieng viet"],
        "ht": ["Haitian Creole", "Kreyòl", "French (Haitian Creole)"],
        "pt": ["Portuguese (Brazil)", "Português", "pt_BR"],
        "ru": ["RUSSIAN", "Русский"],
        "uk": ["Ukrainian", "Українська"],
        "hi": ["Hindi", "हिन्दी"],
        "en": ["English (UK)"],
    }.items(),
)
def test_a_language_is_known_by_its_code_and_its_names(read, code, names):
    assert read(listing("Handout language", code, *names)) == ([code] * (len(names) + 1), [])


@pytest.mark.parametrize("code", ["zh-TW", "zh_hk", "zh-MO", "zh-Hant", "zh-Hant-SG"])
def test_a_list_and_the_flag_tell_traditional_chinese_alike(read, tmp_path, code):
    assert "Simplified" in read(listing("Handout language", code))[1][0]
    flagged = hexaprint(*DRY_KIT, "--teams", 1, "--language", code, cwd=tmp_path)
    assert "Simplified" in flagged.stderr


@pytest.mark.parametrize("name", ["Mandarin (Traditional)", "中文（繁體）", "Traditional Chinese"])
def test_traditional_chinese_is_known_by_name(read, name):
    editions, (note,) = read(listing("Handout language", name))
    assert (editions, "Simplified" in note) == (["zh"], True)


def test_a_cell_may_spell_a_language_in_many_ways(read):
    cells = ["es", "ESPAÑOL", "es-MX", "Spanish (US)", "Deutsch", "", "n/a", "-", "English"]
    assert read(listing("Handout language", *cells)) == (["es"] * 4 + ["de"] + ["en"] * 4, [])


def test_a_language_that_has_no_pages_gets_one_note(read):
    editions, (note,) = read(listing("Handout language", "Welsh", "cy"), "--language", "fr")
    assert editions == ["fr", "fr"]
    assert "'Welsh'" in note
    assert "'Ada Quill', 'Ada Quille'" in note


YES = "Yes|x|✓|TRUE|1|yes - albinism (IEP 4471)|Yes please|Y (18 pt)|yes 18pt|sí|oui|ja|Sim|wi"
YES += "|да|так|có|是|نعم|हाँ"
NO = "no|FALSE|0|–||n/a|#N/A|No thanks|not required|No - has glasses|non|nein|Não|нет|ні|không"
NO += "|否|不需要|لا|नहीं"


@pytest.mark.parametrize(("cells", "edition"), [(YES, "en+"), (NO, "en")])
def test_yes_and_no_are_known_in_every_language_and_with_a_remark(read, cells, edition):
    answers = cells.split("|")
    assert read(listing("Large print", *answers)) == ([edition] * len(answers), [])


@pytest.mark.parametrize(
    "heading",
    [
        *("Needs large print", "Large-print?", "LARGE PRINT (Y/N)", "NeedsLargePrint", "Big print"),
        *("Large print yes/no", "Large print (leave blank if not)", "Regular or large print"),
        "Does your child need large print materials in class during this school year?",
        *("Necesita letra grande", "Gros caractères", "Großdruck nötig", "Letra ampliada"),
        *("Gwo lèt", "Нужен крупный шрифт", "Великий шрифт", "Cần chữ lớn", "是否需要大字版"),
        *("خط كبير", "बड़े अक्षर चाहिए"),
    ],
)
def test_any_heading_that_mentions_large_print_asks_for_it(read, heading):
    assert read(listing(heading, "", "yes")) == (["en", "en+"], [])


@pytest.mark.parametrize(
    "heading",
    [
        *("Doesn't need large print", "No large print", "Large print not needed", "No braille"),
        *("No necesita letra grande", "Pas de gros caractères", "Kein Großdruck"),
    ],
)
def test_a_heading_that_turns_the_answers_round_is_refused(tmp_path, heading):
    (tmp_path / "list.csv").write_text(listing(heading, "", "yes"), "utf-8")
    result = hexaprint(*DRY_KIT, "--roster", "list.csv", cwd=tmp_path)
    assert_refused(result, "list.csv", heading, "a yes could mean no")


@pytest.mark.parametrize(
    "heading",
    [
        *("Language for handouts", "Idioma de las hojas", "Langue des fiches", "Lang fèy yo"),
        *("Sprache der Blätter", "Idioma das folhas", "Язык материалов", "Мова матеріалів"),
        *("Ngôn ngữ tài liệu", "讲义语言", "لغة الأوراق", "पत्रक की भाषा"),
    ],
)
def test_any_heading_that_mentions_the_handouts_language_asks_for_it(read, heading):
    assert read(listing(heading, "", "es")) == (["en", "es"], [])


@pytest.mark.parametrize(
    ("heading", "cell", "granted"),
    [
        *(
            ("Large print", cell, "en+")
            for cell in ("low vision", "yes?", "no idea", "yes/no", "×")
        ),
        ("Handout language", "Spanish/French", "es"),
        ("Handout language", "French (Arabic)", "fr"),
    ],
)
def test_an_unclear_cell_is_asked_about(read, tmp_path, heading, cell, granted):
    text = listing(heading, "", cell)
    for choice, edition in {"grant": granted, "ignore": "en"}.items():
        editions, (note,) = read(text, "--unclear-wishes", choice)
        assert editions == ["en", edition]
        assert "unclear" in note
    result = hexaprint("kit", "--roster", "list.csv", cwd=tmp_path)
    assert_refused(result, f"row 3: Ada Quille | {cell}", "--unclear-wishes ignore")


def test_a_repeated_row_adds_its_wishes_in_every_class(read):
    rows = ["Name,ID,Period,Handout language,Large print", "Ada,1,1", "Ada,1,1,es", "Ada,1,2,,yes"]
    assert read("\n".join(rows), "--class-column", "Period")[0] == ["es+", "es+"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Name\nAda (large print)", "is mentioned"),
        ("Name\nAda (Spanish)", "is mentioned"),
        ("Name,Notes\nAda,needs large print", "is mentioned"),
        ("Name,Home language\nAda,Spanish", "'Home language' was not used"),
        ("Name,Handout language\nAda,Elvish - at home", "no language called 'Elvish'"),
    ],
)
def test_a_wish_that_is_not_met_is_noted(read, text, words):
    editions, notes = read(text)
    assert (editions, words in notes[-1]) == (["en"], True)


def test_a_gradebook_of_language_arts_asks_for_nothing(read):
    assert read(listing("Language Arts worksheet", "B", "85")) == (["en", "en"], [])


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
    only_on_the_right = "Name,Large print,Name,Large print\nAda Quill,,Bo Vole,yes"
    assert read(only_on_the_right)[0] == ["en", "en+"]


def test_a_language_of_the_users_own_is_on_offer(read, tmp_path):
    for code, name in {"pl": "Polski", "tlh": "tlhIngan", "zh": "中文"}.items():
        (tmp_path / "words" / code).mkdir(parents=True)
        strings = tmp_path / "words" / code / "strings.toml"
        strings.write_text(f'[language]\nname = "{name}"', "utf-8")
    text = listing("Handout language", "Polish", "tlhingan", "zh-TW")
    editions, (note,) = read(text, "--templates", "words")
    assert editions == ["pl", "tlh", "zh"]
    assert "Simplified" in note
