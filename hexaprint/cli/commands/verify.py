"""`hexaprint verify`: checks PDFs, and prints the findings as text or JSON."""

import re
from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from hexaprint.base.errors import HexaprintError, did_you_mean, listed
from hexaprint.cli import terminal
from hexaprint.cli.settings import Settings, load_settings, warn_of_gaps_in_templates
from hexaprint.documents.registry import DOCUMENTS, TileStyle
from hexaprint.game.rules import RULE_CHOICES
from hexaprint.proof.check import Findings, check_file
from hexaprint.proof.pdf_file import PdfFile, open_pdf
from hexaprint.settings.printing import Printing, languages

CHECK_FAILED = 1
_COUNTS = ("tiles", "moves", "losing")


def run(arguments: Namespace) -> int:
    expected = _expected_counts(arguments.expect)
    if arguments.current and not arguments.pdfs:
        raise HexaprintError("--current needs the PDFs to compare, like output/brain-mat.pdf.")
    builds_pages = arguments.current or not arguments.pdfs
    settings = load_settings(arguments, whole=builds_pages)
    if not builds_pages:
        _note_unused_print_flags(arguments)
    given = {str(path): path for path in arguments.pdfs} or {"a fresh mat": _fresh_mat(settings)}
    compare = _comparison(settings) if arguments.current else None
    files, outdated = {}, {}
    for name, pdf in given.items():
        with open_pdf(pdf) as file:
            files[name] = found = check_file(file)
            rules = _rule_differences(found, settings.given_rules)
            outdated[name] = compare(file) if compare else list(rules)
    problems = {
        name: [*found.report.problems, *outdated[name], *_miscounts(found, expected)]
        for name, found in files.items()
    }
    if builds_pages:
        warn_of_gaps_in_templates(settings.printing, languages(settings.printing.templates))
    _warn_of_different_rules(files)
    with_tiles = [found for found in files.values() if found.copies]
    if expected and not with_tiles:
        first_name = next(iter(files))
        problems[first_name].append("it has no tiles to compare with --expect")
    if arguments.json:
        counted = next(iter(with_tiles or files.values()))
        _say_json(files, problems, counted.report.counts)
    else:
        _say_text(files, problems)
    return CHECK_FAILED if any(problems.values()) else 0


def _fresh_mat(settings: Settings) -> bytes:
    from hexaprint.design.edition import edition_for
    from hexaprint.documents.layout import job_for, lay_out
    from hexaprint.pdf.writer import write_pdf

    edition = edition_for(settings.rules, settings.printing)
    return write_pdf(job_for(edition, lay_out(DOCUMENTS["mat"], edition)))


def _comparison(settings: Settings) -> Callable[[PdfFile], list[str]]:
    from hexaprint.design.edition import edition_for
    from hexaprint.proof.current.comparison import Comparer

    comparer = Comparer(edition_for(settings.rules, settings.printing))
    return partial(comparer.problems, watch=terminal.progress("pages"))


def _note_unused_print_flags(arguments: Namespace) -> None:
    given = [key for key in Printing._fields if getattr(arguments, key) is not None]
    if flags := [f"--{key.replace('_', '-')}" for key in given]:
        terminal.note(f"{listed(flags, 'and')} will not be compared unless you add --current.")


def _warn_of_different_rules(files: dict[str, Findings]) -> None:
    """Warns, but does not fail: a folder may hold several sets of rules on purpose."""
    (first, found), *others = files.items()
    for name, other in others:
        one, another = found.rules[0], other.rules[0]
        if keys := [key for key in RULE_CHOICES if getattr(one, key) != getattr(another, key)]:
            terminal.note(
                f"warning: {first} and {name} were made under different rules "
                f"({', '.join(keys)}): do not hand them out together."
            )


def _expected_counts(texts: list[str]) -> dict[str, int]:
    """Parses the values of --expect, such as "tiles=37,moves=90"."""
    expected = {}
    for part in (part for text in texts for part in text.split(",")):
        key, _, number = (word.strip().lower() for word in part.partition("="))
        if key not in _COUNTS or not re.fullmatch(r"\d{1,9}", number):
            hint = "" if key in _COUNTS else did_you_mean(key, _COUNTS)
            raise HexaprintError(
                f"--expect cannot have {part!r}: give {listed(_COUNTS)} with a number, like "
                f"tiles=37,moves=90.{hint}"
            )
        expected[key] = int(number)
    return expected


def _rule_differences(found: Findings, given: dict[str, Any]) -> Iterator[str]:
    """Compares a file's rules with those that the user gave."""
    for rules in found.rules:
        for key, value in given.items():
            if (made := getattr(rules, key)) != value:
                yield f"it was made with {key}={made}, not {key}={value}: build it again"


def _miscounts(found: Findings, expected: dict[str, int]) -> list[str]:
    """Compares each mat, key or matchbox set with --expect, unless its tiles could not be read."""
    differences = (
        f"expected {key}={number}, but the {copy.kind.noun} has {key}={copy.counts[key]}"
        for copy in found.copies
        if copy.is_readable
        for key, number in expected.items()
        if copy.counts[key] != number
    )
    return list(dict.fromkeys(differences))


def _say_text(files: dict[str, Findings], problems: dict[str, list[str]]) -> None:
    for name, found in files.items():
        verdict = "FAILED" if problems[name] else "ok"
        terminal.say(f"{verdict}  {name}: {_summary(found)}")
        for problem in problems[name]:
            terminal.say(f"  {problem}")


def _summary(found: Findings) -> str:
    pages = terminal.counted(found.pages, "page")
    if not found.copies:
        return f"{pages}, no tiles to read"
    counts = found.report.counts
    kinds = Counter(copy.kind.noun for copy in found.copies)
    figures = f"{counts['tiles']} tiles, {counts['moves']} moves, {counts['losing']} losing"
    if len(found.copies) > 1:
        copies = [terminal.counted(number, noun) for noun, number in kinds.items()]
        figures += f" on each of {listed(copies, 'and')}"
    return f"{figures} ({pages})"


def _say_json(
    files: dict[str, Findings], problems: dict[str, list[str]], counts: dict[str, int]
) -> None:
    reports = [
        {
            "file": name,
            "ok": not problems[name],
            "counts": found.report.counts,
            "mats": sum(copy.kind.style is TileStyle.BLANK for copy in found.copies),
            "problems": problems[name],
        }
        for name, found in files.items()
    ]
    all_problems = [
        f"{name}: {problem}" if len(files) > 1 else problem
        for name in files
        for problem in problems[name]
    ]
    terminal.say_json(
        {"ok": not all_problems, "counts": counts, "problems": all_problems, "files": reports}
    )
