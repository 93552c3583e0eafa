"""`simulate` with several pairings, a plot and a table of runs."""

import csv
from statistics import fmean
from xml.etree import ElementTree

import pytest
from PIL import Image
from pytest import approx

from tests.support.command import assert_refused, hexaprint, hexaprint_json
from tests.support.paper import text_of

BOTH = ["simulate", "--learner", "mat,beads", "--runs", 400]


def test_each_pairing_gives_what_it_would_alone(tmp_path):
    flags = "simulate", "--runs", 30, "--seed", 4
    together = hexaprint_json(
        *flags, "--learner", "Mat, beads,mat", "--trainer", "random,greedy", cwd=tmp_path
    )
    pairs = [(each["settings"]["learner"], each["settings"]["trainer"]) for each in together]
    assert pairs == [("mat", "random"), ("mat", "greedy"), ("beads", "random"), ("beads", "greedy")]
    assert together[2] == hexaprint_json(
        *flags, "--learner", "beads", "--trainer", "random", cwd=tmp_path
    )
    assert (together[0]["settings"]["seed"], together[0]["settings"]["rules"]["die"]) == (4, 6)


def test_an_unfair_comparison_says_so_and_its_advice_closes_the_gap(tmp_path):
    assert "mat on 37 and beads on 24" in hexaprint(*BOTH, cwd=tmp_path).stdout
    assert "add --mirrors folded" in hexaprint(*BOTH, "--json", cwd=tmp_path).stderr
    for flags, gap in ([], 3.3), (["--mirrors", "folded"], 0):
        mat, beads = hexaprint_json(*BOTH, *flags, cwd=tmp_path)
        assert mat["games"]["mean"] - beads["games"]["mean"] == approx(gap, abs=0.7)


@pytest.mark.parametrize(
    "flags", [["--mirrors", "folded"], ["--opening", 1], ["--learner", "beads,reward"]]
)
def test_learners_on_the_same_tiles_get_no_warning(tmp_path, flags):
    assert "different" not in hexaprint(*BOTH, "--runs", 5, *flags, cwd=tmp_path).stdout


def test_the_curves_cover_the_games_that_the_runs_took(tmp_path):
    flags = *BOTH, "--runs", 40, "--until", "unbeatable", "--stuck", "draws"
    mat, beads = hexaprint_json(*flags, cwd=tmp_path)
    assert len(mat["curve"]) == len(beads["draws"]) > mat["games"]["mean"] > 100
    assert fmean(mat["curve"][-20:]) + fmean(mat["draws"][-20:]) == approx(1, abs=0.01)
    assert f"{len(mat['curve'])} " in hexaprint(*flags, cwd=tmp_path).stdout.splitlines()[-1]


def test_the_table_has_a_row_for_each_run_and_agrees_with_the_summary(tmp_path):
    mat, _ = hexaprint_json(*BOTH, "--csv", "runs.csv", cwd=tmp_path)
    rows = list(csv.DictReader((tmp_path / "runs.csv").read_text().splitlines()))
    assert [row["learner"] for row in rows] == ["mat"] * 400 + ["beads"] * 400
    graduated = [int(row["graduated_in"]) for row in rows[:400] if row["graduated_in"]]
    assert (fmean(graduated), len(graduated) / 400) == approx(
        (mat["games"]["mean"], mat["graduated"])
    )
    assert fmean(int(row["wins"]) for row in rows[:400]) == approx(sum(mat["curve"]))
    assert {int(row["wins"]) + int(row["losses"]) for row in rows} == {30}


def test_a_table_replaces_only_an_earlier_table(tmp_path):
    (tmp_path / "class.csv").write_text("Name\nAda Quill\n")
    flags = "simulate", "--runs", 2, "--csv"
    assert_refused(hexaprint(*flags, "class.csv", cwd=tmp_path), "another name")
    assert (tmp_path / "class.csv").read_text() == "Name\nAda Quill\n"
    assert [hexaprint(*flags, "runs.csv", cwd=tmp_path).returncode for _ in range(2)] == [0, 0]


def test_a_plot_names_each_curve_and_the_unfairness_in_every_format(tmp_path):
    for name in ("a.svg", "a.PNG", "a.pdf"):
        assert hexaprint(*BOTH, "--runs", 5, "--plot", name, cwd=tmp_path).returncode == 0
    description = " ".join(ElementTree.parse(tmp_path / "a.svg").getroot().itertext())
    for text in description, text_of((tmp_path / "a.pdf").read_bytes()):
        assert all(
            words in text for words in ("mat against greedy", "beads against", "beads on 24")
        )
    with Image.open(tmp_path / "a.PNG") as picture:
        assert picture.convert("RGBA").getpixel((20, 20)) == (255, 255, 255, 255)


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--learner", "mat,bead"], "Did you mean 'beads'?"),
        (["--trainer", ","], "use greedy"),
        (["--plot", "a.jpg"], ".png or .svg"),
        (["--csv", "a.csv", "--runs", 2_000_000], "fewer --runs"),
        (["--csv", ".", "--runs", 1], "--csv"),
    ],
)
def test_bad_flags_get_the_fix(tmp_path, flags, words):
    assert_refused(hexaprint("simulate", *flags, cwd=tmp_path), words)
