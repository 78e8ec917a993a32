from random import Random

import pytest

import parlour
from parlour.games import registry
from parlour.match import Match, Seat
from parlour.screens.play.play import Play
from parlour.ui.timeline import AT_REST, HIDDEN

PERSON, PIP = Seat(), Seat(colour="blue").on_rung(1)
LADDER = "gype south=Bc1,Bh0 north=Ec2,Ec4,Ec6"


def sit(device, start, seats=(PERSON, PIP)):
    state = registry.from_position(start)
    device.app.screen = Play(device.app.context, Match(state, seed=1, seats=seats))


def looks(device, face="seat-1"):
    """What the face shows. Each must be on the screen, and unseen before and after."""
    tracks = device.timeline.tracks
    names = [name for name in tracks if name.startswith(f"{face}-")]
    for name in names:
        assert [node.attributes["opacity"] for node in device.find("data-piece", name)] == ["0"]
        assert tracks[name][0][1] == tracks[name][-1][1] == HIDDEN
        assert tracks[face][-1][1] == AT_REST
    return [name.removeprefix(f"{face}-") for name in names]


@pytest.mark.parametrize("seating", ["", "face"])
def test_a_third_hop_amazes_the_computer_and_an_undo_does_not(device, seating):
    sit(device, LADDER)
    device.do(f"seating {seating}")
    seen = []
    for hop in "c1xc3", "c3xc5", "c5xc7":
        device.type(hop)
        seen.append(looks(device))
    assert seen == [[], [], ["amazed"]]
    device.do("undo agreed")
    assert (device.alert, looks(device)) == ("", [])


def test_a_reload_replays_nothing(device):
    sit(device, LADDER)
    device.type("c1xc3", "c3xc5", "c5xc7")
    device.address, device.timeline = f"#/play/{device.match.id}", None
    device.reload()
    assert (len(device.played), device.timeline) == (3, None)


@pytest.mark.parametrize(("move", "shown"), [("c8-c9", ["glad"]), ("h0-h1", [])])
def test_a_die_that_arrives_pleases_the_computer(device, move, shown):
    sit(device, "gype south=Bc8,Bh0 north=Ef5,Eg5")
    device.type(move)
    assert (device.played, looks(device)) == ([move], shown)


def test_people_s_faces_keep_still(device):
    sit(device, LADDER, (PERSON, Seat(colour="blue")))
    device.type("c1xc3", "c3xc5", "c5xc7")
    assert len(device.played) == 3
    assert not [name for name in device.timeline.tracks if name.startswith("seat-")]


def test_cats_won_are_cheered_but_the_computer_only_smiles_at_its_own(device):
    match = Match(parlour.new_game("chabyrinthe"), seed=1, seats=(PIP._replace(colour="red"), PIP))
    device.app.screen = screen = Play(device.app.context, match)
    seen, luck = set(), Random(1)
    while len(seen) < 3 and not match.over:
        before = match.state
        screen.play([luck.choice(before.actions())])
        cats = len(match.state.won[before.seat]) - len(before.won[before.seat])
        own, other = (looks(device, f"seat-{it}") for it in (before.seat, 1 - before.seat))
        seen.add((min(cats, 2), *own, *other))
    assert seen == {(0,), (1, "glad", "glad"), (2, "glad", "amazed")}


@pytest.mark.parametrize("winner", [0, 1])
def test_the_end_is_met_in_the_same_way_whoever_won(device, winner):
    sit(device, f"gype size=4 dice=2,2 south=Bb5,Bc4 north=Bb0,Bd1 seat={winner}")
    if winner:
        device.app.screen.play(["d1-d0"])
    else:
        device.type("c4-c5")
    assert [*device.match.state.winners] == [winner]
    assert looks(device) == looks(device, "ranked-1") == ["glad", "heart"]
