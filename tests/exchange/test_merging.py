"""Comparing what comes in with what is here."""

import pytest

from parlour import from_position, record
from parlour.exchange import by_link, receiving
from parlour.exchange.merging import take_in
from parlour.storage.database import Database
from parlour.storage.versions import Outcome
from tests.exchange.test_files import game
from tests.test_record import duel
from tools.readers import Memory


def shelf_with(*matches):
    saved_games = Database.on(Memory()).saved_games
    for match in matches:
        saved_games.save(match)
    return saved_games


@pytest.mark.parametrize(
    ("length", "seed", "outcome"),
    [(40, 1, Outcome.NEWER), (20, 1, Outcome.OLDER), (30, 2, Outcome.DIFFERENT)],
)
def test_merging_changes_neither_the_match_nor_the_shelf(length, seed, outcome):
    (ours := game()).rename("Sunday")
    saved_games, theirs = shelf_with(ours), game(length, seed)
    before = record.dumps(theirs), saved_games.text("ours")
    arrival = take_in(saved_games, theirs)
    arrival.match.undo()
    assert arrival.outcome == outcome
    assert (record.dumps(theirs), saved_games.text("ours")) == before


@pytest.mark.parametrize(
    ("finished", "outcome"),
    [("2030-01-01T13:00:00+02:00", Outcome.SAME), ("2030-01-01T08:00:00-05:00", Outcome.NEWER)],
)
def test_the_later_change_wins_in_any_time_zone(finished, outcome):
    ours, theirs = game(), game()
    ours = ours.copy(label=ours.label._replace(updated="2030-01-01T12:00:00Z"))
    theirs.keep_time(lambda: finished)
    theirs.finish()
    assert take_in(shelf_with(ours), theirs).outcome == outcome


def test_a_start_travels_by_link_and_is_carried_on():
    match, saved_games = duel(), shelf_with()
    saved_games.save(receiving.receive(saved_games, by_link.send(match)).match)
    match.play("roll e3")
    arrival = receiving.receive(saved_games, by_link.send(match))
    assert (arrival.outcome, arrival.match.steps) == (Outcome.NEWER, match.steps)


def test_the_same_actions_from_another_start_are_another_game():
    fields = {"format": "parlour", "version": 2, "game": "gype", "actions": ["e2-d2"]}
    starts = ["gype south=Be2 north=Fb8", "gype south=Be2 north=Fc8"]
    saved_games, outcomes = shelf_with(), []
    for start in starts * 2:
        stated = fields | {"start": start}
        arrival = take_in(saved_games, record.read(stated), stated)
        outcomes.append(arrival.outcome)
        assert arrival.match.start == from_position(start)
        saved_games.save(arrival.match)
    assert outcomes == [Outcome.NEW, Outcome.NEW, Outcome.SAME, Outcome.SAME]
