"""Builds play.html: the robot for the projector, with all that it needs inside one file."""

from collections.abc import Sequence

from hexaprint.design.art import icons
from hexaprint.figures.mat.plan import plan_mat
from hexaprint.game.curve import block_name, game_blocks
from hexaprint.svg import Sprites
from hexaprint.web.html import FONT_FILES, FONT_LICENSE, data_url, render_page
from hexaprint.web.robot.game_data import game_data
from hexaprint.web.robot.lab_data import plan_lab
from hexaprint.web.robot.mat_data import mat_data
from hexaprint.web.robot.phrases import phrases
from hexaprint.web.words import Words

_ICON_SIZE = 32
_MOST_STARS = 6  # a longer streak is shown as a number, with no stars


def play_page(translations: Sequence[Words]) -> bytes:
    sprites = Sprites()
    editions = [words.edition for words in translations]
    rules = editions[0].rules
    winners = ["robot", "trainer", "draw"] if rules.stuck == "draws" else ["robot", "trainer"]
    fonts = {weight: data_url("font/ttf", path.read_bytes()) for weight, path in FONT_FILES.items()}
    lab = plan_lab(editions[0])
    return render_page(
        "robot/play.html",
        translations,
        sprites,
        fonts=fonts,
        font_license=FONT_LICENSE.read_text("utf-8"),
        game=game_data(editions[0].brain) | {"lab": lab and lab.games},
        lab=lab,
        mat=mat_data(editions, sprites),
        phrases={
            words.code: phrases(words, len(plan_mat(words.edition).sheets))
            for words in translations
        },
        faces=[icons.rolled(roll, rules.die, _ICON_SIZE) for roll in range(1, rules.die + 1)],
        blocks={block_name(games): games for games in game_blocks(rules.games)},
        turns=len(editions[0].brain.turns),
        winners=winners,
        stars=rules.streak if rules.streak <= _MOST_STARS else 0,
        star=icons.solid_star(editions[0].palette, _ICON_SIZE),
    )
