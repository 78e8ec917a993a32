"""Chabyrinthe's self-play: each turn's board is taught what a search from it finds."""

from collections import Counter
from functools import partial
from random import Random

import parlour
from parlour.games.chabyrinthe.ai.judge import Judge, features
from parlour.games.chabyrinthe.ai.packed import CAT, Boards
from parlour.games.chabyrinthe.ai.search import Search
from parlour.games.chabyrinthe.rules import State
from tools import ROOT
from tools.tuning.fit import Course, Sample, Weights, returns

_FILE = ROOT / "py/parlour/games/chabyrinthe/ai/weights.json"
_LONGEST = 20


def _play(players: int, weights: Weights, seed: int) -> tuple[list[Sample], float]:
    rng, state = Random(seed), parlour.new_game("chabyrinthe", players=players)
    judge = Judge(weights, greedy=players > 1)
    boards, errors = [], []
    while state.to_move is not None and state.turn <= _LONGEST:
        assert isinstance(state, State)
        if state.awaited_chance:
            state = state.play(state.sample(rng))
            continue
        search = Search(state, judge)
        if not state.done and not state.hand:
            counts: Counter[str] = Counter()
            for name, times, lanes in features(Boards.of(state)):
                counts[name] += times * lanes
            estimate = sum(weights.get(name, 0) * count for name, count in counts.items())
            found = search.value if players > 1 else CAT - search.value
            boards.append((counts, estimate))
            errors.append(found - estimate)
        best = max(search.lines, key=lambda line: (line.value, line.gained, rng.random()))
        state = state.play(best.plan[0])
    # With two players, the next turn's error is the other side's.
    decay = -0.3 if players > 1 else 0.5
    lessons = zip(boards, returns(errors, decay), strict=True)
    return [(counts, estimate + error) for (counts, estimate), error in lessons], state.turn


SOLO = Course(
    _FILE,
    partial(_play, 1),
    (200, 200, 200, 200, 300, 300, 400, 400),
    ridge=30,
    memory=0.7,
    first={"each cat": 2 * CAT // 3},
)
DUEL = Course(_FILE, partial(_play, 2), (200, 200, 200, 300, 400), ridge=30, memory=0.7, first={})
