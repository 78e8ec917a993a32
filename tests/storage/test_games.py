"""The order of saved games, and entries as earlier releases left them."""

import json

import pytest

from parlour import record
from parlour.exchange import files
from parlour.storage.database import Database
from tests.screens.device import Device
from tests.test_record import sample
from tools.readers import Memory


def entry(**changes):
    return json.dumps(
        {it: value for it, value in json.loads(sample("gype")).items() if it != "seats"} | changes
    )


def test_damaged_entries_come_first_and_then_the_latest_in_any_time_zone():
    dates = {"a": "13:00:00+02:00", "b": "12:00:00Z", "c": "12:00:00.5Z", "d": "08:00:00-05:00"}
    storage = {f"match:{name}": entry(updated=f"2030-01-01T{it}") for name, it in dates.items()}
    times = Database.on(Memory(storage | {"match:broken": "{"})).saved_games.last_changed()
    assert sorted(times, key=times.get, reverse=True) == ["broken", "d", "c", "b", "a"]


@pytest.mark.parametrize(
    ("stored", "read"),
    [
        ("2026-02-39T29:99:99Z", "2026-02-01T00:00:00Z"),
        ("2026-02-14T29:99:99Z", "2026-02-14T00:00:00Z"),
        ("0000-01-01T00:00:00Z", "1970-01-01T00:00:00Z"),
    ],
)
def test_a_game_stored_with_an_impossible_date_opens_and_exports_whole(stored, read):
    storage = Memory({"match:sample-gype": entry(created=stored, updated=stored)})
    saved_games, whole = (
        Device(storage).app.context.saved_games,
        record.dumps(record.loads(entry(created=read, updated=read))),
    )
    assert record.dumps(saved_games.open("sample-gype")) == whole
    assert saved_games.entry("sample-gype").updated == read
    [exported] = files.unpack(files.everything(Database.on(storage)))["games"]
    assert record.dumps(record.read(exported)) == whole
