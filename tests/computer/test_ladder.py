"""What the ladder makes of past results. `make strength` measures its steps."""

import pytest

import parlour
from parlour.computer import ladder
from parlour.games import registry
from parlour.match import Match, Seat
from parlour.record import Summary, result_of

LEA, TOM, PIP = Seat(player="lea"), Seat(player="tom"), Seat(bot=1)
CATS = registry.find("chabyrinthe")
BOARD = "size=3 board=SW,NS,EW/ES,EW,NW/ES,NS,NS cats=3,3,5,5 homes=bottom-b,left-3"
WON, LOST, TIED = "2,3/0,1", "0,1/2,3", "0,2/1,3"


def result(ours, theirs, won, options=""):
    state = parlour.from_position(f"chabyrinthe {BOARD} won={won} {options}")
    return result_of(Summary("id", (ours, theirs), "", False, state))


def offered(results, *players, game=CATS, **board):
    return ladder.offered(results, game, players or ["lea"], **board)


FIRST = offered([])


def test_a_win_raises_it_and_a_loss_lowers_it():
    lost, tied, won = (offered([result(LEA, PIP, how)]) for how in (LOST, TIED, WON))
    assert lost < tied < won
    assert abs(tied - PIP.rung) <= 1


@pytest.mark.parametrize("little", [False, True])
@pytest.mark.parametrize(("how", "end"), [(LOST, 1), (WON, 12)])
def test_one_sided_results_take_it_to_the_end_of_the_ladder(how, end, little):
    results = []
    for _game in range(8):
        rung = offered(results, little=little)
        assert rung in ladder.rungs(CATS, little=little)
        results.append(result(LEA, Seat().on_rung(rung), how))
    assert rung == end


def test_it_settles_between_a_rung_that_is_beaten_and_one_that_is_not():
    results = [result(LEA, Seat(bot=2), WON), result(Seat(bot=3), LEA, WON)] * 500
    assert offered(results) in {7, 8}
    assert ladder.beaten(ladder.meetings(results, CATS, "lea")) == {6}


def test_recent_games_count_for_more():
    wins, losses = ([result(LEA, PIP, how)] * 20 for how in (WON, LOST))
    assert offered(wins + losses) < PIP.rung < offered(losses + wins)


@pytest.mark.parametrize(
    "other",
    [
        result(TOM, PIP, WON),
        result(Seat(), PIP, WON),
        result(LEA, TOM, WON),
        result(LEA._replace(bot=4), PIP, WON),
        result(LEA, PIP, WON, "team=1"),
    ],
    ids=["another player", "a guest", "no computer", "handed over", "a team"],
)
def test_a_result_that_says_nothing_of_this_player_is_left_out(other):
    assert ladder.meetings([other], CATS, "lea") == []


def test_games_with_a_head_start_have_their_own_estimate():
    results = [result(LEA, PIP, WON, "turn_actions=4,2")]
    assert offered(results, even=False) > offered(results) == FIRST


def test_each_game_has_its_own_estimate():
    assert offered([result(LEA, PIP, WON)], game=registry.find("gype")) == FIRST


def test_it_sits_between_two_people():
    results = [result(LEA, PIP, LOST), result(TOM, Seat(bot=3), WON)]
    assert offered(results, "lea") < offered(results, "lea", "tom") < offered(results, "tom")


@pytest.mark.parametrize("game", registry.GAMES)
@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_every_third_rung_is_a_level(game, level):
    match = Match(parlour.new_game(game, **registry.find(game).little), seed=level)
    on_rung, at_level = parlour.bot(game, seed=5, rung=3 * level), parlour.bot(game, level, 5)
    while not match.over and len(match.steps) < 30:
        action = on_rung.choose(match.state)
        assert action == at_level.choose(match.state)
        match.play(action)


@pytest.mark.parametrize("rung", [0, 13, 2.5, True])
def test_there_are_twelve_rungs(rung):
    with pytest.raises(parlour.BadOption, match="rung"):
        parlour.bot("gype", rung=rung)
