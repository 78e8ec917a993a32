"""What the bots of every game must do. `make strength` measures how well they play."""

import random

import pytest

import parlour
from parlour.computer import answers
from parlour.computer.questions import Plan
from parlour.games import registry
from parlour.games.registry import GAMES
from parlour.match import Match
from tools.players import long_match
from tools.strength.matches import SERIES

VARIANTS = [
    ("chabyrinthe", {"players": 1, "size": 3}),
    ("chabyrinthe", {"players": 3, "two_pushes": True, "cats": [1, 2, 9, 9]}),
    ("chabyrinthe", {"size": 3, "two_pushes": True, "gutters": {"elbow": 8, "straight": 2}}),
    ("chabyrinthe", {"players": 4, "size": 5, "cats": [3, 4, 5]}),
    ("chabyrinthe", {"size": 3, "cats": [3, 4, 5], "turn_actions": [4, 1], "bonus": [0, 5]}),
    ("chabyrinthe", {"cats": [3, 4, 5], "turn_actions": [1, 3], "two_pushes": True, "team": True}),
    ("gype", {"players": 3, "random_faces": True, "chaos": True}),
    ("gype", {"players": 4, "block_limit": 10}),
    ("gype", {"dice": [2, 8], "chaos": True}),
    ("gype", {"players": 3, "dice": [3, 5, 2], "random_faces": True, "block_limit": 10}),
    ("gype", {"size": 4, "players": 4, "chaos": True}),
    ("gype", {"size": 4, "dice": [2, 4], "random_faces": True}),
    ("gype", {"size": 6, "players": 3, "block_limit": 10}),
]


@pytest.mark.parametrize("level", [1, 2, 3, 4])
@pytest.mark.parametrize(("game", "options"), VARIANTS)
def test_bots_finish_and_never_circle(game, options, level):
    match, seen = Match(parlour.new_game(game, **options), seed=level), set()
    while not match.over:
        state = match.state
        assert state not in seen
        assert state.turn < 400
        seen.add(state)
        # Level 4 takes a share of the turns, to keep this quick.
        match.play(parlour.bot(game, level if state.turn % 7 < 2 else min(level, 3)).choose(state))


@pytest.mark.parametrize("level", [1, 2, 3, 4])
@pytest.mark.parametrize("game", GAMES)
def test_a_move_depends_only_on_the_seed_and_the_state(game, level):
    steps = long_match(parlour.new_game(game), 40).steps
    states = [step.before for step in steps if step.decided][::5]
    used = parlour.bot(game, level=level, seed=9)
    forwards = [used.choose(state) for state in states]
    backwards = [parlour.bot(game, level, 9).choose(state) for state in reversed(states)]
    assert forwards == backwards[::-1]


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (("chess",), "no game called"),
        (("gype", 0), "from 1 to 4"),
        (("gype", "4"), "from 1 to 4"),
        (("gype", 1, 0.5), "whole number"),
    ],
)
def test_a_bad_bot_is_refused(arguments, why):
    with pytest.raises(ValueError, match=why):
        parlour.bot(*arguments)


def test_a_bot_plays_neither_chance_nor_another_game():
    with pytest.raises(parlour.IllegalAction, match="must come first"):
        parlour.bot("chabyrinthe").choose(parlour.new_game("chabyrinthe"))
    with pytest.raises(parlour.IllegalAction, match="plays chabyrinthe"):
        parlour.bot("chabyrinthe").choose(parlour.new_game("gype"))


def test_when_time_is_up_the_best_so_far_is_taken():
    state = long_match(parlour.new_game("gype"), 2).state
    question = Plan(state.position(), seconds=-1)
    [hurried] = answers.answers(question.text(), registry)
    assert question.read(hurried)[0] in state.actions()
    assert len([*answers.answers(Plan(state.position(), seconds=600).text(), registry)]) > 1


@pytest.mark.parametrize(
    "series",
    [it for it in SERIES if it.title == "level 3 against level 2"],
    ids=lambda it: it.title,
)
def test_level_3_usually_wins(series):
    assert sum(it.score for it in series.play(random.Random(1).sample(range(99), 12))) > 7
