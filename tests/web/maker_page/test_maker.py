"""make.html in Chromium. Python takes seconds to start there, so each test tells a long story.

All names are made up.
"""

import base64
import gzip
import io
import re
import zipfile
from datetime import UTC, datetime

import openpyxl
import pypdfium2
import pytest
from playwright.sync_api import expect

from hexaprint import Rules, verify
from hexaprint.game.rules import RULE_CHOICES
from hexaprint.settings.printing import Printing, print_choices
from hexaprint.settings.validation import checked_printing
from hexaprint.web.maker_page.page import make_page
from hexaprint.web.maker_page.pyodide import read_pyodide
from hexaprint.web.words import words_for
from tests.lettering import made_up_fonts
from tests.support.command import ROOT, hexaprint
from tests.support.languages import FULL_LANGUAGES
from tests.support.logos import save_logo
from tests.support.paper import page_texts, reader, text_of
from tests.web.maker_page.maker import CHROMEBOOK, PHONE, Maker, pyodide_folder, served

MARKUP = "Cy&gt Wren"
NAMES = ["Ada Quill", "Bo Vole", MARKUP, "Di Moth", "Ed Newt", "Flo Lark"]
GRADEBOOK = [
    ("Period", "Last name", "First name"),
    (1, "Quill", "Zoë"),
    (1, "حداد", "ليلى"),
    (1, "शर्मा", "प्रिया"),
    (2, "Vole", "Bo"),
    (2, "Λύκου", "Ελένη"),
]
STORED = """async () => [localStorage.length, sessionStorage.length, document.cookie,
    await indexedDB.databases()]"""


@pytest.fixture(scope="module")
def make_file(tmp_path_factory):
    """Alone in its folder: it must need no other file."""
    path = tmp_path_factory.mktemp("maker") / "make.html"
    chosen = Printing()
    path.write_bytes(make_page(words_for(Rules(), chosen), chosen, read_pyodide(pyodide_folder())))
    return path


@pytest.fixture
def open_maker(browser, make_file):
    opened = []

    def start(address=None, size=CHROMEBOOK):
        context = browser.new_context(viewport=size, offline=not address, locale="en-US")
        opened.append(Maker(context, address or make_file.as_uri()))
        return opened[-1]

    yield start
    for maker in opened:
        maker.page.context.close()
        assert maker.faults == []


def pictures(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [page.render().to_pil().tobytes() for page in document]


def assert_same_as_command(download, folder, *arguments):
    name, pdf = download
    result = hexaprint(*arguments, "-o", "printed", cwd=folder)
    assert result.returncode == 0, result.stderr
    printed = (folder / "printed" / name).read_bytes()
    assert page_texts(pdf) == page_texts(printed)
    assert pictures(pdf) == pictures(printed)


def assert_verifies(download, folder):
    name, pdf = download
    (folder / name).write_bytes(pdf)
    assert verify(folder / name).problems == []


@pytest.mark.sweep
def test_a_gradebook_from_a_usb_stick_gives_the_commands_kit(open_maker, tmp_path):
    book = openpyxl.Workbook()
    for row in GRADEBOOK:
        book.active.append(row)
    book.save(tmp_path / "gradebook.xlsx")
    maker = open_maker()
    page = maker.page
    assert page.is_visible("progress")
    maker.give("roster", tmp_path / "gradebook.xlsx")
    maker.choose("print.paper", "a4")
    maker.choose("print.ink", "black")
    maker.choose("duplex", "true")
    page.select_option('[name="print.language"]', "fr")
    page.fill('[name="print.school"]', "École <b>Exemple</b>")
    kit = maker.download()
    assert maker.teams() == [["Zoë Quill", "ليلى حداد", "प्रिया शर्मा"], ["Bo Vole", "Ελένη Λύκου"]]
    assert page.inner_text("#sheets") == f"{len(reader(kit[1]).pages) // 2}\u00a0sheets"
    assert page.get_attribute("header a", "href") is None  # it was handed out alone
    assert_verifies(kit, tmp_path)
    flags = ["--paper=a4", "--ink=black", "--language=fr", "--school=École <b>Exemple</b>"]
    assert_same_as_command(kit, tmp_path, "kit", "--roster=gradebook.xlsx", "--duplex", *flags)
    poster = maker.download("[data-document=poster]")
    assert_same_as_command(poster, tmp_path, "build", "poster", *flags)


@pytest.mark.sweep
def test_over_http_pasted_names_are_arranged_by_keyboard_and_go_nowhere(
    open_maker, make_file, tmp_path, violations
):
    with served(make_file.parent) as (host, asked):
        maker = open_maker(f"{host}/make.html")
        page = maker.page
        page.fill("#names", "\n".join(NAMES))
        page.wait_for_selector(".student")
        assert maker.teams() == [NAMES[:3], NAMES[3:]]

        page.get_by_role("button", name="Ada Quill").press("Enter")
        assert violations(page) == []
        for key in ("ArrowDown", *["Tab"] * 4, "Enter"):
            page.keyboard.press(key)
        assert maker.teams() == [NAMES[1:3], [*NAMES[3:], "Ada Quill"]]
        assert page.inner_text(":focus") == "Ada Quill"
        for key in ("Shift+Tab", "Enter", *["Tab"] * 5, "Enter"):
            page.keyboard.press(key)
        assert maker.teams() == [NAMES[1:3], ["Di Moth", "Ed Newt", "Ada Quill"]]
        assert page.inner_text(":focus") == "Ada Quill"
        assert page.get_by_role("button", name="Put back: Flo Lark").is_visible()
        for name, value in (("source", "teams"), ("source", "names")):
            maker.choose(name, value)
            maker.settle()
        assert violations(page) == []

        kit = maker.download()
        assert page.evaluate(STORED) == [0, 0, "", []]
        assert not re.search("Ada|Quill", page.url)
        assert maker.faults == []
        sent = page.evaluate("fetch('/names').then(() => 'sent', () => 'refused')")
        assert sent == "refused"
        maker.faults.clear()  # the console's report of that refusal
        assert set(asked) == {"/make.html"}
    assert_verifies(kit, tmp_path)
    teams = {"1": NAMES[1:3], "2": ["Di Moth", "Ed Newt", "Ada Quill"]}
    rows = [f"{name},{team}" for team, names in teams.items() for name in names]
    (tmp_path / "class.csv").write_text("\n".join(["Name,Team", *rows]))
    assert_same_as_command(kit, tmp_path, "kit", "--roster=class.csv")


@pytest.mark.sweep
def test_bad_input_is_explained_beside_its_field_and_kept(open_maker, tmp_path, violations):
    maker = open_maker()
    page = maker.page
    page.click("#download")
    assert maker.problem("roster").startswith("Paste some names")
    assert page.get_attribute(":focus", "id") == "names"

    page.fill("#names", "Ada Quill\nBo Vole")
    page.fill("#team_size", "2.5")
    page.click("#download")
    assert maker.problem("team_size") == "Use a whole number from 1 to 5000."
    assert page.input_value("#team_size") == "2.5"
    page.fill("#team_size", "2")

    page.click("#rules summary")
    page.fill('[name="rules.rows"]', "4")
    page.fill('[name="rules.columns"]', "4")
    page.click("#download")
    assert "2,000" in maker.problem("rules")
    assert violations(page) == []
    page.click("#standard-rules")
    page.select_option('[name="rules.stuck"]', "wins")
    maker.settle()
    assert "never be unbeatable" in page.inner_text("#best-play")

    (tmp_path / "logo.png").write_text("no picture")
    maker.give("logo", tmp_path / "logo.png")
    page.wait_for_selector("#problem-logo:not(:empty)")
    assert maker.problem("logo") == "logo.png is not a PNG or JPEG picture, or is damaged."
    maker.only()
    assert maker.problem("documents")
    assert "--" not in page.inner_text("form")

    page.select_option("#language", "de")
    assert page.input_value("#names") == "Ada Quill\nBo Vole"
    assert maker.teams() == [["Ada Quill", "Bo Vole"]]


@pytest.mark.sweep
def test_a_list_in_doubt_is_marked_and_confirmed_before_it_downloads(open_maker, violations):
    maker = open_maker()
    page = maker.page
    czech = "Vrána,Jiří\nKos,Věra".encode("cp1250")
    maker.drop(("export.csv", czech), ("export.csv", ["Name", "Chloé Tern"]), ("copy.csv", czech))
    expect(page.locator("#doubt-title")).to_be_focused()
    assert "already here" in maker.problem("roster")
    assert page.inner_text("#roster_shown :checked") == "export.csv"
    page.click("#confirm-reading")
    assert maker.problem("doubt").startswith("Choose a reading")
    page.select_option("#encoding", label="Central European")
    page.get_by_role("cell", name="Jiří").wait_for()
    page.get_by_label("Column B").select_option(label="Names")
    page.get_by_label("Column A").select_option(label="Rest of name")
    assert maker.teams() == [["Jiří Vrána", "Věra Kos"], ["Chloé Tern"]]
    assert violations(page) == []
    for button in ("#download", "#download-private", "#save-teams"):
        page.click(button)
        expect(page.locator("#doubt-title")).to_be_focused()
    page.click("#confirm-reading")
    assert "Jiří Vrána" in text_of(maker.download()[1])
    assert maker.saved == ["class-kit.pdf"]


@pytest.mark.sweep
def test_the_names_box_asks_about_a_paste_but_not_about_half_a_line(open_maker):
    maker = open_maker()
    page = maker.page
    page.fill("#names", "Ada Quill\tMay Quill\nBo Vole\tTom Vole")
    page.get_by_label("2 students: “Ada Quill” and “Bo Vole”").check()
    page.click("#confirm-reading")
    assert maker.teams() == [["Ada Quill", "Bo Vole"]]
    assert page.is_hidden("#doubt")

    page.fill("#names", "Quill, Ada\nVole")
    page.get_by_role("button", name="Vole", exact=True).wait_for()
    maker.settle()
    page.clock.install()
    page.clock.pause_at(datetime(2100, 1, 1, tzinfo=UTC))
    page.keyboard.type(",")
    page.clock.run_for(1000)
    assert (maker.teams(), page.is_hidden("#doubt")) == ([["Quill, Ada", "Vole"]], True)
    page.clock.run_for(5000)
    page.wait_for_selector("#doubt")
    page.keyboard.type(" Bo")
    page.clock.run_for(1000)
    assert (maker.teams(), page.is_hidden("#doubt")) == ([["Quill, Ada", "Vole, Bo"]], True)


@pytest.mark.sweep
def test_dropped_files_become_classes_whose_students_can_be_moved(open_maker, tmp_path):
    maker = open_maker()
    page = maker.page
    long_name = "Period 1 - Mathematics and Computing with Ms Vole - Autumn term.csv"
    logo = save_logo(tmp_path / "crest.png").read_bytes()
    page.locator("footer").scroll_into_view_if_needed()
    maker.drop(("crest.png", logo), (long_name, NAMES), ("Club.csv", ["Gus Hare"]))
    expect(page.locator("#problem-roster")).to_be_in_viewport()
    assert page.locator("[data-chosen=logo] .chip").count() == 0
    page.click("#use-as-logo")
    page.locator(".paper image").first.wait_for(state="attached")
    assert page.inner_text("#classes h3").startswith("Period 1 - Mathematics")

    page.get_by_role("button", name="Ada Quill").click()
    page.select_option("#student-class", label="Club")
    page.click("#student-save")
    page.get_by_role("button", name="Rename: Club").click()
    page.fill("#class-title", "Owls")
    page.keyboard.press("Enter")
    teams = [NAMES[1:3], NAMES[3:], ["Gus Hare", "Ada Quill"]]
    assert maker.teams() == teams
    saved = maker.download("#save-teams")
    for name in (long_name, "Club.csv"):
        page.get_by_role("button", name=f"Remove: {name}").click()
    assert maker.teams() == []
    maker.drop(saved)
    assert maker.teams() == teams
    assert page.locator("#classes h3").last.inner_text().startswith("Owls")

    page.fill("#team_size", "2")
    page.wait_for_selector("#team-status:not(:empty)")
    assert list(map(len, maker.teams())) == [2, 2, 1, 2]
    page.fill("#team_size", "4")
    page.wait_for_selector("#team-status:empty", state="attached")
    assert maker.teams() == teams
    page.fill("#team_size", "1")
    page.click("#shuffle")
    shuffled = maker.teams()
    page.dblclick("#undo")
    assert (maker.teams(), page.input_value("#team_size")) == (teams, "4")
    page.dblclick("#redo")
    assert (maker.teams(), page.input_value("#team_size")) == (shuffled, "1")


@pytest.mark.sweep
def test_a_five_period_gradebook_is_updated_and_gives_three_files(open_maker, tmp_path, violations):
    def export(periods):
        rows = [f"{name},{at}," for at, names in periods.items() for name in names]
        return "gradebook.csv", ["Student,Period,Large print", f"{rows[0]}yes", *rows[1:]]

    given = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
    families = ["Quill", "Vole", "Wren", "Moth", "Newt"]
    periods = {at: [f"{name} {family}" for name in given] for at, family in enumerate(families, 1)}
    maker = open_maker()
    page = maker.page
    maker.drop(export(periods))
    page.click("#shuffle")  # a list must also be taken into a table that has been edited
    before = maker.teams()
    maker.drop(export({3: [*periods[3][:-1], "Zoë Hare"]}))
    expect(page.locator("#question-title")).to_be_focused()
    lines = page.locator("#outcomes p").all_inner_texts()
    assert lines == ["New (1): Zoë Hare", "Missing from this list (1): Hal Wren", "Already here: 7"]
    assert violations(page) == []
    page.click("#download")
    page.click("#answer-replace")
    assert len(maker.teams()) == 2
    page.click("#undo")
    page.click("#answer-cancel")
    assert maker.teams() == before
    page.click("#undo")
    page.press("#answer-update", "Enter")
    changes = {"Hal Wren": "Zoë Hare", "Ada Wren": "Ada Wren Large print"}
    expected = [{changes.get(name, name) for name in team} for team in before]
    assert list(map(set, maker.teams())) == expected
    assert page.get_by_role("button", name="Put back: Hal Wren").is_visible()
    assert "For the teacher only" in page.inner_text("#private-preview")
    assert violations(page) == []

    kit, private, teams = map(maker.download, ("#download", "#download-private", "#save-teams"))
    assert maker.saved == ["class-kit.pdf", "class-kit-private.pdf", "teams.xlsx"]
    assert "gradebook" in text_of(private[1])
    assert not re.search("gradebook|Hal Wren", text_of(kit[1]))
    (tmp_path / teams[0]).write_bytes(teams[1])
    assert_same_as_command(kit, tmp_path, "kit", f"--roster={teams[0]}")


@pytest.mark.sweep
def test_each_press_before_it_is_ready_saves_one_file(open_maker):
    maker = open_maker()
    maker.page.dblclick("[data-document=pawns]")
    with maker.page.expect_download(lambda download: "tickets" in download.suggested_filename):
        maker.page.click("[data-document=tickets]")
    assert maker.saved == ["pawns.pdf", "tickets.pdf"]


@pytest.mark.sweep
def test_a_font_a_logo_and_a_tweak_reach_the_kit(open_maker, tmp_path):
    made_up_fonts.font("陳美麗").save(tmp_path / "own.ttf")
    (tmp_path / "class.txt").write_text("Ada Quill\n陳美麗", "utf-8")
    maker = open_maker()
    page = maker.page
    maker.give("roster", tmp_path / "class.txt")
    page.wait_for_selector("#font[open]")
    maker.give("font", tmp_path / "own.ttf")
    maker.give("logo", save_logo(tmp_path / "logo.png"))
    page.wait_for_selector("[data-chosen=logo] .chip")
    page.click("#rules summary")
    page.select_option('[name="rules.mirrors"]', "folded")
    maker.choose("print.large_print", "true")
    maker.only("mat", "log")
    kit = maker.download()
    assert page.inner_text("#counts").startswith("19\u00a0tiles")
    assert "陳美麗" in text_of(kit[1])
    assert all(len(each.images) == 1 for each in reader(kit[1]).pages)
    assert_verifies(kit, tmp_path)


@pytest.mark.sweep
def test_a_number_of_teams_gives_the_commands_kit(open_maker, tmp_path):
    maker = open_maker(size=PHONE)
    maker.choose("source", "teams")
    maker.page.fill("#teams", "3")
    assert_same_as_command(maker.download(), tmp_path, "kit", "--teams=3")


@pytest.mark.sweep
@pytest.mark.parametrize("size", [PHONE, CHROMEBOOK])
def test_a_lesson_sets_the_kit_whose_sheets_are_counted_in_sight(open_maker, tmp_path, size):
    maker = open_maker(size=size)
    page = maker.page
    assert page.locator("[name=documents]:visible").count() == 0
    page.get_by_label("Lesson 2 Data lab").check()
    maker.settle()
    expect(page.locator("#sheets")).to_be_in_viewport()
    usual = hexaprint("kit", "--lesson=lab", "--teams=7", "--dry-run", cwd=tmp_path).stdout
    assert page.inner_text(".count").split() == [
        *usual.split()[:3],
        "lesson",
        "2,",
        "with",
        "7",
        "teams",
    ]
    assert maker.download(".beside-kit:visible button")[0] == "lab-slides.pdf"

    saved = ROOT / "tests/roster/released/teams-1.xlsx"  # as an earlier maker wrote it
    maker.drop((saved.name, saved.read_bytes()))
    assert_same_as_command(maker.download(), tmp_path, "kit", "--lesson=lab", f"--roster={saved}")
    assert maker.saved[-1] == "lab-kit.pdf"

    page.click("#rules summary")
    page.select_option('[name="rules.mirrors"]', "folded")
    assert "mirror" in maker.problem("documents")
    assert page.inner_text("#sheets") == ""
    maker.choose("lesson", "play")
    assert maker.problem("documents") == ""
    assert page.is_checked("[name=documents][value=log]")
    assert not page.is_checked("[name=documents][value=lab]")


@pytest.mark.sweep
def test_a_sites_own_edition_is_the_makers_too(browser, tmp_path):
    (tmp_path / "words" / "en").mkdir(parents=True)
    (tmp_path / "words" / "en" / "strings.toml").write_text('[log]\ntitle = "Robot Diary"')
    logo = save_logo(tmp_path / "logo.png")
    own = {"school": "Our School", "logo": logo, "templates": tmp_path / "words"}
    chosen = checked_printing(own)
    page = make_page(words_for(Rules(streak=3), chosen), chosen, read_pyodide(pyodide_folder()))
    (tmp_path / "make.html").write_bytes(page)
    with browser.new_context(offline=True, locale="en-GB") as context:
        maker = Maker(context, (tmp_path / "make.html").as_uri())
        log = maker.download("[data-document=log]")
    flags = [f"--{key}={value}" for key, value in own.items()]
    assert "Robot Diary" in text_of(log[1])
    assert_same_as_command(log, tmp_path, "build", "log", "--streak=3", "--paper=a4", *flags)


@pytest.mark.sweep
def test_a_file_that_is_cut_short_says_so(browser, make_file, tmp_path):
    (tmp_path / "make.html").write_bytes(make_file.read_bytes()[:3_000_000])
    with browser.new_context(offline=True, locale="en-US") as context:
        maker = Maker(context, (tmp_path / "make.html").as_uri())
        maker.settle()
        assert "could not start" in maker.page.inner_text("#status")


@pytest.mark.sweep
def test_an_old_browser_is_told_so_and_nothing_else(browser, make_file):
    with browser.new_context(offline=True, locale="en-US") as context:
        context.add_init_script("delete window.structuredClone; delete Object.hasOwn")
        maker = Maker(context, make_file.as_uri())
        assert maker.problem("result") == ""
        assert "too old" in maker.page.inner_text("#status")


@pytest.mark.sweep
def test_on_a_phone_two_classes_fit_and_the_grid_turns_to_the_doubtful_one(open_maker, tmp_path):
    (tmp_path / "Owls.csv").write_text("Name\nAda Quill\nBo Vole")
    (tmp_path / "Wrens.csv").write_text("Name\nJörg Müller\nZoë Bär", "cp1252")
    maker = open_maker(size=PHONE)
    page = maker.page
    maker.give("roster", [tmp_path / "Owls.csv", tmp_path / "Wrens.csv"])
    page.wait_for_selector("#notes li")
    maker.settle()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    assert page.inner_text("#roster_shown :checked") == "Wrens.csv"
    page.select_option("#roster_shown", label="Owls.csv")
    maker.settle()
    assert page.inner_text("#roster_shown :checked") == "Owls.csv"


@pytest.mark.sweep
@pytest.mark.parametrize("size", [PHONE, CHROMEBOOK])
def test_the_form_fits_and_is_accessible_in_every_language(open_maker, violations, size):
    page = open_maker(size=size).page
    for language in FULL_LANGUAGES:
        page.select_option("#language", language)
        page.evaluate("document.querySelectorAll('form details').forEach(each => each.open = true)")
        assert page.evaluate("document.documentElement.scrollWidth") == size["width"]
        assert violations(page) == []


@pytest.mark.sweep
def test_the_form_offers_every_declared_setting(make_file):
    names = set(re.findall(r'name="((?:print|rules)\.\w+)"', make_file.read_text("utf-8")))
    declared = {f"print.{key}" for key in (*print_choices(None), "school", "accent")}
    assert names == declared | {f"rules.{key}" for key in RULE_CHOICES}


def test_it_is_under_20_mb_with_the_license_of_all_that_it_holds(make_file):
    text = make_file.read_text("utf-8")
    assert make_file.stat().st_size < 20_000_000
    packed = re.search(r'data-part="packages.zip">(.*?)<', text)[1]
    archive = zipfile.ZipFile(io.BytesIO(gzip.decompress(base64.b64decode(packed))))
    packages = {name.split("/")[0] for name in archive.namelist() if name.endswith(".py")}
    licenses = re.findall(r'<h2 lang="en">([\w-]+).*?</h2>\s*<pre lang="en">([^<]*)', text)
    covered = {name.removesuffix("-py").replace("-", "_") for name, _ in licenses}
    assert packages - covered == {"PIL"}  # an empty stand-in
    assert {"Pyodide", "Python", "HarfBuzz", "Andika", "Noto"} <= covered
    assert all(len(terms) > 500 for _, terms in licenses)


@pytest.mark.sweep
def test_a_student_gets_their_own_pages_by_the_keyboard(open_maker, violations):
    maker = open_maker()
    page = maker.page
    maker.only("instructions", "tickets")
    page.fill("#names", "Ada Quill\nBo Vole")
    student = page.locator(".student").first
    student.press("Enter")
    assert violations(page) == []
    page.keyboard.press("Tab")
    page.keyboard.type("Sp")
    for key in ("Tab", "Space", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(student).to_have_text("Ada Quill Spanish Large print")
    expect(student).to_be_focused()
    maker.settle()
    assert violations(page) == []
    _, pdf = maker.download()
    assert "Boletos de salida" in text_of(pdf)


@pytest.mark.sweep
def test_braille_is_kept_through_a_newer_list_and_told_only_in_private(open_maker, violations):
    maker = open_maker()
    page = maker.page
    maker.only("tickets")
    maker.drop(("class.csv", ["Name,Large print", "Ada Quill,braille", "Bo Vole,", "Cy Ash,"]))
    page.locator(".student").nth(1).click()
    expect(page.locator("#student-braille")).not_to_be_checked()
    page.check("#student-braille")
    assert violations(page) == []
    page.click("#student-save")
    maker.settle()
    maker.drop(("newer.csv", ["Name", "Ada Quill", "Bo Vole", "Cy Ash", "Di Elm"]))
    page.click("#answer-update")
    expect(page.locator(".student")).to_have_count(4)
    assert maker.teams() == [["Ada Quill Braille", "Bo Vole Braille", "Cy Ash", "Di Elm"]]
    kit, private, teams = map(maker.download, ("#download", "#download-private", "#save-teams"))
    assert "braille" not in text_of(kit[1]).lower()
    assert "Ada Quill Team 1 Bo Vole Team 1 What to prepare" in text_of(private[1])
    column = openpyxl.load_workbook(io.BytesIO(teams[1])).active["G"]
    assert [cell.value for cell in column] == ["Braille", "yes", "yes", None, None]


@pytest.mark.sweep
def test_the_code_lesson_hands_out_the_commands_python_files(open_maker, tmp_path):
    maker = open_maker()
    maker.choose("lesson", "code")
    maker.choose("source", "teams")
    maker.settle()
    hexaprint("starter", "--solution", cwd=tmp_path)
    for name in ("robot.py", "robot_solution.py"):
        assert maker.download(f'[data-file="{name}"]') == (name, (tmp_path / name).read_bytes())
    assert "teacher only" in maker.page.inner_text('[data-file="robot_solution.py"]')
    assert_same_as_command(maker.download(), tmp_path, "kit", "--lesson=code", "--teams=7")

    maker.page.click("#rules summary")
    maker.page.select_option('[name="rules.mirrors"]', "linked")
    assert "standard game" in maker.problem("documents")
    maker.page.click('[data-file="robot.py"]')
    assert "standard game" in maker.problem("documents")
    assert maker.saved.count("robot.py") == 1
