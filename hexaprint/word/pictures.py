"""A drawing as a small PNG, which every word processor can show."""

from io import BytesIO

from PIL import Image

from hexaprint.base.colors import mixed
from hexaprint.design.edition import Edition
from hexaprint.page.boxes import padded
from hexaprint.page.shapes import BLACK, WHITE, Box, walk
from hexaprint.page.shapes import Image as Bitmap
from hexaprint.pdf.png import first_page_as_image, first_page_as_png
from hexaprint.pdf.writer import write_pdf
from hexaprint.printout.manifest import PICTURE
from hexaprint.printout.print_job import Copy, Document, Job, Page

MARGIN = 1.5  # points: room for the outer half of a frame's line
_DPI = 200
_SHADES = (0, 1 / 3, 2 / 3)  # of white in an ink, for smooth edges


def as_png(edition: Edition, drawing: Box) -> bytes:
    page = padded(drawing, MARGIN, MARGIN)
    language = edition.printing.language
    copy = Copy(Document(PICTURE, "", language, [Page(page)]), [1])
    job = Job("", language, (page.width, page.height), edition.rules, [copy])
    pdf = write_pdf(job)
    if any(isinstance(node, Bitmap) for node, _, _ in walk(drawing)):  # a logo has its own colors
        return first_page_as_png(pdf, _DPI)
    palette = edition.palette
    inks = [mixed(ink, WHITE, shade) for ink in (BLACK, palette.accent) for shade in _SHADES]
    colors = dict.fromkeys([WHITE, palette.tint, *inks])
    swatch = Image.new("P", (1, 1))
    swatch.putpalette(b"".join(bytes.fromhex(color.lstrip("#")) for color in colors))
    picture = first_page_as_image(pdf, _DPI).convert("RGB")
    file = BytesIO()
    picture.quantize(palette=swatch, dither=Image.Dither.NONE).save(file, "PNG", optimize=True)
    return file.getvalue()
