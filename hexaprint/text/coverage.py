"""What a user's templates leave unsaid, where that may be a surprise."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from pathlib import Path

from jinja2 import nodes

from hexaprint.base.errors import listed
from hexaprint.base.resources import ENGLISH, TEMPLATES, nearest_shipped_language
from hexaprint.text.language import Name, language
from hexaprint.text.retired import is_retired
from hexaprint.text.rewording import TemplateFolder
from hexaprint.text.sandbox import parse_template

_MOST_NAMED = 40
_SENTENCE = re.compile(r"[^\W\d]{2,}\W+[^\W\d]{2,}")  # one word may be the same in two languages
_GRAMMAR = ("language.", "grammar.")  # every page needs these
_NEVER_TRANSLATED = {("strings.toml", "page.product")}


def gaps_in(folder: TemplateFolder, code: str, others: Sequence[str], *, whole: bool) -> list[str]:
    """A sentence or two for each language of a job in which all is not as the user would expect.

    The job is in the language `code`, and has pages in the `others` too. Only the words that its
    pages asked for count, unless it needs each language `whole`.
    """
    codes = {code, *others}
    if language(code, folder.in_language(code)).is_for_students_only:
        codes.add(ENGLISH)  # for the teacher's pages
    reworded = [each for each in folder.languages if each in codes]
    if not reworded:
        return [f"{folder.path} has no templates in {folder.path / code}, so it changes nothing."]
    gaps = (
        " ".join([*_in_english(folder, each, whole), *_unprinted(folder, each)])
        for each in reworded
    )
    return list(filter(None, gaps))


def _unprinted(folder: TemplateFolder, code: str) -> Iterator[str]:
    own = folder.in_language(code)
    if retired := [_name_of(e.path, e.name) for e in own if is_retired(e.path, e.name)]:
        yield (
            f"{folder.path / code} rewords {_some(retired)}, which no page prints any more: "
            "compare your files with today's originals, and check that your pages lack nothing."
        )


def _in_english(folder: TemplateFolder, code: str, whole: bool) -> Iterator[str]:
    """Names the words that a language leaves out, and those that it has only copied."""
    if code.partition("-")[0] == ENGLISH:
        return
    rewordings = folder.in_language(code)
    words = language(code, rewordings)
    english = _shipped_words(ENGLISH)
    nearest = nearest_shipped_language(code)
    translated = {} if nearest == ENGLISH else _shipped_words(nearest)
    needed = [name for name in english if name in words.asked_for or name[1].startswith(_GRAMMAR)]
    if whole:
        needed = list(translated if translated or words.is_for_students_only else english)
    own = {}
    for each in rewordings:
        name = _name_of(each.path, each.name)
        own[name] = _blocks(str(each.value))[name[1]] if len(each.name) == 1 else str(each.value)
    if missing := [name for name in needed if name not in own and name not in translated]:
        yield f"{folder.path / code} lacks {_some(missing)}, which will be in English."
    same = (name for name in needed if own.get(name) == english[name])
    if copied := [name for name in same if _has_words(name, english[name])]:
        yield f"{folder.path / code} still has the English of {_some(copied)}: translate those too."


def _has_words(name: Name, source: str) -> bool:
    is_prose = name not in _NEVER_TRANSLATED and not name[1].startswith(_GRAMMAR)
    return is_prose and bool(
        _SENTENCE.search(re.sub(r"\{\{.*?\}\}|\{%.*?%\}|!\[\]\S+", "", source))
    )


def _name_of(path: Path, name: tuple[str, ...]) -> Name:
    return path.name.lower(), ".".join(name[:2])


def _some(names: Sequence[Name]) -> str:
    by_file = groupby(names[:_MOST_NAMED], itemgetter(0))
    named = [f"{', '.join(name for _, name in each)} in {file}" for file, each in by_file]
    if len(names) > _MOST_NAMED:
        named.append(f"{len(names) - _MOST_NAMED} more")
    return listed(named, "and")


def _shipped_words(code: str) -> dict[Name, str]:
    """The source of each block and key of a shipped language."""
    words: dict[Name, str] = {}
    for file in sorted((TEMPLATES / code).iterdir()):
        text = file.read_text("utf-8")
        if file.suffix == ".md":
            own = _blocks(text)
        else:
            tables = tomllib.loads(text).items()
            own = {
                f"{table}.{key}": str(each) for table, keys in tables for key, each in keys.items()
            }
        words |= {(file.name, name): source for name, source in own.items()}
    return words


@lru_cache(maxsize=4)
def _blocks(text: str) -> dict[str, str]:
    """The plain words of each block, without the logic between them."""
    blocks = parse_template(text).find_all(nodes.Block)
    return {
        block.name: " ".join(
            " ".join(part.data for part in block.find_all(nodes.TemplateData)).split()
        )
        for block in blocks
    }
