"""hexaprint as a library in someone else's program, which must go on as it did."""

import subprocess
import sys

import pytest

from tests.support.logos import save_logo

SHAPES_AFTER_A_RENDER = """
from hexaprint import render
from hexaprint.base.resources import FONTS

render("log")

from reportlab.pdfbase.ttfonts import TTFont

print(TTFont("Host", FONTS / "noto" / "NotoSansArabic-Regular.ttf", shapable=True).shapable)
"""
FIRST_RENDERS_IN_THREADS = """
import sys, warnings
from concurrent.futures import ThreadPoolExecutor
from hexaprint import render

def branded(_):
    return render("mat", school="مدرسة النور", logo=sys.argv[1], pages=[1])

filters = list(warnings.filters)
sys.setswitchinterval(1e-5)
with ThreadPoolExecutor(8) as pool:
    first = set(pool.map(branded, range(8)))
print(first == {branded(0)}, warnings.filters == filters)
"""


def output_of(program, *arguments):
    command = [sys.executable, "-X", "utf8", "-c", program, *arguments]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.stderr == ""
    return result.stdout.strip()


def test_the_hosts_reportlab_still_shapes_text():
    assert output_of(SHAPES_AFTER_A_RENDER) == "True"


@pytest.mark.sweep
def test_threads_may_share_the_first_use_of_fonts_pictures_and_a_logo(tmp_path):
    assert output_of(FIRST_RENDERS_IN_THREADS, save_logo(tmp_path / "logo.png")) == "True True"
