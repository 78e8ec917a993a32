import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import parlour
from parlour.games.chabyrinthe.ai.judge import Judge
from parlour.games.chabyrinthe.ai.packed import Boards, pushes, rotations, worth
from parlour.games.chabyrinthe.ai.search import Search
from parlour.games.chabyrinthe.ai.tally import Tally
from tests.games.support import odds
from tools.players import whole_match

SEEDED = settings(max_examples=25, derandomize=True, deadline=None)
NEARLY_HOME = (
    "chabyrinthe size=3 board=NS,ES,EW/NE,SW,NS-EW/NE-SW,ESW,NS"
    " strays=top-a:0,bottom-c:10 homes=right-1,left-3"
)


def some_state(seed, size):
    """From a game in which all cats are alike, so that chance can't change the outcome."""
    start = parlour.new_game("chabyrinthe", size=size, cats=[4] * 9, two_pushes=True)
    steps = whole_match(start, seed).steps
    states = [step.before for step in steps if step.decided]
    return states[seed % len(states)]


def settled(state, action):
    state = state.play(action)
    while state.arriving:
        state = state.play("cat 4")
    return state


@SEEDED
@given(st.integers(0, 9999), st.integers(3, 5))
def test_packed_boards_follow_the_plain_rules(seed, size):
    state = some_state(seed, size)
    moves = pushes(state.grid, state.hand) if state.hand else rotations(state.grid)
    assert [move.action for move in moves] == [it for it in state.actions() if it != "draw"]
    boards = Boards.of(state).after(moves)
    for lane, move in enumerate(moves):
        after = settled(state, move.action)
        [ring] = [ring for ring, lanes in boards.rings.items() if lanes >> lane & 1]
        [expected] = (plain := Boards.of(after)).rings
        assert ring[:3] == expected[:3]
        assert ring.gained == worth(state, sum(after.scores) - sum(state.scores))
        assert [plane >> lane & 1 for plane in boards.planes] == plain.planes


def points_by_brute_force(state, turn):
    if state.to_move is None or state.turn != turn:
        return sum(state.scores)
    if state.awaited_chance:
        ways = odds(state)
        points = (points_by_brute_force(state.play(it), turn) * n for it, n in ways.items())
        return sum(points) / ways.total()
    return max(points_by_brute_force(state.play(it), turn) for it in state.actions())


def test_the_search_finds_the_expected_points_of_the_whole_turn():
    state = parlour.from_position(NEARLY_HOME.replace("size=3", "size=3 cats=" + "4," * 11 + "4"))
    found = Search(state, Judge({})).value / worth(state, 1)
    assert found == pytest.approx(points_by_brute_force(state, state.turn), abs=0.02)


@SEEDED
@given(st.lists(st.tuples(st.integers(-300, 300), st.integers(0, 255))), st.integers(1, 255))
def test_a_tally_adds_up(terms, among):
    sums = {n: sum(it for it, plane in terms if plane >> n & 1) for n in range(8) if among >> n & 1}
    best = max(sums.values())
    lanes = sum(1 << n for n in sums if sums[n] == best)
    assert Tally(terms, 255).best(among) == (best, lanes)


@pytest.mark.parametrize("level", [2, 3, 4])
def test_a_lost_game_is_not_dragged_out(level):
    last_cat = NEARLY_HOME.replace("top-a:0,bottom-c:10", "top-a:0 cats=1,9 won=/1")
    state = parlour.from_position(last_cat)
    assert state.play(parlour.bot("chabyrinthe", level).choose(state)).winners == (1,)
