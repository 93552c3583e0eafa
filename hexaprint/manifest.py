"""The note inside each PDF that gives its rules and says which pages it holds.

It is a stored format: every later release must read what this one writes.
"""

import json
from dataclasses import asdict
from typing import NamedTuple, Self

from hexaprint.errors import HexaprintError
from hexaprint.game.rules import Rules

FORMAT = 1
BLANK = "blank"


class Entry(NamedTuple):
    document: str  # a key of DOCUMENTS, "cover" or BLANK
    copy: int  # pages of one copy of a document share this number
    number: int
    of: int
    team: str = ""
    first_tile: str = ""
    last_tile: str = ""


class Manifest(NamedTuple):
    rules: Rules
    entries: tuple[Entry, ...]

    def encode(self) -> bytes:
        data = {"format": FORMAT, "rules": asdict(self.rules), "pages": self.entries}
        return json.dumps(data, separators=(",", ":")).encode()

    @classmethod
    def decode(cls, encoded: bytes) -> Self:
        data = json.loads(encoded)
        if data["format"] > FORMAT:
            raise HexaprintError("it was made by a newer hexaprint: upgrade, then try again")
        entries = tuple(Entry(*page) for page in data["pages"])
        if any(tuple(map(type, entry)) != (str, int, int, int, str, str, str) for entry in entries):
            raise ValueError("malformed list of pages")
        return cls(Rules(**data["rules"]), entries)
