"""How a die chooses fairly among the live moves."""


def pick(roll: int, live: int, sides: int) -> int | None:
    """Which live move a roll picks, counting from 1; None if it must be rolled again."""
    return (roll - 1) % live + 1 if roll <= sides - sides % live else None
