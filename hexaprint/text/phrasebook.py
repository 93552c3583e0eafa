"""One language's templates, filled in with facts."""

import re
import tomllib
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any

from jinja2 import Environment, FileSystemLoader, FunctionLoader, StrictUndefined, pass_context

from hexaprint.resources import TEMPLATES
from hexaprint.text.cache import TemplateCache
from hexaprint.text.markdown import Passage, parse

_NO_BREAK = "\N{NO-BREAK SPACE}"
_OPTIONS: dict[str, Any] = {
    "undefined": StrictUndefined,
    "trim_blocks": True,
    "lstrip_blocks": True,
    "auto_reload": False,
    "cache_size": -1,  # no limit: each string is a template
    "optimized": False,  # folding constants costs more than one rendering saves
}


class Language:
    """Holds no grammar of its own: plurals, ordinals and numbers all come from strings.toml."""

    def __init__(self, code: str) -> None:
        self.code = code
        folder = TEMPLATES / code
        self.strings: dict[str, Any] = tomllib.loads((folder / "strings.toml").read_text("utf-8"))
        self._grammar = self.strings["grammar"]
        self.jinja = Environment(
            loader=FileSystemLoader(folder), bytecode_cache=TemplateCache(_OPTIONS), **_OPTIONS
        )
        for method in (self.number, self.percent, self.ordinal, self.counted, self.listed):
            self.jinja.filters[method.__name__] = _at_render_time(method)
        # Jinja caches only what a loader gives it, so a string is loaded with itself as its name.
        self._string_templates = self.jinja.overlay(loader=FunctionLoader(lambda source: source))

    def fill(self, source: str, values: Mapping[str, object]) -> str:
        """The source is template code, and may be cached on disk: a user's text is a value."""
        if "{" not in source:
            return source
        return self._string_templates.get_template(source).render(values)

    def number(self, value: float, places: int = 0) -> str:
        marks = {ord(","): self._grammar["thousands"], ord("."): self._grammar["decimal"]}
        return f"{value:,.{places}f}".translate(marks)

    def percent(self, share: float) -> str:
        """Rounding never turns "nearly all" into "all", or "a few" into "none"."""
        whole = round(share * 100)
        if share > 0:
            whole = max(whole, 1)
        if share < 1:
            whole = min(whole, 99)
        return self.fill(self._grammar["percent"], {"n": whole})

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


def _at_render_time(method: Callable[..., str]) -> Callable[..., str]:
    """Jinja would compile `1000|number` to its result, and cache that for every language."""
    return pass_context(lambda _context, /, *arguments, **options: method(*arguments, **options))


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
