"""How a die chooses fairly among the live moves."""


def pick(roll: int, live: int, sides: int) -> int | None:
    """Which live move a roll picks, counting from 1; None if it must be rolled again."""
    highest_fair_roll = sides - sides % live
    if roll > highest_fair_roll:
        return None
    return (roll - 1) % live + 1
