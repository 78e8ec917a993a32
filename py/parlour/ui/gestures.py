"""Decides whether a touch is a tap, a drag or nothing. See `docs/contributing/touch.md`.

Times are in milliseconds, and lengths in CSS pixels.
"""

from collections.abc import Container
from math import atan2, degrees, dist
from typing import Literal, NamedTuple, TypeAlias

from parlour.ui.canvas import Point

SLOP = 10
"""A touch that ends this near its start is a tap, even across the edge of its control."""
REACH = 30
"""How near a second tap lands to the first."""
DOUBLE_TAP = 650
"""How soon a second tap follows the first. A small child's takes half a second."""
_HAMMERING = 1500
"""How long after a tap a run of further ones can still be stray."""
_BOUNCE = 40
"""No finger leaves the glass and means to return in less than this."""
_INSTANT = 20
"""No finger is on the glass for less than this: it is a switch device or a script."""
_PAUSE = 300
"""A finger that has been still for this long is not in the middle of something."""
_REST = 2000
"""The longest press."""
_PALM = 140
"""No fingertip is this wide. An iPad reports a flat one as up to 128."""
_HUB = 0.15
"""The part of a piece's width, round its middle, in which a finger has no leverage."""
_QUARTER, _ACROSS = 90, 135
_NUDGE = 15
"""A twist counts as this many degrees more, since hands stop short."""

Outcome: TypeAlias = Literal["tap", "drop", "nothing"]


class Control(NamedTuple):
    """What lies under a finger, and what it means at the moment."""

    name: str = ""
    """Empty where there is nothing to press."""
    occasion: object = None
    """Differs whenever a control of the same name has come to mean something else."""
    on_board: bool = False
    drags: bool = False
    repeats: bool = False
    """Whether it is meant to be tapped again at once, as a card is that turns with each tap."""


class Touch:
    """One finger or mouse button, from its press until its release."""

    def __init__(self, control: Control, point: Point, time: float, *, mouse: bool) -> None:
        self.control, self.start, self.began, self.mouse = control, point, time, mouse
        self.stirred = time
        self.travelled = False
        """Whether it has ever been further than `SLOP` from its start."""
        self.dragging = False
        """Whether it has taken what it drags off its place."""
        self.ignored = False
        self.stray = False
        """Whether it is the last tap's echo, and so no tap itself."""
        self.alone = True

    @property
    def carrying(self) -> bool:
        """Whether a piece should follow the finger."""
        return self.control.drags and self.travelled and not self.ignored

    def plain(self, time: float) -> bool:
        """Whether any browser would call it a click: it is the mouse, or short, still and alone."""
        return self.mouse or (self.alone and not self.travelled and time - self.began < _PAUSE)


class Twist:
    """How far a finger has turned a piece round its middle, in degrees clockwise."""

    def __init__(self, middle: Point, width: float, start: Point) -> None:
        self._middle, self._hub, self._start = middle, width * _HUB, start
        self._bearing: float | None = None
        self.angle = 0.0
        self.begun = False
        """Whether it has ever been more than a tap that slid."""
        self.follow(start)

    @property
    def settled(self) -> int:
        """Where the piece comes to rest: 0, 90, 180 or 270."""
        nudged = self.angle + (_NUDGE if self.angle > 0 else -_NUDGE)
        return round(nudged / _QUARTER) % 4 * _QUARTER

    def follow(self, point: Point) -> None:
        """Turn with the finger."""
        last, self._bearing = self._bearing, None
        if dist(point, self._middle) < self._hub:
            return
        self._bearing = degrees(atan2(point[1] - self._middle[1], point[0] - self._middle[0]))
        # A wider step than this went through the middle, and not round it.
        if last is not None and abs(step := (self._bearing - last + 180) % 360 - 180) < _ACROSS:
            self.angle += step
        self.begun |= bool(self.settled) and dist(point, self._start) > REACH


class _Last(NamedTuple):
    """The touch that acted last."""

    control: Control
    point: Point
    ended: float
    echoed: float
    """When it ended, or the last stray tap after it."""
    can_bounce: bool


class Gestures:
    """Follows every finger. At most one of those that are down together acts."""

    def __init__(self) -> None:
        self.touches: dict[int, Touch] = {}
        self._last: _Last | None = None

    def press(
        self, finger: int, control: Control, point: Point, time: float, *, width: float | None
    ) -> Touch:
        """Begin a touch of that width. A mouse has none."""
        self.cancel(finger)
        touch = Touch(control, point, time, mouse=width is None)
        bounced = self._bounced(point, time)
        touch.stray = bounced or self.is_stray(control, point, time)
        # A piece that was just tapped or put down may still be dragged away.
        touch.ignored = bounced or (touch.stray and not control.drags) or (width or 0) >= _PALM
        for other in self.touches.values():
            touch.alone = other.alone = False
            if other.dragging and not other.ignored:
                touch.ignored |= time - other.stirred < _PAUSE
            elif control.name and not touch.ignored:
                other.ignored |= time - other.began >= _PAUSE
        self.touches[finger] = touch
        return touch

    def move(self, finger: int, point: Point, time: float, *, over: str) -> bool:
        """Follow a finger, now `over` the control of that name; say if a drag begins."""
        touch = self.touches[finger]
        touch.stirred = time
        touch.travelled |= dist(point, touch.start) > SLOP
        if touch.dragging or not touch.carrying or over == touch.control.name:
            return False
        touch.dragging = True
        self._ignore_all_but(touch)
        return True

    def release(self, finger: int, point: Point, time: float, *, over: str) -> Outcome:
        """End a touch, and say what it was."""
        touch = self.touches.pop(finger)
        if touch.stray and self._last:
            self._last = self._last._replace(echoed=time)
        if touch.ignored or not touch.control.name:
            return "nothing"
        held = time - touch.began
        if not touch.dragging:
            stayed = over == touch.control.name or dist(point, touch.start) <= SLOP
            if touch.stray or not stayed or (held > _REST and not touch.mouse):
                return "nothing"
        self._ignore_all_but(touch)
        self._last = _Last(touch.control, point, time, time, can_bounce=held >= _INSTANT)
        return "drop" if touch.dragging else "tap"

    def carry_on(self, finger: int, occasion: object) -> None:
        """Let a drag outlast a change that it made itself."""
        touch = self.touches[finger]
        touch.control, touch.ignored = touch.control._replace(occasion=occasion), False

    def outdate(self, occasions: Container[object]) -> None:
        """Ignore the fingers that came down on any other occasion than these."""
        for touch in self.touches.values():
            touch.ignored |= touch.control.occasion not in occasions

    def cancel(self, finger: int) -> None:
        """Forget a touch that will have no release."""
        self.touches.pop(finger, None)

    def recent_tap(self, time: float) -> Point | None:
        """Where the last tap was, if a second might still follow it."""
        last = self._last
        if last and 0 <= time - last.echoed < DOUBLE_TAP and time - last.ended < _HAMMERING:
            return last.point
        return None

    def is_stray(self, control: Control, point: Point, time: float) -> bool:
        """Whether this would be a second tap that undoes the first, or goes beyond it."""
        if not (self._last and self.recent_tap(time)):
            return False
        first = self._last.control
        same = control.name == first.name
        if not same and dist(point, self._last.point) > REACH:
            return False
        if control.occasion != first.occasion:
            return True
        return not (control.repeats if same else control.on_board and first.on_board)

    def _bounced(self, point: Point, time: float) -> bool:
        last = self._last
        if not (last and last.can_bounce):
            return False
        return 0 <= time - last.echoed < _BOUNCE and dist(point, last.point) <= REACH

    def _ignore_all_but(self, touch: Touch) -> None:
        for other in self.touches.values():
            other.ignored |= other is not touch
