"""How to build the matchbox machine, play against it and teach it."""

from collections import Counter
from collections.abc import Sequence

from hexaprint.design import prose
from hexaprint.design.art.mascot import mascot_figure
from hexaprint.design.edition import Edition
from hexaprint.design.theme import GUTTER, SPACE, bold
from hexaprint.documents.matchboxes import labels
from hexaprint.documents.matchboxes.training import training_facts
from hexaprint.figures.teaching import rule_pictures
from hexaprint.game.board import Side
from hexaprint.game.brain import Tile
from hexaprint.game.matchboxes import matchbox_plays
from hexaprint.page.boxes import MIDDLE, padded, row
from hexaprint.page.flow import Block, Flow, column
from hexaprint.page.shapes import Box
from hexaprint.page.table import COLUMN_HEAD, ROW_HEAD, cell, table, table_row
from hexaprint.page.typeset import label

_SECTIONS = (
    "matchboxes.build",
    "play.moves",
    "play.winning",
    "matchboxes.play",
    "matchboxes.learn",
)
_MASCOT = 46
_BOARD_HEIGHT = 60
# The shopping list.
_COLUMN_SHARES = {"letter": 0.26, "colour": 0.46, "beads": 0.28}
_HEAD_HEIGHT = 16
_ROW_HEIGHT = 15
_BEAD = 10


def how_to(edition: Edition, boxes: Sequence[Tile]) -> Flow:
    text = edition.text
    style = edition.theme.reading
    beads = Counter(move.letter for box in boxes for move in box.moves)
    facts = {"boxes": len(boxes), "beads": beads.total(), "full": True, **_opening_facts(edition)}
    facts |= training_facts(edition.brain)
    pictures = {
        **rule_pictures(edition, _BOARD_HEIGHT),
        "bead-list": lambda width: _bead_list(edition, beads, width),
    }
    mascot = mascot_figure(edition, _MASCOT)
    story = text.section("matchboxes.intro", **facts)
    intro = prose.blocks(edition, story, style, edition.width - mascot.width - GUTTER)
    passages = [passage for name in _SECTIONS for passage in text.section(name, **facts)]
    body = prose.blocks(edition, passages, style, prose.column_width(edition), pictures)
    return [
        Block(row([column(intro), mascot], GUTTER, MIDDLE), SPACE.snug),
        *prose.in_columns(edition, body),
    ]


def _opening_facts(edition: Edition) -> dict[str, object]:
    """The template's variables for the Trainer's restricted moves.

    The robot needs no such rule, since its labels show only the moves allowed.
    """
    columns = edition.rules.columns
    limited = {
        position.turn: sorted({step.origin % columns + 1 for step in steps})
        for position, steps in matchbox_plays(edition.brain).items()
        if position.mover is Side.TRAINER and len(steps) < len(position.after)
    }
    return {"openings": limited.get(1, []), "limited_later": any(turn > 1 for turn in limited)}


def _bead_list(edition: Edition, beads: Counter[str], width: float) -> Box:
    text = edition.text
    style = edition.theme.body
    widths = {key: width * share for key, share in _COLUMN_SHARES.items()}
    heads = [
        cell(label(text.say(f"matchboxes.{key}"), bold(style)), each, tag=COLUMN_HEAD)
        for key, each in widths.items()
    ]
    rows = [table_row(heads, _HEAD_HEIGHT, edition.palette.tint)]
    for letter, count in sorted(beads.items()):
        name = label(labels.bead_name(edition, letter), style)
        color = row([labels.bead(edition, letter, _BEAD), name], SPACE.normal, MIDDLE)
        indented = padded(color, widths["colour"] / 4, 0)._replace(width=widths["colour"])
        cells = [
            cell(label(letter, bold(style)), widths["letter"], tag=ROW_HEAD),
            cell(indented, widths["colour"]),
            cell(label(text.language.number(count), style), widths["beads"]),
        ]
        rows.append(table_row(cells, _ROW_HEIGHT))
    return table(rows)
