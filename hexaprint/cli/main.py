"""The `hexaprint` command."""

import gc
from collections.abc import Sequence
from importlib import import_module

from hexaprint.cli import terminal
from hexaprint.cli.arguments import build_parser
from hexaprint.errors import HexaprintError

BAD_INPUT = 2
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    terminal.prepare()
    # Pages are many small tuples and no cycles, so frequent collections only cost time.
    gc.set_threshold(200_000)
    try:
        try:
            arguments = build_parser().parse_args(argv)
            # Only the chosen command is imported, so that `tiles` needs no PDF library.
            status: int = import_module(f"hexaprint.cli.{arguments.command}").run(arguments)
        finally:
            terminal.flush()
    except HexaprintError as error:
        for line in str(error).splitlines():
            terminal.note(f"error: {line}")
        return BAD_INPUT
    except KeyboardInterrupt:
        terminal.note("interrupted; no file was left half written.")
        return INTERRUPTED
    return status
