"""What the maker tells a teacher, in each language. Every name here is made up."""

import re
import tomllib
from io import BytesIO
from itertools import product
from zipfile import ZipFile

import pytest
from jinja2 import Environment, meta, nodes
from openpyxl import Workbook

from hexaprint.base.resources import TEMPLATES
from tests.lettering.made_up_fonts import font
from tests.support import maker
from tests.support.command import ROOT, hexaprint
from tests.support.languages import FULL_LANGUAGES
from tests.support.paper import page_texts
from tests.support.sweep import first_then_sweep

SAMPLES = ROOT / "tests/roster/samples"
FOLDER = "upload-folder"
ENGLISH = re.compile(r"\b(the|and|with|this|is|of|row|column|choose|skipped|kept)\b", re.IGNORECASE)
QUOTATION = re.compile(r"“[^”„]*”|„[^“]*“|«[^»]*»")
NO_FONT_HAS = "\ue000"
NAMES = [f"{a} {b}" for a, b in product(["Ada", "Bo", "Cy", "Di"], ["Quill", "Vole", "Ash", "Elm"])]
SENTENCES = {
    code: {
        f"{table}.{name}": sentence
        for table, sentences in tomllib.loads(path.read_text("utf-8")).items()
        for name, sentence in sentences.items()
    }
    for code in FULL_LANGUAGES
    for path in [TEMPLATES / code / "remarks.toml"]
}


def saved(thing):
    content = BytesIO()
    thing.save(content)
    return content.getvalue()


def workbook(*sheets, change=lambda sheet: None):
    book = Workbook()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet() if number else book.active
        for row in rows:
            sheet.append(row)
    change(book.active)
    return saved(book)


def with_sheets_hidden(content):
    """openpyxl refuses to save such a workbook."""
    changed = BytesIO()
    with ZipFile(BytesIO(content)) as old, ZipFile(changed, "w") as new:
        for part in old.namelist():
            new.writestr(part, old.read(part).replace(b'state="visible"', b'state="hidden"'))
    return changed.getvalue()


def table(header, values):
    return "\n".join([header, *map(",".join, zip(NAMES, values, strict=False))])


def roster(content, name="4b.csv", **form):
    return {"action": "teams", "files": {name: content}, "rosters": [name], **form}


def single(document, **rules):
    return {"action": "document", "document": document, "rules": rules}


def school(name):
    return {"action": "settings", "print": {"school": name}}


def ask(uploads, language="en", *, files=None, rosters=(), font=None, **form):
    (uploads / FOLDER).mkdir(parents=True, exist_ok=True)
    for name, content in (files or {}).items():
        data = content.encode() if isinstance(content, str) else content
        (uploads / FOLDER / name).write_bytes(data)
    reading = dict.fromkeys(["name_column", "class_column", "encoding", "heading_row"])
    reading["sheets"] = []
    reading |= {key: form.pop(key) for key in reading if key in form}
    request = {
        "action": "preview",
        "screen_language": language,
        "rosters": [
            {"id": name, "batch": 0, "upload": f"{FOLDER}/{name}", "choices": reading}
            for name in rosters
        ],
        "teams": 1,
        "font": font and {"upload": f"{FOLDER}/{font}"},
    }
    reply = maker.ask(uploads, **request | form)
    if reply.get("refused"):  # a download gives a refusal and a doubt alike as a problem
        return maker.ask(uploads, **request | form | {"action": "teams_file"})
    return reply


def messages(reply):
    return [*reply["problems"].values(), *reply.get("notes", [])]


def assert_plain(message, language):
    assert FOLDER not in message
    own_words = re.sub(r"^\S+", "", QUOTATION.sub("", message))  # without the file's name
    assert not re.search(r"--|[{}/]|None(?! of)|warning", own_words), message
    assert message.endswith((".", "?", ".”")), message
    assert language == "en" or not ENGLISH.search(own_words), message


def parsed(sentence):
    jinja = Environment()
    jinja.filters.update(dict.fromkeys(["number", "counted", "listed"], str))
    return jinja.parse(sentence)


def fixed_words(sentence):
    outputs = [node for node in parsed(sentence).body if isinstance(node, nodes.Output)]
    parts = [part for output in outputs for part in output.nodes]
    return [part.data for part in parts if isinstance(part, nodes.TemplateData)]


LIST = [["Name"], ["Ada Quill"], ["Bo Vole"]]
CASES = {
    "file.xls": roster(b"\xd0\xcf\x11\xe0", "4b.xls"),
    "file.other_workbook": roster("x", "4b.ods"),
    "file.strict": roster((SAMPLES / "strict.xlsx").read_bytes(), "4b.xlsx"),
    "file.numbers": roster("x", "4b.numbers"),
    "file.no_list": roster("%PDF-1.7"),
    "file.folder": {"rosters": ["."], "action": "teams"},
    "file.damaged": roster("x", "4b.xlsx"),
    "file.no_sheet": roster(with_sheets_hidden(workbook(LIST)), "4b.xlsx"),
    "file.unopened": {"font": "gone.ttf"},
    "file.unreadable": {"rosters": ["gone.csv"]},
    "file.wrong_encoding": roster(b"Zo\xeb Quill", encoding="utf-8"),
    "file.guessed": roster("Name\nZoë Quill\nJosé Vole".encode("cp1252")),
    "file.other_sheets": roster(workbook(LIST, [["Bring dice"]]), "4b.xlsx"),
    "file.repeated_sheet": roster(workbook(LIST, LIST), "4b.xlsx"),
    "file.missing_sheet": roster(workbook(LIST), "4b.xlsx", sheets=["5A"]),
    "roster.no_headings": roster("Ada Quill", heading_row=3),
    "columns.languages": roster("Name,Language\nAda Quill,Spanish"),
    "columns.deleted": roster("Class,Team,Name,Handout language\n4B,1,Ada Quill,"),
    "file.which_sheet": roster(workbook(LIST[1:], [["Cy Ash"], ["Di Elm"]]), "4b.xlsx"),
    "roster.prose": roster("Hello,\n\nHere is the list for next week.\n" + "\n".join(NAMES)),
    "rows.small_class": roster(table("Name,Class", ["4a"] * 8 + ["4q"])),
    "rows.remark": roster("Ada Quill (IEP)"),
    "rows.several": roster("Name\nAda Quill & Bo Vole\nCy Ash"),
    "teams.alone": roster(table("Name,Team", "112"), action="preview"),
    "roster.no_pupils": roster("Name\n"),
    "roster.too_big": roster("Ada\n" * 10_001),
    "roster.too_big_together": {
        "files": {name: "\n".join(["Name", *[f"Ada {name.upper()}sh"] * 3000]) for name in "ab"},
        "rosters": "ab",
    },
    "roster.long_row": roster("a" * 140_000),
    "roster.long_name": roster("a" * 201),
    "roster.open_quote": roster('Ada Quill\n"Bo Vole'),
    "roster.extra_cells": roster("Name,Team\nQuill,Ada,1"),
    "roster.formula": roster("Name\n=A1"),
    "roster.error": roster("Name\n#REF!"),
    "columns.unclear": roster("Quill,Ada\nVole,Bo"),
    "columns.several": roster("Name,Name\nAda Quill,Al Quill"),
    "columns.negated": roster("Name,No braille\nAda Quill,yes"),
    "columns.empty": roster("Name,Age\n,9"),
    "columns.twice": roster("Name,Name\nAda Quill,Al Quill", name_column="Name"),
    "columns.missing": roster("Name\nAda Quill", class_column="3"),
    "columns.names": roster("Name,Parent name\nAda Quill,Al Quill"),
    "columns.only_surnames": roster("Surname,Age\nQuill,9"),
    "columns.classes": roster(table("Name,Class", ["4a", "4b"] * 8)),
    "columns.small_classes": roster(table("Name,Class", ["4a", "4b"])),
    "columns.small_sections": roster("Period 1\nAda Quill\nBo Vole\nPeriod 2\nCy Ash"),
    "columns.teams": roster("Name,Team,Table\nAda Quill,1,2"),
    "columns.several_groups": roster('Name,Group\nAda Quill,"Red, Blue"\nBo Vole,Red'),
    "columns.big_groups": roster(table("Name,Group", ["Red"] * 16)),
    "columns.groups_of_one": roster(table("Name,Group", "12345")),
    "rows.titles": roster("Class list 2026\nRoom: 4\nName\nAda Quill"),
    "rows.took_for_heading": roster("Child\nAda Quill\nBo Vole"),
    "rows.unclear_wish": roster(table("Name,Large print", ["maybe"])),
    "rows.further_title": roster("Name,Age\nAda Quill,9\nName,Age\nBo Vole,9"),
    "rows.other_table": roster("Name,Age\nAda Quill,9\n\nTeachers\nName,Email\nAl Elm,a@b"),
    "rows.further_table": roster("Name,Age\nAda Quill,9\n\nFirst name,Last name\nBo,Vole"),
    "rows.team_line": roster("Team 1\nAda Quill\nTeam 2\nBo Vole"),
    "rows.bullets": roster("1. Ada Quill\n2. Bo Vole"),
    "rows.total": roster("Name\nAda Quill\nTotal"),
    "rows.no_name": roster("Name,Age\nAda Quill,9" + "\n,9" * 13),
    "rows.merged": roster(
        workbook(
            [["Name", "Age"], ["Ada Quill", 9], [None, 8]],
            change=lambda sheet: sheet.merge_cells("A2:A3"),
        ),
        "4b.xlsx",
    ),
    "rows.label": roster("Name,Mark\nPoints Possible,9\nAda Quill,9"),
    "rows.repeat": roster("Name,ID\nAda Quill,1\nAda Quill,1"),
    "rows.not_enrolled": roster("Name,Role\nAda Quill,Student\nAl Elm,Teacher"),
    "rows.check_status": roster(table("Name,Status", ["Active", "Active", "Odd"])),
    "rows.no_id": roster(table("Name,ID", ["", "1", "2"])),
    "rows.namesake": roster("Ada Quill\nAda Quill"),
    "rows.odd_name": roster("Name\nAda Quill\nRoom 12"),
    "rows.hidden": roster(
        workbook(LIST, change=lambda sheet: sheet.row_dimensions.group(2, hidden=True)), "4b.xlsx"
    ),
    "rows.damaged_letter": roster("Name\n?ucja Quill"),
    "rows.line_break": roster('Name\n"Ada\nQuill"'),
    "rows.half_name": roster("First name,Last name\nAda,Quill\nBo,"),
    "rows.comma": roster("Name,Notes\nQuill, Ada"),
    "rows.no_team": roster(table("Name,Team", ["1", ""])),
    "rows.no_class": roster(table("Name,Class", ["4a", "4b", ""]), class_column="2"),
    "teams.too_many": roster("Ada Quill\n" * 1001, team_size=1),
    "teams.oversized": roster(table("Name,Team", "11111"), action="preview"),
    "editions.no_language": roster(table("Name,Handout language", ["Welsh"]), action="preview"),
    "fonts.no_characters": roster(f"Ada {NO_FONT_HAS}", action="preview"),
    "fonts.given": {
        "files": {"4b.csv": "李", "a.ttf": saved(font("李"))},
        "rosters": ["4b.csv"],
        "font": "a.ttf",
    },
    "fonts.unusable": {"files": {"a.ttf": "x"}, "font": "a.ttf"},
    "settings.range": {"teams": 0},
    "settings.not_listed": {"rules": {"first": "nobody"}},
    "settings.streak": {"rules": {"streak": 9, "games": 8}},
    "settings.die": {"rules": {"die": 2}},
    "settings.too_many_tiles": {"rules": {"rows": 4, "columns": 4}},
    "settings.long_school": school("a" * 500),
    "settings.odd_school": school("a\x07"),
    "settings.school_font": school(NO_FONT_HAS),
    "settings.wide_school": school("﷽" * 60) | {"action": "preview"},
    "documents.too_many_pages": {
        "teams": 1000,
        "team_size": 12,
        "documents": ["worksheet"],
        "duplex": True,
    },
    "documents.none": {"documents": []},
    "documents.poster": single("poster", columns=4),
    "documents.code": single("code", mirrors="linked"),
    "documents.matchboxes": single("matchboxes", rows=6, columns=2),
}
ASKS = {
    "file.wrong_encoding": "encoding",
    "file.guessed": "encoding",
    "columns.unclear": "name_column",
    "columns.several": "name_column",
    "columns.empty": "name_column",
    "columns.twice": "name_column",
    "columns.names": "name_column",
    "columns.only_surnames": "name_column",
    "rows.unclear_wish": "wishes",
    "file.which_sheet": "name_column",
    "roster.prose": "name_column",
    "roster.no_headings": "name_column",
    "columns.missing": "class_column",
    "columns.small_classes": "class_column",
    "fonts.no_characters": "font",
    "fonts.unusable": "font",
    "settings.school_font": "font",
}


SLOW = {"roster.too_big_together", "documents.poster"}


@pytest.mark.parametrize(
    "key", [pytest.param(key, marks=[pytest.mark.sweep] * (key in SLOW)) for key in CASES]
)
def test_each_cause_gets_its_own_plain_sentence(tmp_path, key):
    for language, sentences in SENTENCES.items():
        reply = ask(tmp_path, language, **CASES[key])
        words = fixed_words(sentences[key])
        shown = messages(reply)
        (index,) = [at for at, text in enumerate(shown) if all(each in text for each in words)]
        assert reply["asks"][index] == ASKS.get(key, "")
        for message in shown:
            if key != "file.folder":  # whose name is that of the file
                assert_plain(message, language)


@pytest.mark.parametrize("path", sorted(SAMPLES.rglob("*.*")), ids=lambda path: path.name)
def test_every_sample_is_answered_plainly(tmp_path, path):
    for language in SENTENCES:
        for message in messages(ask(tmp_path, language, **roster(path.read_bytes(), path.name))):
            assert message.startswith(path.name)
            assert_plain(message, language)


def test_the_code_and_every_language_have_the_same_remarks_with_the_same_values():
    tables = "|".join({key.partition(".")[0] for key in SENTENCES["en"]})
    source = "".join(path.read_text("utf-8") for path in (ROOT / "hexaprint").rglob("*.py"))
    keys = re.findall(
        rf'(?:remark\(|refusal\(|_took\(|key.* = |key=)\s*"((?:{tables})\.\w+)"', source
    )
    assert set(keys) == set(SENTENCES["en"])
    for sentences in SENTENCES.values():
        for key, english in SENTENCES["en"].items():
            values = meta.find_undeclared_variables(parsed(sentences[key]))
            assert values == meta.find_undeclared_variables(parsed(english)), key


def test_a_logo_that_will_not_show_gets_a_warning_and_white_lettering_does_not(tmp_path):
    def warning(pixels):
        name = f"{pixels.hex()[:16]}.png"
        logo = {"name": "crest.png", "upload": f"{FOLDER}/{name}", "width": 4, "height": 4}
        return ask(tmp_path, files={name: pixels}, logo=logo)["logo_warning"]

    white, clear = b"\xff\xff\xff\xff", bytes(4)
    assert "crest.png is blank" in warning(white * 16)
    assert warning((clear + white) * 8) == ""


def test_a_note_names_the_list_the_student_and_the_row(tmp_path):
    reply = ask(tmp_path, **roster("Name\nAda Quill\nBo&Co Vole (IEP)", "Pasted names"))
    said = "Only the name is printed, and not the rest of its cell: “Bo&Co Vole” (row\u00a03)."
    assert reply["notes"] == [f"Pasted names · {said}"]


def test_a_refused_list_is_read_once_its_column_is_picked(tmp_path):
    pasted = roster("Quill\tAda\nVole\tBo", "Pasted names", encoding="utf-8")
    assert ask(tmp_path, **pasted)["asks"] == ["name_column"]
    reply = ask(tmp_path, **pasted, name_column=[[1, 0]])
    members = reply["classes"][0]["teams"][0]["members"]
    assert [each["name"] for each in members] == ["Ada Quill", "Bo Vole"]


@pytest.mark.parametrize("language", first_then_sweep(FULL_LANGUAGES))
def test_the_private_page_has_the_notes_of_the_screen_and_both_files_are_the_commands(
    tmp_path, language
):
    case = roster(table("Name,Team", ["1"] * 5 + [""]) + "\nTotal,", print={"language": language})
    notes = ask(tmp_path, language, **case | {"action": "preview"})["notes"]
    kit, private = (ask(tmp_path, "en", **case | {"action": each}) for each in ("kit", "private"))
    assert len(notes) == 3
    for note in (" ".join(each.split()) for each in notes):
        assert note in page_texts(private["content"])[0]
        assert note not in " ".join(page_texts(kit["content"]))
    flags = ["--roster", tmp_path / FOLDER / "4b.csv", "--only", "log", "--language", language]
    assert hexaprint("kit", *flags, cwd=tmp_path).returncode == 0
    written = {path.name: path.read_bytes() for path in (tmp_path / "output").iterdir()}
    assert written == {each["file"]: each["content"] for each in (kit, private)}
