"""Random decisions a second through the public API, beside python-chess in the same run.

A decision is `actions` and then `play`. Chance's steps are timed, but not counted.
This file stands alone, so that it can measure any release: `PYTHONPATH=OTHER/py python FILE`.
"""

from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median
from time import process_time

import chess

import parlour

LONGEST = 300
"""Decisions in a playout. Random dice may never get across, so it is cut here."""
PLAYOUTS, RUNS = 15, 7
TABLES: list[tuple[str, dict[str, object]]] = [
    ("gype", {}),
    ("gype", {"size": 4}),
    ("gype", {"size": 6, "players": 3}),
    ("gype", {"players": 4, "chaos": True}),
    ("gype", {"players": 4, "chaos": True, "random_faces": True, "block_limit": 10}),
    ("chabyrinthe", {}),
    ("chabyrinthe", {"size": 3}),
    ("chabyrinthe", {"size": 5, "players": 4, "two_pushes": True}),
]


def playout(game: str, options: dict[str, object], rng: Random) -> int:
    """Play at random from the start, and count the decisions."""
    state, decisions = parlour.new_game(game, **options), 0
    while (mover := state.to_move) is not None and decisions < LONGEST:
        if mover == parlour.CHANCE:
            state = state.play(state.sample(rng))
        else:
            state, decisions = state.play(rng.choice(state.actions())), decisions + 1
    return decisions


def chess_playout(rng: Random) -> int:
    """The same for chess, with no test for the end but the lack of a move."""
    board = chess.Board()
    while len(board.move_stack) < LONGEST and (moves := [*board.legal_moves]):
        board.push(rng.choice(moves))
    return len(board.move_stack)


def _rate(play: Callable[[Random], int], seed: int) -> float:
    rng, start = Random(seed), process_time()
    return sum(play(rng) for _playout in range(PLAYOUTS)) / (process_time() - start)


def main() -> None:
    """Print the medians, by processor time. Each run has new seeds, and chess runs beside each."""
    print("\n| Game | Options | Decisions a second | Against python-chess |")
    print("| --- | --- | --- | --- |")
    for game, options in TABLES:
        ours = partial(playout, game, options)
        runs = [(_rate(ours, seed), _rate(chess_playout, seed)) for seed in range(RUNS)]
        rate, ratio = median(it for it, _chess in runs), median(it / of for it, of in runs)
        print(f"| {game} | {options or ''} | {rate:,.0f} | {ratio:.1f} |")


if __name__ == "__main__":
    main()
