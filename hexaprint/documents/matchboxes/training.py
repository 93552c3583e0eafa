"""How long the matchbox machine takes to become unbeatable, simulated under the rules in force."""

from dataclasses import replace
from functools import lru_cache
from math import floor, log10
from statistics import fmean

from hexaprint.game.brain import Brain
from hexaprint.game.graph import Outcome
from hexaprint.game.matchboxes import matchboxes
from hexaprint.game.rules import Rules
from hexaprint.simulation.experiment import simulate
from hexaprint.simulation.options import Experiment, Goal, LearnerName, TrainerName

# A big machine takes longer to simulate, but varies less from run to run, so it gets fewer runs.
_BOXES_IN_ALL_RUNS = 8_000
_FEWEST_RUNS = 20
_MOST_RUNS = 400
_FAMOUS_GAMES = slice(29, 40)
_COARSEST_STEP = 0.25  # of the figure that is rounded


def training_facts(brain: Brain) -> dict[str, object]:
    """The mean games against a Trainer who takes any win in one move, and one who sees the beads.

    There are none if the Trainer can force a win.
    """
    if brain.start.value is Outcome.TRAINER:
        return {}
    return {
        "usual_games": _games_until_unbeatable(brain, TrainerName.GREEDY),
        "peeking_games": _games_until_unbeatable(brain, TrainerName.READER),
        "famous_wins": _wins_by_the_famous_games(brain),
    }


@lru_cache(maxsize=8)
def _wins_by_the_famous_games(brain: Brain) -> float:
    """The share of its 30th to 40th games that the machine wins, or 0 if it is not Gardner's."""
    rules = replace(brain.rules, die=Rules.die, streak=Rules.streak, games=Rules.games)
    if rules != Rules():
        return 0
    experiment = Experiment(TrainerName.GREEDY, LearnerName.BEADS, runs=_MOST_RUNS)
    results = simulate(replace(rules, games=_FAMOUS_GAMES.stop), experiment)
    return fmean(results.wins[_FAMOUS_GAMES]) / results.runs


@lru_cache(maxsize=8)
def _games_until_unbeatable(brain: Brain, trainer: TrainerName) -> int:
    affordable = _BOXES_IN_ALL_RUNS // len(matchboxes(brain))
    runs = min(max(affordable, _FEWEST_RUNS), _MOST_RUNS)
    experiment = Experiment(trainer, LearnerName.BEADS, until=Goal.UNBEATABLE, runs=runs)
    mean = simulate(brain.rules, experiment).mean_games
    assert mean is not None
    return _round_number(mean)


def _round_number(games: float) -> int:
    """Rounds to the nearest 1, 5, 10, 50 and so on, since so few runs support no finer figure."""
    coarsest = max(games * _COARSEST_STEP, 1)
    step: int = 10 ** floor(log10(coarsest))
    if 5 * step <= coarsest:
        step *= 5
    return round(games / step) * step
