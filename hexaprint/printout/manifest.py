"""The note inside each PDF that gives its rules and says which pages it holds.

It is a stored format: every later release must read what this one writes.
"""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple, Self, get_type_hints

from hexaprint.base.errors import HexaprintError
from hexaprint.game.rules import Rules, recorded_rules

FORMAT = 3  # it also says how tiles are drawn
BLANK = "blank"
COVER = "cover"
PRIVATE = "private"  # the teacher's notes on a kit, in a file of their own
BRAILLE = "braille"  # the transcript of the braille files
PICTURE = "picture"  # one tile or board, cropped close: no page of any document
_LARGEST_COUNT = 5_000  # more than any kit has teams in a class, or lines in a name


class Entry(NamedTuple):
    """One page. It is stored as a list, so the order of these fields is part of the format."""

    document: str  # a key of DOCUMENTS, COVER, PRIVATE, BRAILLE, BLANK or PICTURE
    copy: int  # pages of one copy of a document share this number
    number: int
    of: int
    team: str = ""
    first_tile: str = ""
    last_tile: str = ""


class NameRoom(NamedTuple):
    """The lines that a team's Log keeps for its members' names."""

    on_diploma: int  # the same for every signature
    in_points: tuple[int, ...]  # for each member in turn


class OwnEdition(NamedTuple):
    """How a copy differs from the rest of its kit. It is stored as a list, in this order."""

    language: str = ""  # empty for the kit's
    large_print: bool = False  # enlarged for a student, in a kit that is not
    large_mat: bool = False  # its page references are to a mat that was so enlarged


KIT_EDITION = OwnEdition()
LARGE_EDITION = OwnEdition(large_print=True, large_mat=True)


class KitShape(NamedTuple):
    """What a kit's layout took from its rosters, so that it can be laid out again without them."""

    name_lines: int  # above each header
    teams: int  # in the largest class
    name_rooms: tuple[NameRoom | None, ...]  # of each copy in turn; None if it has no names
    editions: Mapping[int, OwnEdition] = {}  # by copy, for those that differ from the kit
    large_name_lines: int = 0  # above each header that was enlarged for a student


class Manifest(NamedTuple):
    rules: Rules
    entries: tuple[Entry, ...]
    format: int = FORMAT
    kit: KitShape | None = None

    def encode(self) -> bytes:
        data = {"format": self.format, "rules": recorded_rules(self.rules), "pages": self.entries}
        if self.kit:
            name_lines, teams, rooms, editions, large_name_lines = self.kit
            stored = [[room.on_diploma, *room.in_points] if room else [] for room in rooms]
            data["kit"] = [name_lines, teams, stored]
            if editions:
                copies = [[copy, *edition] for copy, edition in editions.items()]
                data["editions"] = [large_name_lines, copies]
        return json.dumps(data, separators=(",", ":")).encode()

    @classmethod
    def decode(cls, encoded: bytes) -> Self:
        data = json.loads(encoded)
        if data["format"] > FORMAT:
            raise HexaprintError("it was made by a newer hexaprint: upgrade, then try again")
        entries = tuple(Entry(*page) for page in data["pages"])
        field_types = list(get_type_hints(Entry).values())
        if any(list(map(type, entry)) != field_types for entry in entries):
            raise ValueError("malformed list of pages")
        kit = _kit_shape(data.get("kit"))
        if kit and "editions" in data:
            kit = _with_editions(kit, data["editions"])
        if not all(_is_possible(entry, kit) for entry in entries):
            raise ValueError("a page of no copy")
        return cls(Rules(**data["rules"]), entries, data["format"], kit)


def _is_possible(entry: Entry, kit: KitShape | None) -> bool:
    if kit and not 0 <= entry.copy < len(kit.name_rooms):
        return False
    return entry.document == BLANK or 1 <= entry.number <= entry.of


def _kit_shape(stored: Any) -> KitShape | None:
    if stored is None:
        return None
    name_lines, teams, name_rooms = stored
    counts = [name_lines + 1, teams, *(lines for room in name_rooms for lines in room)]
    in_range = all(type(count) is int and 1 <= count <= _LARGEST_COUNT for count in counts)
    if not in_range or any(len(room) == 1 for room in name_rooms):
        raise ValueError("malformed shape of a kit")
    rooms = (NameRoom(room[0], tuple(room[1:])) if room else None for room in name_rooms)
    return KitShape(name_lines, teams, tuple(rooms))


def _with_editions(kit: KitShape, stored: Any) -> KitShape:
    name_lines, copies = stored
    in_range = type(name_lines) is int and 0 <= name_lines <= _LARGEST_COUNT
    field_types = [int, *get_type_hints(OwnEdition).values()]
    if not in_range or any(list(map(type, copy)) != field_types for copy in copies):
        raise ValueError("malformed editions of a kit")
    editions = {copy: OwnEdition(*edition) for copy, *edition in copies}
    return kit._replace(editions=editions, large_name_lines=name_lines)
