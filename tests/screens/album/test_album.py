import random
from functools import cache

import pytest

import parlour
from parlour.games.registry import GAMES
from parlour.match import Match, Seat
from parlour.screens.dialogs.player_picker import new_player
from parlour.storage import uncounted
from parlour.storage.ledger import Ledger, collect
from parlour.storage.players import GUEST
from parlour.ui.markup import to_html
from parlour.ui.speech import Voice
from tests.screens.device import Device
from tools.players import eager_action

NEARLY = "south=Fb9,Fc9,Fd9,Fe9,Ff9,Fg9,Fh9,Fi8"
FEATS = [
    ("south=Fb1 north=Fh8", "b1-b2", "", ""),
    ("south=Fb1 north=Fb2", "b1xb3", "F", "hop"),
    ("south=Fb1 north=Fb2", "b1xb3", "E", "hop ear"),
    ("south=Fb1 north=Eb2", "b1xb3", "E", "hop"),
    ("south=Fb1,Fb2 north=Fh8", "b1xb3", "E", "hop"),
    ("south=Eb1 north=Fh8", "roll b1", "T", "awake"),
    ("south=Eb1 north=Fh8", "roll b1", "E", ""),
    ("south=Fb8,Fb1 north=Fh8", "b8-b9", "", "arrival"),
    ("south=Hb1 north=Fb2,Fb3", "b1-c3/21", "FF", "hat"),
    ("south=Hb1 north=Fb2", "b1-c3/21", "F", ""),
    ("south=Bb1 north=Fb2,Fb4,Fb6", "b1xb3,b3xb5,b5xb7", "FFF", "hop stride"),
    ("south=Bb1 north=Fb2,Fc3,Fe3,Fg3", "b1xb3,b3xd3,d3xf3,f3xh3", "FFFF", "hop chain"),
    (
        "south=Bb1 north=Fb2,Fc3,Fe3,Fg3,Fh4,Fg5",
        "b1xb3,b3xd3,d3xf3,f3xh3,h3xh5,h5xf5",
        "FFFFFF",
        "hop chain long-chain",
    ),
    (f"{NEARLY} north=Fe5", "i8-i9", "", "arrival win"),
    (f"chaos=1 {NEARLY} north=Fe5", "i8-i9", "", "arrival win chaos"),
    (f"{NEARLY} north=Fb0,Fc0,Fd0,Fe0,Ff0,Fg0,Fh0,Fi1", "i8-i9", "", "arrival win close"),
    (f"players=4 {NEARLY} west=Fd4 north=Fe5 east=Ff6", "i8-i9", "", "arrival win crowd"),
]


@pytest.mark.parametrize(("position", "actions", "faces", "feats"), FEATS)
def test_a_feat_is_earned_by_just_what_its_page_says(position, actions, faces, feats):
    match = Match(parlour.from_position(f"gype {position}"), script=[f"face {it}" for it in faces])
    steps, earned = match.play(*actions.split(",")), GAMES["gype"].deeds()
    assert {*earned(steps, 0, [0])} == {*feats.split()}
    assert not [*earned(steps, 1, [0])]


def test_every_feat_has_a_page_and_a_picture_of_its_own():
    pages = GAMES["gype"].album().keepsakes
    assert {it.name for it in pages} == {name for *_case, feats in FEATS for name in feats.split()}
    assert len({to_html(it.portrait()) for it in pages}) == 12


@cache
def whole_game():
    match, rng = Match(parlour.new_game("chabyrinthe"), seed=3), random.Random(3)
    while not match.over:
        match.play(eager_action(match.state, rng))
    return match


def played(*seats, length=None):
    return Match(whole_game().start, seed=3, seats=seats, actions=whole_game().actions[:length])


def cats_of(match, seat):
    pages = GAMES["chabyrinthe"].album().keepsakes
    return {f"album/chabyrinthe/{pages[cat].name}" for cat in match.state.won[seat]}


@pytest.fixture
def here(device):
    return device.app.context


@pytest.fixture
def lea(here):
    return new_player(here, "Léa")


def test_each_cat_goes_to_whoever_took_it_home_and_an_undo_takes_none_away(here, lea):
    match = played(lea.seat("red"), Seat(colour="blue"), length=1)
    ledger = Ledger(here.database, match)
    for step in whole_game().steps:
        if step.decided:
            match.play(step.action)
            ledger.collect()
            assert here.players.progress(lea.id).done == cats_of(match, 0)
            assert here.players.progress(GUEST).done == cats_of(match, 1)
    assert ledger.albums == {0: lea.id, 1: GUEST}
    while match.can_undo:
        match.undo()
        ledger.collect()
    assert len(here.players.progress(lea.id).done | here.progress.done) == 15
    again = Ledger(here.database, played(*match.seats))
    again.collect()
    assert not again.albums


def test_the_computer_another_device_a_position_and_a_branchs_past_earn_nothing(here):
    people = played(Seat(), Seat(colour="blue"))
    away = played(Seat(bot=1), Seat(colour="blue"))
    away.seal([1])
    last = max(n for n, step in enumerate(people.steps) if step.decided)
    laid_out = Match(people.steps[last].before, actions=people.actions[last:])
    for match in (away, people.branch(last), laid_out):
        collect(here.database, match)
    assert not here.progress.done


def test_what_the_computer_won_stays_its_own_when_the_seat_is_handed_back(here):
    last = max(n for n, step in enumerate(whole_game().steps) if step.decided)
    match = played(Seat(bot=1), Seat(colour="blue", bot=1), length=last)
    match.hand_over(0, 0)
    collect(here.database, match)
    assert cats_of(match, 0)
    assert not here.progress.done


def test_earlier_games_are_counted_once_and_their_cats_outlive_them(device, here, lea):
    here.saved_games.save(match := played(lea.seat("red"), Seat(colour="blue", bot=1)))
    here.saved_games.put("damaged", "{")
    device.visit(f"#/album/of/{lea.id}")
    assert "0 of 15" in device.text
    device.settle()
    assert uncounted.ids(here.database) == ["damaged"]
    here.saved_games.remove(match.id)
    device.reload()
    assert f"{len(match.state.won[0])} of 15" in device.text
    device.visit("#/album")
    assert "0 of 15" in device.text


def test_a_story_is_kept_until_its_cat_is_home(device, here):
    here.progress.add(["album/chabyrinthe/minuit"])
    device.visit("#/album/chabyrinthe/minou")
    assert "Take Minou home" in device.text
    device.do("leaf -1")
    assert "to light the moon" in device.text
    assert device.address == "#/album/chabyrinthe/minuit"
    device.visit("#/album/chabyrinthe/rex")
    assert "album/chabyrinthe/rex" in device.alert


def test_a_game_at_the_table_fills_the_album_which_travels_without_it(device, here, lea):
    here.start(match := played(lea.seat("red"), Seat(colour="blue"), length=1))
    device.type(*(step.action for step in whole_game().steps if step.decided))
    device.settle()
    assert device.find("href", f"#/album/of/{lea.id}")
    here.saved_games.remove(match.id)
    device.visit("#/games")
    device.do("export_all")
    (other := Device()).app.receive(device.downloaded)
    other.settle()
    assert other.app.context.players.progress(lea.id).done == cats_of(match, 0)


def test_a_story_is_read_aloud(device, here):
    here.progress.add(["album/chabyrinthe/minuit"])
    device.voices = [Voice("Ada", "en-GB", True)]
    device.visit("#/album/chabyrinthe/minuit")
    device.do("switch aloud 1")
    assert "to light the moon" in device.speaking
