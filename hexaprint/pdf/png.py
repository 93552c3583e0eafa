"""A PDF page as a PNG picture."""

from io import BytesIO

import pypdfium2

_POINTS_AN_INCH = 72


def first_page_as_png(pdf: bytes, dpi: int) -> bytes:
    with pypdfium2.PdfDocument(pdf) as document:
        picture = document[0].render(scale=dpi / _POINTS_AN_INCH).to_pil()
    file = BytesIO()
    picture.save(file, "PNG", dpi=(dpi, dpi))
    return file.getvalue()
