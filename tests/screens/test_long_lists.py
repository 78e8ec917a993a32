"""Long lists draw what is in view first, and leave nothing out."""

import json

from parlour.storage.players import Player
from tests.storage.test_room import finished


def test_every_game_is_reached_in_order(device):
    for number in range(20):
        date = {"updated": f"20{10 + number}-01-01T00:00:00Z"}
        device.storage[f"match:g{number}"] = json.dumps(finished("chabyrinthe") | date)
    device.visit("#/games")
    assert len(device.find("aria-setsize", "20")) == 6
    device.settle()
    assert all(it.children for it in device.find("class", "thumbnail"))
    device.do("show_more", "show_more")
    addresses = [it.attributes["href"] for it in device.find("class", "match")]
    assert addresses == [f"#/play/g{number}" for number in reversed(range(20))]
    assert not device.find("data-do", "show_more")


def test_tables_of_players_fill_in_by_themselves(device):
    for number in range(50):
        device.app.context.players.add(Player(f"p{number}", f"Pupil {number}"))
        seats = {"seats": [{"player": f"p{number}"}, {"bot": 1}]}
        device.storage[f"match:g{number}"] = json.dumps(finished("chabyrinthe") | seats)
    for address, rows in (("#/honours", 51), ("#/players", 50)):
        device.visit(address)
        assert len(device.find("scope", "row")) < rows
        device.settle()
        assert len(device.find("scope", "row")) == rows
    assert len(device.find("class", "person")) == 51
