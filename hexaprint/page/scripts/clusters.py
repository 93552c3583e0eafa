"""Text cut into clusters: the characters that must share a font and a line."""

import re
import unicodedata
from functools import cache

import uharfbuzz as hb

_DIRECTION_MARKS = "\u200e\u200f\u061c"
# Unicode's default ignorables: joiners, variation selectors and the like, which need no glyph.
_INVISIBLE = re.compile(
    "[\u00ad\u034f\u061c\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f"
    "\ufe00-\ufe0f\ufeff\U000e0000-\U000e0fff]"
)
_VIRAMA = 9  # its combining class
_LEADING_VOWELS = "เแโใไເແໂໃໄ"  # Thai and Lao, written before their consonant
_NO_SCRIPT = {None, "Zyyy", "Zinh", "Zzzz"}


def clusters(text: str) -> list[str]:
    found: list[str] = []
    for character in text:
        if found and _continues(found[-1], character):
            found[-1] += character
        else:
            found.append(character)
    return found


def _continues(cluster: str, character: str) -> bool:
    if character in _DIRECTION_MARKS:
        return False
    category = unicodedata.category(character)
    if category.startswith("M") or _INVISIBLE.match(character):
        return True
    last = cluster.removesuffix("\N{ZERO WIDTH JOINER}")[-1:] or " "
    return category == "Lo" and (unicodedata.combining(last) == _VIRAMA or last in _LEADING_VOWELS)


def inked(text: str) -> str:
    """The characters that a font must draw."""
    return "".join(c for c in _INVISIBLE.sub("", text) if unicodedata.category(c) != "Zs")


@cache
def script_of(cluster: str) -> str:
    """Its ISO 15924 code, or nothing for what scripts share, such as digits and punctuation."""
    return next(filter(None, map(_script_of_character, cluster)), "")


def _script_of_character(character: str) -> str:
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(character)])
    buffer.guess_segment_properties()
    return "" if buffer.script in _NO_SCRIPT else str(buffer.script)
