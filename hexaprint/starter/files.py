"""Makes the students' file and the solution, both from program.py."""

import ast
import re
import textwrap
from functools import cache
from pathlib import Path

from hexaprint.base.errors import HexaprintError
from hexaprint.base.remark import Remark, remark
from hexaprint.game.brain import brain_for
from hexaprint.game.rules import Rules
from hexaprint.starter import SOLUTION, STARTER
from hexaprint.starter.expected import board_records, weight_trials

_SOURCE = Path(__file__).with_name("program.py")
_FIRST_HELPER = "other"  # the functions before it are the students'
_STUB = "    raise NotImplementedError  # Replace this line with your code.\n"
_SOLUTION_OPENING = '"""Matchbox Brain: the SOLUTION, for the teacher. Students get robot.py.'
_DATA_WIDTH = 99

# The program has no die, streak or game limit, so it is true under any of those.
_REASONS = {
    "rows": "its checks and its five features are made for the 3x3 board",
    "columns": "its checks and its five features are made for the 3x3 board",
    "first": "step 5 trains on the Trainer's opening, so the Trainer must go first",
    "stuck": "its search and its two robots need a game with no draws, that the robot can master",
    "mirrors": "step 5 needs a mat that learns the left and the right apart",
}


def objection_to(rules: Rules) -> Remark | None:
    """Why the lesson is not true of these rules, if it is not."""
    for rule, reason in _REASONS.items():
        if getattr(rules, rule) != getattr(Rules, rule):
            sentence = f"No code lab: {reason}: use --{{rule}} {{standard}}."
            return remark("documents.code", sentence, rule=rule, standard=getattr(Rules, rule))
    return None


def python_files(rules: Rules) -> dict[str, str]:
    """The text of both files, by name."""
    if objection := objection_to(rules):
        raise HexaprintError(objection)
    program = solution()
    return {
        STARTER: _without_answers(program),
        SOLUTION: f"{_SOLUTION_OPENING}\n{program.partition(chr(10))[2]}",
    }


@cache
def solution() -> str:
    """The whole program, with no types and with its checks' data."""
    brain = brain_for(Rules())
    boards = textwrap.fill(" ".join(board_records(brain)), _DATA_WIDTH, break_on_hyphens=False)
    trials = "".join(f"    {trial!r},\n" for trial in weight_trials(brain))
    text = _without_types(_SOURCE.read_text("ascii"))
    text = text.replace('_BOARDS = ""', f'_BOARDS = """\n{boards}\n"""')
    return text.replace("_WEIGHTS = []", f"_WEIGHTS = [\n{trials}]")


def _without_types(source: str) -> str:
    source = source.replace("from __future__ import annotations\n\n", "")
    source = re.sub(
        r"from typing import TYPE_CHECKING\n\nif TYPE_CHECKING:\n(    .*\n|\n)*", "\n", source
    )
    lines = source.splitlines(keepends=True)
    annotations = [
        annotation
        for node in ast.walk(ast.parse(source))
        if (annotation := getattr(node, "annotation", None) or getattr(node, "returns", None))
    ]
    for each in sorted(annotations, key=lambda each: each.col_offset, reverse=True):
        line = lines[each.lineno - 1]  # no annotation there takes two lines
        before = re.sub(r"(:| ->) $", "", line[: each.col_offset])
        rest = line[each.end_col_offset :]
        is_a_default = rest.startswith(" = ") and "," in before
        lines[each.lineno - 1] = before + (f"={rest[3:]}" if is_a_default else rest)
    return "".join(lines)


def _without_answers(program: str) -> str:
    lines = program.splitlines(keepends=True)
    functions = [node for node in ast.parse(program).body if isinstance(node, ast.FunctionDef)]
    tasks = functions[: [each.name for each in functions].index(_FIRST_HELPER)]
    for task in reversed(tasks):
        lines[task.body[0].end_lineno : task.end_lineno] = [_STUB]
    return "".join(lines)
