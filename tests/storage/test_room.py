"""What happens as the storage fills up."""

import json
from functools import cache

import pytest

import parlour
from parlour import record
from parlour.match import Seat
from parlour.storage.house import Origin
from tests.screens.device import Device
from tests.screens.players.test_players import give, sample
from tests.storage.support import BROWSER_QUOTA, Quota
from tools.players import whole_match

SEATS = (
    Seat("Léa", "red", picture="cat-3", player="0123456789ab"),
    Seat("Papa", "blue", picture="face-H", player="ba9876543210"),
)


@cache
def finished(game):
    match = whole_match(parlour.new_game(game))
    return json.loads(record.dumps(match.copy(seating=match.seating._replace(seats=SEATS))))


def collection(count, first=0, game="gype"):
    games = [finished(game) | {"id": f"{number:012}"} for number in range(first, first + count)]
    return {"format": "parlour-collection", "version": 1, "games": games, "players": []}


def with_a_bin(count):
    device = Device(Quota())
    give(device, collection(count))
    for number in range(count):
        device.do(f"choose {number}", "delete")
    return device, device.app.context.database


def test_a_puzzle_and_a_setting_are_held_and_told_of_and_then_stored():
    device = Device(Quota(quota=0))
    device.do("theme dark")
    assert "isn't saving" in device.text
    device.do("dismiss_warning", "theme light")
    assert "isn't saving" not in device.text
    device.app.context.progress.add(["puzzles/gype/1"])
    assert "isn't saving" in device.text
    device.storage.quota = BROWSER_QUOTA
    assert device.app.time_passed()
    assert "isn't saving" not in device.text
    context = Device(device.storage).app.context
    assert (context.settings.get("theme", ""), context.progress.done) == (
        "light",
        {"puzzles/gype/1"},
    )


def test_deleting_a_game_from_a_full_storage_keeps_its_result():
    device = Device(Quota())
    give(device, collection(1))
    device.storage.leave(0)
    device.do("choose 0", "delete")
    assert "1 deleted item has left the bin" in device.text
    assert len(Device(device.storage).app.context.results.summaries()) == 1


def test_an_import_that_cannot_fit_leaves_the_bin_alone_and_says_what_was_stored():
    device, database = with_a_bin(10)
    device.storage.leave(2000)
    give(device, collection(30, first=10))
    assert len(database.bin.entries()) == 10
    assert "No room for 30 games." in device.text
    assert "added" not in device.text


def test_an_import_that_can_fit_takes_no_more_of_the_bin_than_it_needs():
    device, database = with_a_bin(10)
    device.storage.leave(100)
    give(device, collection(3, first=10))
    assert (len(database.bin.entries()), database.store.held) == (7, {})
    assert "3 games added." in device.text
    assert "3 deleted items have left the bin" in device.text


def test_an_import_that_fills_the_storage_leaves_room_to_play():
    device = Device(Quota(quota=50_000))
    give(device, collection(40))
    stored = sum(key.startswith("match:") for key in device.storage)
    assert f"{stored} games added. No room for {40 - stored} games." in device.text
    device.visit("#/new/gype")
    assert f"match:{device.match.id}" in device.storage
    device.do("export_all")
    assert len(json.loads(device.downloaded)["games"]) == 41


@pytest.mark.parametrize("game", ["gype", "chabyrinthe"])
def test_a_device_holds_2500_finished_games(game):
    device = Device(Quota())
    give(device, collection(10, game=game))
    before = device.storage.used
    give(device, collection(10, first=10, game=game))
    device.storage.remove("index")  # It gives way to any game.
    assert (device.storage.used - before) / 10 * 2500 < BROWSER_QUOTA - before


def test_results_are_struck_and_cleared_and_no_backup_brings_them_back():
    device, database = with_a_bin(3)
    device.do("export_all")
    backup = device.downloaded
    device.visit("#/results")
    device.do("strike 000000000001 1")
    assert len(database.results.summaries()) == 2
    device.do("strike 000000000001 0")
    assert len(database.results.summaries()) == 3
    before = device.storage.used
    device.do("open clearing", "age 0", "clear")
    assert device.storage.used < before - 1000
    give(device, backup)
    assert database.results.all() == []


@pytest.mark.parametrize("name", ["storage-v1-games.json", "storage-players.json"])
def test_a_full_storage_of_an_earlier_release_upgrades_into_less_room(name):
    old = sample(name)
    for number in range(60):
        copies = {key: text for key, text in old.items() if key.endswith(":done")}
        old |= {
            f"{key}{number}": it.replace('"done"', f'"done{number}"') for key, it in copies.items()
        }
    old["bin:2126-03-14T09:00:00.000Z gone"] = old["match:done"]
    storage = Quota(old)
    storage.leave(0)
    (device := Device(storage)).settle()
    database = device.app.context.database
    assert storage.used < 0.95 * storage.quota
    assert (len(database.bin.entries()), database.store.held) == (1, {})
    assert len(database.results.summaries()) == 61
    for key, text in old.items():
        if key.startswith("match:"):
            match, was = database.saved_games.open(key.removeprefix("match:")), record.loads(text)
            assert record.write(match) | {"seats": 0} == record.write(was) | {"seats": 0}
    assert [it.name for it in database.players.everyone()] == ["Léa", "Papa"]


def test_a_house_takes_no_more_room_once_it_has_nothing_left_to_offer():
    device = Device(Quota())
    house, sizes = device.app.context.database.house(""), []
    for number in range(125):
        house.offer(f"game{number}", Origin(device.clock(), "gype", f"game{number}"))
        sizes.append(device.storage.used)
    assert len(house.waiting()) == 120
    assert sizes[118] < sizes[119] == sizes[-1]
