"""Print as uncontracted Unified English Braille, in the ASCII that BRF files use."""

import re

from hexaprint.base.errors import HexaprintError

BOX = "\N{WHITE SQUARE}"  # to be marked with a sticker: two full cells
TIE = "\N{NO-BREAK SPACE}"

_DIGITS = str.maketrans("1234567890.,", "ABCDEFGHIJ41")
# fmt: off
_SIGNS = {
    " ": " ", TIE: " ", BOX: "==", ".": "4", ",": "1", ";": "2", ":": "3", "!": "6", "?": "8",
    "-": "-", "–": ",-", "—": ",-", "'": "'", "’": "'", "“": "8", "”": "0", '"': ",7",
    "(": '"<', ")": '">', "/": "_/", "&": "@&", "%": ".0", "#": "_?", "×": '"8', "+": '"6',
}
# fmt: on
_PIECE = re.compile(r"(?P<number>[0-9][0-9.,]*)|(?P<capitals>[A-Z]+)|(?P<small>[a-z]+)|.")
# Unicode's braille patterns, in order: bit 0 is dot 1.
_BY_DOTS = " A1B'K2L@CIF/MSP\"E3H9O6R^DJG>NTQ,*5<-U8V.%[$+X!&;:4\\0Z7(_?W]#Y)="


def brailled(text: str) -> str:
    """A cell for each character. Capitals are marked a word at a time, never as a passage."""
    cells = []
    after = None  # the kind of piece that came before
    for piece in _PIECE.finditer(text):
        kind, printed = piece.lastgroup, piece[0]
        if kind == "number":
            cells.append("#" + printed.translate(_DIGITS))
        elif kind == "capitals":
            cells.append("," * min(len(printed), 2) + printed)
        elif kind == "small":
            if after == "number" and printed[0] <= "j":  # or it would be read as a digit
                cells.append(";")
            elif cells and cells[-1].startswith(",,"):
                cells.append(",'")
            cells.append(printed.upper())
        elif printed in _SIGNS:
            cells.append(_SIGNS[printed])
        else:
            raise HexaprintError(
                f"The braille files have no sign for {printed!r}, in {text!r}: "
                "reword that in your templates, with plain English letters."
            )
        after = kind
    return "".join(cells)


def dots_of(cell: str) -> list[int]:
    """The raised dots: 1 to 3 down the left side, and 4 to 6 down the right."""
    pattern = _BY_DOTS.index(cell)
    return [bit + 1 for bit in range(6) if pattern >> bit & 1]
