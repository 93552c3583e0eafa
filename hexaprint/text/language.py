"""One language's templates, with its grammar of numbers and lists."""

from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, Self

from jinja2 import Environment, FileSystemLoader, FunctionLoader, StrictUndefined, pass_context

from hexaprint.base.resources import ENGLISH, TEMPLATES, nearest_shipped_language, shipped_tables
from hexaprint.text.cache import TemplateCache
from hexaprint.text.rewording import Rewording, TemplateError

if TYPE_CHECKING:
    from hexaprint.text.sandbox import Sandbox

Name = tuple[str, str]  # a file, and a block or a key such as "log.title"

_A_TEACHERS_FILE = "guide.md"
_OPTIONS: dict[str, Any] = {
    "undefined": StrictUndefined,
    "trim_blocks": True,
    "lstrip_blocks": True,
    "auto_reload": False,
    "cache_size": -1,  # no limit: each string is a template
    "optimized": False,  # folding constants costs more than one rendering saves
}


class OwnText(str):
    """A user's string, which remembers that it must be filled in the sandbox."""

    rewording: Rewording

    @classmethod
    def of(cls, rewording: Rewording) -> Self:
        text = cls(rewording.value)
        text.rewording = rewording
        return text


class Language:
    """A language's templates. Its plurals, ordinals and numbers all come from strings.toml."""

    def __init__(self, code: str, rewordings: Sequence[Rewording] = ()) -> None:
        self.code = code
        self.rewordings = rewordings
        self.asked_for: set[Name] = set()  # by any page so far
        self._folder = TEMPLATES / nearest_shipped_language(code)
        self._lacks_teachers_words = not (self._folder / _A_TEACHERS_FILE).is_file()
        self.strings = self.tables("strings.toml")
        self._grammar = self.strings["grammar"]
        self.jinja = Environment(
            loader=FileSystemLoader([self._folder, TEMPLATES / ENGLISH]),
            bytecode_cache=TemplateCache(_OPTIONS),
            **_OPTIONS,
        )
        methods = (self.number, self.percent, self.ordinal, self.counted, self.listed)
        self._filters = {method.__name__: _at_render_time(method) for method in methods}
        self.jinja.filters.update(self._filters)
        # Jinja caches only what a loader gives it, so a string is loaded with itself as its name.
        self._string_templates = self.jinja.overlay(loader=FunctionLoader(lambda source: source))

    @property
    def is_for_students_only(self) -> bool:
        """Whether the teacher's documents must be in English. A user's own words may cover them."""
        beyond_shipped = (
            not (self._folder / own.path.name.lower()).is_file() for own in self.rewordings
        )
        return self._lacks_teachers_words and not any(beyond_shipped)

    def has_document(self, name: str) -> bool:
        """Whether it has words of its own for a document, shipped or a user's."""
        is_shipped = name in shipped_tables(self.code, "strings.toml")
        return is_shipped or any(
            own.name[0] == name or own.path.stem == name for own in self.rewordings
        )

    @cached_property
    def _sandbox(self) -> "Sandbox":
        from hexaprint.text.sandbox import Sandbox

        return Sandbox(self._filters)

    def _own_in(self, file: str) -> list[Rewording]:
        return [each for each in self.rewordings if each.path.name.lower() == file]

    def tables(self, file: str) -> dict[str, Any]:
        """A TOML file, with the user's keys in place of those that were shipped."""
        shipped, english = shipped_tables(self.code, file), shipped_tables(ENGLISH, file)
        tables = deepcopy({name: keys | shipped.get(name, {}) for name, keys in english.items()})
        for own in self._own_in(file):
            *above, key = own.name
            table = tables
            for name in above:
                table = table[name]
            table[key] = OwnText.of(own) if isinstance(own.value, str) else own.value
        return tables

    def block(self, file: str, name: str, values: dict[str, object]) -> str:
        self.asked_for.add((file, name))
        template = self.jinja.get_template(file)
        if name not in template.blocks:  # a teacher's block, in a file that students need too
            template = language(ENGLISH).jinja.get_template(file)
        shipped = template.blocks[name]
        for own in self._own_in(file):
            if own.name == (name,):
                return self._sandbox.block(own, values, shipped)
        return "".join(shipped(template.new_context(values)))

    def fill(self, source: str, values: Mapping[str, object]) -> str:
        """The source is template code, and may be cached on disk: a name is always a value."""
        if "{" not in source:
            return str(source)
        if isinstance(source, OwnText):
            return self._sandbox.string(source.rewording, values)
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

    def counted(self, number: int, noun: str, case: str = "") -> str:
        """The number with its noun, in a grammatical `case` such as "genitive" if it has one."""
        self.asked_for.add(("strings.toml", f"nouns.{noun}"))
        form = self.fill(self._grammar["plural"], {"n": number})
        forms = self.strings["nouns"][noun]
        word = forms.get(f"{form}_{case}", forms.get(form))
        if word is None and self._may_count_on_english(noun):
            english = language(ENGLISH).strings
            english_form = self.fill(english["grammar"]["plural"], {"n": number})
            word = (english["nouns"][noun] | forms)[english_form]
        if word is None:
            raise self._missing_form(noun, form, number)
        values = {"n": number, "number": self.number(number), "noun": word}
        return self.fill(self._grammar["counted"], values)

    def _may_count_on_english(self, noun: str) -> bool:
        """Whether a user's folder for a students' language leaves this noun's forms to English."""
        own = {each.name[:2] for each in self._own_in("strings.toml")}
        has_both = own >= {("nouns", noun), ("grammar", "plural")}
        return bool(self.rewordings) and self._lacks_teachers_words and not has_both

    def _missing_form(self, noun: str, form: str, number: int) -> TemplateError:
        """An error at the user's noun, or at the plural rule if the noun is as shipped."""
        own = {each.name[:2]: each for each in self._own_in("strings.toml")}
        place = own.get(("nouns", noun)) or own["grammar", "plural"]
        return place._replace(name=place.name[:2]).mistake(
            f"the noun '{noun}' has no form '{form}', which grammar.plural asks for with "
            f'{number}: add {noun}.{form} = "…" under [nouns].'
        )

    def listed(self, items: Sequence[object], joint: str = "and") -> str:
        words = [str(item) for item in items]
        if len(words) < 2:
            return "".join(words)
        first = self._grammar["comma"].join(words[:-1])
        values = {"first": first, "joint": self._grammar[joint], "last": words[-1]}
        return self.fill(self._grammar["last_two"], values)


def _at_render_time(method: Callable[..., str]) -> Callable[..., str]:
    """Jinja would compile `1000|number` to its result, and cache that for every language."""
    return pass_context(lambda _context, /, *arguments, **options: method(*arguments, **options))


@lru_cache(maxsize=16)
def language(code: str, rewordings: tuple[Rewording, ...] = ()) -> Language:
    return Language(code, rewordings)
