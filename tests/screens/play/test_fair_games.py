"""Series, head starts and hints, from one match to the next."""

from functools import cache
from random import Random

import pytest

import parlour
from parlour import record
from parlour.computer.hints import Hint
from parlour.exchange import links
from parlour.games.registry import GAMES
from parlour.match import Match, Score, Seat
from parlour.match.seat import RUNGS
from parlour.screens.aids.hand import is_beginner
from parlour.screens.dialogs.player_picker import new_player
from tools.players import eager_action, idle_action

SEATS = Seat("Léa", "red"), Seat("Papa", "blue")
LINE = "line FBSTTSBF"


def start(device, game="chabyrinthe", options=None, seats=SEATS, **rules):
    context = device.app.context
    state = parlour.new_game(game, **options or {})
    context.start(Match(state, seats=seats, seed=1, label=context.new_label(), **rules))


@cache
def rout(state, winner):
    """A game in which only one seat tries, with its last move taken back."""
    match, rng = Match(state, seed=1), Random(1)
    while not match.over:
        match.play((eager_action if match.state.seat == winner else idle_action)(match.state, rng))
    assert match.state.winners == (winner,)
    match.undo()
    return match


def end(device, winner):
    """Put a lopsided game in the open match's place, and play its last move."""
    match = device.match
    seat = [it.name for it in match.seats].index(winner)
    match.history = rout(match.start, seat).history.copy()
    device.do("redo")


def wins(device):
    match = device.match
    return {seat.name: count for seat, count in zip(match.seats, match.score.wins, strict=True)}


def offers(device):
    return bool(device.find("data-do", "rematch helped"))


def test_a_series_follows_its_players_and_starts_again_once_taken(device):
    start(device)
    end(device, "Léa")
    device.do("rematch series")
    for winner in ("Papa", "Léa"):
        end(device, winner)
        device.do("rematch")
    device.reload()
    device.visit(device.address)
    assert wins(device) == {"Léa": 2, "Papa": 1}
    for copy in (record.loads(record.dumps(device.match)), links.read(links.address(device.match))):
        assert copy.score == Score((1, 2), 3, 3)
    end(device, "Léa")
    assert "Léa takes the series!" in device.text
    assert len(device.app.context.results.summaries()) == 4
    device.do("undo agreed")
    assert wins(device) == {"Léa": 2, "Papa": 1}
    assert len(device.app.context.results.summaries()) == 3
    device.do("redo", "rematch")
    assert device.match.score == Score((0, 0), 0, 3)


@pytest.mark.parametrize("accepted", [True, False])
def test_the_third_lopsided_loss_brings_one_offer(device, accepted):
    start(device)
    for _game in range(2):
        end(device, "Papa")
        assert not offers(device)
        device.do("rematch")
    end(device, "Papa")
    assert "Give Léa a head start" in device.text
    device.do("rematch helped" if accepted else "rematch")
    assert device.match.seats[1].name == "Léa"
    assert GAMES["chabyrinthe"].head_starts().steps(device.match.state) == (0, accepted)
    end(device, "Papa")
    assert not offers(device)


def test_losses_that_are_shared_out_bring_no_offer(device):
    start(device)
    for winner in ("Papa", "Léa", "Papa", "Papa"):
        end(device, winner)
        assert not offers(device)
        device.do("rematch")


@pytest.mark.parametrize("seating", ["seating", "seating face"])
def test_a_head_start_is_shown_and_follows_its_player(device, seating):
    start(device, "gype", {"players": 2, "dice": [6, 8]})
    device.do(seating)
    assert "Big head start: 2 dice fewer" in device.text
    device.do("finish")
    assert len(device.find("data-head-start")) == 2
    device.do("rematch")
    assert (device.match.seats[1].name, *device.match.state.options.dice) == ("Léa", 8, 6)


def test_a_team_has_no_score_and_no_series(device):
    start(device, options={"team": True})
    device.do("finish")
    assert "Well played, team!" in device.text
    assert not device.find("data-do", "rematch series")
    device.do("rematch")
    assert not device.find("data-wins")


def test_a_hint_leaves_a_mark_that_stays(device):
    start(device)
    device.type(device.match.state.actions()[0])
    device.do("hint")
    device.settle()
    device.do("undo agreed")
    device.reload()
    device.visit(device.address)
    assert device.match.hinted == (0,)
    device.do("finish")
    assert device.text.count("Used hints") == 1
    device.do("rematch")
    assert device.match.hinted == ()


@pytest.mark.parametrize("way", ["hint", "by 0 hint", "rung 0 12", "coach", "replay"])
def test_no_hints_means_none_by_any_way(device, way):
    start(device, hints=False)
    match = device.match
    if way in {"coach", "replay"}:
        device.visit(f"#/{way}/{match.id}")
    if way != "coach":
        device.do("offer_match" if way == "replay" else way)
    assert "played with no hints" in (device.alert + device.text).lower()
    assert device.settle() == []
    assert device.app.context.saved_games.ids() == [match.id]


def test_finishing_early_is_no_way_to_the_coach_and_back(device):
    start(device, hints=False)
    address = device.address
    device.do("finish", "undo", "finish")
    device.visit(address.replace("play", "coach"))
    device.visit(address)
    device.do("undo")
    assert device.match.over
    assert "stays over" in device.alert
    device.do("rematch")
    assert not links.read(links.address(device.match)).hints


def test_only_a_match_with_no_hints_needs_a_new_reader():
    state = parlour.new_game("gype")
    assert record.write(Match(state, notes={"series": 3}))["version"] == 1
    assert record.write(Match(state, hints=False))["version"] == 3


def test_help_is_that_of_whoever_moves(device):
    context = device.app.context
    child, adult = new_player(context, "Léa"), new_player(context, "Papa")
    context.players.set_help(child.id, "quick", on=True)
    start(device, "gype", {"players": 2}, (child.seat("red"), adult.seat("blue")))
    assert device.app.screen.table.scene.quick
    device.type(LINE)
    assert not device.app.screen.table.scene.quick


def test_a_beginner_stays_one_however_much_others_play(device):
    context = device.app.context
    child, adult = new_player(context, "Léa"), new_player(context, "Papa")
    for _game in range(3):
        start(device, seats=(adult.seat("red"), Seat(colour="blue")))
        device.do("finish")
    assert [is_beginner(context, "chabyrinthe", it.id) for it in (child, adult)] == [True, False]


def test_a_saved_strength_off_the_ladder_holds_until_the_rematch(device):
    start(device, seats=(SEATS[0], Seat("Robot", "blue", 1, strength=130)))
    device.do("hint")
    assert isinstance(device.question, Hint)
    while device.match.state.seat == 0:
        device.type(device.match.state.actions()[0])
    assert device.question.strength == 130
    end(device, "Robot")
    assert device.match.seats[1].strength == 130
    device.do("rematch")
    assert device.match.seats[0].force in RUNGS[:2]


@pytest.mark.parametrize(("rung", "next_rungs"), [(3, {1, 2}), (9, {9})], ids=["offered", "picked"])
def test_a_rematch_follows_the_ladder_unless_the_rung_was_picked(device, rung, next_rungs):
    start(device, seats=(SEATS[0], Seat("Robot", "blue").on_rung(rung)))
    end(device, "Robot")
    device.do("rematch")
    assert device.match.seats[0].rung in next_rungs


def test_a_seat_is_handed_to_any_rung(device):
    start(device)
    device.do("open seats", "computers 1", "rung 1 5")
    assert device.match.seats[1].force == RUNGS[4]
    assert device.app.screen.dialog.name == "seats"
