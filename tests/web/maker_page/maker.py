"""make.html, worked as a teacher works it."""

from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from tests.support.command import ROOT
from tests.support.programs import require

CHROMEBOOK = {"width": 1366, "height": 768}
PHONE = {"width": 360, "height": 640}
_PATIENCE = 120_000  # milliseconds: Python starts slowly on a busy machine
_DROP = """files => {
  const dataTransfer = new DataTransfer();
  for (const [name, bytes] of files)
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def pyodide_folder():
    folder = ROOT / "node_modules" / "pyodide"
    require(folder.is_dir(), "Pyodide (run npm install)")
    return folder


@contextmanager
def served(folder):
    """Yields the folder's address on this machine, and the paths that were asked for."""
    asked = []

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            asked.append(self.path)

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", asked
        server.shutdown()


class Maker:
    def __init__(self, context, address):
        self.faults = []
        self.page = context.new_page()
        self.page.set_default_timeout(_PATIENCE)
        self.page.on("console", lambda message: self.faults.append(message.text))
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.saved = []
        self.page.on("download", lambda download: self.saved.append(download.suggested_filename))
        self.page.goto(address)
        assert self.faults == []  # or a broken script would cost every wait its whole patience

    def settle(self):
        self.page.wait_for_selector("#page:is([data-state=ready], [data-state=failed])")

    def choose(self, name, value):
        self.page.check(f'[name="{name}"][value="{value}"]', force=True)

    def give(self, field, path):
        self.page.set_input_files(f"#{field}-file", path)

    def drop(self, *files):
        """Each file is its name, and its bytes or its lines."""
        contents = [
            each if isinstance(each, bytes) else "\n".join(each).encode() for _, each in files
        ]
        chips = self.page.locator("[data-chosen=roster] .chip")
        count = chips.count()
        self.page.evaluate(
            _DROP, [[file[0], list(each)] for file, each in zip(files, contents, strict=True)]
        )
        chips.nth(count).wait_for()
        self.settle()

    def only(self, *documents):
        self.page.click("#documents summary")
        for box in self.page.locator("[name=documents]").all():
            box.set_checked(box.get_attribute("value") in documents)

    def teams(self):
        self.settle()
        cards = self.page.locator(".teams > li").all()
        return [card.locator(".student").all_text_contents() for card in cards]

    def problem(self, field):
        self.settle()
        return self.page.text_content(f"[data-problem={field}]")

    def download(self, button="#download"):
        with self.page.expect_download() as waiting:
            self.page.click(button)
        return waiting.value.suggested_filename, waiting.value.path().read_bytes()
