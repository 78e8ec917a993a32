"""Ticks, worksheets, and whose they are."""

import pytest

from parlour.games import exercises
from parlour.games.registry import GAMES
from parlour.screens.dialogs.player_picker import new_player

ANSWER = exercises.puzzles_of("gype")[0].answer


def tick(device):
    device.visit("#/puzzles")
    device.do("book gype")
    said = ("Puzzle 1, solved with the answer", "Puzzle 1, solved")
    return next((it.removeprefix("Puzzle 1, ") for it in said if it in device.text), "")


def solve(device, hints=0):
    device.visit("#/puzzles/gype/1")
    device.do(*["hint"] * hints)
    device.type(*ANSWER)


def test_a_revealed_answer_has_its_own_tick_until_the_puzzle_is_solved_unaided(device):
    device.visit("#/puzzles/gype/1")
    device.do("hint", "hint")
    assert not tick(device)
    device.reload()
    solve(device)
    assert tick(device) == "solved with the answer"
    solve(device, hints=1)
    assert tick(device) == "solved"
    solve(device, hints=3)
    assert tick(device) == "solved"


def test_puzzles_and_the_daily_deal_are_each_players_own(device):
    lea, tom = (new_player(device.app.context, name) for name in ("Léa", "Tom"))
    device.do(f"who {lea.id}")
    solve(device)
    device.visit("#/daily")
    device.settle()
    device.do("play")
    match = device.match
    assert match.seats == (lea.seat(),)
    device.visit("#/daily")
    for player, begun in ((tom.id, False), ("", False), (lea.id, True)):
        device.do(f"who {player}")
        assert bool(device.find("href", f"#/play/{match.id}")) == begun
    assert tick(device) == "solved"
    device.do(f"who {tom.id}")
    assert not tick(device)
    assert "Tom" in device.text


@pytest.mark.parametrize("game", GAMES)
def test_a_worksheet_keeps_its_answers_apart(device, game):
    device.visit(f"#/worksheet/{game}/1")
    questions, _heading, answers = device.text.partition("Answers")
    for puzzle in exercises.puzzles_of(game)[:7]:
        assert all(it in answers and it not in questions for it in puzzle.answer)
    device.visit(f"#/worksheet/{game}/10")
    assert "chapter" in device.alert


@pytest.mark.parametrize(
    "address", ["#/learn/gype/1", "#/puzzles/gype/1", "#/strategy/gype/ears/1"]
)
def test_whoever_takes_over_starts_afresh_and_gets_nothing_that_was_solved_before(device, address):
    context = device.app.context
    lea, tom = (new_player(context, name) for name in ("Léa", "Tom"))
    device.do(f"who {lea.id}")
    device.visit(address)
    device.type(*device.app.screen.answer)
    assert device.app.screen.solved
    device.do(f"who {tom.id}")
    assert (device.played, device.app.screen.solved) == ([], False)
    assert [bool(context.players.progress(it.id).done) for it in (lea, tom)] == [True, False]
