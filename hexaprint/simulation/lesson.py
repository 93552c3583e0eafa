"""One robot and one Trainer, playing game after game by the printed rules."""

from collections.abc import Callable, Iterator

from hexaprint.simulation.arena import LOST, WON, Arena
from hexaprint.simulation.learners import LEARNERS
from hexaprint.simulation.trainers import TRAINERS


class Table:
    def __init__(self, arena: Arena, learner: str, trainer: str) -> None:
        self.arena = arena
        self.robot = LEARNERS[learner](arena)
        self.trainer = TRAINERS[trainer](arena, self.robot.live)

    def lesson(self, random: Callable[[], float]) -> Iterator[int]:
        """Start from blank, and yield each game's result once both sides have learned from it."""
        self.robot.reset()
        self.trainer.reset()
        return self._games(random)

    def _games(self, random: Callable[[], float]) -> Iterator[int]:
        robot = self.robot
        trainer = self.trainer
        # The simulator's hot loop, so attribute look-ups stay outside it.
        live = robot.live
        replies = trainer.replies
        tile_at = self.arena.tile
        after = self.arena.after
        while True:
            node = 0
            played = []
            replied_at = -1
            reply = -1
            while node >= 0:
                tile = tile_at[node]
                if tile < 0:
                    if moves := replies[node]:
                        replied_at = node
                        node = reply = moves[int(random() * len(moves))]
                    else:
                        node = WON
                elif moves := live[tile]:
                    move = moves[int(random() * len(moves))]
                    played.append((tile, move))
                    node = after[node][move]
                else:
                    node = LOST
            if node == LOST:
                trainer.notice(robot.lost(played))
            elif node == WON:
                trainer.notice(robot.won(played))
                trainer.lost(replied_at, reply)
            yield node

    def can_still_lose(self) -> bool:
        """To this Trainer, that is; another might find a way that this one never will."""
        return LOST in self.arena.reach(self.robot.live, self.trainer.replies)
