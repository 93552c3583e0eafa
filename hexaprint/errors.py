"""The error that users see, and help with wording it."""

from collections.abc import Iterable, Sequence


class HexaprintError(Exception):
    """Input that cannot be used. The message says where and how to mend it, one mistake a line."""


def listed(items: Sequence[object], last_joint: str = "or") -> str:
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last_joint} {words[-1]}" if words[1:] else "".join(words)


def did_you_mean(typed: object, known: Iterable[str]) -> str:
    """A sentence to append that names the nearest spelling, or nothing if none is near."""
    from difflib import get_close_matches

    nearest = get_close_matches(str(typed).lower(), list(known), n=1, cutoff=0.5)
    return f" Did you mean '{nearest[0]}'?" if nearest else ""
