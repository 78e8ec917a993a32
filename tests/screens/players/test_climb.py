"""What beating the computer leaves: a rosette, the picture of a climb, and a row in Honours."""

import json

import pytest

from parlour import record
from parlour.computer import ladder
from parlour.exchange import deleting, files
from parlour.games.registry import GAMES
from parlour.match import Match, Seat
from parlour.match.credit import places
from parlour.screens.dialogs.player_picker import new_player
from parlour.storage.ledger import collect
from parlour.ui.players import rung_name
from tests.screens.device import Device, walk
from tests.storage.test_house import (
    adopt,
    export,
    finish,
    give,
    house,
    last_move,
    played,
    whole_game,
)

GAME = "chabyrinthe"


@pytest.fixture
def lea(device):
    return new_player(device.app.context, "Léa")


def seats(player, rung, *, won=True):
    pair = player.seat("red"), Seat(colour="blue").on_rung(rung)
    return pair if (places(whole_game().state)[0] == 1) == won else pair[::-1]


def meet(device, player, rung, *, won=True):
    match = played(*seats(player, rung, won=won))
    match = match.copy(label=match.label._replace(updated=device.clock()))
    give(device, record.dumps(match))
    return match


def pictures(device, player):
    device.visit("#/players")
    device.do(f"choose {player.id}")
    return [it.children[1] for it in device.find("class", "climb")]


def test_a_first_win_shows_its_rosette_which_outlasts_an_undo_and_travels(device, lea):
    finish(device, *seats(lea, 4))
    adopt(device)
    assert device.find("aria-label", f"You beat {rung_name(4)}")
    device.do("undo agreed")
    assert not device.match.over
    other = give(Device(), files.of_player(device.app.context.database, lea.id))
    for it in (device, other):
        assert [house(it, lea.id).beaten(game) for game in (GAME, "gype")] == [{4}, set()]
    finish(device, *seats(lea, 4))
    adopt(device)
    assert not device.find("aria-label", f"You beat {rung_name(4)}")


def test_only_a_win_that_counts_brings_a_rosette(device, lea):
    table, last = seats(lea, 4), last_move()
    whole, rest = played(*table), whole_game().actions[last:]
    laid_out = Match(whole.steps[last].before, seats=table, actions=rest)
    (branch := whole.branch(last)).play(rest[0])
    (short := played(*table, length=1)).finish()
    (swapped := played(*table, length=last)).hand_over([it.bot > 0 for it in table].index(True), 4)
    swapped.play(rest[0])
    for match in (played(*seats(lea, 4, won=False)), laid_out, branch, short, swapped):
        assert match.over
        collect(device.app.context.database, match)
        assert not house(device, lea.id).beaten(GAME)
    collect(device.app.context.database, whole)
    assert house(device, lea.id).beaten(GAME) == {4}


def test_wins_from_before_there_were_houses_have_their_rosettes(device, lea):
    database = device.app.context.database
    for rung, won in ((3, True), (6, True), (9, False)):
        database.saved_games.save(match := played(*seats(lea, rung, won=won)))
        if rung == 3:
            deleting.delete(database, match.id)
    old = json.loads(export(device))
    del old["house"]
    device.storage.set("layout", "2")
    (upgraded := Device(device.storage)).settle()
    for it in (upgraded, give(Device(), json.dumps(old))):
        assert house(it, lea.id).beaten(GAME) == {3, 6}


def test_a_climb_shows_the_last_twelve_results_and_the_rung_on_offer(device, lea):
    assert pictures(device, lea) == []
    for number in range(15):
        meet(device, lea, 1 + number // 5, won=number % 3 > 0)
    (picture,) = pictures(device, lea)
    results = device.app.context.results.summaries()
    offered = ladder.offered(results, GAMES[GAME], [lea.id], little=True)
    assert picture.attributes["aria-label"] == (
        "Recent wins: 8 of 12. Beaten: Sleepy Pip, Playful Pip, Pip. "
        f"Next opponent: {rung_name(offered)}."
    )
    drawn = [it.attributes.get("href") or it.attributes.get("class") for it in walk(picture)]
    assert [*map(drawn.count, ("#mark-star", "played"))] == [8 + 3, 4]


def test_honours_has_a_row_for_each_rung(device, lea):
    for rung in (1, 2, 2):
        meet(device, lea, rung)
    device.visit("#/honours")
    for words in ("Sleepy Pip", "Playful Pip", "0 of 1", "0 of 2"):
        assert words in device.text
