"""Sending a move: the one tap, the message, its picture, and the line-up that goes with it."""

from random import Random

import pytest

from parlour.exchange import links
from parlour.games.registry import GAMES
from parlour.ui import reactions
from parlour.ui.markup import to_html
from tests.exchange.test_links import follow, matches, send
from tests.screens.device import Device
from tools.players import eager_action

ROWS = "line TSBF", "line FSBT", "line SBTF", "line TFBS"


def far_away(game="gype", *taps, shares=False):
    device = Device()
    device.can_share = shares
    device.visit(f"#/setup/{game}")
    device.do("way apart", "name 0 Mum", "name 1 Léa", *taps, "play")
    return device


def take_turn(device, row=None):
    rng = Random(1)
    if row:
        device.type(row)
    while not device.app.screen.why_closed():
        device.type(eager_action(device.match.state, rng))


def to_send(device):
    return device.app.context.saved_games.entry(device.match.id).to_send


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_line_up_goes_with_a_move(players):
    devices = [far_away("gype", f"option players {players}"), *(Device() for _ in ROWS[1:players])]
    for seat, device in enumerate(devices):
        assert device.app.screen.table.state.lining_up
        take_turn(device, ROWS[seat])
        assert not device.match.steps[-1].before.lining_up
        message = send(device)
        follow(devices[(seat + 1) % players], message)
    for device in devices:
        follow(device, message)
        assert device.played[:players] == [*ROWS[:players]]
        assert (device.played, len(matches(device))) == (devices[-1].played, 1)


def test_a_line_up_outlasts_a_reload_an_undo_and_the_same_link_again():
    take_turn(mum := far_away(), ROWS[0])
    mum.do("undo", "undo", "undo agreed", "undo agreed")
    assert mum.played[0] == ROWS[0]
    take_turn(mum)
    lea = follow(Device(), message := send(mum))
    lea.type("line FFFF")
    assert "the dice to line up are" in lea.alert
    lea.type(ROWS[1])
    lea.reload()
    follow(lea, message)
    assert (lea.played[:2], lea.match.stand_in, len(matches(lea))) == ([*ROWS[:2]], None, 1)


def test_a_link_made_before_any_move_leaves_the_sender_their_seat():
    mum = far_away("gype", "first 1")
    assert to_send(mum)
    assert send(mum).splitlines()[:2] == ["Table Gype · Shall we play?", "Your move, Léa!"]
    assert [mum.match.seats[it].name for it in mum.match.seating.people_here] == ["Mum"]


def test_the_message_says_what_happened_the_score_and_whose_move_it_is():
    mum = far_away()
    mum.type(ROWS[0], "roll b0")
    mum.do("react oops")
    *words, link = send(mum).splitlines()
    assert words == [
        "Table Gype",
        "Mum rolls the die on b0.",
        "Oops!",
        "Mum: 0 dice arrived, 20 rows to go",
        "Léa: 0 dice arrived, 20 rows to go",
        "Your move, Léa!",
    ]
    assert link == mum.site + links.address(mum.match)


def test_the_message_tells_of_a_cat():
    mum = far_away("chabyrinthe")
    devices = [mum, Device()]
    while True:
        take_turn(mover := devices[0])
        message = send(mover)
        if any(mover.match.state.scores):
            break
        devices.reverse()
        follow(devices[0], message)
    assert " home: " in message.splitlines()[1]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("name", ["#/link/2abc-End", '{"format":"parlour"', "…", "100%2", "ليلى="])
def test_a_message_is_pasted_whole_whatever_the_names(game, name):
    take_turn(mum := far_away(game, f"name 0 {name}", f"name 1 {name}"))
    message = send(mum)
    assert links.is_link(message)
    (lea := Device()).app.receive(message)
    assert lea.played == mum.played


def test_a_picture_travels_with_its_move_only():
    take_turn(mum := far_away())
    mum.do("react wow", "react wow")
    assert "Wow!" not in send(mum)
    mum.do("react love")
    lea = follow(Device(), send(mum))
    [drawn] = reactions.latest(lea.match)
    assert "#reaction-love" in to_html(drawn)
    assert not reactions.latest(lea.match, len(lea.played))
    take_turn(lea)
    assert "With love!" not in send(lea)


@pytest.mark.parametrize(
    ("outcome", "unsent", "shown"), [("sent", 0, 0), ("closed", 1, 0), ("failed", 0, 1)]
)
def test_one_tap_opens_the_share_sheet(outcome, unsent, shown):
    take_turn(mum := far_away(shares=True))
    [button] = mum.find("data-send")
    mum.do(button.attributes["data-do"])
    assert links.read(mum.shared).actions == mum.played
    mum.end_sharing(outcome)
    assert (to_send(mum), bool(mum.app.screen.dialog)) == (unsent, shown)


def test_a_game_begun_together_asks_who_stays(device):
    device.visit("#/new/chabyrinthe?players=3")
    device.do("send", "stay 1")
    assert (device.match.elsewhere, len(device.find("data-send"))) == ((0, 2), 1)


def waiting(device):
    return [it.to_send for it in device.app.context.saved_games.waiting()]


def test_finishing_early_is_unsent_until_its_link_has_gone_and_so_is_reopening():
    take_turn(mum := far_away())
    lea = follow(Device(), send(mum))
    mum.match.keep_time(lambda: "2999-01-01T00:00:00.000Z")
    mum.do("finish")
    assert (waiting(mum), "Send the result" in mum.text) == ([True], True)
    follow(lea, send(mum))
    for device in mum, lea:
        assert device.match.over
        assert (waiting(device), "Send the result" in device.text) == ([], False)
    mum.do("undo")
    assert (waiting(mum), "send the link" in mum.text) == ([True], True)
    mum.do("finish")
    assert waiting(mum) == []


def test_a_finish_stays_unsent_if_the_share_sheet_is_closed():
    take_turn(mum := far_away(shares=True))
    mum.do("send")
    mum.end_sharing("sent")
    mum.do("finish", "send")
    assert not links.read(mum.shared).marks.end_unsent
    mum.end_sharing("closed")
    assert waiting(mum) == [True]


def test_an_earlier_releases_game_by_link_waits_on_the_home_screen():
    take_turn(mum := far_away())
    old = {key: text for key, text in mum.storage.items() if key.startswith("match:")}
    upgraded = Device(type(mum.storage)(old | {"layout": "2"}))
    upgraded.settle()
    assert "Not sent yet" in upgraded.text
