"""Learns the named tables of weights from nothing, or all of them; then checks the chances."""

import sys
from collections.abc import Callable
from functools import partial

from tools.tuning import calibration, chabyrinthe, chances, gype
from tools.tuning.fit import Evidence, save

COURSES = {"solo": chabyrinthe.SOLO, "duel": chabyrinthe.DUEL, **gype.RACES}
_FIRST_SEED = 1_000_000
"""Strength is measured on lower seeds, so never on these deals."""
_BATCH = 250


def learn(name: str) -> None:
    """Play with the latest weights, fit new ones to what happened, and again."""
    course, evidence, seed = COURSES[name], Evidence(), _FIRST_SEED
    weights = course.first
    for number, count in enumerate(course.rounds, 1):
        evidence.fade(course.memory)
        turns = 0.0
        for start in range(seed, seed + count, _BATCH):
            games = [
                course.play(weights, it) for it in range(start, min(start + _BATCH, seed + count))
            ]
            evidence.add([sample for samples, _turns in games for sample in samples])
            turns += sum(length for _samples, length in games)
        seed += count
        weights = evidence.weights(course.ridge)
        save(course.file, name, weights)
        print(f"{name}, round {number}: {turns / count:.2f} turns a game", flush=True)


JOBS: dict[str, Callable[[], None]] = {
    **{name: partial(learn, name) for name in COURSES},
    "chances": chances.fit,
    "calibration": calibration.check,
}
for chosen in sys.argv[1:] or JOBS:
    if chosen not in JOBS:
        sys.exit(f"There is nothing called {chosen}. Choose from: {', '.join(JOBS)}")
    JOBS[chosen]()
