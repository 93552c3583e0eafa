"""The note inside each PDF that gives its rules and says which pages it holds.

It is a stored format: every later release must read what this one writes.
"""

import json
from typing import NamedTuple, Self, get_type_hints

from hexaprint.errors import HexaprintError
from hexaprint.game.rules import Rules, recorded_rules

FORMAT = 2  # it also says how tiles are drawn
BLANK = "blank"
PICTURE = "picture"  # one tile or board, cropped close: no page of any document


class Entry(NamedTuple):
    """One page. It is stored as a list, so the order of these fields is part of the format."""

    document: str  # a key of DOCUMENTS, "cover", BLANK or PICTURE
    copy: int  # pages of one copy of a document share this number
    number: int
    of: int
    team: str = ""
    first_tile: str = ""
    last_tile: str = ""


class Manifest(NamedTuple):
    rules: Rules
    entries: tuple[Entry, ...]
    format: int = FORMAT

    def encode(self) -> bytes:
        data = {"format": self.format, "rules": recorded_rules(self.rules), "pages": self.entries}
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
        return cls(Rules(**data["rules"]), entries, data["format"])
