"""Several classes, from columns and from files. All names are made up."""

from itertools import count

import pytest

from hexaprint.base.errors import HexaprintError
from hexaprint.roster.layout import Choices
from hexaprint.roster.reader import read_rosters
from hexaprint.roster.teams import form_classes


@pytest.fixture
def read(tmp_path):
    def read(*files, **options):
        """Each file is its text, or its name and its text."""
        paths = []
        for file in files:
            name, text = ("class.csv", file) if isinstance(file, str) else file
            paths.append(tmp_path / name)
            paths[-1].parent.mkdir(exist_ok=True)
            paths[-1].write_text(text, "utf-8")
        return read_rosters(paths, Choices(**options))

    return read


def listing(heading, sizes):
    numbers = count(1)
    rows = [f"Ada {next(numbers)};{cells}" for cells, size in sizes.items() for _ in range(size)]
    return "\n".join([f"Name;{heading}", *rows])


def classes(roster):
    return [(each.name, each.title, len(each.students)) for each in roster.classes]


@pytest.mark.parametrize("heading", ["Period", "Section", "Home Room", "Klasse", "Reg group"])
def test_a_column_gives_classes_in_natural_order(read, heading):
    roster = read(listing(heading, {"10": 8, "02": 4, "2": 5, "6b": 4, "6B": 4}))
    assert classes(roster) == [
        ("2", f"{heading} 2", 9),
        ("6b", "6b", 8),
        ("10", f"{heading} 10", 8),
    ]


@pytest.mark.parametrize("odd", [{"6": 6}, {"22": 1}, dict.fromkeys("abcdef", 1)])
def test_a_small_class_or_a_slip_is_named_and_merges_no_others(read, odd):
    roster = read(listing("Period", dict.fromkeys("12345", 20) | odd))
    assert [size for _, _, size in classes(roster)] == [20] * 5 + list(odd.values())
    value, size = next(iter(odd.items()))
    assert f"'{value}' is a class of only {size}, so check for a slip: row 102" in roster.notes[1]


@pytest.mark.parametrize("sizes", [dict.fromkeys("ABCDEF", 3), {"A": 9, "B": 2, "C": 2, "D": 3}])
def test_a_club_from_many_classes_stays_together(read, sizes):
    assert classes(read(listing("Class", sizes))) == [(None, "", sum(sizes.values()))]


def test_small_classes_need_the_flag(read):
    text = listing("Period", {"1": 7, "2": 7})
    assert classes(read(text)) == [(None, "", 14)]
    assert "--class-column" in read(text).notes[0]
    assert classes(read(text, class_column="period")) == [
        ("1", "Period 1", 7),
        ("2", "Period 2", 7),
    ]


def test_none_keeps_a_file_whole(read):
    assert classes(read(listing("Period", {"1": 8, "2": 8}), class_column="None")) == [
        (None, "", 16)
    ]


def test_an_unknown_class_column_gets_the_choices(read):
    with pytest.raises(HexaprintError, match=r"'Period'\?.*--class-column.*\n.*Name \| Period"):
        read(listing("Period", {"1": 1}), class_column="perod")


@pytest.mark.parametrize("cell", ["", "-", "n/a", "#N/A"])
def test_students_without_a_class_come_last(read, cell):
    roster = read(listing("Period", {cell: 1, "0": 8, "2": 8}))
    assert classes(roster)[-1] == ("class", "class", 1)
    assert "extra class: row 2 'Ada 1'" in roster.notes[-1]


def test_a_class_has_the_same_longest_name_as_a_student(read):
    with pytest.raises(HexaprintError, match="class in row 10 is over the limit of 200"):
        read(listing("Class", {"6B": 8, "x" * 201: 8}))


def test_a_student_of_two_periods_is_in_both(read):
    text = listing("Period;ID", {"1": 7, "2": 7}) + "\nBo;1;9\nBo;2;9\nBo;2;9"
    assert classes(read(text)) == [("1", "Period 1", 8), ("2", "Period 2", 8)]


def test_a_gradebook_lists_a_students_sections_in_one_cell(read):
    text = listing("Section", {"Art": 7, "Maths": 7, "Art and Maths": 1})
    roster = read(text + "\nStudent, Test;Art and Maths")
    assert classes(roster) == [("Art", "Art", 8), ("Maths", "Maths", 8)]


@pytest.mark.parametrize(
    ("heading", "sizes", "expected"),
    [
        ("Groep", {"7": 20, "8": 9}, ["7", "8"]),
        ("Grupo", {"5ºA": 8, "5ºB": 8}, ["5ºA", "5ºB"]),
        ("Group", {"Red": 10, "Blue": 10}, [None]),
        ("Classe;Sezione", {"1;A": 8, "1;B": 8, "2;A": 8}, ["1 A", "1 B", "2 A"]),
        ("Homeroom;Period", {"4;1": 8, "5;1": 8, "4;2": 8}, ["1", "2"]),
    ],
)
def test_other_columns_hold_classes(read, heading, sizes, expected):
    assert [each.name for each in read(listing(heading, sizes)).classes] == expected


@pytest.mark.parametrize("header", ["", "Name,Age\n"])
def test_lines_between_the_names_give_classes(read, header):
    parts = [f"Period {n}\n{header}" + "".join(f"Ada {n}{i},9\n" for i in range(8)) for n in (1, 2)]
    assert classes(read("\n".join(parts))) == [(f"Period {n}", f"Period {n}", 8) for n in (1, 2)]


def test_teams_are_read_and_numbered_within_each_class(read):
    sizes = {f"{period};{group}": 4 for period in "1234" for group in ("1", "")}
    formed = form_classes(read(listing("Period;Group", sizes)).classes, 4)
    teams = [[(team.label, len(team.members)) for team in each.teams] for each in formed]
    assert teams == [[("1", 4), ("2", 4)]] * 4


def test_each_file_is_a_class_in_the_order_given(read):
    roster = read(("6b.csv", "Ada"), ("6a.csv", listing("Period", {"1": 2})))
    assert classes(roster) == [("6b", "6b", 1), ("6a", "6a", 2)]
    assert roster.classes[1].students[0].source == "6a.csv"


def test_names_are_unique_across_files(read):
    periods = listing("Period", {"1": 8, "2": 8})
    roster = read(("a/x.csv", "Ada"), ("b/x.csv", "Bo"), ("art.csv", periods), ("pe.csv", periods))
    assert [each.name for each in roster.classes] == [
        "x",
        "x (2)",
        "art, 1",
        "art, 2",
        "pe, 1",
        "pe, 2",
    ]
    assert roster.classes[2].title == "art, Period 1"
    assert roster.classes[0].students[0].source != roster.classes[1].students[0].source


def test_a_file_given_twice_is_read_once(read):
    roster = read("Ada", "Ada")
    assert classes(roster) == [(None, "", 1)]
    assert roster.notes == ("class.csv: given twice, and read once.",)


@pytest.mark.parametrize(
    ("text", "limit"),
    [("Ada\n" * 2501, "5,000 students"), ("Ada" + (" " * 2**10 + "\n") * 3000, "5 MB")],
    ids=["pupils", "bytes"],
)
def test_the_limits_hold_for_all_files_together(read, text, limit):
    with pytest.raises(HexaprintError, match=rf"b\.csv: with the files before it, .*{limit}"):
        read(("a.csv", text), ("b.csv", text))


def test_the_limit_on_teams_holds_for_all_classes_together(read):
    roster = read(("a.csv", "Ada\n" * 501), ("b.csv", "Bo\n" * 500))
    with pytest.raises(HexaprintError, match="1,001 teams"):
        form_classes(roster.classes, 1)
