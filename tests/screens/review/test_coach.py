import re

import pytest

import parlour
from parlour.computer.verdicts import review
from parlour.games.registry import GAMES
from parlour.match import Match, Seat
from parlour.screens.dialogs.player_picker import new_player
from tests.games.support import odds
from tests.screens.device import walk
from tools.players import long_match, whole_match

LADDER = "gype south=Fc1,Bd2,Sh1 north=Te4,Sf6,Bb8"
NEARLY_HOME = (
    "chabyrinthe size=3 board=NS,ES,EW/NE,SW,NS-EW/NE-SW,ESW,NS"
    " strays=top-a:0,bottom-c:10 homes=right-1,left-3"
)


def verdict(position, *actions):
    state = parlour.from_position(position)
    return [*review(GAMES[state.game].coach(), state, actions)][-1]


def test_a_missed_ladder_is_found():
    missed = verdict(LADDER, "h1-g2")
    assert missed.cost > 1
    assert missed.better[:2] == ("c1xe3", "e3xe5")


def test_a_choice_costs_the_same_however_chance_falls_and_luck_averages_out():
    rolls = {face: verdict(LADDER, "roll h1", f"face {face}") for face in "FBSTHE"}
    assert len({it.cost for it in rolls.values()}) == 1
    assert rolls["H"].luck[0] > 0 > rolls["E"].luck[0]
    assert sum(it.luck[0] for it in rolls.values()) == pytest.approx(0)
    cards = odds(parlour.from_position(NEARLY_HOME).play("draw"))
    draws = {card: verdict(NEARLY_HOME, "draw", card) for card in cards}
    assert len({it.cost for it in draws.values()}) == 1 < len({it.luck[0] for it in draws.values()})
    assert sum(draws[card].luck[0] * n for card, n in cards.items()) == pytest.approx(0)


@pytest.mark.parametrize(
    "match",
    [
        lambda: whole_match(parlour.new_game("chabyrinthe", size=3, players=3)),
        lambda: whole_match(parlour.new_game("chabyrinthe", size=3, players=1)),
        lambda: long_match(parlour.new_game("gype", players=3, random_faces=True, chaos=True), 110),
    ],
)
def test_the_coach_reports_and_a_missed_chance_can_be_tried_again(device, match):
    device.app.context.start(match := match())
    device.visit(f"#/coach/{match.id}")
    assert device.find("value", "0")
    device.settle()
    assert len(device.find("class", "chart")) == 1
    cards = device.find("class", "card topic miss") + device.find("class", "card topic")
    assert len(cards) == 3 + len(match.seats)
    [first, _second, _third] = (
        it for it in device.find("data-do") if "retry" in it.attributes["data-do"]
    )
    device.do(first.attributes["data-do"])
    length = int(first.attributes["data-do"].split()[1])
    assert (device.match.actions, device.match.id != match.id) == (match.actions[:length], True)


def test_a_match_with_no_turn_has_no_report(device):
    device.app.context.start(match := Match(parlour.new_game("chabyrinthe")))
    device.visit(f"#/coach/{match.id}")
    assert "No turn has been played" in device.text


def words(node):
    return " ".join(it for it in walk(node) if isinstance(it, str))


@pytest.mark.parametrize(
    "start", [parlour.new_game("chabyrinthe", size=3), parlour.new_game("gype", random_faces=True)]
)
def test_the_totals_are_the_sums_of_what_is_shown(device, start):
    played = long_match(start, 50) if start.game == "gype" else whole_match(start)
    seats = [Seat("Ann", "red"), Seat("Bob", "blue", 1)]
    match = Match(start, seats=seats, actions=played.actions)
    device.app.context.saved_games.save(match)
    device.visit(f"#/coach/{match.id}")
    device.settle()
    [others] = device.find("class", "turn-list")
    shown = [*map(words, device.find("class", "card topic miss") + others.children)]
    totals = re.findall(
        r"(Ann|Bob) \S+ −(\d+)", words(device.find("class", "card figures-card")[1])
    )
    assert len(totals) == 2
    for name, total in totals:
        own = [it for it in shown if f"{name}, turn" in it]
        assert sum(int(re.search(r"(?:away about |−)(\d+)", it)[1]) for it in own) == int(total)


def test_the_puzzles_button_opens_the_puzzles_of_whoever_missed_the_chance(device):
    context = device.app.context
    tom = new_player(context, "Tom")
    seats = [tom.seat("red"), Seat("", "blue", 1)]
    context.saved_games.save(
        match := Match(parlour.from_position(LADDER), seats=seats, actions=["h1-g2"])
    )
    device.visit(f"#/coach/{match.id}")
    device.settle()
    [button] = device.find("data-do", "puzzles 0")
    assert "Tom" in words(button)
    device.do("puzzles 0")
    assert (device.address, context.players.current) == ("#/puzzles", tom.id)


def test_a_miss_is_drawn_with_both_moves_and_its_reason(device):
    match = Match(start := parlour.from_position(LADDER), actions=["h1-g2"])
    device.app.context.saved_games.save(match)
    device.visit(f"#/coach/{match.id}")
    device.settle()
    [card] = device.find("class", "card topic miss")
    better = verdict(LADDER, "h1-g2").better
    coach = GAMES["gype"].coach()
    assert coach.why(start, coach.explain(start, ["h1-g2"], better), ["Red", "Blue"]) in words(card)
    classes = " ".join(
        getattr(it, "attributes", {}).get("class", "") for it in walk(card.children[1])
    )
    assert {"played", "better"} <= {*classes.split()}
    assert device.find("href", f"#/study/gype?match={match.id}&at=0")
