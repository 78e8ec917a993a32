"""The closing scene shows what each seat really has, and its fact is true of the match."""

import re
from collections import Counter
from random import Random

import pytest

import parlour
from parlour.games.chabyrinthe.view import finale as street
from parlour.games.gype.view import finale as theatre
from parlour.match import Match
from parlour.ui.markup import to_html
from parlour.ui.table import Scene
from tests.screens.device import walk
from tools.players import eager_action

LADDER = "gype south=Bc1 north=Ec2,Ec4,Ec6"


def played(game, players, length, **options):
    match, rng = Match(parlour.new_game(game, players=players, **options), seed=2), Random(2)
    while not match.over and len(match.steps) < length:
        match.play(eager_action(match.state, rng))
    return match


def drawn_for(scene, colour, pattern):
    """What is pictured in the first group of that colour."""
    group = next(it for it in walk(scene) if colour in it.attributes.get("class", "").split())
    return sorted(re.findall(pattern, to_html(group)))


@pytest.mark.parametrize(("players", "length"), [(1, 40), (2, 0), (3, 12), (4, 200)])
def test_each_window_holds_its_own_cats_or_a_candle(players, length):
    match = played("chabyrinthe", players, length)
    scene = street.scene(match.state, Scene(match.seats))
    for seat, cats in zip(match.seats, match.state.won, strict=True):
        assert drawn_for(scene, seat.colour, r'"#cat-(\d+)"') == sorted(map(str, cats))
        assert bool(drawn_for(scene, seat.colour, "candle")) == (not cats)


@pytest.mark.parametrize(("players", "length"), [(2, 0), (3, 1), (4, 30)])
def test_each_seats_dice_stand_in_a_row(players, length):
    match = played("gype", players, length)
    scene = theatre.scene(match.state, Scene(match.seats))
    for number, seat in enumerate(match.seats):
        faces = [die.face for die in match.state.board if die and die.seat == number]
        assert drawn_for(scene, seat.colour, r'"#face-(.)"') == sorted(faces)


@pytest.mark.parametrize("leader", range(3))
def test_the_leaders_dice_are_on_the_top_step_under_the_cup(leader):
    moved = ("south=Fb1 west=Fa2 north=Fc5", "south=Fb0 west=Fb2 north=Fc5")
    dice = (*moved, "south=Fb0 west=Fa2 north=Fc4")[leader]
    match = Match(parlour.from_position(f"gype players=3 size=4 {dice}"))
    drawn = to_html(theatre.scene(match.state, Scene(match.seats)))
    steps = re.findall(r'class="(\w+)" transform="translate\(300 ([\d.]+)\)"', drawn)
    assert min(steps, key=lambda step: float(step[1]))[0] == match.seats[leader].colour
    assert "#trophy-gype" in drawn


def test_nobody_stands_under_the_cup_in_a_tie():
    match = played("gype", 2, 2)
    assert "#trophy-gype" not in to_html(theatre.scene(match.state, Scene(match.seats)))


def test_every_fact_about_cats_is_borne_out_by_the_steps():
    kinds = set()
    for players, size in ((1, 3), (2, 3), (4, 4)):
        steps = played("chabyrinthe", players, 200, size=size).steps
        for length in range(1, len(steps) + 1):
            for seat in range(players):
                fact = street.fact(steps[:length], seat)
                assert fact in truths_about_cats(steps[:length], seat)
                kinds.add(fact.split()[0])
    assert kinds == {"Kept", "Cards", "Brought", "Longest", "Most"}


def truths_about_cats(steps, seat):
    cats = steps[-1].after.won[seat]
    if not cats:
        turned = sum(it.action.startswith("turn") and it.before.seat == seat for it in steps)
        return {f"Cards turned: {turned}" if turned else "Kept a light on for the cats"}
    gains = Counter()
    for step in steps:
        gains[step.before.turn] += len(step.after.won[seat]) - len(step.before.won[seat])
    walks = [it for step in steps for it in step.events if hasattr(it, "path") and it.cat in cats]
    return {
        f"Most cats in one turn: {max(gains.values())}",
        f"Longest walk: {max(len(it.path) for it in walks)} gutters",
        *(f"Brought {street.words.cat_name(cat)} home" for cat in cats),
    }


@pytest.mark.parametrize(
    ("actions", "facts"),
    [
        ([], ["Kept everyone company"] * 2),
        (["c1-d1", "roll c2"], ["Moves made: 1", "Dice rolled: 1"]),
        (["c1xc3", "c3xc5", "c5xc7", "stop"], ["Longest hop: 3", "Kept everyone company"]),
    ],
)
def test_a_fact_about_dice_counts_only_what_that_seat_did(actions, facts):
    match = Match(parlour.from_position(LADDER), seed=1)
    for action in actions:
        match.play(action)
    assert [theatre.fact(match.steps, seat) for seat in range(2)] == facts


def test_hops_in_different_turns_are_not_one_chain():
    match = Match(parlour.from_position("gype south=Bc1,Bf1 north=Ec2,Ef2"), seed=1)
    for action in ("c1xc3", "stop", "roll c2", "f1xf3", "stop"):
        match.play(action)
    assert theatre.fact(match.steps, 0) == "Moves made: 2"


def test_a_match_finished_early_has_its_scene_and_a_kind_word_for_everyone(device):
    device.sit(LADDER)
    device.tap("c1", "c7", "c7")
    device.do("finish")
    assert device.find("class", "finale")
    for words in ("Longest hop: 3", "Kept everyone company", "Well played, everyone!"):
        assert words in device.text
