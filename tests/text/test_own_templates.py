"""A user's folder of templates."""

import re
import shutil
import tomllib

import pytest

from hexaprint import HexaprintError, Rules, render, verify
from hexaprint.base.resources import TEMPLATES
from hexaprint.design.edition import edition_for
from hexaprint.documents.registry import DOCUMENTS
from hexaprint.page.fit import DoesNotFitError
from hexaprint.settings.printing import Printing
from hexaprint.text.user_template import shipped_blocks
from tests.support.command import ROOT, assert_refused, hexaprint
from tests.support.documents import ENGLISH_ONLY, TRANSLATED
from tests.support.languages import FULL_LANGUAGES
from tests.support.paper import page_texts, printed, reader, text_of
from tests.support.sweep import first_then_sweep


def folder_with(tmp_path, files, encoding="utf-8"):
    for name, text in files.items():
        path = tmp_path / "words" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode(encoding))
    return tmp_path / "words"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_one_key_and_one_block_change_nothing_else(tmp_path, encoding):
    files = {
        "en/strings.toml": '[rules]\r\nexample = "Léa’s game"\r\n',
        "en/rules.md": "{% block intro %}\r\nJust {{ tiles }} tiles.\r\n{% endblock %}\r\n",
        "README.md": "Ours.",
        "en/.DS_Store": "",
    }
    text = text_of(render("rules", templates=folder_with(tmp_path, files, encoding)))
    expected = text_of(printed("rules")).replace("An example game", "Léa’s game")
    assert text == re.sub("Your robot is a sheet.*?watch it learn.", "Just 37 tiles.", expected)


def test_accents_that_were_saved_apart_are_set_on_their_letters(tmp_path):
    files = {"en/strings.toml": '[log]\ntitle = "Le\u0301a"'}
    assert "L\u00e9a" in text_of(render("log", templates=folder_with(tmp_path, files)))


def test_a_block_can_add_to_the_original(tmp_path):
    files = {"en/rules.md": "{% block intro %}{{ super() }} Ask for help.{% endblock %}"}
    text = text_of(render("rules", templates=folder_with(tmp_path, files)))
    assert "watch it learn. Ask for help." in text


def test_an_edited_file_is_read_again(tmp_path):
    for title in ("Diary", "Notebook"):
        folder = folder_with(tmp_path, {"en/strings.toml": f'[log]\ntitle = "{title}"'})
        assert title in text_of(render("log", templates=folder))


@pytest.mark.sweep
@pytest.mark.parametrize("code", FULL_LANGUAGES)
def test_a_copy_of_a_language_runs_in_the_sandbox_as_a_new_one(tmp_path, code):
    shutil.copytree(TEMPLATES / code, tmp_path / "words" / "xx")
    result = hexaprint("build", "--all", "--templates", "words", "--language", "XX", cwd=tmp_path)
    assert result.returncode == 0
    if code == "en":
        assert "still has the English" in result.stderr
    else:
        assert re.findall(r"in ([\w-]+)\.md", result.stderr) == sorted(ENGLISH_ONLY, reverse=True)
    for name, kind in TRANSLATED.items():
        pdf = (tmp_path / "output" / kind.file_name(Printing(language="xx"))).read_bytes()
        assert page_texts(pdf) == page_texts(printed(name, language=code))
        assert reader(pdf).root_object["/Lang"] == "xx"


@pytest.mark.parametrize(
    "flags", first_then_sweep([[], ["--large-print", "--first", "robot"], ["--mirrors", "folded"]])
)
@pytest.mark.parametrize("name", ["format-1", "format-2"])
def test_a_released_folder_still_builds(tmp_path, name, flags):
    folder = ROOT / "tests" / "text" / "released" / name
    result = hexaprint("build", "--all", "--templates", folder, *flags, cwd=tmp_path)
    assert result.returncode == 0, result.stderr
    assert "which no page prints any more" in result.stderr
    (sheet,) = (tmp_path / "output").glob("instruction-sheet*")
    text = text_of(sheet.read_bytes())
    assert ("Jobs: swap each game" if name == "format-1" else "Score and stop") in text
    for always_said in ("goes first", "Find the tile", "Roll. Count", "Play that", "Write its"):
        assert always_said in text


@pytest.mark.sweep
def test_a_released_folder_of_format_3_still_builds(tmp_path):
    folder = ROOT / "tests" / "text" / "released" / "format-3"
    result = hexaprint("build", "--all", "--templates", folder, cwd=tmp_path)
    assert result.returncode == 0, result.stderr
    assert "A talking toy" in text_of((tmp_path / "output/lab-tickets.pdf").read_bytes())


@pytest.mark.sweep
@pytest.mark.parametrize("code", first_then_sweep(["ru", "zh", "pt"]))
@pytest.mark.parametrize("left_out", ["", "grammar", "nouns", "grammar|nouns"])
def test_a_released_folder_still_builds_in_a_language_that_now_is_shipped(tmp_path, code, left_out):
    shutil.copytree(ROOT / "tests" / "text" / "released" / "format-1" / "en", tmp_path / code)
    strings = tmp_path / code / "strings.toml"
    table = rf"(?ms)^\[({left_out})\]$.*?\n\n"
    strings.write_text(re.sub(table, "", strings.read_text("utf-8")), "utf-8")
    for document in ("lab", "guide"):
        assert text_of(render(document, language=code, templates=tmp_path))


@pytest.mark.parametrize("large_print", [False, True])
def test_every_permanent_rule_prints_on_the_sheet(tmp_path, large_print):
    names = ["setup", "jobs", "moves", "winning", "robot_turn", "after_game", "scoring"]
    blocks = [block(name, f"Our {name.replace('_', ' ')} rule.") for name in names]
    folder = folder_with(tmp_path, {"en/play.md": "".join(blocks)})
    text = text_of(render("instructions", templates=folder, large_print=large_print))
    assert re.findall("Our (.*?) rule", text) == [name.replace("_", " ") for name in names]


def test_what_a_language_lacks_comes_from_the_nearest(tmp_path):
    title = '[log]\ntitle = "Diario"'
    folder_with(tmp_path, {"it/strings.toml": title, "es_MX/strings.toml": title})
    build = ["build", "log", "--templates", "words", "--language"]
    assert "will be in English" in hexaprint(*build, "it", cwd=tmp_path).stderr
    assert hexaprint(*build, "es-mx", cwd=tmp_path).stderr == ""
    assert "changes nothing" in hexaprint(*build, "de", cwd=tmp_path).stderr
    mexican = text_of((tmp_path / "output" / "learning-log-es-MX.pdf").read_bytes())
    assert "Diario" in mexican
    assert edition_for(Rules(), Printing(language="es")).text.say("diploma.signed") in mexican


def warnings_of_a_kit(tmp_path, files, *flags, asked="ur"):
    folder_with(tmp_path, files)
    (tmp_path / "class.csv").write_text(f"Name,Handout language\nAda Quill,{asked}\nBo Finch,")
    flags = ["--roster", "class.csv", "--templates", "words", "--dry-run", *flags]
    result = hexaprint("kit", *flags, cwd=tmp_path)
    assert result.returncode == 0, result.stderr
    return " ".join(line for line in result.stderr.splitlines() if "warning" in line)


@pytest.mark.parametrize(
    ("only", "asked", "is_printed"),
    [("tickets", "ur", True), ("log", "ur", True), ("mat", "ur", False), ("tickets", "es", False)],
)
def test_a_kit_warns_of_the_languages_that_it_prints(tmp_path, only, asked, is_printed):
    files = {"ur/strings.toml": '[tickets]\ntitle = "Parchi"'}
    warnings = warnings_of_a_kit(tmp_path, files, "--only", only, asked=asked)
    assert ("changes nothing" in warnings) != is_printed
    assert ("ur lacks" in warnings) == is_printed


def test_a_students_language_needs_none_of_the_teachers_words(tmp_path):
    shutil.copytree(TEMPLATES / "ht", tmp_path / "words" / "ur")
    assert warnings_of_a_kit(tmp_path, {}) == ""


def test_english_words_change_the_cover_of_a_kit_in_a_students_language(tmp_path):
    files = {"en/strings.toml": '[cover]\ntitle = "Our kit"'}
    assert warnings_of_a_kit(tmp_path, files, "--language", "vi", asked="") == ""


def test_verify_does_not_say_that_a_students_language_changes_nothing(tmp_path):
    folder_with(tmp_path, {"ur/strings.toml": '[tickets]\ntitle = "Parchi"'})
    assert "changes nothing" not in hexaprint("verify", "--templates", "words", cwd=tmp_path).stderr


@pytest.mark.parametrize("code", first_then_sweep(["en", "es", "fr", "de"]))
def test_prose_calls_the_mat_and_the_log_by_their_new_titles(tmp_path, code):
    old = edition_for(Rules(), Printing(language=code)).text.facts
    titles = '[mat]\ntitle = "Robot Map"\n[log]\ntitle = "Robot Diary"'
    folder = folder_with(tmp_path, {f"{code}/strings.toml": titles})
    text = " ".join(text_of(render(name, templates=folder, language=code)) for name in DOCUMENTS)
    assert text.count("Robot Map") > 8
    assert text.count("Robot Diary") > 12
    # In German, to keep a record is "Protokoll führen".
    assert not re.search(rf"{old['mat_title']}|\b{old['log_short']}\b(?! führen)", text)


def test_a_new_title_may_have_a_short_form(tmp_path):
    titles = '[log]\ntitle = "Robot Diary"\nshort_title = "Diary"'
    text = text_of(render("mat", templates=folder_with(tmp_path, {"en/strings.toml": titles})))
    assert "in the Diary" in text
    assert "Robot Diary" not in text


@pytest.mark.parametrize(("nouns", "line"), [("", 2), ('[nouns]\nbead = { one = "bead" }', 4)])
def test_a_missing_plural_form_is_traced_to_its_noun_not_to_the_passage(tmp_path, nouns, line):
    rule = "{{ 'few' if n == 77 else 'other' }}"
    files = {
        "en/strings.toml": f'[grammar]\nplural = "{rule}"\n{nouns}',
        "en/rules.md": "{% block intro %}{{ 77|counted('bead') }}{% endblock %}",
    }
    with pytest.raises(HexaprintError, match=rf"strings.toml, line {line}: .* add bead.few"):
        render("rules", templates=folder_with(tmp_path, files))


def test_no_rewording_drops_the_fingerprint(tmp_path):
    folder = folder_with(tmp_path, {"en/strings.toml": '[page]\nrules = "© Our Press"'})
    pdf = render("mat", templates=folder)
    assert "© Our Press" in text_of(pdf)
    assert verify(pdf).ok


def block(name, text):
    return f"{{# ours #}}\n{{% block {name} %}}\nFine.\n{text}\n{{% endblock %}}\n"


def keys(table, line):
    return f'[paper]\ntitle = "Fine"\n\n[{table}]\n{line}\n[tickets]\ntitle = "Fine"\n'


LONG = "far too many words " * 9
MISTAKES = {
    "block": ("rules.md", block("intr", ""), 2, "Did you mean 'intro'"),
    "key": ("strings.toml", keys("mat", 'titel = "x"'), 5, "Did you mean 'title'"),
    "table": ("strings.toml", keys("matt", 'title = "x"'), 4, "Did you mean 'mat'"),
    "kind": ("strings.toml", keys("mat", "title = 3"), 5, "must be text"),
    "toml": ("strings.toml", keys("mat", "title = “x”"), 5, "straight quotes"),
    "syntax": ("rules.md", block("intro", "{% if %}"), 4, "Check its"),
    "key syntax": ("strings.toml", keys("mat", 'title = "{{ x"'), 5, "Check its"),
    "outside": ("rules.md", "\n\nMy words\n", 3, "outside every block"),
    "fact": ("rules.md", block("intro", "{{ tile_count }}"), 4, "'tile_count' is undefined"),
    "filter": ("rules.md", block("intro", "{{ 1|nope }}"), 4, "nope"),
    "python": ("rules.md", block("intro", "{{ ''.__class__.__mro__ }}"), 4, "unsafe"),
    "format": (
        "rules.md",
        block("intro", "{{ ('{0.__class__}'|attr('format'))(1) }}"),
        4,
        "unsafe",
    ),
    "key python": ("strings.toml", keys("rules", 'title = "{{ cycler.__init__ }}"'), 5, "unsafe"),
    "facts": ("rules.md", block("intro", "{{ rerolls.clear() }}"), 4, "unsafe"),
    "file": ("rules.md", block("intro", "{% include 'play.md' %}"), 4, "no loader"),
    "memory": ("rules.md", block("intro", "{{ 'x' * 10 ** 12 }}"), 4, "too big"),
    "time": ("rules.md", block("intro", "{% for n in range(99999) %}{% endfor %}"), 4, "range"),
    "glyph": ("rules.md", block("intro", "漢"), 2, "no glyph"),
    "icon": ("rules.md", block("intro", "![](cat)"), 2, "names of its pictures"),
    "shape": ("rules.md", block("lessons", "\n- One"), 2, "Keep the original"),
    "wide word": ("rules.md", block("intro", "x" * 300), 2, "too wide"),
    "tall": ("rules.md", block("intro", LONG * 99), 2, "taller than the page"),
    "title": ("strings.toml", keys("rules", f'title = "{LONG}"'), 5, "shorten its words"),
    "label": ("strings.toml", keys("log", f'last_code = "{LONG}"'), 5, "words"),
    "plural": ("strings.toml", keys("grammar", 'plural = "few"'), 5, "grammar.plural"),
}


@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_mistake_names_its_file_and_line(tmp_path, mistake):
    file, text, line, words = MISTAKES[mistake]
    folder = folder_with(tmp_path, {f"en/{file}": text})
    with pytest.raises(HexaprintError) as caught:
        render("rules", templates=folder)
    assert str(caught.value).startswith(f"{folder / 'en' / file}, line {line}: ")
    assert words in str(caught.value)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("strings.toml", "move it to"),
        ("english/play.md", "language's code"),
        ("en/strings.toml.txt", "Did you mean 'strings.toml'"),
    ],
)
def test_a_misplaced_file_is_refused(tmp_path, name, words):
    folder_with(tmp_path, {name: ""})
    assert_refused(hexaprint("build", "--templates", "words", cwd=tmp_path), words)


def test_a_title_that_reaches_a_teams_name_is_refused(tmp_path):
    folder_with(tmp_path, {"en/strings.toml": keys("log", f'title = "{"Log " * 13}!!"')})
    flags = ["--teams", 1, "--only", "log", "--school", "Ours", "--templates", "words"]
    result = hexaprint("kit", *flags, cwd=tmp_path)
    assert_refused(result, "strings.toml, line 5", "Team 1")


def test_a_refusal_of_the_rules_is_not_blamed_on_a_template(tmp_path):
    folder = folder_with(tmp_path, {"en/strings.toml": '[log]\ntitle = "Diary"'})
    with pytest.raises(DoesNotFitError, match=r"^No matchboxes"):
        render("matchboxes", rules=Rules(rows=5, columns=2), templates=folder)


def test_the_permanent_names_are_all_there():
    manual = (ROOT / "docs" / "your-edition.md").read_text("utf-8")
    rows = re.findall(r"^\| `(\w+\.(?:md|toml))` \| (.*?) \|", manual, re.MULTILINE)
    assert len(rows) > 3
    for file, names in rows:
        text = (TEMPLATES / "en" / file).read_text("utf-8")
        if file.endswith(".md"):
            known = shipped_blocks(text)
        else:
            known = [f"{t}.{key}" for t, table in tomllib.loads(text).items() for key in table]
        assert set(re.findall("`(.*?)`", names)) <= set(known)


def test_the_curves_title_is_printed_as_reworded(tmp_path):
    folder = folder_with(tmp_path, {"en/strings.toml": '[log]\ncurve_up = "Victories"'})
    assert "Victories" in text_of(render("log", templates=folder))


def test_an_untranslated_copy_of_the_english_is_named_as_far_as_it_is_printed(tmp_path):
    shutil.copytree(TEMPLATES / "en", tmp_path / "words" / "it")
    result = hexaprint("build", "tickets", "--templates", "words", "--language", "it", cwd=tmp_path)
    assert "still has the English of" in result.stderr
    assert "ticket in tickets.md" in result.stderr
    assert "guide.md" not in result.stderr


def test_a_warning_lists_only_what_the_documents_being_built_lack(tmp_path):
    folder_with(tmp_path, {"nl/strings.toml": '[pawns]\ntitle = "Pionnen"'})
    result = hexaprint("build", "pawns", "--templates", "words", "--language", "nl", cwd=tmp_path)
    assert "pawns.hint" in result.stderr
    assert not re.search(r"pawns\.title|\.md", result.stderr)
