"""Chances of winning make sense in every kind of state. `make tune` measures how true they are."""

import random

import pytest

import parlour
from parlour.games import registry


def _coach(state):
    return registry.find(state.game).coach_if_any()


def _chances(state):
    return _coach(state).win_chances(state)


def _game(game, **options):
    state, rng, bot = parlour.new_game(game, **options), random.Random(1), parlour.bot(game, 2, 1)
    yield state
    while state.to_move is not None:
        state = state.play(state.sample(rng) if state.awaited_chance else bot.choose(state))
        yield state


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("gype", {"size": 4, "players": 4, "chaos": True, "random_faces": True}),
        ("gype", {"size": 6, "dice": [2, 6], "block_limit": 1}),
        ("chabyrinthe", {"size": 3, "players": 3, "cats": [1, 1, 9, 9]}),
        ("chabyrinthe", {"size": 3, "cats": [2, 2]}),
        ("chabyrinthe", {"turn_actions": [1, 4], "bonus": [5, 0], "two_pushes": True}),
    ],
)
def test_chances_add_up_to_one_throughout_and_are_exact_at_the_end(game, options):
    for state in _game(game, **options):
        chances = _chances(state)
        assert len(chances) == state.options.players
        assert min(chances) >= 0
        assert sum(chances) == pytest.approx(1)
    assert [seat for seat, it in enumerate(chances) if it] == [*state.winners]
    assert max(chances) == 1 / len(state.winners)


@pytest.mark.parametrize(("game", "sizes"), [("gype", (4, 6, 8)), ("chabyrinthe", (3, 4, 5))])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_board_starts_about_even(game, sizes, players):
    for size in sizes:
        chances = _chances(parlour.new_game(game, size=size, players=players))
        assert chances == pytest.approx([1 / players] * players, abs=0.12)


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("gype", {"dice": [8, 5]}),
        ("chabyrinthe", {"turn_actions": [2, 4]}),
        ("chabyrinthe", {"bonus": [0, 4]}),
    ],
)
def test_a_head_start_counts_before_any_move(game, options):
    assert _chances(parlour.new_game(game, **options))[1] > 0.75


def test_a_lead_that_the_cats_left_cannot_make_up_is_a_certain_win():
    settled = [
        state
        for state in _game("chabyrinthe", size=3, bonus=[5, 0])
        if state.strays
        and state.scores[0] > 60 - sum(state.options.cats[cat] for cat in state.won[0])
    ]
    assert {_chances(state) for state in settled} == {(1, 0)}


@pytest.mark.parametrize("options", [{"players": 1}, {"team": True}])
def test_together_there_are_turns_to_go_instead(options):
    states = [*_game("chabyrinthe", size=3, **options)]
    assert {_chances(state) for state in states} == {None}
    to_go = [_coach(state).turns_to_go(state) for state in states]
    assert to_go[0] > to_go[-2] >= 1
    assert to_go[-1] == 0


@pytest.mark.parametrize(("game", "size"), [("gype", 4), ("chabyrinthe", 3)])
def test_a_cost_is_on_the_same_scale_as_the_lines(game, size):
    states = [it for it in _game(game, size=size) if it.actions() and not it.lining_up]
    coach, (best, *_others, worse) = _coach(states[0]), parlour.analyse(states[0], 8)
    chance = coach.win_chance(states[0], worse.value)
    assert chance == pytest.approx(worse.win_chance, abs=0.002)
    assert chance < best.win_chance
    for state in states:
        chances = [coach.win_chance(state, value / 2) for value in range(-120, 120, 3)]
        assert chances == pytest.approx(sorted(chances), abs=0.001)
