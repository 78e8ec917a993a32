"""Nothing is lost when imports, tabs and a full storage meet."""

import json

import pytest

from parlour import record
from parlour.exchange import importing
from parlour.storage.store import NotSaved
from tests.exchange.test_files import bare, game, give, stored
from tests.screens.device import Device
from tools.readers import Memory


class Cramped(Memory):
    full = False

    def set(self, key, text):
        if self.full:
            raise NotSaved
        super().set(key, text)

    def remove(self, key):
        self.full &= key not in self
        super().remove(key)


@pytest.fixture
def unsaved():
    """A device that has played two actions more than its storage took."""
    device = Device(Cramped())
    give(device, bare([]))
    device.app.context.start(game(20))
    device.storage.full = True
    play_on(device, 2)
    return device


def play_on(device, count, choice=0):
    for _action in range(count):
        device.type(device.match.state.actions()[choice])


def histories(device):
    return sorted(it.actions for it in stored(device))


def collection(*games):
    return json.dumps({"format": "parlour-collection", "version": 1, "games": games})


def test_an_open_match_keeps_off_the_longer_one_that_an_import_brought(device, monkeypatch):
    give(device, game(20))
    monkeypatch.setattr(importing, "_SLICE", -1)
    device.app.receive(bare([]), record.dumps(game(40)))
    device.visit("#/play/ours")
    device.settle()
    play_on(device, 1)
    assert device.match.actions == game(40).actions
    assert game(40).actions in histories(device)


def test_an_unsaved_game_says_so_and_is_written_once_there_is_room(unsaved):
    actions = unsaved.match.actions
    unsaved.visit("#/play/ours")
    assert "isn't saving" in unsaved.text
    unsaved.visit("#/games")
    assert unsaved.text.count("Not saved") == 1
    unsaved.do("choose 1", "delete")
    assert "Not saved" not in unsaved.text
    unsaved.reload()
    assert histories(unsaved) == [actions]


def test_an_update_waits_until_every_game_is_saved(unsaved):
    reloads = []
    unsaved.update = lambda: reloads.append(unsaved.storage["match:ours"])
    unsaved.do("update")
    assert "would lose" in unsaved.alert
    unsaved.storage.full = False
    unsaved.do("update")
    assert reloads == [record.dumps(unsaved.match)]


@pytest.mark.parametrize(("count", "choice", "both"), [(1, 0, False), (3, 0, False), (1, -1, True)])
def test_another_tab_s_save_never_costs_unsaved_moves(unsaved, count, choice, both):
    ours = list(unsaved.match.actions)
    unsaved.storage.full = False
    (other := Device(unsaved.storage)).visit("#/play/ours")
    play_on(other, count, choice)
    unsaved.app.screen.stored_elsewhere()
    ways = sorted([ours, other.match.actions])
    assert histories(unsaved) == [[], *ways[0 if both else 1 :]]
    assert ("another way" in unsaved.text) == both


def test_two_histories_are_recognised_under_each_other_s_ids(device):
    one, other = record.write(game(seed=1)), record.write(game(seed=2))
    give(device, collection(one, other | {"id": "ours--1"}))
    give(device, collection(other, one | {"id": "ours--1"}))
    assert len(stored(device)) == 2


@pytest.mark.parametrize("fields", [{}, {"id": "ours"}])
def test_chance_that_a_file_leaves_open_is_not_a_difference(device, fields):
    give(device, ours := game(80))
    for number, step in enumerate(ours.steps):
        if number > 12 and step.mover == "chance":
            give(device, json.dumps(json.loads(bare(ours.actions[:number])) | fields))
    assert histories(device) == [ours.actions]


def test_what_a_longer_file_leaves_out_stays_as_it_was(device):
    ours = game(20)
    ours = ours.copy(label=ours.label._replace(created="2020-01-01T00:00:00Z"))
    ours.take_backs, ours.relaxed = False, True
    give(device, ours)
    give(device, bare(game(40).actions))
    [match] = stored(device)
    assert match.actions == game(40).actions
    for name in ("seed", "take_backs", "relaxed", "created"):
        assert getattr(match, name) == getattr(ours, name)


def test_a_file_with_no_date_does_not_reopen_a_finished_match(device):
    (ours := game()).finish()
    ours = ours.copy(label=ours.label._replace(updated="2020-01-01T00:00:00Z"))
    give(device, ours)
    give(device, bare(ours.actions))
    assert [it.over for it in stored(device)] == [True]


def test_a_deleted_game_comes_back_over_an_older_copy(device):
    give(device, game(40))
    device.do("choose 0", "delete")
    give(device, game(20))
    device.do("restore 0")
    assert histories(device) == [game(40).actions]


def test_a_damaged_entry_comes_back_beside_the_game_that_took_its_id(device):
    device.storage["match:ours"] = "{"
    device.visit("#/games")
    device.do("choose 0", "delete")
    give(device, game())
    before = list(device.storage.values())
    device.do("restore 0")
    assert sorted(device.storage.values()) == sorted(before)


def test_a_game_that_is_brought_back_can_be_continued(device):
    device.app.context.start(game())
    device.visit("#/games")
    device.do("choose 0", "delete", "restore 0")
    device.visit("#/continue")
    assert device.match.id == "ours"


def test_an_entry_answers_for_its_own_id_even_after_a_shorter_relative(device):
    branch = record.write(game(40)) | {"id": "ours--1"}
    give(device, collection(branch))
    give(device, collection(record.write(game(20)), branch))
    assert histories(device) == [game(40).actions]


def test_an_older_copy_does_not_play_again_what_was_taken_back(device):
    give(device, game(20))
    device.visit("#/play/ours")
    device.do("undo agreed")
    taken_back = [*device.match.actions]
    give(device, game(20))
    assert histories(device) == [taken_back] != [game(20).actions]


def test_two_branches_of_one_game_are_told_apart(device):
    give(device, ours := game(20))
    ours.undo()
    other = next(it for it in ours.state.actions() if it != ours.undone[0].action)
    number = len(ours.actions) + 1
    ours.play(other)
    give(device, ours)
    assert f"Version 2 of 2: the one with “{number}. {other}”" in device.text


@pytest.mark.parametrize("length", [10, 30])
def test_the_bin_and_the_notice_bring_a_game_back_alike(length):
    devices = Device(), Device()
    for device in devices:
        give(device, game(20))
        device.do("choose 0", "delete")
        give(device, game(length))
    devices[1].visit("#/bin")
    for device in devices:
        device.do("restore 0")
        assert histories(device) == [game(max(20, length)).actions]
