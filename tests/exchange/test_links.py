"""Playing by link."""

from random import Random

import pytest

import parlour
from parlour.games.registry import GAMES
from parlour.match import Match, Seat
from tests.screens.device import Device, walk
from tools.players import eager_action, long_match, whole_match

LINE = "line FBSTTSBF"


def send(device):
    """Send the message. In a game begun together, the first seat stays here."""
    device.do("send")
    if "Who plays on this device?" in device.text:
        device.do("stay 0", "send")
    device.do("close")
    return device.clipboard


def look(device, link):
    device.visit(link.rpartition(device.site)[2])
    return device


def press(device, words):
    [button] = [it for it in device.find("data-do") if words in walk(it)]
    device.do(button.attributes["data-do"])


def follow(device, link):
    """Open a link, and take the seat that it is meant for."""
    dialog = look(device, link).app.screen.dialog
    if dialog and not dialog.contested:
        device.do(f"sit {dialog.likeliest}" if dialog.likeliest is not None else "watch")
    device.do("skip")
    return device


def matches(device):
    return [key for key in device.storage if key.startswith("match:")]


@pytest.fixture
def pair(device):
    """Ada has lined up and sent the link, and Bo has opened it."""
    device.visit("#/new/gype")
    device.type(LINE)
    return device, follow(Device(), send(device))


def test_two_devices_take_turns(pair):
    ada, bo = pair
    ada.type(LINE)
    assert "another device" in ada.alert
    bo.type(LINE)
    follow(ada, send(bo))
    ada.type("b0-b1")
    bo.app.receive(send(ada))
    bo.reload()
    assert bo.played == [LINE, LINE, "b0-b1"]
    assert (ada.match.elsewhere, bo.match.elsewhere) == ((1,), (0,))
    assert matches(ada) == matches(bo) == [f"match:{ada.match.id}"]


def test_undo_stops_at_the_last_link(pair):
    ada, bo = pair
    bo.type(LINE)
    for device in (ada, bo, bo):
        device.do("undo")
    assert ada.played == bo.played == [LINE]
    assert "went in a link" in bo.alert


def test_an_older_link_rolls_nothing_back(pair):
    ada, bo = pair
    bo.type(LINE)
    assert follow(bo, ada.clipboard).played == [LINE, LINE]
    assert "older" in bo.text


def test_a_history_that_differs_is_pointed_out_and_both_go_on(pair):
    ada, bo = pair
    twin = follow(Device(), ada.clipboard)
    bo.type(LINE)
    twin.type("line BBFFSSTT")
    follow(ada, send(bo))
    assert "From action 2 on, this link differs" in follow(ada, send(twin)).text
    ada.type("b0-b1")
    assert follow(twin, send(ada)).played[1:] == ["line BBFFSSTT", "b0-b1"]
    assert (len(matches(ada)), len(matches(twin))) == (2, 1)


def test_three_devices_each_keep_a_seat(device):
    device.visit("#/new/gype?players=3")
    devices = [device, Device(), Device()]
    for number, sender in enumerate(devices):
        sender.type(LINE)
        follow(devices[(number + 1) % 3], send(sender))
    assert [it.match.elsewhere for it in devices] == [(1, 2), (0, 2), (0, 1)]


def test_a_link_sent_in_mid_turn_gives_away_the_other_seat(device):
    device.visit("#/new/chabyrinthe?seed=3")
    device.type("turn a1 90")
    assert follow(Device(), send(device)).match.elsewhere == (0,)
    device.do("elsewhere 1 0")
    assert device.match.elsewhere == ()


@pytest.mark.parametrize(("actions", "codes"), [(20, 1), (2500, 0)])
def test_the_qr_code_is_offered_while_it_can_be_scanned(device, actions, codes):
    device.app.context.start(long_match(parlour.new_game("gype"), actions))
    device.do("send", "stay 0", "send")
    assert len(device.find("class", "qr")) == codes


def test_finishing_and_reopening_both_travel(pair):
    ada, bo = pair
    for year, command, over in ((2998, "finish", True), (2999, "undo", False)):
        bo.match.keep_time(lambda year=year: f"{year}-01-01T00:00:00.000Z")
        bo.do(command)
        assert follow(ada, send(bo)).match.over == over


def test_a_seat_is_its_own_devices_to_hand_to_the_computer_and_take_back(pair):
    ada, bo = pair
    bo.do("rung 1 6")
    bo.settle()
    follow(ada, send(bo)).type("b0-b1")
    ada.settle()
    bo.do("rung 1 0")
    follow(bo, send(ada)).settle()
    assert (bo.played[-1], bo.match.seats[1].bot) == ("b0-b1", 0)


def test_a_rematch_keeps_each_player_on_their_device(pair):
    ada, bo = pair
    bo.do("finish", "rematch")
    bo.type(LINE)
    follow(ada, send(bo)).type(LINE)
    assert (len(ada.played), ada.match.seats[1].colour, ada.match.elsewhere) == (2, "red", (0,))


def test_the_first_link_is_asked_about_since_it_ends_undo(device):
    device.visit("#/new/gype")
    device.type(LINE)
    device.do("send")
    assert "Who plays on this device?" in device.text
    device.do("close", "undo")
    assert (device.played, device.match.elsewhere) == ([], ())


def test_a_rematch_that_the_other_player_starts_asks_for_its_link(pair):
    ada, _bo = pair
    ada.do("finish", "rematch")
    assert "Blue moves next: send the link." in ada.text


def post_to_the_group(start=None):
    """Maman has had her first turn of three. Return her device, and its link."""
    mum, rng = Device(), Random(1)
    match = Match(start or parlour.new_game("gype", players=3), seed=1)
    match = match.copy(
        seating=match.seating._replace(
            seats=(Seat("Maman", "blue"), Seat("Léa", "red"), Seat("Tom", "green"))
        )
    )
    mum.app.context.start(match)
    while mum.match.state.seat == 0:
        mum.type(eager_action(mum.match.state, rng))
    return mum, send(mum)


@pytest.mark.parametrize("game", GAMES)
def test_three_people_and_a_watcher_play_to_the_end_in_a_group_chat(game):
    start = parlour.new_game(game, players=3)
    if game == "gype":  # Its last rounds only: the whole takes hundreds of links.
        start = [it.before for it in whole_match(start).steps[:-25] if it.mover == 0][-1]
    mum, link = post_to_the_group(start)
    lea, tom, gran = (look(Device(), link) for _ in range(3))
    assert all("Who are you?" in it.text for it in (lea, tom, gran))
    press(lea, "I'm Léa, playing Red")
    press(tom, "I'm Tom, playing Green")
    press(gran, "Just watch")
    for device in (tom, gran):
        device.settle()
    assert "Waiting for a link from Léa." in tom.text
    assert "You are watching. Léa moves next." in gran.text
    players, rng = [mum, lea, tom], Random(1)
    while not mum.match.over:
        mover = players[seat := mum.match.state.seat]
        while mover.match.state.to_move == seat:
            mover.app.screen.play([eager_action(mover.match.state, rng)])
        link = send(mover)
        for device in players:
            assert device is mover or not look(device, link).app.screen.dialog
    look(gran, link)
    assert all(it.match.actions == mum.match.actions for it in (lea, tom, gran))
    assert [len(matches(it)) for it in (*players, gran)] == [1] * 4


def test_a_question_left_unanswered_takes_no_seat():
    _mum, link = post_to_the_group()
    lea = look(Device(), link)
    lea.do("close", "skip")
    lea.reload()
    lea.type(LINE)
    assert "watching" in lea.alert
    press(lea, "Take a seat")
    press(lea, "I'm Léa, playing Red")
    lea.type(LINE)
    assert lea.played == [LINE, LINE]


def test_a_wrong_seat_is_given_up():
    _mum, link = post_to_the_group()
    tom = follow(Device(), link)
    tom.do("open menu", "open menu-more")
    press(tom, "Change seat")
    press(tom, "I'm Tom, playing Green")
    tom.reload()
    assert tom.match.elsewhere == (0, 1)


def test_two_devices_in_one_seat_are_told():
    _mum, link = post_to_the_group()
    lea, tom = follow(Device(), link), follow(Device(), link)
    lea.type(LINE)
    assert "Another device has also moved for Léa." in look(tom, send(lea)).text
    press(tom, "I'm Tom, playing Green")
    tom.type(LINE)
    assert len(tom.played) == 3


def test_whoever_waits_can_send_the_latest_link_again():
    mum, link = post_to_the_group()
    mum.reload()
    assert "Waiting for a link from Léa." in mum.text
    press(mum, "Send it again")
    mum.do("copy")
    assert mum.clipboard == link


def test_no_link_is_made_while_the_computer_has_to_move(device):
    device.visit("#/new/gype?players=3&bots=0,1,0")
    device.type(LINE)
    device.do("send")
    assert ("computer's turn" in device.alert, device.match.sent) == (True, 0)


@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_a_link_whose_case_was_changed_is_called_damaged(pair, case):
    ada, bo = pair
    bo.app.receive(case(send(ada)))
    assert "this link is damaged" in bo.alert.lower()


@pytest.mark.parametrize("typed", ["", "  "])
def test_an_empty_box_asks_for_something_to_open(device, typed):
    device.visit("#/games")
    device.app.run("pasted", typed)
    device.do("open_pasted")
    assert "into the box first" in device.alert
