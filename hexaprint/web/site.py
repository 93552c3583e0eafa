"""All the files of the site."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from hexaprint.design.blame import blaming_templates
from hexaprint.errors import HexaprintError, listed
from hexaprint.game.rules import Rules
from hexaprint.printing import Printing
from hexaprint.web.downloads import Downloads, File, Version, every_version
from hexaprint.web.html import FONT_FILES, FONT_LICENCE
from hexaprint.web.index_page import FONT_FOLDER, index_page
from hexaprint.web.make_page import make_page
from hexaprint.web.play_page import play_page
from hexaprint.web.pyodide import Pyodide
from hexaprint.web.words import site_languages, words_file, words_for

Watch = Callable[[Sequence[Version]], Iterable[Version]]


class Site:
    """`chosen` is what the pages show until the reader picks something else, and the ink."""

    def __init__(self, rules: Rules, chosen: Printing, pyodide: Pyodide | None = None) -> None:
        self.languages = site_languages(chosen.templates)
        if chosen.language not in self.languages:
            raise HexaprintError(
                f"The site has no words in {chosen.language!r}: write "
                f"{words_file(chosen.language)}, or use --language {listed(self.languages)}."
            )
        self.downloads = Downloads(rules)
        self._chosen = chosen
        self._rules = rules
        self._pyodide = pyodide

    def files(self, watch: Watch = iter) -> Iterator[File]:
        """Each is made when it is asked for, so that only one need be in memory."""
        for version in watch(every_version(self.languages, self._chosen)):
            yield from self.downloads.make(version)
        for path in (*FONT_FILES.values(), FONT_LICENCE):
            yield File(f"{FONT_FOLDER}/{path.name}", path.read_bytes())
        yield File("play.html", blaming_templates(self._chosen, self._play_page))
        if self._pyodide:
            yield File("make.html", blaming_templates(self._chosen, self._make_page))
        yield File("index.html", blaming_templates(self._chosen, self._index_page))

    def _play_page(self, chosen: Printing) -> bytes:
        return play_page(words_for(self._rules, chosen))

    def _make_page(self, chosen: Printing) -> bytes:
        assert self._pyodide
        return make_page(words_for(self._rules, chosen), chosen, self._pyodide)

    def _index_page(self, chosen: Printing) -> bytes:
        return index_page(words_for(self._rules, chosen), self.downloads, self._chosen)
