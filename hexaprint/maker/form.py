"""A request from the maker's page, and the errors that go back to its fields."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from hexaprint.base.errors import HexaprintError
from hexaprint.kit.wishes import Offer
from hexaprint.roster.layout import Choices
from hexaprint.settings.printing import Printing
from hexaprint.text.rewording import TemplateFolder

Reply = dict[str, Any]


class FieldError(Exception):
    """A form's bad values. `messages` maps each field's name to the text to show by it."""

    def __init__(self, messages: Mapping[str, str]) -> None:
        super().__init__(messages)
        self.messages = messages


@contextmanager
def errors_at(field: str) -> Iterator[None]:
    """Turns a `HexaprintError` into a `FieldError`, so that the page shows it by this field."""
    try:
        yield
    except HexaprintError as error:
        raise FieldError({field: error.args[0]}) from None


def field_to_open(message: str) -> str:
    """Names the field that would settle a message, such as "encoding", or returns ""."""
    return getattr(message, "asks", "")


class ListFile(NamedTuple):
    """A class list: a file, or the pasted names."""

    id: str  # stays the same when the list is edited
    path: Path  # is new each time
    choices: Choices
    stamp: dict[str, Any]  # as the page gives it, with the `batch` of lists that it came in


class Form:
    """One request from the page. It names each file by a path relative to `uploads`."""

    def __init__(self, request: str, uploads: Path, templates: TemplateFolder | None) -> None:
        self.values: dict[str, Any] = json.loads(request)
        self.templates = templates
        language = self.values["print"].get("language", "en")
        self.offer = Offer(Printing(language=language, templates=templates))
        self._uploads = uploads

    def upload(self, name: str) -> Path:
        return self._uploads / name

    @property
    def lists(self) -> tuple[ListFile, ...]:
        return tuple(map(self._list_file, self.values["rosters"]))

    def _list_file(self, given: dict[str, Any]) -> ListFile:
        choices = {key: _as_tuples(value) for key, value in given["choices"].items()}
        choices["own_languages"] = self.offer.own_names
        return ListFile(given["id"], self.upload(given["upload"]), Choices(**choices), given)


def _as_tuples(value: Any) -> Any:
    """JSON's arrays as tuples, at any depth, so that they can be a cache's keys."""
    return tuple(map(_as_tuples, value)) if isinstance(value, list) else value
