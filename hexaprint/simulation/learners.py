"""The robots: what each does to its live moves after a game."""

from hexaprint.simulation.arena import Arena

# The robot's moves in one game, each as (tile number, move).
Played = list[tuple[int, int]]


class Learner:
    """`live[tile]` holds one entry for each live move, or for each bead.

    `lost` and `won` return the moves that they changed.
    """

    def __init__(self, arena: Arena) -> None:
        self._arena = arena
        self.live: list[list[int]] = []
        self.reset()

    def reset(self) -> None:
        self.live[:] = [moves.copy() for moves in self._arena.blank]

    def lost(self, played: Played) -> Played:
        raise NotImplementedError

    def won(self, played: Played) -> Played:
        """Only the reward variant learns from a win."""
        return []

    def is_unbeatable(self) -> bool:
        if self._arena.value[0] < 0:
            return False
        return not any(move in self.live[tile] for tile, move in self._arena.essential)


class Mat(Learner):
    def __init__(self, arena: Arena) -> None:
        super().__init__(arena)
        self.twins = linked_twins(arena)

    def lost(self, played: Played) -> Played:
        crossed = played[-1:]
        if crossed and crossed[0] in self.twins:
            crossed = sorted({crossed[0], self.twins[crossed[0]]})
        for tile, move in crossed:
            self.live[tile].remove(move)
        return crossed


class Beads(Learner):
    def lost(self, played: Played) -> Played:
        for tile, move in reversed(played):
            if len(self.live[tile]) > 1:
                self.live[tile].remove(move)
                return [(tile, move)]
        return []


class Reward(Beads):
    def won(self, played: Played) -> Played:
        for tile, move in played:
            self.live[tile].append(move)
        return played


LEARNERS: dict[str, type[Learner]] = {"mat": Mat, "beads": Beads, "reward": Reward}


def linked_twins(arena: Arena) -> dict[tuple[int, int], tuple[int, int]]:
    brain = arena.brain
    if brain.rules.mirrors != "linked":
        return {}
    numbers = {tile.code: number for number, tile in enumerate(brain.tiles)}
    return {
        (number, move): (numbers[twin.code], ord(letter) - ord("A"))
        for number, twin in enumerate(map(brain.twin, brain.tiles))
        for move, letter in enumerate(twin.letters)
    }
