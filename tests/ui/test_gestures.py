import pytest

from parlour.ui.gestures import DOUBLE_TAP, Control, Gestures, Twist

HERE, NEAR, FAR = (100, 100), (115, 108), (300, 100)
CARD = Control("tap b2", 1, on_board=True, repeats=True)
DIE = Control("tap b0", 1, on_board=True, drags=True)
CONFIRM = Control("tap confirm", 1)
UNDO = Control("undo", "play")
STEP = Control("step 1", "replay", repeats=True)


class Hand(Gestures):
    def down(self, finger, control, point, time, width=30):
        return self.press(finger, control, point, time, width=width)

    def up(self, finger, time):
        touch = self.touches[finger]
        return self.release(finger, touch.start, time, over=touch.control.name)

    def tap(self, control, point, time, held=60, width=30):
        self.down(9, control, point, time, width)
        return self.up(9, time + held)


@pytest.fixture
def hand():
    return Hand()


@pytest.mark.parametrize(
    ("first", "second", "point", "outcome"),
    [
        (CARD, CARD, HERE, "tap"),
        (DIE, CARD, NEAR, "tap"),
        (STEP, STEP, HERE, "tap"),
        (UNDO, UNDO, HERE, "nothing"),
        (DIE, DIE, HERE, "nothing"),
        (CARD, CARD._replace(occasion=2), HERE, "nothing"),
        (CONFIRM, CARD._replace(occasion=2), FAR, "tap"),
        (CONFIRM, CONFIRM._replace(occasion=2), HERE, "nothing"),
        (CONFIRM, CONFIRM._replace(occasion=2), FAR, "nothing"),
        (CONFIRM, Control("#/coach/1", 1), NEAR, "nothing"),
        (CARD, DIE._replace(occasion=2), NEAR, "nothing"),
        (Control("open menu", "play"), Control("backdrop", "menu"), HERE, "nothing"),
    ],
)
@pytest.mark.parametrize("pace", [(30, 150), (30, 500), (None, 150)])
def test_a_second_tap_neither_undoes_the_first_nor_goes_beyond_it(
    first, second, point, outcome, pace
):
    hand, (width, gap) = Hand(), pace
    assert hand.tap(first, HERE, 0, width=width) == "tap"
    assert hand.tap(second, point, 60 + gap, width=width) == outcome
    assert hand.tap(second, point, 120 + gap + DOUBLE_TAP, width=width) == "tap"


def test_hammering_is_ignored_for_a_while_and_no_longer(hand):
    hand.tap(CONFIRM, HERE, 0)
    outcomes = [hand.tap(CONFIRM._replace(occasion=2), HERE, at) for at in (400, 800, 1200, 1600)]
    assert outcomes == ["nothing", "nothing", "nothing", "tap"]


def test_a_bounce_is_nothing_but_a_script_may_tap_at_any_speed(hand):
    assert [hand.tap(CARD, HERE, at) for at in (0, 80)] == ["tap", "nothing"]
    assert [hand.tap(CARD, HERE, at, held=1) for at in (1000, 1002)] == ["tap", "tap"]


@pytest.mark.parametrize(
    ("held", "width", "outcome"),
    [(1500, 30, "tap"), (5000, 30, "nothing"), (5000, None, "tap"), (60, 160, "nothing")],
)
def test_a_long_press_is_a_tap_but_a_rest_or_a_palm_is_not(hand, held, width, outcome):
    assert hand.tap(CARD, HERE, 0, held, width) == outcome


@pytest.mark.parametrize("width", [102, 116, 128])
def test_a_flat_fingertip_is_no_palm(hand, width):
    assert hand.tap(CARD, HERE, 0, width=width) == "tap"


@pytest.mark.parametrize("occasion", [1, 2])
def test_a_die_that_was_just_tapped_can_be_dragged_at_once(hand, occasion):
    hand.tap(DIE, HERE, 0)
    hand.down(1, DIE._replace(occasion=occasion), HERE, 200)
    assert hand.move(1, FAR, 250, over="tap c0")
    assert hand.release(1, FAR, 300, over="tap c0") == "drop"


@pytest.mark.parametrize("thumb_leaves_first", [False, True])
def test_a_resting_thumb_neither_acts_nor_blocks(hand, thumb_leaves_first):
    hand.down(1, DIE, FAR, 0)
    hand.down(2, CARD, HERE, 500)
    assert not hand.move(1, (400, 100), 510, over="tap c0")
    order = (1, 2) if thumb_leaves_first else (2, 1)
    assert {finger: hand.up(finger, 560) for finger in order} == {1: "nothing", 2: "tap"}


def test_two_fingers_at_once_are_one_tap(hand):
    hand.down(1, CARD, HERE, 0)
    hand.down(2, DIE, FAR, 5)
    assert [hand.up(1, 60), hand.up(2, 70)] == ["tap", "nothing"]


@pytest.mark.parametrize(
    ("control", "end", "over", "outcome"),
    [
        (DIE, NEAR, DIE.name, "tap"),
        (CARD, NEAR, CARD.name, "tap"),
        (DIE, (104, 100), "tap c0", "tap"),
        (CARD, FAR, "tap c2", "nothing"),
        (DIE, FAR, "tap c0", "drop"),
    ],
)
def test_a_slide_is_a_tap_until_it_leaves_its_piece(hand, control, end, over, outcome):
    hand.down(1, control, HERE, 0)
    assert hand.move(1, end, 30, over=over) == (outcome == "drop")
    assert hand.release(1, end, 60, over=over) == outcome


@pytest.mark.parametrize(
    ("at", "outcomes"), [(100, ["nothing", "drop"]), (900, ["tap", "nothing"])]
)
def test_a_drag_outlasts_a_brush_but_gives_way_once_it_has_stopped(hand, at, outcomes):
    hand.down(1, DIE, HERE, 0)
    hand.move(1, FAR, 50, over="tap c0")
    assert [hand.tap(CARD, NEAR, at), hand.up(1, 1000)] == outcomes


def test_a_finger_that_was_down_while_things_changed_does_nothing(hand):
    hand.down(1, CARD, HERE, 0)
    hand.down(2, UNDO, FAR, 0)
    hand.outdate(["play", 2])
    assert [hand.up(1, 60), hand.up(2, 60)] == ["nothing", "tap"]


@pytest.mark.parametrize(
    ("path", "settled", "begun"),
    [
        ([(0, -30), (21, -21), (30, 0)], 90, True),
        ([(0, -30), (-30, 0), (0, 30)], 180, True),
        ([(0, -30), (-40, 0)], 270, True),
        ([(0, 0), (0, -40), (40, 0)], 90, True),
        ([(0, -30), (30, 0), (0, -30)], 0, True),
        ([(-20, -20), (0, 0), (20, 20)], 0, False),
        ([(-20, -19), (20, 20)], 0, False),
        ([(0, -12), (12, 0)], 90, False),
    ],
)
def test_a_twist_goes_round_the_middle_and_a_slide_is_none(path, settled, begun):
    twist = Twist((0, 0), 60, path[0])
    for point in path[1:]:
        twist.follow(point)
    assert (twist.settled, twist.begun) == (settled, begun)
