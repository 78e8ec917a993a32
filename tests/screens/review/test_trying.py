import pytest

import parlour
from parlour.exchange import files
from parlour.games.registry import GAMES
from parlour.match import Match, Seat
from parlour.screens.addresses import find_address
from parlour.storage.players import GUEST, Player
from tests.screens.device import Device
from tools.players import long_match

LADDER = parlour.from_position("gype south=Fc1,Bd2,Sh1 north=Te4,Sf6,Bb8")
ANN = Player("ann", "Ann", "cat-3")


def positions(game, count):
    start = parlour.new_game(game, **({"random_faces": True} if game == "gype" else {"size": 3}))
    steps = long_match(start, 60).steps
    return [it.before for it in steps if it.decided][-count:]


def pose(device, state):
    device.visit(find_address(state))
    device.settle()


def play_the_best(device):
    while not (screen := device.app.screen).why_closed():
        device.type(parlour.analyse(screen.state)[0].actions[0])
    device.settle()


def hint(device):
    device.do("hint")
    device.settle()
    return device.app.screen.table.scene.sketches


def coach_a_miss(device, seat):
    device.app.context.players.add(ANN)
    match = Match(LADDER, seats=[seat, Seat("", "blue")], actions=["h1-g2"])
    device.app.context.saved_games.save(match)
    device.visit(f"#/coach/{match.id}")
    device.settle()
    return match


def own(device, player=ANN.id):
    return device.app.context.players.progress(player).own_puzzles()


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_is_a_clue_and_then_the_answer(device, game):
    for state in positions(game, 3):
        pose(device, state)
        assert [it.style for it in hint(device)] == ["clue"]
        assert "Hint: " in device.text
        assert [it.plan for it in hint(device)] == [parlour.analyse(state)[0].plan]
        play_the_best(device)
        assert "Solved with the answer" in device.text
    device.do("panel best")
    assert device.app.screen.trying is None
    assert not device.app.screen.keeper.saved.has(device.app.screen.study.id)


def test_either_of_two_equal_turns_is_right_and_a_worse_one_is_told_why(device):
    coach = GAMES["chabyrinthe"].coach()
    for state in (it for it in positions("chabyrinthe", 60) if it.done == ("push",)):
        costs = {it: coach.cost(state, it)[0] for it in state.actions()}
        best = [it for it in costs if not costs[it]]
        if len(best) > 1 and max(costs.values()) >= coach.worth_a_word(state):
            break
    assert len(best) > 1
    for action in best[0], best[-1]:
        pose(device, state)
        device.type(action)
        device.settle()
        assert "Solved!" in device.text
    device.visit(find_address(state))
    device.type(max(costs, key=costs.get), best[0])
    assert "looking at your turn" in device.alert
    device.settle()
    assert "Not quite. " in device.text
    assert "Chance of winning" in device.text
    assert device.app.screen.study.path[0] == max(costs, key=costs.get)
    device.do("restart")
    assert (device.app.screen.state, "Find the best turn" in device.text) == (state, True)


def test_a_miss_is_its_players_own_puzzle_until_it_is_solved_unaided(device):
    match = coach_a_miss(device, ANN.seat())
    assert (own(device), own(device, GUEST)) == ([LADDER], [])
    device.visit("#/puzzles")
    assert "Your missed chances" not in device.text
    device.do("who ann")
    assert device.find("href", find_address(LADDER))
    pose(device, LADDER)
    device.do("hint", "hint", "hint")
    play_the_best(device)
    assert "Solved with the answer" in device.text
    assert own(device) == [LADDER]
    pose(device, LADDER)
    play_the_best(device)
    assert "Solved!" in device.text
    device.visit(f"#/coach/{match.id}")
    assert own(device) == []


def test_the_computers_misses_are_nobodys(device):
    coach_a_miss(device, Seat("", "red", 1))
    assert own(device) == own(device, GUEST) == []


def test_own_puzzles_travel_with_their_player(device):
    coach_a_miss(device, ANN.seat())
    other = Device()
    other.app.receive(files.of_player(device.app.context.database, ANN.id))
    other.settle()
    assert not other.alert
    assert own(other) == [LADDER]


def test_only_the_newest_are_kept_and_nonsense_is_passed_over(device):
    progress, states = device.app.context.progress, positions("chabyrinthe", 60)
    states = [*dict.fromkeys(states + positions("gype", 60))]
    progress.add(["puzzles/gype/1"])
    for state in states:
        progress.note_missed([state], device.clock())
    assert len(states) > 40
    assert own(device, GUEST) == states[:-41:-1]
    progress.add(["missed/9/chess", "missed/9"])
    device.visit("#/puzzles")
    assert "38 puzzles to solve" in device.text
    assert "puzzles/gype/1" in progress.done


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("#/find/gype", "starts with a game's name"),
        (find_address(LADDER).replace("find/gype", "find/chabyrinthe"), "another game"),
    ],
)
def test_a_bad_address_says_why(device, address, cause):
    device.visit(address)
    assert cause in device.alert
