"""Random playouts a second, through the public API alone.

This file stands alone, so that it can measure any release: `PYTHONPATH=OTHER/py python FILE`.
"""

import random
from time import process_time
from zlib import crc32

import parlour

LONGEST = 1000
"""Actions in a playout, chance's included. Random dice may never get across, so it is cut here."""
PLAYOUTS, RUNS = 10, 5


def playout(game: str, seed: int) -> list[str]:
    """Play at random from the start, and return the actions."""
    state, rng, played = parlour.new_game(game), random.Random(seed), list[str]()
    while (mover := state.to_move) is not None and len(played) < LONGEST:
        played.append(state.sample(rng) if mover == parlour.CHANCE else rng.choice(state.actions()))
        state = state.play(played[-1])
    return played


def _timed(game: str) -> tuple[float, list[str]]:
    start = process_time()
    actions = [action for seed in range(PLAYOUTS) for action in playout(game, seed)]
    return process_time() - start, actions


def main() -> None:
    """Print each game's best rates by processor time, and a checksum of all that was played."""
    print(f"\nRandom playouts of up to {LONGEST} actions\n")
    print("| Game | Playouts a second | Actions a second | Checksum |\n| --- | --- | --- | --- |")
    for game in ("chabyrinthe", "gype"):
        seconds, actions = min(_timed(game) for _run in range(RUNS))
        rates = f"{PLAYOUTS / seconds:.1f} | {len(actions) / seconds:,.0f}"
        print(f"| {game} | {rates} | {crc32(';'.join(actions).encode()):08x} |")


if __name__ == "__main__":
    main()
