"""Draws a small PNG of a PDF's first page. There are hundreds, so each must be cheap."""

from io import BytesIO

import pypdfium2
from PIL import Image

MOST_COLORS = 32
_LONG_SIDE = 340  # pixels: twice what the page shows, for high-density screens
_OVERSAMPLING = 2  # pdfium draws no line thinner than a pixel, which would blacken a small picture
_GRAYS = (0, 85, 170, 255)  # enough to smooth black type
_GRAY_STEP = _GRAYS[1]
_NEAREST_GRAY = [round(level / _GRAY_STEP) for level in range(256)]  # an index into _GRAYS


def thumbnail(pdf: bytes, ink: str) -> bytes:
    with pypdfium2.PdfDocument(pdf) as document:
        page = document[0]
        scale = _OVERSAMPLING * _LONG_SIDE / max(page.get_size())
        picture = page.render(scale=scale).to_pil().reduce(_OVERSAMPLING)
    file = BytesIO()
    _with_palette(picture, ink).save(file, "PNG")
    return file.getvalue()


def _with_palette(picture: Image.Image, ink: str) -> Image.Image:
    if ink != "black":
        return picture.quantize(MOST_COLORS, Image.Quantize.FASTOCTREE)
    indexed = picture.convert("L").point(_NEAREST_GRAY)
    indexed.putpalette([gray for gray in _GRAYS for _channel in "RGB"])
    return indexed
