"""Each kind of reason that the coach gives is true by the plain rules."""

import random
from dataclasses import replace
from functools import cache

import pytest

import parlour
from parlour.games.gype.ai.bot import judge_for, turns_of
from parlour.games.gype.ai.packed import actions_of, board_of
from parlour.games.gype.dice import FACES
from parlour.games.gype.grid import NAME_OF, SQUARE_NAMED
from parlour.games.gype.learn import reasons
from parlour.games.gype.routes import route_of

RARE = [
    ("dice=4,4 south=Fb9,Fc9,Fd9,Ff8 north=Fb5,Fc5,Fd5,Fe5", "roll f8", "f8-f9"),
    ("south=Bc4,Hh4 north=Ec5", "c4xc6", "h4-i6/21"),
    ("south=Bc4,Fg4 north=Fc5,Fc6", "g4-h4", "roll c4"),
    ("south=Bc0,Bg1 north=Fc8", "g1-g2", "c0-c1"),
]


def play(state, plan):
    """Return the end of a turn with random rolls, and the squares rolled."""
    rolled, rng, turn = set(), random.Random(state.turn), state.turn
    for action in (*plan, "stop"):
        if state.turn == turn and not state.winners:
            state = state.play(action)
            rolled |= {*state.rolling}
            while state.rolling:
                state = state.play(f"face {rng.choice(FACES)}")
    return state, rolled


def reach(state, seat, square, mark=""):
    """The most rows that a die can gain, by playing all of its moves that have a mark."""
    state, row_of = replace(state, seat=seat), state.sides[seat].row_of
    found = {square: state}
    for origin in (queue := [square]):
        for action in found[origin].actions() if found[origin].turn == state.turn else ():
            target = SQUARE_NAMED.get(action[3:5])
            if action.startswith(NAME_OF[origin] + mark) and target not in found:
                after = found[origin].play(action)
                while after.rolling:
                    after = after.play("face F")
                found[target] = after
                queue += [] if mark else [target]
    return max(map(row_of, found)) - row_of(square)


@cache
def cases(size=8):
    """Pair turns at random, all through a game, and sort them by their reason."""
    found, rng = {}, random.Random(1)
    state, bot = parlour.new_game("gype", size=size), parlour.bot("gype", level=1)
    pairs = [(parlour.from_position(f"gype {dice}"), (one,), (other,)) for dice, one, other in RARE]
    while state.to_move is not None and state.turn < 80:
        if state.actions() and not state.hands:
            turns = turns_of(state, judge_for(state), board := board_of(state))
            plans = [actions_of(board, turn) for turn in turns]
            pairs += [(state, *rng.sample(plans, 2)) for _pair in plans[1:6]]
        state = state.play(state.sample(rng) if state.awaited_chance else bot.choose(state))
    for pair in pairs:
        reason = reasons.find(*pair)
        found.setdefault(reason.kind, []).append((*pair, reason))
    return found


def holds(state, played, better, reason):
    (ours, our_rolls), (best, best_rolls) = play(state, played), play(state, better)
    seat, row_of, amount = state.seat, state.sides[state.seat].row_of, reason.amount
    [square] = reason.pieces or [0]
    die, more = state.board[square], ours.distance(seat) - best.distance(seat)
    way, our_way = route_of(better), route_of(played) or (state.chain,)
    return {
        "wins": lambda: best.winners == (seat,) and not ours.winners,
        "arrives": lambda: way[0] == square and row_of(way[-1]) == state.sides[seat].goal,
        "further": lambda: (our_way[0], square, amount) == (way[0], way[-1], more),
        "rows": lambda: (square, amount) == (way[0], more),
        "straggler": lambda: (
            way[0] == square and row_of(square) == min(map(row_of, state.squares_of(seat)))
        ),
        "own-ear": lambda: die == (seat, "E") and square in best_rolls - our_rolls,
        "their-ear": lambda: (
            die == (reason.seat, "E") != (seat, "E") and square in our_rolls - best_rolls
        ),
        "own-roll": lambda: die.seat == seat and square in our_rolls - best_rolls,
        "stuck": lambda: square in best_rolls and reach(state, seat, square) == 0,
        "new-face": lambda: better == (f"roll {NAME_OF[square]}",),
        "dead-end": lambda: square == our_way[-1] and reach(ours, seat, square) == 0,
        "spoils": lambda: die.seat == reason.seat != seat and square in best_rolls - our_rolls,
        "slow-start": lambda: way[0] == square and row_of(square) == 0 < row_of(way[-1]),
        "behind": lambda: way[0] == square and row_of(square) < row_of(our_way[0]),
        "ladders": lambda: (
            sum(reach(best, seat, at, "x") > 0 for at in best.squares_of(seat)) >= amount > 0
        ),
        "gift": lambda: ours.seat == reason.seat and reach(ours, ours.seat, square) == amount,
        "sets-up": lambda: reach(best, seat, square) == amount,
    }[reason.kind]()


@pytest.mark.parametrize(
    "kind",
    [
        *("wins", "arrives", "further", "rows", "straggler", "own-ear", "their-ear", "own-roll"),
        *("stuck", "new-face", "dead-end", "gift", "sets-up", "spoils", "slow-start"),
        *("behind", "ladders"),
    ],
)
def test_a_reason_is_true(kind):
    for state, played, better, reason in cases()[kind][:8]:
        assert holds(state, played, better, reason), (state.position(), played, better, reason)
    words = reasons.why(state, reasons.explain(state, played, better), ["Red", "Blue"])
    assert all(NAME_OF[square] in words for square in reason.pieces)


@pytest.mark.parametrize("size", [4, 6])
def test_reasons_are_true_on_a_small_board(size):
    found = [case for kind, some in cases(size).items() if kind != "placing" for case in some[:8]]
    assert any(state.size == size and it.kind == "arrives" for state, *_plans, it in found)
    for case in found:
        assert holds(*case), (case[0].position(), *case[1:])


def test_a_gift_names_who_gets_it():
    state, played, better, reason = cases()["gift"][0]
    names = ["Red", "Blue"]
    said = reasons.why(state, reasons.explain(state, played, better), names)
    assert said.startswith(f"That leaves {names[1 - state.seat]} a move of {reason.amount} rows")
