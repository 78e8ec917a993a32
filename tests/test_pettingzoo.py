"""`parlour.pettingzoo`, held to PettingZoo's own tests and to the rules."""

import subprocess
import sys
from dataclasses import replace
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import parlour
from parlour.pettingzoo import Decision, Environment, Policy, env
from tools import ROOT

TABLES = [
    ("gype", {}),
    ("gype", {"size": 4, "players": 3, "chaos": True, "block_limit": 2}),
    ("gype", {"size": 6, "players": 4, "random_faces": True, "dice": [6, 2, 5, 3]}),
    ("chabyrinthe", {}),
    ("chabyrinthe", {"size": 3, "players": 1, "cats": [1, 9]}),
    ("chabyrinthe", {"size": 3, "players": 3, "team": True, "two_pushes": True}),
    ("chabyrinthe", {"size": 5, "turn_actions": [4, 1], "bonus": [5, 0]}),
    ("chabyrinthe", {"size": 3, "players": 4, "gutters": {"elbow": 4, "tee": 6}}),
]


def decisions(game, options, count):
    state, rng = parlour.new_game(game, **options), Random(1)
    while count and state.to_move is not None:
        if state.actions():
            count -= 1
            yield state
        state = state.play(rng.choice(state.actions()) if state.actions() else state.sample(rng))


def reachable(state, picks=()):
    def decision():
        made = Decision(state)
        assert not any(map(made.pick, picks))
        return made

    for number in decision().observe()["action_mask"].nonzero()[0]:
        action = decision().pick(number)
        yield from [action] if action else reachable(state, (*picks, number))


def play_out(table, choose):
    """Return each agent's sum of rewards, and whether the game was truncated."""
    table.reset(seed=1)
    sums = dict.fromkeys(table.agents, 0)
    for agent in table.agent_iter():
        _seen, reward, ended, truncated, _info = table.last(observe=False)
        sums[agent] += reward
        table.step(None if ended or truncated else choose(table.decision))
    return [*sums.values()], truncated


def number_of(action, decision):
    return next(number for number, it in decision.choices.items() if it == action)


@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")  # Once it is over.
@pytest.mark.parametrize(("game", "options"), TABLES)
def test_pettingzoos_own_tests_pass(game, options):
    api_test(env(game, max_turns=40, **options), num_cycles=200)
    seed_test(lambda: env(game, **options), num_cycles=50)


@pytest.mark.parametrize(("game", "options"), TABLES[1:])
def test_the_mask_allows_each_legal_action_once_and_nothing_else(game, options):
    for state in decisions(game, options, 30):
        assert sorted(reachable(state)) == sorted(state.actions())


@pytest.mark.parametrize(("game", "options"), TABLES)
def test_states_that_play_differently_look_different(game, options):
    seen = {}
    for state in decisions(game, options, 300):
        clocks = {"turn": 1} | ({"last_win": 0} if game == "chabyrinthe" else {})
        planes = Decision(state).observe(0)["observation"]
        assert 0 == planes.min() < planes.max() == 1
        if game == "chabyrinthe":
            clocks["done"] = state.actions_left, state.may_draw
        assert seen.setdefault(planes.tobytes(), replace(state, **clocks)) == replace(
            state, **clocks
        )


def test_table_gype_looks_the_same_from_either_side():
    south, north = (
        Decision(parlour.from_position(f"gype {it}"))
        for it in ("south=Tc1,Hd2 north=Ef5 seat=0", "north=Th8,Hg7 south=Ee4 seat=1")
    )
    for name, seen in south.observe().items():
        assert np.array_equal(seen, north.observe()[name])
    assert south.observe()["observation"][1, 2, :6].tolist() == [0, 0, 0, 1, 0, 0]
    assert (south.choices[33 * 12], north.choices[33 * 12]) == ("c1-c2", "h8-h7")
    assert not south.observe(1)["action_mask"].any()


def test_a_line_up_shows_on_the_board_as_it_grows():
    decision = Decision(parlour.new_game("gype", size=4))
    assert decision.pick(number_of("line B???", decision)) is None
    assert [*decision.choices.values()] == ["line BF??", "line BS??", "line BT??"]
    assert np.argwhere(decision.observe()["observation"][:, :, :6]).tolist() == [[0, 1, 1]]


@pytest.mark.parametrize("options", [{"players": 3}, {"players": 1}, {"team": True}])
def test_winners_gain_and_a_team_pays_for_each_turn(options):
    table, bot = (
        env("chabyrinthe", size=3, cats=[1, 2, 4], **options),
        parlour.bot("chabyrinthe", 2),
    )
    sums, truncated = play_out(table, lambda it: number_of(bot.choose(it.state), it))
    end = table.decision.state
    assert not truncated
    if options == {"players": 3}:
        assert sums == [1 if seat in end.winners else -1 for seat in range(3)]
    else:
        assert {*sums} == {-end.turn}


def test_a_long_game_and_an_endless_turn_are_truncated():
    table = env("gype", max_turns=5)
    assert play_out(table, lambda it: max(it.choices)) == ([0, 0], True)
    assert table.decision.state.turn == 6
    table = Environment(parlour.from_position("gype south=Bc3,Bc4 north=Bh8"), None, None)
    assert play_out(table, lambda it: next(n for n in it.choices if "x" in it.choices[n]))[1]
    assert table.decision.state.turn == 1


def test_a_seed_decides_this_deal_and_the_next():
    def deals(seed):
        table = env("chabyrinthe", render_mode="ansi")
        return [table.reset(it) or table.render() for it in (seed, None)]

    assert deals(1) == deals(np.int64(1)) != deals(2)
    assert len({*deals(1)}) == 2


@pytest.mark.parametrize("action", [0, -1, 10**6, None, 1.5, "stop"])
def test_an_illegal_action_is_refused_and_changes_nothing(action):
    table = env("gype")
    table.reset()
    before = dict(table.decision.choices)
    with pytest.raises(parlour.IllegalAction, match="action_mask"):
        table.step(action)
    assert table.decision.choices == before


@pytest.mark.parametrize("wrong", [{"size": 5}, {"max_turns": 0}, {"render_mode": "film"}])
def test_a_bad_option_is_refused(wrong):
    with pytest.raises(parlour.BadOption):
        env("gype", **wrong)


def test_it_renders_as_text_as_a_picture_or_by_itself(capsys):
    shown = []
    for mode in ("ansi", "svg", "human"):
        table = env("chabyrinthe", render_mode=mode)
        table.reset(seed=1)
        shown.append(capsys.readouterr().out or table.render())
    state = table.decision.state
    assert shown == [str(state), parlour.svg(state), f"{state}\n\n"]


def test_a_policy_is_a_bot_even_for_a_line_up():
    first = Policy(lambda seen: seen["action_mask"].argmax())
    assert first.choose(parlour.new_game("gype")) == "line FFBBSSTT"


def test_without_the_extra_it_says_what_to_install():
    command = [sys.executable, "-SEc", "import parlour; print('fine'); import parlour.pettingzoo"]
    run = subprocess.run(command, cwd=ROOT / "py", capture_output=True, text=True, check=False)
    assert run.stdout == "fine\n"
    assert run.stderr.endswith('needs numpy: pip install "parlour[pettingzoo]"\n')
