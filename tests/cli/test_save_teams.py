"""`--save-teams` loses nobody's work, and writes all or nothing. Every name here is made up."""

import errno
import os
import re
from pathlib import Path
from zipfile import ZipFile

import pytest
from openpyxl import load_workbook
from openpyxl.comments import Comment
from openpyxl.styles import PatternFill

from tests.support.command import assert_refused, hexaprint
from tests.support.rosters import save_workbook

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and permissions")
NAMES = ["Ada Quill", "Bo Finch", "Cy Marsh", "Di Rowan", "Ed Sparrow", "Flo Tansy"]


def save(folder, *flags, roster="class.csv", **options):
    flags = ["--roster", roster, "--only", "log", "--save-teams", "teams.xlsx", "-o", ".", *flags]
    return hexaprint("kit", *flags, cwd=folder, **options)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
def teams(tmp_path):
    """The path of a teams file that a dry run has just saved."""
    (tmp_path / "class.csv").write_text("\n".join(["Name", *NAMES]))
    result = save(tmp_path, "--dry-run")
    assert result.stderr == "hexaprint: saved the teams in teams.xlsx\n"
    return tmp_path / "teams.xlsx"


def hide_a_sheet(book):
    sheet = book.create_sheet("Marks")
    sheet.append(["Ada Quill", 7])
    sheet.sheet_state = "hidden"


EDITS = {
    "a student moved": lambda book: book.active.cell(2, 2, "2"),
    "a comment": lambda book: setattr(book.active["C2"], "comment", Comment("Sits near me", "Me")),
    "a color": lambda book: setattr(book.active["C2"], "fill", PatternFill("solid", "FFFF00")),
    "a column": lambda book: (book.active.cell(1, 9, "Seat"), book.active.cell(2, 9, "Front")),
    "a sheet": lambda book: book.create_sheet("Plan", 0).append(["Monday"]),
    "a hidden sheet": hide_a_sheet,
}


@pytest.mark.parametrize("roster", ["class.csv", "teams.xlsx"])
@pytest.mark.parametrize("edit", EDITS)
def test_an_edited_file_is_kept_even_in_a_dry_run(tmp_path, teams, edit, roster):
    book = load_workbook(teams)
    EDITS[edit](book)
    book.save(teams)
    edited = teams.read_bytes()
    result = save(tmp_path, "--dry-run", roster=roster)
    assert result.returncode == 0, result.stderr
    assert "kept as teams-kept.xlsx" in result.stderr
    assert (tmp_path / "teams-kept.xlsx").read_bytes() == edited != teams.read_bytes()


def test_each_earlier_set_of_teams_gets_a_name_of_its_own(tmp_path, teams):
    first = teams.read_bytes()
    save(tmp_path, "--team-size", 2)
    second = teams.read_bytes()
    assert "kept as teams-kept-2.xlsx" in save(tmp_path, "--team-size", 6).stderr
    files = contents(tmp_path)
    assert (files["teams-kept.xlsx"], files["teams-kept-2.xlsx"]) == (first, second)


@pytest.mark.parametrize("roster", ["class.csv", "teams.xlsx"])
def test_a_repeat_on_another_day_makes_no_copy(tmp_path, teams, roster):
    with ZipFile(teams) as book:
        parts = {name: book.read(name) for name in book.namelist()}
    with ZipFile(teams, "w") as book:
        for name, data in parts.items():
            book.writestr(name, re.sub(rb"\d{4}-\d\d-\d\dT", b"2001-02-03T", data))
    before = contents(tmp_path)
    assert "already holds these teams" in save(tmp_path, "--dry-run", roster=roster).stderr
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    "make",
    [
        lambda path: save_workbook(path, {"Marks": [["Name", "Quiz"], ["Ada Quill", 7]]}),
        lambda path: path.write_bytes(b"PK\x03\x04 no workbook"),
        lambda path: path.write_bytes(b""),
    ],
    ids=["a gradebook", "damaged", "empty"],
)
def test_a_file_that_is_no_teams_file_is_refused(tmp_path, teams, make):
    make(teams)
    before = contents(tmp_path)
    assert_refused(save(tmp_path), "teams.xlsx", "not replaced")
    assert contents(tmp_path) == before


@pytest.mark.parametrize("stuck", ["class-kit.pdf", "class-kit-private.pdf", "teams.xlsx"])
@pytest.mark.parametrize("step", ["rename", "replace"])
def test_if_one_file_cannot_be_replaced_none_is(tmp_path, teams, monkeypatch, stuck, step):
    save(tmp_path)
    before = contents(tmp_path)
    move = getattr(Path, step)

    def held_open(path, target):
        if stuck == (path if step == "rename" else target).name:
            raise PermissionError(errno.EACCES, "Access is denied")
        return move(path, target)

    monkeypatch.setattr(Path, step, held_open)
    flag = "--save-teams" if stuck == teams.name else "--output"
    assert_refused(save(tmp_path, "--team-size", 2), stuck, "close it", flag)
    assert contents(tmp_path) == before


def test_no_kit_is_written_if_the_teams_have_nowhere_to_go(tmp_path, teams):
    before = contents(tmp_path)
    result = save(tmp_path, "--save-teams", "class.csv/teams.xlsx")
    assert_refused(result, "a file is in the way", "--save-teams")
    assert contents(tmp_path) == before


@posix_only
@pytest.mark.parametrize(
    ("room", "students", "flags", "words"),
    [
        (0, 6, [], "temporary files"),
        (500, 6, [], "temporary files"),
        (500, 600, [], "temporary files"),
        (4_000, 6, ["--dry-run"], "Cannot write teams.xlsx"),
        (10_000, 6, [], "Cannot write class-kit.pdf"),
    ],
)
def test_a_full_disk_gets_one_line(tmp_path, teams, room, students, flags, words):
    import resource

    names = (f"Ada Q{chr(97 + n // 26)}{chr(97 + n % 26)}" for n in range(students))
    (tmp_path / "class.csv").write_text("\n".join(["Name", *names]))
    before = contents(tmp_path)
    result = save(
        tmp_path,
        *flags,
        env={"PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
    )
    assert_refused(result, words)
    assert contents(tmp_path) == before


@posix_only
def test_only_its_owner_may_read_the_file(teams):
    assert teams.stat().st_mode & 0o077 == 0
