import re

import pytest

import parlour
from parlour.games.gype.grid import SIZES, names
from parlour.games.gype.view.layout import layout_of
from parlour.games.gype.view.table import Table
from parlour.match import Match
from parlour.ui.markup import to_html
from parlour.ui.table import Scene

LADDER = "gype south=Bc1 north=Ec2,Ec4,Ec6"


def test_lining_up_by_taps_and_drags(device):
    device.visit("#/new/gype")
    device.tap("b0", "c0")
    device.do("lift i0", "drop i0 f0")
    device.tap("confirm")
    assert device.played == ["line BFSTFSBT"]


def test_a_chosen_die_lights_its_steps_hops_and_chains(device):
    device.sit(LADDER)
    device.tap("c1")
    assert device.label("d1") == "d1, empty, move here"
    assert device.label("c3") == "c3, empty, hop here"
    assert device.label("c7") == "c7, empty, a chain of hops reaches here"


def test_a_route_is_shown_then_played_and_undone_as_one(device):
    device.sit(LADDER)
    device.tap("c1", "c7")
    assert device.played == []
    assert device.label("c4") == "c4, Ear, Blue, would be rolled"
    device.tap("c7")
    assert device.played == ["c1xc3", "c3xc5", "c5xc7", "stop"]
    device.do("undo agreed")
    assert device.played == []


@pytest.mark.parametrize("stop", ["c3", "confirm"])
def test_a_chain_that_can_go_on_asks(device, stop):
    device.sit(LADDER)
    device.tap("c1", "c3")
    assert device.played == ["c1xc3"]
    device.tap(stop)
    assert device.played == ["c1xc3", "stop"]


def test_the_turn_ends_by_itself_when_the_only_hop_is_straight_back(device):
    device.sit("gype south=Bc1 north=Ec2")
    device.tap("c1", "c3")
    assert device.played == ["c1xc3", "stop"]


def test_a_setting_keeps_the_question(device):
    device.do("switch gype.always_ask 1")
    device.sit("gype south=Bc1 north=Ec2")
    device.tap("c1", "c3")
    assert device.played == ["c1xc3"]


def test_a_typed_hop_always_asks(device):
    device.sit("gype south=Bc1 north=Ec2")
    device.type("c1xc3")
    assert device.played == ["c1xc3"]


def test_a_hat_asks_for_its_path_only_if_it_crosses_a_die(device):
    device.sit("gype south=Hc1 north=Ed2")
    device.tap("c1", "b3")
    assert device.played == ["c1-b3/21"]
    device.sit("gype south=Hc1 north=Ed2")
    device.tap("c1", "d3")
    assert "would be rolled" not in device.label("d2")
    device.tap("12")
    assert "would be rolled" in device.label("d2")
    device.tap("confirm")
    assert device.played == ["c1-d3/12"]
    assert "just rolled" in device.label("d2")


def test_an_ear_can_only_be_rolled(device):
    device.sit("gype south=Ec1 north=Fd7")
    device.tap("c1", "c2")
    assert device.alert == "Ears can't move: roll it"
    device.tap("roll")
    assert device.played == ["roll c1"]


@pytest.mark.parametrize(
    ("taps", "why"),
    [
        (["e5"], "tap one of your dice first"),
        (["c2"], "that die isn't yours"),
        (["c1", "d2"], "that face doesn't move that way"),
        (["c1", "e1"], "there is no die to hop over"),
        (["c1", "c0"], "a die that has left its starting row can't go back"),
        (["c1", "c3", "d3"], "hop on with the same die, or stop there"),
    ],
)
def test_a_refused_tap_says_why(device, taps, why):
    device.sit(LADDER)
    device.tap(*taps)
    assert device.alert == why


def test_dice_that_block_a_goal_row_are_marked_and_their_owner_told(device):
    device.sit("gype south=Fb9,Fc9,Fd9,Fe9,Ff9,Fg9,Fh9,Fi8 north=Fi9 seat=1")
    assert "blocks the goal row" in device.label("i9")
    assert "Your dice at home are blocking" in device.text
    assert device.find("data-do", "open finish")


def test_the_midline_is_drawn_while_it_binds(device):
    device.sit("gype chaos=1 south=Fc0 north=Fd7")
    assert len(device.find("class", "midline")) == 1
    device.tap("c0", "c1")
    assert not device.find("class", "midline")


@pytest.mark.parametrize("meanwhile", ["cancel", "tap f1"])
def test_a_drop_moves_no_die_but_the_one_that_was_carried(device, meanwhile):
    device.sit("gype south=Bc1,Bf1 north=Ec8")
    device.do("lift c1", meanwhile, "drop c1 f2")
    assert (device.played, device.alert) == ([], "")


def table_for(position, seats=None, **scene):
    state = parlour.from_position(position)
    return Table(state, Scene(seats or Match(state).seats, open=True, **scene))


def test_quick_play_still_shows_a_route_that_rolls_dice():
    controls = table_for(LADDER, quick=True).controls
    controls.tap("c1")
    assert controls.tap("c7").actions == ()


@pytest.mark.parametrize(("quick", "played"), [(False, ()), (True, ("c7xc5", "c5xc3"))])
def test_quick_play_takes_a_route_that_rolls_nothing(quick, played):
    position = "gype south=Bc7 north=Ec2,Ec4,Ec6 chain=c7 rolled=c2,c4,c6"
    assert table_for(position, quick=quick).controls.tap("c3").actions == played


@pytest.mark.parametrize(("quick", "played"), [(False, ()), (True, ("c1-d3/21",))])
def test_quick_play_takes_a_hats_path_only_if_it_rolls_nothing(quick, played):
    controls = table_for("gype south=Hc1 north=Ed2", quick=quick).controls
    replies = [controls.tap(target).actions for target in ("c1", "d3", "12", "21")]
    assert replies == [(), (), (), played]


@pytest.mark.parametrize("turned", range(4))
@pytest.mark.parametrize(("players", "edges"), [(2, [0, 2]), (3, [0, 1, 2]), (4, [0, 1, 2, 3])])
def test_a_seats_edge_is_where_its_dice_start(players, edges, turned):
    state = parlour.new_game("gype", players=players)
    table = Table(state, Scene(Match(state).seats, turned=turned))
    layout = layout_of(state, table.scene)
    assert table.starting_edges(players) == tuple(edges)
    for seat, side in enumerate(state.sides):
        axis, line = [(1, 9), (0, 0), (1, 0), (0, 9)][(edges[seat] + turned) % 4]
        assert {layout.place(square)[axis] for square in side.row(0)} == {line}


@pytest.mark.parametrize("turned", range(4))
@pytest.mark.parametrize("size", SIZES)
def test_the_hem_names_the_squares_however_the_board_is_turned(size, turned):
    table = table_for(f"gype size={size} south=Fb0 north=Fb1", turned=turned)
    texts = re.findall(r'<text x="([^"]+)" y="([^"]+)">(.)<', to_html(table.figure()))
    for square, name in names(size).items():
        x, y = layout_of(table.state, table.scene).centre(square)
        in_line = [text for at_x, at_y, text in texts if float(at_x) == x or float(at_y) == y]
        assert sorted(in_line) == sorted(name * 2)


def test_the_race_moves_with_each_row_gained_before_any_die_arrives(device):
    def race():
        rows = [node.children[0] for node in device.find("class", "score to-go")]
        return rows, [node.attributes["x2"] for node in device.find("class", "behind")]

    device.visit("#/new/gype")
    device.tap("confirm", "confirm")
    assert race() == (["72", "72"], ["0.0%", "0.0%"])
    device.tap("b0", "b1")
    assert race() == (["71", "72"], ["1.4%", "0.0%"])


@pytest.mark.parametrize(
    ("taps", "action"), [(["c1", "c7"], "roll c1"), (["c1", "c3", "c7"], "stop")]
)
def test_the_way_to_an_action_is_on_the_screen_while_a_route_is_shown(device, taps, action):
    device.sit(LADDER)
    device.tap(*taps)
    before = len(device.played)
    for _tap in range(3):
        if len(device.played) == before:
            target = device.app.screen.table.controls.towards(action)
            assert device.find("data-do", f"tap {target}")
            device.tap(target)
    assert device.played[before:] == [action]
