"""Positions: how they are written, and which are refused."""

import copy

import pytest

from parlour import BadPosition, from_position, new_game

KITTEN = "chabyrinthe size=3 board=NW,EW,EW/NE,NE,NE/ES,NS,EW"
RING = "strays=top-a:0,bottom-c:1 homes=right-1,left-3"
DUEL = "gype south=Be4 north=Fe5"


def refused(position):
    with pytest.raises(BadPosition) as caught:
        from_position(position)
    return caught.value


@pytest.mark.parametrize(
    "position",
    [
        "chabyrinthe seat=0 turn=1",
        f"{KITTEN} {RING} hand=? seat=0 turn=1",
        f"{KITTEN} {RING} ejected=tee,cross hand=bends won=5,6/10 done=turn seat=1 turn=8",
        f"{KITTEN} strays=bottom-c:1 arriving=top-b homes=right-2,left-3 won=0/ seat=0 turn=1",
        "gype random_faces=1 hands=BBFHHSTT,? seat=0 turn=1",
        "gype random_faces=1 dice=3,2 hands=BHT,? seat=0 turn=1",
        "gype dice=2,8 south=Eb9,Ec9 north=Fe5 seat=0 turn=20 winner=0",
        f"{DUEL} rolling=e4 seat=0 turn=3",
        f"{DUEL} chain=e4 rolling=e5 rolled=e5 seat=0 turn=3",
        "gype block_limit=2 south=Be4 north=Fe5 blocked=2,1 seat=0 turn=9 winner=0",
    ],
)
def test_a_position_is_written_as_it_was_read(position):
    assert from_position(position).position() == position


def test_fields_come_in_any_order_and_usual_values_may_be_left_out():
    assert from_position(DUEL) == from_position("gype turn=1  north=Fe5 players=2 south=Be4 seat=0")


def test_the_name_alone_is_chabyrinthe_before_the_deal():
    assert from_position("chabyrinthe") == new_game("chabyrinthe")


@pytest.mark.parametrize(
    ("position", "code"),
    [("", "empty"), (None, "empty"), ("chess", "bad-option"), (f"{DUEL} players=9", "bad-option")],
)
def test_a_position_needs_a_game_and_good_options(position, code):
    assert refused(position).code == code


@pytest.mark.parametrize(
    ("position", "field"),
    [
        (f"{DUEL} seat", "seat"),
        (f"{DUEL} seat=0 seat=0", "seat"),
        (f"{DUEL} seat=2", "seat"),
        (f"{DUEL} turn=0", "turn"),
        (f"{DUEL} mood=good", "mood"),
    ],
)
def test_every_field_is_known_single_and_in_range(position, field):
    assert refused(position).details == {"field": field}


@pytest.mark.parametrize(
    ("position", "field"),
    [
        (f"{KITTEN},NS {RING}", "board"),
        (f"{KITTEN.replace('NW', 'WN')} {RING}", "board"),
        (f"{KITTEN} {RING} ejected=cross,cross hand=cross", "board"),
        (f"{KITTEN} {RING} ejected=spiral", "ejected"),
        (f"{KITTEN} {RING} hand=tee done=push", "hand"),
        (f"{KITTEN} {RING} done=turn,turn", "done"),
        (f"{KITTEN} {RING} won=0/", "won"),
        (f"{KITTEN} {RING} won=15/", "won"),
        (f"{KITTEN} {RING} won=2/3/4", "won"),
        (f"{KITTEN} {RING} last_win=2", "last_win"),
        (f"{KITTEN} strays=top-a:0,bottom-c:1 homes=right-1,right-1", "homes"),
        (f"{KITTEN} strays=top-a:0,bottom-c:1 homes=right-1,left-4", "homes"),
        (f"{KITTEN} strays=top-a:0,bottom-c:1 homes=right-1,top-a", "strays"),
        (f"{KITTEN} strays=top-a:0 homes=right-1,left-3", "strays"),
        # This cat has a way home, so it would have been won already.
        (f"{KITTEN} strays=top-a:0,bottom-c:1 homes=right-1,left-1", "strays"),
    ],
)
def test_an_impossible_chabyrinthe_position_names_its_field(position, field):
    assert refused(position).details == {"field": field}


@pytest.mark.parametrize(
    ("position", "field"),
    [
        ("gype south=Be4", "north"),
        ("gype south=Xe4 north=Fe5", "south"),
        ("gype south=Ba0 north=Fe5", "south"),
        ("gype south=Ba4 north=Fe5", "south"),
        ("gype south=Be4 north=Fe4", "north"),
        ("gype south=Bb1,Bc1,Bd1,Be1,Bf1,Bg1,Bh1,Bi1,Bb2 north=Fe5", "south"),
        ("gype hands=BBFFSSTT", "hands"),
        ("gype hands=?,BBFFSSTT", "hands"),
        ("gype dice=4,8 hands=BBFFSSTT,BFST", "hands"),
        ("gype dice=2,8 south=Bb1,Bc1,Bd1 north=Fe5", "south"),
        ("gype dice=2,8 south=Eb9,Ec9 north=Fe5", "winner"),
        (f"{DUEL} west=Fc4", "west"),
        (f"{DUEL} chain=e5", "chain"),
        ("gype south=Be4 north=Fb8 chain=e4", "chain"),
        (f"{DUEL} rolling=c4", "rolling"),
        (f"{DUEL} rolled=e5", "rolled"),
        (f"{DUEL} chain=e4 rolled=e4", "rolled"),
        (f"{DUEL} blocked=1,0", "blocked"),
        (f"{DUEL} block_limit=3 blocked=1", "blocked"),
        (f"{DUEL} block_limit=3 blocked=3,0", "winner"),
        (f"{DUEL} winner=0", "winner"),
    ],
)
def test_an_impossible_gype_position_names_its_field(position, field):
    assert refused(position).details == {"field": field}


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        (f"{DUEL} seat=2", "“2” is not a number from 0 to 1"),
        (f"{DUEL} mood=good", "there is no such field"),
        (f"{KITTEN},NS {RING}", "the board needs 9 cards, not 10"),
        (f"{KITTEN} {RING} ejected=cross,cross hand=cross", "the deck has 2 (cross)"),
        (f"{KITTEN} {RING} won=0/", "a cat worth 3 is in two places (top-a)"),
        (f"{KITTEN} {RING},left-2", "too many homes (right-1, left-3, left-2)"),
        (f"{KITTEN} {RING.replace('left-3', 'left-1')}", "won already (top-a, left-1)"),
        (f"{KITTEN} {RING} hand=tee done=push", "a turn has only one push"),
        ("gype south=Be4 north=Fe4", "two pieces share one place (e4)"),
        ("gype dice=2,8 south=Eb9,Ec9 north=Fe5", "these dice have won already (b9, c9)"),
        (f"{DUEL} rolling=c4", "there is no die on c4"),
    ],
)
def test_a_refusal_says_what_is_wrong_and_where(position, cause):
    refusal = refused(position)
    assert refusal.code == "bad-field"
    assert str(refusal).endswith(cause)
    assert str(copy.deepcopy(refusal)) == str(refusal)
