"""Plays play.html as a reader does, through what is on the page."""

from pathlib import Path

PROJECTOR = {"width": 1920, "height": 1080}
PHONE = {"width": 390, "height": 844}

_HANDS = Path(__file__).with_name("hands.js").read_text("utf-8")


class Player:
    def __init__(self, page):
        self.page = page

    def _do(self, action, *arguments):
        call = f"([action, values]) => ({_HANDS})[action](...values)"
        return self.page.evaluate(call, [action, arguments])

    def load_die(self, *rolls, sides=6):
        self._do("loadDie", rolls, sides)

    def square(self, number):
        return self.page.locator(f'[data-square="{number}"]')

    def move(self, origin, target):
        self.square(origin).click()
        self.square(target).click()

    def press(self, *labels):
        for label in labels:
            self.page.get_by_role("button", name=label, exact=True).click()

    def play_game(self, steps):
        """The Trainer's steps, and every press up to the game's end. Returns the headlines."""
        return self._do("playGame", steps)

    def text(self, selector):
        return self.page.inner_text(selector).replace("\N{NO-BREAK SPACE}", " ")

    @property
    def headline(self):
        return self.text("#headline")

    @property
    def board(self):
        return self._do("board")

    @property
    def log(self):
        return self._do("log")

    @property
    def crossed_off(self):
        """The codes with a cross that shows, on every page of the mat."""
        return set(self._do("crossedOff"))

    @property
    def count(self):
        """The letter beside each number from 1, in brackets if the number is ringed."""
        numbers = dict(self._do("count"))
        return " ".join(numbers[number] for number in range(1, len(numbers) + 1))

    @property
    def curve(self):
        return self._do("curve")
