"""An import that takes many slices, and shares its checking with the worker."""

import json

import pytest

import parlour
from parlour import record
from parlour.exchange import checking, importing
from parlour.storage import store
from tests.screens.device import Device
from tests.storage.support import Quota
from tools.players import long_match

GAMES = [
    json.loads(record.dumps(long_match(parlour.new_game("gype"), 6, seed))) | {"id": f"game{seed}"}
    for seed in range(12)
]


@pytest.fixture(autouse=True)
def in_small_steps(monkeypatch):
    for name, value in {"_SLICE": -1, "_BATCH": 2, "_WORTH_A_WORKER": 4}.items():
        monkeypatch.setattr(importing, name, value)


def file(games=GAMES):
    whole = {"format": "parlour-collection", "version": 1, "players": [], "house": {}}
    return json.dumps(whole | {"games": games}, separators=(",", ":")).encode()


def imported(content, *, worker=True):
    device = Device()
    if not worker:
        device.in_worker = lambda *_call: None
    device.app.receive(content)
    device.settle()
    return device


def test_the_worker_takes_a_share_and_changes_nothing_of_the_outcome(monkeypatch):
    illegal = GAMES[9] | {"actions": [*GAMES[9]["actions"], "line FBSTTSBF"]}
    shorter = GAMES[0] | {"actions": GAMES[0]["actions"][:2]}
    content = file([*GAMES[:9], illegal, GAMES[10], shorter, GAMES[1], 7])
    answered, read = [], checking.read
    monkeypatch.setattr(checking, "read", lambda *it: answered.append(read(*it)) or answered[-1])
    shared, alone = imported(content), imported(content, worker=False)
    assert {10, 11, 12} <= {number for batch in answered for number in batch}
    assert (shared.storage, shared.text) == (alone.storage, alone.text)
    assert "match:game9" not in shared.storage
    assert shared.alert.startswith("2 were refused; game 10: ")
    for words in ("10 games added.", "1 game has gone further", "1 game was already here."):
        assert words in shared.text


def test_a_reload_leaves_whole_games_and_says_how_to_get_the_rest():
    (device := Device()).app.receive(file())
    device.reload()
    assert "An import didn't finish" in device.text
    assert record.write(device.app.context.saved_games.open("game0")) == record.write(
        record.read(GAMES[0])
    )
    device.app.receive(file())
    device.settle()
    assert "11 games added. 1 game was already here." in device.text
    assert device.storage == imported(file()).storage


def test_importing_twice_at_once_adds_nothing_twice():
    device = Device()
    device.app.receive(file())
    device.app.receive(file())
    device.settle()
    assert "12 games added. 12 games were already here." in device.text
    assert device.storage == imported(file()).storage


def test_another_tab_may_import_and_play_meanwhile():
    (one := Device()).app.receive(file())
    (other := Device(one.storage)).app.receive(file(GAMES[::-1]))
    other.settle()
    other.visit("#/play/game11")
    other.type(other.match.state.actions()[0])
    one.settle()
    assert one.app.context.saved_games.open("game11").actions == other.match.actions
    assert "1 game has gone further here" in one.text
    assert len(one.app.context.saved_games.ids()) == 12


def test_what_does_not_fit_is_told_of_and_can_still_be_exported(monkeypatch):
    monkeypatch.setattr(store, "_RESERVE_SIZE", 100)
    (device := Device(Quota(quota=2000))).app.receive(file())
    device.settle()
    stored = sum(key.startswith("match:") for key in device.storage)
    assert 1 < stored < 11
    assert f"{stored} games added. No room for {12 - stored} games." in device.text
    device.do("export_all")
    assert len(json.loads(device.downloaded)["games"]) == 12
