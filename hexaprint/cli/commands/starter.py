"""`hexaprint starter`"""

import os
from argparse import Namespace

from hexaprint.base.errors import HexaprintError
from hexaprint.base.files import write_files
from hexaprint.cli import terminal
from hexaprint.cli.settings import load_settings
from hexaprint.starter import SOLUTION, STARTER
from hexaprint.starter.files import python_files


def run(arguments: Namespace) -> int:
    texts = python_files(load_settings(arguments).rules)
    paths = [arguments.output / name for name in [STARTER] + [SOLUTION] * arguments.solution]
    new = [path for path in paths if not os.path.lexists(path)]
    if paths[-1] not in new:
        raise HexaprintError(
            f"{paths[-1]} already exists, and may hold someone's work: "
            "move it away, or choose another folder with -o."
        )
    write_files([(path, texts[path.name].encode()) for path in new])
    for path in new:
        terminal.say(str(path))
    return 0
