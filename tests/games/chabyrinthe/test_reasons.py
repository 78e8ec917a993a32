"""A reason is true by the plain rules, and would be false if the two moves changed places."""

import json
import random
from functools import lru_cache
from pathlib import Path

import pytest

import parlour
from parlour.api.analyse import analyse
from parlour.games.chabyrinthe.learn import coach, reasons
from parlour.games.chabyrinthe.learn.topics import TOPICS
from parlour.games.chabyrinthe.view.words import cat_name
from tests.games.mistakes import check_all, check_self_play

CASES = Path(__file__).parents[2] / "data" / "reasons.jsonl"
KINDS = [
    *("missed", "richer", "chain", "idle", "draw", "draw-first", "prepares", "gamble"),
    *("gift", "risk", "easy", "opening", "sets-up"),
]
OPTIONS = [
    *({"players": players} for players in (2, 3, 4, 1)),
    {"size": 3},
    {"size": 3, "players": 3, "two_pushes": True},
    {"size": 3, "team": True},
    {"size": 5},
]


def play(state, *plan):
    """Play up to a draw whose card is not given.

    A new cat is the cheapest left, as the coach assumes: its value can change the best push.
    """
    for action in plan:
        if not state.winners and not action.startswith("cat"):
            state = state.play(action)
        while state.arriving:
            state = state.play(f"cat {state.options.cats[state.hidden_cats[0]]}")
    return state


def won(start, end):
    return {cat for cats in end.won for cat in cats} - {cat for cats in start.won for cat in cats}


@lru_cache(maxsize=64)
def by_turning(state, actions=2):
    """The most cats that rotations can win."""
    if not actions or state.winners:
        return 0
    boards = {state.play(it).board: it for it in state.actions() if it != "draw"}
    ends = (play(state, it) for it in boards.values())
    return max(
        len(won(state, end)) + (actions > 1 and by_turning(end, actions - 1)) for end in ends
    )


@lru_cache(maxsize=16)
def hauls(state, plan):
    """For each card in the pile, the most cats that a plan can win from its first draw on."""
    drawing, most = play(state, *plan[: plan.index("draw") + 1]), {}
    for shape in {*drawing.drawable}:
        holding = drawing.play(f"card {shape}")
        ends = {play(holding, push) for push in holding.actions()}
        turns = holding.actions_left - 1
        most[shape] = max(len(won(state, end)) + by_turning(end, turns) for end in ends)
    return [most[shape] for shape in drawing.drawable]


def odds(state, plan, cats):
    """The chance in 100 that a plan with a draw wins that many cats."""
    counts = hauls(state, plan)
    return round(100 * sum(count >= cats for count in counts) / len(counts))


def ends(state, plan):
    """Where a plan ends, or if it draws, where the best play ends with each card in the pile."""
    end = play(state, *plan)
    if not end.awaited_chance:
        return [end]
    holding = {shape: end.play(f"card {shape}") for shape in end.drawable}
    best = {shape: play(it, *analyse(it)[0].plan) for shape, it in holding.items()}
    return [best[shape] for shape in end.drawable]


def says(state, reason, played, better):
    """Whether what the reason's sentence says is so."""
    ours, best, count = play(state, *played), play(state, *better), reason.amount
    cats, best_cats = won(state, ours), won(state, best)
    named = bool(reason.pieces) and {*reason.pieces} <= best_cats - cats
    draws = ["draw" in plan for plan in (played, better)]

    def next_chance(plan):
        counts = [cats for end in ends(state, plan) for cats in next_hauls(end)]
        return sum(cats >= count for cats in counts) / len(counts)

    def next_hauls(end):
        return [0] * len(end.drawable) if end.winners else hauls(end, ("draw",))

    def spared():
        return [by_turning(end) < count for end in ends(state, better)]

    return {
        "missed": lambda: named and len(best_cats) > len(cats),
        "richer": lambda: named and sum(best.scores) - sum(ours.scores) == count,
        "chain": lambda: len(best_cats) == count > len(cats),
        "idle": lambda: played[0] != "draw" and state.play(played[0]).board == state.board,
        "draw": lambda: draws == [False, True] and odds(state, better, len(cats) + 1) == count > 0,
        "gamble": lambda: draws == [True, False] and odds(state, played, len(best_cats)) == count,
        "draw-first": lambda: (
            better[0] == "draw" != played[0]
            and sum(hauls(state, better)) > sum(hauls(state, played))
        ),
        "prepares": lambda: (
            (all(draws) and odds(state, better, count) > odds(state, played, count))
            or (state.options.together and next_chance(better) > next_chance(played))
        ),
        "opening": lambda: next_chance(played) > next_chance(better),
        "gift": lambda: all(spared()),
        "risk": lambda: draws[1] and any(spared()),
        "easy": lambda: not any(by_turning(end, 1) for end in ends(state, better)),
        "sets-up": lambda: min(map(by_turning, ends(state, better))) == count > by_turning(ours),
    }[reason.kind]()


def check(state, played, better, found):
    """Where there is a reply, playing it proves what was left, and `says` checks the rest."""
    reason, after = found.reason, play(state, *played)
    if reason.kind == "placing":
        return not found.topic
    assert found.topic in {*TOPICS, ""}
    assert bool(found.reply) == (reason.kind in ("gift", "risk", "easy", "opening"))
    assert not found.reply or reason.seat == after.seat != state.seat
    taken = len(won(after, play(after, *found.reply)))
    if reason.kind in ("gift", "risk"):
        assert taken == reason.amount
    if reason.kind == "easy":
        assert taken >= len(found.reply) == 1
    if reason.kind == "idle":
        assert all(state.play(it).board != state.board for it in better if it.startswith("turn"))
    return says(state, reason, played, better)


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


@pytest.mark.parametrize("options", OPTIONS, ids=str)
def test_reasons_hold_in_self_play(options):
    check_self_play("chabyrinthe", options, check)


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_of_reason_holds(kind):
    assert {*check_all("chabyrinthe", [(*it, True) for it in cases(kind)], check)} == {(kind, True)}


def test_every_topic_has_a_reason():
    topics = {reasons.explain(*case).topic for kind in KINDS for case in cases(kind)}
    assert topics - {""} == {*TOPICS}


def test_a_draw_is_sketched_with_the_best_push_for_each_card():
    [(state, _played, better)] = cases("draw")
    drawing = play(state, *better)
    shapes = sorted(dict.fromkeys(drawing.drawable), key=drawing.drawable.count, reverse=True)
    pushes = [analyse(drawing.play(f"card {shape}"))[0].plan[0] for shape in shapes]
    assert [*coach.sketch(state, better).likely] == pushes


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
    bare = reasons.explain(state, ["draw", push], better)
    assert reasons.explain(state, ["draw", card, push], better) == bare
