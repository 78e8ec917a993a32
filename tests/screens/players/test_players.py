"""Players: keeping them, taking them elsewhere, and what earlier releases stored.

`storage-v1-games.json` and `collection-v1-names.json` were written by that release. So was
`old-tab.json`: each key that it changed, run step by step on `storage-players.json`.
The second release wrote that, `storage-every-kind.json` and `collection-merged.json`.
"""

import json
from functools import cache

import pytest

import parlour
from parlour import record
from parlour.exchange import compact, deleting, links
from parlour.match import Match, Seat
from parlour.screens.dialogs.player_picker import new_player
from parlour.storage.players import Player
from tests.screens.device import Device
from tools import ROOT
from tools.players import whole_match
from tools.readers import Memory

FORMATS = ROOT / "tests/data/formats"


def sample(name):
    return json.loads((FORMATS / name).read_text("utf-8"))


def learnt(context, player_id):
    """Leave out what an upgrade finds in the saved games."""
    return {it for it in context.players.progress(player_id).done if not it.startswith("album/")}


def give(device, content):
    device.app.receive(content if isinstance(content, str) else json.dumps(content))
    device.settle()


def ids(device):
    return {it.name: it.id for it in device.app.context.players.everyone()}


def honours(device):
    device.visit("#/honours")
    return device.text


@cache
def finished():
    return record.dumps(whole_match(parlour.new_game("chabyrinthe", size=3)))


def play(device, match_id, *people):
    match = record.loads(finished())
    match = match.copy(label=match.label._replace(id=match_id))
    seats = tuple(it.seat(tone) for it, tone in zip(people, ("red", "blue"), strict=True))
    match = match.copy(seating=match.seating._replace(seats=seats))
    give(device, record.dumps(match))


@pytest.fixture
def family(device):
    people = [new_player(device.app.context, name) for name in ("Léa", "Papa", "Lea")]
    play(device, "one", people[0], people[1])
    play(device, "two", people[2], people[1])
    device.app.context.players.progress(people[2].id).add(["puzzles/gype/7"])
    device.visit("#/players")
    return people


def test_a_player_is_added_without_typing_and_changed_later(device):
    device.visit("#/players")
    device.do("new", "picture cat-6", "colour green", "add")
    players = device.app.context.players
    [pirate] = players.everyone()
    assert pirate[1:] == ("Pirate", "cat-6", "green")
    device.do(f"choose {pirate.id}", "name <b>Tom", "picture face-H", "switch quick 1", "close")
    assert players.find(pirate.id)[1:] == ("<b>Tom", "face-H", "green")
    assert (players.wants(pirate.id, "quick"), players.wants("", "quick")) == (True, False)


def test_honours_follow_a_player_through_renaming_and_deleting(device, family):
    before = honours(device)
    device.visit("#/players")
    device.do(f"choose {family[1].id}", "name Pa")
    assert device.app.context.saved_games.open("one").seats[1].name == "Pa"
    device.visit("#/games")
    device.do("choose 0", "delete", "choose 1", "delete")
    assert "of 2" in before
    assert honours(device) == before.replace("Papa", "Pa")


def test_merging_and_removing_can_be_undone(device, family):
    (lea, _papa, twin), context = family, device.app.context
    device.do(f"choose {twin.id}", "open merging", f"merge {lea.id}")
    assert "puzzles/gype/7" in context.players.progress(lea.id).done
    assert [it.seats[0].player for it in context.results.summaries()] == [lea.id] * 2
    device.do(f"restore {twin.id}", f"choose {lea.id}", "remove")
    assert "puzzles/gype/7" not in context.players.progress(lea.id).done
    assert "Léa" not in honours(device)
    device.visit("#/players")
    device.do(f"restore {lea.id}")
    assert sorted(context.players.everyone()) == sorted(family)


def test_one_player_travels_and_importing_twice_changes_nothing(device, family):
    lea, papa, twin = family
    play(device, "other", papa, new_player(device.app.context, "Tom"))
    deleting.delete(device.app.context.database, "two")
    device.visit("#/players")
    device.do(f"choose {twin.id}", "open merging", f"merge {lea.id}")
    device.do(f"choose {lea.id}", "switch aloud 1", "export")
    give(other := Device(), device.downloaded)
    there, once = other.app.context, dict(other.storage)
    assert (there.players.everyone(), there.saved_games.ids()) == ([lea], ["one"])
    assert [it.seats[0].player for it in there.results.summaries()] == [lea.id] * 2
    assert there.players.progress(lea.id).done == device.app.context.players.progress(lea.id).done
    assert there.players.wants(lea.id, "aloud")
    give(other, device.downloaded)
    assert other.storage == once


@pytest.mark.parametrize(
    ("field", "value"), [("id", "a b"), ("name", 3), ("colour", []), ("help", {"aloud": 1})]
)
def test_a_damaged_player_is_named_and_changes_nothing(device, field, value):
    collection = sample("collection-players.json")
    collection["players"][-1][field] = value
    give(device, collection)
    assert (f"player's “{field}”" in device.alert, device.storage) == (True, {})


def test_a_link_says_no_more_of_a_player_than_name_colour_and_picture(device):
    seats = (Seat("Léa", "green", picture="cat-3", player="secret"), Seat("Papa", "blue"))
    match = Match(parlour.new_game("gype"), seats=seats)
    fields = compact.unpack(compact.pack(match)).fields
    assert fields["seats"][0] == {"name": "Léa", "colour": "green", "picture": "cat-3"}
    assert "secret" not in json.dumps(fields)
    device.app.context.saved_games.save(match)
    theirs = links.read(links.address(match))
    theirs.play("line FBSTTSBF")
    device.visit(links.address(theirs))
    assert (device.match.seats, len(device.match.actions)) == (seats, 1)


def test_the_first_releases_storage_opens_whole_and_once():
    old = sample("storage-v1-games.json")
    device = Device(Memory(old))
    context, once = device.app.context, dict(device.storage)
    assert [*ids(device)] == ["Léa", "Papa"]
    assert [it.player for it in context.saved_games.open("done").seats] == [*ids(device).values()]
    assert [it.seats[1].player for it in context.results.summaries()] == [ids(device)["Papa"]]
    device.reload()
    assert device.storage == once
    device.visit("#/players")
    assert "belong to nobody" in device.text
    device.do("open claiming", f"claim {ids(device)['Léa']}")
    assert learnt(context, ids(device)["Léa"]) == {"puzzles/gype/7"}
    assert "belong to nobody" not in device.text


def test_the_first_releases_collection_makes_its_players_once(device):
    give(device, sample("collection-v1-names.json"))
    once = dict(device.storage)
    assert ([*ids(device)], len(device.app.context.results.summaries())) == (["Léa", "Papa"], 1)
    give(device, sample("collection-v1-names.json"))
    assert device.storage == once


def test_the_samples_with_players_open_whole(device):
    give(device, sample("collection-players.json"))
    for it in (device, Device(Memory(sample("storage-players.json")))):
        context = it.app.context
        assert ids(it) == {"Léa": "lea", "Papa": "papa"}
        assert "learn/gype" in context.players.progress("lea").done
        assert context.players.wants("lea", "aloud")
        assert [result.id for result in context.results.summaries()] == ["done"]
        assert not context.saved_games.open("strict").hints
    assert not record.read(sample("game-v3-gype.parlour.json")).hints


def test_what_a_tab_of_the_first_release_had_dropped_is_put_back():
    def kept(storage):
        context = Device(Memory(storage)).app.context
        people = [(it, learnt(context, it.id)) for it in context.players.everyone()]
        matches = [(it.seats, it.notes, it.hints) for it in map(context.saved_games.open, both)]
        return people, matches, context.players.current, context.results.summaries()

    storage, both = sample("storage-players.json"), ("going", "strict")
    before = kept(storage)
    for step, changes in sample("old-tab.json").items():
        storage = {key: text for key, text in (storage | changes).items() if text is not None}
        assert kept(storage) == before, step
    assert "series" not in storage["match:going"]
    upgraded = Device(Memory(storage))
    assert upgraded.app.context.saved_games.open("rematch").seats[1].player == "lea"
    assert not any(key.startswith("added:") for key in upgraded.storage)


def test_every_kind_of_entry_of_the_second_release_opens_whole(device):
    give(device, sample("collection-merged.json"))
    upgraded = Device(Memory(sample("storage-every-kind.json")))
    for it in (device, upgraded):
        context, lea = it.app.context, ids(it)["Léa"]
        assert [*ids(it)] == ["Léa", "Papa"]
        assert [player.name for player in context.players.everyone(removed=True)] == ["Ola"]
        assert [result.seats[0].player for result in context.results.summaries()] == [lea] * 2
        done = context.players.progress(lea).done
        assert "puzzles/gype/7" in done
        assert any(name.startswith("album/") for name in done)
        it.visit("#/games")
        assert "1 note" in it.text
    assert "Bin: 1 game, 1 study" in upgraded.text
    upgraded.visit("#/bin")
    upgraded.do("restore 0", "restore 0")
    assert upgraded.app.context.saved_games.ids() == ["deleted", "kept"]
    assert len(upgraded.app.context.results.summaries()) == 2
    upgraded.visit("#/edit/gype")
    assert "south=Fc4" in upgraded.app.screen.draft.state.position()


def test_a_merge_copies_nothing_and_can_be_undone_whatever_was_imported(device, family):
    (lea, _papa, twin), players = family, device.app.context.players
    device.do("export_all")
    before = device.downloaded
    device.do(f"choose {twin.id}", "open merging", f"merge {lea.id}", "export_all")
    during = device.downloaded
    device.visit("#/play/two")
    device.do("undo agreed", "redo")
    give(device, before)
    assert players.merged_into(twin.id) == lea.id
    device.reload()
    device.visit("#/players")
    device.do(f"choose {lea.id}")
    assert device.find("data-do", f"restore {twin.id}")
    device.do(f"restore {twin.id}")
    give(device, during)
    give(other := Device(), during)
    other.app.context.players.restore(twin.id)
    for context in (device.app.context, other.app.context):
        assert sorted(context.players.everyone()) == sorted(family)
        assert "puzzles/gype/7" not in context.players.progress(lea.id).done
        assert context.saved_games.open("two").seats[0] == twin.seat("red")


def test_two_who_have_played_each_other_are_not_merged(device, family):
    deleting.delete(device.app.context.database, "one")
    device.do(f"choose {family[0].id}", "open merging", f"merge {family[1].id}")
    assert "Léa and Papa have played each other" in device.alert
    assert len(ids(device)) == 3


def test_a_second_player_of_one_name_is_warned_of(device, family):
    device.do("new", "name papa")
    assert "already a player called Papa" in device.text


def test_two_tabs_change_one_player_and_keep_their_own_current_one(device, family):
    (lea, papa, _twin), other = family, Device(device.storage)
    other.visit("#/players")
    other.do(f"who {papa.id}", f"choose {lea.id}")
    device.do(f"who {lea.id}", f"choose {lea.id}", "name Leonie")
    other.do("colour green", "theme dark")
    assert device.app.context.players.find(lea.id)[1::2] == ("Leonie", "green")
    assert other.app.context.players.current == papa.id


def test_more_than_a_thousand_players_come_back_from_an_export(device):
    for number in range(1001):
        device.app.context.players.add(Player(f"p{number}", f"Pupil {number}", "cat-1"))
    device.do("export_all")
    give(other := Device(), device.downloaded)
    assert (other.alert, len(ids(other))) == ("", 1001)
