"""Commands, flags and their help."""

import argparse
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

from hexaprint.base.choices import Choice
from hexaprint.base.errors import HexaprintError, did_you_mean, listed
from hexaprint.base.resources import ENGLISH, shipped_tables
from hexaprint.braille import USUAL_CELLS, USUAL_LINES
from hexaprint.documents.lessons import LESSONS, PLAY, TEAM_SET, Lesson
from hexaprint.documents.registry import DOCUMENTS, KIT_DOCUMENTS, WORD_DOCUMENTS
from hexaprint.game.rules import RULE_CHOICES, Rules
from hexaprint.roster import GRANT, IGNORE, LARGEST_TEAM, NO_HEADINGS, USUAL_TEAM_SIZE
from hexaprint.settings.printing import FREE_SETTINGS, Printing, print_choices
from hexaprint.simulation.options import MOST_RUNS, Experiment, Goal, LearnerName, TrainerName
from hexaprint.version import __version__

_DOCUMENT_NAMES = listed(list(DOCUMENTS))
_PICTURE_FORMATS = ("pdf", "png", "svg")
# Some versions of argparse quote the choices, and some do not.
_INVALID_CHOICE = re.compile(r"invalid choice: '(?P<typed>.*)' \(choose from (?P<known>.*)\)")

_AddFlags = Callable[[argparse.ArgumentParser], None]


class _Command(NamedTuple):
    name: str  # also that of its module in cli/commands/
    summary: str
    flags: Sequence[_AddFlags]
    examples: Sequence[str]


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        super().__init__(
            formatter_class=argparse.RawDescriptionHelpFormatter, allow_abbrev=False, **options
        )
        self.suggest_on_error = False  # Python 3.15's own suggestions go beyond near misses

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        """Each command refuses unknown flags itself, since it knows the nearest of its own."""
        namespace, unknown = super().parse_known_args(args, namespace)
        if unknown:
            self.error(f"unrecognized arguments: {' '.join(unknown)}.{self._hint(unknown[0])}")
        return namespace, unknown

    def _hint(self, argument: str) -> str:
        if not argument.startswith("--"):
            return ""
        flag = argument.partition("=")[0]
        return did_you_mean(flag, re.findall(r"--[\w-]+", self.format_usage()))

    def error(self, message: str) -> NoReturn:
        if wrong := _INVALID_CHOICE.search(message):
            message += "." + did_you_mean(wrong["typed"], re.findall(r"[\w-]+", wrong["known"]))
        raise HexaprintError(f"{message.removesuffix('.')} (see '{self.prog} --help')")


def _whole_number(least: int, most: int | None = None) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if re.fullmatch(r"\d{1,30}", text.strip()):
            number = int(text)
            if number >= least and (most is None or number <= most):
                return number
        allowed = f"from {least} to {most:,}, the limit" if most else f"of {least} or more"
        raise argparse.ArgumentTypeError(f"cannot be {text!r}: use a whole number {allowed}")

    return parse


def _some_of(names: Sequence[str]) -> Callable[[str], list[str]]:
    def parse(text: str) -> list[str]:
        chosen = re.findall(r"[^\s,;]+", text.lower()) or [text]
        if wrong := [name for name in chosen if name not in names]:
            hint = did_you_mean(wrong[0], list(map(str, names)))
            raise argparse.ArgumentTypeError(f"cannot be {wrong[0]!r}: use {listed(names)}.{hint}")
        return list(dict.fromkeys(chosen))

    return parse


def _picture_path(text: str) -> Path:
    endings = [f".{name}" for name in _PICTURE_FORMATS]
    if Path(text).suffix.lower() not in endings:
        raise argparse.ArgumentTypeError(f"cannot be {text!r}: end it with {listed(endings)}")
    return Path(text)


def build_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="hexaprint",
        description="Printable kits for Matchbox Brain: teach a paper robot to win Hexapawn.",
        epilog=_examples(
            "build", "kit --roster class.xlsx --duplex", "verify output/brain-mat.pdf"
        ),
    )
    parser.add_argument("--version", action="version", version=f"hexaprint {__version__}")
    subparsers = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for command in _COMMANDS:
        subparser = subparsers.add_parser(
            command.name,
            help=command.summary,
            description=f"{command.summary[0].upper()}{command.summary[1:]}.",
            epilog=_examples(*command.examples),
        )
        for add_flags in command.flags:
            add_flags(subparser)
    return parser


def _examples(*lines: str) -> str:
    return "examples:\n" + "\n".join(f"  hexaprint {line}" for line in lines)


def _choice_help(choice: Choice, default: object) -> str:
    return f"{choice.meaning}: {choice.allowed} (default {default})"


def _rule_flags(parser: argparse.ArgumentParser) -> None:
    # Values stay text here, so that all their mistakes can be reported together.
    group = parser.add_argument_group("rules")
    for key, choice in RULE_CHOICES.items():
        metavar = "N" if isinstance(choice.values, range) else "WORD"
        group.add_argument(
            f"--{key}", metavar=metavar, help=_choice_help(choice, getattr(Rules, key))
        )


def _print_flags(parser: argparse.ArgumentParser, *, for_transcript: bool = False) -> None:
    group = parser.add_argument_group("print")
    choices = print_choices()
    default = Printing()
    group.add_argument(
        "--paper", metavar="SIZE", help=_choice_help(choices["paper"], default.paper)
    )
    group.add_argument("--ink", metavar="INK", help=_choice_help(choices["ink"], default.ink))
    if not for_transcript:
        language = _choice_help(choices["language"], default.language)
        group.add_argument("--language", metavar="CODE", help=language)
        large = choices["large_print"].meaning
        group.add_argument("--large-print", action=argparse.BooleanOptionalAction, help=large)
        poster = _choice_help(choices["poster_size"], default.poster_size)
        group.add_argument("--poster-size", metavar="SIZE", help=poster)
    for key, setting in FREE_SETTINGS.items():
        group.add_argument(f"--{key}", metavar=setting.placeholder, help=setting.meaning)


def _config(parser: argparse.ArgumentParser) -> None:
    about = "settings file (default hexaprint.toml, if there is one); flags win"
    parser.add_argument("--config", type=Path, metavar="FILE", help=about)


def _output(parser: argparse.ArgumentParser, default: str = "output") -> None:
    about = f"folder to write in, made if missing (default {default})"
    parser.add_argument(
        "-o", "--output", type=Path, default=Path(default), metavar="DIR", help=about
    )


def _json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def _build(parser: argparse.ArgumentParser) -> None:
    default = " ".join(kind.name for kind in TEAM_SET)
    about = f"{_DOCUMENT_NAMES} (default {default})"
    parser.add_argument("documents", nargs="*", metavar="DOCUMENT", help=about)
    parser.add_argument("--all", action="store_true", help="every document")
    about = f"(default pdf); docx is a Word file to edit, for {', '.join(WORD_DOCUMENTS)}"
    parser.add_argument(
        "--format", type=str.lower, choices=("pdf", "docx"), default="pdf", help=about
    )


def _export(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("document", metavar="DOCUMENT", help=_DOCUMENT_NAMES)
    parser.add_argument("pages", metavar="PAGES", help="such as 2, 1,3 or 2-3")
    _format_flags(parser, default="pdf")


def _picture(parser: argparse.ArgumentParser) -> None:
    about = "a tile's code such as 2-07, all, or a board such as RRR/T../.TT"
    parser.add_argument("subjects", nargs="+", metavar="WHAT", help=about)
    about = "moves to cross off, such as A or A,C"
    parser.add_argument("--cross", metavar="LETTERS", help=about)
    _format_flags(parser, default="svg")


def _format_flags(parser: argparse.ArgumentParser, default: str) -> None:
    parser.add_argument(
        "--format", type=str.lower, choices=_PICTURE_FORMATS, help=f"(default {default})"
    )
    about = "PNG resolution, 36 to 600 (default 150); implies --format png"
    parser.add_argument("--dpi", type=_whole_number(36, 600), metavar="N", help=about)


def _tiles(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("codes", nargs="*", metavar="CODE", help="such as 2-07 (default all)")


def _verify(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("pdfs", nargs="*", type=Path, metavar="PDF", help="(default a fresh mat)")
    about = "counts that each mat must have, such as tiles=37,moves=90,losing=32"
    parser.add_argument("--expect", action="append", default=[], metavar="COUNTS", help=about)
    about = "also fail any page that does not look as build would make it now"
    parser.add_argument("--current", action="store_true", help=about)


def _heading_row(text: str) -> int:
    return NO_HEADINGS if text.strip().lower() == "none" else _whole_number(1)(text)


def _lesson_help(lesson: Lesson) -> str:
    words = shipped_tables(ENGLISH, "strings.toml")["lessons"]
    title, question = (words[f"{lesson.name}_{part}"] for part in ("title", "question"))
    ages = f"{lesson.youngest} to {lesson.oldest}" if lesson.oldest else f"{lesson.youngest} and up"
    lines = [
        f"Lesson {lesson.number}, {title}: {question}",
        f"Ages {ages}, {lesson.minutes} minutes. The kit's cover says what to gather.",
        f"{lesson.kit_stem}.pdf holds {', '.join(kind.name for kind in lesson.paper)}.",
    ]
    if lesson.slides:
        lines.append(f"For its slides, run: hexaprint build {lesson.slides.name}")
    if lesson.needs_computers:
        lines.append("For its Python files, run: hexaprint starter --solution")
    return f"  {lesson.name:<6}" + "\n        ".join(lines)


def _kit(parser: argparse.ArgumentParser) -> None:
    lessons = "\n".join(map(_lesson_help, LESSONS.values()))
    parser.description = f"{parser.description}\n\nlessons:\n{lessons}"
    add = parser.add_argument
    about = "all the paper for this lesson (default %(default)s)"
    add("--lesson", type=str.lower, choices=list(LESSONS), default=PLAY.name, help=about)
    about = "a FILE.pdf to write, or else a folder to write in (default %(default)s)"
    add("-o", "--output", type=Path, default=Path("output"), metavar="PATH", help=about)
    who = parser.add_mutually_exclusive_group(required=True)
    who.add_argument("--teams", type=_whole_number(1), metavar="N", help="teams with no names")
    about = "xlsx, CSV, TSV or a name a line; repeat it for several classes"
    who.add_argument("--roster", type=Path, action="append", metavar="FILE", help=about)
    about = f"just these after the cover, with commas: {listed(list(KIT_DOCUMENTS))}"
    add("--only", action="append", default=[], metavar="LIST", help=about)
    add("--add", action="append", default=[], metavar="LIST", help="these documents as well")
    about = "the most students in a team (default %(default)s)"
    team_size = _whole_number(1, LARGEST_TEAM)
    add("--team-size", type=team_size, default=USUAL_TEAM_SIZE, metavar="N", help=about)
    about = "form the teams in a random order, which this number fixes"
    add("--shuffle", type=_whole_number(0), metavar="SEED", help=about)
    about = "also write the teams as a workbook, to change and to give to --roster"
    add("--save-teams", type=Path, metavar="FILE.xlsx", help=about)
    about = (
        "the column of names: a heading, number or letter; "
        "2+1 joins two, and B,C,D reads other students from each"
    )
    add("--name-column", metavar="NAME", help=about)
    about = "the column of classes; none; or headings, if each column of names is a class"
    add("--class-column", metavar="NAME", help=about)
    about = "the column of teams; none; headings, if each column of names is a team; or rows"
    add("--team-column", metavar="NAME", help=about)
    about = "the column of the languages that students' own pages are in, or none"
    add("--language-column", metavar="NAME", help=about)
    about = "the row of headings, as a spreadsheet counts; all above it is left out"
    add("--heading-row", type=_heading_row, metavar="N|none", help=about)
    about = "the last row to read; all below it is left out"
    add("--last-row", type=_whole_number(1), metavar="N", help=about)
    about = "what to do where a cell for large print or a language is unclear (default: ask)"
    add("--unclear-wishes", type=str.lower, choices=[GRANT, IGNORE], help=about)
    about = "only this sheet of a workbook; repeat it for several"
    add("--sheet", action="append", metavar="NAME", help=about)
    about = "a text roster's encoding, such as cp1250 or mac-roman (default: detected)"
    add("--encoding", metavar="NAME", help=about)
    add("--duplex", action="store_true", help="one double-sided job, with blank backs")
    about = "a TTF, OTF or TTC font for characters that hexaprint's own fonts lack"
    add("--fallback-font", type=Path, metavar="FILE", help=about)
    add(
        "--dry-run",
        action="store_true",
        help="show the sheet count and the teams, and write no PDF",
    )


def _starter(parser: argparse.ArgumentParser) -> None:
    about = "write the teacher's robot_solution.py, and robot.py too if it is missing"
    parser.add_argument("--solution", action="store_true", help=about)
    _output(parser, ".")


def _site(parser: argparse.ArgumentParser) -> None:
    about = "also write make.html, from the folder or tarball of Pyodide's npm package"
    parser.add_argument("--pyodide", type=Path, metavar="PATH", help=about)


def _simulate(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    defaults = Experiment()

    for flag, names, default, about in (
        ("--trainer", TrainerName, defaults.trainer, "the opponent"),
        ("--learner", LearnerName, defaults.learner, "how the robot learns"),
    ):
        about += f": {listed(list(names))}, or several with commas (default {default})"
        add(flag, type=_some_of(list(names)), default=default, metavar="LIST", help=about)
    about = "the goal that games are counted to (default %(default)s)"
    # Plain strings, or argparse would quote an enum's repr in its refusals.
    add("--until", type=str.lower, choices=list(map(str, Goal)), default=defaults.until, help=about)
    about = "the Trainer's first pawn, counted from 1 at the left"
    add("--opening", type=_whole_number(1), metavar="COLUMN", help=about)
    about = "lessons (default %(default)s)"
    add("--runs", type=_whole_number(1, MOST_RUNS), default=defaults.runs, metavar="N", help=about)
    about = "the same seed repeats a run (default %(default)s)"
    add("--seed", type=int, default=defaults.seed, metavar="N", help=about)
    about = "draw the learning curves in a .svg, .png or .pdf file"
    add("--plot", type=_picture_path, metavar="FILE", help=about)
    add("--csv", type=Path, metavar="FILE", help="write a row for each run")


def _braille(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    about = "cells on a line, 28 to 44 (default %(default)s; A4 holds about 31)"
    add("--cells", type=_whole_number(28, 44), default=USUAL_CELLS, metavar="N", help=about)
    about = "lines on a page, 10 to 40 (default %(default)s)"
    add("--lines", type=_whole_number(10, 40), default=USUAL_LINES, metavar="N", help=about)
    _print_flags(parser, for_transcript=True)


_RULE_FLAGS = (_config, _rule_flags)
_DOCUMENT_FLAGS = (_output, *_RULE_FLAGS, _print_flags)
_COMMANDS = (
    _Command(
        name="build",
        summary="write the PDFs",
        flags=(_build, *_DOCUMENT_FLAGS),
        examples=("build", "build --all --paper a4", "build mat --columns 4"),
    ),
    _Command(
        name="export",
        summary="write single pages",
        flags=(_export, *_DOCUMENT_FLAGS),
        examples=("export mat 2", "export rules 1-2 --format png"),
    ),
    _Command(
        name="picture",
        summary="write a picture of one tile or board",
        flags=(_picture, *_DOCUMENT_FLAGS),
        examples=("picture 2-07 --cross A", "picture all --format png", "picture RRR/T../.TT"),
    ),
    _Command(
        name="kit",
        summary="write one print job for one or more classes",
        flags=(_kit, _json, *_RULE_FLAGS, _print_flags),
        examples=(
            "kit --teams 7",
            "kit --teams 7 --lesson lab -o friday.pdf",
            "kit --roster class.xlsx --duplex",
            "kit --roster gradebook.csv --only log,tickets",
            "kit --roster class.xlsx --shuffle 7 --save-teams teams.xlsx",
        ),
    ),
    _Command(
        name="tiles",
        summary="show the robot's tiles",
        flags=(_tiles, _json, *_RULE_FLAGS),
        examples=("tiles 2-07", "tiles --json"),
    ),
    _Command(
        name="verify",
        summary="read printed pages back and check them against the game",
        flags=(_verify, _json, *_RULE_FLAGS, _print_flags),
        examples=(
            "verify",
            "verify output/brain-mat.pdf --expect tiles=37,moves=90,losing=32",
            "verify output/brain-mat-a4.pdf --current --paper a4",
        ),
    ),
    _Command(
        name="simulate",
        summary="play many lessons, to see what to expect",
        flags=(_simulate, _json, *_RULE_FLAGS),
        examples=(
            "simulate",
            "simulate --learner beads --until unbeatable",
            "simulate --learner mat,beads --mirrors folded --plot curves.svg --csv runs.csv",
        ),
    ),
    _Command(
        name="starter",
        summary="write robot.py, in which students program the robot",
        flags=(_starter, *_RULE_FLAGS),
        examples=("starter", "starter --solution -o lesson-3"),
    ),
    _Command(
        name="braille",
        summary="write the mat and the Log in English braille, with a transcript in print",
        flags=(_braille, _output, *_RULE_FLAGS),
        examples=("braille", "braille --cells 31 --lines 27 --paper a4"),
    ),
    _Command(
        name="init",
        summary="write a commented hexaprint.toml",
        flags=(lambda parser: _output(parser, "."), _rule_flags, _print_flags),
        examples=("init", "init --mirrors linked --paper a4"),
    ),
    _Command(
        name="site",
        summary="write a download page, a robot for the projector and a kit maker",
        flags=(_site, *_DOCUMENT_FLAGS),
        examples=("site -o website", "site -o website --pyodide node_modules/pyodide"),
    ),
)
