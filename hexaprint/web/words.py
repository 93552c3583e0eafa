"""The site's words in one language: site.toml, filled in with the same facts as the print."""

import tomllib
from pathlib import Path

from markupsafe import Markup, escape

from hexaprint.design.edition import Edition, edition_for
from hexaprint.design.facts import facts_about
from hexaprint.game.rules import Rules
from hexaprint.printing import Printing, languages
from hexaprint.resources import TEMPLATES
from hexaprint.text.markdown import parse


def words_file(language: str) -> Path:
    return TEMPLATES / language / "site.toml"


def site_languages() -> list[str]:
    return [language for language in languages() if words_file(language).is_file()]


class Words:
    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self.code = edition.printing.language
        self.name: str = edition.text.language.strings["language"]["name"]
        self._facts = facts_about(edition.brain)
        self._tables: dict[str, dict[str, str]] = tomllib.loads(
            words_file(self.code).read_text("utf-8")
        )

    def say(self, key: str, /, **values: object) -> str:
        """A string from site.toml or, if that has no such table, from strings.toml."""
        table, name = key.split(".")
        if table not in self._tables:
            return self.edition.text.say(key, **values)
        return self.edition.text.language.fill(self._tables[table][name], self._facts | values)

    def rich(self, key: str, /, **values: object) -> Markup:
        """The same as HTML, with its bold."""
        return Markup().join(
            Markup("<b>{}</b>").format(span.text) if span.bold else escape(span.text)
            for span in parse(self.say(key, **values))[0].spans
            if not span.icon
        )

    def names_in(self, table: str) -> list[str]:
        return list(self._tables[table])


def words_for(rules: Rules, chosen: Printing) -> list[Words]:
    """Every language, the chosen one first. A screen has no large print or black ink."""
    codes = dict.fromkeys([chosen.language, *site_languages()])
    return [Words(edition_for(rules, Printing(chosen.paper, code))) for code in codes]
