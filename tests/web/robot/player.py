"""Plays play.html as a reader does, through what is on the page."""

from pathlib import Path

PROJECTOR = {"width": 1920, "height": 1080}
SMALL_PROJECTOR = {"width": 1280, "height": 720}
PHONE = {"width": 390, "height": 844}
SIDEWAYS = {"width": 844, "height": 390}
START = "RRR...TTT"

_HANDS = Path(__file__).with_name("hands.js").read_text("utf-8")


def middle(place):
    if isinstance(place, tuple):
        return place
    box = place.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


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

    def drag(self, start, end):
        """Drags the mouse between two places, each a point or a part of the page."""
        mouse = self.page.mouse
        mouse.move(*middle(start))
        mouse.down()
        mouse.move(*middle(end), steps=4)
        mouse.up()

    def press(self, *labels):
        for label in labels:
            self.page.get_by_role("button", name=label, exact=True).click()

    def play_game(self, steps):
        """The Trainer's steps, and every press up to the game's end. Returns the headlines."""
        return self._do("playGame", steps)

    def lose_a_game(self):
        """The robot answers the left pawn with 1-01 C, and the Trainer captures on the far row."""
        self.load_die(3)
        self.play_game([(6, 3), (3, 1)])

    def win_a_game(self):
        """The robot answers the left pawn with 1-01 A, and then reaches the far row."""
        self.load_die(1, 4)
        self.play_game([(6, 3), (7, 4)])

    def go_on(self):
        """Presses the banner's button, whatever its language."""
        self.page.click("#next")

    def train(self):
        """Plays a whole training run. The clock must be stopped."""
        self.page.click("#train")
        self.page.clock.run_for(5000)

    def stop_the_clock(self):
        """From now on the page's timers run only for `page.clock.run_for`."""
        self.page.clock.install(time=0)
        self.page.clock.pause_at(3600)

    def another_tab(self, before=""):
        tab = self.page.context.new_page()
        tab.add_init_script(before)
        tab.goto(self.page.url)
        return Player(tab)

    def open_lesson(self, summary):
        self.press("Lessons")
        item = self.page.get_by_role("listitem").filter(has_text=summary)
        item.get_by_role("button", name="Open").click()

    def name_lesson(self, name):
        self.press("Lessons")
        self.page.fill(".current input", name)
        self.page.keyboard.press("Escape")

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
    def shown(self):
        return {"log": self.log, "board": self.board, "crossed_off": sorted(self.crossed_off)}

    @property
    def lessons(self):
        """The summary of each lesson that has been played, and not deleted."""
        return self._summaries("#lesson-list")

    @property
    def undone_play(self):
        """The summary of each lesson that is kept as it was before Undo."""
        return self._summaries(".undone")

    def _summaries(self, within):
        self.press("Lessons")
        summaries = self.page.locator(f"{within} span:not(:empty)").all_text_contents()
        self.press("Close")
        return [summary.replace("\N{NO-BREAK SPACE}", " ") for summary in summaries]

    @property
    def comparison(self):
        """What a lab shows of the left and the right, by row."""
        rows = self.page.locator("#comparison tbody tr:visible").all_inner_texts()
        return {name: sides for name, *sides in (row.split("\t") for row in rows)}

    @property
    def curve(self):
        return self._do("curve")
