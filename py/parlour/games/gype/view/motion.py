"""Table Gype's events as movement: dice step, hop, leap and tumble."""

from collections.abc import Sequence

from parlour.game import Event
from parlour.games.gype.events import Hopped, Leapt, LinedUp, Rolled, Stepped
from parlour.games.gype.grid import NAME_OF
from parlour.games.gype.view.controls import Swapped
from parlour.games.gype.view.layout import Layout
from parlour.ui.sounds import SCORE, Note, knock
from parlour.ui.timeline import AT_REST, HIDDEN, Pose, Timeline, away

_STEP, _HOP, _LEAP, _TUMBLE = 170, 260, 420, 420
_STEP_SOUND = (knock(0, 340),)
_HOP_SOUND = (Note(0, 0.16, 300, 560, 0.07), knock(0.22, 380))
_ROLL_SOUND = (knock(0, 700, 0.06), knock(0.08, 520, 0.08), knock(0.19, 610), knock(0.3, 400))


def animate(events: Sequence[Event], layout: Layout, *, seen: bool) -> Timeline:
    timeline = Timeline()
    moves = [event for event in events if isinstance(event, Stepped | Hopped | Leapt)]
    for number, event in enumerate(events):
        already_there = seen and not number
        match event:
            case Stepped() | Hopped() | Leapt() if already_there:
                timeline.sound(_STEP_SOUND)
            case Stepped():
                _slide(timeline, layout, event.origin, event.target, _STEP)
                timeline.sound(_STEP_SOUND, _STEP)
            case Hopped() | Leapt():
                _travel(timeline, layout, event, moves[-1].target)
            case Rolled():
                _tumble(timeline, layout, event)
            case Swapped(origin, target):
                _slide(timeline, layout, target, origin, _HOP)
                if not already_there:
                    _slide(timeline, layout, origin, target, _HOP)
                timeline.sound(_STEP_SOUND, _HOP)
            case LinedUp(seat, faces):
                for n, square in enumerate(layout.sides[seat].start(len(faces))):
                    timeline.move(
                        NAME_OF[square], _HOP, AT_REST, Pose(scale=1.18), AT_REST, delay=30 * n
                    )
                timeline.sound(_STEP_SOUND)
    if moves and layout.has_arrived(moves[-1].die, moves[-1].target):
        timeline.sound(SCORE)
    return timeline


def _slide(timeline: Timeline, layout: Layout, origin: int, target: int, duration: float) -> None:
    start = away(layout.centre(target), layout.centre(origin))
    timeline.move(NAME_OF[target], duration, start, AT_REST, easing="ease-out")


def _travel(timeline: Timeline, layout: Layout, move: Hopped | Leapt, end: int) -> None:
    """The die is drawn at the `end` of its turn, under any dice drawn later, so a ghost travels."""
    rest = layout.centre(end)
    duration, over = (_HOP, [move.over]) if isinstance(move, Hopped) else (_LEAP, [*move.via])
    poses = (
        away(rest, layout.centre(move.origin)),
        *(away(rest, layout.centre(square), scale=1.35) for square in over),
        away(rest, layout.centre(move.target)),
    )
    ghost = timeline.ghost(rest, layout.die(move.die))
    if timeline.now:
        timeline.move(ghost, 0, HIDDEN, poses[0])
    timeline.move(ghost, duration, *poses, easing="linear")
    timeline.move(NAME_OF[end], duration, HIDDEN, HIDDEN)
    timeline.sound(_HOP_SOUND)
    timeline.wait(duration)


def _tumble(timeline: Timeline, layout: Layout, roll: Rolled) -> None:
    """The old face spins up and the new one lands. The next hop doesn't wait for it."""
    half, top = _TUMBLE / 2, Pose(y=-22, angle=180, scale=1.2)
    old = timeline.ghost(layout.centre(roll.square), layout.die(roll.die))
    timeline.move(old, half, AT_REST, top, easing="ease-in")
    name, falling = NAME_OF[roll.square], top._replace(angle=-180)
    timeline.move(name, 0, falling._replace(opacity=0), falling, delay=half)
    timeline.move(name, half, falling, AT_REST, delay=half, easing="ease-out")
    timeline.sound(_ROLL_SOUND)
