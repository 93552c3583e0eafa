"""Reads one of a user's templates, and checks its names against the file that it stands for."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from jinja2 import TemplateSyntaxError, nodes

from hexaprint.base.errors import did_you_mean, listed
from hexaprint.base.toml_lines import line_of_key
from hexaprint.text.retired import is_retired
from hexaprint.text.rewording import Rewording, TemplateError
from hexaprint.text.sandbox import parse_template

_TOML_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")
_PLURAL_FORMS = "nouns"  # a language may have any


def shipped_blocks(text: str) -> list[str]:
    return [block.name for block in parse_template(text).find_all(nodes.Block)]


def read_blocks(code: str, path: Path, text: str, shipped: str) -> Iterator[Rewording]:
    known = shipped_blocks(shipped)
    seen = set()
    for node in _parsed(path, text).body:
        if isinstance(node, nodes.Block):
            if node.name not in known and not is_retired(path, (node.name,)):
                raise _unknown(path, node.lineno, "block", node.name, known)
            if node.name in seen:
                raise _at(path, node.lineno, f"block '{node.name}' is given twice: keep one.")
            seen.add(node.name)
            yield Rewording(code, path, node.lineno, (node.name,), text)
        elif line := _line_of_content(node):
            raise _at(
                path,
                line,
                "this is outside every block, and would never be printed: put it between "
                f"{{% block {known[0]} %}} and {{% endblock %}}, or those of another block.",
            )


def _line_of_content(node: nodes.Node) -> int:
    """0 if it is only blank space."""
    if not isinstance(node, nodes.Output):
        return node.lineno
    for part in node.nodes:
        if not isinstance(part, nodes.TemplateData):
            return part.lineno
        if words := part.data.lstrip():
            return part.lineno + part.data.removesuffix(words).count("\n")
    return 0


def read_keys(code: str, path: Path, text: str, shipped: str) -> Iterator[Rewording]:
    try:
        tables = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        place = _TOML_PLACE.search(str(error))
        line = int(place[1]) if place and place[1] else len(text.splitlines())
        problem = _TOML_PLACE.sub("", str(error))
        advice = 'Write a [table], then each key once, with straight quotes: title = "Words".'
        raise _at(path, line, f"{problem}. {advice}") from None
    for name, value in _checked(path, text, (), tables, tomllib.loads(shipped)):
        line = line_of_key(text, name)
        if isinstance(value, str):
            _parsed(path, value, line)
        yield Rewording(code, path, line, name, value)


def _checked(
    path: Path,
    text: str,
    above: tuple[str, ...],
    own: Mapping[str, Any],
    shipped: Mapping[str, Any],
) -> Iterator[tuple[tuple[str, ...], Any]]:
    """Each value with its whole name, if it is of the same kind as the one that it replaces."""
    for key, value in own.items():
        name = (*above, key)
        is_plural_form = len(above) > 1 and above[0] == _PLURAL_FORMS
        model: Any = "" if is_plural_form else shipped.get(key)
        if is_retired(path, name):  # any single value will do
            model = "" if isinstance(value, dict) else value
        if model is None:
            kind = f"key of [{above[0]}]" if above else "table"
            raise _unknown(path, line_of_key(text, name), kind, key, list(shipped))
        if wanted := _wanted_instead(value, model):
            raise _at(path, line_of_key(text, name), f"'{'.'.join(name)}' must be {wanted}.")
        if isinstance(value, dict):
            yield from _checked(path, text, name, value, model)
        else:
            yield name, value


def _wanted_instead(value: object, model: object) -> str:
    if isinstance(model, dict):
        return "" if isinstance(value, dict) else f"a table, with keys such as {next(iter(model))}"
    if isinstance(model, str):
        return "" if isinstance(value, str) else "text, in quotes"
    return "" if type(value) is type(model) else "true or false, with no quotes"


def _parsed(path: Path, source: str, key_line: int = 0) -> nodes.Template:
    """A TOML value's lines need not be those of its file, so it is placed by its key's."""
    try:
        return parse_template(source)
    except TemplateSyntaxError as error:
        line = key_line or error.lineno
        problem = str(error.message).removesuffix(".")
        raise _at(path, line, f"{problem}. Check its {{{{ }}}} and {{% %}} marks.") from None
    except RecursionError:
        raise _at(path, key_line or 1, "it is nested too deeply: make it simpler.") from None


def _unknown(path: Path, line: int, kind: str, name: str, known: list[str]) -> TemplateError:
    problem = f"there is no {kind} called '{name}': use {listed(known)}."
    return _at(path, line, problem + did_you_mean(name, known))


def _at(path: Path, line: int, problem: str) -> TemplateError:
    return TemplateError(f"{path}, line {line}: {problem}")
