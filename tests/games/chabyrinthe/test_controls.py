from random import Random

import pytest

from parlour import new_game
from parlour.games.chabyrinthe.cards import ANGLES, turned
from parlour.games.chabyrinthe.view import reach, sounds
from parlour.games.chabyrinthe.view.table import Table
from parlour.match import usual_seats
from parlour.ui.markup import h, to_html
from parlour.ui.table import Scene
from tools.bench.gestures import fewest
from tools.players import long_match

NEARLY_HOME = (
    "chabyrinthe size=3 board=NS,ES,EW/NE,SW,NS-EW/NE-SW,ESW,NS"
    " strays=top-a:0,bottom-c:10 homes=right-1,left-3"
)
CHAIN = (
    "chabyrinthe size=3 board=NSW,NES,NE/ESW,NS,NS/NEW,NW,SW"
    " strays=top-a:5,bottom-c:10 homes=right-1,left-3"
)


def decisions():
    match = long_match(new_game("chabyrinthe"), 90)
    return [step.before for step in match.steps if step.mover != "chance"]


def classes(device):
    return {name for node in device.find("class") for name in node.attributes["class"].split()}


@pytest.fixture(autouse=True)
def _dealt(device):
    device.visit("#/new/chabyrinthe?seed=3")


def test_only_confirming_spends_the_action(device):
    device.tap("b2", "b2", "right", "left")
    assert device.played == []
    device.tap("confirm")
    assert device.played == ["turn b2 180"]


def test_cancelling_puts_the_card_back(device):
    before = device.label("a2")
    device.tap("a2")
    assert device.label("a2") != before
    device.tap("cancel")
    assert device.label("a2") == before


@pytest.mark.parametrize(
    "other", ["tap c3", "tap pile", "lift pile", "drop pile b2", "drop c3 by-90"]
)
def test_a_tried_rotation_is_never_lost_to_another_gesture(device, other):
    device.tap("a2", "a2")
    device.do(other)
    assert "first tick the card" in device.alert
    device.tap("confirm")
    assert device.played == ["turn a2 180"]


def test_a_card_turned_full_circle_cannot_be_confirmed(device):
    device.tap("a2", "left", "confirm")
    assert (device.played, device.alert) == ([], "turn the card first")


def test_drawing_takes_a_second_tap(device):
    device.tap("pile")
    assert device.played == []
    device.tap("pile")
    assert device.played == ["draw"]


def test_dragging_from_the_pile_draws_only_when_dropped_on_the_board(device):
    device.do("lift pile", "drop pile")
    assert device.played == []
    device.do("lift pile", "drop pile b2")
    assert device.played == ["draw"]


def test_a_push_is_previewed_even_where_a_cat_stands(device):
    device.tap("pile", "confirm")
    top = device.label("a1").removeprefix("a1").split(", within")[0]
    device.tap("top-a")
    assert device.label("a2").startswith("a2" + top)
    assert device.played == ["draw"]
    device.tap("confirm")
    assert device.played[-1].startswith("push top-a ")


def test_after_a_push_the_table_asks_for_a_rotation(device):
    device.tap("pile", "confirm", "top-b", "confirm", "pile")
    assert "must be a rotation" in device.text
    assert device.alert == "only one push in a turn: now turn a card"


@pytest.mark.parametrize(
    ("taps", "why"),
    [
        (["top-a"], "cats and homes wait"),
        (["top-b"], "draw a card before you push"),
        (["pile", "pile", "b2"], "choose an arrow"),
    ],
)
def test_a_refused_tap_says_why(device, taps, why):
    device.tap(*taps)
    assert why in device.alert


def test_big_tom_shows_a_certain_draw(device):
    assert device.find("aria-label", "Draw from the pile: 10 cards")
    device.visit("#/new/chabyrinthe?size=5&seed=3")
    [pile] = device.find("data-do", "tap pile")
    assert pile.attributes["aria-label"].startswith("Draw from the pile: 1 card, ")


def test_tints_can_be_switched_off(device):
    assert "within reach of Filou" in device.label("a1")
    device.do("switch chabyrinthe.tint 0")
    assert "within reach" not in device.label("a1")


@pytest.mark.parametrize(
    ("turn", "band"),
    [(7, "7 turns or fewer"), (8, "8 or 9"), (17, "16 or 17"), (18, "18 turns or more")],
)
def test_solo_bands(device, turn, band):
    board = device.match.state.position().split()[1]
    won = ",".join(map(str, range(15)))
    device.sit(f"chabyrinthe players=1 {board} homes=top-a,top-b won={won} turn={turn}")
    assert band in device.text


def test_a_twist_or_a_choice_is_tried_and_then_confirmed(device):
    device.do("drop a2 by-270")
    assert device.played == []
    device.tap("angle-180")
    assert device.played == []
    device.tap("confirm")
    assert device.played == ["turn a2 180"]


def test_a_card_put_back_is_seen_to_turn_and_frees_the_others(device):
    device.tap("a2", "put-back")
    assert [*device.timeline.tracks] == ["card-4"]
    device.tap("c3", "confirm")
    assert device.played == ["turn c3 90"]


def test_a_hint_gives_way_to_another_card(device):
    device.app.screen.table.controls.suggest(["turn a2 180"])
    device.tap("c3")
    assert [*device.timeline.tracks] == ["card-4", "card-10"]


def test_one_drag_draws_and_tries_a_push_and_a_ticked_choice_plays_it(device):
    device.do("lift pile", "drop pile b4", "drop pile left-2")
    assert device.played == ["draw"]
    device.tap("angle-90")
    assert device.played == ["draw", "push left-2 EW"]


def test_the_tick_pulses_only_when_a_cat_would_get_home(device):
    device.sit(NEARLY_HOME)
    device.tap("b2")
    assert "cheering" in classes(device)
    device.tap("b2")
    assert "cheering" not in classes(device)


def test_a_puzzle_is_given_away_by_neither_tick_nor_cat(device):
    device.sit(NEARLY_HOME)
    table = device.app.screen.table
    assert "one rotation from a home" in device.label("top-a")
    assert "gaze-2" in classes(device)
    table.restage(table.scene._replace(unaided=True))
    device.tap("b2")
    assert not {"gaze", "cheering"} & classes(device)


def test_cats_look_nowhere_with_the_tint_off(device):
    device.sit(NEARLY_HOME)
    device.do("switch chabyrinthe.tint 0")
    assert "gaze" not in classes(device)


def test_a_home_is_near_exactly_when_some_rotation_reaches_it():
    answers = set()
    for state in decisions():
        board, grid = state.board, state.grid
        boards = [
            (*board[:cell], turned(card, angle), *board[cell + 1 :])
            for cell, card in enumerate(board)
            for angle in ANGLES
        ]
        for slot, _cat in state.strays:
            homes = {*state.homes} & {end for it in boards for end in grid.explore(it, slot)[0]}
            assert reach.near_home(grid, board, slot, state.homes) in (homes or {None})
            answers.add(bool(homes))
    assert answers == {True, False}


def test_quick_play_asks_only_before_something_is_turned_up(device):
    device.sit(NEARLY_HOME)
    table = device.app.screen.table
    table.restage(table.scene._replace(quick=True))
    controls = table.controls
    assert controls.drop("b2", "by-90").actions == ()
    controls.tap("cancel")
    assert controls.tap("pile").actions == ()
    assert controls.tap("c1").actions == ("turn c1 90",)


@pytest.mark.parametrize("quick", [False, True])
def test_the_next_tap_is_always_drawn_and_leads_to_the_action(quick):
    rng = Random(1)
    for state in decisions():
        table = Table(state, Scene(usual_seats(2), open=True, quick=quick))
        changing = [it for it in state.actions() if state.play(it).board != state.board]
        action = rng.choice([*changing, *{"draw"} & {*state.actions()}])
        table.controls.suggest([rng.choice(state.actions())])
        table.controls.tap("right")
        played = ()
        for _tap in range(6):
            target = table.controls.towards(action)
            assert f'"tap {target}"' in to_html(h("div", table.board(), table.tray()))
            if played := table.controls.tap(target).actions:
                break
        assert played
        assert state.play(*played) == state.play(action)


def test_any_action_is_a_gesture_and_a_tick_and_any_push_four_taps():
    rng = Random(1)
    for state in decisions()[:30]:
        action = rng.choice(state.actions())
        assert fewest(state, action, quick=False, drags=True) <= 2
        if state.hand:
            assert fewest(state, action, quick=False, drags=False) == 2


def test_a_chain_builds_up(device):
    device.sit(CHAIN)
    device.type("turn a2 90")
    heard = [sound for _time, sound in device.timeline.sounds]
    assert heard.index(sounds.welcome(0)) < heard.index(sounds.welcome(1))
    stars = [to_html(ghost).count("#spark") for ghost in reversed(device.timeline.ghosts)]
    assert [*filter(None, stars)][:2] == [4, 6]
