"""Writes out the robot's sentences in full, so that the scripts need no grammar."""

from hexaprint.web.robot.game_data import LONGEST_RUN
from hexaprint.web.robot.lab_data import lab_phrases
from hexaprint.web.words import Words

# These are known only during play. They change no other word, so a script can fill them in.
_PLACEHOLDER_NAMES = ("code", "letter", "letters", "steps", "twin", "span", "origin", "target")
_PLACEHOLDERS = {name: f"{{{name}}}" for name in _PLACEHOLDER_NAMES}


def phrases(words: Words, mat_pages: int) -> dict[str, object]:
    """Returns the sentences by name. One with a number in it is a list, indexed by that number."""
    rules = words.edition.rules
    brain = words.edition.brain
    highest = {
        "by_game": max(rules.games, LONGEST_RUN),
        "by_roll": rules.die,
        "by_live": brain.most_moves,
    }
    sentences: dict[str, object] = {
        name: words.say(f"now.{name}", **_PLACEHOLDERS) for name in words.keys_in("now")
    }
    for table, most in highest.items():
        for name in words.keys_in(table):
            key = f"{table}.{name}"
            sentences[name] = [words.say(key, n=n, **_PLACEHOLDERS) for n in range(most + 1)]
    squares = [
        words.say("alt.square", row=row + 1, column=column + 1)
        for row in range(rules.rows)
        for column in range(rules.columns)
    ]
    return sentences | {
        "title": words.say("play.title"),
        "train": [words.say("play.train", n=n) for n in range(LONGEST_RUN + 1)],
        "lab": lab_phrases(words),
        "move": words.say("alt.move", **_PLACEHOLDERS),
        "crossed_box": words.say("alt.crossed", **_PLACEHOLDERS),
        "square": squares,
        "page": [words.say("page.number", number=n + 1, total=mat_pages) for n in range(mat_pages)],
        **{
            f"square_{name}": [words.say(f"squares.{name}", square=square) for square in squares]
            for name in words.keys_in("squares")
        },
    }
