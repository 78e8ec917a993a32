"""The still of the last table: what it shows, and that it costs no save."""

import json

import pytest

from parlour.screens.play.still import Stills
from parlour.storage.store import NotSaved
from tests.screens.device import Device


class Cramped(dict):
    """A storage with room for so many characters."""

    room = 10**9

    def set(self, key, text):
        if sum(map(len, (self | {key: text}).values())) > self.room:
            raise NotSaved
        self[key] = text

    def remove(self, key):
        self.pop(key, None)

    def fill_up(self):
        self.room = sum(map(len, self.values()))


def at_table(query=""):
    storage = Cramped()
    device = Device(storage)
    device.stills = Stills()
    device.visit(f"#/new/chabyrinthe?seed=1{query}")
    return device, storage


def take(device):
    device.stills.take(device.app.screen, "edition")
    return device.storage.get("still")


def test_it_shows_the_table_as_it_would_open():
    device, storage = at_table()
    plain = take(device)
    del storage["still"]
    device.tap("b2")
    assert device.app.screen.table.controls.busy
    assert take(device) == plain

    device.type("draw")
    assert take(device) != plain
    edition, match_id, sources = json.loads(storage["still"].splitlines()[0])
    assert (edition, match_id) == ("edition", device.match.id)
    assert sources[f"match:{match_id}"] == storage[f"match:{match_id}"]


def test_it_is_taken_after_the_table_is_left_and_goes_with_its_match():
    device, storage = at_table()
    match_id, on_the_table = device.match.id, take(device)
    del storage["still"]
    device.visit("#/")
    assert take(device) == on_the_table
    device.app.context.saved_games.remove(match_id)
    assert take(device) is None


def test_no_computer_plays_for_it():
    device, _storage = at_table("&bots=1,1")
    asked = len(device.pending)
    assert take(device)
    assert len(device.pending) == asked


def test_it_gives_way_to_a_save_before_the_bin_does():
    device, storage = at_table()
    storage["bin:2126-03-14 old"] = "a deleted game"
    assert take(device)
    storage.fill_up()
    device.type("draw")
    assert not device.app.context.database.store.unsaved()
    assert "still" not in storage
    assert "bin:2126-03-14 old" in storage


@pytest.mark.parametrize("moves", [(), ("draw",)])
def test_none_is_taken_without_room(moves):
    device, storage = at_table()
    storage.fill_up()
    device.type(*moves)
    assert take(device) is None
