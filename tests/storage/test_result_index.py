"""The index of results is only a cache: whatever happens, it says what the games themselves say."""

import json

import pytest

from parlour import record
from parlour.screens import slices
from parlour.storage.database import Database
from parlour.storage.players import Player
from tests.screens.device import Device
from tests.screens.players.test_players import give
from tests.storage.support import Quota
from tests.storage.test_room import SEATS, collection, finished
from tools.readers import Memory


@pytest.fixture
def storage():
    device = Device(Quota())
    give(device, collection(25, game="chabyrinthe") | {"house": {}})
    return device.storage


def results(storage):
    return Database.on(storage).results.summaries()


def from_the_games(storage):
    return results(Memory({key: it for key, it in storage.items() if key != "index"}))


def test_after_an_import_no_game_is_read_to_count_it(storage, monkeypatch):
    expected = from_the_games(storage)
    monkeypatch.delattr(record, "summarise")
    assert (len(expected), results(storage)) == (25, expected)


def test_it_follows_what_was_stored_behind_its_back(storage):
    open_tab = Database.on(storage)
    open_tab.results.all()
    storage["match:000000000001"] = json.dumps(finished("gype"))
    storage["match:000000000002"] = "{"
    storage["match:new"] = json.dumps(finished("gype") | {"notes": {"branched": 1}})
    del storage["match:000000000003"]
    expected = from_the_games(storage)
    assert [it.game for it in expected].count("gype") == 2
    assert results(storage) == open_tab.results.summaries() == expected
    assert len(expected) == 24


@pytest.mark.parametrize("damage", [lambda it: it[:-9], str.upper])
def test_a_damaged_one_is_made_again(storage, damage):
    sound, storage["index"] = storage["index"], damage(storage["index"])
    assert results(storage) == from_the_games(storage)
    assert storage["index"] == sound


def test_two_who_met_and_were_merged_elsewhere_count_once(storage):
    players = Database.on(storage).players
    for seat in SEATS:
        players.add(Player(seat.player, seat.name))
    players.merge(SEATS[0].player, SEATS[1].player)
    assert {len(it.credit.seats) for it in results(storage)} == {1}


def test_it_gives_way_to_a_move(storage):
    storage.leave(0)
    (device := Device(storage)).visit("#/new/gype")
    assert ("index" in storage, device.app.context.database.store.held) == (False, {})


def test_it_gives_way_to_an_import_that_only_partly_fits(storage):
    storage.leave(20_100)
    give(device := Device(storage), collection(30, first=50, game="chabyrinthe") | {"house": {}})
    assert "1 game added. No room for 29 games." in device.text


def test_a_device_without_one_makes_it_while_the_home_screen_is_shown(storage, monkeypatch):
    monkeypatch.setattr(slices, "_SLICE", -1)
    sound, device = storage.pop("index"), Device(storage)
    device.draw()
    device.visit("#/about")
    device.settle()
    assert "index" not in storage
    device.visit("#/")
    device.draw()
    device.settle()
    assert storage["index"] == sound
