"""Playing by link."""

import base64
import textwrap
import zlib
from urllib.parse import quote

import pytest

import parlour
from parlour import record
from parlour.exchange import links
from parlour.games.registry import GAMES
from tests.screens.device import Device
from tools import ROOT
from tools.players import long_match, whole_match

LINE = "line FBSTTSBF"


def send(device):
    device.do("send agreed", "copy", "close")
    return device.clipboard


def follow(device, link):
    device.visit(link.removeprefix(device.site))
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
    assert "Red lines up" in bo.app.screen.notice.text
    ada.type(LINE)
    assert "another device" in ada.alert
    bo.type(LINE)
    follow(ada, send(bo))
    assert ada.app.screen.notice.text.startswith("Blue lines up")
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


@pytest.mark.parametrize(
    "mangle",
    [
        lambda link: f"Your turn: <{link}>. See you!",
        lambda link: link + ".",
        lambda link: "\r\n> ".join(textwrap.wrap(link, 33, break_on_hyphens=False)),
        lambda link: "=\n".join(textwrap.wrap(link, 75, break_on_hyphens=False)),
        lambda link: "https://mail.example/link/?url=" + quote(link, safe="") + "&data=05",
        lambda link: f"{link[:99]}%0A\u200b{link[99:]}".replace("-", "%2D").replace("_", "%5F"),
    ],
)
def test_a_mangled_link_opens(mangle):
    match = long_match(parlour.new_game("gype"), 60)
    assert links.read(mangle(Device.site + links.address(match))).actions == match.actions


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32-be", "cp1252"])
def test_a_link_saved_in_a_file_opens(encoding):
    match = long_match(parlour.new_game("gype"), 20)
    content = f"À toi, Zoé : {Device.site}{links.address(match)}\r\n".encode(encoding)
    assert links.is_link(content)
    assert links.read(content).actions == match.actions


def packed(content):
    return "#/link/" + base64.urlsafe_b64encode(zlib.compress(content)).decode()


@pytest.mark.parametrize(
    ("link", "why"),
    [
        (packed(b"{}" * 99)[:-6], "cut short"),
        ("#/link/hello", "damaged"),
        (packed(b"{}"), "not a Parlour game"),
        (packed(bytes(10**7)), "holds too much"),
    ],
    ids=["short", "damaged", "foreign", "huge"],
)
def test_a_bad_link_is_told_why_and_changes_nothing(device, link, why):
    assert why in follow(device, link).alert
    assert not device.storage


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_fits_in_2000_characters(game):
    assert len(Device.site + links.address(whole_match(parlour.new_game(game)))) <= 2000


@pytest.mark.parametrize(("actions", "codes"), [(20, 1), (900, 0)])
def test_the_qr_code_is_offered_while_it_can_be_scanned(device, actions, codes):
    device.app.context.start(long_match(parlour.new_game("gype"), actions))
    device.do("send agreed")
    assert len(device.find("class", "qr")) == codes


def test_the_sample_link_opens_whole():
    folder = ROOT / "tests/data/formats"
    match = links.read((folder / "link-v1.txt").read_text("utf-8"))
    sample = record.loads((folder / "game-v1-gype.parlour.json").read_text("utf-8"))
    assert (match.actions, match.seats, match.seed) == (sample.actions, sample.seats, sample.seed)


def test_finishing_and_reopening_both_travel(pair):
    ada, bo = pair
    for year, command, over in ((2998, "finish", True), (2999, "undo", False)):
        bo.match.keep_time(lambda year=year: f"{year}-01-01T00:00:00.000Z")
        bo.do(command)
        assert follow(ada, send(bo)).match.over == over


def test_a_seat_is_its_own_devices_to_hand_to_the_computer_and_take_back(pair):
    ada, bo = pair
    bo.do("level 1 2")
    bo.settle()
    follow(ada, send(bo)).type("b0-b1")
    ada.settle()
    bo.do("level 1 0")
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
    assert "Play on by link?" in device.text
    device.do("close", "undo")
    assert (device.played, device.match.elsewhere) == ([], ())


def test_a_rematch_that_the_other_player_starts_asks_for_its_link(pair):
    ada, _bo = pair
    ada.do("finish", "rematch")
    assert "Send them the link." in ada.text
