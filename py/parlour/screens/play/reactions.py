"""How the computer's faces answer what happens at the table: briefly, and never to gloat."""

from collections.abc import Sequence

from parlour.game import State
from parlour.match import Seat, Step
from parlour.screens.play.table_screen import events_of
from parlour.ui.table import Table
from parlour.ui.timeline import AT_REST, HIDDEN, Pose, Timeline

_LASTS = 1200
_HOP, _START = Pose(y=-10, angle=-7), Pose(y=-4, scale=1.2)
_NOD, _BOW = Pose(y=4), Pose(y=5, angle=14)
_MOVES = {"glad": (_HOP, AT_REST, _HOP._replace(angle=7)), "amazed": (_START,) * 4}


def to_steps(timeline: Timeline, table: Table[State], steps: Sequence[Step]) -> None:
    """Cheer another player's good move. Its own gets no more than a smile and a nod."""
    computers = _computers(table.scene.seats)
    if not (computers and steps and (look := table.notable(events_of(steps)))):
        return
    # Half of it fills the pause before the computer's move, which therefore comes no later.
    start = max(0, timeline.length - _LASTS / 2)
    for seat in computers:
        own = seat == steps[0].before.seat
        looks, poses = (["glad"], (_NOD,)) if own else ([look], _MOVES[look])
        _react(timeline, f"seat-{seat}", start, looks, poses)


def to_the_end(timeline: Timeline, seats: Sequence[Seat]) -> None:
    """Thank everyone for the game, in the same way whoever won."""
    for seat in _computers(seats):
        for face in f"seat-{seat}", f"ranked-{seat}":
            _react(timeline, face, timeline.now, ["glad", "heart"], (_BOW, _BOW))


def _computers(seats: Sequence[Seat]) -> list[int]:
    return [number for number, seat in enumerate(seats) if seat.bot]


def _react(
    timeline: Timeline, face: str, start: float, looks: Sequence[str], poses: Sequence[Pose]
) -> None:
    delay = start - timeline.now
    timeline.move(face, _LASTS, AT_REST, *poses, AT_REST, delay=delay)
    for look in looks:
        timeline.move(f"{face}-{look}", 0, HIDDEN, AT_REST, delay=delay)
        timeline.move(f"{face}-{look}", 0, AT_REST, HIDDEN, delay=delay + _LASTS)
