"""`parlour.arena`, with bots as people write them."""

import io
import os
import random
import sys
import threading
import time
from collections import Counter

import pytest

import parlour
from parlour import record
from parlour.api.arena import arena
from parlour.computer.arena import referee
from parlour.computer.arena.progress import Progress
from parlour.computer.arena.results import interval
from parlour.match import places

SHORT = {"size": 3, "cats": [3, 4, 5]}


class Bot:
    """`pickle` alone can't copy it."""

    def __init__(self, choose):
        self.choose, self.lock = choose, threading.Lock()


def level(number=2, game="chabyrinthe"):
    return parlour.bot(game, number)


def spin(_state):
    while True:
        pass


def test_the_stronger_bot_scores_more_from_either_place_in_the_list():
    weak = Bot(lambda state: random.choice(state.actions()))
    for bots in ([weak, level(3)], [level(3), weak]):
        result = arena("chabyrinthe", bots, games=6, seed=1, size=3)
        assert result.scores[bots.index(weak)] < 0.2
        assert (sum(result.scores), result.forfeits) == (1, (0, 0))
        assert result.names[1 - bots.index(weak)] == "level:3"


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_bot_takes_each_seat_on_each_deal(players):
    result = arena("chabyrinthe", [level()] * players, games=2 * players, **SHORT)
    seatings = Counter((it.actions[0], *pair) for it in result.games for pair in enumerate(it.bots))
    assert [*seatings.values()] == [1] * 2 * players**2
    assert result.scores == pytest.approx([1 / players] * players)
    assert len({*result.names}) == players


def test_a_seed_gives_one_result_on_any_number_of_cores():
    asked = []

    def moody(state):
        asked.append(state)
        return state.actions()[(len(asked) + random.randrange(9)) % len(state.actions())]

    def run(seed, cores):
        return arena("chabyrinthe", [Bot(moody), level()], 5, seed, cores=cores, **SHORT)

    before = random.getstate()
    assert run(1, cores=1) == run(1, cores=3) != run(2, cores=3)
    assert (asked, random.getstate()) == ([], before)


def test_games_are_played_at_the_same_time(tmp_path):
    theirs = level()

    def sociable(state):
        (tmp_path / str(os.getpid())).touch()
        while len([*tmp_path.iterdir()]) < 3:
            time.sleep(0.01)
        return theirs.choose(state)

    assert arena("chabyrinthe", [Bot(sociable)] * 2, 3, cores=3, **SHORT).forfeits == (0, 0)


@pytest.mark.parametrize(
    ("fault", "kind", "cause"),
    [
        (lambda _state: 1 / 0, "raised", "ZeroDivisionError"),
        (lambda state: state.play("stop"), "raised", "no chain to stop"),
        (lambda _state: sys.exit(3), "exited", "SystemExit: 3"),
        (lambda _state: os._exit(4), "exited", "code 4"),
        (lambda _state: "face H", "illegal", "face H"),
        (lambda _state: None, "illegal", "not None"),
        (lambda state: time.sleep(0.6) or state.actions()[0], "timeout", "0.5 seconds"),
        (spin, "timeout", "0.5 seconds"),
    ],
)
def test_a_fault_forfeits_that_game_and_the_run_goes_on(fault, kind, cause, tmp_path):
    def choose(state):
        return fault(state) if state.turn > 2 else state.actions()[0]

    bots = [Bot(lambda state: state.actions()[0]), Bot(choose)]
    result = arena("gype", bots, games=2, seconds=0.5, save=tmp_path)
    assert (result.scores, result.forfeits, result.unfinished) == ((1, 0), (0, 2), 0)
    for game, path, turn in zip(result.games, sorted(tmp_path.iterdir()), (4, 3), strict=True):
        state = parlour.from_position(game.forfeit.position)
        assert (game.forfeit.kind, state.turn) == (kind, turn)
        assert cause in game.forfeit.cause
        assert record.loads(path.read_bytes()).state == state
    assert result.games[0].forfeit.position in str(result)


def test_among_three_a_forfeit_gives_the_game_to_the_others():
    result = arena("gype", [level(1, "gype"), Bot(lambda _state: ""), level(1, "gype")], games=3)
    assert (result.scores[1], sum(result.scores), result.forfeits) == (0, 1, (0, 3, 0))


def test_a_game_that_never_ends_is_finished_as_it_stands(tmp_path):
    def idle(state):
        return state.actions()[0]

    def one_step(state):
        steps = [it for it in state.actions() if "-" in it and state.turn < 3]
        return [*steps, idle(state)][0]

    result = arena("gype", [Bot(idle), Bot(one_step)], games=1, save=tmp_path)
    assert (result.scores, result.forfeits, result.unfinished) == ((0, 1), (0, 0), 1)
    [match] = (record.loads(path.read_bytes()) for path in tmp_path.iterdir())
    assert (match.finished_early, places(match.state)) == (True, (2, 1))


def test_so_is_a_turn_that_never_ends():
    hopper = Bot(lambda state: "c3xc5" if "c3xc5" in state.actions() else "c5xc3")
    start = parlour.from_position("gype south=Bc3,Bc4 north=Bh8")
    played = referee.play(referee.Fixture(start, 0, [hopper], (0, 0)))
    assert (played.finished, played.forfeit, played.state.turn) == (False, None, 1)


def test_saved_games_name_their_bots_and_a_second_run_overwrites_none(tmp_path):
    for _run in range(2):
        arena("chabyrinthe", [level(1), level(2)], 2, save=tmp_path / "new", **SHORT)
    matches = [record.loads(path.read_bytes()) for path in sorted(tmp_path.glob("new/*"))]
    assert [it.seats[0].name for it in matches] == ["level:1"] * 2 + ["level:2"] * 2
    assert all(it.state.winners for it in matches)


@pytest.mark.parametrize(
    ("wrong", "named"),
    [
        ({"game": "chess"}, "chess"),
        ({"bots": level()}, "list of bots"),
        ({"bots": [level()]}, "2 to 4 bots, not 1"),
        ({"bots": [level()] * 5}, "not 5"),
        ({"bots": [level(), "level:2"]}, r"bots\[1\].*choose"),
        ({"bots": [Bot, level()]}, r"Bot\(\)"),
        ({"bots": [level(), level(game="gype")]}, "plays gype"),
        ({"games": 0}, "games"),
        ({"seed": "1"}, "seed"),
        ({"seconds": 0}, "seconds"),
        ({"seconds": float("nan")}, "seconds"),
        ({"cores": 0}, "cores"),
        ({"names": ["one"]}, "names"),
        ({"save": __file__}, "save"),
        ({"players": 3}, "players"),
        ({"team": True}, "team"),
        ({"chaos": True}, "chaos"),
    ],
)
def test_a_bad_argument_is_named(wrong, named):
    with pytest.raises(parlour.BadOption, match=named):
        arena(**{"game": "chabyrinthe", "bots": [level(), level()]} | wrong)


def test_the_interval_is_wilsons():
    assert interval([1] * 81 + [0] * 182) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert interval([0] * 20) == (0, pytest.approx(0.1611, abs=1e-4))


@pytest.mark.parametrize("terminal", [False, True])
def test_only_a_terminal_sees_the_progress_bar(terminal):
    stream = io.StringIO()
    stream.isatty = lambda: terminal
    with Progress(4, stream) as progress:
        progress.show(2)
    assert ("#...............] 2/4" in stream.getvalue()) == bool(stream.getvalue()) == terminal
