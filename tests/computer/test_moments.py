from functools import cache
from random import Random

import pytest

import parlour
from parlour.computer.answers import answer
from parlour.computer.questions import Review
from parlour.games import registry
from parlour.match import Match
from parlour.match.turns import turns_in
from tests.games.support import odds
from tools.players import idle_action, whole_match

LADDER = parlour.from_position("gype south=Fc1,Bd2,Sh1 north=Te4,Sf6,Bb8")
NEARLY_HOME = parlour.from_position(
    "chabyrinthe size=3 board=NS,ES,EW/NE,SW,NS-EW/NE-SW,ESW,NS"
    " strays=top-a:0,bottom-c:10 homes=right-1,left-3"
)


def ask(state, actions, wanted, seat=0, **more):
    question = Review(state.position(), tuple(actions), seat, wanted, **more)
    return question.read(answer(question.text(), registry))


@cache
def against_a_bot(game, seed, *, careless, **options):
    """Seat 0 plays at random against a weak bot, or a good bot plays both seats."""
    match, rng = Match(parlour.new_game(game, **options), seed=seed), Random(seed)
    bot = parlour.bot(game, 2 if careless else 3, seed)
    while not match.over and len(match.actions) < 200:
        idle = careless and match.state.seat == 0
        match.play(idle_action(match.state, rng) if idle else bot.choose(match.state))
    return match


def test_a_missed_ladder_has_the_chance_that_the_best_turns_show():
    [miss], best = ask(LADDER, ["h1-g2"], "turning points"), parlour.analyse(LADDER)[0]
    assert miss.better[:2] == ("c1xe3", "e3xe5")
    assert (miss.kind, miss.better, miss.was) == ("miss", best.plan, best.win_chance)
    assert 0 <= miss.now < miss.was


def test_a_choice_costs_the_same_however_chance_falls():
    tries = [ask(LADDER, ["roll h1", f"face {face}"], "try") for face in "FBSTHE"]
    assert len({(miss.was, miss.now) for [miss] in tries}) == 1


@pytest.mark.parametrize("state", [LADDER.play("roll h1"), NEARLY_HOME.play("draw")])
def test_luck_averages_out(state):
    coach = registry.find(state.game).coach()
    weights = odds(state) if state.game == "chabyrinthe" else {f"face {it}": 1 for it in "FBSTHE"}
    lucks = {action: coach.luck(state, action)[1] for action in weights}
    assert max(lucks.values()) > 0
    assert sum(lucks[it] * weights[it] for it in lucks) == pytest.approx(0, abs=1e-6)


@pytest.mark.parametrize(("game", "size"), [("chabyrinthe", 3), ("gype", 4)])
def test_a_game_lost_on_purpose_turned_on_its_dearest_mistake(game, size):
    match = against_a_bot(game, 1, careless=True, size=size)
    moments = ask(match.start, match.actions, "turning points")
    assert moments[0].kind == "miss"
    assert moments == sorted(moments, key=lambda it: it.swing)
    assert all(0 <= it.now < it.was <= 1 for it in moments)
    assert {match.steps[it.at].mover for it in moments} == {0}
    late = ask(match.start, match.actions, "turning points", since=moments[0].end)
    assert all(it.at >= moments[0].end for it in late)


def test_between_good_players_a_game_turns_on_luck_towards_its_result():
    told = 0
    for seed in range(3):
        match = against_a_bot("chabyrinthe", seed, careless=False, size=3)
        for seat in (0, 1):
            moments = ask(match.start, match.actions, "turning points", seat)
            for moment in (it for it in moments if it.kind == "luck"):
                assert moment is moments[0]
                assert (moment.swing > 0) == (seat in match.state.winners)
                assert "draw" in match.actions[moment.at : moment.end]
                told += 1
    assert told


def test_alone_a_mistake_costs_turns():
    match = whole_match(parlour.new_game("chabyrinthe", size=3, players=1))
    moments = ask(match.start, match.actions, "turning points")
    assert {it.in_turns for it in moments} == {True}
    assert all(it.weight * 10 < len(turns_in(match.steps)) for it in moments)


def test_a_best_turn_achieved_something_and_was_no_mistake():
    match = Match(LADDER, seed=1)
    match.play(*parlour.analyse(LADDER)[0].plan)
    assert [it.kind for it in ask(LADDER, match.actions, "best turn")] == ["best"]
    assert ask(LADDER, ["h1-g2"], "best turn") == []


def test_any_push_that_wins_the_very_same_cat_is_accepted_unless_the_miss_did_too():
    coach, spared = registry.find("chabyrinthe").coach(), 0

    def after(state, push):
        (match := Match(state, seed=1)).play(push)
        return match

    for seed in range(3):
        for step in against_a_bot("chabyrinthe", seed, careless=False, size=3).steps:
            state = step.before
            if not (state.hand and state.actions_left == 1 and coach.feat(state, step.after)):
                continue
            best = after(state, step.action).state.scores
            for match in (after(state, push) for push in state.actions()):
                if match.state.scores == best:
                    assert ask(state, match.actions, "try", state.seat) == []
                    spared += len(ask(state, match.actions, "try", state.seat, to_beat=100))
    assert spared
