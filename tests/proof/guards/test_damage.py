"""Files that cannot be read at all are refused with a message."""

import tracemalloc
import zlib
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfWriter

from hexaprint import HexaprintError, verify
from tests.support.command import assert_refused, hexaprint
from tests.support.faults import (
    changed,
    saved,
    stream_of,
)
from tests.support.paper import printed, reader


def test_files_that_are_not_ours_or_are_damaged_exit_2(tmp_path):
    mat = printed("mat")
    foreign = PdfWriter()
    foreign.add_blank_page(100, 100)
    locked = PdfWriter(clone_from=reader(mat))
    locked.encrypt("secret")
    files = {
        "did not make it": saved(foreign),
        "not a PDF": b"hello",
        "damaged": mat[: len(mat) // 2],
        "password": saved(locked),
    }
    for words, data in files.items():
        (tmp_path / "file.pdf").write_bytes(data)
        assert_refused(hexaprint("verify", "file.pdf", cwd=tmp_path), "file.pdf", words)
    assert_refused(hexaprint("verify", "none.pdf", cwd=tmp_path), "Cannot read none.pdf")


def test_a_corrupt_drawing_is_damage_and_not_a_wrong_tile():
    mat = printed("mat")
    stream = reader(mat).pages[1]["/Contents"][0].get_object()._data
    middle = mat.index(stream) + len(stream) // 2
    with pytest.raises(HexaprintError, match="damaged"):
        verify(mat[:middle] + bytes(8) + mat[middle + 8 :])


@given(st.integers())
@settings(max_examples=40)
def test_random_damage_never_raises_anything_else(seed):
    data = bytearray(printed("mat", columns=2))
    random = Random(seed)
    for _ in range(random.randint(1, 3)):
        data[random.randrange(len(data))] = random.randrange(256)
    try:
        report = verify(data)
    except HexaprintError as error:
        assert str(error).startswith("Cannot verify")
    else:
        assert not report.ok or report.counts == {"tiles": 4, "moves": 8, "losing": 2}


@pytest.mark.parametrize(("streams", "megabytes"), [(1, 60), (20, 3)])
def test_a_small_file_that_unpacks_to_a_lot_is_refused_in_little_memory(streams, megabytes):
    packed = zlib.compress(b" " * megabytes * 1_000_000)

    def pad(writer):
        contents = writer.pages[0]["/Contents"]
        for _ in range(streams):
            contents.append(stream_of(writer, packed, "<</Filter/FlateDecode>>"))

    padded = changed(printed("mat", columns=2), pad)
    tracemalloc.start()
    try:
        with pytest.raises(HexaprintError, match="unpacks to far more"):
            verify(padded)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 40_000_000
