"""What the lab's documents may say of their experiment, all of it from the simulator."""

from hexaprint.base.remark import remark
from hexaprint.design.edition import Edition
from hexaprint.page.fit import DoesNotFitError
from hexaprint.simulation.bias import RUNS, TEAMS, TEST_GAMES, TRAINING_GAMES, bias

_FEWEST_CLASSES_WITH_GAP = 0.95


def lab_facts(edition: Edition) -> dict[str, object]:
    """The variables of the lab's templates. Rules that leave no experiment are refused."""
    if edition.rules.mirrors != "separate":
        sentence = (
            "No lab: with {mirrors} mirrors a robot trained on the left learns the right too, "
            "so there is no gap to find: use --mirrors separate."
        )
        mirrors = edition.rules.mirrors
        raise DoesNotFitError(remark("documents.lab", sentence, reason="mirrors", mirrors=mirrors))
    expected = bias(edition.rules)
    if expected.classes_with_gap < _FEWEST_CLASSES_WITH_GAP:
        sentence = (
            "No lab: under these rules, {games} games on one opening leave no gap "
            "that a class could count on seeing: use the standard rules."
        )
        raise DoesNotFitError(remark("documents.lab", sentence, reason="gap", games=TRAINING_GAMES))
    return {
        "training_games": TRAINING_GAMES,
        "test_games": TEST_GAMES,
        "class_teams": TEAMS,
        "runs": RUNS,
        "blank_score": expected.blank,
        "left_score": expected.trained.left,
        "right_score": expected.trained.right,
        "teams_with_gap": expected.teams_with_gap,
        "classes_with_gap": expected.classes_with_gap,
    }
