"""Chance's outcomes, held to `sample`."""

import random
from collections import Counter
from itertools import islice
from math import fsum, sqrt

import pytest

import parlour
from parlour.games.chabyrinthe import deal, odds

SMALL_DECK = {"size": 3, "gutters": {"elbow": 2, "straight": 1, "cross": 7}, "cats": [3, 3, 4]}
DRAWS = 4000


def reached(kind):
    state, rng = parlour.new_game("chabyrinthe", size=3), random.Random(1)
    while state.awaited_chance != kind:
        actions = state.actions()
        state = state.play(rng.choice(actions) if actions else state.sample(rng))
    return state


CHANCE_STEPS = {
    "face": lambda: parlour.from_position("gype south=Fc4 north=Hd7").play("roll c4"),
    "faces": lambda: parlour.new_game("gype", random_faces=True, dice=[3, 8]),
    "card": lambda: reached("card"),
    "cat": lambda: reached("cat"),
    "deal": lambda: parlour.new_game("chabyrinthe", **SMALL_DECK),
}


@pytest.mark.parametrize("kind", CHANCE_STEPS)
def test_outcomes_are_legal_add_up_and_agree_with_sampling(kind):
    state, rng = CHANCE_STEPS[kind](), random.Random(2)
    outcomes = dict(state.outcomes())
    assert fsum(outcomes.values()) == pytest.approx(1, abs=1e-12)
    drawn = Counter(state.sample(rng) for _draw in range(DRAWS))
    assert drawn.keys() <= outcomes.keys()
    for action in outcomes:
        state.play(action)
    chi_square = sum((drawn[it] - p * DRAWS) ** 2 / (p * DRAWS) for it, p in outcomes.items())
    assert chi_square < len(outcomes) + 4 * sqrt(2 * len(outcomes))


@pytest.mark.parametrize("size", [3, 4, 5])
def test_the_first_deals_come_without_the_rest(size):
    state = parlour.new_game("chabyrinthe", size=size)
    for action, probability in islice(state.outcomes(), 200):
        assert state.play(action).to_move == 0
        assert 0 < probability < 1e-9


def test_the_share_of_shuffles_that_are_kept_is_as_counted():
    state, rng = parlour.new_game("chabyrinthe", size=3), random.Random(3)
    boards = (deal.shuffled_board(state.options, state.grid, rng) for _draw in range(DRAWS))
    kept = sum(not deal.gives_a_cat_away(state.grid, board) for board in boards)
    assert odds._kept(state.options) == pytest.approx(kept / DRAWS, abs=0.015)


def test_there_are_none_when_a_player_is_to_move():
    assert list(parlour.new_game("gype").outcomes()) == []
