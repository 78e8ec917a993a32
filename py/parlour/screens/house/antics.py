"""How the cats and toys move. Each antic is over in a moment, and then the house is still."""

from parlour.screens.house.plan import Plan, Spot
from parlour.ui.house_art import drawing
from parlour.ui.keepsakes import cat_number, shape
from parlour.ui.sounds import Note, chime, knock
from parlour.ui.timeline import AT_REST, HIDDEN, Pose, Timeline, away

_HOP = AT_REST, Pose(y=-26, angle=-6, scale=1.1), AT_REST, Pose(y=-12, angle=5), AT_REST
_WOBBLE = AT_REST, Pose(angle=-10, scale=1.1), Pose(angle=8, scale=1.1), Pose(angle=-4), AT_REST
_BREATH = AT_REST, Pose(y=-2, scale=1.06), AT_REST, Pose(y=-2, scale=1.06), AT_REST
_TUNES = {
    "piano": chime(523, 587, 659, 523, 784, gap=0.14),
    "clock": chime(784, 622, 784, 622, gap=0.22),
    "drum": (knock(0, 160), knock(0.14, 160), knock(0.28, 220)),
    "gift": chime(880, 1175, 1568, gap=0.07),
}
_KNOCK = (knock(0, 420),)


def welcome(plan: Plan) -> Timeline:
    """Let the cats stir, a few at a time."""
    timeline = Timeline()
    for spot in plan.at:
        if _is_cat(plan, spot):
            timeline.now = (spot.room * 370 + spot.column * 230) % 1500
            _settle(timeline, plan, spot)
    return timeline


def answer(plan: Plan, spot: Spot) -> Timeline:
    """Answer a tap. Each cat has a voice of its own."""
    timeline, name = Timeline(), plan.at[spot].name
    if _is_cat(plan, spot):
        low = 480 + 24 * cat_number(name)
        rise = Note(0, 0.14, low, low * 1.5, 0.05, "triangle")
        timeline.sound((rise, Note(0.1, 0.3, low * 1.5, low * 0.9, 0.05, "triangle")))
        heart = timeline.ghost(spot.point, drawing("heart"))
        rising = Pose(24, -50, scale=1.3), Pose(30, -80, scale=1.7, opacity=0)
        timeline.move(heart, 1000, HIDDEN, *rising)
        timeline.move(spot.name, 600, *_HOP)
        timeline.wait(600)
    else:
        timeline.sound(_TUNES.get(shape(name), _KNOCK))
        timeline.move(spot.name, 600, *_WOBBLE)
    _play_round(timeline, plan, spot)
    return timeline


def arrival(plan: Plan, spot: Spot, start: Spot | None) -> Timeline:
    """Put something down, after a leap if it has a start."""
    timeline = Timeline()
    if start:
        first = away(spot.point, start.point)
        timeline.move(spot.name, 450, first, Pose(first.x / 2, first.y / 2 - 50), AT_REST)
        timeline.wait(450)
    timeline.sound(_KNOCK)
    _play_round(timeline, plan, spot)
    return timeline


def _is_cat(plan: Plan, spot: Spot) -> bool:
    return shape(plan.at[spot].name) == "cat"


def _play_round(timeline: Timeline, plan: Plan, spot: Spot) -> None:
    for cat in plan.at:
        if _is_cat(plan, cat) and (toy := plan.toy_of(cat)) and spot in (cat, toy):
            _settle(timeline, plan, cat)


def _settle(timeline: Timeline, plan: Plan, cat: Spot) -> None:
    if toy := plan.toy_of(cat):
        side = toy.column - cat.column
        crouch, pounce = Pose(-8 * side, 3, -8 * side), Pose(26 * side, -14, 16 * side)
        timeline.move(cat.name, 900, AT_REST, crouch, pounce, AT_REST)
        timeline.move(toy.name, 700, AT_REST, Pose(18 * side, -16, 30 * side), AT_REST, delay=500)
    elif plan.sleeps(cat):
        timeline.move(cat.name, 2400, *_BREATH)
    else:
        timeline.move(cat.name, 600, *_HOP)
