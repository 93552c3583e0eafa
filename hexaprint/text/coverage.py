"""What a user's templates leave unsaid, where that may be a surprise."""

import tomllib
from collections.abc import Iterator, Sequence
from pathlib import Path

from hexaprint.base.errors import listed
from hexaprint.base.resources import ENGLISH, TEMPLATES, nearest_shipped_language, shipped_languages
from hexaprint.text.language import language
from hexaprint.text.retired import is_retired
from hexaprint.text.rewording import TemplateFolder
from hexaprint.text.user_template import shipped_blocks

_MOST_NAMED = 3


def gaps_in(folder: TemplateFolder, code: str, for_students: Sequence[str]) -> list[str]:
    """A sentence or two for each printed language in which all is not as the user would expect.

    The job is in the language `code`, and has students' pages in those of `for_students` too.
    """
    # A shipped language for students only has just the names that their pages need.
    students = next(each for each in shipped_languages() if language(each).is_for_students_only)
    models = dict.fromkeys(for_students, students) | {code: ENGLISH}
    if language(code, folder.in_language(code)).is_for_students_only:
        models |= {code: students, ENGLISH: ENGLISH}  # for the teacher's pages
    reworded = [each for each in folder.languages if each in models]
    if not reworded:
        return [f"{folder.path} has no templates in {folder.path / code}, so it changes nothing."]
    gaps = (
        f"{_untranslated(folder, each, models[each])} {_unprinted(folder, each)}"
        for each in reworded
    )
    return list(filter(None, map(str.strip, gaps)))


def _unprinted(folder: TemplateFolder, code: str) -> str:
    retired = [
        f"{'.'.join(each.name)} in {each.path.name}"
        for each in folder.in_language(code)
        if is_retired(each.path, each.name)
    ]
    if not retired:
        return ""
    return (
        f"{folder.path / code} rewords {_some(retired)}, which no page prints any more: "
        "compare your files with today's originals, and check that your pages lack nothing."
    )


def _untranslated(folder: TemplateFolder, code: str, model: str) -> str:
    """Names what the shipped language `model` has, and the user's language leaves to English."""
    own = {(each.path.name.lower(), each.name[:2]) for each in folder.in_language(code)}
    nearest = nearest_shipped_language(code)
    is_shipped = code.partition("-")[0] == nearest
    missing = [
        f"{'.'.join(name)} in {file.name}"
        for file in sorted((TEMPLATES / model).iterdir())
        if not (is_shipped and (TEMPLATES / nearest / file.name).is_file())
        for name in _names_in(file)
        if (file.name, name) not in own
    ]
    if not missing:
        return ""
    return f"{folder.path / code} lacks {_some(missing)}, which will be in English."


def _some(names: list[str]) -> str:
    named = names[:_MOST_NAMED]
    if others := len(names) - len(named):
        named.append(f"{others} more")
    return listed(named, "and")


def _names_in(file: Path) -> Iterator[tuple[str, ...]]:
    text = file.read_text("utf-8")
    if file.suffix == ".md":
        yield from ((block,) for block in shipped_blocks(text))
    else:
        yield from ((table, key) for table, keys in tomllib.loads(text).items() for key in keys)
