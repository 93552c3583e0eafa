"""PDFs as released versions wrote them. Users keep such files, so they must verify for ever."""

from pathlib import Path

import pytest

from hexaprint import verify

RELEASED = {
    "format-1-mat.pdf": (37, 90, 32),
    "format-1-mat-linked-large-page-3.pdf": (3, 10, 6),
    "format-1-key-folded.pdf": (19, 47, 17),
    "format-1-matchboxes.pdf": (24, 55, 19),
}


@pytest.mark.parametrize("name", RELEASED)
def test_a_released_pdf_still_verifies(name):
    report = verify(Path(__file__).parent / "released" / name)
    assert (report.problems, tuple(report.counts.values())) == ([], RELEASED[name])
