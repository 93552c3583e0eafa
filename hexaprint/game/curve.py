"""The blocks of games that a learning curve has a bar for."""

CURVE_BLOCK = 5  # games


def game_blocks(games: int, size: int = CURVE_BLOCK) -> list[range]:
    """Games count from 1. The last block may be short."""
    end = games + 1
    return [range(first, min(first + size, end)) for first in range(1, end, size)]


def block_name(games: range) -> str:
    return f"{games[0]}–{games[-1]}" if len(games) > 1 else str(games[0])
