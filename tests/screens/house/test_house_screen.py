import random

import pytest

from parlour.learn.catalogue import CATS, KEEPSAKES, THINGS
from parlour.screens.dialogs.player_picker import new_player
from parlour.screens.house.plan import Plan, Spot
from parlour.storage.house import Keepsake, Place
from parlour.ui.keepsakes import portrait, title
from parlour.ui.markup import to_html
from tests.screens.house.furnished import furnished

MINOU, YARN, BASKET = "cat/minou/0", "thing/yarn-0", "thing/basket-0"


def kept(name, place=None):
    return Keepsake(name, "", "", "", visiting=False, place=place)


def spots(device):
    shown = (it.attributes for it in device.find("data-keepsake"))
    return {it["data-keepsake"]: it["data-piece"] for it in shown}


def test_every_keepsake_has_a_title_and_a_picture_of_its_own():
    assert (len(CATS), len(THINGS)) == (60, 60)
    assert all(map(title, KEEPSAKES))
    assert len({to_html(portrait(it)) for it in KEEPSAKES}) == len(KEEPSAKES)


def test_there_is_room_for_everything_and_an_arrival_shifts_nothing():
    everything = [kept(it) for it in random.Random(1).sample(sorted(KEEPSAKES), len(KEEPSAKES))]
    before = {}
    for count in range(len(everything) + 1):
        plan = Plan(everything[:count])
        assert len(plan.at) == count < len(plan.spots)
        assert before.items() <= plan.at.items()
        before = plan.at


@pytest.mark.parametrize("place", [Place(0, 100, 100), Place(0, 0, 0), Place(99, 50, 50)])
def test_keepsakes_that_claim_one_place_or_a_closed_room_are_all_shown(place):
    plan = Plan([kept(it, place) for it in (MINOU, YARN, BASKET)])
    assert len(plan.at.keys() & {*plan.spots}) == 3


@pytest.mark.parametrize(("thing", "plays", "sleeps"), [(YARN, True, False), (BASKET, False, True)])
def test_a_cat_plays_beside_a_toy_and_sleeps_beside_a_basket(thing, plays, sleeps):
    cat, beside = Spot(0, 1, 2), Spot(0, 2, 2)
    plan = Plan([kept(MINOU, cat.place), kept(thing, beside.place)])
    assert (plan.toy_of(cat) == beside, plan.sleeps(cat)) == (plays, sleeps)


def test_a_cat_answers_a_tap_with_its_name_and_its_game():
    device = furnished(1)
    device.tap(spot := spots(device)[MINOU])
    assert device.announced.startswith("Minou. Chabyrinthe · ")
    assert spot in device.timeline.tracks
    assert device.timeline.sounds


def test_two_taps_move_one_thing_for_good():
    device = furnished(5)
    before = spots(device)
    device.tap(before[MINOU], "0-4-0")
    device.reload()
    assert spots(device) == before | {MINOU: "0-4-0"}


def test_a_drop_on_something_changes_places_and_one_outside_does_nothing():
    device = furnished(5)
    before = spots(device)
    (first, here), (second, there), *_others = before.items()
    device.app.run("drop", here, "")
    assert spots(device) == before
    device.do(f"lift {here}", f"drop {here} {there}")
    assert spots(device) == before | {first: there, second: here}


def test_a_waiting_choice_is_made_in_the_house():
    device = furnished(0, waiting=True)
    device.do(device.find("data-adopt")[0].attributes["data-do"])
    assert [*spots(device)] == [MINOU]
    assert not device.find("data-adopt")


def test_a_visit_shows_whose_house_it_is_and_changes_no_player():
    device = furnished(1)
    context = device.app.context
    context.players.choose(player := new_player(context, "Zoé").id)
    device.visit("#/house/of/guest")
    assert "Guest" in device.text
    assert [*spots(device)] == [MINOU]
    assert context.players.current == player
    device.visit(f"#/house/of/{player}")
    assert "Zoé" in device.text
    assert not spots(device)
