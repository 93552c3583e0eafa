"""The template names that only users' stored folders still use.

A stored folder must load in every later release. So a block or key that no page prints is accepted,
with a warning, and a fact that no shipped template reads is still given its true value.
"""

from collections.abc import Sequence
from pathlib import Path

RETIRED_FACTS = {
    "full": True,  # in story.md, which only the full rules print
    "one_sheet": False,  # in the strip, which no poster has
}

_RETIRED = {
    "home.md": {"after_game", "brief", "coin", "copying", "robot_turn", "setup"},
    "lab.md": {"alt_plan"},
    "poster.md": {"setup", "moves", "winning", "robot_turn", "after_game"},
    "jobs.md": {"alt_arrow"},
    "remarks.toml": {
        *(f"columns.{key}" for key in ("lists", "others_ignored", "unread")),
        *("editions.unclear", "rows.took_for_pupil", "rows.two_names"),
    },
    "site.toml": {
        *(f"gather.{key}" for key in ("title", "set", "die", "pencil", "pawns")),
        *(f"home.{key}" for key in ("ages", "length", "to_downloads", "singly", "one_set")),
        *(f"home.{key}" for key in ("pupils", "cut_up", "teacher", "screen", "follow_up")),
        *(f"home.{key}" for key in ("extras", "optional", "projector", "projector_title")),
    },
    "story.md": {"setup"},
    "strings.toml": {
        "cover.more_notes",
        "instructions.quick_start",
        "instructions.enough",
        "instructions.example",
        *(f"poster.{key}" for key in ("forward", "capture", "blocked")),
        *(f"poster.{key}" for key in ("far_row", "last_pawn", "stuck")),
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


def retired_guide_facts(seed: int, trainer_points: Sequence[float]) -> dict[str, object]:
    """The guide's facts on a simulation's seed, and on the points of four seats taken in turn."""
    first, last = sum(trainer_points[::4]), sum(trainer_points[3::4])
    leads = first > 1.1 * last
    return {"seed": seed, "first_seat": first, "last_seat": last, "first_seat_leads": leads}
