"""What `--format` and `--dpi` mean together."""

from argparse import Namespace

from hexaprint.cli import terminal

DEFAULT_DPI = 150


def chosen_format(arguments: Namespace, default: str) -> str:
    chosen: str = arguments.format or ("png" if arguments.dpi else default)
    if arguments.dpi and chosen != "png":
        terminal.note(f"--dpi is only for PNG, and is ignored: {chosen.upper()} has no resolution.")
    return chosen
