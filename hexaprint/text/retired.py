"""The template names that only users' stored folders still use.

A stored folder must load in every later release. So a block or key that no page prints is accepted,
with a warning, and a fact that no shipped template reads keeps the value that is now always true.
"""

from pathlib import Path

RETIRED_FACTS = {
    "full": True,  # in story.md, which only the full rules print
    "one_sheet": False,  # in the strip, which no poster has
}

_RETIRED = {
    "jobs.md": {"alt_arrow"},
    "remarks.toml": {
        *(f"columns.{key}" for key in ("lists", "others_ignored", "unread")),
        *("editions.unclear", "rows.took_for_pupil", "rows.two_names"),
    },
    "story.md": {"setup"},
    "strings.toml": {
        "cover.more_notes",
        "instructions.quick_start",
        "instructions.enough",
        "language.shrink",
        "poster.help",
        "poster.play",
    },
    "maker.toml": {
        *(f"maker.{key}" for key in ("none", "name_column", "second_column", "class_column")),
        *(f"maker.{key}" for key in ("column", "move", "unshuffle", "not_kept", "forget")),
        "script.replaced",
    },
}


def is_retired(path: Path, name: tuple[str, ...]) -> bool:
    return ".".join(name) in _RETIRED.get(path.name.lower(), ())
