"""The question that a new game begins with, and what each answer leads to."""

import json

import pytest

from parlour.games.registry import GAMES
from parlour.match import COLOURS, Seat
from parlour.screens.dialogs.player_picker import new_player
from parlour.ui.pictures import PICTURES
from parlour.ui.players import head_of
from tests.screens.device import Device


def commands(device):
    """What the buttons and fields that show can send."""
    nodes = device.find("data-do") + device.find("data-edit")
    return {it.attributes.get("data-do") or it.attributes["data-edit"] for it in nodes}


def chips(device):
    return [it.attributes["data-do"] for it in device.find("class", "chip")]


@pytest.mark.parametrize("game", GAMES)
def test_a_first_game_is_little_and_the_answers_are_remembered(device, game):
    device.visit(f"#/setup/{game}")
    device.do("way computer", "play")
    assert [seat.bot for seat in device.match.seats] == [0, 1]
    assert device.match.state.options.size == GAMES[game].little["size"]
    for taps in (["board classic"], []):
        device.visit(f"#/setup/{game}")
        device.do(*taps, "play")
        assert [seat.bot for seat in device.match.seats] == [0, 1]
        assert device.match.state.options.size == GAMES[game].rules().known_options()["size"]


@pytest.mark.parametrize("first", [0, 1])
def test_far_away_this_device_has_the_seat_that_it_said(device, first):
    device.visit("#/setup/gype")
    device.do("rung 1 6", "way apart", "name 0 Ada", "name 1 Opa")
    assert "Ada Here Opa Far away" in device.text
    device.do(f"first {first}", "play")
    device.reload()
    match = device.match
    assert [match.seats[it].name for it in match.seating.people_here] == ["Ada"]
    assert [match.seats[it].name for it in match.elsewhere] == ["Opa"]


def test_far_away_someone_is_here_and_someone_is_not(device):
    device.visit("#/setup/gype")
    device.do("way together", "board classic", "way apart", "option players 4")
    for taps, away in (
        (["away 2 0"], (1, 3)),
        (["away 0 1", "away 2 1"], (1, 2, 3)),
        (["away 3 0", "remove 1"], (1,)),
        (["away 1 0"], (2,)),
    ):
        device.do(*taps, "play")
        assert (device.match.elsewhere, device.match.state.options.size) == (away, 4)
        device.visit("#/setup/gype")


def test_trying_each_way_loses_nobody_and_lends_no_head_start(device):
    device.visit("#/setup/chabyrinthe")
    device.do("way together", "option players 3", "name 2 Cy", "head-start 1 2", "first 2")
    for way, players in (("computer", 2), ("alone", 1)):
        device.do(f"way {way}", "play")
        assert len(device.match.seats) == players
        assert GAMES["chabyrinthe"].is_even(device.match.start)
        device.visit("#/setup/chabyrinthe")
    device.do("way together")
    assert "Cy" in device.text
    assert "head-start 1 0" in chips(device)


def test_those_behind_a_removed_seat_keep_their_head_start_and_the_first_turn(device):
    device.visit("#/setup/chabyrinthe")
    device.do("way together", "option players 3", "head-start 2 1", "first 2", "remove 0", "play")
    assert [seat.colour for seat in device.match.seats] == ["yellow", "blue"]
    assert GAMES["chabyrinthe"].head_starts().steps(device.match.start) == (1, 0)


@pytest.mark.parametrize(
    "choice",
    [
        *("variant team 1 1", "option size 5", "option cats 3,4", "count gutters tee 5"),
        *("strict 1", "unaided 1", "series 1", "first 1", "sitting face", "head-start 1 2"),
    ],
)
def test_what_is_switched_on_is_a_chip_that_a_tap_removes(device, choice):
    device.visit("#/setup/chabyrinthe")
    device.do("way together", "board classic")
    before = device.text
    device.do(choice)
    [undo] = chips(device)
    device.do(undo)
    assert (device.text, chips(device)) == (before, [])


@pytest.mark.parametrize("game", GAMES)
def test_every_option_can_be_reached_by_taps(device, game):
    found, paths = set(), [()]
    for path in paths:
        device.visit(f"#/setup/{game}")
        device.do("way together", "option players 3", *path)
        new = commands(device) - found
        found |= new
        paths += [(*path, it) for it in new if it.startswith(("open ", "choose 0"))]
    named = {word for it in found for word in it.split()}
    assert {*GAMES[game].rules().known_options()} - named <= {"dice", "turn_actions", "bonus"}
    assert {
        "strict",
        "unaided",
        "series",
        "first",
        "sitting",
        "reset",
        "challenge",
        "rules",
    } <= found
    assert {"name 0", "colour 0", "rung 0 12", "head-start 0 3", "new-player"} <= found


def test_every_player_and_picture_is_on_some_page(device):
    players = {f"seat 0 {new_player(device.app.context, f'P{n}').id}" for n in range(12)}
    device.visit("#/setup/gype")
    for opening, wanted in (
        ("choose 0", players),
        ("new-player", {f"picture {it}" for it in PICTURES}),
    ):
        device.do(opening)
        for _page in range(3):
            wanted.difference_update(commands(device))
            device.do("others")
        assert not wanted


def test_an_earlier_short_game_against_the_computer_is_now_a_little_one(device):
    seats = [{"colour": it, "bot": 2 * (it == "blue"), "player": ""} for it in COLOURS]
    stored = {"seats": seats, "gype.options": {"players": "2", "dice": "4"}}
    device.storage["settings"] = json.dumps({"version": 1} | stored)
    device.reload()
    device.visit("#/setup/gype")
    assert device.find("data-way", "computer")[0].attributes["aria-pressed"] == "true"
    device.do("play")
    assert (device.match.state.options.size, device.match.seats[1].bot) == (4, 2)


def test_the_hand_leads_only_someone_who_hesitates_before_their_first_game(device):
    device.visit("#/setup/gype")
    device.draw()
    assert not device.pointed
    device.idle()
    for command in ("way computer", "play"):
        assert device.pointed == command
        device.do(command)
    device.reminder = None
    device.visit("#/setup/chabyrinthe")
    device.idle()
    assert not device.pointed


def test_each_colour_has_a_guest_of_its_own():
    assert len({head_of(Seat(colour=it)) for it in COLOURS}) == len(COLOURS)


def test_the_seats_follow_what_another_tab_does_to_their_players(device):
    lea, tom = (new_player(device.app.context, name) for name in ("Léa", "Tom"))
    device.visit("#/setup/gype")
    device.do("way together", f"seat 0 {lea.id}", f"seat 1 {tom.id}")
    players = Device(device.storage).app.context.players
    players.change(lea.id, name="Léonie")
    players.remove(tom.id)
    device.app.stored_elsewhere()
    device.do("play")
    assert [(it.name, it.player) for it in device.match.seats] == [("Léonie", lea.id), ("", "")]
