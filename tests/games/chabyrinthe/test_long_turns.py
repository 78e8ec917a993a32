"""Bots, hints and the coach see all of a turn of three or four actions."""

from random import Random

import pytest

import parlour
from parlour.games.chabyrinthe.ai.judge import Judge
from parlour.games.chabyrinthe.ai.packed import Boards, pushes, rotations
from parlour.games.chabyrinthe.ai.search import Search, most_cats
from parlour.games.chabyrinthe.learn import coach, reasons
from parlour.games.chabyrinthe.rehearsal import rehearse


def last_cat(board, fields):
    return parlour.from_position(
        "chabyrinthe size=5 turn_actions=4,2 cats=3,5 won=/0 strays=bottom-e:1"
        f" homes=right-1,left-5 board={board} {fields}"
    )


THREE_TURNS = last_cat(
    "ES,EW,NS,NW-ES,NW/NEW,SW,EW,NW-ES,NS-EW/SW,NE,NS-EW,SW,NE"
    "/ESW,NS-EW,NESW,NESW,NSW/ES,EW,EW,ESW,NW-ES",
    "done=push",
)
PUSH_AND_THREE_TURNS = last_cat(
    "EW,ESW,NS,NE-SW,SW/EW,NS-EW,SW,ESW,NE-SW/NW,NW-ES,NESW,EW,NE"
    "/ESW,ES,SW,NS-EW,NESW/NE,ES,NS-EW,EW,NEW",
    "hand=straight",
)
needs_the_whole_turn = pytest.mark.parametrize(
    "state", [THREE_TURNS, PUSH_AND_THREE_TURNS], ids=["three actions", "four actions"]
)


def wins(state, plan):
    return rehearse(state, plan)[-1].after.winners == (0,)


@needs_the_whole_turn
def test_one_action_fewer_wins_nothing(state):
    boards = Boards.of(state)
    if state.hand:
        boards = boards.after(pushes(state.grid, state.hand))
    boards = boards.after(rotations(state.grid)).after(rotations(state.grid))
    assert not any(ring.gained for ring in boards.rings)


@needs_the_whole_turn
@pytest.mark.parametrize("level", [3, 4])
def test_a_bot_plans_the_win_and_carries_it_out(state, level):
    bot = parlour.bot("chabyrinthe", level)
    assert wins(state, next(bot.think(state)).plan)
    for _action in range(state.actions_left):
        state = state.play(bot.choose(state))
    assert state.winners == (0,)


@needs_the_whole_turn
def test_the_hint_and_the_best_line_bring_the_cat_home(state):
    assert wins(state, next(coach.lines(state)).actions)
    *_earlier, thought = parlour.bot("chabyrinthe", 4).think(state)
    assert coach.clue(state, coach.advice(state, thought.plan)).startswith("You can bring")


def test_the_coach_blames_the_first_wasted_action_and_none_that_wins():
    idle = "turn c4 90"
    cost, better = coach.cost(THREE_TURNS, idle)
    assert cost > coach.worth_a_word(THREE_TURNS)
    assert reasons.explain(THREE_TURNS, [idle] * 3, better).reason.kind == "missed"
    assert [coach.cost(THREE_TURNS, action)[0] for action in better] == [0, 0, 0]


def test_the_cats_left_to_a_long_turn_are_counted():
    boards = Boards.of(THREE_TURNS)
    assert [most_cats(THREE_TURNS, boards, turns) for turns in (2, 3, 4)] == [0, 1, 1]


@pytest.mark.parametrize("two_pushes", [False, True])
def test_a_long_turn_is_planned_legally_in_bounded_work(two_pushes):
    state = parlour.new_game("chabyrinthe", size=5, turn_actions=[4, 2], two_pushes=two_pushes)
    state = state.play(state.sample(Random(1)))
    search = Search(state, Judge({}))
    assert search.positions < 250_000
    assert {line.plan[0] for line in search.lines} == {*state.actions()}
    for line in search.lines:
        assert len(line.plan) == 4 or line.plan[-1] == "draw"
        rehearse(state, line.plan)
