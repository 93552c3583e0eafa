"""Rebuilds the committed PDFs and the README's picture. Usage: python docs/refresh.py"""

from io import BytesIO
from pathlib import Path

from PIL import Image

from hexaprint import render
from hexaprint.documents.lessons import TEAM_SET
from hexaprint.documents.registry import DOCUMENTS
from hexaprint.pdf.png import first_page_as_png
from hexaprint.settings.printing import Printing

ROOT = Path(__file__).parents[1]
FOR_TEAMS = [kind.name for kind in TEAM_SET]
FOR_A_LESSON = [*FOR_TEAMS, "guide", "key", "tickets", "jobs", "worksheet", "answers", "poster"]
AFTERWARD = ["home", "lab", "lab-guide"]
COMMITTED = {
    Printing(): [*FOR_A_LESSON, *AFTERWARD, "slides", "lab-slides"],
    Printing(paper="a4"): [*FOR_A_LESSON, *AFTERWARD],
    Printing(ink="black"): FOR_TEAMS,
}

PICTURED = [("instructions", 1), ("mat", 1), ("mat", 2), ("log", 1)]
DPI = 60
OVERSAMPLING = 3
GAP = 14
DESK = "#e9ddd2"


def committed_pdfs() -> dict[Path, bytes]:
    return {
        ROOT / "output" / DOCUMENTS[name].file_name(printing): render(
            name, paper=printing.paper, ink=printing.ink
        )
        for printing, names in COMMITTED.items()
        for name in names
    }


def picture() -> Image.Image:
    pdfs = [render(name, pages=[number]) for name, number in PICTURED]
    pages = [Image.open(BytesIO(first_page_as_png(pdf, OVERSAMPLING * DPI))) for pdf in pdfs]
    pages = [page.reduce(OVERSAMPLING) for page in pages]
    width, height = pages[0].size
    desk = Image.new("RGB", ((width + GAP) * len(pages) + GAP, height + 2 * GAP), DESK)
    for index, page in enumerate(pages):
        desk.paste(page, (GAP + index * (width + GAP), GAP))
    return desk.quantize(64)


if __name__ == "__main__":
    for path, pdf in committed_pdfs().items():
        path.write_bytes(pdf)
    picture().save(ROOT / "docs" / "pages.png", optimize=True)
