"""One language's templates, filled in with facts."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from hexaprint.resources import TEMPLATES
from hexaprint.text.markdown import Passage, parse

_NO_BREAK = "\N{NO-BREAK SPACE}"


class Language:
    """Holds no grammar of its own: plurals, ordinals and numbers all come from strings.toml."""

    def __init__(self, code: str) -> None:
        self.code = code
        folder = TEMPLATES / code
        self.strings: dict[str, Any] = tomllib.loads((folder / "strings.toml").read_text("utf-8"))
        self._grammar = self.strings["grammar"]
        self._compiled: dict[str, Template] = {}
        self.jinja = Environment(
            loader=FileSystemLoader(folder),
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            optimized=False,  # folding constants costs more than one rendering saves
        )
        self.jinja.filters.update(
            number=self.number,
            percent=self.percent,
            ordinal=self.ordinal,
            counted=self.counted,
            listed=self.listed,
        )

    def fill(self, source: str, values: Mapping[str, object]) -> str:
        if "{" not in source:
            return source
        if source not in self._compiled:
            self._compiled[source] = self.jinja.from_string(source)
        return self._compiled[source].render(values)

    def number(self, value: float, places: int = 0) -> str:
        marks = {ord(","): self._grammar["thousands"], ord("."): self._grammar["decimal"]}
        return f"{value:,.{places}f}".translate(marks)

    def percent(self, share: float) -> str:
        """Rounding never turns "nearly all" into "all", or "a few" into "none"."""
        whole = min(max(round(share * 100), share > 0), 100 - (share < 1))
        return self.fill(self._grammar["percent"], {"n": int(whole)})

    def ordinal(self, number: int) -> str:
        return self.fill(self._grammar["ordinal"], {"n": number})

    def counted(self, number: int, noun: str) -> str:
        form = self.fill(self._grammar["plural"], {"n": number})
        return f"{self.number(number)}{_NO_BREAK}{self.strings['nouns'][noun][form]}"

    def listed(self, items: Sequence[object], joint: str = "and") -> str:
        words = [str(item) for item in items]
        if len(words) < 2:
            return "".join(words)
        return f"{', '.join(words[:-1])} {self._grammar[joint]} {words[-1]}"


@cache
def language(code: str) -> Language:
    return Language(code)


class Phrasebook:
    def __init__(self, code: str, facts: Mapping[str, object]) -> None:
        self.language = language(code)
        self._facts = facts

    def say(self, key: str, /, **values: object) -> str:
        """A string from strings.toml, such as `mat.title`. Values are never read as markup."""
        table, name = key.split(".")
        return self.language.fill(self.language.strings[table][name], {**self._facts, **values})

    def rich(self, key: str, /, **values: object) -> Passage:
        """A string with bold and icons in it. Never give it a user's text."""
        return parse(self.say(key, **values))[0]

    def section(self, key: str, /, **values: object) -> list[Passage]:
        """A block of a Markdown template: `play.moves` is block `moves` of play.md."""
        file, block = key.split(".")
        template = self.language.jinja.get_template(f"{file}.md")
        context = template.new_context({**self._facts, **values})
        return parse(re.sub(" +", " ", "".join(template.blocks[block](context))))
