"""A session needs no screen: only saved games and a clock."""

import parlour
from parlour.match import Match, Seat
from parlour.storage.database import Database
from parlour.storage.session import Session
from tools.readers import Memory

LINE = "line FBSTTSBF"
NOON = "2026-05-01T12:00:00.000Z"


def session(match, saved_games):
    return Session(match, saved_games, clock=lambda: NOON)


def test_dates_come_from_what_is_passed_in():
    ours = session(Match(parlour.new_game("gype")), Database.on(Memory()).saved_games)
    ours.match.play(LINE)
    assert ours.match.updated == NOON


def test_a_tab_that_was_overtaken_follows_instead_of_saving():
    storage = Memory()
    ours = session(Match(parlour.new_game("gype")), Database.on(storage).saved_games)
    assert ours.save() is None
    theirs = session(
        (saved_games := Database.on(storage).saved_games).open(ours.match.id), saved_games
    )
    theirs.match.play(LINE)
    theirs.save()
    ours.match.play("line BFSTTSBF")
    assert ours.save() == ([], False, False)
    assert ours.match.actions == [LINE]


def test_it_knows_whose_move_it_is():
    seats = Seat(), Seat(colour="blue", bot=2)
    ours = session(Match(parlour.new_game("gype"), seats=seats), Database.on(Memory()).saved_games)
    assert ours.why_closed() is None
    ours.match.play(LINE)
    assert (ours.computer_level, ours.why_closed().code) == (2, "computer")
    ours.match.hand_over(1, 0, elsewhere=True)
    assert (ours.computer_level, ours.why_closed().code) == (0, "elsewhere")
