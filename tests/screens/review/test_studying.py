import random
from urllib.parse import quote

import pytest

import parlour
from parlour.match.study import Study
from parlour.screens.addresses import study_address
from parlour.screens.play.play import Play
from parlour.screens.review.moves import rows
from parlour.screens.review.review import Review
from tests.screens.device import Device
from tools.players import eager_action

HOPS = "gype south=Fc2,Bc3,Bc5 north=Fg8,Bh8"


@pytest.fixture(autouse=True)
def _seeded_rolls():
    random.seed(1)


def studying(position=HOPS):
    device = Device()
    device.visit(study_address(parlour.from_position(position)))
    return device


def so_far(device):
    return [node.attributes["data-action"] for node in device.find("data-action")]


def suggested(device):
    return [node.attributes["data-line"] for node in device.find("data-line")]


def press_move(device, action):
    """Tap an action in the move list, whichever line it is in."""
    buttons = (it for it in device.find("title") if it.attributes.get("data-do", "")[:3] == "go ")
    [button] = (it for it in buttons if it.children[0].children == [action])
    device.do(button.attributes["data-do"])


@pytest.mark.parametrize("game", ["gype", "chabyrinthe"])
def test_the_best_turns_are_those_of_the_api_and_a_tap_plays_one(game):
    device = Device()
    device.visit(f"#/study/{game}")
    assert not suggested(device)
    device.settle()
    lines, before = parlour.analyse(device.app.screen.state), so_far(device)
    assert suggested(device) == [";".join(line.actions) for line in lines]
    assert len(lines) == 3
    device.do("line 1")
    assert so_far(device) == [*before, *lines[1].actions]


def test_an_answer_about_an_earlier_position_is_never_shown():
    device = studying()
    device.type("c2-d3")
    device.do("line 0")
    assert so_far(device) == ["c2-d3"]
    [answer] = device.settle()
    assert answer == parlour.analyse(device.app.screen.state)


def test_a_turn_is_drawn_while_it_is_pointed_at_and_the_selection_stays():
    device = studying()
    [lines] = device.settle()
    device.tap("c3")
    device.do("point 2")
    table = device.app.screen.table
    assert [sketch.plan for sketch in table.scene.sketches] == [lines[2].plan]
    device.do("point")
    assert not table.scene.sketches
    assert table.controls.busy


def test_a_route_waits_for_each_roll_and_then_goes_on():
    device = studying()
    device.tap("c2", "c6", "c6")
    assert so_far(device) == ["c2xc4"]
    device.tap("c4")
    assert "chance" in device.alert
    device.do("outcome H")
    assert so_far(device) == ["c2xc4", "face H", "c4xc6"]
    device.type("face e")
    assert so_far(device)[3:] == ["face E", "stop"]


def test_stepping_back_drops_the_rest_of_a_route():
    device = studying()
    device.tap("c2", "c6", "c6")
    device.do("step -1", "step 1", "outcome H")
    assert so_far(device) == ["c2xc4", "face H"]


def test_chance_can_be_left_to_luck():
    device = studying()
    device.do("rolling 1")
    device.tap("c2", "c6", "c6")
    assert so_far(device)[::2] == ["c2xc4", "c4xc6", "stop"]


def test_the_card_really_drawn_can_be_chosen_and_a_deal_typed():
    device = Device()
    device.visit("#/study/chabyrinthe")
    [deal] = so_far(device)
    device.do("to_start")
    assert not device.find("data-cell")
    device.type(deal, "draw")
    offered = {it.attributes["data-do"] for it in device.find("data-do")}
    drawable = {f"outcome {shape}" for shape in device.app.screen.state.drawable}
    assert {it for it in offered if it.startswith("outcome")} == drawable
    device.do(min(drawable))
    assert so_far(device) == [deal, "draw", min(drawable).replace("outcome", "card")]


def test_side_lines_are_entered_promoted_deleted_and_kept():
    device = studying()
    device.type("c2-d3", "g8-g7")
    device.do("to_start")
    device.type("c5-c6", "h8-h7")
    device.app.run("note", "Quicker <b> ")
    assert device.find("data-edit", "note")[0].attributes["value"] == "Quicker <b> "
    device.do("promote")
    device.reload()
    device.do("to_start", "to_end")
    assert so_far(device) == ["c5-c6", "h8-h7"]
    assert "Quicker <b>" in device.text
    device.do("step -1", "side_line 1")
    assert so_far(device) == ["c2-d3"]
    press_move(device, "h8-h7")
    press_move(device, "c2-d3")
    device.do("delete")
    assert "2 moves will be deleted" in device.text
    device.do("delete agreed")
    assert "g8-g7" not in device.text
    assert device.app.screen.study.size == 2


@pytest.mark.parametrize("game", ["gype", "chabyrinthe"])
def test_the_list_shows_every_move_once_and_after_those_that_lead_to_it(game):
    rng, study = random.Random(1), Study(parlour.new_game(game))
    for _move in range(80):
        if rng.random() < 0.2:
            study.go(rng.choice([*study.root.walk()]))
        state = study.state
        study.play(state.sample(rng) if state.awaited_chance else eager_action(state, rng))
    listed = [study.root, *(move for row in rows(study.root) for move in row.moves)]
    assert len(listed) == len(set(listed)) == study.size + 1
    assert all(listed.index(move.parent) < listed.index(move) for move in listed[1:])
    device = Device()
    device.app.screen = Review(device.app.context, study)
    for move in listed[::9]:
        study.go(move)
        assert so_far(device) == [*move.path]


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ("gype south=Fz9", "south"),
        ("", "a position is a line"),
        ("chabyrinthe", "not of Table Gype"),
    ],
)
def test_a_bad_position_says_why(position, cause):
    device = Device()
    device.visit(f"#/study/gype?position={quote(position)}")
    assert cause in device.alert


@pytest.mark.parametrize(("rule", "cause"), [("take_backs", "take-backs"), ("hints", "no hints")])
def test_a_match_played_in_earnest_is_studied_only_once_it_is_over(rule, cause):
    device = Device()
    device.visit(f"#/new/gype?{rule}=0&names=Léa,Tom")
    device.type("line FBSTTSBF", "line FBSTTSBF", "c1-c2")
    match = device.match
    device.visit(f"#/study/gype?match={match.id}")
    assert cause in device.alert
    device.visit(f"#/play/{match.id}")
    device.do("finish")
    device.visit(f"#/study/gype?match={match.id}&at=2")
    assert so_far(device) == match.actions[:2]
    assert "Léa" in device.text
    device.do("to_end")
    assert so_far(device) == match.actions


def test_playing_on_starts_a_saved_match_against_the_computer():
    device = studying()
    device.type("c2-d3")
    device.do("offer_match", "computers 1", "rung 1 6", "play_on")
    assert isinstance(device.app.screen, Play)
    device.settle()
    device.reload()
    assert device.match.actions[0] == "c2-d3"
    assert [seat.bot for seat in device.match.seats] == [0, 2]
    assert device.match.state.turn == 3


def test_an_impossible_position_can_be_taken_to_the_editor():
    device, position = Device(), quote("gype south=Fc4 north=Hc4", safe="")
    device.visit(f"#/study/gype?position={position}")
    assert "c4" in device.alert
    assert device.find("href", f"#/edit/gype?position={position}")


@pytest.mark.parametrize(
    "address",
    [
        "gype?players=3&random_faces=1&dice=2,3,4",
        "chabyrinthe?size=3&cats=1,2,3",
    ],
)
def test_any_button_may_be_pressed_at_any_time(address):
    device, rng = Device(), random.Random(5)
    device.visit(f"#/study/{address}")
    assert not device.alert
    leaving = ("back", "play_on", "open settings")
    for _press in range(50):
        if rng.random() < 0.15:
            device.settle()
        commands = {it.attributes["data-do"] for it in device.find("data-do")}.difference(leaving)
        kind = rng.choice(sorted({it.split()[0] for it in commands}))
        device.do(rng.choice(sorted(it for it in commands if it.split()[0] == kind)))
        assert so_far(device) == [*device.app.screen.study.path]
