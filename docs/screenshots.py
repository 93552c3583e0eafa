"""Retakes the pictures of the maker and the robot. Usage: python docs/screenshots.py

Needs `npm install`, the test extra, and chromium on PATH.
"""

import shutil
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from hexaprint import Rules
from hexaprint.settings.printing import Printing
from hexaprint.web.maker_page.page import make_page
from hexaprint.web.maker_page.pyodide import read_pyodide
from hexaprint.web.robot.page import play_page
from hexaprint.web.words import words_for

DOCS = Path(__file__).parent
PYODIDE = DOCS.parent / "node_modules" / "pyodide"
WINDOW = {"width": 1366, "height": 820}
COLORS = 96
TIMEOUT_MS = 60_000
LESSON_TIME = "2026-09-14T09:30:00"  # the robot shows when its lesson began

MADE_UP_NAMES = [
    *["Ada Quill", "Bo Lindqvist", "Chidi Okoro", "Dalia Haddad"],
    *["Emil Novák", "Fenna de Tol", "Gita Rao", "Hugo Peña"],
    *["Imani Brook", "Jun Sato", "Kaia Moss", "Léo Tilleul"],
    *["Mai Trần", "Nico Ferri", "Oksana Hai", "Pia Vogel"],
    *["Quinn Ash", "Rafi Stone", "Sol Ibarra", "Teo Wren"],
]

# A fixed stream in place of Math.random, so that the robot's picture is the same each time.
SEEDED_RANDOM = """
let seed = 7;
Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
"""


def paste_a_class(page: Page) -> None:
    page.fill("#names", "\n".join(MADE_UP_NAMES))
    page.locator("#names").evaluate("box => { box.blur(); box.scrollTop = 0; }")
    page.wait_for_selector(".student")
    page.wait_for_selector("#page[data-state=ready]")
    page.evaluate("scrollTo(0, 0)")


def train_then_roll(page: Page) -> None:
    page.click("#train")
    page.get_by_role("button", name="Next game").click()
    page.click('[data-square="7"]')  # the middle pawn
    page.click('[data-square="4"]')  # one step forward
    page.get_by_role("button", name="Roll the die").click()
    page.mouse.move(0, 0)


def main() -> None:
    words = words_for(Rules(), Printing())
    scenes = {
        "maker": (make_page(words, Printing(), read_pyodide(PYODIDE)), paste_a_class),
        "robot": (play_page(words), train_then_roll),
    }
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name, (html, act) in scenes.items():
            file = Path(scratch) / f"{name}.html"
            file.write_bytes(html)
            page = browser.new_page(
                viewport=WINDOW, locale="en-US", reduced_motion="reduce", offline=True
            )
            page.set_default_timeout(TIMEOUT_MS)
            page.clock.set_fixed_time(LESSON_TIME)
            page.add_init_script(SEEDED_RANDOM)
            page.goto(file.as_uri())
            act(page)
            picture = Image.open(BytesIO(page.screenshot())).convert("RGB")
            picture = picture.quantize(COLORS, Image.Quantize.FASTOCTREE)
            picture.save(DOCS / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
