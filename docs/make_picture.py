"""Redraws the README's picture from the current pages. Usage: python docs/make_picture.py"""

from io import BytesIO
from pathlib import Path

from PIL import Image

from hexaprint import render
from hexaprint.pdf.png import first_page_as_png

PAGES = [("instructions", 1), ("mat", 1), ("mat", 2), ("log", 1)]
DPI, GAP, DESK = 60, 14, "#e9ddd2"

pages = [
    Image.open(BytesIO(first_page_as_png(render(name, pages=[number]), 3 * DPI))).reduce(3)
    for name, number in PAGES
]
width, height = pages[0].size
picture = Image.new("RGB", ((width + GAP) * len(pages) + GAP, height + 2 * GAP), DESK)
for index, page in enumerate(pages):
    picture.paste(page, (GAP + index * (width + GAP), GAP))
picture.quantize(64).save(Path(__file__).with_name("pages.png"), optimize=True)
