"""The class kit, through the real command. Every name here is made up."""

import re
from io import BytesIO

import pytest
from pypdf import PdfWriter

from hexaprint import verify
from hexaprint.proof.check import check_pdf
from tests.support.command import assert_refused, hexaprint, hexaprint_json, written_kit
from tests.support.languages import FULL_LANGUAGES
from tests.support.paper import assert_meets_print_standards, page_texts, reader
from tests.support.sweep import first_then_sweep

USUAL = {"language": "en", "large_print": False}
TEACHER_PAGES = 1 + 5 + 3
STUDENTS = ["Ada Quill", "Bo Finch", "Cy Marsh", "Di Rowan", "Ed Sparrow", "Flo Tansy", "Gus Vetch"]


def kit(folder, names, *flags):
    (folder / "class.csv").write_text("\n".join(["Name,Team", *names]), encoding="utf-8")
    result = hexaprint("kit", "--roster", "class.csv", *flags, cwd=folder)
    assert result.returncode == 0, result.stderr
    return written_kit(folder).read_bytes(), result.stderr


def squashed(text):
    return "".join(text.split())


def test_the_cover_guide_and_key_lead_and_each_team_follows(tmp_path):
    pdf, _ = kit(tmp_path, STUDENTS)
    pages = page_texts(pdf)
    assert len(pages) == TEACHER_PAGES + 2 * 7 + 2 + 1
    for words in [*STUDENTS, "26 sheets", "single-sided", "2 dice", "Scissors", "2 pencils"]:
        assert words in pages[0]
    assert "Teacher guide · page 1" in pages[1]
    assert "Answer key · page 1" in pages[6]
    titles = ["Instruction sheet", *["Full rules"] * 2, *["Brain Mat"] * 3, "Learning Log"]
    for number, members in ((1, STUDENTS[:4]), (2, STUDENTS[4:])):
        own = pages[TEACHER_PAGES + 7 * (number - 1) :][:7]
        for page, title in zip(own, titles, strict=True):
            assert f"{title} · page" in page
            assert f"Team {number}" in page
            assert f"Team {3 - number}" not in page
        assert [own[-1].count(name) for name in STUDENTS] == [2 * (n in members) for n in STUDENTS]
    file = reader(pdf)
    bookmarks = {item.title: file.get_destination_page_number(item) + 1 for item in file.outline}
    assert (bookmarks["Team 1"], bookmarks["Team 2"]) == (10, 17)
    assert {"10", "17"} <= set(pages[0].split())
    assert file.root_object["/ViewerPreferences"]["/Duplex"] == "/Simplex"


@pytest.mark.parametrize(
    "flags", first_then_sweep([[], ["--large-print", "--paper", "a4"], ["--first", "robot"]])
)
def test_in_duplex_only_the_rules_and_the_teachers_pages_share_a_sheet(tmp_path, flags):
    pdf, _ = kit(tmp_path, STUDENTS, "--duplex", *flags)
    pages = page_texts(pdf)
    sheets = list(zip(pages[::2], pages[1::2], strict=True))
    assert all(front for front, _ in sheets)
    two_sided = {
        tuple(re.search(r"(\w+ \w+) · page \d", side)[1] for side in sheet)
        for sheet in sheets
        if sheet[1]
    }
    assert two_sided == {(title, title) for title in ("Full rules", "Teacher guide", "Answer key")}
    assert f" {len(sheets)} " in pages[0]
    file = reader(pdf)
    assert all(file.get_destination_page_number(item) % 2 == 0 for item in file.outline)
    assert file.root_object["/ViewerPreferences"]["/Duplex"] == "/DuplexFlipLongEdge"


@pytest.mark.sweep
@pytest.mark.parametrize("language", FULL_LANGUAGES)
@pytest.mark.parametrize("flags", [["--paper", "a4"], ["--large-print"]], ids=["a4", "large"])
def test_every_language_meets_the_standards(tmp_path, language, flags):
    pdf, _ = kit(tmp_path, STUDENTS[:3], "--language", language, *flags)
    assert_meets_print_standards(pdf)
    assert verify(pdf).ok


@pytest.mark.parametrize("language", first_then_sweep(FULL_LANGUAGES))
@pytest.mark.parametrize("size", [1, 5, 6])
def test_a_team_of_up_to_six_has_a_one_page_log(tmp_path, size, language):
    pdf, _ = kit(
        tmp_path, STUDENTS[:size], "--team-size", size, "--language", language, "--only", "log"
    )
    assert len(reader(pdf).pages) == 1 + 1


def test_a_dry_run_shows_the_teams_and_writes_nothing(tmp_path):
    (tmp_path / "class.txt").write_text("\n".join(STUDENTS))
    data = hexaprint_json(
        "kit", "--roster", "class.txt", "--team-size", 3, "--dry-run", cwd=tmp_path
    )
    assert (
        data
        == {
            "sheets": 1
            + 5
            + 3
            + 3 * 7
            + 2
            + 1,  # cover, guide, key, the teams' sets, tickets, pawns
            "teams": [
                {"name": "Team 1", "members": STUDENTS[:3], "editions": [USUAL] * 3, "class": None},
                {
                    "name": "Team 2",
                    "members": STUDENTS[3:5],
                    "editions": [USUAL] * 2,
                    "class": None,
                },
                {"name": "Team 3", "members": STUDENTS[5:], "editions": [USUAL] * 2, "class": None},
            ],
            "notes": [],
        }
    )
    assert (
        "Team 1\n  Ada Quill\n"
        in hexaprint("kit", "--roster", "class.txt", "--dry-run", cwd=tmp_path).stdout
    )
    assert not (tmp_path / "output").exists()


@pytest.mark.sweep
def test_a_big_kit_is_small_and_its_cover_counts_itself(tmp_path):
    hexaprint("kit", "--teams", 60, "-o", ".", cwd=tmp_path)
    pdf = (tmp_path / "class-kit.pdf").read_bytes()
    pages = page_texts(pdf)
    assert len(pdf) < 60 * 50_000
    assert f"{len(pages)} sheets" in pages[0]
    assert "Team 60" in pages[-(60 + 8 + 1)]  # then 240 tickets, and pawns for 60 teams
    assert [copy.team for copy in check_pdf(pdf).copies[1:]] == [f"Team {n}" for n in range(1, 61)]


def test_verify_checks_every_teams_mat(tmp_path):
    pdf, _ = kit(tmp_path, STUDENTS, "--only", "mat,log")
    writer, file = PdfWriter(clone_from=reader(pdf)), BytesIO()
    writer.pages[-3]["/Contents"][1].get_object().set_data(b"1 g 30 600 100 80 re f")
    writer.remove_page(len(writer.pages) - 2)
    writer.write(file)
    problems = verify(file.getvalue()).problems
    assert "Team 2, mat page 3 of 3 is missing (tiles 3-01 to 3-14)" in problems
    assert any(problem.startswith("Team 2, tile 2-01") for problem in problems)
    assert all(problem.startswith("Team 2") for problem in problems)


def test_a_team_column_that_makes_an_oversized_team_is_pointed_out(tmp_path):
    _, warnings = kit(tmp_path, [f"{name},5B" for name in STUDENTS])
    assert "'5B' has 7 students" in warnings


@pytest.mark.sweep
@pytest.mark.parametrize("flags", [[], ["--large-print"]], ids=["regular", "large"])
@pytest.mark.parametrize(
    "names",
    [[f"Ada Q{chr(97 + n // 26)}{chr(97 + n % 26)}" for n in range(100)], ["W" * 200, "M" * 200]],
    ids=["a huge team", "the longest names"],
)
def test_no_team_or_name_is_too_big_for_the_log(tmp_path, names, flags):
    rows = [f"{name},{'Z' * 200}" for name in names]
    pdf, _ = kit(tmp_path, rows, "--team-size", 100, "--only", "instructions,rules,mat,log", *flags)
    assert_meets_print_standards(pdf)
    text = squashed(" ".join(page_texts(pdf)))
    assert [text.count(squashed(name)) for name in names] == [3] * len(names)


@pytest.mark.sweep
@pytest.mark.parametrize("flags", [[], ["--large-print"]], ids=["regular", "large"])
def test_a_name_of_four_parts_is_easy_to_read_on_its_own_sheets(tmp_path, flags):
    name = "María Guadalupe Fernández Villaverde"
    pdf, _ = kit(tmp_path, [f"{name},1"], "--only", "tickets,lab-tickets,worksheet,home", *flags)
    assert_meets_print_standards(pdf)
    assert squashed(" ".join(page_texts(pdf)[1:])).count(squashed(name)) == 4


def test_job_cards_worksheets_and_answers_are_there_only_if_named(tmp_path):
    def titles(*flags):
        assert hexaprint("kit", "--teams", 3, *flags, cwd=tmp_path).returncode == 0
        pages = page_texts((tmp_path / "output" / "class-kit.pdf").read_bytes())
        wanted = ("Job cards", "Worksheet", "Worksheet answers")
        return [sum(f"· {title} · page" in page for page in pages) for title in wanted]

    assert titles() == [0, 0, 0]
    assert titles("--add", "jobs,worksheet,answers") == [2, 12, 1]
    assert_refused(hexaprint("kit", "--teams", 3, "--add", "poster", cwd=tmp_path), "poster")


@pytest.mark.parametrize("flags", [[], ["--duplex"]])
def test_each_student_gets_both_take_home_sheets(tmp_path, flags):
    sheets = 2 * len(STUDENTS)
    pdf, _ = kit(tmp_path, STUDENTS, "--only", "home", *flags)
    cover, *pages = page_texts(pdf)
    assert sum("Dear family" in page for page in pages) == len(STUDENTS)
    assert f"Take-home sheet: {sheets} sheets" in cover
    assert f"whole job takes {sheets + 1} sheets" in cover
    assert verify(pdf).problems == []


@pytest.mark.parametrize("only", ["lab", "lab,mat"])
def test_a_kit_for_the_lab_asks_for_a_blank_mat_and_no_log(tmp_path, only):
    pdf, _ = kit(tmp_path, STUDENTS, "--only", only, "--duplex")
    cover = page_texts(pdf)[0]
    assert "2 dice" in cover
    assert ("A blank Brain Mat" in cover) == (only == "lab")
    assert "Log" not in cover
