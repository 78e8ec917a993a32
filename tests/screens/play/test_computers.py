"""Computer players and hints at the table."""

import pytest

from parlour.games.registry import GAMES
from parlour.match import Seat

LINE = "line FBSTTSBF"


@pytest.mark.parametrize("game", GAMES)
def test_computers_play_a_whole_match_by_themselves(device, game):
    device.visit(f"#/new/{game}?bots=1,1&seed=1")
    assert "Pip (Red)" in device.text
    device.settle()
    assert device.find("data-result")


def test_nobody_else_plays_the_computers_turn(device):
    device.visit("#/new/gype?bots=2,0")
    device.type(LINE)
    assert "computer's turn" in device.alert
    assert "I'm finished" not in device.text
    device.reload()
    device.settle()
    assert device.match.state.seat == 1


def test_a_question_never_holds_the_seed(device):
    device.visit("#/new/chabyrinthe?bots=2,0&seed=987654321")
    assert "987654321" not in device.question.text()


@pytest.mark.parametrize("leave", ["undo", "#/new/gype", "#/", "rung 1 0"])
def test_a_late_reply_is_dropped(device, leave):
    device.visit("#/new/gype?bots=0,3")
    device.type(LINE)
    match = device.match
    (device.visit if "#" in leave else device.do)(leave)
    stored, actions = dict(device.storage), [*match.actions]
    assert device.pending
    device.settle()
    assert (device.storage, match.actions) == (stored, actions)


def test_undo_goes_back_past_the_computers_reply(device):
    device.visit("#/new/gype?bots=0,3")
    device.type(LINE)
    device.settle()
    assert len(device.played) == 2
    device.do("undo")
    assert device.played == []


def test_a_seat_is_handed_over_and_the_menu_stays_open_meanwhile(device):
    device.visit("#/new/gype")
    device.do("open seats", "rung 0 12")
    device.settle()
    assert len(device.played) == 1
    assert device.app.screen.dialog.name == "seats"
    device.reload()
    assert [seat.bot for seat in device.match.seats] == [4, 0]


def test_the_new_game_screen_remembers_the_name_that_a_computer_replaced(device):
    device.visit("#/setup/gype")
    device.do("name 1 Bo", "way computer", "rung 1 9", "play")
    assert device.match.seats[1] == Seat("", "blue", 3)
    device.visit("#/setup/gype")
    assert "For you" in device.text
    device.do("way together", "play")
    assert device.match.seats[1] == Seat("Bo", "blue", 0)


def test_a_hint_says_why(device):
    device.sit(
        "chabyrinthe size=3 cats=5,5 won=/1 board=NS,ES,EW/NE,SW,NS-EW/NE-SW,ESW,NS"
        " strays=top-a:0 homes=right-1,left-3"
    )
    device.do("hint")
    device.settle()
    assert "You can bring Minou home this turn." in device.text
    assert device.find("data-sketch", "clue")
    assert not device.app.screen.table.controls.busy
    device.do("hint")
    assert "This brings Minou home: 5 points." in device.text
    assert device.announced.startswith("Hint: Red turns")
    device.do("hint", "hint")
    assert device.announced.startswith("Hint: Turn ")
    assert device.find("data-sketch", "better")
    assert device.played == []
    device.tap("confirm")
    assert not device.find("data-sketch")


@pytest.mark.parametrize("address", ["chabyrinthe?size=3&bots=0,2", "gype?bots=0,2"])
def test_every_hint_is_ready_to_confirm(device, address):
    device.visit(f"#/new/{address}&seed=1")
    for decision in range(25):
        if device.match.over:
            break
        device.do("hint")
        [(plan, _passed, _reason)] = device.settle()
        device.do(*["hint"] * (1 + decision % 2))
        before = len(device.played)
        device.tap("roll" if plan[0].startswith("roll") else "confirm")
        assert device.played[before] == plan[0]
        device.settle()


@pytest.mark.parametrize("game", ["chabyrinthe?size=3", "gype?chaos=0"])
def test_a_seed_reproduces_a_game_against_the_computer(device, game):
    games = []
    for seed in (7, 7, 8):
        device.visit(f"#/new/{game}&bots=1,1&seed={seed}")
        device.settle()
        games.append(device.match.actions)
    assert games[0] == games[1] != games[2]
