"""With the same moves and rolls, the robot on the page learns what the Python robot learns."""

from random import Random
from typing import NamedTuple

import pytest

from hexaprint.game.brain import brain_for
from hexaprint.game.die import pick
from hexaprint.game.matchboxes import every_play
from hexaprint.game.rules import Rules
from hexaprint.simulation.arena import LOST, Arena
from hexaprint.simulation.learners import Mat
from hexaprint.simulation.trainers import Perfect
from tests.support.sweep import first_then_sweep


class Game(NamedTuple):
    steps: list
    rolls: list
    codes: list
    lost: bool
    resigned: bool
    crossed_off: set  # so far in the lesson


def python_lesson(rules, seed):
    random, brain = Random(seed), brain_for(rules)
    arena = Arena(brain, every_play(brain))
    positions = [position for position in brain.positions if not position.finished]
    robot = Mat(arena)
    trainer, crossed_off = Perfect(arena, robot.live), set()

    def codes(moves):
        return [f"{brain.tiles[t].code} {brain.tiles[t].moves[m].letter}" for t, m in moves]

    for _ in range(rules.games):
        node, steps, rolls, played, resigned = 0, [], [], [], False
        while node >= 0:
            if (tile := arena.tile[node]) < 0:
                reply = random.choice(trainer.replies[node])
                steps.append(list(positions[node].after)[arena.replies[node].index(reply)])
                node = reply
            elif live := robot.live[tile]:
                choice = 1 if len(live) == 1 else None
                while choice is None:
                    rolls.append(random.randint(1, rules.die))
                    choice = pick(rolls[-1], len(live), rules.die)
                played.append((tile, live[choice - 1]))
                node = arena.after[node][live[choice - 1]]
            else:
                node, resigned = LOST, True
        if node == LOST:
            crossed_off = crossed_off | set(codes(robot.lost(played)))
        yield Game(steps, rolls, codes(played), node == LOST, resigned, crossed_off)


@pytest.mark.parametrize(
    "tweaks",
    first_then_sweep(
        [
            {},
            {"mirrors": "linked"},
            {"mirrors": "folded"},
            {"first": "robot", "die": 20},
            {"stuck": "draws", "mirrors": "linked"},
            {"stuck": "wins", "die": 4},
            {"rows": 4, "columns": 2, "mirrors": "folded"},
        ]
    ),
    ids=str,
)
def test_a_whole_lesson_matches(play, tweaks):
    rules = Rules(games=15, streak=15, **tweaks)
    lessons = (list(python_lesson(rules, seed)) for seed in range(100))
    games = next(games for games in lessons if any(game.resigned for game in games))
    player = play(rules)
    for game in games:
        player.load_die(*game.rolls, sides=rules.die)
        headlines = player.play_game(game.steps)
        assert ("All crossed off! The robot gives up." in headlines) == game.resigned
        player.page.dispatch_event("#next", "click")
    assert player.crossed_off == games[-1].crossed_off
    assert player.log == [game.codes for game in games]
    blocks = [games[start : start + 5] for start in range(0, rules.games, 5)]
    assert player.curve == [sum(not game.lost for game in block) for block in blocks]
    assert player.headline == "That was the last game."


@pytest.mark.sweep
@pytest.mark.parametrize("mirrors", ["separate", "linked"])
def test_fast_keeps_up_the_tile_on_which_the_robot_gave_up(play, mirrors):
    rules = Rules(games=15, streak=15, mirrors=mirrors)
    lessons = (list(python_lesson(rules, seed)) for seed in range(100))
    player = play(rules)
    page = player.page
    for game in next(games for games in lessons if any(game.resigned for game in games)):
        player.load_die(*game.rolls)
        if game.resigned:
            break
        player.play_game(game.steps)
        page.dispatch_event("#next", "click")
    player.stop_the_clock()
    page.get_by_label("Fast").check()
    for step in game.steps:
        player.move(*step)
        dead_end = page.get_attribute("#sheet .lit", "data-slot")
        page.clock.run_for(5000)
    assert player.headline == "All crossed off! The robot gives up."
    assert player.text("#detail").startswith(game.codes[-1])
    assert page.get_attribute("#sheet .lit", "data-slot") == dead_end
    assert page.locator('#tile [data-slot^="cross "]:not(.on)').count() == 0
    assert page.get_attribute("#twin:visible", "aria-label").startswith(
        f"Tile {game.codes[-1][:4]}"
    )


@pytest.mark.sweep
def test_the_robot_graduates_on_its_streak_and_can_play_on(play):
    rules, streak = Rules(), 0
    player = play(rules)
    for game in python_lesson(rules, seed=1):
        player.load_die(*game.rolls)
        player.play_game(game.steps)
        assert not player.page.is_visible("#diploma")
        streak = 0 if game.lost else streak + 1
        assert player.text("#streak") == f"Wins in a row: {streak} of 4"
        player.page.dispatch_event("#next", "click")
        if streak == rules.streak:
            break
    games = len(player.log)
    assert player.headline == "The robot graduates!"
    assert f"Games played in all: {games}" in player.text("#diploma")
    player.press("Keep playing")
    assert player.text("#game") == f"Game {games + 1} of 30"
