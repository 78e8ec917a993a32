"""What a link holds, and finding it in a message."""

import base64
import json
import re
import textwrap
import zlib
from urllib.parse import quote

import pytest

import parlour
from parlour import record
from parlour.exchange import compact, links
from parlour.games.registry import GAMES
from parlour.match import COLOURS, Match, Seat
from tests.screens.device import Device
from tools import ROOT
from tools.players import long_match, whole_match

FORMATS = ROOT / "tests/data/formats"
MATCH = long_match(parlour.new_game("gype"), 60)
ADDRESS = links.address(MATCH)
FAMILY = tuple(map(Seat, ["Maman", "Léa", "Grand-père", "Timothée"], COLOURS))


@pytest.mark.parametrize(
    "mangle",
    [
        lambda link: f"Your turn: <{link}>. See you!",
        lambda link: link + ".",
        lambda link: "\r\n> ".join(textwrap.wrap(link, 33, break_on_hyphens=False)),
        lambda link: "=\n".join(textwrap.wrap(link, 75, break_on_hyphens=False)),
        lambda link: "https://mail.example/link/?url=" + quote(link, safe="") + "&data=05",
        lambda link: f"{link[:99]}%0A\u200b{link[99:]}".replace("-", "%2D").replace("_", "%5F"),
        lambda link: f"{link[:60]}… <{link}>",
        lambda link: f"[{link[:60]}]({link})",
        lambda link: f"{link}\n{link[:60]}...",
        lambda link: f'I like this "format": {link}',
        lambda link: f'Not {{"format": "parlour"}} but {link}',
    ],
)
@pytest.mark.parametrize("version", [1, 2])
def test_a_mangled_link_opens(device, mangle, version):
    address = packed(record.dumps(MATCH).encode()) if version == 1 else ADDRESS
    device.app.receive(mangle(Device.site + address))
    assert device.match.actions == MATCH.actions


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32-be", "cp1252"])
def test_a_link_saved_in_a_file_opens(encoding):
    match = long_match(parlour.new_game("gype"), 20)
    content = f"À toi, Zoé : {Device.site}{links.address(match)}\r\n".encode(encoding)
    assert links.is_link(content)
    assert links.read(content).actions == match.actions


def compacted(header):
    return links.around(zlib.compress(header, wbits=-zlib.MAX_WBITS))


def packed(content):
    return "#/link/" + base64.urlsafe_b64encode(zlib.compress(content)).decode()


@pytest.mark.parametrize(
    ("link", "why"),
    [
        (packed(b"{}" * 99)[:-6], "cut short"),
        ("#/link/hello", "damaged"),
        (packed(b"{}"), "not a Parlour game"),
        (packed(bytes(10**7)), "holds too much"),
        (ADDRESS[:-9], "cut short"),
        (ADDRESS[:30] + ADDRESS[31:], "damaged"),
        (links.around(b"anything", version="3"), "newer Parlour"),
        (compacted(b'{"game":"gype","actions":9}'), "damaged"),
        (compacted(b'{"game":"gype","actions":1,"gaps":[0],"spelt":["b0-b1"]}'), "b0-b1"),
        (compacted(b'{"game":"gype","actions":1,"gaps":[0],"spelt":[[]]}'), "action 1"),
        (compacted(b'{"game":"gype","actions":1000000000}'), "actions"),
        (compacted(bytes(10**7)), "holds too much"),
    ],
    ids=range(12),
)
def test_a_bad_link_is_told_why_and_changes_nothing(device, link, why):
    device.visit(link)
    assert why in device.alert
    assert not device.storage


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_fits_in_2000_characters(game):
    assert len(Device.site + links.address(whole_match(parlour.new_game(game)))) <= 2000


def test_the_sample_of_version_1_opens_whole():
    match = links.read((FORMATS / "link-v1.txt").read_text("utf-8"))
    sample = record.loads((FORMATS / "game-v1-gype.parlour.json").read_text("utf-8"))
    assert (match.actions, match.seats, match.seed) == (sample.actions, sample.seats, sample.seed)


SAMPLES = (FORMATS / "link-v2.txt").read_text("utf-8").splitlines()


@pytest.mark.parametrize("sample", SAMPLES, ids=range(len(SAMPLES)))
def test_the_samples_of_version_2_open_whole(sample):
    """These pin the legal actions, their order, the defaults and the chance that a seed gives."""
    fingerprint, link = sample.split()
    match = links.read(link)
    assert record.fingerprint(match.start, match.actions).startswith(fingerprint)
    assert match.seats == FAMILY[: len(match.seats)]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", [1, 2**53 - 1])
def test_90_actions_of_four_players_fit_in_500_characters(game, seed):
    match = long_match(parlour.new_game(game, players=4), 90, seed)
    match = match.copy(seating=match.seating._replace(seats=FAMILY))
    match.seal({1, 2, 3})
    link = Device.site + links.address(match)
    assert len(link) <= 500
    assert links.read(link).actions == match.actions


def test_no_run_is_long_enough_for_a_chat_program_to_cut():
    for length in range(0, 1500, 7):
        address = links.around(bytes(length))
        assert max(map(len, re.findall(r"[A-Za-z0-9+/=_]+", address))) <= 300


@pytest.mark.parametrize("game", GAMES)
def test_chance_that_the_seed_did_not_give_travels(game):
    played = long_match(parlour.new_game(game), 300)
    match = record.read(json.loads(record.dumps(played)) | {"seed": 99})
    assert links.read(links.address(match)).actions == played.actions


def test_fields_that_are_added_to_the_game_file_travel(monkeypatch):
    match = Match(parlour.new_game("gype"))
    later = record.write(match) | {"weather": ["rain", 0]}
    later["seats"][1]["hat"] = "straw"
    monkeypatch.setattr(record, "write", lambda _match: json.loads(json.dumps(later)))
    fields = compact.unpack(compact.pack(match)).fields
    assert (fields["weather"], fields["seats"][1]["hat"]) == (["rain", 0], "straw")


def test_of_a_reply_and_the_link_that_it_quotes_the_longer_game_opens():
    earlier = links.address(long_match(parlour.new_game("gype"), 20))
    for message in (f"{ADDRESS}\n> {earlier}", f"> {earlier}\n{ADDRESS}"):
        assert links.read(message).actions == MATCH.actions


def test_a_game_file_with_a_link_for_a_name_is_a_file():
    assert not links.is_link(json.dumps(record.write(MATCH) | {"name": "#/link/2abc-End"}))
