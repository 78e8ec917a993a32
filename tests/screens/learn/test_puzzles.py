from datetime import UTC, datetime, timedelta

import pytest

import parlour
from parlour import record
from parlour.games.chabyrinthe.view.words import SOLO_BANDS
from parlour.games.registry import GAMES
from parlour.learn.exercises import GRADES
from parlour.screens.learn import daily
from parlour.ui.markup import to_html
from tests.screens.device import Device
from tools.puzzles import MOST_SUCCEEDING, guaranteed, share_succeeding, tries

PUZZLES = {game: GAMES[game].puzzles().puzzles for game in GAMES}


@pytest.mark.parametrize("game", GAMES)
def test_there_are_sixty_in_three_grades_and_chance_cannot_spoil_one(game):
    assert len({puzzle.position for puzzle in PUZZLES[game]}) >= 60
    assert {puzzle.grade for puzzle in PUZZLES[game]} == {*GRADES}
    for puzzle in PUZZLES[game]:
        assert guaranteed(puzzle) >= puzzle.target > 0


@pytest.mark.parametrize(("game", "every"), [("chabyrinthe", 10), ("gype", 1)])
def test_few_tries_succeed(game, every):
    for puzzle in PUZZLES[game][::every]:
        assert 0 < share_succeeding(puzzle) <= MOST_SUCCEEDING[puzzle.grade]


@pytest.mark.parametrize("game", GAMES)
def test_hints_come_in_steps_and_solve_every_puzzle(device, game):
    for number in range(1, len(PUZZLES[game]) + 1):
        device.visit(f"#/puzzles/{game}/{number}")
        task = device.app.screen.words()
        device.do("hint")
        assert len(device.app.screen.words()) > len(task)
        assert not device.find("data-pointed")
        device.do("hint")
        device.follow_the_pointer()
        assert len(device.played) == 1
        if not device.app.screen.solved:
            device.do("hint")
            device.follow_the_pointer()
        assert "Solved with the answer" in device.text
    device.visit("#/puzzles")
    assert "63 of 63" in device.text


def test_any_right_answer_is_accepted_and_a_wrong_one_is_taken_back(device):
    device.visit("#/puzzles/chabyrinthe/1")
    puzzle, start = PUZZLES["chabyrinthe"][0], device.match.start
    found = [it for it in tries(start, puzzle.script) if it.state.turn != start.turn]
    device.type(*next(it.actions for it in found if it.state.scores == start.scores))
    assert "Try again" in device.text
    device.settle()
    good = [it for it in found if sum(it.state.scores) - sum(start.scores) >= puzzle.target]
    device.type(*next(it.actions for it in good if it.actions[0] == "draw"))
    assert "Solved!" in device.text


def test_the_card_to_be_drawn_is_shown_and_long_routes_are_not(device):
    device.visit("#/puzzles/chabyrinthe/60")
    [pile] = device.find("data-do", "tap pile")
    assert (
        PUZZLES["chabyrinthe"][59].script[0].split()[1].rstrip("s") in pile.attributes["aria-label"]
    )
    device.visit("#/puzzles/gype/60")
    answer = PUZZLES["gype"][59].answer
    device.tap(answer[0][:2])
    assert "hop here" in device.label(answer[0][3:])
    assert "chain" not in device.label(answer[-1][3:])


def test_progress_is_saved_and_travels_in_the_full_export(device):
    device.visit("#/puzzles/gype/2")
    device.type(*PUZZLES["gype"][1].answer)
    device.do("share")
    assert device.clipboard == device.site + "#/puzzles/gype/2"
    device.address = "#/games"
    device.reload()
    device.do("export_all")
    (other := Device()).app.receive(device.downloaded)
    other.reload()
    assert other.app.context.progress.done == {"puzzles/gype/2"}


def test_the_daily_deal_is_the_same_for_everyone_with_the_computers_result(device):
    device.now = datetime(2026, 12, 25, 12, tzinfo=UTC)
    device.visit("#/daily")
    assert not device.find("data-do", "play")
    device.settle()
    device.do("play")
    par = device.match.par
    assert device.match.name == "Deal of 2026-12-25"
    today, tomorrow = (daily.deal(device.app.context, day) for day in (20_812, 20_813))
    assert device.match.actions == today.actions != tomorrow.actions
    bot = parlour.bot("chabyrinthe")
    while not device.match.over:
        device.type(bot.choose(device.match.state))
    device.reload()
    own_id = device.match.id
    assert f"The computer took {par} turns. You matched it!" in device.text
    device.visit("#/daily")
    assert not device.pending
    assert any(band in device.text for _most, band in SOLO_BANDS)
    (friend := Device()).app.receive(record.dumps(device.app.context.saved_games.open(own_id)))
    friend.now = device.now
    friend.visit("#/daily")
    assert friend.pending, "a friend's try is not our own"


def test_pages_left_open_overnight_offer_the_new_day(device):
    device.now = datetime(2026, 12, 24, 23, tzinfo=UTC)
    for address in ("#/puzzles", "#/daily"):
        device.visit(address)
        device.settle()
        yesterday = to_html(device.app.view())
        assert not device.app.screen.time_passed()
        device.now += timedelta(days=1)
        assert device.app.screen.time_passed()
        device.settle()
        assert to_html(device.app.view()) != yesterday
    device.now += timedelta(days=1)
    device.do("play")
    device.settle()
    device.do("play")
    assert device.match.name == "Deal of 2026-12-27"


@pytest.mark.parametrize(("zone", "midnight"), [("PST8", 8), ("NZDT-13", -13)])
def test_the_deal_and_the_puzzle_change_at_the_players_own_midnight(
    device, move_to, zone, midnight
):
    move_to(zone)
    begins = datetime(2026, 12, 25, tzinfo=UTC) + timedelta(hours=midnight)
    for address in ("#/puzzles", "#/daily"):
        device.now = begins - timedelta(hours=1)
        device.visit(address)
        device.now = begins
        assert device.app.screen.time_passed()
        device.now = begins + timedelta(hours=23)
        assert not device.app.screen.time_passed()
    device.do("language fr")
    device.settle()
    device.do("play")
    assert device.match.name == "Donne du 25/12/2026"
    assert device.match.id.startswith("daily-2026-12-25-")
