"""Runs the named benchmarks, or all of them."""

import sys

from tools.bench import (
    challenge,
    coach,
    gestures,
    idle,
    leaks,
    playouts,
    saved_games,
    start,
    study,
    taps,
    thinking,
)

BENCHMARKS = {
    "start": start.main,
    "taps": taps.main,
    "idle": idle.main,
    "study": study.main,
    "coach": coach.main,
    "gestures": gestures.main,
    "leaks": leaks.main,
    "thinking": thinking.main,
    "playouts": playouts.main,
    "saved_games": saved_games.main,
    "challenge": challenge.main,
}

for name in sys.argv[1:] or BENCHMARKS:
    if name not in BENCHMARKS:
        sys.exit(f"There is no benchmark called {name}. Choose from: {', '.join(BENCHMARKS)}")
    BENCHMARKS[name]()
