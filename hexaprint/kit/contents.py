"""What a kit holds: its classes, and the documents chosen for them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from hexaprint.base.errors import HexaprintError
from hexaprint.documents.lessons import Lesson
from hexaprint.documents.registry import (
    KIT_DOCUMENTS,
    Audience,
    DocumentKind,
    document_named,
)
from hexaprint.kit.naming import NamedClass, NamedTeam


class Kit(NamedTuple):
    """All that is needed, besides the edition, to collate a kit."""

    classes: Sequence[NamedClass]
    documents: Sequence[DocumentKind]
    duplex: bool
    file_name: str
    notes: Sequence[str]  # in the teacher's words, for the private file alone

    @property
    def teams(self) -> list[NamedTeam]:
        return [team for each in self.classes for team in each.teams]

    @property
    def is_from_a_list(self) -> bool:
        return any(team.editions for team in self.teams)

    @property
    def pages_a_sheet(self) -> int:
        return 2 if self.duplex else 1

    def kinds_for(self, audience: Audience) -> list[DocumentKind]:
        return [kind for kind in self.documents if kind.audience is audience]


def chosen_documents(lesson: Lesson, only: Sequence[str], add: Sequence[str]) -> list[DocumentKind]:
    """The documents that `--lesson`, `--only` and `--add` ask for, in the registry's order."""
    chosen = [*(_named("--only", only) or lesson.paper), *_named("--add", add)]
    return [kind for kind in KIT_DOCUMENTS.values() if kind in chosen]


def _named(flag: str, lists: Sequence[str]) -> list[DocumentKind]:
    kinds = []
    for text in lists:
        names = re.findall(r"[^\s,;]+", text) or [text]
        try:
            kinds += [document_named(name, KIT_DOCUMENTS) for name in names]
        except HexaprintError as error:
            raise HexaprintError(f"{flag}: {error}") from None
    return kinds
