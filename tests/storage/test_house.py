import json
import random
from functools import cache

import pytest

import parlour
from parlour import record
from parlour.exchange import deleting, files
from parlour.learn import offers
from parlour.learn.catalogue import CATS, THINGS
from parlour.match import Match, Seat
from parlour.screens.dialogs.player_picker import new_player
from parlour.storage.house import Origin, Place
from parlour.storage.ledger import collect
from parlour.storage.players import GUEST
from parlour.ui.pictures import CAT_NAMES
from tests.screens.device import Device
from tests.screens.players.test_players import sample
from tests.storage.support import BROWSER_QUOTA, Quota
from tools.players import eager_action

COMPUTER = Seat(colour="blue", bot=1)


@cache
def whole_game():
    match, rng = Match(parlour.new_game("chabyrinthe", size=3), seed=3), random.Random(3)
    while not match.over:
        match.play(eager_action(match.state, rng))
    return match


def last_move():
    return max(n for n, step in enumerate(whole_game().steps) if step.decided)


def played(*seats, length=None):
    return Match(whole_game().start, seed=3, seats=seats, actions=whole_game().actions[:length])


def cats_of(seat):
    return {f"cat/{CAT_NAMES[cat].lower()}/0" for cat in whole_game().state.won[seat]}


def finish(device, *seats):
    """Play the last move of a game at the table."""
    device.app.context.start(match := played(*seats, length=last_move()))
    device.type(whole_game().actions[last_move()])
    device.settle()
    return match


def on_offer(device):
    return [it.attributes["data-adopt"] for it in device.find("data-adopt")]


def adopt(device):
    button = device.find("data-adopt")[0]
    device.do(button.attributes["data-do"])
    return button.attributes["data-adopt"]


def house(device, player_id=GUEST):
    return device.app.context.database.house(player_id)


def cats(device, player_id=GUEST, *, visiting=False):
    kept = house(device, player_id).keepsakes()
    return {it.name for it in kept if it.name in CATS and it.visiting == visiting}


def give(device, text):
    device.app.receive(text)
    device.settle()
    assert not device.alert
    return device


def export(device):
    return files.everything(device.app.context.database)


@pytest.fixture
def device():
    return Device(Quota())


@pytest.fixture
def lea(device):
    return new_player(device.app.context, "Léa")


@pytest.mark.parametrize("taken", [(), ("minou",), (offers.STRAY,)])
def test_each_of_sixty_games_brings_something_new(taken):
    had = []
    for number in range(60):
        options, _stray = offers.options(taken, had, str(number))
        had.append(options[-1])
    assert {*had} == {*(CATS if taken else THINGS)}
    assert {*offers.options(taken, had, "more")[0]} <= {*(THINGS if taken else CATS)}
    assert offers.options(taken, CATS | THINGS, "no more") == ((), False)


@pytest.mark.parametrize("seating", ["", "face"])
def test_each_person_adopts_one_of_their_own_cats_on_the_result(device, lea, seating):
    device.app.context.settings.set("seating", seating)
    match = finish(device, lea.seat("red"), Seat(colour="blue"))
    (hers,), (theirs,) = house(device, lea.id).waiting(), house(device).waiting()
    assert {*hers.options} <= cats_of(0)
    assert {*theirs.options} <= cats_of(1)
    assert {*on_offer(device)} == {*hers.options, *theirs.options}
    for _person in range(2):
        device.draw()
        device.do(device.pointed)
    assert (on_offer(device), device.pointed) == ([], "")
    assert (cats(device, lea.id), cats(device)) == ({hers.options[0]}, {theirs.options[0]})
    kept = {it.name: it for it in house(device, lea.id).keepsakes()}
    for name in (hers.options[0], "gift/chabyrinthe/cat"):
        assert kept[name][1:4] == (match.id, "chabyrinthe", match.label.updated)
    assert "New in the house" in device.text


def test_two_guests_each_choose_and_a_player_can_take_their_house(device):
    finish(device, Seat(), Seat(colour="blue"))
    chosen = {adopt(device), adopt(device)}
    house(device).move(min(chosen), 1, 20, 130)
    lea = new_player(device.app.context, "Léa")
    device.visit("#/players")
    device.do("open claiming", f"claim {lea.id}")
    assert cats(device, lea.id) == chosen
    assert house(device, lea.id).keepsakes() == house(device).keepsakes()
    assert Place(1, 20, 100) in [it.place for it in house(device, lea.id).keepsakes()]
    assert "belong to nobody" not in device.text


def test_a_stray_chooses_whoever_took_no_cat_and_gype_offers_things(device):
    def play_out(address):
        device.visit(address)
        rng = random.Random(1)
        while not device.match.over:
            device.type(eager_action(device.match.state, rng))
        device.settle()

    play_out("#/new/chabyrinthe?players=4&cats=3,4,5&seed=1")
    assert "A stray has chosen you!" in device.text
    strays = [len(it.options) for it in house(device).waiting() if it.stray]
    assert strays == [1] * [*map(len, device.match.state.won)].count(0)
    play_out("#/new/gype?size=4&seed=1")
    first = adopt(device)
    assert first in THINGS
    assert len(on_offer(device)) == 3
    assert first not in on_offer(device)


def test_a_match_gives_one_keepsake_whatever_is_done_with_it(device, lea):
    database = device.app.context.database
    match = finish(device, lea.seat("red"), COMPUTER)
    file, backup = record.dumps(match), export(device)
    second = device.find("data-adopt")[1].attributes["data-do"]
    name = adopt(device)
    device.do(second, "undo agreed")
    while match.can_redo:
        device.do("redo")
    assert match.over
    device.visit("#/")
    deleting.restore(database, deleting.delete(database, match.id))
    for text in (file, backup):
        deleting.delete(database, match.id)
        give(device, text)
    collect(database, match.copy(label=match.label._replace(id=record.branch_id(match.id))))
    assert (cats(device, lea.id), house(device, lea.id).waiting()) == ({name}, [])
    assert not house(device).keepsakes()


def test_a_choice_outlives_its_game_and_travels(device, lea):
    match = finish(device, lea.seat("red"), COMPUTER)
    offered = tuple(on_offer(device))
    device.visit("#/")
    deleting.delete(device.app.context.database, match.id)
    for text in (export(device), files.of_player(device.app.context.database, lea.id)):
        other = give(Device(), text)
        assert [it.options for it in house(other, lea.id).waiting()] == [offered]
        assert house(other, lea.id).keepsakes() == house(device, lea.id).keepsakes()


def test_the_computer_another_device_a_position_and_a_branch_bring_no_choice(device):
    people = played(Seat(), Seat(colour="blue"))
    (away := played(Seat(bot=1), Seat(colour="blue"))).seal([1])
    last = last_move()
    laid_out = Match(people.steps[last].before, actions=people.actions[last:])
    (handed_back := played(Seat(bot=1), COMPUTER, length=last)).hand_over(0, 0)
    for match in (away, people.branch(last), laid_out, handed_back):
        collect(device.app.context.database, match)
    assert not house(device).own()
    (branch := people.branch(last)).play(people.actions[last])
    (short := played(Seat(), Seat(colour="blue"), length=1)).finish()
    for match in (branch, short):
        collect(device.app.context.database, match)
    assert not house(device).waiting()


def test_merging_players_copies_nothing_and_a_twin_chooses_again(device, lea):
    players, twin = device.app.context.players, new_player(device.app.context, "Lea")
    for player in (lea, twin):
        finish(device, player.seat("red"), COMPUTER)
        name = adopt(device)
    before = [house(device, it.id).own() for it in (lea, twin)]
    players.merge(twin.id, lea.id)
    assert [house(device, it.id).own() for it in (lea, twin)] == before
    (again,) = house(device, lea.id).waiting()
    assert house(device, lea.id).choose(again.key, again.options[0])
    assert cats(device, lea.id) == {name, again.options[0]}
    players.restore(twin.id)
    assert [len(cats(device, it.id)) for it in (lea, twin)] == [1, 1]


def test_a_choice_is_held_while_the_storage_is_full(device):
    finish(device, Seat(), COMPUTER)
    other = Device(device.storage)
    device.storage.leave(0)
    name = adopt(device)
    assert (cats(device), cats(other)) == ({name}, set())
    device.storage.quota = BROWSER_QUOTA
    house(other).move("gift/chabyrinthe/cat", 0, 5, 5)
    device.app.context.database.store.catch_up()
    assert cats(other) == {name}
    assert Place(0, 5, 5) in [it.place for it in house(device).keepsakes()]


@pytest.mark.parametrize(
    "junk",
    [
        {"games": [], "chosen": 3, "changed": "x"},
        {"games": {"a": "never gype a", "b": 4, "c": "0001-01-01T00:00+23:00 gype c", "": ""}},
        {"gifts": {"gift/no/such": Origin("2026-01-01", "gype", "a").text}, "places": {"a": []}},
    ],
)
def test_nonsense_in_a_files_house_is_left_out(device, junk):
    give(device, json.dumps(json.loads(export(device)) | {"house": junk}))
    assert (house(device).keepsakes(), house(device).waiting()) == ([], [])


def test_the_albums_of_the_second_release_are_kept():
    upgraded = Device(Quota(sample("storage-every-kind.json")))
    upgraded.settle()
    imported = give(Device(), json.dumps(sample("collection-merged.json")))
    for device in (upgraded, imported, give(Device(), export(upgraded))):
        friends = {
            it.name: cats(device, it.id, visiting=True)
            for it in device.app.context.players.everyone()
        }
        assert friends == {"Léa": {"cat/biscotte/0"}, "Papa": {"cat/minou/0", "cat/pompon/0"}}


def test_an_albums_feat_has_its_gift_and_its_cat_comes_again_in_a_collar(device):
    pages = [f"album/chabyrinthe/{it.lower()}" for it in CAT_NAMES]
    device.app.context.progress.add([*pages, "album/gype/long-chain"])
    (gift,) = (it for it in house(device).keepsakes() if not it.visiting)
    assert gift.name == "gift/gype/long-chain"
    finish(device, Seat(), COMPUTER)
    assert adopt(device).endswith("/1")


def test_games_that_the_album_never_looked_through_bring_their_friends(device, lea):
    here = device.app.context
    here.saved_games.save(played(lea.seat("red"), COMPUTER))
    old = json.loads(export(device))
    del old["house"]
    here.saved_games.put("damaged", "{")
    # A game from after the upgrade began gives only its one choice.
    finish(device, Seat(), COMPUTER)
    device.storage.set("layout", "2")
    (upgraded := Device(device.storage)).settle()
    for it in (upgraded, give(Device(), json.dumps(old))):
        assert cats(it, lea.id, visiting=True) == cats_of(0)
        assert "gift/chabyrinthe/cat" in [kept.name for kept in house(it, lea.id).keepsakes()]
        assert (house(it, lea.id).waiting(), cats(it, visiting=True)) == ([], set())
    assert (device.storage.get("layout"), device.storage.get("counted")) == ("3", None)
