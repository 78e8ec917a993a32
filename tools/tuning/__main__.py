"""Learns the named tables of weights from nothing, or all of them."""

import sys

from tools.tuning import chabyrinthe, gype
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


for chosen in sys.argv[1:] or COURSES:
    if chosen not in COURSES:
        sys.exit(f"There are no weights called {chosen}. Choose from: {', '.join(COURSES)}")
    learn(chosen)
