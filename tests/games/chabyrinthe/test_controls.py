import pytest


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
