"""Makes all the files of the site."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, starmap

from hexaprint.base.errors import HexaprintError, listed
from hexaprint.documents.lessons import LESSONS
from hexaprint.game.rules import Rules
from hexaprint.settings.printing import Printing
from hexaprint.settings.template_faults import run_tracing_faults
from hexaprint.web.download_page.downloads import Downloads, File, every_version, student_versions
from hexaprint.web.download_page.page import FILE_FOLDER, FONT_FOLDER, index_page
from hexaprint.web.html import FONT_FILES, FONT_LICENSE
from hexaprint.web.maker_page.page import make_page
from hexaprint.web.maker_page.pyodide import Pyodide
from hexaprint.web.robot.page import play_page
from hexaprint.web.switches import BROWSER_CAN_TELL
from hexaprint.web.words import Words, site_languages, student_languages, words_file, words_for

Progress = Callable[[Sequence[int]], Iterable[int]]  # wraps the steps' numbers, as a bar does
_Render = Callable[[Printing], bytes]


class Site:
    """The site for one set of rules.

    Its pages open with the `chosen` print settings, except those named in `follows_browser`, which
    they take from the reader's browser.
    """

    def __init__(
        self,
        rules: Rules,
        chosen: Printing,
        pyodide: Pyodide | None = None,
        follows_browser: Sequence[str] = BROWSER_CAN_TELL,
    ) -> None:
        self.languages = site_languages(chosen.templates)
        self.student_languages = student_languages(chosen.templates)
        if chosen.language not in self.languages:
            raise HexaprintError(
                f"The site has no words in {chosen.language!r}: write "
                f"{words_file(chosen.language)}, or use --language {listed(self.languages)}."
            )
        self.downloads = Downloads(rules)
        self._chosen = chosen
        self._rules = rules
        self._pyodide = pyodide
        self._follows_browser = follows_browser

    def files(self, progress: Progress = iter) -> Iterator[File]:
        """Yields the files one at a time, so that only a few need be in memory."""
        for path in (*FONT_FILES.values(), FONT_LICENSE):
            yield File(f"{FONT_FOLDER}/{path.name}", path.read_bytes())
        for lesson in LESSONS.values():
            with suppress(HexaprintError):  # its kit is refused too, with the reason
                for name, text in lesson.files(self._rules).items():
                    yield File(f"{FILE_FOLDER}/{name}", text.encode())
        versions = every_version(self.languages, self._chosen)
        versions += student_versions(self.student_languages, self._chosen)
        pages = self._pages()
        # The pages come last, since index.html describes the PDFs.
        steps = chain(self.downloads.make(versions), starmap(self._page, pages.items()))
        ticks = progress(range(len(versions) + len(pages)))
        for _, files in zip(ticks, steps, strict=True):
            yield from files

    def _pages(self) -> dict[str, _Render]:
        maker = {"make.html": self._make_page} if self._pyodide else {}
        return {"play.html": self._play_page, **maker, "index.html": self._index_page}

    def _page(self, name: str, render: _Render) -> list[File]:
        return [File(name, run_tracing_faults(self._chosen, render))]

    def _words(self, chosen: Printing) -> list[Words]:
        return words_for(self._rules, chosen, self._follows_browser)

    def _play_page(self, chosen: Printing) -> bytes:
        return play_page(self._words(chosen))

    def _make_page(self, chosen: Printing) -> bytes:
        assert self._pyodide
        return make_page(self._words(chosen), chosen, self._pyodide)

    def _index_page(self, chosen: Printing) -> bytes:
        has_maker = self._pyodide is not None
        return index_page(self._words(chosen), self.downloads, self._chosen, has_maker=has_maker)
