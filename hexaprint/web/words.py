"""The site's text in each language, filled in with the same facts as the printed pages."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from markupsafe import Markup, escape

from hexaprint.base.resources import TEMPLATES
from hexaprint.design.edition import Edition, edition_for
from hexaprint.game.rules import Rules
from hexaprint.roster.languages import in_order_of_name, language_name
from hexaprint.settings.printing import Printing, languages
from hexaprint.text.language import language
from hexaprint.text.markdown import parse_line
from hexaprint.text.rewording import TemplateFolder
from hexaprint.web.switches import BROWSER_CAN_TELL

_FILES = ("site.toml", "robot.toml", "maker.toml")


def words_file(code: str) -> Path:
    return TEMPLATES / code / "site.toml"


def site_languages(templates: TemplateFolder | None = None) -> list[str]:
    """The languages of the pages' own words. English fills the gaps in a user's language."""
    own = templates.languages if templates else ()
    return [code for code in languages(templates) if code in own or words_file(code).is_file()]


def student_languages(templates: TemplateFolder | None = None) -> list[str]:
    """The further languages, in which the site has only the students' documents."""
    others = sorted(set(languages()).difference(site_languages(templates)))
    return [code for code in others if language(code).is_for_students_only]


def own_name(code: str) -> str:
    return str(language(code).strings["language"]["name"])


class Words:
    """The site's text in one language.

    `follows_browser` names the choices that the page takes from the reader's browser.
    """

    def __init__(self, edition: Edition, follows_browser: Sequence[str] = BROWSER_CAN_TELL) -> None:
        self.edition = edition
        self.follows_browser = follows_browser
        self.code = edition.printing.language
        self.name: str = edition.text.language.strings["language"]["name"]
        self._facts = edition.text.facts
        self._tables: dict[str, dict[str, str]] = {}
        for file in _FILES:
            self._tables |= edition.text.language.tables(file)

    @cached_property
    def student_languages(self) -> dict[str, str]:
        """The students' languages by code, named and sorted for a teacher who reads this one."""
        codes = student_languages(self.edition.printing.templates)
        return in_order_of_name(
            {code: language_name(code, self.code) or own_name(code) for code in codes}
        )

    def say(self, key: str, /, **values: object) -> str:
        """Fills in a key such as "home.lead", from the site's files or else from strings.toml."""
        table, name = key.split(".")
        if name not in self._tables.get(table, ()):  # both have a table called home
            return self.edition.text.say(key, **values)
        return self.edition.text.language.fill(self._tables[table][name], self._facts | values)

    def rich(self, key: str, /, **values: object) -> Markup:
        """Does what `say` does, but returns HTML in which **bold** is marked up."""
        return Markup().join(
            Markup("<b>{}</b>").format(span.text) if span.bold else escape(span.text)
            for span in parse_line(self.say(key, **values)).spans
            if not span.icon
        )

    def keys_in(self, table: str) -> list[str]:
        return list(self._tables[table])


def words_for(
    rules: Rules, chosen: Printing, follows_browser: Sequence[str] = BROWSER_CAN_TELL
) -> list[Words]:
    """Returns the text in every language, the chosen one first.

    Large print and black ink are left out, since they do not apply to a screen.
    """
    codes = dict.fromkeys([chosen.language, *site_languages(chosen.templates)])
    on_screen = Printing(chosen.paper, templates=chosen.templates)
    editions = [edition_for(rules, on_screen._replace(language=code)) for code in codes]
    return [Words(edition, follows_browser) for edition in editions]
