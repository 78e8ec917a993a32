"""Mistakes from self-play, for the tests of each game's reasons.

`PARLOUR_MISTAKES=250 pytest -s tests/games/*/test_reasons.py` checks that many for each set of
options, and prints how often each reason is given.
"""

import json
import os
import random
from collections import Counter
from itertools import count, islice

import parlour
from parlour.computer.advice import Explanation
from parlour.games.registry import GAMES

COUNT = int(os.environ.get("PARLOUR_MISTAKES", "4"))
SEATS = ("Red", "Blue", "Green", "Yellow")


def mistakes(game, options):
    """Yield, for any turn that gave something away: the state, both moves, and if it cost much."""
    coach = GAMES[game].coach()
    for seed in count():
        rng, state = random.Random(seed), parlour.new_game(game, **options)
        bots = [parlour.bot(game, level=level, seed=seed) for level in (1, 2, 2, 3)]
        # A child also makes moves that no bot would.
        choosers = [*(bot.choose for bot in bots), lambda it, rng=rng: rng.choice(it.actions())]
        while state.to_move is not None and not state.stalled and state.turn < 250:
            start, choose, steps = state, rng.choice(choosers), []
            while state.to_move is not None and state.turn == start.turn:
                action = state.sample(rng) if state.awaited_chance else choose(state)
                steps.append((state, action))
                state = state.play(action)
            choices = [n for n, (it, _) in enumerate(steps) if it.actions() and not it.lining_up]
            if choices and rng.random() < COUNT / 15:
                at = rng.choice(choices)
                cost, better = coach.cost(*steps[at])
                if cost > 0:
                    played = tuple(action for _state, action in steps[at:])
                    yield steps[at][0], played, better, cost >= coach.worth_a_word(start)


def check_all(game, cases, check):
    """Check the reason for each mistake, as it comes from a worker, and count them."""
    coach, kinds = GAMES[game].coach(), Counter()
    for state, played, better, costly in cases:
        found = coach.explain(state, played, better)
        assert Explanation.read(json.loads(json.dumps(found))) == found
        assert check(state, played, better, found), (state.position(), played, better, found)
        assert "{" not in coach.why(state, found, SEATS)
        kinds[found.reason.kind, costly] += 1
    return kinds


def check_self_play(game, options, check):
    kinds = check_all(game, islice(mistakes(game, options), COUNT), check)
    print(options, sorted(kinds.items()))
    assert kinds["placing", True] <= max(COUNT / 10, 2)
