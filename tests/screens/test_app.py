import json
import random

import pytest

from parlour.games.registry import GAMES
from tools.players import eager_action


@pytest.mark.parametrize(
    ("address", "why"),
    [
        ("#/new/chess", "no game called “chess”"),
        ("#/new/gype?players=9", "from 2 to 4, not “9”"),
        ("#/new/gype?chaos=maybe", "true or false"),
        ("#/new/gype?colour=red", "“colour” is not one of these"),
        ("#/new/gype?seed=-1", "“seed” takes a whole number"),
        ("#/new/gype?bots=0", "one level for each of the 2 seats"),
        ("#/new/gype?bots=0,9", "“bots” takes a whole number"),
        ("#/new/chabyrinthe?cats=3", "a list of 2 to 30"),
        ("#/new/chabyrinthe?gutters=elbow:8,elbow:12", "one count for each shape"),
        ("#/play/unknown", "isn't saved on this device"),
        ("#/nowhere", "no page at “nowhere”"),
    ],
)
def test_a_bad_address_raises_the_alert_and_saves_nothing(device, address, why):
    device.visit(address)
    assert why in device.alert
    assert device.find("role", "alert")
    assert not device.storage


def test_an_address_starts_a_match_and_becomes_its_own(device):
    device.visit("#/new/chabyrinthe?players=3&cats=3%2C4%2C5&gutters=elbow:8,tee:12&seed=7")
    match = device.match
    assert device.address == f"#/play/{match.id}"
    assert (match.seed, match.state.options.cats) == (7, (3, 4, 5))
    assert match.state.options.gutters == (8, 0, 12, 0, 0, 0)


@pytest.mark.parametrize("game", GAMES)
def test_a_reload_after_any_action_resumes_exactly_there(device, game):
    device.visit(f"#/new/{game}?seed=5")
    rng = random.Random(5)
    for _action in range(25):
        device.type(eager_action(device.match.state, rng))
        before = device.match
        device.reload()
        assert (device.match.state, device.match.actions) == (before.state, before.actions)
        assert [
            row.attributes["data-action"] for row in device.find("data-action")
        ] == before.actions


def test_the_new_game_screen_seats_the_starter_first_and_remembers(device):
    device.visit("#/setup/gype")
    device.do("option players 3", "name 0 Ada", "name 2 Cy", "colour 0", "first 2")
    device.do("variant block_limit 10 1", "strict 1", "play")
    match = device.match
    assert [seat[:2] for seat in match.seats] == [("Cy", "yellow"), ("Ada", "blue"), ("", "red")]
    assert (match.state.options.block_limit, match.take_backs) == (10, False)
    device.visit("#/setup/gype")
    device.do("play")
    assert device.match.state.options == match.state.options
    assert device.match.seats == match.seats


def test_a_bad_deck_keeps_the_form_and_says_why(device):
    device.visit("#/setup/chabyrinthe")
    device.do("count gutters elbow 1", "play")
    assert "at least 2 elbows" in device.alert
    device.do("reset", "play")
    assert device.match.state.options.gutters[0] == 8


def test_undo_past_chance_asks_once_and_relaxes_the_match(device):
    device.visit("#/new/chabyrinthe?seed=3")
    device.type("draw")
    device.do("undo")
    assert "Take it back anyway?" in device.text
    assert device.played == ["draw"]
    device.do("undo agreed", "redo", "undo")
    assert (device.played, device.match.relaxed) == ([], True)
    assert len(device.find("data-action")) == 1


def test_the_move_list_has_every_action_and_words_them_once_it_is_open(device):
    device.visit("#/new/gype")
    device.type("line FBSTTSBF")
    device.do("open moves", "close")
    device.type("line FBSTTSBF", "b0-b1")
    for worded in False, True:
        rows = device.find("data-action")
        assert [row.attributes["data-action"] for row in rows] == device.played
        assert [bool(row.children) for row in rows] == [worded] * 3
        device.do("open moves")


def test_finish_now_ranks_the_players_and_can_be_undone(device):
    device.visit("#/new/gype")
    device.type("line FBSTTSBF", "line FBSTTSBF", "b0-b1")
    device.do("finish")
    device.reload()
    assert device.find("data-result")
    assert "Red finishes ahead" in device.text
    device.do("undo")
    assert not device.find("data-result")
    assert device.played[-1] == "b0-b1"


def test_a_rematch_keeps_the_old_match(device):
    device.visit("#/new/gype?chaos=1")
    device.do("finish", "rematch")
    assert device.match.state.options.chaos
    assert device.match.seats[0].colour == "blue"
    device.visit("#/games")
    assert len([link for link in device.find("href") if "#/play/" in link.attributes["href"]]) == 2


@pytest.mark.parametrize(
    "settings",
    ["{", "[]", json.dumps({"seats": [1, {}], "gype.options": {"players": []}, "theme": 3})],
)
def test_damaged_settings_give_way_to_the_defaults(device, settings):
    device.storage["settings"] = settings
    device.address = "#/setup/gype"
    device.reload()
    device.do("play")
    assert device.match.state.options.players == 2


def test_the_new_game_form_survives_a_look_at_the_rules(device):
    device.visit("#/setup/gype")
    device.do("name 0 Ada", "rules")
    device.visit("#/setup/gype")
    device.do("choose 0")
    assert device.find("value", "Ada")


def test_a_refusal_goes_when_the_game_moves_on(device):
    device.visit("#/new/gype?bots=1,0")
    device.tap("b0")
    assert "computer's turn" in device.alert
    device.settle()
    assert not device.alert


def test_the_screen_stays_on_wherever_there_is_a_board_to_look_at(device):
    device.visit("#/new/gype")
    own = device.match.id
    for address in ("learn/gype", "puzzles/gype/1", f"replay/{own}", f"coach/{own}", f"play/{own}"):
        device.visit(f"#/{address}")
        assert device.app.screen.stays_awake
    device.visit("#/games")
    assert not device.app.screen.stays_awake
