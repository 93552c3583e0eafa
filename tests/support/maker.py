"""The maker's Python half, asked as its page asks it."""

import json
from dataclasses import asdict

from hexaprint import Rules
from hexaprint.maker.requests import answer

FORM = {
    "screen_language": "en",
    "rosters": [],
    "roster_shown": 0,
    "removed": [],
    "arrangements": [],
    "teams": 2,
    "team_size": 4,
    "documents": ["log"],
    "duplex": False,
    "print": {},
    "rules": asdict(Rules()),
    "logo": None,
    "font": None,
}


def upload(folder, name, text, **reading):
    """Each gets a folder of its own, as in the page."""
    own = folder / str(len(list(folder.iterdir())))
    own.mkdir()
    (own / name).write_text(text, "utf-8")
    return {"upload": f"{own.name}/{name}", "reading": reading}


def ask(folder, action, **changes):
    reply, pdf = answer(json.dumps(FORM | {"action": action} | changes), str(folder))
    return json.loads(reply) | {"pdf": pdf}
