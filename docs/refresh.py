"""Rebuilds the committed files and the README's picture. Usage: python docs/refresh.py"""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from hexaprint import Rules, render
from hexaprint.base.resources import shipped_languages
from hexaprint.braille import USUAL_CELLS, USUAL_LINES
from hexaprint.braille.files import braille_files
from hexaprint.design.edition import Edition, edition_for
from hexaprint.documents.layout import job_for, lay_out
from hexaprint.documents.lessons import LESSONS, TEAM_SET, Lesson
from hexaprint.documents.registry import DOCUMENTS, WORD_DOCUMENTS, DocumentKind, Paper
from hexaprint.kit.order import Order
from hexaprint.pdf.png import first_page_as_image
from hexaprint.pdf.writer import write_pdf
from hexaprint.printout.print_job import Job
from hexaprint.roster import USUAL_TEAM_SIZE
from hexaprint.roster.teams import empty_class
from hexaprint.settings.printing import PAPERS, Printing
from hexaprint.text.language import language
from hexaprint.word.writer import write_docx

ROOT = Path(__file__).parents[1]
TEAMS = 8  # in a lesson's kit
ONE_PAPER = {"de": "a4", "ht": "letter"}  # the other languages have many readers on each

PICTURED = [("instructions", 1), ("mat", 1), ("mat", 2), ("log", 1)]
DPI = 60
OVERSAMPLING = 3
GAP = 14
DESK = "#e9ddd2"


class Committed(NamedTuple):
    """A PDF in output/, and how to make it."""

    path: str
    printing: Printing
    job: Callable[[Edition], Job]


def single(kind: DocumentKind, edition: Edition) -> Job:
    return job_for(edition, lay_out(kind, edition))


def kit(lesson: Lesson, edition: Edition) -> Job:
    order = Order(edition, [empty_class(TEAMS)], [], USUAL_TEAM_SIZE)
    return order.jobs(lesson.paper, "", duplex=False).kit


def pack(edition: Edition) -> Job:
    """One copy of each document that students hold in every language, with a bookmark."""
    languages = [language(code) for code in shipped_languages()]
    kinds = [k for k in DOCUMENTS.values() if all(each.has_document(k.name) for each in languages)]
    jobs = {edition.text.say(f"{kind.name}.title"): single(kind, edition) for kind in kinds}
    copies = [job.copies[0]._replace(bookmark=(title,)) for title, job in jobs.items()]
    first, *_ = jobs.values()
    return first._replace(title=edition.text.say("page.product"), copies=copies, duplex=False)


def committed() -> Iterator[Committed]:
    black = Printing(ink="black")
    for kind in TEAM_SET:
        yield Committed(kind.file_name(black), black, partial(single, kind))
    for paper in PAPERS:
        plain = Printing(paper=paper)
        for kind in DOCUMENTS.values():
            if kind.paper is not Paper.SCREEN or plain == Printing():
                yield Committed(kind.file_name(plain), plain, partial(single, kind))
        # Not under a kit's own name, which `hexaprint kit` would fill with students' names.
        for lesson in LESSONS.values():
            path = f"lessons/lesson-{lesson.number}{plain.suffix}.pdf"
            yield Committed(path, plain, partial(kit, lesson))
        codes = [code for code in shipped_languages() if ONE_PAPER.get(code, paper) == paper]
        printings = [plain._replace(language=code) for code in codes]
        for printing in (*printings, plain._replace(large_print=True)):
            yield Committed(f"packs/students{printing.suffix}.pdf", printing, pack)


def word_files() -> Iterator[tuple[str, bytes]]:
    """Each Word file's path in output/, and its content."""
    for paper in PAPERS:
        edition = edition_for(Rules(), Printing(paper=paper))
        for kind in WORD_DOCUMENTS.values():
            name = kind.file_name(edition.printing, "docx")
            yield f"word/{name}", write_docx(edition, lay_out(kind, edition))


def picture() -> Image.Image:
    pdfs = [render(name, pages=[number]) for name, number in PICTURED]
    pages = [first_page_as_image(pdf, OVERSAMPLING * DPI) for pdf in pdfs]
    pages = [page.reduce(OVERSAMPLING) for page in pages]
    width, height = pages[0].size
    desk = Image.new("RGB", ((width + GAP) * len(pages) + GAP, height + 2 * GAP), DESK)
    for index, page in enumerate(pages):
        desk.paste(page, (GAP + index * (width + GAP), GAP))
    return desk.quantize(64)


if __name__ == "__main__":
    for name, printing, job in committed():
        path = ROOT / "output" / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(write_pdf(job(edition_for(Rules(), printing))))
    (ROOT / "output" / "word").mkdir(exist_ok=True)
    for name, docx in word_files():
        (ROOT / "output" / name).write_bytes(docx)
    for lesson in LESSONS.values():
        for name, text in lesson.files(Rules()).items():
            (ROOT / "output" / name).write_bytes(text.encode())
    (ROOT / "output" / "braille").mkdir(exist_ok=True)
    for file in braille_files(edition_for(Rules(), Printing()), USUAL_CELLS, USUAL_LINES):
        (ROOT / "output" / "braille" / file.name).write_bytes(file.data)
    picture().save(ROOT / "docs" / "pages.png", optimize=True)
