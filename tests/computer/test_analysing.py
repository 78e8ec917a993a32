"""`analyse` keeps its contract in every kind of state."""

import random
from collections.abc import Iterator

import pytest

import parlour
from parlour.api.analyse import analyse
from parlour.computer.answers import answer
from parlour.computer.questions import Lines
from parlour.game import State
from parlour.games import registry


def _states(game: str, options: dict[str, object], steps: int) -> Iterator[State]:
    state, rng = parlour.new_game(game, **options), random.Random(3)
    bot = parlour.bot(game, level=2)
    for _step in range(steps):
        yield state
        if state.to_move is None:
            return
        state = state.play(state.sample(rng) if state.awaited_chance else bot.choose(state))


@pytest.mark.parametrize(
    ("game", "options", "steps"),
    [
        ("gype", {"dice": [4, 4]}, 24),
        ("gype", {"players": 3, "chaos": True, "random_faces": True}, 12),
        ("chabyrinthe", {"size": 3, "cats": [1, 2, 3]}, 30),
        ("chabyrinthe", {"players": 1, "size": 3, "two_pushes": True}, 12),
        ("chabyrinthe", {"size": 3, "turn_actions": [4, 1]}, 12),
    ],
)
def test_lines_are_distinct_ordered_and_end_with_the_turn_or_at_chance(
    game: str, options: dict[str, object], steps: int
) -> None:
    for state in _states(game, options, steps):
        lines = analyse(state, lines=8)
        assert bool(lines) == isinstance(state.to_move, int)
        assert len({line.actions for line in lines}) == len(lines) <= 8
        values = [line.value for line in lines]
        assert values == sorted(values, reverse=True)
        chances = [line.win_chance for line in lines]
        if state.options.players == 1:
            assert {*chances} <= {None}
        else:
            assert [1, *chances, 0] == sorted([1, *chances, 0], reverse=True)
        for line in lines:
            after = state
            for action in line.actions:
                assert (after.to_move, after.turn) == (state.seat, state.turn)
                after = after.play(action)
            assert (after.to_move, after.turn) != (state.seat, state.turn)


@pytest.mark.parametrize("game", ["gype", "chabyrinthe"])
def test_the_page_is_given_the_same_lines_however_many_are_asked_for(game: str) -> None:
    state = [it for it in _states(game, {}, 6) if it.actions()][-1]
    question = Lines(state.position())
    assert (
        question.read(answer(question.text(), registry)) == analyse(state) == analyse(state, 20)[:3]
    )


def test_a_win_comes_first() -> None:
    state = parlour.from_position("gype dice=4,4 south=Fb9,Fc9,Fd9,Ff8 north=Fb5,Fc5,Fd5,Fe5")
    assert state.play(analyse(state)[0].actions[0]).winners == (0,)
    assert analyse(state)[0].win_chance == 1


@pytest.mark.parametrize("lines", [0, -1, 1001, 2.5, "3", None, True])
def test_a_bad_count_is_refused(lines: int) -> None:
    with pytest.raises(ValueError, match="lines"):
        analyse(parlour.new_game("chabyrinthe"), lines)
