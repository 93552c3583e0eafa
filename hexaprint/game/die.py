"""How a die chooses fairly among the live moves."""


def pick(roll: int, live: int, sides: int) -> int | None:
    """Which live move a roll picks, counting from 1; None if it must be rolled again."""
    highest_fair_roll = sides - sides % live
    if roll > highest_fair_roll:
        return None
    return (roll - 1) % live + 1


def rerolls(live: int, sides: int) -> list[int]:
    """The faces that must be rolled again, so that every live move is as likely."""
    return [roll for roll in range(1, sides + 1) if pick(roll, live, sides) is None]


def teaching_roll(place: int, live: int, sides: int) -> int:
    """A roll that picks this live move, by going around once if the die can."""
    around = place + live
    return around if live > 1 and around <= sides and pick(around, live, sides) else place
