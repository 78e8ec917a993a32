import pytest

import parlour
from parlour import record
from parlour.games.registry import GAMES
from tools.players import whole_match

ONE_TURN_FROM_HOME = GAMES["chabyrinthe"].lessons().lessons[0]


def copy_the_hand(device):
    """Wait for the hand, and tap what it shows until it goes."""
    device.idle()
    before = len(device.played)
    for _tap in range(6):
        assert device.find("data-do", device.pointed)
        device.do(device.pointed)
        assert not device.alert
        if not device.pointed:
            break
    assert len(device.played) > before


@pytest.mark.parametrize("quick", [0, 1])
@pytest.mark.parametrize("game", GAMES)
def test_the_hand_waits_then_shows_one_action_and_never_a_step_back(device, game, quick):
    device.do(f"switch quick {quick}")
    device.visit(f"#/new/{game}?bots=0,0&seed=1")
    for _action in range(12):
        device.draw()
        assert not device.pointed
        before = device.match.state
        copy_the_hand(device)
        assert device.match.state.standings[before.seat] >= before.standings[before.seat]


@pytest.mark.parametrize(
    ("position", "begun", "start"),
    [
        ("gype south=Fe4,Bb2,Sh2 north=Bi9", ["b2"], "b2"),
        ("gype south=Fe4,Bb2,Sh2 north=Bi9", ["h2"], "h2"),
        (ONE_TURN_FROM_HOME.position, ["c3"], "turn c3"),
        (ONE_TURN_FROM_HOME.position, ["pile"], "draw"),
    ],
)
def test_it_finishes_what_the_player_began(device, position, begun, start):
    device.sit(position)
    device.tap(*begun)
    copy_the_hand(device)
    assert device.played[0].startswith(start)


def test_it_is_no_hint(device):
    won = 0
    for turn in range(1, 21):
        device.sit(f"{ONE_TURN_FROM_HOME.position} turn={turn}")
        copy_the_hand(device)
        won += device.match.state.scores != device.match.start.scores
    assert won <= 6


def test_it_never_comes_for_the_computer_another_device_or_under_a_dialog(device):
    device.visit("#/new/chabyrinthe?bots=1,0&seed=1")
    device.idle()
    assert not device.pointed
    device.settle()
    device.idle()
    assert device.pointed
    device.do("open menu")
    device.idle()
    assert not device.pointed
    device.do("close", "elsewhere 1 1")
    device.idle()
    assert not device.pointed


def test_it_stops_coming_once_a_game_is_known(device):
    match = whole_match(parlour.new_game("chabyrinthe", size=3))
    device.app.context.saved_games.put(match.id, record.dumps(match))
    for solved, game, comes in [
        (1, "chabyrinthe", True),
        (2, "chabyrinthe", False),
        (2, "gype", True),
    ]:
        device.app.context.progress.add([f"puzzles/chabyrinthe/{solved}"])
        device.visit(f"#/new/{game}?bots=0,0")
        device.idle()
        assert bool(device.pointed) == comes


def test_in_a_lesson_it_shows_the_way_back_from_a_stray_start_and_the_way_on(device):
    device.visit("#/learn/chabyrinthe/4")
    device.type("turn a1 90")
    device.settle()
    assert device.pointed == "restart"
    device.do("restart")
    device.follow_the_pointer()
    device.settle()
    assert device.pointed == "next"


def test_face_to_face_it_reaches_in_from_the_movers_edge(device):
    device.app.context.settings.set("seating", "face")
    device.visit("#/new/gype?bots=0,0")
    for edge in (0, 2, 0):
        device.idle()
        assert device.edge == edge
        copy_the_hand(device)


def test_on_a_first_visit_it_points_at_a_games_card(device):
    device.visit("#/")
    device.idle()
    assert device.pointed.startswith("#/setup/")
    assert device.find("href", device.pointed)
    device.visit("#/new/gype")
    device.visit("#/")
    device.idle()
    assert not device.pointed
