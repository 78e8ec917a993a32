"""Each kind of reason that the coach or a hint gives is true by the plain rules."""

import json
import random
from pathlib import Path

import pytest

import parlour
from parlour.api.analyse import analyse
from parlour.games.chabyrinthe.learn import reasons
from parlour.games.chabyrinthe.view.words import cat_name

CASES = Path(__file__).parents[2] / "data" / "reasons.jsonl"


def play(state, *plan):
    """Play up to a draw, with the last cat of the pile for each new one."""
    for action in plan:
        if state.actions():
            state = state.play(action)
        while state.arriving:
            state = state.play(f"cat {state.options.cats[state.hidden_cats[-1]]}")
    return state


def won(start, end):
    return {cat for cats in end.won for cat in cats} - {cat for cats in start.won for cat in cats}


def by_turning(state, actions=2):
    """The most cats that rotations can win."""
    if not actions or state.winners:
        return 0
    ends = {play(state, it) for it in state.actions() if it != "draw"}
    return max(len(won(state, end)) + by_turning(end, actions - 1) for end in ends)


def hauls(state, plan):
    """For each card in the pile, the most cats that a plan which ends with a draw can win."""
    drawing, most = play(state, *plan), {}
    for shape in {*drawing.drawable}:
        holding = drawing.play(f"card {shape}")
        ends = {play(holding, push) for push in holding.actions()}
        turns = holding.actions_left - 1
        most[shape] = max(len(won(state, end)) + by_turning(end, turns) for end in ends)
    return [most[shape] for shape in drawing.drawable]


def cases(kind):
    """Read a kind's positions, each with the plans to compare."""
    rows = map(json.loads, CASES.read_text().splitlines())
    found = [
        (parlour.from_position(position), *map(tuple, plans))
        for name, position, *plans in rows
        if name == kind
    ]
    assert found
    return found


@pytest.mark.parametrize("kind", ["missed", "chain", "gift", "sets-up", "draw", "idle", "gamble"])
def test_a_reason_is_true(kind):
    for state, played, better in cases(kind):
        reason = reasons.find(state, played, better)
        assert reason.kind == kind
        ours, best, amount = play(state, *played), play(state, *better), reason.amount
        match kind:
            case "missed":
                assert {*reason.pieces} <= won(state, best) - won(state, ours)
                assert cat_name(reason.pieces[0]) in reasons.why(
                    state, reasons.explain(state, played, better)
                )
            case "chain":
                assert len(won(state, best)) == amount > len(won(state, ours))
            case "gift":
                assert by_turning(ours) == amount > by_turning(best)
                assert reason.seat == ours.seat != state.seat
            case "sets-up":
                assert by_turning(best) == amount > by_turning(ours)
            case "draw":
                more = [cats > len(won(state, ours)) for cats in hauls(state, better)]
                assert amount == round(100 * sum(more) / len(more))
            case "idle":
                assert state.play(played[0]).board == state.board
            case "gamble":
                assert "draw" in {*played} - {*better}
        assert str(amount % 100 or "") in reasons.why(state, reasons.explain(state, played, better))


@pytest.mark.parametrize("kind", ["chain", "richer", "gift", "sets-up", "draw", "odds"])
def test_an_easy_cat_waits_for_a_true_reason(kind):
    for state, plan in cases(f"wait {kind}"):
        hint = reasons.advice(state, plan)
        assert (hint.plan, hint.reason.kind) == (plan, kind)
        [cat], best = hint.reason.pieces, play(state, *hint.plan)
        assert cat in won(state, play(state, *hint.passed))
        assert reasons.clue(state, hint).startswith(f"{cat_name(cat)} is one rotation from home")
        lines = (line.plan for line in analyse(state, 100))
        taken = play(state, *next(it for it in lines if won(state, play(state, it[0]))))
        match kind:
            case "chain":
                assert len(won(state, best)) == hint.reason.amount > 1
            case "richer":
                assert sum(best.scores) - sum(state.scores) == hint.reason.amount
            case "gift":
                assert by_turning(best) < by_turning(taken)
            case "sets-up":
                assert by_turning(best) > by_turning(taken)
            case "draw":
                cats = hauls(state, hint.plan)
                assert min(cats) >= 1 < max(cats)
            case "odds":
                more = [cats > len(won(state, taken)) for cats in hauls(state, plan)]
                assert hint.reason.amount == round(100 * sum(more) / len(more))


def test_with_no_reason_to_wait_a_hint_takes_the_easy_cat():
    for state, plan in cases("take"):
        hint = reasons.advice(state, plan)
        assert not won(state, play(state, plan[0]))
        assert won(state, play(state, hint.plan[0]))
        assert not hint.passed


def test_a_played_turn_may_hold_its_chance():
    state = parlour.new_game("chabyrinthe", size=3)
    state = state.play(state.sample(random.Random(1)))
    card, better = f"card {state.drawable[0]}", analyse(state)[0].plan
    push = play(state, "draw").play(card).actions()[0]
    bare = reasons.find(state, ["draw", push], better)
    assert reasons.find(state, ["draw", card, push], better) == bare
