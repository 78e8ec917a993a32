"""A deleted game can be brought back for 30 days, unless the room is needed."""

from datetime import timedelta

from parlour.storage.store import NotSaved
from tests.screens.device import Device
from tools.readers import Memory

LINE = "line FBSTTSBF"


class Tight(Memory):
    most = 99

    def set(self, key, text):
        games = {it for it in (*self, key) if it.startswith(("match:", "bin:"))}
        if len(games) > self.most:
            raise NotSaved
        super().set(key, text)


def delete_a_game(device):
    device.visit("#/new/gype")
    device.type(LINE)
    match_id = device.match.id
    device.visit("#/games")
    device.do("choose 0", "delete")
    return match_id


def binned(device):
    return [it.id for it in device.app.context.database.bin.entries()]


def test_a_game_comes_back_on_the_thirtieth_day_and_not_after(device):
    lost, kept = delete_a_game(device), delete_a_game(device)
    device.now += timedelta(days=29, hours=23)
    device.reload()
    assert "Bin: 2 games" in device.text
    device.visit("#/bin")
    assert "1 day left" in device.text
    device.do("restore 0")
    assert device.app.context.saved_games.open(kept).actions == [LINE]
    assert binned(device) == [lost]
    device.now += timedelta(hours=2)
    device.visit("#/games")
    assert not any(lost in key for key in device.storage)


def test_bringing_it_back_at_once_leaves_nothing_in_the_bin(device):
    delete_a_game(device)
    device.do("restore 0")
    assert binned(device) == []


def test_it_never_replaces_a_game_that_has_taken_its_place(device):
    match_id = delete_a_game(device)
    device.storage[f"match:{match_id}"] = "another"
    device.visit("#/bin")
    device.do("restore 0")
    assert device.storage[f"match:{match_id}"] == "another"
    assert len(device.app.context.saved_games.ids()) == 2


def test_the_oldest_goes_first_when_storage_is_full_and_no_sooner():
    device = Device(Tight())
    _oldest, newer = delete_a_game(device), delete_a_game(device)
    device.storage.most = 2
    device.visit("#/new/gype")
    assert (binned(device), device.app.context.database.store.unsaved()) == ([newer], [])
    last = device.match.id
    device.visit("#/games")
    device.do("choose 0", "delete")
    assert binned(device) == [last, newer]
