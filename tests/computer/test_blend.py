"""A computer between the levels, or below the first."""

from collections import Counter
from random import Random

import pytest

import parlour
from parlour.computer.answers import answer
from parlour.computer.arena.referee import play
from parlour.computer.blend import Blend
from parlour.computer.questions import UNHURRIED, Plan
from parlour.errors import BadOption
from parlour.games import registry
from tools.strength.matches import fixture
from tools.strength.yardsticks import level, one_die_child, rung

POSITION = "gype south=Fc1,Bd2,Sh1 north=Te4,Sf6,Bb8"


def asked(question):
    return question.read(answer(question.text(), registry))


@pytest.mark.parametrize(
    ("strength", "turns"),
    [(1, {0: 70, 1: 30}), (100, {1: 100}), (237, {2: 63, 3: 37}), (400, {4: 100})],
)
def test_the_share_of_turns_at_each_level(strength, turns):
    assert Counter(map(Blend(registry.find("gype"), strength, 3).level_in, range(100))) == turns


@pytest.mark.parametrize("strength", [0, 401, 1.5])
def test_a_strength_out_of_range_is_refused(strength):
    with pytest.raises(BadOption, match="strength"):
        Blend(registry.find("gype"), strength, 0)


def test_a_plans_strength_stands_in_for_its_level():
    plain = [asked(Plan(POSITION, 3, seed, UNHURRIED)) for seed in range(5)]
    assert [asked(Plan(POSITION, 1, seed, UNHURRIED, strength=300)) for seed in range(5)] == plain
    assert [asked(Plan(POSITION, 1, seed, UNHURRIED)) for seed in range(5)] != plain


@pytest.mark.parametrize(
    ("game", "options"),
    [("chabyrinthe", {"size": 3, "turn_actions": [1, 4]}), ("gype", {"chaos": True})],
)
def test_the_weakest_finishes_its_games(game, options):
    start = parlour.new_game(game, **options)
    assert play(fixture(start, 1, 0, (rung(1, 1), rung(1, 2)), Random(0))).finished


@pytest.mark.parametrize("rival", [one_die_child, level(1)], ids=["the child", "level 1"])
def test_the_weakest_loses_to_a_beginner(rival):
    start, players = parlour.new_game("gype"), (rival, rung(1, 1))
    games = [play(fixture(start, seed, 1, players, Random(0))) for seed in range(3)]
    assert [(it.finished, it.shares) for it in games] == [(True, (0, 1))] * 3
