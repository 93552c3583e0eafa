"""The SVG markup for shapes and bitmaps, which inline and standalone SVG share."""

import struct
import zlib
from base64 import b64encode

from hexaprint.base.bitmap import Bitmap
from hexaprint.base.grouping import chunks
from hexaprint.page.shapes import Contour, Image, Shape

_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_EIGHT_BIT_RGB = bytes([8, 2, 0, 0, 0])  # and the usual compression, filtering and row order
_UNFILTERED = b"\0"  # starts each row


def numbers(*values: float) -> str:
    """Writes the values to two decimal places at most, with spaces between them."""
    return " ".join(f"{round(value, 2):g}" for value in values)


def place(x: float, y: float) -> str:
    """Writes the x and y attributes, which are left out at the origin."""
    return f' x="{numbers(x)}" y="{numbers(y)}"' if x or y else ""


def path_data(path: Contour) -> str:
    return "".join(
        command + " ".join(numbers(*point) for point in points) for command, points in path
    )


def definition(node: Shape | Image, name: str, link: str = "href") -> str:
    """Defines a shape or image under the id `name`. `link` is the attribute for image data."""
    if isinstance(node, Shape):
        return f'<path id="{name}" d="{path_data(node.path)}" {_paint(node)}/>'
    size = f'width="{numbers(node.width)}" height="{numbers(node.height)}"'
    return f'<image id="{name}" {size} preserveAspectRatio="none" {link}="{_data_url(node)}"/>'


def _paint(shape: Shape) -> str:
    paint = f'fill="{shape.fill or "none"}"'
    if shape.stroke:
        paint += f' stroke="{shape.stroke}" stroke-width="{numbers(shape.weight)}"'
    if shape.dash:
        paint += f' stroke-dasharray="{numbers(*shape.dash)}"'
    return paint


def _data_url(image: Image) -> str:
    return f"data:image/png;base64,{b64encode(_png(image.bitmap)).decode()}"


def _png(bitmap: Bitmap) -> bytes:
    """Encodes a PNG without Pillow, which the maker lacks when it draws its preview."""
    header = struct.pack(">II", bitmap.width, bitmap.height) + _EIGHT_BIT_RGB
    rows = chunks(bitmap.pixels, len(bitmap.pixels) // bitmap.height)
    pixels = zlib.compress(b"".join(_UNFILTERED + bytes(row) for row in rows))
    file = _PNG_SIGNATURE
    for kind, data in ((b"IHDR", header), (b"IDAT", pixels), (b"IEND", b"")):
        checksum = zlib.crc32(kind + data)
        file += struct.pack(">I", len(data)) + kind + data + struct.pack(">I", checksum)
    return file
