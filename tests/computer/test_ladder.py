"""What “My match” makes of past results. `make strength` measures whether it keeps up."""

import pytest
from parlour.computer.my_match import seat_for

import parlour
from parlour.games import registry
from parlour.match import Seat
from parlour.record import Summary

LEA, TOM, PIP = Seat(player="lea"), Seat(player="tom"), Seat(bot=1)
MY_MATCH = Seat(bot=1, strength=110)
BOARD = "size=3 board=SW,NS,EW/ES,EW,NW/ES,NS,NS cats=3,3,5,5 homes=bottom-b,left-3"
WON, LOST, TIED = "2,3/0,1", "0,1/2,3", "0,2/1,3"


def result(ours, theirs, won, options=""):
    state = parlour.from_position(f"chabyrinthe {BOARD} won={won} {options}")
    return Summary("id", (ours, theirs), "", False, state)


def strength(results, *players, game="chabyrinthe"):
    return seat_for(results, registry.find(game), players or ["lea"], "blue").strength


FIRST = strength([])


def test_a_win_raises_it_and_a_loss_lowers_it():
    lost, tied, won = (strength([result(LEA, MY_MATCH, how)]) for how in (LOST, TIED, WON))
    assert lost < tied < won
    assert abs(tied - MY_MATCH.strength) <= 5


@pytest.mark.parametrize(("how", "end", "level"), [(LOST, 5, 1), (WON, 400, 4)])
def test_one_sided_results_take_it_to_the_end_of_its_range(how, end, level):
    results = []
    for _game in range(6):
        computer = seat_for(results, registry.find("chabyrinthe"), ["lea"], "blue")
        results.append(result(LEA, computer, how))
    assert computer == Seat("", "blue", level, strength=end)


def test_games_against_the_levels_count_too():
    results = [result(LEA, Seat(bot=2), WON), result(Seat(bot=3), LEA, WON)] * 500
    assert 230 <= strength(results) <= 270


def test_recent_games_count_for_more():
    wins, losses = ([result(LEA, MY_MATCH, how)] * 10 for how in (WON, LOST))
    assert strength(wins + losses) < MY_MATCH.strength < strength(losses + wins)


@pytest.mark.parametrize(
    "other",
    [
        result(TOM, PIP, WON),
        result(Seat(), PIP, WON),
        result(LEA, TOM, WON),
        result(LEA._replace(bot=4), PIP, WON),
        result(LEA, MY_MATCH, WON, "team=1"),
        result(LEA, PIP, WON, "turn_actions=4,2"),
    ],
    ids=["another player", "a guest", "no computer", "handed over", "a team", "a head start"],
)
def test_a_result_that_says_nothing_of_this_player_is_left_out(other):
    assert strength([other]) == FIRST


def test_a_head_start_against_itself_counts():
    assert strength([result(LEA, MY_MATCH, WON, "turn_actions=4,2")]) > FIRST


def test_each_game_has_its_own_strength():
    assert strength([result(LEA, PIP, WON)], game="gype") == FIRST


def test_it_sits_midway_between_two_people():
    results = [result(LEA, PIP, LOST), result(TOM, Seat(bot=3), WON)]
    lea, tom = strength(results, "lea"), strength(results, "tom")
    assert lea < strength(results, "lea", "tom") == (lea + tom) // 2 < tom
