"""Commands, flags and their help."""

import argparse
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

from hexaprint.choices import Choice
from hexaprint.documents.registry import (
    DOCUMENTS,
    Audience,
    documents_for,
)
from hexaprint.errors import HexaprintError, did_you_mean, listed
from hexaprint.game.rules import RULE_CHOICES, Rules
from hexaprint.printing import Printing, print_choices
from hexaprint.simulation.options import MOST_RUNS, Experiment, Goal, LearnerName, TrainerName
from hexaprint.version import __version__

_DOCUMENTS = listed(list(DOCUMENTS))


class _Parser(argparse.ArgumentParser):
    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        """Each command refuses unknown flags itself, since it knows the nearest of its own."""
        namespace, unknown = super().parse_known_args(args, namespace)
        if unknown:
            flags = re.findall(r"--[\w-]+", self.format_usage())
            hint = did_you_mean(unknown[0], flags) * unknown[0].startswith("--")
            self.error(f"unrecognized arguments: {' '.join(unknown)}.{hint}")
        return namespace, unknown

    def error(self, message: str) -> NoReturn:
        if wrong := re.search(r"invalid choice: '(.*)' \(choose from (.*)\)", message):
            message += "." + did_you_mean(wrong[1], re.findall(r"\w+", wrong[2]))
        raise HexaprintError(f"{message.removesuffix('.')} (see '{self.prog} --help')")


def _whole_number(least: int, most: int | None = None) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if re.fullmatch(r"\d{1,30}", text.strip()) and least <= int(text) <= (most or int(text)):
            return int(text)
        allowed = f"from {least} to {most:,}, the limit" if most else f"of {least} or more"
        raise argparse.ArgumentTypeError(f"cannot be {text!r}: use a whole number {allowed}")

    return parse


def build_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="hexaprint",
        description="Printable kits for Matchbox Brain: teach a paper robot to win Hexapawn.",
        epilog=_examples(
            "build", "kit --roster class.xlsx --duplex", "verify output/brain-mat.pdf"
        ),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"hexaprint {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, (summary, add_own, shared, examples) in _COMMANDS.items():
        command = commands.add_parser(
            name,
            help=summary,
            description=f"{summary[0].upper()}{summary[1:]}.",
            epilog=_examples(*(f"{name} {example}".strip() for example in examples)),
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
        for add in (add_own, *shared):
            add(command)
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


def _print_flags(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("print")
    choices = print_choices()
    default = Printing()
    group.add_argument(
        "--paper", metavar="SIZE", help=_choice_help(choices["paper"], default.paper)
    )
    language = _choice_help(choices["language"], default.language)
    group.add_argument("--language", metavar="CODE", help=language)
    large = choices["large_print"].meaning
    group.add_argument("--large-print", action=argparse.BooleanOptionalAction, help=large)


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
    default = " ".join(kind.name for kind in documents_for(Audience.TEAM))
    about = f"{_DOCUMENTS} (default {default})"
    parser.add_argument("documents", nargs="*", metavar="DOCUMENT", help=about)
    parser.add_argument("--all", action="store_true", help="every document")


def _export(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("document", metavar="DOCUMENT", help=_DOCUMENTS)
    parser.add_argument("pages", metavar="PAGES", help="such as 2, 1,3 or 2-3")
    parser.add_argument("--format", type=str.lower, choices=("pdf", "png"), help="(default pdf)")
    about = "PNG resolution, 36 to 600 (default 150); implies --format png"
    parser.add_argument("--dpi", type=_whole_number(36, 600), metavar="N", help=about)


def _tiles(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("codes", nargs="*", metavar="CODE", help="such as 2-07 (default all)")


def _verify(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("pdfs", nargs="*", type=Path, metavar="PDF", help="(default a fresh mat)")
    about = "counts that each mat must have, such as tiles=37,moves=90,losing=32"
    parser.add_argument("--expect", action="append", default=[], metavar="COUNTS", help=about)


def _kit(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    who = parser.add_mutually_exclusive_group(required=True)
    who.add_argument("--teams", type=_whole_number(1), metavar="N", help="teams with no names")
    who.add_argument("--roster", type=Path, metavar="FILE", help="xlsx, CSV, TSV or a name a line")
    about = "the most pupils in a team (default %(default)s)"
    add("--team-size", type=_whole_number(1, 5000), default=4, metavar="N", help=about)
    about = "the roster's column of names: a heading, number or letter; 2+1 joins two"
    add("--name-column", metavar="NAME", help=about)
    add("--duplex", action="store_true", help="one double-sided job, with blank backs")
    add("--fallback-font", type=Path, metavar="TTF", help="a font for characters that Andika lacks")
    add("--dry-run", action="store_true", help="show the teams and write nothing")


def _simulate(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    defaults = Experiment()

    def choose(flag: str, names: list[str], default: str, about: str) -> None:
        # Plain strings, or argparse would quote an enum's repr in its refusals.
        choices = [str(name) for name in names]
        about += " (default %(default)s)"
        add(flag, type=str.lower, choices=choices, default=default, help=about)

    choose("--trainer", list(TrainerName), defaults.trainer, "the opponent")
    choose("--learner", list(LearnerName), defaults.learner, "how the robot learns")
    choose("--until", list(Goal), defaults.until, "the goal that games are counted to")
    about = "the Trainer's first pawn, counted from 1 at the left"
    add("--opening", type=_whole_number(1), metavar="COLUMN", help=about)
    about = "lessons (default %(default)s)"
    add("--runs", type=_whole_number(1, MOST_RUNS), default=defaults.runs, metavar="N", help=about)
    about = "the same seed repeats a run (default %(default)s)"
    add("--seed", type=int, default=defaults.seed, metavar="N", help=about)


_RULES = (_config, _rule_flags)
_PRINTS = (_output, *_RULES, _print_flags)
_COMMANDS = {
    "build": ("write the PDFs", _build, _PRINTS, ["", "--all --paper a4", "mat --columns 4"]),
    "export": ("write single pages", _export, _PRINTS, ["mat 2", "rules 1-2 --format png"]),
    "kit": (
        "write one print job for a whole class",
        _kit,
        (_json, *_PRINTS),
        ["--teams 7", "--roster class.xlsx --duplex"],
    ),
    "tiles": ("show the robot's tiles", _tiles, (_json, *_RULES), ["2-07", "--json"]),
    "verify": (
        "read printed pages back and check them against the game",
        _verify,
        (_json, *_RULES, _print_flags),
        ["", "output/brain-mat.pdf --expect tiles=37,moves=90,losing=32"],
    ),
    "simulate": (
        "play many lessons, to see what to expect",
        _simulate,
        (_json, *_RULES),
        ["", "--learner beads --until unbeatable", "--opening 1"],
    ),
    "init": (
        "write a commented hexaprint.toml",
        lambda parser: _output(parser, "."),
        (_rule_flags, _print_flags),
        ["", "--mirrors linked --paper a4"],
    ),
    "site": (
        "write a download page and a robot for the projector",
        _output,
        (*_RULES, _print_flags),
        ["-o website"],
    ),
}
