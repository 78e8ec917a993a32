"""States as pictures and as text."""

import re
from xml.etree import ElementTree

import pytest

import parlour
from parlour.match import Match, Seat

STATES = [
    parlour.new_game("gype"),
    parlour.new_game("chabyrinthe"),
    parlour.from_position("gype chaos=1 south=Fb0,Hc9 north=Ed7"),
    *(Match(parlour.new_game("chabyrinthe", size=size), seed=size).state for size in (3, 4, 5)),
]


def names(pattern, picture):
    return {name for found in re.findall(pattern, picture) for name in found.split()}


@pytest.mark.parametrize("state", STATES)
def test_a_picture_holds_all_that_it_uses_and_nothing_else(state):
    picture = parlour.svg(state)
    root = ElementTree.fromstring(picture)
    assert root.findtext("{http://www.w3.org/2000/svg}desc") == state.position()
    ids = [element.get("id") for element in root.iter() if element.get("id")]
    assert sorted(ids) == sorted(names(r'(?:href="|url\()#([\w-]+)', picture))
    assert names(r"\.(p\w{6}-[\w-]+)", picture) <= names(r'class="([^"]*)', picture)
    colours = names(r"var\((--(?:tone|deep|cloth|tile)[\w-]*)\)", picture)
    assert colours <= names(r"(--[\w-]+):", picture)
    assert state._repr_svg_() == picture


def test_pictures_in_one_page_share_no_id_and_no_class():
    each = [names(r' (?:id|class)="([^"]*)', parlour.svg(state)) for state in STATES]
    assert sum(map(len, each)) == len(set().union(*each))


def test_a_match_is_drawn_in_its_seats_colours():
    match = Match(STATES[2], seats=[Seat(colour="green"), Seat(colour="yellow")])
    assert names(r'id="\w+-die-(\w+)', match._repr_svg_()) == {"green", "yellow"}


def test_dice_print_with_their_faces_and_seats():
    lines = str(STATES[2]).splitlines()
    assert lines[0] == "9    .  H0 .  .  .  .  .  ."
    assert lines[2] == "7 .  .  .  E1 .  .  .  .  .  ."
    assert lines[-1] == "turn 1, seat 0 to move, scores 1 0"


def test_a_state_prints_in_any_code_page():
    assert all(str(state).isascii() for state in STATES)


def test_cards_print_as_their_gutters_inside_the_ring():
    state = parlour.new_game("chabyrinthe", size=3)
    state = state.play("deal EW,NS,NE,NES,NS-EW,NE-SW,SW,NESW,EW 3,5")
    assert str(state).splitlines() == [
        "      a  b  c",
        "      3",
        "1    --- |  '- H",
        "2     |--#--\\-",
        "3  H -. -+----",
        "            5",
        "turn 1, seat 0 to move, scores 0 0",
    ]
