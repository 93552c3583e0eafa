import os
import shutil
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest
from playwright.sync_api import sync_playwright

from hexaprint.documents.lessons import LESSONS
from hexaprint.documents.registry import DOCUMENTS
from hexaprint.game.rules import Rules
from hexaprint.settings import printing
from hexaprint.settings.printing import Printing
from hexaprint.web import words
from hexaprint.web.download_page import downloads
from hexaprint.web.robot.page import play_page
from hexaprint.web.words import words_for
from tests.support.command import hexaprint
from tests.support.languages import FULL_LANGUAGES
from tests.support.programs import require
from tests.web.robot.player import PROJECTOR, Player

# The headless shell is the same engine without the browser's own interface, and much quicker.
HEADLESS_SHELL = "chromium-headless-shell"
CHROMIUMS = ["chromium", "chromium-browser"]
QUIET = [
    "--disable-gpu",
    "--font-render-hinting=none",  # so that the shell measures text as the browser does
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The standard site, written into a folder that a teacher already uses."""
    folder = tmp_path_factory.mktemp("site")
    (folder / "pdf").mkdir()
    for name in ("notes.txt", "pdf/mine.pdf"):
        (folder / name).write_text("mine")
    with pytest.MonkeyPatch.context() as patch:  # a sweep makes the other student languages
        patch.setattr(printing, "shipped_languages", lambda: [*FULL_LANGUAGES, "ar"])
        result = hexaprint("site", "-o", folder, cwd=folder)
    assert result.returncode == 0, result.stderr
    return folder, result


@pytest.fixture(scope="session")
def site(built):
    return built[0]


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def site_url(site):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=site)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture
def only(monkeypatch, tmp_path):
    """Cuts `site` down to a few languages, documents and kits, so that it can be run often."""
    real = words.words_file

    def cut_down(languages, documents, for_students=(), kits=()):
        none = tmp_path / "none"
        monkeypatch.setattr(printing, "shipped_languages", lambda: [*FULL_LANGUAGES, *for_students])
        monkeypatch.setattr(words, "words_file", lambda c: real(c) if c in languages else none)
        monkeypatch.setattr(downloads, "DOCUMENTS", {name: DOCUMENTS[name] for name in documents})
        monkeypatch.setattr(downloads, "LESSONS", {name: LESSONS[name] for name in kits})

    monkeypatch.chdir(tmp_path)
    return cut_down


@pytest.fixture(scope="session")
def play_file(tmp_path_factory):
    """play.html for any rules, alone in its folder: it must need no other file."""

    @cache
    def write(rules):
        path = tmp_path_factory.mktemp("play") / "play.html"
        path.write_bytes(play_page(words_for(rules, Printing())))
        return path

    return write


def launch(chromium, programs=(HEADLESS_SHELL, *CHROMIUMS), **options):
    found = filter(None, map(shutil.which, programs))
    path = require(next(found, None), "Chromium")
    return chromium.launch(executable_path=path, args=QUIET, **options)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright, launch(playwright.chromium) as browser:
        yield browser


@pytest.fixture
def caching_browser(browser):
    """Keeps pages alive for Back, as readers' browsers do and Playwright's does not."""
    switched_off = ["--disable-back-forward-cache"]
    with launch(browser.browser_type, CHROMIUMS, ignore_default_args=switched_off) as caching:
        yield caching


@pytest.fixture
def visit(browser):
    """Opens a path offline, or a URL. A console message or an outside request fails the test."""
    contexts, faults = [], []
    allowed = ["file:", "data:"]

    def watch(request):
        if not request.url.startswith(tuple(allowed)):
            faults.append(request.url)

    def open_page(path, query="", *, size=PROJECTOR, before="", **options):
        options.setdefault("reduced_motion", "reduce")
        options.setdefault("locale", "en-US")
        is_file = isinstance(path, Path)
        url = path.as_uri() if is_file else path
        allowed.append(url.rpartition("/")[0] + "/")
        contexts.append(browser.new_context(viewport=size, offline=is_file, **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(20_000)
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("request", watch)
        page.add_init_script(before)
        page.goto(url + query)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def play(visit, play_file):
    def start(rules=None, query="", **options):
        return Player(visit(play_file(rules or Rules()), query, **options))

    return start


@pytest.fixture(scope="session")
def violations():
    path = Path(os.environ.get("AXE_CORE", ""))
    require(path.is_file(), "axe-core (set AXE_CORE to the path of axe.min.js)")
    source = path.read_text("utf-8")

    def check(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(source)
        found = page.evaluate("axe.run({preload: false}).then(report => report.violations)")
        return [(rule["id"], node["html"][:120]) for rule in found for node in rule["nodes"]]

    return check
