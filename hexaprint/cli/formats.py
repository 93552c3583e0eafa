"""The formats of a picture: which one the flags mean, and a file in each."""

from argparse import Namespace

from hexaprint.cli import terminal
from hexaprint.documents.picture import Picture
from hexaprint.pdf.writer import write_pdf

DEFAULT_DPI = 150


def chosen_format(arguments: Namespace, default: str) -> str:
    chosen: str = arguments.format or ("png" if arguments.dpi else default)
    if arguments.dpi and chosen != "png":
        terminal.note(f"--dpi is only for PNG, and is ignored: {chosen.upper()} has no resolution.")
    return chosen


def picture_file(picture: Picture, file_format: str, dpi: int = DEFAULT_DPI) -> bytes:
    if file_format == "svg":
        from hexaprint.svg.standalone import picture_as_svg

        return picture_as_svg(picture.drawing, picture.title, picture.description, picture.language)
    pdf = write_pdf(picture.job())
    if file_format == "pdf":
        return pdf
    from hexaprint.pdf.png import first_page_as_png

    return first_page_as_png(pdf, dpi, transparent=True)
