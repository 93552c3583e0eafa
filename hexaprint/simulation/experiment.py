"""Many lessons, summed up in flat memory."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from hexaprint.errors import HexaprintError
from hexaprint.game.brain import brain_for
from hexaprint.game.matchboxes import every_play, matchbox_plays
from hexaprint.game.rules import Rules
from hexaprint.simulation.arena import DRAWN, LOST, Arena
from hexaprint.simulation.learners import Mat
from hexaprint.simulation.lesson import Table

# Rewards can bury a losing bead under good ones, so that it is all but never drawn again.
MOST_REWARD_GAMES = 10_000
_QUIET_GAMES_BETWEEN_CHECKS = 200


class Experiment(NamedTuple):
    trainer: str = "greedy"
    learner: str = "mat"
    opening: int | None = None
    until: str = "graduated"
    runs: int = 1_000
    seed: int = 0


@dataclass
class Results:
    runs: int
    wins: list[int]  # in game 1, 2, ... over all runs
    draws: list[int]
    graduates: int = 0
    beatable_graduates: int = 0
    games_to_goal: Counter[int] = field(default_factory=Counter)
    points: list[int] = field(default_factory=list)  # Trainer wins before graduation, by game
    # For each block of games, how many runs had each number of games without a loss.
    blocks: list[Counter[int]] = field(default_factory=list)

    @property
    def reached(self) -> int:
        return self.games_to_goal.total()

    @property
    def mean_games(self) -> float | None:
        games = sum(games * runs for games, runs in self.games_to_goal.items())
        return games / self.reached if self.reached else None

    @property
    def median_games(self) -> float | None:
        if not self.reached:
            return None
        lower = _ranked(self.games_to_goal, (self.reached - 1) // 2)
        upper = _ranked(self.games_to_goal, self.reached // 2)
        return lower if lower == upper else (lower + upper) / 2

    @property
    def still_beatable(self) -> float | None:
        return self.beatable_graduates / self.graduates if self.graduates else None


def quantile(tally: Counter[int], share: float) -> int:
    return _ranked(tally, round(share * (tally.total() - 1)))


def _ranked(tally: Counter[int], rank: int) -> int:
    for value in sorted(tally):
        rank -= tally[value]
        if rank < 0:
            break
    return value


def simulate(
    rules: Rules,
    experiment: Experiment,
    *,
    block: int | None = None,
    watch: Callable[[range], Iterable[int]] = iter,
) -> Results:
    brain = brain_for(rules)
    plays = every_play(brain) if experiment.learner == "mat" else matchbox_plays(brain)
    table = Table(Arena(brain, plays, experiment.opening), experiment.learner, experiment.trainer)
    if experiment.until == "unbeatable":
        _check_unbeatable_can_be_reached(table, experiment)
    random = Random(experiment.seed).random
    results = Results(experiment.runs, [0] * rules.games, [0] * rules.games)
    starts = range(0, rules.games, block) if block else range(0)
    results.points = [0] * rules.games
    results.blocks = [Counter() for _ in starts]
    for _ in watch(range(experiment.runs)):
        log = _run(table, table.lesson(random), rules, experiment, results)
        for start, tally in zip(starts, results.blocks, strict=True):
            games = log[start : start + starts.step]
            tally[len(games) - games.count(LOST)] += 1
    return results


def _run(
    table: Table, lesson: Iterator[int], rules: Rules, experiment: Experiment, results: Results
) -> list[int]:
    """Play one lesson to the game limit, and on from there if its goal asks."""
    robot = table.robot
    wins = results.wins
    draws = results.draws
    needed = rules.streak
    points = results.points
    watching = experiment.until == "unbeatable"
    unbeatable_at = 0 if watching and robot.is_unbeatable() else None
    graduated_at = None
    streak = 0
    log = []
    for game, result in zip(range(rules.games), lesson, strict=False):
        log.append(result)
        if result == LOST:
            streak = 0
            points[game] += graduated_at is None
            if watching and unbeatable_at is None and robot.is_unbeatable():
                unbeatable_at = game + 1
            continue
        (draws if result == DRAWN else wins)[game] += 1
        streak += 1
        if streak == needed and graduated_at is None:
            graduated_at = game + 1
            results.graduates += 1
            results.beatable_graduates += not robot.is_unbeatable()
    if watching and unbeatable_at is None:
        unbeatable_at = _play_until_unbeatable(table, lesson, rules.games, experiment)
    goal = unbeatable_at if watching else graduated_at
    if goal is not None:
        results.games_to_goal[goal] += 1
    return log


def _play_until_unbeatable(
    table: Table, lesson: Iterator[int], played: int, experiment: Experiment
) -> int | None:
    next_check = played + _QUIET_GAMES_BETWEEN_CHECKS
    for game, result in enumerate(lesson, played + 1):
        if result == LOST:
            if table.robot.is_unbeatable():
                return game
            next_check = game + _QUIET_GAMES_BETWEEN_CHECKS
        elif game == next_check:
            if not table.can_still_lose():
                break
            next_check += _QUIET_GAMES_BETWEEN_CHECKS
        if experiment.learner == "reward" and game >= MOST_REWARD_GAMES:
            break
    return None


def _check_unbeatable_can_be_reached(table: Table, experiment: Experiment) -> None:
    arena = table.arena
    advice = "Use --until graduated"
    if arena.value[0] < 0:
        raise HexaprintError(
            "Under these rules the Trainer can force a win, so the robot can never be "
            f"unbeatable. {advice}."
        )
    # A reader's choices follow the mat, so in time it may play any move.
    replies = arena.replies if experiment.trainer == "reader" else table.trainer.replies
    visited = arena.tiles_among(arena.reach(arena.blank, replies))
    if isinstance(table.robot, Mat):
        visited |= {twin[0] for move, twin in table.robot.twins.items() if move[0] in visited}
    if unseen := [tile for tile, _ in arena.essential if tile not in visited]:
        change = "leave out --opening" if experiment.opening else "choose another --trainer"
        raise HexaprintError(
            f"This Trainer never takes the robot to tile {arena.brain.tiles[unseen[0]].code}, "
            f"which has an essential move, so it can never be unbeatable. {advice}, or {change}."
        )
