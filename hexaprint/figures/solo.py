"""The rules and the score card for someone who plays with no team and no Log.

The poster and the take-home sheet share them. Their words are in home.md.
"""

from functools import partial

from hexaprint.base.grouping import even_chunks
from hexaprint.design import prose
from hexaprint.design.art import icons
from hexaprint.design.edition import Edition
from hexaprint.design.steps import Steps
from hexaprint.design.theme import GUTTER, bold
from hexaprint.figures.counting import facts_of, reroll_table
from hexaprint.figures.teaching import endings_row, moves_row, rule_square
from hexaprint.figures.turn import turn_panels
from hexaprint.game.example import sample_count
from hexaprint.page.boxes import END, START, framed, how_many_fit, padded, row, stack, within
from hexaprint.page.flow import Block, column
from hexaprint.page.mirror import fixed
from hexaprint.page.shapes import BLACK, WHITE, Box
from hexaprint.page.typeset import Style, label
from hexaprint.settings.printing import PAPERS, WALL_POSTERS
from hexaprint.text.markdown import Passage

_MOVES_SHARE = 0.56  # of the width that moving and winning have together
_MOST_STARS = 6  # a longer streak is tallied on a line
# At regular size, in points.
_BOARD_HEIGHT = 42
_STEP_GAP = 8
_CODE_BOX = (46, 22)
_STAR = 19


def solo_words(edition: Edition, name: str) -> list[Passage]:
    """One block of home.md."""
    is_poster = edition.size not in PAPERS.values()
    facts = facts_of(sample_count(edition.brain)) | {
        "large": not edition.theme.has_compact_tiles,
        "on_poster": is_poster,
        "on_wall": is_poster and edition.printing.poster_size in WALL_POSTERS,
    }
    return edition.text.section(f"home.{name}", **facts)


def how_to_play(edition: Edition, style: Style, width: float) -> list[Block]:
    """The first four steps, which teach one game."""
    step = partial(_step, edition, style)
    if edition.theme.is_narrow:
        game = [*step(width, 2, "moves"), *step(width, 3, "winning")]
    else:
        left = width * _MOVES_SHARE
        pair = step(left, 2, "moves"), step(width - left - GUTTER, 3, "winning")
        tallest = max(words.box.height for words, *_ in pair)  # so that their pictures are level
        level = [
            column([Block(words.box._replace(height=tallest)), *rest]) for words, *rest in pair
        ]
        game = [Block(row(level, GUTTER), _STEP_GAP)]
    return [*step(width, 1, "setup"), *game, *step(width, 4, "robot_turn")]


def how_it_learns(edition: Edition, style: Style, width: float) -> list[Block]:
    """The fifth step."""
    return _step(edition, style, width, 5, "after_game")


def _step(edition: Edition, style: Style, width: float, number: int, name: str) -> list[Block]:
    theme = edition.theme
    steps = Steps(edition, style, width, theme.accented(theme.subheading))
    # Both rows of boards take the size that the wider one has room for.
    row_width = width * _MOVES_SHARE / (1 - _MOVES_SHARE) if name == "winning" else width
    square = rule_square(edition, steps.room(row_width - steps.indent), _BOARD_HEIGHT)
    pictures: prose.Pictures = {
        "pawn-moves": partial(moves_row, edition, square, captions="home"),
        "endings": partial(endings_row, edition, square, captions="home"),
        "roll-again": partial(reroll_table, edition),
    }
    passages = solo_words(edition, f"solo_{name}")
    under = turn_panels(edition, style, steps.width, has_log=False) if name == "robot_turn" else []
    for each in passages:
        if each.kind == "picture":
            under.append(pictures[each.spans[0].text](steps.width))
        elif each.kind == "note":
            under.append(prose.rich(edition, each, style, steps.width))
    words = [each for each in passages if each.kind not in ("picture", "note")]
    first, *rest = steps.step(number, words, *under)
    return [first._replace(gap=max(first.gap, _STEP_GAP)), *rest]


def score_card(edition: Edition, width: float) -> list[Box]:
    """A box for each code of one game, and a star for each win of the robot's streak."""
    theme = edition.theme
    gap = theme.space.tight
    box_width, height = (side * theme.zoom for side in _CODE_BOX)
    prompts = (
        padded(label(f"{n}-", theme.body), gap, 0) for n in range(1, len(edition.brain.turns) + 1)
    )
    boxes = [fixed(framed(within(p, box_width, height, START), WHITE, BLACK, gap)) for p in prompts]
    lines = even_chunks(boxes, how_many_fit(width, box_width, gap))
    codes = stack([row(line, gap) for line in lines], gap)
    streak = edition.rules.streak
    star = icons.empty_star(_STAR * theme.zoom)
    wins = (
        row([star] * streak, gap) if streak <= _MOST_STARS else icons.writing_line(5 * star.width)
    )
    places = {"codes": codes, "streak": within(wins, wins.width, height, y=END)}
    return [
        stack(
            [label(edition.text.say(f"home.{key}"), bold(theme.small)).tagged("P"), place], 2 * gap
        )
        for key, place in places.items()
    ]
