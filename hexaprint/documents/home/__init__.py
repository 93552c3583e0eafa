"""The take-home sheet: a note and the rules on one side, and the whole robot on the other."""

from hexaprint.base.remark import remark
from hexaprint.design.edition import Edition
from hexaprint.documents.home.booklet import booklet
from hexaprint.documents.home.note_side import note_side
from hexaprint.documents.home.play_side import play_side
from hexaprint.page.fit import first_that_fits, require
from hexaprint.printout.print_job import Page

_MOST_TILES = 60  # more would send a book home with every student


def pages(edition: Edition) -> list[Page]:
    tiles = len(edition.brain.tiles)
    sentence = (
        "No take-home sheet: its {tiles:,} tiles and Play Board would be too small "
        "to use on one page: use a smaller board, or send the Brain Mat home."
    )
    require(tiles <= _MOST_TILES, remark("documents.home", sentence, tiles=tiles))

    def one_sheet() -> list[Page]:
        require(edition.theme.has_compact_tiles)
        return [*note_side(edition), play_side(edition)]

    return first_that_fits(one_sheet, lambda: booklet(edition))
