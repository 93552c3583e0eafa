"""Renders a PDF page as a PNG picture."""

from io import BytesIO
from math import ceil

import pypdfium2
from PIL.Image import Image

from hexaprint.base.errors import HexaprintError

_POINTS_AN_INCH = 72
_MOST_PIXELS = 80_000_000  # room for A3 at 600 dpi; Pillow warns of files not much larger
_ROUNDING_ERROR = 1e-9
_WHITE = (255, 255, 255, 255)
_CLEAR = (255, 255, 255, 0)


def first_page_as_image(pdf: bytes, dpi: int, *, transparent: bool = False) -> Image:
    background = _CLEAR if transparent else _WHITE
    with pypdfium2.PdfDocument(pdf) as document:
        page = document[0]
        _check_size(page.get_width(), page.get_height(), dpi)
        picture: Image = page.render(scale=_scale(dpi), fill_color=background).to_pil()
    return picture


def first_page_as_png(pdf: bytes, dpi: int, *, transparent: bool = False) -> bytes:
    file = BytesIO()
    first_page_as_image(pdf, dpi, transparent=transparent).save(file, "PNG", dpi=(dpi, dpi))
    return file.getvalue()


def _scale(dpi: int) -> float:
    """Returns pixels to a point, less a hair, since pdfium's sizes are rounded up.

    Otherwise 11 in at 150 dpi would come to 1,651 pixels.
    """
    return dpi / _POINTS_AN_INCH - _ROUNDING_ERROR


def _check_size(width: float, height: float, dpi: int) -> None:
    """Refuses a picture with too many pixels, and names the finest resolution that would do."""

    def pixels(resolution: int) -> int:
        scale = _scale(resolution)
        return ceil(width * scale) * ceil(height * scale)

    if pixels(dpi) > _MOST_PIXELS:
        finest = max(lower for lower in range(dpi) if pixels(lower) <= _MOST_PIXELS)
        raise HexaprintError(
            f"At {dpi} dpi this page would have {pixels(dpi):,} pixels, and the limit for a PNG "
            f"is {_MOST_PIXELS:,}: use --dpi {finest} or less, or --format svg or pdf."
        )
