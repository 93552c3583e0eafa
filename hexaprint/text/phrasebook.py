"""A language's words, filled in with the facts of one game and parsed into passages."""

import re
from collections.abc import Mapping

from hexaprint.base.resources import nearest_shipped_language
from hexaprint.text.language import Language, OwnText, language
from hexaprint.text.markdown import Passage, parse, parse_line
from hexaprint.text.retired import RETIRED_FACTS


class Phrasebook:
    """A language's passages, with the facts of one game filled in."""

    def __init__(self, words: Language, facts: Mapping[str, object]) -> None:
        self.language = words
        self.facts = {**RETIRED_FACTS, **facts}
        self.facts |= self._titles()

    def _titles(self) -> dict[str, str]:
        """What prose calls the mat and the Log, so that it follows a user's titles for them."""
        shipped = language(nearest_shipped_language(self.language.code)).strings["log"]
        log = self.language.strings["log"]
        has_new_title = log["title"] != shipped["title"]
        is_short_title_outdated = has_new_title and not self._is_reworded("log.short_title")
        return {
            "mat_title": self.say("mat.title"),
            "log_title": self.say("log.title"),
            "log_short": self.say("log.title" if is_short_title_outdated else "log.short_title"),
        }

    def say(self, key: str, /, **values: object) -> str:
        """A string from strings.toml, such as `mat.title`. Values are never read as markup."""
        self.language.asked_for.add(("strings.toml", key))
        table, name = key.split(".")
        return self.language.fill(self.language.strings[table][name], {**self.facts, **values})

    def _is_reworded(self, key: str) -> bool:
        table, name = key.split(".")
        return isinstance(self.language.strings[table][name], OwnText)

    def rich(self, key: str, /, **values: object) -> Passage:
        """A string with bold and icons in it. Never give it a user's text."""
        return parse_line(self.say(key, **values))

    def section(self, key: str, /, **values: object) -> list[Passage]:
        """A block of a Markdown template: `play.moves` is block `moves` of play.md."""
        file, block = key.split(".")
        text = self.language.block(f"{file}.md", block, {**self.facts, **values})
        return list(parse(re.sub(" +", " ", text)))
