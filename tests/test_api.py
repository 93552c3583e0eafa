import dataclasses
import doctest
from concurrent.futures import ThreadPoolExecutor

import pytest

import hexaprint
from hexaprint import HexaprintError, Rules, render, tiles, verify
from tests.support.command import ROOT
from tests.support.paper import page_texts, printed


def test_there_are_five_public_names():
    assert sorted(hexaprint.__all__) == ["HexaprintError", "Rules", "render", "tiles", "verify"]


def test_rules_are_frozen_and_keyword_only():
    with pytest.raises(dataclasses.FrozenInstanceError):
        Rules().streak = 3
    with pytest.raises(TypeError):
        Rules(3)


def test_tiles_are_immutable():
    tile = tiles(Rules(streak=3))[0]
    assert (tile.code, tile.turn, tile.board, len(tile.moves)) == ("1-01", 1, "RRR/T../.TT", 3)
    with pytest.raises(dataclasses.FrozenInstanceError):
        tile.moves[0].losing = True


def test_pages_come_in_the_order_asked():
    third, first = page_texts(render("mat", pages=[3, 1]))
    assert "page 3 of 3" in third
    assert "page 1 of 3" in first


def test_verify_takes_bytes_or_a_path(tmp_path):
    (tmp_path / "mat.pdf").write_bytes(printed("mat"))
    for source in (printed("mat"), tmp_path / "mat.pdf", str(tmp_path / "mat.pdf")):
        report = verify(source)
        assert (report.ok, report.problems) == (True, [])
        assert report.counts == {"tiles": 37, "moves": 90, "losing": 32}


@pytest.mark.parametrize(
    "options",
    [{"pages": [0]}, {"pages": []}, {"pages": 2}, {"pages": ["2"]}, {"paper": "a3"}, {"rules": {}}],
    ids=str,
)
def test_bad_arguments_raise_our_error(options):
    with pytest.raises(HexaprintError):
        render("mat", **options)


def test_threads_can_render_side_by_side():
    documents = ["mat", "log", "rules", "mat"]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(render, documents)) == [printed(name) for name in documents]


def test_the_documented_examples_run():
    failed, attempted = doctest.testfile(str(ROOT / "docs" / "python.md"), module_relative=False)
    assert (failed, attempted > 0) == (0, True)
