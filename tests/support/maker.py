"""The maker's Python half, asked as its page asks it."""

import json
from dataclasses import asdict
from itertools import count

from hexaprint import Rules
from hexaprint.maker.requests import answer

FORM = {
    "screen_language": "en",
    "rosters": [],
    "roster_shown": 0,
    "table": {},
    "edits": [],
    "answer": {},
    "teams": 2,
    "team_size": 4,
    "lesson": "play",
    "documents": ["log"],
    "duplex": False,
    "print": {},
    "rules": asdict(Rules()),
    "logo": None,
    "font": None,
}


def upload(folder, name, content, batch=0):
    """Each gets a folder of its own, as in the page. `content` is a file's bytes, or its lines."""
    own = folder / str(len(list(folder.iterdir())))
    own.mkdir()
    (own / name).write_bytes(content if isinstance(content, bytes) else "\n".join(content).encode())
    return {"id": own.name, "batch": batch, "upload": f"{own.name}/{name}", "choices": {}}


def ask(folder, action, **changes):
    reply, content = answer(json.dumps(FORM | {"action": action} | changes), str(folder))
    return json.loads(reply) | {"content": content}


class Screen:
    """Keeps what the page keeps between requests, and asks for the teams after each change."""

    def __init__(self, folder, lines=(), team_size=3):
        self._folder = folder
        self._table = {"team_size": team_size}
        self._batches = count()
        self._box = None
        self._last_step = ""
        self.rosters = []
        self.reply = {"table": self._table}
        if lines:
            self.type(lines)

    def ask(self, action, **more):
        form = {"table": self._table, "team_size": self.reply["table"]["team_size"]}
        return ask(self._folder, action, rosters=self.rosters, **form | more)

    def _begin_step(self, kind=""):
        """Does as `beginStep` in history.js: once edited, the table is the one on the screen."""
        if "rows" in self._table and not (kind and kind == self._last_step):
            self._table = self.reply["table"]
        self._last_step = kind

    def send(self, *edits):
        if edits:
            self._begin_step()
        self.reply = self.ask("teams", edits=edits)
        self.classes, self.question = self.reply["classes"], self.reply["question"]
        self.rosters = [each for each in self.rosters if each["id"] in self.reply["lists"]]
        if edits:
            self._table = self.reply["table"]

    def type(self, lines):
        """Puts these lines in the names box, in place of what it had."""
        self._begin_step("names")
        new = upload(self._folder, "Pasted names", lines, next(self._batches))
        if self._box in self.rosters:
            self._box["upload"] = new["upload"]
        else:
            self._box = new
            self.rosters.append(new)
        self.send()

    def drop(self, *files):
        """Each file is its name and its content."""
        self._begin_step("files")
        batch = next(self._batches)
        self.rosters += [upload(self._folder, *file, batch) for file in files]
        self.send()

    def answer(self, kind, **terms):
        self.send({"kind": kind, "lists": self.question["lists"], **terms})

    def mark(self, which=0, **choices):
        self._begin_step("marks")
        self.rosters[which]["choices"] = choices
        self.send()

    def move(self, name, *, team, school_class=0):
        target = self.classes[school_class]
        self.edit("move", name, **{"class": target["id"], "team": target["teams"][team]["id"]})

    def edit(self, kind, name, which=0, **more):
        students = [each for each in self.students() if each["name"] == name]
        self.send({"kind": kind, "student": students[which]["id"], **more})

    def saved(self):
        return "teams.xlsx", self.ask("teams_file")["content"]

    def teams(self):
        """The given names in each team of each class."""
        return [
            [[member["name"].split()[0] for member in team["members"]] for team in each["teams"]]
            for each in self.classes
        ]

    def students(self):
        """Everybody in the table, each with their class and team. The removed have no team."""
        return [
            member | {"class": each["id"], "team": team["id"]}
            for each in self.classes
            for team in [*each["teams"], {"id": None, "members": each["removed"]}]
            for member in team["members"]
        ]

    def seats(self):
        """The class and team of each student who is present, by name."""
        return {
            each["name"]: (each["class"], each["team"]) for each in self.students() if each["team"]
        }

    def removed(self):
        return [each["name"] for each in self.students() if not each["team"]]

    def wishes(self):
        """The language and large print of each student who has either, by name."""
        asked = {each["name"]: (each["language"], each["large_print"]) for each in self.students()}
        return {name: wishes for name, wishes in asked.items() if any(wishes)}
