"""Takes the names out of a cell, and leaves behind whatever else is in it."""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import islice

from hexaprint.roster.sheets.rows import LONGEST_CELL, tidy
from hexaprint.roster.words.cells import could_be_name, is_remark, is_whole_name, without_marker
from hexaprint.roster.words.vocabulary import is_a, marks, mentions, spellings

_DASH = "[-\u058a\u05be\u2010-\u2015\u2212\ufe58\ufe63\uff0d]"
_ADDRESS = r"(?<!\S)(?:[^\s@]*@|https?:|www\.)\S+|\+?\d[\d ./-]{5,}\d|,\s*\d|\s\d+\s(?=\w)"
_START_OF_ASIDE = re.compile(
    rf"{_ADDRESS}|\s{_DASH}+|{_DASH}\s|[\u2014\u2015:\ufe13\ufe55\uff1a*]", re.IGNORECASE
)
_SEPARATOR = re.compile(f"[{marks('separator')}\n]| / ")


@lru_cache(maxsize=1024)
def name_alone(typed: str) -> str:
    """A cell without its asides: brackets, addresses, and what follows a spaced dash or a colon."""
    text = outside_brackets(_tidy_lines(typed))
    item = without_marker(text)
    name, *asides = _START_OF_ASIDE.split(item)
    if asides and not could_be_name(name):  # a code or an address may come first
        name = next(filter(is_whole_name, filter(str.strip, asides[:2])), name)
    if asides:
        name = name.rstrip(" ,;")
    return tidy(text.removesuffix(item) + _without_remark(name))


def bare_name(typed: str) -> str:
    """The name alone, without even the number or bullet of a list."""
    return without_marker(name_alone(typed))


def _tidy_lines(typed: str) -> str:
    lines = islice(filter(None, map(tidy, typed.split("\n"))), LONGEST_CELL)
    return "\n".join(lines)[:LONGEST_CELL]


def has_aside(typed: str) -> bool:
    return name_alone(typed) != tidy(typed)


def outside_brackets(text: str) -> str:
    """The text before its first bracket, and any rest of a name after it: "Ada (Addie) Quill"."""
    steps = [_bracket_step(character) for character in text]
    if 1 not in steps:
        return text
    start = steps.index(1)
    depth, rest = 0, ""
    for character, step in zip(text[start:], steps[start:], strict=True):
        depth += step
        if depth < 0:  # so nobody can tell where the aside ends
            return text[:start]
        rest += character if depth == step == 0 else ""
    head, first_part = text[:start].rstrip(), _START_OF_ASIDE.split(rest)[0]
    last_word = "".join(first_part.split()[-1:])
    is_more_aside = head and (is_remark(last_word, head) or mentions("remark", first_part))
    return head if is_more_aside else head + rest if rest[:1] in ", " else f"{head} {rest}"


def ends_in_aside(text: str) -> bool:
    """Whether the text has an aside that runs to its end, as one after a spaced dash does."""
    return bool(_START_OF_ASIDE.search(without_marker(outside_brackets(text))))


def is_in_brackets(text: str) -> bool:
    """Whether the text ends inside a bracket."""
    return sum(map(_bracket_step, text)) > 0


@lru_cache(maxsize=1024)
def _bracket_step(character: str) -> int:
    """1 for a bracket that opens, in any script, -1 for one that closes, and otherwise 0."""
    if "QUOTATION" in unicodedata.name(character, ""):
        return 0
    plain = unicodedata.normalize("NFKC", character)
    category = unicodedata.category(character)
    return (category == "Ps" or plain == "<") - (category == "Pe" or plain == ">")


def _without_remark(text: str) -> str:
    """The name alone, if a remark follows it with no sure sign: "Ada Quill, left-handed"."""
    name, *rest = re.split(f"([{marks('comma', 'separator')}/|\n])", text)
    for mark, piece in zip(rest[::2], rest[1::2], strict=True):
        if mentions("remark", piece) or (is_whole_name(name) and is_remark(piece, name)):
            return name
        name += mark + piece
    before, _, last_word = name.rstrip().rpartition(" ")
    return before if last_word.isupper() and is_a("remark", last_word) and before else name


def names_in(typed: str, *, expects_several: bool = False) -> list[str]:
    """The names in a cell. Unless several are expected, it is split only if that is sure."""
    text = outside_brackets(_tidy_lines(typed))
    if len(text) >= LONGEST_CELL:
        return [name_alone(text)]  # it has been cut short, so may end in half a name
    if expects_several:
        first, *rest = _items(text) or [""]
        listed = [first, *(item for item in rest if not is_remark(item, first))]
        return [name for item in listed for name in _split("joiner", item)] or [""]
    text = _START_OF_ASIDE.split(text)[0]
    names = [name for item in _items(text) for name in _split("and", item)]
    # Two with a comma between them could be one name: "Pluma Río, Ana María".
    is_list = len(names) > 2 or (len(names) > 1 and _SEPARATOR.search(text))
    is_sure = is_list and all(map(is_whole_name, names))
    return names if is_sure else _split("and", name_alone(typed)) or [""]


def _items(text: str) -> list[str]:
    """The parts of a list, each without its asides."""
    pieces = _SEPARATOR.split(text)
    if len(pieces) == 1 or any(
        piece.count(",") > 1 for piece in pieces
    ):  # no "Quill, Ada; Elm, Bo"
        pieces = re.split(f"[{marks('comma')}]", ",".join(pieces))
    items: list[str] = []
    for piece in filter(None, map(name_alone, pieces)):
        items += [f"{items.pop()}, {piece}" if items and is_a("suffix", piece) else piece]
    return items


def _split(kind: str, text: str) -> list[str]:
    return [piece for piece in map(tidy, _conjunction(kind).split(text)) if piece]


@cache
def _conjunction(kind: str) -> re.Pattern[str]:
    return re.compile(rf"(?:^|,? )(?:{'|'.join({*spellings('and'), *spellings(kind)})}|&) ")
