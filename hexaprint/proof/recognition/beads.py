"""The color of each letter's bead, and its name in English, German, Spanish and French."""

from math import dist
from typing import NamedTuple

from hexaprint.proof.ink.geometry import WHITE, Color


class KnownBead(NamedTuple):
    color: Color
    names: set[str]


# Not read from the templates, where a name could be just as wrong as it is on the label.
BEADS = {
    "A": KnownBead((0, 0.447, 0.698), {"blue", "blau", "azul", "bleu"}),
    "B": KnownBead((0.941, 0.894, 0.259), {"yellow", "gelb", "amarillo", "jaune"}),
    "C": KnownBead((0.8, 0.2, 0.0667), {"red", "rot", "rojo", "rouge"}),
    "D": KnownBead((0, 0, 0), {"black", "schwarz", "negro", "noir"}),
    "E": KnownBead((0, 0.62, 0.451), {"green", "grün", "verde", "vert"}),
    "F": KnownBead((0.8, 0.475, 0.655), {"pink", "rosa", "rose"}),
    "G": KnownBead((0.337, 0.706, 0.914), {"sky blue", "hellblau", "celeste", "azur"}),
    "H": KnownBead((0.902, 0.624, 0), {"orange", "naranja"}),
}


def is_misnamed(letter: str, name: str) -> bool:
    """Tells whether the name is another bead's. An unknown one may be a publisher's own."""
    name = name.strip().lower()
    return any(name in bead.names for other, bead in BEADS.items() if other != letter)


def is_miscolored(letter: str, color: Color) -> bool:
    """Tells whether the color is nearer to another bead's. In black ink they are all white."""
    return color != WHITE and letter != min(BEADS, key=lambda each: dist(BEADS[each].color, color))
