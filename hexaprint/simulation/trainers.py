"""The simulated Trainers. Each picks at random among its `replies` to a node."""

from collections import defaultdict
from collections.abc import Callable

from hexaprint.simulation.arena import LOST, Arena


class Trainer:
    """Plays any legal move."""

    def __init__(self, arena: Arena, live: list[list[int]]) -> None:
        self._arena = arena
        self._live = live
        self.replies = {node: self._prefer(moves) for node, moves in arena.replies.items()}

    def _prefer(self, moves: list[int]) -> list[int]:
        return moves

    def reset(self) -> None:
        """A new lesson starts."""

    def notice(self, changed: list[tuple[int, int]]) -> None:
        """These (tile, move) pairs were just crossed off, or lost or gained a bead."""

    def lost(self, node: int, reply: int) -> None:
        """The robot won, and this was the Trainer's last move."""


class Greedy(Trainer):
    def _prefer(self, moves: list[int]) -> list[int]:
        return [LOST] if LOST in moves else moves


class Perfect(Trainer):
    def _prefer(self, moves: list[int]) -> list[int]:
        value = self._arena.value
        best = min(value[move] for move in moves)
        return [move for move in moves if value[move] == best]


class Reader(Trainer):
    """Sees the mat, and maximises its chance of winning this game."""

    def __init__(self, arena: Arena, live: list[list[int]]) -> None:
        super().__init__(arena, live)
        self._chances: dict[int, float] = {}
        self.replies = _OnDemand(self._best_replies)
        self._nodes: dict[int, list[int]] = defaultdict(list)
        self._parents: dict[int, list[int]] = defaultdict(list)
        for node, tile in enumerate(arena.tile):
            self._nodes[tile].append(node)
            for following in arena.after[node] or arena.replies[node]:
                self._parents[following].append(node)

    def reset(self) -> None:
        self._chances.clear()
        self.replies.clear()

    def notice(self, changed: list[tuple[int, int]]) -> None:
        stale = [node for tile, _ in changed for node in self._nodes[tile]]
        for node in stale:
            if self._chances.pop(node, None) is not None:
                self.replies.pop(node, None)
                stale += self._parents[node]

    def _best_replies(self, node: int) -> list[int]:
        best = self.chance(node)
        return [move for move in self._arena.replies[node] if self.chance(move) > best - 1e-12]

    def chance(self, node: int) -> float:
        if node < 0:
            return float(node == LOST)
        if node not in self._chances:
            arena = self._arena
            if arena.tile[node] < 0:
                chance = max(map(self.chance, arena.replies[node]))
            elif moves := self._live[arena.tile[node]]:
                after = arena.after[node]
                chance = sum(moves.count(m) * self.chance(after[m]) for m in set(moves))
                chance /= len(moves)
            else:
                chance = 1.0
            self._chances[node] = chance
        return self._chances[node]


class SecondMachine(Trainer):
    """Crosses off its own last move after a loss, and resigns when it has none left."""

    def reset(self) -> None:
        self.replies.update(self._arena.replies)

    def lost(self, node: int, reply: int) -> None:
        if node >= 0:
            moves = self.replies[node] = self.replies[node].copy()
            moves.remove(reply)


class _OnDemand(dict[int, list[int]]):
    def __init__(self, compute: Callable[[int], list[int]]) -> None:
        self._compute = compute

    def __missing__(self, node: int) -> list[int]:
        self[node] = self._compute(node)
        return self[node]


TRAINERS: dict[str, type[Trainer]] = {
    "random": Trainer,
    "greedy": Greedy,
    "perfect": Perfect,
    "reader": Reader,
    "learner": SecondMachine,
}
