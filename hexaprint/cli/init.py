"""`hexaprint init`"""

import json
import os
from argparse import Namespace
from collections.abc import Mapping

from hexaprint.choices import Choice
from hexaprint.cli import terminal
from hexaprint.cli.settings import DEFAULT_FILE, load_settings
from hexaprint.errors import HexaprintError
from hexaprint.files import write_files
from hexaprint.game.rules import RULE_CHOICES
from hexaprint.printing import print_choices

_HEADING = """\
# Settings for hexaprint, read whenever it runs in this folder. Flags win over them.
# Remove a line to use its default. `hexaprint verify` fails a PDF made under other rules.
"""


def run(arguments: Namespace) -> int:
    path = arguments.output / DEFAULT_FILE
    settings = load_settings(arguments)
    if os.path.lexists(path):
        raise HexaprintError(f"{path} already exists: edit it, or move it away to start afresh.")
    rules = _table("rules", RULE_CHOICES, settings.rules)
    printing = _table("print", print_choices(), settings.printing)
    write_files([(path, f"{_HEADING}{rules}{printing}".encode())])
    terminal.say(str(path))
    return 0


def _table(name: str, choices: Mapping[str, Choice], values: object) -> str:
    text = f"\n[{name}]\n"
    for key, choice in choices.items():
        meaning = choice.meaning[0].upper() + choice.meaning[1:]
        text += f"\n# {meaning}: {choice.allowed}.\n"
        text += f"{key} = {json.dumps(getattr(values, key))}\n"
    return text
