"""Several classes in one kit, and choosing what it holds. Every name here is made up."""

import re
from itertools import product

import pytest

from hexaprint import verify
from tests.support.command import assert_refused, hexaprint, hexaprint_json, written_kit
from tests.support.measure import measured
from tests.support.paper import assert_meets_print_standards, page_texts, reader

GIVEN = ["Ada", "Bram", "Cleo", "Dev", "Elsa", "Finn", "Gus", "Hana", "Ivo", "Juno"]
FAMILY = [
    start + end for start, end in product(["Marsh", "Quill", "Vole"], ["by", "en", "er", "s", "y"])
]
DAY = [(given, family) for family in FAMILY for given in GIVEN]
HEADER_BOTTOM = 700


def write_gradebook(folder, students=DAY, classes="12345"):
    """Sorted by surname, so that the classes are shuffled together."""
    period_of = {}
    lines = ["Last Name,First Name,Period,Quiz"]
    for index, (given, family) in enumerate(students):
        period_of[f"{given} {family}"] = classes[index % len(classes)]
        lines.append(f"{family},{given},{classes[index % len(classes)]},8")
    (folder / "gradebook.csv").write_text("\n".join(lines), encoding="utf-8")
    return period_of


def make(folder, *flags):
    result = hexaprint("kit", *flags, cwd=folder)
    assert result.returncode == 0, result.stderr
    return written_kit(folder).read_bytes()


def titles(pdf):
    """Each page's document, from its footer."""
    return [re.search(r"Brain · ([^·]+) · page \d+ of", page)[1] for page in page_texts(pdf)]


@pytest.fixture(scope="module")
def day(tmp_path_factory):
    folder = tmp_path_factory.mktemp("day")
    period_of = write_gradebook(folder)
    return make(folder, "--roster", "gradebook.csv", "--only", "log,tickets"), period_of


@pytest.mark.sweep
def test_five_periods_take_at_most_85_sheets(day):
    pdf, _ = day
    documents = titles(pdf)
    assert len(documents) <= 85
    assert (documents.count("Learning Log"), documents.count("Exit tickets")) == (40, 40)
    assert f"takes {len(documents)} sheets" in page_texts(pdf)[0]
    assert_meets_print_standards(pdf)
    assert verify(pdf).ok


def test_no_team_crosses_a_class_and_each_header_says_whose_it_is(day):
    pdf, period_of = day
    seen = []
    for title, text, sheet in zip(titles(pdf), page_texts(pdf), measured(pdf), strict=True):
        top = " ".join(run.text for run in sheet.runs if run.baseline > HEADER_BOTTOM)
        if title == "Exit tickets":
            assert re.search(r"Period \d", top)
        elif title == "Learning Log":
            period = re.search(r"Period (\d) · Team \d", top)[1]
            members = [name for name in period_of if re.search(rf"{name}\b", text)]
            assert {period_of[name] for name in members} == {period}
            seen += members
    assert sorted(seen) == sorted(period_of)


def test_bookmarks_nest_and_the_cover_gives_each_class_its_pages(day):
    pdf, _ = day
    file = reader(pdf)
    pages = page_texts(pdf)
    _, *outline = file.outline
    for period, (parent, children) in enumerate(zip(outline[::2], outline[1::2], strict=True), 1):
        assert parent.title == f"Period {period}"
        assert [child.title for child in children] == [
            *(f"Team {number}" for number in range(1, 9)),
            "Exit tickets",
        ]
        first = file.get_destination_page_number(parent) + 1
        assert f"Period {period} · Team 1" in pages[first - 1]
        assert f"Period {period} 30 8" in pages[0]
        assert f"{first}–{first + 15}" in pages[0]
    assert period == 5


def test_what_to_gather_follows_the_contents(day):
    cover = page_texts(day[0])[0]
    for words in ("largest class", "8 dice", "24 tokens", "Full rules and Brain Mat", "Dry-erase"):
        assert words in cover
    assert "Teacher guide" not in cover


@pytest.mark.parametrize(
    ("only", "said", "unsaid"),
    [
        (
            "instructions,rules,mat,pawns",
            ["1 die", "1 pencil and an eraser", "A fresh Learning Log", "cut up: Pawns"],
            ["reusable set", "tokens"],
        ),
        ("log", ["for each team: Instruction sheet, Full rules and Brain Mat"], ["A fresh"]),
        ("worksheet", ["write with"], ["1 die", "tokens", "reusable set", "Dry-erase", "Scissors"]),
        ("tickets,jobs", ["cut up: Exit tickets and Job cards"], ["1 die", "tokens"]),
        ("answers", [], ["What to gather"]),
    ],
)
def test_the_cover_asks_only_for_what_its_pages_need(tmp_path, only, said, unsaid):
    cover = page_texts(make(tmp_path, "--teams", "1", "--only", only))[0]
    assert [words for words in said if words not in cover] == []
    assert [words for words in unsaid if words in cover] == []


@pytest.mark.sweep
def test_each_roster_is_a_class_and_the_guide_and_key_print_once(tmp_path):
    (tmp_path / "Owls.txt").write_text("\n".join(GIVEN[:5]))
    (tmp_path / "Wrens.txt").write_text("\n".join(GIVEN[5:7]))
    flags = ["--roster", "Owls.txt", "--roster", "Wrens.txt"]
    teams = hexaprint_json("kit", *flags, "--dry-run", cwd=tmp_path)["teams"]
    assert [(team["class"], team["name"]) for team in teams] == [
        ("Owls", "Team 1"),
        ("Owls", "Team 2"),
        ("Wrens", "Team 1"),
    ]
    pdf = make(tmp_path, *flags)
    counts = {title: titles(pdf).count(title) for title in titles(pdf)}
    assert counts == {
        "Class kit": 1,
        "Teacher guide": 5,
        "Answer key": 3,
        "Instruction sheet": 3,
        "Full rules": 6,
        "Brain Mat": 9,
        "Learning Log": 3,
        "Exit tickets": 2 + 1,
        "Pawns": 1 + 1,
    }
    assert "Wrens · Team 1" in page_texts(pdf)[-3]
    assert_meets_print_standards(pdf)


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ("--only pawns", ["Pawns"] * 2),
        ("--only TICKETS --team-size 2", ["Exit tickets"] * 5),
        ("--only pawns --add answer-key.pdf", ["Answer key"] * 3 + ["Pawns"] * 2),
        ("--only pawns,log --only log", ["Learning Log"] * 9 + ["Pawns"] * 2),
    ],
)
def test_only_and_add_choose_the_contents(tmp_path, flags, expected):
    assert titles(make(tmp_path, "--teams", 9, *flags.split())) == ["Class kit", *expected]


@pytest.mark.parametrize("flags", [[], ["--large-print", "--duplex"]])
def test_long_class_names_get_lines_of_their_own(tmp_path, flags):
    names = [f"{word} " * 15 + "Science" for word in ("Morning", "Evening")]
    write_gradebook(tmp_path, DAY[:16], names)
    pdf = make(tmp_path, "--roster", "gradebook.csv", "--only", "log,tickets,pawns", *flags)
    assert_meets_print_standards(pdf)
    assert f"{names[0]} · Team 2" in " ".join(page_texts(pdf))


def test_a_section_name_and_long_names_as_gradebooks_have_them_cost_no_page(tmp_path):
    sections = [f"Mathematics 6 - Period {period} - Ms Vole (Fall term)" for period in (1, 2)]
    long_names = [(f"Maria Fernanda {given}", "Lopez Garcia-Villanueva") for given in GIVEN[:4]]
    write_gradebook(tmp_path, [*long_names, *DAY[:12]], sections)
    pdf = make(tmp_path, "--roster", "gradebook.csv", "--only", "instructions,log")
    assert titles(pdf) == ["Class kit", *["Instruction sheet", "Learning Log"] * 4]
    assert_meets_print_standards(pdf)


def test_notes_are_in_the_private_file_and_in_the_json(tmp_path):
    (tmp_path / "class.csv").write_text("Name,Age\nAda Quill,9\nTotal,9\n")
    (note,) = hexaprint_json("kit", "--roster", "class.csv", "--only", "log", cwd=tmp_path)["notes"]
    assert note == "class.csv: skipped as a total: row 3 'Total'."
    private = page_texts((tmp_path / "output/class-kit-private.pdf").read_bytes())[0]
    assert "class.csv · Skipped as a total: “Total” (row 3)." in private


def test_the_notes_tell_files_of_one_name_apart_without_their_folders(tmp_path):
    flags = ["--only", "log"]
    for folder in ("monday", "friday"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "class.csv").write_text("Name\nAda Quill\nTotal\n")
        flags += ["--roster", f"{folder}/class.csv"]
    assert "friday" in hexaprint("kit", *flags, cwd=tmp_path).stderr
    private = page_texts((tmp_path / "output/class-kit-private.pdf").read_bytes())[0]
    assert "class.csv (2) · Skipped" in private
    assert "friday" not in private


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--only lgo", ["--only", "tickets, pawns, jobs", "Did you mean 'log'?"]),
        ("--add matchboxes", ["--add", "no document for a kit"]),
        ("--only ,", ["--only", "instructions, rules"]),
        ("--class-column Period", ["--class-column needs a --roster"]),
    ],
)
def test_a_bad_choice_gets_one_message_with_the_choices(tmp_path, flags, words):
    assert_refused(hexaprint("kit", "--teams", 2, *flags.split(), cwd=tmp_path), *words)
