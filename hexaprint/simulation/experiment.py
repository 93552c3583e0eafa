"""Many lessons, summed up in flat memory."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from random import Random
from typing import NamedTuple

from hexaprint.base.errors import HexaprintError
from hexaprint.game.brain import brain_for
from hexaprint.game.rules import Rules
from hexaprint.simulation.arena import DRAWN, LOST, WON
from hexaprint.simulation.lesson import Opponents
from hexaprint.simulation.options import Experiment, Goal

_QUIET_GAMES_BETWEEN_CHECKS = 200


class Run(NamedTuple):
    """How one lesson went. Its results are counted up to the game limit."""

    graduated_in: int | None
    still_beatable: bool | None  # on graduating
    unbeatable_in: int | None  # if that was the goal
    wins: int
    draws: int
    losses: int


@dataclass
class Results:
    """The tallies of an experiment's lessons."""

    runs: int
    tiles: frozenset[int]  # that its games can reach
    wins: list[int]  # in game 1, 2, ... over all runs
    draws: list[int]
    trainer_points: list[int]  # the same, for the Trainer's wins before graduation
    # For each block of games, how many runs had each number of games without a loss.
    blocks: list[Counter[int]]
    graduates: int = 0
    beatable_graduates: int = 0
    games_to_goal: Counter[int] = field(default_factory=Counter)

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
    """The value at this rank, from 0, when all the tallied values are sorted."""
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
    record: Callable[[Run], object] | None = None,
) -> Results:
    """Plays the experiment's lessons. `block` also tallies them in blocks of so many games.

    `watch` wraps the range of runs, for a progress bar, and `record` is given each run.
    """
    opponents = Opponents(brain_for(rules), experiment)
    if experiment.until == Goal.UNBEATABLE:
        _check_unbeatable_can_be_reached(opponents, experiment)
    arena = opponents.arena
    random = Random(experiment.seed).random
    block_starts = range(0, rules.games, block) if block else range(0)
    results = Results(
        runs=experiment.runs,
        tiles=frozenset(arena.tiles_among(arena.reach(arena.blank, arena.replies))),
        wins=[0] * rules.games,
        draws=[0] * rules.games,
        trainer_points=[0] * rules.games,
        blocks=[Counter() for _ in block_starts],
    )
    for _ in watch(range(experiment.runs)):
        log, ending = _run(opponents, opponents.lesson(random), rules, experiment.until, results)
        if record:
            record(Run(*ending, log.count(WON), log.count(DRAWN), log.count(LOST)))
        for start, tally in zip(block_starts, results.blocks, strict=True):
            games = log[start : start + block_starts.step]
            tally[len(games) - games.count(LOST)] += 1
    return results


def _run(
    opponents: Opponents, lesson: Iterator[int], rules: Rules, goal: Goal, results: Results
) -> tuple[list[int], tuple[int | None, bool | None, int | None]]:
    """Plays one lesson to the game limit, and on from there if its goal asks.

    It returns each game's result, and the first fields of a `Run`.
    """
    robot = opponents.robot
    until_unbeatable = goal == Goal.UNBEATABLE
    unbeatable_at = 0 if until_unbeatable and robot.is_unbeatable() else None
    graduated_at = None
    still_beatable = None
    streak = 0
    log = []
    for game, result in enumerate(islice(lesson, rules.games)):
        log.append(result)
        if result == LOST:
            streak = 0
            if graduated_at is None:
                results.trainer_points[game] += 1
            if until_unbeatable and unbeatable_at is None and robot.is_unbeatable():
                unbeatable_at = game + 1
            continue
        if result == WON:
            results.wins[game] += 1
        else:
            results.draws[game] += 1
        streak += 1
        if graduated_at is None and streak == rules.streak:
            graduated_at = game + 1
            results.graduates += 1
            still_beatable = not robot.is_unbeatable()
            results.beatable_graduates += still_beatable
    if until_unbeatable and unbeatable_at is None:
        unbeatable_at = _play_until_unbeatable(opponents, lesson, rules.games)
    reached_at = unbeatable_at if until_unbeatable else graduated_at
    if reached_at is not None:
        results.games_to_goal[reached_at] += 1
    return log, (graduated_at, still_beatable, unbeatable_at)


def _play_until_unbeatable(opponents: Opponents, lesson: Iterator[int], played: int) -> int | None:
    most_games = opponents.robot.most_games
    next_check = played + _QUIET_GAMES_BETWEEN_CHECKS
    for game, result in enumerate(lesson, played + 1):
        if result == LOST:
            if opponents.robot.is_unbeatable():
                return game
            next_check = game + _QUIET_GAMES_BETWEEN_CHECKS
        elif game == next_check:
            if not opponents.can_still_lose():
                break
            next_check += _QUIET_GAMES_BETWEEN_CHECKS
        if most_games and game >= most_games:
            break
    return None


def _check_unbeatable_can_be_reached(opponents: Opponents, experiment: Experiment) -> None:
    arena = opponents.arena
    advice = f"Use --until {Goal.GRADUATED}"
    if arena.trainer_can_force_a_win:
        raise HexaprintError(
            "Under these rules the Trainer can force a win, so the robot can never be "
            f"unbeatable. {advice}."
        )
    visited = arena.tiles_among(arena.reach(arena.blank, opponents.trainer.possible_replies()))
    twins = opponents.robot.twins
    visited |= {twin_tile for (tile, _), (twin_tile, _) in twins.items() if tile in visited}
    if unseen := [tile for tile, _ in arena.essential if tile not in visited]:
        change = "leave out --opening" if experiment.opening else "choose another --trainer"
        raise HexaprintError(
            f"This Trainer never takes the robot to tile {arena.brain.tiles[unseen[0]].code}, "
            f"which has an essential move, so it can never be unbeatable. {advice}, or {change}."
        )
