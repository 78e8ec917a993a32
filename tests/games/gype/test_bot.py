import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import parlour
from parlour.games.gype.ai import packed
from parlour.games.gype.ai.bot import judge_for, turns_of
from parlour.games.gype.ai.turns_to_arrive import TURN, turns_to_go
from parlour.games.gype.dice import FACES
from parlour.games.gype.grid import SIZES, SQUARE_NAMED
from parlour.games.gype.routes import rolled_by, routes
from tools.players import long_match
from tools.strength.matches import SERIES

SEEDED = settings(max_examples=40, derandomize=True, deadline=None)


def some_state(seed, players, chaos, size):
    start = parlour.new_game("gype", players=players, chaos=chaos, size=size)
    steps = long_match(start, 20 + seed % (50 * size), seed).steps
    return next(it.before for it in reversed(steps) if it.decided and it.before.chain is None)


@SEEDED
@given(st.integers(0, 9999), st.integers(2, 4), st.booleans(), st.sampled_from(SIZES))
def test_packed_turns_follow_the_plain_rules(seed, players, chaos, size):
    state = some_state(seed, players, chaos, size)
    judge, board = judge_for(state), packed.board_of(state)
    turns = turns_of(state, judge, board)
    for turn in turns:
        after = state
        for action in packed.actions_of(board, turn):
            after = after.play(action)
            while after.rolling:
                after = after.play("face E")
        assert packed.board_of(after) == packed.played(board, turn, [FACES.index("E")] * 9)
    listed = {(route[0], route[-1]) for route, _rolled in turns}
    for origin in judge.movers[state.seat].racing(board):
        chains = routes(state, origin).values()
        # The bots do without the rare chain that crosses a die twice.
        ends = [it[-1] for it in chains if len(rolled_by(state, it)) == len(it) - 1]
        for end in (origin, *state.moves(origin).steps(), *state.moves(origin).leaps(), *ends):
            assert (origin, end) in listed


@SEEDED
@given(st.integers(0, 9999), st.sampled_from(SIZES))
def test_a_turns_gain_is_the_change_in_both_estimates(seed, size):
    state = some_state(seed, 2, chaos=False, size=size)
    judge, board, seat = judge_for(state), packed.board_of(state), state.seat

    def lead(board):
        return judge.turns_to_go(board, 1 - seat) - judge.turns_to_go(board, seat)

    # With two rolls, or a roll and an arrival, what those mean to each other is left out.
    goal = state.sides[seat].row(state.sides[seat].goal)
    turns = [it for it in turns_of(state, judge, board) if len(it[1]) + (it[0][-1] in goal) < 2]
    gains = [lead(packed.played(board, it, [packed.ROLLED])) - lead(board) for it in turns]
    assert judge.gains(board, seat, turns) == gains


def test_a_lone_die():
    table = turns_to_go(0b11111111, 8)
    assert table[FACES.index("H")][SQUARE_NAMED["e1"]] == 4 * TURN
    # One row short, five faces of six arrive at once: 6/5 of a roll, and a move.
    assert table[FACES.index("E")][SQUARE_NAMED["e8"]] == 2.2 * TURN


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_a_win_is_taken(level):
    state = parlour.from_position("gype south=Bb9,Bc9,Bd9,Be9,Bf9,Bg9,Bh9,Bi8 north=Ec2")
    assert parlour.bot("gype", level).choose(state) == "i8-i9"


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_a_die_at_home_makes_way(level):
    state = parlour.from_position("gype south=Bb0,He5 north=Bc0,Bd0,Be0,Bf0,Bg0,Bh0,Fb2")
    assert parlour.bot("gype", level).choose(state) == "b0-b1"


@pytest.mark.parametrize("series", [it for it in SERIES if "left at home" in it.title][:3])
def test_the_blocked_row_rule_beats_a_die_left_at_home(series):
    assert [it.score for it in series.play(range(4))] == [1] * 4


def test_the_line_up_is_better_than_the_usual_one():
    state = parlour.new_game("gype")
    judge = judge_for(state)
    lines = parlour.bot("gype").choose(state), "line FBSTTSBF"
    chosen, usual = (judge.turns_to_go(packed.board_of(state.play(it)), 0) for it in lines)
    assert chosen < usual
