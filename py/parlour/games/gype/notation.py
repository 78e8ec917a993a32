"""How Table Gype's moves are written."""

from parlour.games.gype.grid import NAME_OF


def roll(square: int) -> str:
    return f"roll {NAME_OF[square]}"


def step(origin: int, target: int) -> str:
    return f"{NAME_OF[origin]}-{NAME_OF[target]}"


def hop(origin: int, target: int) -> str:
    return f"{NAME_OF[origin]}x{NAME_OF[target]}"


def leap(origin: int, target: int, path: str) -> str:
    return f"{step(origin, target)}/{path}"
