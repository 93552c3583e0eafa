"""Ink that pdfium shows to have come or gone where a child reads a tile must fail `verify`.

For a wider run: DAMAGE_TRIALS=500 pytest tests/proof/test_random_damage.py -m '' -s
"""

import os
from pathlib import Path
from random import Random

import pypdfium2
import pytest
from PIL import ImageChops, ImageFilter, ImageOps
from pypdf import PdfWriter

from hexaprint import HexaprintError, Rules, render, verify
from hexaprint.proof.ink.marks import read_marks
from hexaprint.proof.pdf_file import open_pdf
from hexaprint.proof.recognition.layouts import LAYOUTS
from hexaprint.proof.recognition.tiles import read_tiles
from tests.proof.damage import DAMAGE, Scene
from tests.support.faults import saved
from tests.support.paper import reader

TRIALS = int(os.environ.get("DAMAGE_TRIALS", len(DAMAGE)))
RELEASED = Path(__file__).parent / "released"

# A change is harmful if, at 144 dpi, 8 pixels of a part are lighter or darker, by half the range,
# than all within 4 pt of them in the other picture. So a part may move or swell a little.
SCALE = 2
FEWEST_PIXELS = 8
LEAST_CHANGE = 128
NEIGHBORHOOD = 17


def fresh(document, page, large_print=False, ink="color", **rules):
    options = {"large_print": large_print, "ink": ink, "pages": [page]}
    return lambda: (render(document, rules=Rules(**rules), **options), 0)


def released(name, page):
    return lambda: ((RELEASED / f"{name}.pdf").read_bytes(), page - 1)


SOURCES = {
    "large linked key": fresh("key", 3, large_print=True, mirrors="linked"),
    "mat": fresh("mat", 2),
    "compact": fresh("home", 2),
    "black folded key": fresh("key", 2, ink="black", mirrors="folded"),
    "labels": fresh("matchboxes", 3, mirrors="folded"),
    "format 2 mat": released("format-2-mat", 2),
    "format 1 mat": released("format-1-mat-linked-large-page-3", 1),
    "format 1 key": released("format-1-key-folded", 2),
    "format 1 labels": released("format-1-matchboxes", 3),
}


def picture(pdf, index):
    with pypdfium2.PdfDocument(pdf) as document:
        return document[index].render(scale=SCALE).to_pil().convert("L")


def is_harmful(before, after, parts):
    if after.size != before.size:  # then a printer cuts, turns or shrinks the page
        return True
    for area in parts:
        left, bottom, right, top = (round(edge * SCALE) for edge in area)
        box = left, before.height - top, right, before.height - bottom
        around = [edge + NEIGHBORHOOD * way for edge, way in zip(box, (-1, -1, 1, 1), strict=True)]
        old, new = before.crop(around), after.crop(around)
        if old != new and max(new_ink(old, new), new_ink(new, old)) >= FEWEST_PIXELS:
            return True
    return False


def new_ink(old, new):
    darker = ImageChops.subtract(old.filter(ImageFilter.MinFilter(NEIGHBORHOOD)), new)
    return sum(ImageOps.crop(darker, NEIGHBORHOOD).histogram()[LEAST_CHANGE:])


def is_caught(pdf):
    try:
        return not verify(pdf).ok
    except HexaprintError:
        return True


def read_parts(pdf, index):
    """The areas of the page's boards, codes, letters, boxes and beads."""
    with open_pdf(pdf) as file:
        page = file.pages[index]
        marks = read_marks(file.viewer.page(file.layers.whole(page)))
        labels = page.listing.document == "matchboxes"
        tiles = read_tiles(marks, LAYOUTS[page.manifest.format], labels=labels)
        return [tile.tile.area for tile in tiles], [p.area for tile in tiles for p in tile.parts]


def damaged(pdf, index, areas, damage, seed):
    writer = PdfWriter(clone_from=reader(pdf))
    damage(Scene(Random(seed), writer, writer.pages[index], areas))
    return saved(writer)


@pytest.mark.sweep
@pytest.mark.parametrize("source", SOURCES)
def test_every_harmful_change_to_a_tile_is_caught(source):
    pdf, index = SOURCES[source]()
    areas, parts = read_parts(pdf, index)
    before = picture(pdf, index)
    untouched = damaged(pdf, index, areas, lambda scene: None, 0)
    assert not is_caught(untouched)
    assert is_harmful(before, ImageChops.offset(before, 6 * SCALE), parts)
    assert not is_harmful(before, picture(untouched, index), parts)

    caught = 0
    missed = []
    for seed in range(TRIALS):
        damage = DAMAGE[seed % len(DAMAGE)]
        spoiled = damaged(pdf, index, areas, damage, seed)
        if is_caught(spoiled):
            caught += 1
        elif is_harmful(before, picture(spoiled, index), parts):
            missed.append((seed, damage.__name__))
    print(f"{caught} of {TRIALS} were caught")
    assert not missed
    assert caught > TRIALS / 2
