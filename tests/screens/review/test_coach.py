import pytest

import parlour
from parlour.exchange import files
from parlour.games.registry import GAMES
from parlour.match import Match, Seat
from parlour.storage.players import GUEST, Player
from tests.computer.test_moments import LADDER, against_a_bot
from tests.screens.device import Device
from tools.players import long_match, whole_match

ANN = Player("ann", "Ann", "cat-3")


def lose(device, seed=1, seats=None):
    context, lost = device.app.context, against_a_bot("chabyrinthe", seed, careless=True, size=3)
    context.players.add(ANN)
    seats = seats or [ANN.seat("red"), Seat("", "blue", 4)]
    context.saved_games.save(match := Match(lost.start, seats=seats, actions=lost.actions))
    device.visit(f"#/review/{match.id}")
    device.settle()
    return match


def moments(device):
    return device.app.screen.moments.coaching.moments


def mistakes(device, player=ANN.id):
    return device.app.context.players.progress(player).mistakes("chabyrinthe")


def styles(device):
    return [it.style for it in device.app.screen.table.scene.sketches]


@pytest.mark.parametrize(
    "match",
    [
        lambda: whole_match(parlour.new_game("chabyrinthe", size=3, players=3)),
        lambda: whole_match(parlour.new_game("chabyrinthe", size=3, players=1)),
        lambda: long_match(parlour.new_game("gype", players=3, size=4, chaos=True), 40),
    ],
)
def test_each_person_has_at_most_three_moments_and_none_is_withdrawn(device, match):
    device.app.context.start(match := match())
    device.pending.clear()
    device.visit(f"#/coach/{match.id}")
    answers = device.settle()
    assert len(answers) == 2 * len(match.seats)
    shown = moments(device)
    assert {it for best in answers[::2] for it in best} <= {*shown}
    assert len(device.find("data-moment")) == len(shown) > 0
    for seat in range(len(match.seats)):
        assert len([it for it in shown if it.seat == seat]) <= 3
    for number, moment in reversed([*enumerate(shown)]):
        device.do("to_end", f"moment {number}")
        assert device.app.screen.state == match.steps[moment.at].before
        assert ("Chance of winning:" in device.text) == (moment.was > 0)


def test_stepping_doesnt_stop_the_coach_but_leaving_does(device):
    for leave, questions in (("#/", 0), ("", 4)):
        match = whole_match(parlour.new_game("chabyrinthe", size=3))
        device.app.context.saved_games.save(match)
        device.visit(f"#/review/{match.id}")
        device.visit(leave) if leave else device.do("step 1")
        assert len(device.settle()) == questions


def test_a_miss_is_drawn_with_both_moves_and_its_reason(device):
    device.app.context.saved_games.save(match := Match(LADDER, actions=["h1-g2"]))
    device.visit(f"#/coach/{match.id}")
    device.settle()
    coach = GAMES["gype"].coach()
    why = coach.explain(LADDER, ["h1-g2"], moments(device)[0].better)
    assert coach.why(LADDER, why, ["Red", "Blue"]) in device.text
    assert styles(device) == ["played", "better"]


def test_a_reply_is_shown_on_the_board_that_the_mistake_left(device):
    for seed in range(1, 5):
        match = lose(device, seed)
        if gifts := [it for it in moments(device) if it.explanation and it.explanation.reply]:
            break
    device.do(f"moment {moments(device).index(gifts[0])}", "reply")
    assert device.app.screen.state == match.steps[gifts[0].end].before
    assert (styles(device), "Chance of winning:" in device.text) == (["reply"], True)
    device.do("reply")
    assert styles(device) == ["played", "better"]


def test_the_advice_is_for_what_cost_most_over_the_last_games(device):
    match = lose(device)
    topics, costs = GAMES["chabyrinthe"].topics(), mistakes(device)
    assert device.find("href", topics[costs.most_common(1)[0][0]].address)
    habit = next(key for key in topics if key not in costs)
    progress = device.app.context.players.progress(ANN.id)
    progress.note_mistakes("chabyrinthe", "2020", "old", {habit: 900, "unheard-of": 999})
    device.visit(f"#/review/{match.id}")
    assert device.find("href", topics[habit].address)
    assert topics[habit].advice in device.text


def test_a_game_counts_once_however_often_it_is_reviewed_or_merged(device):
    match, other = lose(device), Device()
    once = mistakes(device)
    device.visit(f"#/review/{match.id}")
    other.app.receive(files.of_player(device.app.context.database, ANN.id))
    other.settle()
    assert mistakes(other) == mistakes(device) == once != {}
    progress = device.app.context.players.progress(ANN.id)
    progress.note_mistakes("chabyrinthe", match.label.created, match.id, {"zzz": 7})
    assert mistakes(device) == {"zzz": 7}


def test_only_the_last_games_are_kept_and_nonsense_is_passed_over(device):
    progress = device.app.context.progress
    for day in range(10, 50):
        progress.note_mistakes("chabyrinthe", f"20{day}", f"m{day}", {"look": day})
    progress.add(["mistakes/", "mistakes/9/gype/x/far=many", "mistakes/99/gype"])
    assert len(progress.done) == 20
    assert (mistakes(device, GUEST), progress.mistakes("gype")) == ({"look": 235}, {})


def test_two_guests_get_advice_but_no_shared_record(device):
    lose(device, seats=[Seat("", "red"), Seat("", "blue")])
    assert "To work on" in device.text
    assert mistakes(device, GUEST) == {}


def test_a_moment_is_tried_again_without_changing_the_game(device):
    match = lose(device)
    miss, own = moments(device)[0], device.app.context.players.progress(ANN.id).own_puzzles
    state = match.steps[miss.at].before
    assert state in own()
    device.do("moment 0", "try")
    assert (styles(device), device.find("data-line")) == ([], [])
    screen = device.app.screen
    while not screen.why_closed():
        device.type(parlour.analyse(screen.state)[0].actions[0])
    device.settle()
    assert ("Solved!" in device.text, state in own()) == (True, False)
    device.do("next_moment")
    assert (screen.trying, screen.moments.chosen) == (None, moments(device)[1])
    device.do("try", "panel")
    assert screen.state == match.steps[moments(device)[1].at].before
    assert device.app.context.saved_games.open(match.id).actions == match.actions
