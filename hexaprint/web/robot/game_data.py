"""Writes the game out as tables, so that the scripts look moves up and hold no rules."""

from hexaprint.game.brain import Brain, move_code
from hexaprint.game.die import pick
from hexaprint.game.graph import Ending, Position, ending_of
from hexaprint.game.matchboxes import every_play
from hexaprint.game.rules import fingerprint
from hexaprint.simulation.arena import Arena
from hexaprint.simulation.learners import linked_twins
from hexaprint.simulation.trainers import Greedy

LONGEST_RUN = 10  # the games that the computer's Trainer plays at one press


def game_data(brain: Brain) -> dict[str, object]:
    rules = brain.rules
    arena = Arena(brain, every_play(brain))
    rolls = range(1, rules.die + 1)
    return {
        "fingerprint": fingerprint(rules),
        "columns": rules.columns,
        "die": rules.die,
        "streak": rules.streak,
        "games": rules.games,
        "run": min(LONGEST_RUN, rules.games),
        "positions": _positions(arena),
        "tiles": _tiles(arena),
        # picks[live][roll - 1] is the live move picked, from 1, or null to roll again.
        "picks": {
            live: [pick(roll, live, rules.die) for roll in rolls]
            for live in range(2, brain.most_moves + 1)
        },
    }


def _tiles(arena: Arena) -> list[dict[str, object]]:
    twins = linked_twins(arena)
    return [
        {
            "code": tile.code,
            "letters": [move.letter for move in tile.moves],
            "codes": [move_code(tile.code, move.letter) for move in tile.moves],
            "twins": [twins.get((number, move)) for move in range(len(tile.moves))],
        }
        for number, tile in enumerate(arena.brain.tiles)
    ]


def _positions(arena: Arena) -> list[dict[str, object]]:
    """Lists every position, the start first.

    A move is [origin, target, index of the next position]. The robot's moves are in letter order.
    `training` lists the moves that the computer's Trainer picks among.
    """
    brain = arena.brain
    trainer = Greedy(arena, arena.blank)
    numbers = {position: number for number, position in enumerate(brain.positions)}
    unfinished = (position for position in brain.positions if not position.finished)
    nodes = {position: node for node, position in enumerate(unfinished)}

    def details(position: Position) -> dict[str, object]:
        if ending := ending_of(position):
            return {"winner": position.value.word, "ending": _sentence_name(position, ending)}
        node = nodes[position]
        steps = list(position.after)
        role: dict[str, object]
        if position.is_tile:
            tile, steps = brain.tile_for(position)
            role = {"tile": arena.tile[node], "flipped": tile.board != str(position.board)}
        else:
            replies = enumerate(arena.replies[node])
            greedy_moves = [move for move, reply in replies if reply in trainer.replies[node]]
            role = {"training": greedy_moves}
        return role | {"moves": [(*step, numbers[position.after[step]]) for step in steps]}

    return [{"board": position.board.squares, **details(position)} for position in numbers]


def _sentence_name(position: Position, ending: Ending) -> str:
    """The sentence that tells how the game ended is about the side that is stuck, or that won."""
    side = position.mover if ending is Ending.STUCK else position.mover.other
    return f"{side.name.lower()}_{ending}"
